//! Whether the window is open to phones, and on which address.

use std::net::IpAddr;

use deruijter_core::storage::MatchId;
use deruijter_rules::game::Square;
use deruijter_web::{Adapter, ListenError, Options, Phones, Register};
use jiff::Timestamp;

use super::background::ring;
use super::context::Context;
use crate::phone_board;

#[derive(Default)]
pub struct Hosting {
    pub phones: Option<Phones>,
    /// As they were when the user last asked.
    pub adapters: Vec<Adapter>,
    /// What a test has in place of the computer's own.
    pub pretended: Option<Vec<Adapter>>,
    pub error: Option<ListenError>,
    /// The squares of the own board that the phones have, if they have one.
    marks: Option<[(f32, f32); Square::COUNT]>,
}

impl Hosting {
    /// Listens on the home network, unless it listens on an address that the computer still has.
    pub fn invite(&mut self, cx: &Context) {
        self.adapters = self.pretended.clone().unwrap_or_else(Adapter::all);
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
        if self.phones.is_none() {
            self.invite(cx);
            self.phones.iter_mut().for_each(|it| it.has_moved = true);
        }
        self.phones.is_some()
    }

    pub fn listen(&mut self, ip: IpAddr, cx: &Context) {
        // The last server goes first, and leaves its port and its register.
        self.phones = None;
        let own = cx.board_in_use();
        let options = Options {
            file: cx.folder.phones(None),
            ip,
            port: None,
            may_move: true,
            lang: cx.lang,
            board: phone_board::of(own).into(),
            bell: Box::new(ring),
        };
        let opened = Phones::open(options, cx.now);
        self.marks = own.map(|it| it.centres);
        (self.error, self.phones) = (opened.as_ref().err().cloned(), opened.ok());
    }

    /// The phones, if there are any, with the board that is now in use.
    pub fn tick(&mut self, cx: &Context) -> Option<&mut Phones> {
        let (phones, own) = (self.phones.as_mut()?, cx.board_in_use());
        if self.marks != own.map(|it| it.centres) {
            self.marks = own.map(|it| it.centres);
            phones.set_board(phone_board::of(own).into());
        }
        Some(phones)
    }
}
