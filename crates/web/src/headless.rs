//! A match that is hosted for phones alone, with no window.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use deruijter_core::host::Host;
use deruijter_core::storage::{Fork, MatchId, Speed, WriteError};

use crate::phones::Phones;

pub struct Headless {
    pub host: Host,
    pub phones: Phones,
    has_worried: bool,
    had_trouble: bool,
    /// The match whose file has been named.
    named: Option<MatchId>,
}

/// What whoever started the program should hear.
#[derive(Debug)]
pub enum Report {
    /// At the start, and whenever play goes on in another file.
    SavedIn(PathBuf),
    NobodyCame,
    /// The computer has a new address, and so there is a new invitation.
    Moved,
    NotSaved(WriteError),
    Forked(Fork),
    /// The commodore has accepted this photo of the board.
    Photo(Arc<[u8]>),
}

impl Headless {
    pub fn new(host: Host, mut phones: Phones, speed: Speed, now: Instant) -> Self {
        let mut host = host.without_laptop();
        host.set_pace(speed, false, now);
        phones.join(&mut host);
        phones.listen(Some(&mut host), now);
        phones.show(Some(&host), None);
        Self { host, phones, has_worried: false, had_trouble: false, named: None }
    }

    /// To be called when the phones' bell rings, and at [`Headless::next_wake`].
    pub fn tick(&mut self, now: Instant) -> Vec<Report> {
        self.host.tick(now);
        self.phones.listen(Some(&mut self.host), now);
        self.phones.show(Some(&self.host), None);
        let mut reports = Vec::from_iter(self.phones.accepted_photo.take().map(Report::Photo));
        if self.named.replace(self.host.id().clone()) != self.named {
            reports.push(Report::SavedIn(self.host.path()));
        }
        let trouble = self.host.trouble();
        let had_trouble = std::mem::replace(&mut self.had_trouble, trouble.is_some());
        reports.extend(trouble.filter(|_| !had_trouble).cloned().map(Report::NotSaved));
        reports.extend(self.host.take_fork().map(Report::Forked));
        reports.extend(std::mem::take(&mut self.phones.has_moved).then_some(Report::Moved));
        let has_worried =
            std::mem::replace(&mut self.has_worried, self.phones.has_waited_in_vain());
        reports.extend((self.has_worried && !has_worried).then_some(Report::NobodyCame));
        reports
    }

    /// Closes the server, and gives the disk a last chance.
    pub fn stop(self) -> Host {
        let Self { mut host, phones, .. } = self;
        drop(phones);
        host.set_pace(Speed::None, true, Instant::now());
        host.retry_saving(Instant::now());
        while host.is_writing(Instant::now()) {
            std::thread::sleep(Duration::from_millis(1));
            host.tick(Instant::now());
        }
        host
    }

    pub fn next_wake(&self, now: Instant) -> Option<Instant> {
        // No frame is drawn for a look at the disk, so a tap need not wait for the host's next.
        let soon = self.host.is_saving().then(|| now + Duration::from_millis(1));
        [self.host.next_wake(), self.phones.next_wake(), soon].into_iter().flatten().min()
    }
}
