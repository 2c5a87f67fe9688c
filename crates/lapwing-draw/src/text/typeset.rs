//! From a string to lines of placed glyphs.

use std::ops::Range;

use glam::Vec2;

use super::face::Glyph;
use super::rules::{is_invisible, is_mark, is_space};
use super::{Align, Font, TextLayout, TextStyle};

const SPACES_IN_A_TAB: f32 = 4.0;

/// All of a style that a layout depends on, with every number usable.
#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    font: u64,
    pub size: f32,
    wrap: f32,
    line_height: f32,
    align: Align,
}

impl Settings {
    pub fn of(style: &TextStyle) -> Self {
        Self {
            font: style.font.id,
            size: style.usable_size(),
            wrap: style.wrap.filter(|wrap| !wrap.is_nan()).unwrap_or(f32::INFINITY),
            line_height: if style.line_height.is_nan() { 1.0 } else { style.line_height.clamp(0.0, 1024.0) },
            align: style.align,
        }
    }

    pub fn bits(&self) -> (u64, [u32; 3], Align) {
        (self.font, [self.size, self.wrap, self.line_height].map(f32::to_bits), self.align)
    }
}

/// A text, laid out from its top left corner.
#[derive(Debug)]
pub(super) struct Block {
    pub text: Box<str>,
    pub settings: Settings,
    /// Line by line, from left to right.
    pub glyphs: Box<[Glyph]>,
    /// There is always at least one.
    pub lines: Box<[Line]>,
    pub size: Vec2,
    /// From the top of a line to its baseline, to its bottom, and to the top of the next.
    pub ascent: f32,
    pub height: f32,
    pub pitch: f32,
}

#[derive(Clone, Debug)]
pub(super) struct Line {
    /// Without the line feed.
    pub bytes: Range<usize>,
    pub glyphs: Range<usize>,
    /// Spaces that hang past a wrapped line are outside these.
    pub left: f32,
    pub width: f32,
}

impl Block {
    pub fn bytes(&self) -> usize {
        self.text.len() + size_of_val(&*self.glyphs) + size_of_val(&*self.lines)
    }
}

/// Memory for laying out text.
#[derive(Default)]
pub(super) struct Typesetter {
    glyphs: Vec<Glyph>,
    lines: Vec<Line>,
    levels: Vec<u8>,
    /// The level of the present paragraph as a whole.
    base_level: u8,
    breaks: Vec<usize>,
}

impl Typesetter {
    pub fn set(&mut self, whole: &str, font: &Font, settings: Settings) -> Block {
        let shown = if settings.size > 0.0 { whole.floor_char_boundary(TextLayout::MAX_BYTES) } else { 0 };
        let text = &whole[..shown];
        self.glyphs.clear();
        self.lines.clear();
        let mut start = 0;
        for paragraph in text.split('\n') {
            let bytes = start..start + paragraph.strip_suffix('\r').unwrap_or(paragraph).len();
            let first = self.glyphs.len();
            self.shape(text, bytes.clone(), font, settings.size);
            self.wrap(text, bytes, first, font, settings.wrap);
            start += paragraph.len() + 1;
        }

        let metrics = font.face(0).metrics();
        let width = self.lines.iter().fold(0.0, |width, line| line.width.max(width));
        let share = match settings.align {
            Align::Left => 0.0,
            Align::Center => 0.5,
            Align::Right => 1.0,
        };
        for line in &mut self.lines {
            line.left = metrics.align((width - line.width) * share);
            self.glyphs[line.glyphs.clone()].iter_mut().for_each(|glyph| glyph.x += line.left);
        }
        let scale = if settings.size > 0.0 { metrics.scale(settings.size) } else { 0.0 };
        let (ascent, height) = (metrics.ascent * scale, metrics.line * scale);
        let pitch = metrics.align(height * settings.line_height);
        let size = Vec2::new(width, (self.lines.len() - 1) as f32 * pitch + height);
        let (glyphs, lines) = (self.glyphs[..].into(), self.lines[..].into());
        if shown > 16_384 {
            // One long text does not keep its working memory for good.
            *self = Self::default();
        }
        Block { text: whole.into(), settings, glyphs, lines, size, ascent, height, pitch }
    }

    /// Appends a paragraph's glyphs in reading order, in runs that share a face and a direction.
    fn shape(&mut self, text: &str, bytes: Range<usize>, font: &Font, size: f32) {
        let paragraph = &text[bytes.clone()];
        self.levels.clear();
        font.rules().levels(paragraph, &mut self.levels);
        self.base_level = self.levels.iter().min().copied().unwrap_or(0);
        let first = self.glyphs.len();
        let mut run: Option<(usize, (Option<u16>, u8))> = None;
        let mut rest = paragraph.chars();
        loop {
            let at = bytes.end - rest.as_str().len();
            let kind = rest.next().map(|letter| {
                let (marks, after) = split_marks(rest.as_str());
                rest = after.chars();
                let face = (!is_invisible(letter)).then(|| font.choose(letter, marks));
                (face, self.levels.get(at - bytes.start).copied().unwrap_or(0))
            });
            if run.map(|run| run.1) != kind {
                if let Some((start, (face, level))) = run {
                    self.shape_run(text, start..at, font, size, face, level);
                }
                run = kind.map(|kind| (at, kind));
            }
            if kind.is_none() {
                break;
            }
        }
        let (mut start, mut end) = (bytes.end as u32, bytes.end as u32);
        for glyph in self.glyphs[first..].iter_mut().rev() {
            if glyph.start < start {
                (start, end) = (glyph.start, start);
            }
            (glyph.start, glyph.end) = (start, end);
        }
    }

    /// A run with no face is of characters that show nothing.
    fn shape_run(
        &mut self,
        text: &str,
        run: Range<usize>,
        font: &Font,
        size: f32,
        face: Option<u16>,
        level: u8,
    ) {
        let first = self.glyphs.len();
        let index = face.unwrap_or_else(|| font.choose(' ', ""));
        let chosen = font.face(index);
        if face.is_some() {
            chosen.shape(text, run, level % 2 == 1, &mut self.glyphs);
        } else {
            chosen.shape(" ", 0..1, false, &mut self.glyphs);
            let tab = self.glyphs.drain(first..).map(|space| space.advance).sum::<f32>() * SPACES_IN_A_TAB;
            self.glyphs.extend(text[run.clone()].char_indices().map(|(at, letter)| {
                let advance = if letter == '\t' { tab } else { 0.0 };
                Glyph { id: Glyph::BLANK, start: (run.start + at) as u32, advance, ..Glyph::default() }
            }));
        }
        let scale = chosen.metrics().scale(size);
        for glyph in &mut self.glyphs[first..] {
            (glyph.advance, glyph.offset) = (glyph.advance * scale, glyph.offset * scale);
            (glyph.face, glyph.level) = (index, level);
        }
    }

    /// Cuts the glyphs from `first` on into lines. A word that is too long for one is cut anywhere.
    fn wrap(&mut self, text: &str, bytes: Range<usize>, first: usize, font: &Font, limit: f32) {
        self.breaks.clear();
        if limit < f32::INFINITY {
            font.rules().breaks(&text[bytes.clone()], &mut self.breaks);
        }
        // Text that is wrapped at its own measured width keeps its lines, whatever the rounding.
        let limit = limit + limit.abs() * 1e-5;
        let (mut start, mut start_byte, mut next) = (first, bytes.start, first);
        let (mut width, mut last_break) = (0.0, None);
        while let Some(&glyph) = self.glyphs.get(next).filter(|_| limit < f32::INFINITY) {
            let cluster = self.glyphs[next..].iter().take_while(|other| other.start == glyph.start);
            let (count, advance) = cluster.fold((0, 0.0), |sum, other| (sum.0 + 1, sum.1 + other.advance));
            if next > start && self.breaks.binary_search(&(glyph.start as usize - bytes.start)).is_ok() {
                last_break = Some(next);
            }
            width += advance;
            if width > limit && next > start && !hangs(text, &glyph) {
                next = last_break.take().unwrap_or(next);
                let end_byte = self.glyphs[next].start as usize;
                self.add_line(text, start_byte..end_byte, start..next, true);
                (start, start_byte, width) = (next, end_byte, 0.0);
            } else {
                next += count;
            }
        }
        let hanging = self.glyphs[start..].iter().map(|glyph| glyph.advance).sum::<f32>() > limit;
        self.add_line(text, start_byte..bytes.end, start..self.glyphs.len(), hanging);
    }

    /// Puts a line's glyphs in the order that they are seen in, and places them.
    fn add_line(&mut self, text: &str, bytes: Range<usize>, range: Range<usize>, spaces_hang: bool) {
        let glyphs = &mut self.glyphs[range.clone()];
        let spaces = glyphs.iter().rev().take_while(|glyph| spaces_hang && hangs(text, glyph)).count();
        let (inked, spaces) = glyphs.split_at_mut(glyphs.len() - spaces);
        for level in (1..=inked.iter().map(|glyph| glyph.level).max().unwrap_or(0)).rev() {
            inked.split_mut(|glyph| glyph.level < level).for_each(<[Glyph]>::reverse);
        }
        let mut width = 0.0;
        for glyph in inked {
            glyph.x = width;
            width += glyph.advance;
        }
        let base = self.base_level;
        for space in spaces {
            (space.x, space.advance, space.level) = (if base % 2 == 1 { 0.0 } else { width }, 0.0, base);
        }
        self.lines.push(Line { bytes, glyphs: range, left: 0.0, width: width.max(0.0) });
    }
}

fn hangs(text: &str, glyph: &Glyph) -> bool {
    text.get(glyph.start as usize..).is_some_and(|rest| rest.starts_with(is_space))
}

fn split_marks(text: &str) -> (&str, &str) {
    text.split_at(text.find(|letter| !is_mark(letter)).unwrap_or(text.len()))
}
