//! Placing the glyphs of one text.
//!
//! The text's position is snapped as a sprite's is, and each glyph lies a fixed number of pixels
//! from there. So a text moves as one piece.

use glam::Vec2;

use super::Canvas;
use super::snap::{is_upright, snap};
use crate::{Color, Fill, Image, Quad, Rect};

/// Prints images at points of a block, which are in the scope's units from its top left corner.
pub(crate) struct Press<'a> {
    canvas: &'a mut Canvas,
    /// The block's top left corner, in pixels and in the scope's units.
    origin: Vec2,
    corner: Vec2,
    foot: Vec2,
    upright: bool,
}

impl Canvas {
    /// For a block of this size whose top left corner is `corner` away from `at`.
    pub(crate) fn press(&mut self, at: Vec2, corner: Vec2, size: Vec2) -> Press<'_> {
        let (origin, upright) = (self.anchor(at), is_upright(self.pen.matrix));
        let mut press =
            Press { canvas: self, origin, corner: at + corner, foot: at + corner + size, upright };
        press.origin += press.step(corner);
        press
    }
}

impl Press<'_> {
    pub fn visible(&self) -> Rect {
        self.canvas.visible().moved(-self.corner)
    }

    pub fn pixels_per_unit(&self) -> f32 {
        self.canvas.pixels_per_unit()
    }

    /// Whether the scope only moves and evenly enlarges.
    pub fn is_plain(&self) -> bool {
        let [a, b, c, d] = self.canvas.pen.matrix.to_cols_array();
        a > 0.0 && a == d && b == 0.0 && c == 0.0
    }

    pub fn color(&self, color: Color) -> u32 {
        self.canvas.pen.color(color)
    }

    /// A distance in pixels, which are whole unless the scope is turned.
    #[inline]
    pub fn step(&self, distance: Vec2) -> Vec2 {
        let pixels = self.canvas.pen.matrix * distance;
        if self.upright { snap(pixels) } else { pixels }
    }

    /// The pixel of a point.
    #[inline]
    pub fn place(&self, point: Vec2) -> Vec2 {
        self.origin + self.step(point)
    }

    /// In a plain scope: the pixel of a point, and how many quarters further right the point is.
    #[inline]
    pub fn place_finely(&self, point: Vec2) -> (Vec2, u8) {
        let fine = snap(point * self.canvas.pen.matrix.x_axis.x * Vec2::new(4.0, 1.0));
        let quarters = fine.x as i32;
        (self.origin + fine.with_x((quarters >> 2) as f32), (quarters & 3) as u8)
    }

    /// Prints an image pixel for pixel.
    #[inline]
    pub fn print_exactly(&mut self, image: &Image, origin: Vec2, color: u32) {
        self.push(image, origin, [image.size().with_y(0.0), image.size().with_x(0.0)], Fill::Nearest, color);
    }

    /// Prints an image whose pixels are `texel` units long, starting `corner` of them from `pen`.
    #[inline]
    pub fn print(&mut self, image: &Image, pen: Vec2, corner: Vec2, texel: f32, smooth: bool, color: u32) {
        let (matrix, size) = (self.canvas.pen.matrix * texel, image.size());
        let fill = if smooth { Fill::Smooth } else { image.fill };
        self.push(
            image,
            pen + matrix * corner,
            [matrix.x_axis * size.x, matrix.y_axis * size.y],
            fill,
            color,
        );
    }

    #[inline(always)]
    fn push(&mut self, image: &Image, origin: Vec2, [x_axis, y_axis]: [Vec2; 2], fill: Fill, color: u32) {
        let paint = Quad::paint(self.canvas.slots.of_image(image, &mut self.canvas.list.textures), fill);
        self.canvas.push(Quad { origin, x_axis, y_axis, source: image.source, color, paint }, self.foot);
    }
}
