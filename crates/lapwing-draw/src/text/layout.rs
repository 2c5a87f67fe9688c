use std::ops::Range;
use std::sync::Arc;

use glam::Vec2;

use super::typeset::{Block, Line};
use crate::Rect;

/// Where the lines and characters of a text are, from [`TextStyle::layout`](super::TextStyle::layout).
///
/// Positions are in the game's units, from the top left corner of the block. An index counts bytes.
#[derive(Clone, Debug)]
pub struct TextLayout(pub(super) Arc<Block>);

impl TextLayout {
    /// Only this much of a text is laid out and drawn.
    pub const MAX_BYTES: usize = 1 << 20;

    /// The width and the height of the block.
    pub fn size(&self) -> Vec2 {
        self.0.size
    }

    /// The height of one line, and so of a caret.
    pub fn line_height(&self) -> f32 {
        self.0.height
    }

    /// How far below the top of a line its letters stand.
    pub fn baseline(&self) -> f32 {
        self.0.ascent
    }

    /// The bytes and the area of each line. There is always at least one.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = (Range<usize>, Rect)> {
        self.0.lines.iter().enumerate().map(|(row, line)| {
            (line.bytes.clone(), Rect::new(line.left, row as f32 * self.0.pitch, line.width, self.0.height))
        })
    }

    /// The top of a caret that stands before the character at `index`, or after the last one.
    pub fn caret(&self, index: usize) -> Vec2 {
        let row = self.0.lines.partition_point(|line| line.bytes.start <= index) - 1;
        let line = &self.0.lines[row];
        let stops = self.stops(line).filter(|stop| stop.0 <= index);
        Vec2::new(stops.max_by_key(|stop| stop.0).map_or(line.left, |stop| stop.1), row as f32 * self.0.pitch)
    }

    /// The index whose caret is nearest to a point. It is never inside a character, or between a
    /// letter and its accent.
    pub fn index_at(&self, point: impl Into<Vec2>) -> usize {
        let point = point.into();
        let row = ((point.y / self.0.pitch) as usize).min(self.0.lines.len() - 1);
        let line = &self.0.lines[row];
        // The end of a wrapped line is the start of the next, and its caret is there.
        let next = self.0.lines.get(row + 1).map(|next| next.bytes.start);
        let x = point.x.clamp(0.0, self.0.size.x);
        let stops = self.stops(line).filter(|stop| Some(stop.0) != next);
        let nearest = stops.min_by(|a, b| (a.1 - x).abs().total_cmp(&(b.1 - x).abs()));
        nearest.map_or(line.bytes.start, |stop| stop.0)
    }

    /// Each index on a line where a caret can stand, with its x.
    fn stops(&self, line: &Line) -> impl Iterator<Item = (usize, f32)> {
        let line_end = line.bytes.end;
        self.0.glyphs[line.glyphs.clone()].chunk_by(|a, b| a.start == b.start).flat_map(move |cluster| {
            let (first, width) = (cluster[0], cluster.iter().map(|glyph| glyph.advance).sum::<f32>());
            let (from, across) =
                if first.level % 2 == 1 { (first.x + width, -width) } else { (first.x, width) };
            let bytes = first.start as usize..first.end as usize;
            // A ligature of plain letters, such as "fi", has a stop for each of them.
            let parts =
                if self.0.text.get(bytes.clone()).is_some_and(str::is_ascii) { bytes.len() } else { 1 };
            let last = (bytes.end == line_end).then_some((line_end, from + across));
            (0..parts)
                .map(move |part| (bytes.start + part, from + across * part as f32 / parts as f32))
                .chain(last)
        })
    }
}
