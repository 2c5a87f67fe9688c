//! The little that a platform does for saves.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Event, Simulation};

/// The files of one folder, by name.
pub type StoredFiles = BTreeMap<String, Vec<u8>>;

/// A place that keeps files: a disk, a browser's storage, or memory.
///
/// Folders and names are safe on every file system: they hold only `a-z`, `0-9`, `-`, `_` and inner
/// dots. What is written is UTF-8, or else bytes that this storage gave.
pub trait Storage {
    /// Every file of a folder. A folder that does not exist is empty.
    ///
    /// # Errors
    /// If any of them cannot be read.
    fn read_all(&mut self, folder: &str) -> Result<StoredFiles, StorageError>;

    /// Replaces a file wholly or not at all, and returns once it is stored.
    ///
    /// # Errors
    /// If it is not stored.
    fn write(&mut self, folder: &str, name: &str, bytes: &[u8]) -> Result<(), StorageError>;

    /// Removes a file, if it is there.
    ///
    /// # Errors
    /// If it stays.
    fn remove(&mut self, folder: &str, name: &str) -> Result<(), StorageError>;

    /// Answers all that a game asks, on this thread. Call it before the first tick, and after every
    /// tick including the last.
    fn serve(&mut self, game: &mut dyn Simulation)
    where
        Self: Sized,
    {
        while let Some(request) = game.storage_request() {
            game.send(request.run(self));
        }
    }
}

/// Why a [`Storage`] failed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum StorageError {
    /// The disk or the browser's quota has no room.
    #[error("the storage is full; free some room and try again")]
    Full,
    /// Any other cause, in words.
    #[error("{0}")]
    Blocked(String),
}

/// One call of a [`Storage`], which may be made on any thread.
#[derive(Clone, Debug)]
pub struct StorageRequest {
    pub(super) folder: String,
    pub(super) step: Step,
}

#[derive(Clone, Debug)]
pub(super) enum Step {
    ReadAll,
    Write(String, Vec<u8>),
    Remove(String),
}

impl StorageRequest {
    /// Makes the call, and returns the answer to [send](Simulation::send).
    pub fn run(self, storage: &mut dyn Storage) -> Event {
        Event::Stored(match &self.step {
            Step::ReadAll => storage.read_all(&self.folder),
            Step::Write(name, bytes) => storage.write(&self.folder, name, bytes).map(|()| StoredFiles::new()),
            Step::Remove(name) => storage.remove(&self.folder, name).map(|()| StoredFiles::new()),
        })
    }
}

/// Storage that lasts as long as the value does, for tests and headless runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MemoryStorage {
    /// The files, by `folder/name`.
    pub files: StoredFiles,
    /// The most bytes that all files may hold together.
    pub capacity: Option<usize>,
    /// Whether every call fails.
    pub blocked: bool,
}

impl MemoryStorage {
    fn path(&self, folder: &str, name: &str) -> Result<String, StorageError> {
        if self.blocked {
            return Err(StorageError::Blocked("the storage is blocked".into()));
        }
        Ok(format!("{folder}/{name}"))
    }
}

impl Storage for MemoryStorage {
    fn read_all(&mut self, folder: &str) -> Result<StoredFiles, StorageError> {
        let start = self.path(folder, "")?;
        let inside =
            |(path, bytes): (&String, &Vec<u8>)| Some((path.strip_prefix(&start)?.into(), bytes.clone()));
        Ok(self.files.iter().filter_map(inside).collect())
    }

    fn write(&mut self, folder: &str, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let path = self.path(folder, name)?;
        let others = self.files.iter().filter(|(other, _)| **other != path).map(|(_, bytes)| bytes.len());
        if self.capacity.is_some_and(|capacity| others.sum::<usize>() + bytes.len() > capacity) {
            return Err(StorageError::Full);
        }
        self.files.insert(path, bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, folder: &str, name: &str) -> Result<(), StorageError> {
        self.files.remove(&self.path(folder, name)?);
        Ok(())
    }
}
