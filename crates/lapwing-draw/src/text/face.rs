//! What layout and drawing need from one font file, of any kind.

use std::ops::Range;

use glam::Vec2;

use super::rules::Rules;
use crate::Image;
use crate::texture::unique_id;

/// One font file. Lengths are at its natural size.
///
/// Outline fonts are reached only through this trait, so a game that loads none links none of
/// their code.
pub(super) trait Face: Send + Sync {
    fn metrics(&self) -> &Metrics;

    /// Whether it can draw this character together with these marks.
    fn covers(&self, letter: char, marks: &str) -> bool;

    /// Appends the glyphs of `text[run]`, with their clusters in reading order.
    fn shape(&self, text: &str, run: Range<usize>, right_to_left: bool, glyphs: &mut Vec<Glyph>);

    /// The glyph's picture, if the face keeps it ready.
    fn stored(&self, _glyph: u32) -> Option<&Picture> {
        None
    }

    /// Makes the glyph's picture, `zoom` times the natural size and `shift` pixels to the right.
    fn rasterise(&self, glyph: u32, zoom: f32, shift: f32) -> Option<Picture>;

    /// Better rules than the simple ones, if the face brings them.
    fn rules(&self) -> Option<&'static dyn Rules> {
        None
    }
}

pub(super) struct Metrics {
    pub id: u64,
    /// The natural size.
    pub size: f32,
    /// From the top of a line to its baseline.
    pub ascent: f32,
    /// From one baseline to the next.
    pub line: f32,
    /// Whether it is made of pixels, and so is enlarged only by whole numbers.
    pub pixelated: bool,
}

impl Metrics {
    pub fn new(size: f32, ascent: f32, line: f32, pixelated: bool) -> Self {
        Self { id: unique_id(), size, ascent, line, pixelated }
    }

    /// How many times its natural size the face is drawn, in a text of this size.
    pub fn scale(&self, size: f32) -> f32 {
        if self.pixelated { libm::roundf(size / self.size).max(1.0) } else { size / self.size }
    }

    /// The nearest length that keeps a pixelated face on whole units.
    pub fn align(&self, length: f32) -> f32 {
        if self.pixelated { libm::floorf(length + 0.5) } else { length }
    }
}

/// One glyph of a text. A face fills in the first four fields, and layout the rest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Glyph {
    /// Its number in its face, or [`Glyph::BLANK`].
    pub id: u32,
    /// The first byte of its cluster: the characters that it shows, alone or with other glyphs.
    pub start: u32,
    pub advance: f32,
    /// From the pen to where it is drawn.
    pub offset: Vec2,
    /// The byte after its cluster.
    pub end: u32,
    /// Where the pen is, from the left edge of the block.
    pub x: f32,
    /// Which of the font's faces it is from.
    pub face: u16,
    /// Its bidirectional level, which is odd from right to left.
    pub level: u8,
}

impl Glyph {
    pub const BLANK: u32 = u32::MAX;
}

/// A glyph as pixels.
#[derive(Clone)]
pub(super) struct Picture {
    pub image: Image,
    /// From the pen, on the baseline, to the image's top left corner, in its pixels.
    pub corner: Vec2,
}
