//! Choosing a file to read or to write, with one dialog at a time.

use std::path::PathBuf;

use deruijter_core::i18n::{id, t};
use iced::Task;

use super::{App, Message};
use crate::ui::context::Context;
use crate::ui::dialog::{self, Choice, Wanted};
use crate::ui::document::Document;
use crate::ui::notice::Notice;
use crate::ui::request::Request;
use crate::ui::widget::ViewId;
use crate::ui::{own_board, setup};

impl App {
    pub(super) fn choose_file(&mut self, wanted: Wanted) -> Task<Message> {
        let (read, advice): (fn(PathBuf) -> Message, _) = match wanted {
            Wanted::Match => (|path| Message::Ask(Request::OpenFile(path)), id!("no-dialog-match")),
            Wanted::Rules => {
                (|path| Message::Setup(setup::Message::OpenRules(path)), id!("no-dialog-rules"))
            }
            Wanted::Picture => {
                (|path| Message::OwnBoard(own_board::Message::Load(path)), id!("no-dialog-picture"))
            }
        };
        self.ask_desktop(
            |cx| dialog::choose_file(wanted, cx.lang),
            move |choice| match choice {
                Choice::File(path) => Task::done(read(path)),
                Choice::NoDialog => Task::done(tell(Notice::warning(move |lang| t!(lang, advice)))),
                Choice::Cancelled => Task::none(),
            },
        )
    }

    pub(super) fn save_document(&mut self, document: Document) -> Task<Message> {
        let (lang, suggested) = (self.cx.lang, document.suggested_path(&self.cx));
        let fallback = suggested.clone();
        self.ask_desktop(
            |_| dialog::choose_place(&suggested),
            move |choice| {
                let path = match choice {
                    Choice::File(path) => path,
                    Choice::NoDialog => fallback.clone(),
                    Choice::Cancelled => return Task::none(),
                };
                document.clone().save(path, lang).map(tell)
            },
        )
    }

    /// Not every desktop's dialog blocks our window or stays in front of it.
    fn ask_desktop(
        &mut self,
        open: impl FnOnce(&Context) -> Task<Choice>,
        then: impl Fn(Choice) -> Task<Message> + Send + 'static,
    ) -> Task<Message> {
        self.view_id = ViewId::fresh();
        if std::mem::replace(&mut self.has_dialog, true) {
            self.notice = Some(Notice::warning(|lang| t!(lang, "dialog-is-open")));
            return Task::none();
        }
        open(&self.cx).then(move |choice| Task::done(Message::DialogClosed).chain(then(choice)))
    }
}

fn tell(notice: Notice) -> Message {
    Message::Ask(Request::Tell(notice))
}
