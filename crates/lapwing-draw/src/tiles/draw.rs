use glam::{DAffine2, DVec2, Vec2};

use crate::{Color, Fill, IRect, Quad, Rect, TileLayer};

/// How tiles are drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileStyle {
    /// How far they are moved.
    pub offset: Vec2,
    /// Tiled's tint. White changes nothing.
    pub tint: Color,
    /// The opacity of each tile, from 0 to 1.
    pub opacity: f32,
    /// How long animated tiles have been playing.
    pub time_ms: u64,
}

impl Default for TileStyle {
    fn default() -> Self {
        Self { offset: Vec2::ZERO, tint: Color::WHITE, opacity: 1.0, time_ms: 0 }
    }
}

/// A tile layer in a draw list.
///
/// [`TileDraw::quads`] defines its picture. For a [plain](TileLayer::is_plain) layer, a renderer
/// may get the same picture in a faster way.
#[derive(Clone, Debug)]
pub struct TileDraw {
    /// The cells and their art.
    pub layer: TileLayer,
    /// From the layer's pixels to the target's. It is finite and has an inverse.
    pub transform: DAffine2,
    /// The colour of every tile's quad.
    pub color: u32,
    /// [`Fill::Nearest`] or [`Fill::TiledTint`].
    pub fill: Fill,
    /// The time for [`TileSet::frame`](crate::TileSet::frame).
    pub time_ms: u64,
}

impl TileDraw {
    /// The cells whose tiles may show in `clip`.
    pub fn cells(&self, clip: IRect) -> IRect {
        let back = self.transform.inverse();
        let corners =
            Rect::from(clip).corners().map(|corner| back.transform_point2(corner.as_dvec2()).as_vec2());
        self.layer.cells_seen_in(Rect::around(corners))
    }

    /// Calls `each` with the quad of every tile that shows in `clip`, from back to front. The quads
    /// count their textures among [the tileset's](crate::TileSet::textures), not the list's.
    pub fn quads(&self, clip: IRect, mut each: impl FnMut(Quad)) {
        self.visit(clip, |quad, _| each(quad));
    }

    /// As [`TileDraw::quads`], with the bottom left corner of each tile's cell.
    #[inline]
    pub(crate) fn visit(&self, clip: IRect, mut each: impl FnMut(Quad, Vec2)) {
        let (grid, tileset, cull) = (self.layer.grid(), self.layer.tileset(), Rect::from(clip));
        self.layer.for_each(self.cells(clip), |cell, tile| {
            let Some(picture) = tileset.source(tileset.frame(tile.id(), self.time_ms)) else { return };
            let foot = grid.precise_foot(cell);
            let mut place = picture.art.place(tile, grid.is_hexagonal()).as_daffine2();
            place.translation += foot;
            let paint = Quad::paint(picture.texture, self.fill);
            let quad = seamless(self.transform * place, picture.source, self.color, paint);
            if quad.shows_in(cull) {
                each(quad, foot.as_vec2());
            }
        });
    }
}

/// The quad over the square 0,0 to 1,1 after `place`, made so that rounding opens no gap between
/// it and a neighbour.
#[inline]
pub(crate) fn seamless(place: DAffine2, source: [u16; 4], color: u32, paint: u32) -> Quad {
    let (mut origin, mut x_axis, mut y_axis) =
        (place.translation, place.matrix2.x_axis, place.matrix2.y_axis);
    if !is_exact(place) {
        let (x, y) = (x_axis.normalize_or_zero() / 1024.0, y_axis.normalize_or_zero() / 1024.0);
        (origin, x_axis, y_axis) = (origin - x - y, x_axis + x * 2.0, y_axis + y * 2.0);
    }
    Quad {
        origin: origin.as_vec2(),
        x_axis: x_axis.as_vec2(),
        y_axis: y_axis.as_vec2(),
        source,
        color,
        paint,
    }
}

/// Whether a place is upright and on sixteenths of a pixel, which are exact in single precision and
/// never on a sample point.
#[inline]
pub(crate) fn is_exact(DAffine2 { matrix2, translation }: DAffine2) -> bool {
    let exact = |v: DVec2| (v * 16.0).as_ivec2().as_dvec2() == v * 16.0;
    let upright = matrix2.x_axis.element_product() == 0.0 && matrix2.y_axis.element_product() == 0.0;
    upright && exact(translation) && exact(matrix2.x_axis) && exact(matrix2.y_axis)
}
