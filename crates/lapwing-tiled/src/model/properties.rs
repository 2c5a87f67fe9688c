//! Custom properties, found by name in any letter case.

use std::cmp::Ordering;

use super::{Color, Value};
use crate::sort::sort_by;

/// Named values, sorted by name. Lookup ignores letter case, but prefers an exact match.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Properties(Vec<(String, Value)>);

/// Orders names without regard to letter case.
pub(crate) fn compare_names(a: &str, b: &str) -> Ordering {
    if a.is_ascii() && b.is_ascii() {
        return a.bytes().map(|c| c.to_ascii_lowercase()).cmp(b.bytes().map(|c| c.to_ascii_lowercase()));
    }
    a.chars().flat_map(char::to_lowercase).cmp(b.chars().flat_map(char::to_lowercase))
}

fn order(a: &str, b: &str) -> Ordering {
    compare_names(a, b).then_with(|| a.cmp(b))
}

impl Properties {
    /// The value with this name.
    pub fn get(&self, name: &str) -> Option<&Value> {
        Some(&self.0[self.position(name)?].1)
    }

    /// See [`Value::as_str`].
    pub fn str(&self, name: &str) -> Option<&str> {
        self.get(name)?.as_str()
    }

    /// See [`Value::as_i64`].
    pub fn int(&self, name: &str) -> Option<i64> {
        self.get(name)?.as_i64()
    }

    /// See [`Value::as_f64`].
    pub fn float(&self, name: &str) -> Option<f64> {
        self.get(name)?.as_f64()
    }

    /// See [`Value::as_bool`].
    pub fn bool(&self, name: &str) -> Option<bool> {
        self.get(name)?.as_bool()
    }

    /// See [`Value::as_color`].
    pub fn color(&self, name: &str) -> Option<Color> {
        self.get(name)?.as_color()
    }

    /// The resolved path in a file property, or in a string property taken as relative to `holder`.
    /// `None` if it is empty.
    pub fn path(&self, name: &str, holder: &str) -> Option<String> {
        let path = match self.get(name)? {
            Value::File(path) => path.clone(),
            other => crate::resolve_path(holder, other.as_str()?.trim()),
        };
        (!path.is_empty()).then_some(path)
    }

    /// Sets a value, in place of the one that [`get`](Self::get) would find.
    pub fn insert(&mut self, name: &str, value: Value) {
        match self.position(name) {
            Some(index) => self.0[index].1 = value,
            None => {
                let index = self.0.partition_point(|(other, _)| order(other, name).is_lt());
                self.0.insert(index, (name.into(), value));
            }
        }
    }

    /// Every name and value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &Value)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value))
    }

    /// How many properties there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn position(&self, name: &str) -> Option<usize> {
        self.0.binary_search_by(|(other, _)| order(other, name)).map_or_else(
            // Other spellings of the name stand right beside the place where this one would.
            |gap| {
                let mut beside = gap.saturating_sub(1)..self.0.len().min(gap + 1);
                beside.find(|&index| compare_names(&self.0[index].0, name).is_eq())
            },
            Some,
        )
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = (&str, &mut Value)> {
        self.0.iter_mut().map(|(name, value)| (name.as_str(), value))
    }

    /// Adds the defaults that have no value here.
    pub(crate) fn inherit(&mut self, defaults: &Self) {
        let absent: Vec<_> =
            defaults.0.iter().filter(|(name, _)| self.get(name).is_none()).cloned().collect();
        if !absent.is_empty() {
            self.0.extend(absent);
            self.sort();
        }
    }

    fn sort(&mut self) {
        sort_by(&mut self.0, |a, b| order(&a.0, &b.0));
    }

    /// About how many bytes a copy takes.
    pub(crate) fn weight(&self) -> usize {
        self.iter().map(|(name, value)| size_of::<String>() + name.len() + value.weight()).sum()
    }
}

/// Of two values with exactly the same name, the later is kept.
impl From<Vec<(String, Value)>> for Properties {
    fn from(mut entries: Vec<(String, Value)>) -> Self {
        entries.shrink_to_fit();
        entries.reverse();
        let mut properties = Self(entries);
        properties.sort();
        properties.0.dedup_by(|a, b| a.0 == b.0);
        properties
    }
}
