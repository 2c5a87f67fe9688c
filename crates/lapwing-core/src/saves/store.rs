//! What the storage holds, and the order of writes that keeps it whole.

use std::collections::{BTreeMap, VecDeque};

use super::names::Key;
use super::record::{Flaw, Record};
use super::storage::Step;
use super::{
    SaveError, SaveErrorKind, SaveEvent, SaveInfo, Schema, StorageError, StorageRequest, StoredFiles,
};
use crate::TICKS_PER_SECOND;

/// Does one change at a time, as a few requests of which any may be the last.
#[derive(Default)]
pub(super) struct Store {
    folder: String,
    /// By name.
    files: BTreeMap<String, File>,
    /// Why the storage could not be read. Then nothing is written, since it might replace a save.
    unread: Option<StorageError>,
    /// The change under way. While there is none, steps are those of the first reading.
    doing: Option<Change>,
    steps: VecDeque<Step>,
    /// Whether the platform has taken the first step.
    asked: bool,
    waiting: VecDeque<Change>,
    pub list: Vec<SaveInfo>,
}

struct File {
    key: Key,
    bytes: Vec<u8>,
    record: Result<Record, SaveError>,
}

struct Change {
    key: Key,
    /// Nothing, to delete.
    record: Option<Record>,
}

impl Store {
    pub fn reading(folder: String) -> Self {
        Self { folder, steps: [Step::ReadAll].into(), ..Self::default() }
    }

    pub fn is_busy(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn is_reading(&self) -> bool {
        self.is_busy() && self.doing.is_none()
    }

    /// Whether the last change under way for a key is a save, if there is one.
    pub fn will_hold(&self, key: &Key) -> Option<bool> {
        Some(self.doing.iter().chain(&self.waiting).rfind(|change| change.key == *key)?.record.is_some())
    }

    /// The newest good copy, and what is wrong with the current one.
    pub fn best(&self, key: &Key) -> (Option<&Record>, Option<SaveError>) {
        let [current, previous] = [Key::CURRENT, Key::PREVIOUS].map(|end| self.files.get(&key.file(end)));
        let flaw = match current.map(|file| &file.record) {
            Some(Ok(record)) => return (Some(record), None),
            Some(Err(flaw)) => flaw.clone(),
            None if previous.is_none() => return (None, None),
            None => self.flaw(key, &key.file(Key::CURRENT), Flaw::Damaged("its file is gone".into())),
        };
        match previous.and_then(|file| file.record.as_ref().ok()) {
            Some(record) => (Some(record), Some(flaw.and("the previous copy is used in its place"))),
            None => (None, Some(flaw)),
        }
    }

    /// Saves, or with no record deletes.
    pub fn change(&mut self, key: Key, record: Option<Record>, news: &mut Vec<SaveEvent>) {
        // A game that saves faster than the disk writes must not build up a queue.
        match self.waiting.iter_mut().rfind(|change| change.key == key) {
            Some(last) if last.record.is_some() == record.is_some() => last.record = record,
            _ => self.waiting.push_back(Change { key, record }),
        }
        self.go_on(news);
    }

    pub fn request(&mut self) -> Option<StorageRequest> {
        let step = self.steps.front().filter(|_| !self.asked)?.clone();
        self.asked = true;
        Some(StorageRequest { folder: self.folder.clone(), step })
    }

    /// Takes the answer to the first step, whether or not the platform asked: a replay only answers.
    pub fn answer<S>(
        &mut self,
        answer: Result<StoredFiles, StorageError>,
        schema: &Schema<S>,
        news: &mut Vec<SaveEvent>,
    ) {
        let Some(step) = self.steps.pop_front() else { return };
        self.asked = false;
        let was_reading = self.doing.is_none();
        match (answer, step) {
            (Ok(files), Step::ReadAll) => {
                files.into_iter().for_each(|(name, bytes)| self.note(name, bytes, schema))
            }
            (Ok(_), Step::Write(name, bytes)) => {
                let kept = |file: &&File| Key::of_file(&name).is_none() && file.bytes == bytes;
                let flaw = self.files.values().find(kept).and_then(|file| file.record.as_ref().err());
                news.extend(
                    flaw.map(|flaw| SaveEvent::Warning(flaw.and(format_args!("it is kept as {name}")))),
                );
                self.note(name, bytes, schema);
            }
            (Ok(_), Step::Remove(name)) => drop(self.files.remove(&name)),
            (Err(error), _) => {
                self.steps.clear();
                news.push(SaveEvent::Failed(match self.doing.take() {
                    Some(change) => change.failure(&error),
                    None => {
                        let message = format!("saves cannot be read, so none will be stored: {error}");
                        SaveError { slot: None, kind: (&*self.unread.insert(error)).into(), message }
                    }
                }));
            }
        }
        if self.steps.is_empty() {
            self.list = self.listed();
            if was_reading {
                let flaws =
                    self.list.iter().map(|info| info.flaw.clone()).chain([self.best(&Key::Settings).1]);
                news.extend(flaws.flatten().map(SaveEvent::Warning));
            }
            self.go_on(news);
        }
    }

    /// Reports the change whose steps are done, and starts the next.
    fn go_on(&mut self, news: &mut Vec<SaveEvent>) {
        while self.steps.is_empty() {
            news.extend(self.doing.take().map(Change::success));
            let Some(mut change) = self.waiting.pop_front() else { return };
            match self.plan(&mut change) {
                Ok(steps) => (self.steps, self.doing) = (steps, Some(change)),
                Err(error) => news.push(SaveEvent::Failed(error)),
            }
        }
    }

    fn plan(&self, change: &mut Change) -> Result<VecDeque<Step>, SaveError> {
        if let Some(error) = &self.unread {
            return Err(change.failure(error));
        }
        let key = &change.key;
        let [current, previous] = [Key::CURRENT, Key::PREVIOUS].map(|ending| key.file(ending));
        // The name comes from the contents, so that trying again makes no second copy.
        let set_aside = |name: &String| {
            let bytes = &self.files.get(name).filter(|file| file.record.is_err())?.bytes;
            Some(Step::Write(key.file(&format!("{:08x}.kept", crc32fast::hash(bytes))), bytes.clone()))
        };
        let Some(record) = &mut change.record else {
            // The previous copy goes first, or it would stand in for the one that is gone.
            let names = [previous, current].into_iter().filter(|name| self.files.contains_key(name));
            return Ok(names
                .flat_map(|name| set_aside(&name).into_iter().chain([Step::Remove(name)]))
                .collect());
        };
        let mut steps = VecDeque::new();
        match self.files.get(&current) {
            Some(File { record: Err(flaw), .. }) if flaw.kind == SaveErrorKind::Newer => {
                return Err(flaw.and("nothing is saved over it"));
            }
            Some(File { record: Ok(_), bytes, .. }) => {
                steps.extend(set_aside(&previous));
                steps.push_back(Step::Write(previous, bytes.clone()));
            }
            _ => steps.extend(set_aside(&current)),
        }
        let serials = self.files.values().filter_map(|file| Some(file.record.as_ref().ok()?.about.serial));
        record.about.serial = serials.max().unwrap_or(0).saturating_add(1);
        steps.push_back(Step::Write(current, record.encode()));
        Ok(steps)
    }

    fn note<S>(&mut self, name: String, bytes: Vec<u8>, schema: &Schema<S>) {
        if let Some(key) = Key::of_file(&name).filter(|key| schema.uses(key)) {
            let twin = self.files.values().find(|file| file.key == key && file.bytes == bytes);
            let known = twin.and_then(|file| file.record.clone().ok());
            let record = known.map_or_else(|| schema.judge(&key, &bytes), Ok);
            let record = record.map_err(|flaw| self.flaw(&key, &name, flaw));
            self.files.insert(name, File { key, bytes, record });
        }
    }

    fn flaw(&self, key: &Key, name: &str, flaw: Flaw) -> SaveError {
        let (kind, what, cause) = match flaw {
            Flaw::Damaged(cause) => (SaveErrorKind::Damaged, "damaged", cause),
            Flaw::Newer(cause) => (SaveErrorKind::Newer, "newer than this game", cause),
        };
        SaveError::new(key, kind, format_args!("({}/{name}) is {what}: {cause}", self.folder))
    }

    /// The newest first.
    fn listed(&self) -> Vec<SaveInfo> {
        let slots: BTreeMap<_, _> =
            self.files.values().filter_map(|file| Some((file.key.slot()?, self.best(&file.key)))).collect();
        let mut slots = Vec::from_iter(slots);
        slots.sort_by_key(|(_, (record, _))| std::cmp::Reverse(record.map(|record| record.about.serial)));
        let info = |(slot, (record, flaw)): (&str, (Option<&Record>, _))| {
            let about = record.map(|record| record.about.clone()).unwrap_or_default();
            let seconds = about.ticks as f64 / f64::from(TICKS_PER_SECOND);
            let (slot, loadable) = (slot.to_owned(), record.is_some());
            SaveInfo { slot, loadable, flaw, label: about.label, frame: about.frame, seconds }
        };
        slots.into_iter().map(info).collect()
    }
}

impl Change {
    fn success(self) -> SaveEvent {
        match (self.key, self.record) {
            (Key::Settings, _) => SaveEvent::SettingsSaved,
            (Key::Slot(slot), Some(_)) => SaveEvent::Saved(slot),
            (Key::Slot(slot), None) => SaveEvent::Deleted(slot),
        }
    }

    fn failure(&self, error: &StorageError) -> SaveError {
        let done = if self.record.is_some() { "stored" } else { "deleted" };
        SaveError::new(&self.key, error.into(), format_args!("is not {done}: {error}"))
    }
}
