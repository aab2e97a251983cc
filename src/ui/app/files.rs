//! Choosing a file to read or to write, with one dialog at a time.

use deruijter_core::i18n::{id, t};
use iced::Task;

use super::opening::Source;
use super::{App, Message};
use crate::ui::dialog::{self, Choice, Wanted};
use crate::ui::document::Document;
use crate::ui::notice::Notice;
use crate::ui::request::Request;
use crate::ui::widget::ViewId;
use crate::ui::{own_board, setup};

#[derive(Debug, Clone)]
pub enum Purpose {
    Read(Wanted),
    Write(Document),
}

impl App {
    /// Not every desktop's dialog blocks our window or stays in front of it.
    pub(super) fn choose_file(&mut self, purpose: Purpose) -> Task<Message> {
        self.view_id = ViewId::fresh();
        if std::mem::replace(&mut self.has_dialog, true) {
            self.notice = Some(Notice::warning(|lang| t!(lang, "dialog-is-open")));
            return Task::none();
        }
        let dialog = match &purpose {
            Purpose::Read(wanted) => dialog::choose_file(*wanted, self.cx.lang),
            Purpose::Write(document) => dialog::choose_place(&document.suggested_path(&self.cx)),
        };
        dialog.map(move |choice| Message::DialogClosed(purpose.clone(), choice))
    }

    pub(super) fn use_file(&mut self, purpose: Purpose, choice: Choice) -> Task<Message> {
        (self.has_dialog, self.notice) = (false, None);
        let path = match (choice, &purpose) {
            (Choice::Cancelled, _) => return Task::none(),
            (Choice::File(path), _) => path,
            (Choice::NoDialog, Purpose::Write(document)) => document.suggested_path(&self.cx),
            (Choice::NoDialog, Purpose::Read(wanted)) => {
                let advice = match wanted {
                    Wanted::Match => id!("no-dialog-match"),
                    Wanted::Rules => id!("no-dialog-rules"),
                    Wanted::Picture => id!("no-dialog-picture"),
                };
                return self.grant(Request::Tell(Notice::warning(|lang| t!(lang, advice))));
            }
        };
        let message = match purpose {
            Purpose::Read(Wanted::Match) => return self.open(Source::File(path)),
            Purpose::Read(Wanted::Rules) => Message::Setup(setup::Message::OpenRules(path)),
            Purpose::Read(Wanted::Picture) => Message::OwnBoard(own_board::Message::Load(path)),
            Purpose::Write(it) => return it.save(path, &self.cx).map(Message::Ask),
        };
        self.handle(message)
    }
}
