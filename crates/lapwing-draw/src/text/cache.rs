//! Remembering layouts and glyph pictures, within a fixed amount of memory.
//!
//! The caches belong to the thread, not to a canvas, so that measuring and off-screen layers share
//! them. Nothing but speed depends on what they hold.

use std::cell::RefCell;
use std::hash::{BuildHasher, Hash};
use std::mem;
use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::TextStyle;
use super::face::Picture;
use super::typeset::{Block, Settings, Typesetter};

const LAYOUT_BYTES: usize = 4 << 20;
const GLYPH_BYTES: usize = 32 << 20;
/// About what an entry costs besides its glyphs or pixels.
const OVERHEAD: usize = 256;

thread_local! {
    static BLOCKS: RefCell<(Cache<u64, Arc<Block>>, Typesetter)> =
        RefCell::new((Cache::new(LAYOUT_BYTES), Typesetter::default()));
    pub(super) static PICTURES: RefCell<Pictures> = RefCell::new(Cache::new(GLYPH_BYTES));
}

pub(super) type Pictures = Cache<PictureKey, Option<Picture>>;

/// A face's id, and one word for the glyph and how it is made. Narrow fields would be slow to hash.
pub(super) type PictureKey = (u64, u64);

/// Two generations of entries. When the young one is full, the old one is dropped, along with all
/// that was not used since the last time.
pub(super) struct Cache<K, V> {
    young: FxHashMap<K, (V, usize)>,
    old: FxHashMap<K, (V, usize)>,
    young_bytes: usize,
    limit: usize,
}

impl<K: Copy + Eq + Hash, V> Cache<K, V> {
    fn new(limit: usize) -> Self {
        Self { young: FxHashMap::default(), old: FxHashMap::default(), young_bytes: 0, limit }
    }

    /// Calls `read` on the value for `key`. If there is none, `make` gives it and its bytes.
    #[inline(always)]
    pub fn with<R>(&mut self, key: K, make: impl FnOnce() -> (V, usize), read: impl FnOnce(&V) -> R) -> R {
        if let Some((value, _)) = self.young.get(&key) {
            return read(value);
        }
        let (value, bytes) = self.old.remove(&key).unwrap_or_else(make);
        let result = read(&value);
        self.keep(key, value, bytes);
        result
    }

    #[cold]
    fn keep(&mut self, key: K, value: V, bytes: usize) {
        let cost = bytes + OVERHEAD;
        if cost > self.limit / 2 {
            return;
        }
        if self.young_bytes + cost > self.limit / 2 {
            mem::swap(&mut self.young, &mut self.old);
            self.young.clear();
            self.young_bytes = 0;
        }
        self.young_bytes += cost;
        self.young.insert(key, (value, bytes));
    }
}

/// The layout of a text.
pub(super) fn block(text: &str, style: &TextStyle) -> Arc<Block> {
    let settings = Settings::of(style);
    BLOCKS.with_borrow_mut(|(blocks, typesetter)| {
        let mut set = || Arc::new(typesetter.set(text, &style.font, settings));
        let weighed = || {
            let block = set();
            let bytes = block.bytes();
            (block, bytes)
        };
        let block = blocks.with(FxBuildHasher.hash_one((text, settings.bits())), weighed, Arc::clone);
        // Two texts may share a hash.
        if *block.text == *text && block.settings.bits() == settings.bits() { block } else { set() }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_laid_out_once_while_a_counter_beside_it_is_forgotten() {
        let style = TextStyle::default();
        let label = block("Score", &style);
        let mut counters = Vec::new();
        for score in 0..50_000 {
            counters.push(Arc::downgrade(&block(&format!("{score} points"), &style)));
            assert!(Arc::ptr_eq(&label, &block("Score", &style)));
        }
        let kept: usize =
            counters.iter().filter_map(|counter| Some(counter.upgrade()?.bytes() + OVERHEAD)).sum();
        assert!((LAYOUT_BYTES / 4..=LAYOUT_BYTES).contains(&kept), "{kept} bytes");
    }
}
