//! The right to write one match.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::PathBuf;

use same_file::Handle;

use super::atomic::{WriteCause, WriteError, make_room_for, rename, replace};
use super::error::{FileError, OpenError};
use super::{DataFolder, MatchFile, MatchId, json};
use crate::i18n::{Explain, Language, MessageId, id, t};

/// A match's place in the library, held until this is dropped or the process ends.
#[derive(Debug)]
pub struct MatchHandle {
    folder: DataFolder,
    id: MatchId,
    /// `None` for as long as the disk gives no lock.
    lock: Option<Handle>,
    /// What the file held when it was last read or written through this handle.
    known: Vec<u8>,
    is_stored: bool,
}

/// The match's file was no longer ours alone, so play goes on in another.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fork {
    pub theirs: PathBuf,
    pub ours: PathBuf,
    pub(super) cause: MessageId,
}

impl MatchHandle {
    /// A handle that takes its lock when it first saves.
    pub(super) fn unclaimed(folder: &DataFolder, id: MatchId) -> Self {
        Self { folder: folder.clone(), id, lock: None, known: Vec::new(), is_stored: false }
    }

    /// Fails only if someone else has the match: play goes on without a disk to write to.
    pub(super) fn claim(folder: &DataFolder, id: &MatchId) -> Result<Self, OpenError> {
        let mut handle = Self::unclaimed(folder, id.clone());
        match handle.try_lock() {
            Ok(false) => Err(OpenError::InUse),
            Ok(true) | Err(_) => Ok(handle),
        }
    }

    /// The file's bytes, which this handle may write over from now on.
    pub(super) fn read(&mut self) -> Result<&[u8], FileError> {
        let path = self.path();
        self.known = json::bytes_of(&path).map_err(|error| error.in_file(&path))?;
        self.is_stored = true;
        Ok(&self.known)
    }

    /// For a file that was read, but does not hold the match that goes with this handle.
    pub(super) fn outdated(mut self) -> Self {
        self.is_stored = false;
        self
    }

    /// Whether the file holds the match as it was opened.
    pub fn is_stored(&self) -> bool {
        self.is_stored
    }

    /// It changes with a [`Fork`].
    pub fn id(&self) -> &MatchId {
        &self.id
    }

    pub fn path(&self) -> PathBuf {
        self.id.file_in(&self.folder.matches())
    }

    /// Writes the match, and a spare copy. After a failure, just save again.
    pub fn save(&mut self, file: &MatchFile) -> Result<Option<Fork>, WriteError> {
        let theirs = self.path();
        let json =
            file.to_json().map_err(|it| WriteError::because(&theirs, WriteCause::Past(it)))?;
        // An editor or a synced folder heeds no lock. Their version stays, beside ours.
        let Some(cause) = self.cause_to_fork().map_err(|it| WriteError::new(&theirs, it))? else {
            return self.write(json).map(|()| None);
        };
        let mut other = Self::unclaimed(&self.folder, MatchId::random());
        other.try_lock().map_err(|error| WriteError::new(&other.path(), error))?;
        other.write(json)?;
        *self = other;
        Ok(Some(Fork { theirs, ours: self.path(), cause }))
    }

    fn write(&mut self, json: String) -> Result<(), WriteError> {
        let path = self.path();
        // The lock lets the draft have one name, so crashes leave no pile of them.
        (make_room_for(&path)
            .and_then(|()| replace(&path, &path.with_extension("tmp"), json.as_bytes())))
        .map_err(|error| WriteError::new(&path, error))?;
        // The match is safe; a disk with no room for the spare is no reason for alarm.
        let _ = self.write_spare(json.as_bytes());
        (self.known, self.is_stored) = (json.into_bytes(), true);
        Ok(())
    }

    /// Not synced: after a power cut it is the synced original that counts.
    fn write_spare(&self, bytes: &[u8]) -> io::Result<()> {
        let spare = self.id.file_in(&self.folder.spares());
        let draft = spare.with_extension("tmp");
        make_room_for(&spare)?;
        fs::write(&draft, bytes)?;
        rename(&draft, &spare)
    }

    fn cause_to_fork(&mut self) -> io::Result<Option<MessageId>> {
        if !self.try_lock()? {
            // Another window took the lock while ours was gone.
            return Ok(Some(id!("fork-taken")));
        }
        let path = self.path();
        let is_gone =
            |it: io::Error| matches!(it.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
        Ok(match json::bytes_of(&path) {
            Ok(bytes) => (bytes != self.known).then_some(id!("fork-changed")),
            Err(_) if fs::symlink_metadata(&path).is_err_and(is_gone) => None,
            Err(_) => Some(id!("fork-unreadable")),
        })
    }

    /// Whether the lock is ours. It is on a file of its own, because each save
    /// replaces the match's file. A lock on a file that was deleted keeps nobody out.
    fn try_lock(&mut self) -> io::Result<bool> {
        let path = self.folder.locks().join(format!("{}.lock", self.id.as_str()));
        make_room_for(&path)?;
        let file = File::options().write(true).create(true).truncate(false).open(path)?;
        let file = Handle::from_file(file)?;
        if self.lock.as_ref() != Some(&file) {
            match file.as_file().try_lock() {
                Err(TryLockError::WouldBlock) => return Ok(false),
                // Some network drives have no locks; comparing the bytes must do there.
                Ok(()) | Err(TryLockError::Error(_)) => self.lock = Some(file),
            }
        }
        Ok(true)
    }
}

impl Drop for MatchHandle {
    /// A child process that is just starting shares the file, and would keep the lock alive.
    fn drop(&mut self) {
        let _ = self.lock.as_ref().map(|lock| lock.as_file().unlock());
    }
}

impl Explain for Fork {
    fn explain(&self, lang: Language) -> String {
        let name = |path: &PathBuf| path.file_name().unwrap_or_default().display().to_string();
        t!(lang, self.cause, theirs = name(&self.theirs), ours = name(&self.ours))
    }
}
