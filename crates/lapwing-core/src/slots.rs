use std::any::Any;
use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// State that a part of the engine keeps beside the game's own, such as the worlds' traveller.
/// It outlives frames, and saves and reports read it.
pub trait Slot: Any + Default + Serialize + DeserializeOwned {
    /// Its key in saves and reports. No two kinds of slot may share one.
    const NAME: &'static str;

    /// What `--report` prints under that key, if anything. `tick` is the last one that ran.
    fn report(&self, _tick: u64) -> Option<Value> {
        None
    }
}

trait AnySlot: Any {
    fn report(&self, tick: u64) -> Option<Value>;
}

impl<T: Slot> AnySlot for T {
    fn report(&self, tick: u64) -> Option<Value> {
        Slot::report(self, tick)
    }
}

/// One value of each kind of [`Slot`].
#[derive(Default)]
pub struct Slots(BTreeMap<&'static str, Box<dyn AnySlot>>);

impl Slots {
    /// The value of a kind, if it has been used.
    pub fn get<T: Slot>(&self) -> Option<&T> {
        (&**self.0.get(T::NAME)? as &dyn Any).downcast_ref()
    }

    /// The value of a kind, which starts as its default.
    ///
    /// # Panics
    /// If another kind has the same [`Slot::NAME`].
    pub fn get_mut<T: Slot>(&mut self) -> &mut T {
        let slot: &mut dyn Any = &mut **self.0.entry(T::NAME).or_insert_with(|| Box::new(T::default()));
        slot.downcast_mut().unwrap_or_else(|| panic!("two kinds of slot are named `{}`", T::NAME))
    }

    pub(crate) fn reports(&self, tick: u64) -> impl Iterator<Item = (String, Value)> {
        self.0.iter().filter_map(move |(name, slot)| Some((name.to_string(), slot.report(tick)?)))
    }
}
