//! The built-in pixel font.
//!
//! Each line of `glyphs.txt` holds the characters that share a drawing, the row where it starts
//! (0 is the top of a capital), and its rows. The first is the box that shows a missing glyph.

mod accents;

use std::sync::{Arc, LazyLock};

use glam::IVec2;

use super::bitmap::BitmapFace;
use super::face::{Metrics, Picture};
use crate::{Color, IRect, Image, Pixels};
pub(super) use accents::compose;
use accents::{ACCENTS, Side, pairs};

/// Three rows for accents, seven for capitals and two for descenders.
const ROWS: usize = 12;
const CAPITAL_TOP: i32 = 3;
const BASELINE: usize = 10;
const SPACE: f32 = 3.0;
/// The sheet has 32 cells to a row, and each is this many pixels square.
const CELL: i32 = 12;

pub(super) static BUILT_IN: LazyLock<Arc<BitmapFace>> = LazyLock::new(|| Arc::new(build()));

/// Bit `x` of a row is its pixel in column `x`.
#[derive(Clone, Copy, Default)]
struct Drawing {
    rows: [u16; ROWS],
    width: usize,
}

impl Drawing {
    fn paint<'a>(&mut self, left: usize, top: usize, rows: impl IntoIterator<Item = &'a str>) {
        for (row, dots) in self.rows[top..].iter_mut().zip(rows) {
            *row |= dots.bytes().rfold(0, |bits, dot| bits << 1 | u16::from(dot == b'#')) << left;
            self.width = self.width.max(left + dots.len());
        }
    }

    fn accented(mut self, side: Side, mark: &[&str]) -> Self {
        let width = mark[0].len();
        let shift = width.saturating_sub(self.width) / 2;
        (self.rows, self.width) = (self.rows.map(|row| row << shift), self.width + shift);
        let spare = self.width.saturating_sub(width);
        let (left, top) = match side {
            Side::Above => (spare.div_ceil(2), self.rows.iter().take_while(|&&row| row == 0).count() - 3),
            Side::Below => (spare / 2, BASELINE),
            Side::BelowRight => (spare, BASELINE),
        };
        self.paint(left, top, mark.iter().copied());
        self
    }
}

fn drawings() -> Vec<(char, Drawing)> {
    let mut drawings = Vec::new();
    for line in include_str!("glyphs.txt").lines() {
        let mut words = line.split(' ');
        let (letters, top) = (words.next().unwrap_or(""), words.next().and_then(|top| top.parse().ok()));
        let mut drawing = Drawing::default();
        drawing.paint(0, (CAPITAL_TOP + top.unwrap_or(0)) as usize, words);
        drawings.extend(letters.chars().map(|letter| (letter, drawing)));
    }
    for (_, side, mark, letters) in ACCENTS {
        for (letter, accented) in pairs(letters) {
            let letter = match (letter, side) {
                ('i', Side::Above) => 'ı',
                ('j', Side::Above) => 'ȷ',
                _ => letter,
            };
            let find = |wanted| drawings.iter().find(|known| known.0 == wanted).map(|known| known.1);
            if let (Some(plain), None) = (find(letter), find(accented)) {
                drawings.push((accented, plain.accented(side, mark)));
            }
        }
    }
    drawings
}

fn build() -> BitmapFace {
    let drawings = drawings();
    let cell = |index: usize| IVec2::new(index as i32 % 32, index as i32 / 32) * CELL;
    let sheet = Image::new(Pixels::from_fn((32 * CELL as u32, (cell(drawings.len()).y + CELL) as u32), {
        |x, y| {
            let [x, y, side] = [x as usize, y as usize, CELL as usize];
            let row = drawings.get(y / side * 32 + x / side).map_or(0, |(_, drawing)| drawing.rows[y % side]);
            if row >> (x % side) & 1 == 1 { Color::WHITE } else { Color::CLEAR }
        }
    }));
    let mut face = BitmapFace::new(Metrics::new(10.0, BASELINE as f32, ROWS as f32, true));
    for (index, (letter, Drawing { rows, width })) in drawings.iter().enumerate() {
        let blank = |row: &&u16| **row == 0;
        let top = rows.iter().take_while(blank).count() as i32;
        let bottom = (ROWS - rows.iter().rev().take_while(blank).count()) as i32;
        let image = sheet.region(IRect::new(cell(index).x, cell(index).y + top, *width as i32, bottom - top));
        let corner = IVec2::new(0, top - BASELINE as i32).as_vec2();
        face.add(*letter, *width as f32 + 1.0, Some(Picture { image, corner }));
    }
    face.add(' ', SPACE, None);
    face
}
