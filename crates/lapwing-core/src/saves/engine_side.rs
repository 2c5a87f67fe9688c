//! How the engine carries out what a game asks of [`Saves`].

use super::names::{Key, folder};
use super::record::{About, Record};
use super::{
    AUTOSAVE, Arrival, SaveError, SaveErrorKind, SaveEvent, SaveOrder, Saves, Schema, StorageError,
    StorageRequest, Store, StoredFiles, Wish, in_use,
};
use crate::story::Tree;
use crate::{Context, Error, Move, Result, Slots, did_you_mean};

impl<S> Saves<S> {
    pub(crate) fn new(mut schema: Schema<S>, id: &str, tree: &Tree) -> Result<Self> {
        let stores = in_use() && (schema.state.is_some() || schema.settings.is_some());
        schema.tree = tree.clone();
        Ok(Self {
            settings: schema.default_settings.take().unwrap_or_else(|| Box::new(())),
            schema,
            store: if stores { Store::reading(folder(id).map_err(Error::Other)?) } else { Store::default() },
            news: Default::default(),
            orders: Vec::new(),
            wish: None,
            arrival: None,
            ticks: 0,
            settings_text: None,
            settings_touched: false,
            mistake: None,
        })
    }

    /// Whether the frames must wait to learn what is stored.
    pub(crate) fn is_reading(&self) -> bool {
        self.store.is_reading()
    }

    /// Whether a script must wait.
    pub(crate) fn is_busy(&self) -> bool {
        self.is_storing() || self.wish.is_some()
    }

    /// Whether the next tick has something to do or to tell.
    pub(crate) fn needs_tick(&self) -> bool {
        !self.news.coming.is_empty() || self.settings_touched
    }

    /// Whether the frames are leaving for a load or a new game.
    pub(crate) fn is_leaving(&self) -> bool {
        self.arrival.is_some()
    }

    pub(crate) fn request(&mut self) -> Option<StorageRequest> {
        in_use().then(|| self.store.request()).flatten()
    }

    pub(crate) fn answer(&mut self, answer: std::result::Result<StoredFiles, StorageError>) {
        if !in_use() {
            return;
        }
        let was_reading = self.is_reading();
        self.store.answer(answer, &self.schema, &mut self.news.coming);
        if let Some(codec) = self.schema.settings.as_ref().filter(|_| was_reading) {
            if let Some(Ok(stored)) =
                self.store.best(&Key::Settings).0.map(|record| (codec.read)(&record.state))
            {
                self.settings = stored;
            }
            self.settings_text = Some((codec.write)(&self.settings));
        }
    }

    pub(crate) fn begin_tick(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
        self.news.begin_tick();
    }

    /// A frame has had an update, in which it could see the events.
    pub(crate) fn updated(&mut self) {
        self.news.offer();
    }

    /// Once the game is over, no tick is left to bring the events out.
    pub(crate) fn flush(&mut self, over: bool) {
        if over {
            self.news.show();
        }
    }

    /// Sends what a hook has asked for on its way. A save resumes at `frame` unless it names another.
    pub(crate) fn carry_out(cx: &mut Context<S>, frame: usize) {
        let Context { saves, state, slots, story, .. } = cx;
        if let Some(mistake) = saves.mistake.take() {
            saves.orders.clear();
            story.fail(mistake);
        }
        if !in_use() {
            return saves.settings_touched = false;
        }
        for order in std::mem::take(&mut saves.orders) {
            match order.frame.as_deref().map_or(Ok(frame), |path| story.tree.find(path)) {
                Ok(frame) => saves.store_slot(order, story.tree.path(frame), state, slots),
                Err(message) => story.fail(Error::Mistake { at: order.at, message }),
            }
        }
        if let Some(codec) = saves.schema.settings.as_ref().filter(|_| saves.settings_touched) {
            let text = (codec.write)(&saves.settings);
            if saves.settings_text.replace(text.clone()).as_ref() != Some(&text) {
                let about = About { version: saves.schema.version, ..About::default() };
                saves.store(Key::Settings, text.map(|state| Record { about, state, ..Record::default() }));
            }
        }
        saves.settings_touched = false;
    }

    fn store_slot(&mut self, order: SaveOrder, frame: &str, state: &S, slots: &Slots) {
        let SaveOrder { slot, deletes, label, .. } = order;
        let loading = self.arrival.as_ref().and_then(|arrival| arrival.from.as_ref());
        // Or going back to the autosave would replace it by the very play that is given up.
        let abandoned = slot == AUTOSAVE && loading.is_some_and(|(loading, _)| *loading == slot);
        let key = Key::Slot(slot);
        if deletes {
            self.store.change(key, None, &mut self.news.coming);
        } else if key.is_too_long() {
            self.store(key, Err("its name is too long; 66 bytes always fit".into()));
        } else if let Some(codec) = self.schema.state.as_ref().filter(|_| !abandoned) {
            let (version, frame) = (self.schema.version, frame.to_owned());
            let about = About { version, serial: 0, frame, label, ticks: self.ticks };
            let state = (codec.write)(state).map_err(|cause| format!("in the state, {cause}"));
            self.store(key, state.and_then(|state| Ok(Record { about, state, slots: slots.to_texts()? })));
        }
    }

    fn store(&mut self, key: Key, record: std::result::Result<Record, String>) {
        match record {
            Ok(record) => self.store.change(key, Some(record), &mut self.news.coming),
            Err(cause) => {
                let error =
                    SaveError::new(&key, SaveErrorKind::Unsavable, format_args!("is not stored: {cause}"));
                self.news.coming.push(SaveEvent::Failed(error));
            }
        }
    }

    /// The move that begins a load or a new game, if one can begin now.
    pub(crate) fn depart(&mut self) -> Option<Move> {
        let waits = self.is_storing();
        let (wish, departure) = self.wish.take_if(|(wish, _)| !(waits && matches!(wish, Wish::Load(_))))?;
        let (arrival, frame) = match wish {
            Wish::Load(_) if !in_use() => Err(()),
            Wish::Load(slot) => {
                self.open(slot).map_err(|error| self.news.coming.push(SaveEvent::Failed(error)))
            }
            Wish::New(state, path, at) => match self.schema.tree.find(&path) {
                Ok(frame) => Ok((Arrival { state, slots: Slots::default(), ticks: 0, from: None }, frame)),
                Err(message) => {
                    self.mistake = Some(Error::Mistake { at, message });
                    Err(())
                }
            },
        }
        .ok()?;
        self.arrival = Some(arrival);
        Some(departure.aimed_at(frame))
    }

    fn open(&self, slot: String) -> std::result::Result<(Arrival<S>, usize), SaveError> {
        let key = Key::Slot(slot.clone());
        let (record, flaw) = self.store.best(&key);
        let Some(record) = record else {
            let hint = did_you_mean(&slot, self.list().iter().map(|info| info.slot.as_str()));
            let missing = SaveError::new(&key, SaveErrorKind::Missing, format_args!("does not exist{hint}"));
            return Err(flaw.unwrap_or(missing));
        };
        let (state, frame) = self.schema.open(record).map_err(|cause| {
            SaveError::new(&key, SaveErrorKind::Damaged, format_args!("cannot be loaded: {cause}"))
        })?;
        let (slots, ticks) = (Slots::from_texts(record.slots.clone()), record.about.ticks);
        Ok((Arrival { state, slots, ticks, from: Some((slot, flaw)) }, frame))
    }

    /// Replaces the game, now that no frame is left of the old one.
    pub(crate) fn arrive(cx: &mut Context<S>) {
        let Some(Arrival { state, slots, ticks, from }) = cx.saves.arrival.take() else { return };
        (cx.state, cx.slots, cx.saves.ticks) = (state, slots, ticks);
        if let Some((slot, flaw)) = from {
            cx.saves
                .news
                .coming
                .extend(flaw.map(SaveEvent::Warning).into_iter().chain([SaveEvent::Loaded(slot)]));
            cx.saves.news.show();
        }
    }
}
