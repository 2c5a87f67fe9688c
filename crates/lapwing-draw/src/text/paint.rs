//! From a laid-out text to quads.

use std::ops::Range;

use glam::Vec2;

use super::TextStyle;
use super::border::thickened;
use super::cache::{self, PictureKey, Pictures};
use super::face::{Face, Glyph, Picture};
use super::typeset::Block;
use crate::canvas::Press;
use crate::{Canvas, Color, Rect};

/// Larger glyphs are made at this size, in pixels, and stretched.
const MAX_GLYPH_SIZE: f32 = 384.0;
/// Smaller glyphs are placed to a quarter of a pixel, which keeps their spacing even.
const MAX_FINE_SIZE: f32 = 64.0;
/// The widest outline, in pixels of a glyph's picture.
const MAX_BORDER: f32 = 32.0;

/// One of the copies of a text that lie on top of each other: its shadow, outline and letters.
struct Coat<'a> {
    color: Color,
    spans: &'a [(Range<usize>, Color)],
    border: f32,
    shift: Vec2,
}

/// How the glyphs of one face are made and placed in one coat.
struct Stamp<'a> {
    index: u16,
    face: &'a dyn Face,
    /// With its low 24 bits clear, for a glyph and its quarter of a pixel.
    key: PictureKey,
    zoom: f32,
    /// In a picture's pixels.
    border: f32,
    /// The length of one of a picture's pixels, in the scope's units.
    texel: f32,
    /// Whether a picture's pixels are the target's own.
    exact: bool,
    fine: bool,
    pixelated: bool,
}

pub(super) fn paint(
    canvas: &mut Canvas,
    text: &str,
    at: Vec2,
    style: &TextStyle,
    spans: &[(Range<usize>, Color)],
) {
    canvas.note_text(text);
    let block = cache::block(text, style);
    let metrics = style.font.face(0).metrics();
    let corner = (-style.anchor * block.size).map(|length| metrics.align(length));
    let shown = style.reveal.and_then(|count| text.char_indices().nth(count)).map_or(text.len(), |end| end.0);
    let drop =
        if metrics.pixelated { metrics.scale(block.settings.size) } else { block.settings.size / 16.0 };
    let outline = style.outline.filter(|outline| outline.1 > 0.0);
    let border = outline.map_or(0.0, |outline| outline.1);
    let coats = [
        style.shadow.map(|color| Coat { color, spans: &[], border, shift: Vec2::splat(drop) }),
        outline.map(|(color, _)| Coat { color, spans: &[], border, shift: Vec2::ZERO }),
        Some(Coat { color: style.color, spans, border: 0.0, shift: Vec2::ZERO }),
    ];
    let mut press = canvas.press(at, corner, block.size);
    cache::PICTURES.with_borrow_mut(|pictures| {
        for coat in coats.iter().flatten() {
            coat.apply(&mut press, pictures, &block, style, shown);
        }
    });
}

impl Coat<'_> {
    fn apply(
        &self,
        press: &mut Press,
        pictures: &mut Pictures,
        block: &Block,
        style: &TextStyle,
        shown: usize,
    ) {
        let mut stamp = Stamp::new(style, 0, block, self.border, press);
        // No glyph reaches further than this from the path of its pen.
        let seen = press.visible().grown(block.height.max(block.settings.size) * 4.0 + self.border);
        let shift = press.step(self.shift);
        let plain = press.color(self.color);
        for (row, line) in block.lines.iter().enumerate() {
            let baseline = row as f32 * block.pitch + block.ascent;
            for glyph in &block.glyphs[line.glyphs.clone()] {
                let (pen, byte) = (Vec2::new(glyph.x, baseline) + glyph.offset, glyph.start as usize);
                let run = Rect::at(pen, (glyph.advance.abs(), 0.0));
                if glyph.id == Glyph::BLANK || byte >= shown || !seen.overlaps(run) {
                    continue;
                }
                if glyph.face != stamp.index {
                    stamp = Stamp::new(style, glyph.face, block, self.border, press);
                }
                let span = self.spans.iter().rfind(|span| span.0.contains(&byte));
                let color = span.map_or(plain, |span| press.color(span.1));
                stamp.print(press, pictures, glyph.id, pen, shift, color);
            }
        }
    }
}

impl<'a> Stamp<'a> {
    fn new(style: &'a TextStyle, index: u16, block: &Block, border: f32, press: &Press) -> Self {
        let face = style.font.face(index);
        let metrics = face.metrics();
        let (size, pixelated) = (block.settings.size, metrics.pixelated);
        let wanted = size * press.pixels_per_unit();
        let exact = !pixelated && press.is_plain() && wanted <= MAX_GLYPH_SIZE;
        // Sizes go in quarters of a pixel, so that a slow zoom finds its glyphs again.
        let made = ((wanted * 4.0).round() / 4.0).clamp(0.25, MAX_GLYPH_SIZE);
        let (zoom, texel) = match (pixelated, exact) {
            (true, _) => (1.0, metrics.scale(size)),
            (_, true) => (made / metrics.size, 1.0 / press.pixels_per_unit()),
            _ => (made / metrics.size, size / made),
        };
        let least = if pixelated { 1.0 } else { 0.25 };
        let border = if border > 0.0 { metrics.align(border / texel).clamp(least, MAX_BORDER) } else { 0.0 };
        let quarters = (border * 4.0).round() as u8;
        let key = (metrics.id, u64::from(zoom.to_bits()) << 32 | u64::from(quarters) << 24);
        let border = f32::from(quarters) / 4.0;
        Self { index, face, key, zoom, border, texel, exact, fine: exact && made <= MAX_FINE_SIZE, pixelated }
    }

    #[inline]
    fn print(
        &self,
        press: &mut Press,
        pictures: &mut Pictures,
        glyph: u32,
        pen: Vec2,
        shift: Vec2,
        color: u32,
    ) {
        let (pixel, quarters) = if self.fine { press.place_finely(pen) } else { (press.place(pen), 0) };
        let mut print = |Picture { image, corner }: &Picture| match self.exact {
            true => press.print_exactly(image, pixel + shift + corner, color),
            false => press.print(image, pixel + shift, *corner, self.texel, !self.pixelated, color),
        };
        if self.pixelated
            && self.border == 0.0
            && let Some(picture) = self.face.stored(glyph)
        {
            return print(picture);
        }
        let key = (self.key.0, self.key.1 | u64::from(glyph) << 2 | u64::from(quarters));
        pictures.with(key, || self.make(glyph, quarters), |picture| picture.iter().for_each(print));
    }

    #[cold]
    fn make(&self, glyph: u32, quarters: u8) -> (Option<Picture>, usize) {
        let mut picture = self.face.rasterise(glyph, self.zoom, f32::from(quarters) / 4.0);
        if self.border > 0.0 {
            picture = picture.map(|picture| thickened(&picture, self.border, self.pixelated));
        }
        let bytes = picture.as_ref().map_or(0, |picture| picture.image.size().element_product() as usize * 4);
        (picture, bytes)
    }
}
