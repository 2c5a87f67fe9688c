//! What a game declares about its saves, and how a stored record is read by that.

use std::any::Any;
use std::collections::BTreeMap;
use std::sync::atomic::Ordering;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::IN_USE;
use super::exact::to_text;
use super::names::Key;
use super::record::{Flaw, Record};
use crate::Game;
use crate::story::Tree;

type Migration = Box<dyn Fn(&str) -> Result<String, String>>;
type Writer<T> = fn(&T) -> Result<String, String>;
type Reader<T> = Box<dyn Fn(&str) -> serde_json::Result<T>>;

/// A type's way to text and back. Holding it as functions spares all other code the serde bounds.
pub(super) struct Codec<T> {
    pub write: Writer<T>,
    pub read: Reader<T>,
}

pub(crate) struct Schema<S> {
    pub(super) version: u32,
    pub(super) state: Option<Codec<S>>,
    pub(super) settings: Option<Codec<Box<dyn Any>>>,
    pub(super) default_settings: Option<Box<dyn Any>>,
    pub(super) tree: Tree,
    /// By the version that they read.
    migrations: BTreeMap<u32, Migration>,
    renamed_frames: BTreeMap<String, String>,
}

impl<S> Default for Schema<S> {
    fn default() -> Self {
        let (tree, migrations, renamed_frames) = Default::default();
        Self {
            version: 0,
            state: None,
            settings: None,
            default_settings: None,
            tree,
            migrations,
            renamed_frames,
        }
    }
}

impl<S: 'static> Game<S> {
    /// Lets the game [save](crate::Saves), and has its saves read before the first frame starts.
    ///
    /// `version` is that of the state. Raise it when the state's shape or meaning changes.
    pub fn saves(mut self, version: u32) -> Self
    where
        S: Serialize + DeserializeOwned,
    {
        IN_USE.store(true, Ordering::Relaxed);
        self.schema.version = version;
        self.schema.state = Some(Codec { write: to_text, read: Box::new(|text| serde_json::from_str(text)) });
        self
    }

    /// Says how a saved state of version `from` becomes one of the next version. An older save goes
    /// through each step in turn. Where there is none, the state is read as it is.
    pub fn migrate<Old: DeserializeOwned, New: Serialize>(
        mut self,
        from: u32,
        step: impl Fn(Old) -> New + 'static,
    ) -> Self {
        let step = move |text: &str| {
            let new = serde_json::from_str(text).and_then(|old| serde_json::to_string(&step(old)));
            new.map_err(|error| format!("its state cannot be migrated from version {from}: {error}"))
        };
        self.schema.migrations.insert(from, Box::new(step));
        self
    }

    /// Sends saves that were made in a frame that is gone to another one.
    pub fn migrate_frame(mut self, old_path: &str, path: &str) -> Self {
        self.schema.renamed_frames.insert(old_path.to_owned(), path.to_owned());
        self
    }

    /// Keeps the player's [settings](crate::Saves::settings), and has them read before the first frame
    /// starts. A field that the stored settings lack takes its value from `defaults`.
    pub fn stored_settings<T: Serialize + DeserializeOwned + 'static>(mut self, defaults: T) -> Self {
        IN_USE.store(true, Ordering::Relaxed);
        let fields = serde_json::to_value(&defaults).ok().and_then(|value| value.as_object().cloned());
        let read = move |text: &str| {
            let settings = serde_json::from_str::<T>(text).or_else(|error| {
                let mut fields = fields.clone().ok_or(error)?;
                fields.append(&mut serde_json::from_str(text)?);
                serde_json::from_value(Value::Object(fields))
            })?;
            Ok(Box::new(settings) as Box<dyn Any>)
        };
        let write: Writer<Box<dyn Any>> =
            |any| to_text::<T>(any.downcast_ref().ok_or("its type has changed")?);
        self.schema.settings = Some(Codec { write, read: Box::new(read) });
        self.schema.default_settings = Some(Box::new(defaults));
        self
    }
}

impl<S> Schema<S> {
    /// Whether the game keeps such files at all.
    pub(super) fn uses(&self, key: &Key) -> bool {
        if *key == Key::Settings { self.settings.is_some() } else { self.state.is_some() }
    }

    /// The record in a file, if the game can use it.
    pub(super) fn judge(&self, key: &Key, bytes: &[u8]) -> Result<Record, Flaw> {
        let record = Record::decode(bytes)?;
        let (found, known) = (record.about.version, self.version);
        if found > known {
            return Err(Flaw::Newer(format!("it has version {found}, and this game reads up to {known}")));
        }
        match (key, &self.settings) {
            (Key::Settings, Some(codec)) => (codec.read)(&record.state).map(drop).map_err(|e| e.to_string()),
            _ => self.open(&record).map(drop),
        }
        .map_err(Flaw::Damaged)?;
        Ok(record)
    }

    /// A save's state as of this version, and its frame.
    pub(super) fn open(&self, record: &Record) -> Result<(S, usize), String> {
        let steps =
            self.migrations.range(record.about.version..).take_while(|(from, _)| **from < self.version);
        let text = steps.into_iter().try_fold(record.state.clone(), |text, (_, step)| step(&text))?;
        let state = (self.state.as_ref().ok_or("the game has no saves")?.read)(&text).map_err(|error| {
            format!("its state does not fit the game's ({error}), which `Game::migrate` can mend")
        })?;
        let path = self.renamed_frames.get(&record.about.frame).unwrap_or(&record.about.frame);
        let frame = self.tree.find(path).map_err(|cause| format!("{cause} (see `Game::migrate_frame`)"))?;
        Ok((state, frame))
    }
}
