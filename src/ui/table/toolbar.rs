//! The table's tools: five at most.

use deruijter_core::i18n::{Language, id, t};
use iced::widget::{Row, row, space};
use iced::{Center, Element};

use super::message::Message;
use crate::art::Symbol;
use crate::ui::widget::{Button, Kind, fitted, icon, icon_button};

/// The header adds the menu. Redo is there only while there is something to redo.
pub fn tools<'a>(
    can_undo: bool,
    can_redo: bool,
    has_room: bool,
    lang: Language,
) -> Row<'a, Message> {
    let tool = |symbol, id, message: Message| -> Element<'a, Message> {
        if has_room {
            let label =
                row![icon(symbol, 20.0), fitted(t!(lang, id), 15.0)].spacing(5).align_y(Center);
            Button::new(Kind::Toolbar, label, message).padding(6).into()
        } else {
            icon_button(Kind::Toolbar, symbol, t!(lang, id), message)
        }
    };
    row![
        icon_button(
            Kind::Toolbar,
            Symbol::Undo,
            t!(lang, "undo"),
            can_undo.then_some(Message::Undo)
        ),
        can_redo.then(|| icon_button(Kind::Toolbar, Symbol::Redo, t!(lang, "redo"), Message::Redo)),
        space::horizontal(),
        tool(Symbol::Quill, id!("corrections"), Message::OpenCorrections),
        tool(Symbol::Ledger, id!("books"), Message::OpenBooks),
    ]
}
