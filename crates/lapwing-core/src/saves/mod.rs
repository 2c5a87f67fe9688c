//! Saves and settings. Every rule is here; a platform only reads, writes and removes files.

mod engine_side;
mod exact;
mod names;
mod news;
mod record;
mod schema;
mod storage;
mod store;

use std::any::{Any, type_name};
use std::panic::Location;
use std::sync::atomic::{AtomicBool, Ordering};

pub(crate) use exact::to_text;
use names::Key;
use news::News;
pub use news::{SaveError, SaveErrorKind, SaveEvent, SaveInfo};
pub(crate) use schema::Schema;
pub use storage::{MemoryStorage, Storage, StorageError, StorageRequest, StoredFiles};
use store::Store;

use crate::{Error, Move, Slots};

/// Set for good once any game of this program stores something, and no behaviour depends on it. In a
/// program where nothing sets it, the linker sees that and leaves out all the code behind [`in_use`].
static IN_USE: AtomicBool = AtomicBool::new(false);

#[inline]
pub(crate) fn in_use() -> bool {
    IN_USE.load(Ordering::Relaxed)
}

/// The slot that [`Saves::autosave`] writes.
pub const AUTOSAVE: &str = "auto";

/// A game's saves and settings. Turn them on with [`Game::saves`](crate::Game::saves) and
/// [`Game::stored_settings`](crate::Game::stored_settings).
///
/// What is stored is known before the first frame starts. Results come as [events](Saves::events).
pub struct Saves<S> {
    schema: Schema<S>,
    store: Store,
    news: News,
    /// What the running hook has asked for.
    orders: Vec<SaveOrder>,
    /// The load or new game that has been asked for, and its move.
    wish: Option<(Wish<S>, Move)>,
    /// What the game becomes once its frames have stopped.
    arrival: Option<Arrival<S>>,
    /// The ticks that this game has run, over all loads.
    ticks: u64,
    settings: Box<dyn Any>,
    /// The settings as last read or sent to be stored, and whether they may have changed since.
    settings_text: Option<Result<String, String>>,
    settings_touched: bool,
    mistake: Option<Error>,
}

/// A save that has been asked for. Chain calls to say more about it.
pub struct SaveOrder {
    slot: String,
    deletes: bool,
    label: String,
    frame: Option<String>,
    at: &'static Location<'static>,
}

enum Wish<S> {
    Load(String),
    New(S, String, &'static Location<'static>),
}

struct Arrival<S> {
    state: S,
    slots: Slots,
    ticks: u64,
    /// The slot that it comes from, and what is wrong with that slot's newest copy.
    from: Option<(String, Option<SaveError>)>,
}

impl<S> Saves<S> {
    /// Saves the state, the engine's slots and the frame, as they are when the calling hook returns.
    /// Under overlays, such as a pause menu, the frame is the one at the bottom.
    ///
    /// Any text of up to 66 bytes names a slot.
    #[track_caller]
    pub fn save(&mut self, slot: &str) -> &mut SaveOrder {
        self.expect_saves();
        let (slot, label, at) = (slot.to_owned(), String::new(), Location::caller());
        self.orders.push_mut(SaveOrder { slot, deletes: false, label, frame: None, at })
    }

    /// Saves to the slot [`AUTOSAVE`]. This does nothing in a frame that is stopping because that slot
    /// is being loaded.
    #[track_caller]
    pub fn autosave(&mut self) -> &mut SaveOrder {
        self.save(AUTOSAVE)
    }

    /// Loads a slot, once all saves under way are stored. Every frame stops and is released, the state
    /// and the engine's slots are replaced, and the saved frame is built anew. If the slot cannot be
    /// loaded, nothing changes.
    #[track_caller]
    pub fn load(&mut self, slot: &str) -> &mut Move {
        self.expect_saves();
        &mut self.wish.insert((Wish::Load(slot.to_owned()), Move::nowhere())).1
    }

    /// Starts afresh at a frame: as [`Saves::load`], with this state and with worlds that remember
    /// nothing. It touches no save, and any game may call it.
    #[track_caller]
    pub fn new_game(&mut self, state: S, frame: &str) -> &mut Move {
        &mut self.wish.insert((Wish::New(state, frame.to_owned(), Location::caller()), Move::nowhere())).1
    }

    /// Empties a slot. A copy that is damaged or newer than the game is set aside, not destroyed.
    #[track_caller]
    pub fn delete(&mut self, slot: &str) {
        self.save(slot).deletes = true;
    }

    /// The slots that are stored: the newest first, and last those that cannot be loaded.
    pub fn list(&self) -> &[SaveInfo] {
        &self.store.list
    }

    /// What is stored in a slot.
    pub fn info(&self, slot: &str) -> Option<&SaveInfo> {
        self.list().iter().find(|info| info.slot == slot)
    }

    /// The newest save that can be loaded.
    pub fn latest(&self) -> Option<&SaveInfo> {
        self.list().first().filter(|info| info.loadable)
    }

    /// Whether a slot can be loaded, counting saves that are still on their way to the storage.
    pub fn has(&self, slot: &str) -> bool {
        let coming = self.store.will_hold(&Key::Slot(slot.to_owned()));
        coming.unwrap_or_else(|| self.info(slot).is_some_and(|info| info.loadable))
    }

    /// Whether something is on its way to the storage.
    pub fn is_storing(&self) -> bool {
        self.store.is_busy() || !self.orders.is_empty()
    }

    /// The results that are new since the last update of any frame. Failures and warnings are also
    /// logged.
    pub fn events(&self) -> &[SaveEvent] {
        &self.news.shown
    }

    /// The player's settings, which loads and new games leave alone.
    ///
    /// # Panics
    /// If `T` is not the type given to [`Game::stored_settings`](crate::Game::stored_settings).
    #[track_caller]
    pub fn settings<T: Any>(&self) -> &T {
        let Some(settings) = self.settings.downcast_ref() else { no_such_settings::<T>() };
        settings
    }

    /// The settings, to change. If they differ when the hook returns, they are stored.
    ///
    /// # Panics
    /// As [`Saves::settings`].
    #[track_caller]
    pub fn settings_mut<T: Any>(&mut self) -> &mut T {
        self.settings_touched = true;
        let Some(settings) = self.settings.downcast_mut() else { no_such_settings::<T>() };
        settings
    }

    #[track_caller]
    fn expect_saves(&mut self) {
        if self.schema.state.is_none() {
            let message = "this game has no saves; turn them on with `Game::saves(1)`".into();
            self.mistake.get_or_insert(Error::Mistake { at: Location::caller(), message });
        }
    }
}

#[track_caller]
fn no_such_settings<T>() -> ! {
    panic!("the game has no settings of type `{}`; give them to `Game::stored_settings`", type_name::<T>())
}

impl SaveOrder {
    /// Gives the save a few words for a list of saves to show, such as the name of the place.
    pub fn label(&mut self, label: impl Into<String>) -> &mut Self {
        self.label = label.into();
        self
    }

    /// Has the save resume at another frame than the present one, such as the next level.
    pub fn resume_at(&mut self, path: &str) -> &mut Self {
        self.frame = Some(path.to_owned());
        self
    }
}
