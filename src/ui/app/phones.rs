//! What the laptop decides for the phones.

use deruijter_core::host::{Actor, Intent, PromptId, Seating};
use deruijter_core::i18n::t;
use deruijter_web::ProposalId;
use iced::Task;

use super::{App, Message, Screen};
use crate::photo::{Photo, PhotoError, verdict};
use crate::ui::background::in_background;
use crate::ui::notice::Notice;
use crate::ui::request::{AppSheet, Request};
use crate::ui::widget::ViewId;
use crate::ui::{own_board, table};

impl App {
    pub(super) fn decide(&mut self, id: ProposalId, agrees: bool) -> Task<Message> {
        self.view_id = ViewId::fresh();
        if let Some((host, intent)) = self.open_match().zip(id.intent(agrees)) {
            return self.submit(host.view().prompt_id, intent);
        }
        let photo = self.hosting.phones.as_mut().and_then(|it| {
            it.decide_photo(id, agrees);
            it.accepted_photo.take()
        });
        let Some(bytes) = photo else { return Task::none() };
        in_background(move || Message::PhotoReceived(Photo::received(&bytes)))
    }

    /// The table stays on screen for a photo that cannot be used.
    pub(super) fn open_photo(&mut self, photo: Result<Photo, PhotoError>) -> Task<Message> {
        if let Some(phones) = &mut self.hosting.phones {
            phones.tell(|lang| verdict(photo.as_ref().err(), lang));
        }
        if let Err(error) = photo {
            return self.grant(Request::Tell(Notice::of(error)));
        }
        let host = self.open_match().is_some().then(|| self.take_host()).flatten().map(Box::new);
        self.show(Screen::OwnBoard(<_>::default(), host));
        self.load_own_board();
        self.handle(Message::OwnBoard(own_board::Message::Loaded(photo)))
    }

    /// At a new address, nobody gets in without the new code.
    pub(super) fn show_new_address(&mut self) {
        if self.hosting.phones.as_mut().is_some_and(|it| std::mem::take(&mut it.has_moved)) {
            _ = self.grant(Request::Show(AppSheet::Phones));
            self.notice = Some(Notice::warning(|lang| t!(lang, "phones-moved")));
        }
    }

    /// Tells the open match which phones there are, if any.
    pub(super) fn seat_phones(&mut self) {
        match (self.screen.host_mut(), &mut self.hosting.phones) {
            (Some(host), Some(phones)) => phones.join(host),
            (Some(host), None) => host.seat_phones(Seating::default()),
            (None, _) => {}
        }
    }

    pub(super) fn submit(&mut self, prompt_id: PromptId, intent: Intent) -> Task<Message> {
        if let Screen::Table(_) = self.screen {
            return self.handle(Message::Table(table::Message::Submit(prompt_id, intent)));
        }
        if let Some(host) = self.screen.host_mut() {
            let rejection = host.submit(Actor::Laptop, prompt_id, intent, self.cx.now).err();
            self.notice = rejection.and_then(|it| Notice::of_rejection(&it, host.view().game));
        }
        Task::none()
    }
}
