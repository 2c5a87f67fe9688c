//! Faces whose glyphs are regions of images.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::builtin::compose;
use super::face::{Face, Glyph, Metrics, Picture};
use super::rules::is_mark;

pub(super) struct BitmapFace {
    metrics: Metrics,
    ids: FxHashMap<char, u32>,
    /// Each glyph's advance and picture. The first stands in for a missing one.
    glyphs: Vec<(f32, Option<Picture>)>,
    pub kerning: FxHashMap<(char, char), f32>,
}

impl BitmapFace {
    pub fn new(metrics: Metrics) -> Self {
        Self { metrics, ids: FxHashMap::default(), glyphs: Vec::new(), kerning: FxHashMap::default() }
    }

    pub fn add(&mut self, letter: char, advance: f32, picture: Option<Picture>) {
        self.ids.insert(letter, self.glyphs.len() as u32);
        self.glyphs.push((advance, picture));
    }

    fn id(&self, letter: char) -> Option<u32> {
        self.ids.get(&letter).or_else(|| self.ids.get(&' ').filter(|_| letter.is_whitespace())).copied()
    }

    fn composed(&self, letter: char, rest: &str) -> Option<char> {
        let mark = rest.chars().next().filter(|&mark| is_mark(mark))?;
        compose(letter, mark).filter(|composed| self.ids.contains_key(composed))
    }
}

impl Face for BitmapFace {
    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn covers(&self, letter: char, marks: &str) -> bool {
        self.composed(letter, marks).is_some() || (marks.is_empty() && self.id(letter).is_some())
    }

    fn shape(&self, text: &str, run: Range<usize>, right_to_left: bool, glyphs: &mut Vec<Glyph>) {
        let mut before = None;
        for (index, letter) in text[run.clone()].char_indices() {
            if before.is_some() && is_mark(letter) {
                continue;
            }
            let start = run.start + index;
            let letter = self.composed(letter, &text[start + letter.len_utf8()..]).unwrap_or(letter);
            let letter = if right_to_left { mirrored(letter) } else { letter };
            let kerning = before.replace(letter).and_then(|before| self.kerning.get(&(before, letter)));
            if let (Some(kerning), Some(last)) = (kerning, glyphs.last_mut()) {
                last.advance += kerning;
            }
            let id = self.id(letter).unwrap_or(0);
            if let Some((advance, picture)) = self.glyphs.get(id as usize) {
                let id = if picture.is_some() { id } else { Glyph::BLANK };
                glyphs.push(Glyph { id, start: start as u32, advance: *advance, ..Glyph::default() });
            }
        }
    }

    fn stored(&self, glyph: u32) -> Option<&Picture> {
        self.glyphs.get(glyph as usize)?.1.as_ref()
    }

    fn rasterise(&self, glyph: u32, _: f32, _: f32) -> Option<Picture> {
        self.stored(glyph).cloned()
    }
}

/// Brackets face the other way in text that runs from right to left.
fn mirrored(letter: char) -> char {
    const PAIRS: [char; 12] = ['(', ')', '[', ']', '{', '}', '<', '>', '«', '»', '‹', '›'];
    PAIRS.iter().position(|&bracket| bracket == letter).map_or(letter, |index| PAIRS[index ^ 1])
}
