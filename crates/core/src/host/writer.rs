//! The real disk, written to from a thread of its own.

use std::path::PathBuf;
use std::thread::{self, JoinHandle};

use super::autosave::Disk;
use crate::storage::{Fork, Library, MatchFile, MatchHandle, MatchId, WriteError};

type Outcome = Result<Option<Fork>, WriteError>;

pub struct Writer {
    library: Library,
    id: MatchId,
    path: PathBuf,
    /// With the thread for as long as it writes.
    idle: Option<MatchHandle>,
    busy: Option<JoinHandle<(MatchHandle, Outcome)>>,
}

impl Writer {
    pub fn new(handle: MatchHandle, library: &Library) -> Self {
        let (id, path) = (handle.id().clone(), handle.path());
        Self { library: library.clone(), id, path, idle: Some(handle), busy: None }
    }
}

impl Disk for Writer {
    fn id(&self) -> &MatchId {
        &self.id
    }

    fn path(&self) -> PathBuf {
        self.path.clone()
    }

    fn another(&self) -> Box<dyn Disk> {
        Box::new(Self::new(self.library.create(), &self.library))
    }

    fn begin(&mut self, file: MatchFile) {
        let mut handle = self.idle.take().expect("one write at a time");
        self.busy = Some(thread::spawn(move || {
            let outcome = handle.save(&file);
            (handle, outcome)
        }));
    }

    fn outcome(&mut self) -> Option<Outcome> {
        let (handle, outcome) = self.busy.take_if(|it| it.is_finished())?.join().ok()?;
        (self.id, self.path) = (handle.id().clone(), handle.path());
        self.idle = Some(handle);
        Some(outcome)
    }
}
