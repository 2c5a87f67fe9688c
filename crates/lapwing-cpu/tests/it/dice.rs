//! Seeded things to draw.

use std::ops::Range;
use std::sync::Arc;

use lapwing_draw::*;

/// The modes whose every bit is specified.
pub const EXACT_BLENDS: [Blend; 6] =
    [Blend::Normal, Blend::Normal, Blend::Normal, Blend::Add, Blend::Multiply, Blend::Screen];

pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn int(&mut self, range: Range<i32>) -> i32 {
        self.0.i32(range)
    }

    pub fn float(&mut self, range: Range<f32>) -> f32 {
        range.start + self.0.f32() * (range.end - range.start)
    }

    pub fn one_in(&mut self, odds: i32) -> bool {
        self.int(0..odds) == 0
    }

    pub fn pick<T: Clone>(&mut self, things: &[T]) -> T {
        things[self.0.usize(..things.len())].clone()
    }

    /// A point on the canvas or a little off it.
    pub fn point(&mut self, canvas: &Canvas) -> Vec2 {
        vec2(self.float(-0.2..1.1), self.float(-0.2..1.1)) * canvas.size()
    }

    pub fn rect(&mut self, canvas: &Canvas) -> Rect {
        Rect::around([self.point(canvas), self.point(canvas)])
    }

    /// Often clear or opaque, and often with a channel at an end of its range.
    pub fn color(&mut self) -> Color {
        let [r, g, b, a] = [(); 4].map(|()| self.int(-64..384).clamp(0, 255) as u8);
        Color::rgba(r, g, b, a)
    }

    /// Noise, in which clear, opaque and translucent texels come both mixed and in stretches.
    pub fn pixels(&mut self, size: IVec2) -> Pixels {
        let mut alpha = None;
        Pixels::from_fn(size.as_uvec2(), |_, _| {
            if self.one_in(20) {
                alpha = self.pick(&[None, Some(0), Some(255)]);
            }
            let color = self.color();
            Color { a: alpha.unwrap_or(color.a), ..color }
        })
    }

    /// A whole image, or a region with other texels around it.
    pub fn image(&mut self) -> Image {
        let longest = self.pick(&[4, 20, 20, 90]);
        let size = ivec2(self.int(1..longest), self.int(1..longest));
        let margin = self.int(0..3);
        Image::new(self.pixels(size + 2 * margin))
            .region(IRect { min: IVec2::splat(margin), max: size + margin })
    }

    /// Ids 1 to 8, from two unpadded sheets. Id 9 is animated, and 10 has no picture.
    pub fn tileset(&mut self, size: IVec2) -> Arc<TileSet> {
        let sheets = [(); 2].map(|()| Image::new(self.pixels(size * 2)));
        let mut set = TileSet::new(&sheets.iter().flat_map(|sheet| cut(sheet, size)).collect::<Vec<_>>());
        set.animate(9, [(1, 100), (6, 100), (3, 100)]);
        Arc::new(set)
    }

    /// Some of the cells filled with ids up to 10, and some of those flipped by any of `flips`.
    pub fn layer(&mut self, grid: Grid, tileset: Arc<TileSet>, cells: IRect, flips: u32) -> TileLayer {
        let (mut layer, sparse) = (TileLayer::new(grid, tileset), self.pick(&[1, 1, 2, 6]));
        for cell in cells.points() {
            if self.one_in(sparse) {
                let flips = if self.one_in(2) { self.0.u32(..) & flips } else { 0 };
                layer.set(cell, Tile(self.0.u32(1..=10) | flips));
            }
        }
        layer
    }

    /// Draws in some blend mode, and perhaps within a clip.
    pub fn scoped(&mut self, canvas: &mut Canvas, draw: impl FnOnce(&mut Self, &mut Canvas)) {
        let clip = if self.one_in(4) { self.rect(canvas) } else { canvas.bounds() };
        let blend = self.pick(&EXACT_BLENDS);
        canvas.clipped(clip, |canvas| canvas.blended(blend, |canvas| draw(self, canvas)));
    }
}

/// The tiles of a sheet, row by row.
pub fn cut(sheet: &Image, size: IVec2) -> Vec<Image> {
    let cells = IRect { min: IVec2::ZERO, max: sheet.size().as_ivec2() / size };
    cells.points().map(|cell| sheet.region(IRect { min: cell * size, max: (cell + 1) * size })).collect()
}
