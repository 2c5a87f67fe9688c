//! What a game learns about its saves.

use super::StorageError;
use super::names::Key;

/// How something that was asked of [`Saves`](crate::Saves) ended.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum SaveEvent {
    /// The save in this slot is stored.
    Saved(String),
    /// The game now has the state that this slot holds.
    Loaded(String),
    /// This slot is empty.
    Deleted(String),
    /// The settings are stored.
    SettingsSaved,
    /// Something was not done.
    Failed(SaveError),
    /// A file cannot be used. This is said when it is found, when the previous copy is loaded in its
    /// place, and when it is set aside.
    Warning(SaveError),
}

/// What is wrong with a save, or with the storage.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct SaveError {
    /// The slot, unless this is about the settings or the whole storage.
    pub slot: Option<String>,
    /// The kind of cause.
    pub kind: SaveErrorKind,
    /// The whole of it, in words.
    pub message: String,
}

/// The kinds of [`SaveError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveErrorKind {
    /// The storage has no room.
    Full,
    /// The storage cannot be read or written.
    Blocked,
    /// The slot is empty.
    Missing,
    /// The file is not as it was written, or does not fit the game's state or frames.
    Damaged,
    /// A later version of the game or the engine wrote it.
    Newer,
    /// The state would not come back as it is, or the slot's name is too long.
    Unsavable,
}

/// A slot that is in use.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct SaveInfo {
    /// Its name.
    pub slot: String,
    /// Whether it can be loaded. If not, the label, frame and seconds are empty.
    pub loadable: bool,
    /// What is wrong with its newest copy. If it is loadable even so, that is by the previous copy.
    pub flaw: Option<SaveError>,
    /// What the game gave as its [label](crate::SaveOrder::label).
    pub label: String,
    /// The path of the frame that it was to resume at.
    pub frame: String,
    /// How long the game had run since it was new, over all loads.
    pub seconds: f64,
}

impl SaveError {
    /// `rest` goes on from the name of what the key holds.
    pub(super) fn new(key: &Key, kind: SaveErrorKind, rest: impl std::fmt::Display) -> Self {
        let subject = key.slot().map_or("the settings file".into(), |slot| format!("the save `{slot}`"));
        Self { slot: key.slot().map(str::to_owned), kind, message: format!("{subject} {rest}") }
    }

    pub(super) fn and(&self, more: impl std::fmt::Display) -> Self {
        Self { message: format!("{}; {more}", self.message), ..self.clone() }
    }
}

impl From<&StorageError> for SaveErrorKind {
    fn from(error: &StorageError) -> Self {
        match error {
            StorageError::Full => Self::Full,
            StorageError::Blocked(_) => Self::Blocked,
        }
    }
}

/// Events on their way to the game. Each stays until a frame has had an update in which to see it.
#[derive(Default)]
pub(super) struct News {
    /// For the next tick.
    pub coming: Vec<SaveEvent>,
    pub shown: Vec<SaveEvent>,
    /// How many of those shown an update could have seen.
    offered: usize,
}

impl News {
    pub fn begin_tick(&mut self) {
        self.shown.drain(..std::mem::take(&mut self.offered));
        self.show();
    }

    /// Faults are logged as well, since a game that looks only for success would swallow them.
    pub fn show(&mut self) {
        for event in &self.coming {
            match event {
                SaveEvent::Failed(error) => log::error!("{error}"),
                SaveEvent::Warning(error) => log::warn!("{error}"),
                _ => {}
            }
        }
        self.shown.append(&mut self.coming);
    }

    pub fn offer(&mut self) {
        self.offered = self.shown.len();
    }
}
