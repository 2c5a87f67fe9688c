use std::any::Any;
use std::cell::OnceCell;
use std::collections::BTreeMap;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::saves::{in_use, to_text};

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
    fn text(&self) -> Result<String, String>;
}

impl<T: Slot> AnySlot for T {
    fn report(&self, tick: u64) -> Option<Value> {
        Slot::report(self, tick)
    }

    fn text(&self) -> Result<String, String> {
        if in_use() { to_text(self) } else { Err("the game stores nothing".into()) }
    }
}

/// One value of each kind of [`Slot`].
#[derive(Default)]
pub struct Slots(BTreeMap<String, Entry>);

/// A save gives only text, which is read when its type is first named.
#[derive(Default)]
struct Entry {
    saved: Option<String>,
    /// With whether it stands in for a text that could not be read.
    value: OnceCell<(Box<dyn AnySlot>, bool)>,
}

impl Entry {
    fn read<T: Slot>(&self) -> &dyn Any {
        let read =
            || match self.saved.as_deref().filter(|_| in_use()).map(serde_json::from_str::<T>).transpose() {
                Ok(value) => (Box::new(value.unwrap_or_default()) as _, false),
                Err(error) => {
                    log::error!(
                        "`{0}` in the save cannot be read, and is kept as `{0}.unread`: {error}",
                        T::NAME
                    );
                    (Box::new(T::default()) as _, true)
                }
            };
        &*self.value.get_or_init(read).0
    }
}

impl Slots {
    /// The value of a kind, if it has been used or came with a save.
    pub fn get<T: Slot>(&self) -> Option<&T> {
        self.0.get(T::NAME)?.read::<T>().downcast_ref()
    }

    /// The value of a kind, which starts as its default.
    ///
    /// # Panics
    /// If another kind has the same [`Slot::NAME`].
    pub fn get_mut<T: Slot>(&mut self) -> &mut T {
        if self.get::<T>().is_none() {
            self.0.entry(T::NAME.to_owned()).or_default().read::<T>();
        }
        let value = self.0.get_mut(T::NAME).and_then(|entry| entry.value.get_mut());
        let value = value.and_then(|(slot, _)| (&mut **slot as &mut dyn Any).downcast_mut());
        value.unwrap_or_else(|| panic!("two kinds of slot are named `{}`", T::NAME))
    }

    pub(crate) fn reports(&self, tick: u64) -> impl Iterator<Item = (String, Value)> {
        self.0
            .iter()
            .filter_map(move |(name, entry)| Some((name.clone(), entry.value.get()?.0.report(tick)?)))
    }

    pub(crate) fn from_texts(texts: BTreeMap<String, String>) -> Self {
        let entry = |(name, text)| (name, Entry { saved: Some(text), ..Entry::default() });
        Self(texts.into_iter().map(entry).collect())
    }

    /// What has not been read since a load goes into the next save as it came.
    pub(crate) fn to_texts(&self) -> Result<BTreeMap<String, String>, String> {
        let mut texts = BTreeMap::new();
        for (name, Entry { saved, value }) in &self.0 {
            let Some((slot, stands_in)) = value.get() else {
                texts.extend(saved.clone().map(|text| (name.clone(), text)));
                continue;
            };
            texts.insert(name.clone(), slot.text().map_err(|cause| format!("in `{name}`, {cause}"))?);
            texts.extend(
                saved.as_ref().filter(|_| *stands_in).map(|text| (format!("{name}.unread"), text.clone())),
            );
        }
        Ok(texts)
    }
}
