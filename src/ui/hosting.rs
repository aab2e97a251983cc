//! Whether the window is open to phones, and on which address.

use std::net::IpAddr;
use std::time::Instant;

use deruijter_core::storage::MatchId;
use deruijter_rules::ledger::Seat;
use deruijter_web::{Adapter, ListenError, Options, PATIENCE, Phones, ProposalId, Register};
use jiff::Timestamp;

use super::background::ring;
use super::context::Context;
use crate::phone_board;
use crate::photo::OwnBoard;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Message {
    Listen(IpAddr),
    Release(Seat),
    Decide(ProposalId, bool),
    Stop,
}

pub struct Hosting {
    pub phones: Option<Phones>,
    /// As they were when the user last asked.
    pub adapters: Vec<Adapter>,
    pub find_adapters: fn() -> Vec<Adapter>,
    pub error: Option<ListenError>,
    /// When it is odd that no phone has come.
    worry_at: Option<Instant>,
    /// The squares of the own board that the phones have, if they have one.
    marks: Option<Vec<(f32, f32)>>,
}

impl Default for Hosting {
    fn default() -> Self {
        Self {
            phones: None,
            adapters: Vec::new(),
            find_adapters: Adapter::all,
            error: None,
            worry_at: None,
            marks: None,
        }
    }
}

impl Hosting {
    /// Listens on the home network, unless it listens on an address that the computer still has.
    pub fn invite(&mut self, cx: &Context) {
        self.adapters = (self.find_adapters)();
        let has = |ip| self.adapters.iter().any(|it| IpAddr::from(it.address) == ip);
        if self.phones.as_ref().is_none_or(|it| !has(it.invitation().address.ip())) {
            (self.phones, self.error) = (None, None);
            if let Some(home) = self.adapters.iter().find(|it| it.is_at_home()) {
                self.listen(home.address.into(), cx);
            }
        }
    }

    /// After a restart the phones of this match go on by themselves. Says whether they now do.
    pub fn resume(&mut self, id: &MatchId, cx: &Context) -> bool {
        let register = self.phones.is_none().then(|| Register::load(&cx.folder.phones(None)));
        let Some(last) = register.flatten().filter(|it| it.goes_on_with(id, Timestamp::now()))
        else {
            return false;
        };
        self.listen(last.address.ip(), cx);
        self.phones.is_some()
    }

    pub fn listen(&mut self, ip: IpAddr, cx: &Context) {
        // The last server goes first, and leaves its port and its register.
        self.phones = None;
        let own = cx.board_in_use();
        let opened = Phones::open(Options {
            file: cx.folder.phones(None),
            ip,
            port: None,
            lang: cx.lang,
            board: phone_board::of(own).into(),
            bell: Box::new(ring),
        });
        (self.marks, self.worry_at) = (marks(own), Some(cx.now + PATIENCE));
        (self.error, self.phones) = (opened.as_ref().err().cloned(), opened.ok());
    }

    pub fn stop(&mut self) {
        self.phones.take().into_iter().for_each(Phones::stop);
    }

    /// The phones, if there are any, with the board that is now in use.
    pub fn tick(&mut self, cx: &Context) -> Option<&mut Phones> {
        self.worry_at.take_if(|due| *due <= cx.now);
        let (phones, own) = (self.phones.as_mut()?, cx.board_in_use());
        if self.marks.as_deref() != own.map(|it| &it.centres[..]) {
            self.marks = marks(own);
            phones.set_board(phone_board::of(own).into());
        }
        Some(phones)
    }

    pub fn next_wake(&self) -> Option<Instant> {
        self.worry_at.filter(|_| self.is_unvisited())
    }

    pub fn has_waited_in_vain(&self) -> bool {
        self.worry_at.is_none() && self.is_unvisited()
    }

    fn is_unvisited(&self) -> bool {
        self.phones.as_ref().is_some_and(|it| !it.has_been_reached())
    }
}

fn marks(own: Option<&OwnBoard>) -> Option<Vec<(f32, f32)>> {
    own.map(|it| it.centres.to_vec())
}
