//! All matches: to continue, to look back on, to mend, to delete and to bring back.

mod contents;
mod fame;
mod list;
mod matches;
mod view;

use contents::Contents;
use deruijter_core::stats::Search;
use deruijter_core::storage::{MatchId, People};
use deruijter_rules::game::Name;
use iced::Task;
use iced::widget::operation;

use super::background::in_background;
use super::context::Context;
use super::document::{Document, Export};
use super::notice::Notice;
use super::request::{Destination, Outcome, Request};
use super::shortcut::Shortcut;
use super::widget::ViewId;

const SEARCH_FIELD: &str = "search";

#[derive(Default)]
pub struct LibraryScreen {
    /// `None` while the folder is being read.
    contents: Option<Box<Contents>>,
    tab: Tab,
    search: String,
    /// The places in this tab's list of what the search finds.
    found: Vec<usize>,
    /// How many of those have been scrolled past.
    scrolled: usize,
    sheet: Option<Sheet>,
    /// The match that can be brought back with one click.
    just_deleted: Option<MatchId>,
    /// Changes with the rows, so that a double click cannot delete two matches.
    pub view_id: ViewId,
}

enum Sheet {
    /// A damaged match, and how many actions its spare copy has if there is one.
    Mending(MatchId, Option<usize>),
    /// Which other names are this person's.
    Names(Name),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Matches,
    Fame,
    Bin,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Loaded(Box<Contents>),
    Tab(Tab),
    Search(String),
    /// Typed while the search field did not have the focus.
    Letter(char),
    Scroll(usize),
    SaveCopy(MatchId),
    Delete(MatchId),
    Restore(MatchId),
    Mend(MatchId),
    ShowNames(Name),
    Merge {
        name: Name,
        other: Name,
    },
    Separate(Name),
    CloseSheet,
}

impl LibraryScreen {
    pub fn load(cx: &Context) -> Task<Message> {
        let folder = cx.folder.clone();
        in_background(move || Message::Loaded(Box::new(Contents::of(&folder))))
    }

    pub fn key(&self, key: Shortcut) -> Option<Message> {
        Some(match key {
            Shortcut::Escape if self.sheet.is_some() => Message::CloseSheet,
            _ if self.sheet.is_some() => return None,
            Shortcut::Escape if !self.search.is_empty() => Message::Search(String::new()),
            Shortcut::Escape => Message::Ask(Request::Go(Destination::Home)),
            Shortcut::Primary if self.search.is_empty() => {
                Message::Ask(Request::Go(Destination::Setup))
            }
            Shortcut::Letter(letter) => Message::Letter(letter),
            Shortcut::Home => Message::Scroll(0),
            Shortcut::End => Message::Scroll(self.found.len()),
            _ => return None,
        })
    }

    pub fn update(&mut self, message: Message, cx: &Context) -> Outcome<Message> {
        let changed = match message {
            Message::Delete(id) => cx.library.delete(&id).map(|()| self.just_deleted = Some(id)),
            Message::Restore(id) => cx.library.restore(&id).map(|()| self.just_deleted = None),
            Message::Merge { name, other } => {
                People::change(&cx.folder, |people| people.merge(&name, &other))
            }
            Message::Separate(name) => People::change(&cx.folder, |people| people.separate(&name)),
            other => return self.browse(other, cx),
        };
        match changed {
            Ok(()) => Outcome::Run(Self::load(cx)),
            Err(error) => Outcome::Ask(Request::Tell(Notice::of(error))),
        }
    }

    fn browse(&mut self, message: Message, cx: &Context) -> Outcome<Message> {
        match message {
            Message::Ask(request) => return Outcome::Ask(request),
            Message::SaveCopy(id) => {
                return Outcome::Ask(match cx.library.read(&id) {
                    Ok(saved) => Request::Save(Document::Match(Box::new(saved), Export::Copy)),
                    Err(error) => Request::Tell(Notice::of(error)),
                });
            }
            Message::Loaded(contents) => {
                (self.contents, self.view_id) = (Some(contents), ViewId::fresh());
                self.find();
            }
            Message::Tab(tab) => {
                (self.tab, self.scrolled) = (tab, 0);
                self.find();
            }
            Message::Search(search) => {
                (self.search, self.scrolled) = (search, 0);
                self.find();
            }
            Message::Letter(letter) => {
                self.browse(Message::Search(format!("{}{letter}", self.search)), cx);
                return Outcome::Run(operation::focus(SEARCH_FIELD));
            }
            Message::Scroll(rows) => self.scrolled = rows,
            Message::Mend(id) => {
                let spare = cx.library.spare(&id).ok().map(|it| it.game.actions().len());
                self.show(Some(Sheet::Mending(id, spare)));
            }
            Message::ShowNames(name) => self.show(Some(Sheet::Names(name))),
            _ => self.show(None),
        }
        Outcome::None
    }

    fn find(&mut self) {
        let search = Search::new(&self.search);
        self.found = self.contents.as_ref().map_or_else(Vec::new, |it| match self.tab {
            Tab::Matches => it.matches.find(&search),
            Tab::Fame => it.fame.find(&search),
            Tab::Bin => it.deleted.find(&search),
        });
    }

    fn show(&mut self, sheet: Option<Sheet>) {
        (self.sheet, self.view_id) = (sheet, ViewId::fresh());
    }
}
