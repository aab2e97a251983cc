//! What the laptop decides for the phones.

use deruijter_core::host::{Intent, Seating};
use iced::Task;

use super::{App, Message};
use crate::ui::request::{Destination, Request};
use crate::ui::widget::ViewId;
use crate::ui::{hosting, own_board, table};

impl App {
    pub(super) fn host_phones(&mut self, message: hosting::Message) -> Task<Message> {
        match message {
            hosting::Message::Listen(ip) => {
                self.hosting.listen(ip, &self.cx);
                self.seat_phones();
                Task::none()
            }
            hosting::Message::Stop => {
                self.hosting.stop();
                self.seat_phones();
                self.grant(Request::CloseSheet)
            }
            hosting::Message::Release(seat) => self.submit(Intent::Release(seat)),
            hosting::Message::Decide(id, agrees) => {
                self.view_id = ViewId::fresh();
                if let Some(seat) = id.fine() {
                    return self.submit(Intent::DecideFine(seat, agrees));
                }
                let phones = self.hosting.phones.as_mut();
                let photo = phones.and_then(|it| {
                    it.decide_photo(id, agrees);
                    it.accepted_photo.take()
                });
                photo.map_or_else(Task::none, |bytes| {
                    Task::batch([
                        self.grant(Request::Go(Destination::OwnBoard)),
                        self.handle(Message::OwnBoard(own_board::Message::Receive(bytes))),
                    ])
                })
            }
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

    fn submit(&mut self, intent: Intent) -> Task<Message> {
        let Some(prompt_id) = self.open_match().map(|it| it.view().prompt_id) else {
            return Task::none();
        };
        self.handle(Message::Table(table::Message::Submit(prompt_id, intent)))
    }

    #[cfg(test)]
    pub fn hosting(&mut self) -> &mut hosting::Hosting {
        &mut self.hosting
    }
}
