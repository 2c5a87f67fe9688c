use std::ops::Range;
use std::sync::Arc;

use glam::{UVec2, Vec2};

use crate::{Blend, Content, IRect, Rect, Texture, TileDraw};

/// Where, across and down, a pixel looks to learn what covers it and which texel it shows.
///
/// It is just short of the centre, so that halved images and half-pixel positions, which put
/// edges exactly on centres, come out the same in every renderer, and as in Tiled.
pub const SAMPLE_POINT: f32 = 0.5 - 1.0 / 64.0;

/// One picture as plain data: what a [`Canvas`](crate::Canvas) records and a renderer draws.
///
/// A renderer fills the target with [`DrawList::background`], then runs the commands in order.
/// All positions are in pixels of the target, with y down.
#[derive(Clone, Debug, Default)]
pub struct DrawList {
    pub(crate) size: UVec2,
    pub(crate) background: u32,
    pub(crate) commands: Vec<Command>,
    pub(crate) quads: Vec<Quad>,
    pub(crate) tiles: Vec<TileDraw>,
    pub(crate) textures: Vec<Arc<Texture>>,
    pub(crate) text: String,
    pub(crate) text_ranges: Vec<Range<usize>>,
}

impl DrawList {
    /// The size of the target. It may be zero.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The colour under everything, premultiplied `0xAARRGGBB`.
    pub fn background(&self) -> u32 {
        self.background
    }

    /// What to draw, from back to front.
    pub fn commands(&self) -> &[Command] {
        &self.commands
    }

    /// The quads that [`Shapes::Quads`] refers to.
    pub fn quads(&self) -> &[Quad] {
        &self.quads
    }

    /// The tile layers that [`Shapes::Tiles`] refers to.
    pub fn tiles(&self) -> &[TileDraw] {
        &self.tiles
    }

    /// The textures that [`Quad::texture`] refers to.
    pub fn textures(&self) -> &[Arc<Texture>] {
        &self.textures
    }

    /// Each string that was drawn, as it was given.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.text_ranges.iter().map(|range| &self.text[range.clone()])
    }

    /// How deep off-screen layers nest in this list: 0 if it shows none.
    pub fn depth(&self) -> usize {
        let depth = |texture: &Arc<Texture>| match texture.content() {
            Content::Pixels(_) => 0,
            Content::Drawn(list) => list.depth() + 1,
        };
        self.textures.iter().map(depth).max().unwrap_or(0)
    }

    pub(crate) fn clear(&mut self) {
        self.commands.clear();
        self.quads.clear();
        self.tiles.clear();
        self.textures.clear();
        self.text.clear();
        self.text_ranges.clear();
    }
}

/// Some shapes that share a clip and a blend mode.
#[derive(Clone, Debug, PartialEq)]
pub struct Command {
    /// No pixel outside this changes. It is inside the target and not empty.
    pub clip: IRect,
    /// How each shape, in turn, combines with what is below it.
    pub blend: Blend,
    /// What to draw.
    pub shapes: Shapes,
    pub(crate) layer: i32,
}

/// What a [`Command`] draws.
#[derive(Clone, Debug, PartialEq)]
pub enum Shapes {
    /// These of [`DrawList::quads`], in order.
    Quads(Range<usize>),
    /// This one of [`DrawList::tiles`].
    Tiles(usize),
}

/// A parallelogram: the points `origin + u * x_axis + v * y_axis`, for `u` and `v` from 0 to 1.
///
/// It covers the pixels whose [`SAMPLE_POINT`] is inside. Its numbers are finite and within
/// [`Quad::LIMIT`], though its area may be zero. A flip is a negative axis.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub struct Quad {
    /// Where the top left corner of the source lands.
    pub origin: Vec2,
    /// From there to the top right corner of the source.
    pub x_axis: Vec2,
    /// From there to the bottom left corner of the source.
    pub y_axis: Vec2,
    /// `x, y, width, height` in texels, inside the texture and not empty. No texel outside it shows.
    pub source: [u16; 4],
    /// Premultiplied `0xAARRGGBB`: the colour of a shape, or what each texel is multiplied by.
    pub color: u32,
    /// The texture's index above the low byte, and the [`Fill`] in it.
    pub(crate) paint: u32,
}

/// What fills a [`Quad`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Fill {
    /// The texel under the sample point, times the colour.
    Nearest,
    /// The four texels around the pixel's centre, blended, times the colour.
    Smooth,
    /// The texel `t` under the sample point, tinted as Tiled does: the result's alpha is
    /// `color.a * t.a`, and its other channels are `color * (t + 1 - t.a) * t.a`.
    TiledTint,
    /// The colour.
    Solid,
    /// The colour, inside the inscribed ellipse and outside the same ellipse scaled by
    /// `source[0] / 65535`.
    Ellipse,
    /// The colour, where `u + v < 1`. The corners lie on sixteenths of a pixel, and coverage goes
    /// by pixel centres and the top-left rule, so triangles that share an edge join exactly.
    Triangle,
}

impl Quad {
    /// No coordinate is further from zero than this.
    pub const LIMIT: f32 = 16_777_216.0;

    #[inline]
    pub(crate) const fn paint(texture: u32, fill: Fill) -> u32 {
        texture << 8 | fill as u32
    }

    /// What fills it.
    #[inline]
    pub fn fill(&self) -> Fill {
        match self.paint as u8 {
            0 => Fill::Nearest,
            1 => Fill::Smooth,
            2 => Fill::TiledTint,
            3 => Fill::Solid,
            4 => Fill::Ellipse,
            _ => Fill::Triangle,
        }
    }

    /// The index of its texture, if its fill has one.
    #[inline]
    pub fn texture(&self) -> Option<usize> {
        (self.paint as u8 <= Fill::TiledTint as u8).then_some((self.paint >> 8) as usize)
    }

    /// The upright rectangle around it.
    #[inline]
    pub fn bounds(&self) -> Rect {
        let (x, y) = (self.x_axis, self.y_axis);
        Rect {
            min: self.origin + x.min(Vec2::ZERO) + y.min(Vec2::ZERO),
            max: self.origin + x.max(Vec2::ZERO) + y.max(Vec2::ZERO),
        }
    }

    /// Whether it may change a pixel within `clip`, and is fit to hand to a renderer.
    #[inline]
    pub(crate) fn shows_in(&self, clip: Rect) -> bool {
        // A sum, because it keeps a NaN, which `min` and `max` may drop.
        let reach = self.origin.abs() + self.x_axis.abs() + self.y_axis.abs();
        reach.cmplt(Vec2::splat(Self::LIMIT)).all() && self.bounds().overlaps(clip)
    }
}
