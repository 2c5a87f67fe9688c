//! Placing a picture in a window's pixels.

use std::ops::Range;

use lapwing_draw::{IRect, UVec2, Viewport};

use crate::band::Surface;

pub struct Window<'a> {
    /// Whole rows.
    pixels: &'a mut [u32],
    width: usize,
    magnify: usize,
    across: Overlap,
    down: Overlap,
}

/// Where the picture and the window meet along one axis.
#[derive(Default)]
struct Overlap {
    window: Range<usize>,
    picture: Range<i32>,
    /// How many window pixels show the picture's first pixel, if the window's edge cuts that one.
    cut: usize,
}

impl Overlap {
    fn new(window: usize, corner: i32, picture: u32, magnify: u32) -> Option<Self> {
        let (corner, magnify) = (i64::from(corner), i64::from(magnify));
        let (start, end) = (corner.max(0), (corner + i64::from(picture) * magnify).min(window as i64));
        (start < end).then(|| Self {
            window: start as usize..end as usize,
            picture: ((start - corner) / magnify) as i32..((end - 1 - corner) / magnify + 1) as i32,
            cut: (corner - start).rem_euclid(magnify).min(end - start) as usize,
        })
    }
}

impl<'a> Window<'a> {
    pub fn new(pixels: &'a mut [u32], size: UVec2, viewport: &Viewport, picture: UVec2) -> Self {
        let (width, magnify) = (size.x as usize, viewport.magnify.max(1));
        let height = pixels.len().checked_div(width).unwrap_or(0).min(size.y as usize);
        let across = Overlap::new(width, viewport.corner.x, picture.x, magnify);
        let down = Overlap::new(height, viewport.corner.y, picture.y, magnify);
        let (across, down) = across.zip(down).unwrap_or_default();
        Self {
            pixels: &mut pixels[..width * height],
            width: width.max(1),
            magnify: magnify as usize,
            across,
            down,
        }
    }

    /// The part of the picture that the window shows.
    pub fn shown(&self) -> IRect {
        let (x, y) = (&self.across.picture, &self.down.picture);
        IRect { min: (x.start, y.start).into(), max: (x.end, y.end).into() }
    }

    pub fn draw_bars(&mut self) {
        for (y, row) in self.pixels.chunks_exact_mut(self.width).enumerate() {
            let picture = if self.down.window.contains(&y) { self.across.window.clone() } else { 0..0 };
            row[..picture.start].fill(0);
            row[picture.end..].fill(0);
        }
    }

    /// The place of a picture that is not magnified.
    pub fn surface(&mut self) -> Surface<'_> {
        let (area, rows) = (self.shown(), &self.down.window);
        let pixels =
            &mut self.pixels[rows.start * self.width + self.across.window.start..rows.end * self.width];
        Surface { pixels, stride: self.width, area }
    }

    /// Fills the picture's place from the pixels of [`Window::shown`].
    pub fn magnify(&mut self, small: &[u32]) {
        let mut sources = small.chunks_exact(self.across.picture.len().max(1));
        let (left, len, mut repeats) = (self.across.window.start, self.across.window.len(), 0);
        for y in self.down.window.clone() {
            let start = y * self.width + left;
            if repeats > 0 {
                self.pixels.copy_within(start - self.width..start - self.width + len, start);
            } else if let Some(source) = sources.next() {
                let (cut, rest) = self.pixels[start..start + len].split_at_mut(self.across.cut);
                cut.fill(source[0]);
                let source = &source[usize::from(!cut.is_empty())..];
                // With a constant, each pixel is one store.
                match self.magnify {
                    2 => widen(rest, source, 2),
                    3 => widen(rest, source, 3),
                    4 => widen(rest, source, 4),
                    times => widen(rest, source, times),
                }
                repeats = if y == 0 && self.down.cut > 0 { self.down.cut } else { self.magnify };
            }
            repeats -= 1;
        }
    }
}

#[inline(always)]
fn widen(row: &mut [u32], source: &[u32], times: usize) {
    let (whole, cut) = row.split_at_mut(row.len() / times * times);
    whole.chunks_exact_mut(times).zip(source).for_each(|(copies, &pixel)| copies.fill(pixel));
    cut.fill(source.last().copied().unwrap_or(0));
}
