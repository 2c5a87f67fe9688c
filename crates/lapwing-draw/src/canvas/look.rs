//! How a sprite is placed and coloured, for drawing and for hit tests alike.

use glam::{BVec2, Mat2, Vec2};

use super::snap::{is_upright, rotation, snap, whole};
use crate::{Blend, Color, Image};

#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub source: [u16; 4],
    /// The origin is `origin + anchor * size`.
    pub origin: Vec2,
    pub anchor: Vec2,
    pub scale: Vec2,
    pub rotation: f32,
    pub flip: BVec2,
    pub tint: Color,
    pub opacity: f32,
    pub blend: Option<Blend>,
}

impl Look {
    #[inline]
    pub fn of(image: &Image) -> Self {
        Self {
            source: image.source,
            origin: Vec2::ZERO,
            anchor: Vec2::ZERO,
            scale: Vec2::ONE,
            rotation: 0.0,
            flip: BVec2::FALSE,
            tint: Color::WHITE,
            opacity: 1.0,
            blend: None,
        }
    }

    #[inline]
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.source[2].into(), self.source[3].into())
    }

    /// The picture's top left corner, in its own pixels from its origin.
    #[inline]
    pub fn corner(&self) -> Vec2 {
        -(self.origin + self.anchor * self.size())
    }

    /// Where the picture's top left corner lands, and its top and left edges from there, when its origin
    /// is at `at` in a space that `scope` leads to. In a space of pixels, an upright picture `snaps`.
    #[inline(always)]
    pub fn place(&self, scope: Mat2, at: Vec2, snaps: bool) -> [Vec2; 3] {
        let turned = if self.rotation == 0.0 { scope } else { scope * rotation(self.rotation) };
        let matrix = Mat2::from_cols(turned.x_axis * self.scale.x, turned.y_axis * self.scale.y);
        let (mut origin, mut x_axis, mut y_axis) =
            (matrix * self.corner(), matrix.x_axis * self.size().x, matrix.y_axis * self.size().y);
        if snaps && is_upright(matrix) {
            (origin, x_axis, y_axis) = (snap(origin), whole(x_axis), whole(y_axis));
        }
        origin += at;
        if self.flip.x {
            (origin, x_axis) = (origin + x_axis, -x_axis);
        }
        if self.flip.y {
            (origin, y_axis) = (origin + y_axis, -y_axis);
        }
        [origin, x_axis, y_axis]
    }
}

/// The calls that change a [`Look`], for a type that has an `image` and a method `with`.
macro_rules! setters {
    () => {
        /// Draws only this part of the image.
        #[inline]
        pub fn source(self, region: IRect) -> Self {
            let source = self.image.source_of(region);
            self.with(|look| look.source = source)
        }

        /// Puts this pixel of the image at the sprite's position, and turns and scales about it.
        #[inline]
        pub fn origin(self, pixel: impl Into<Vec2>) -> Self {
            self.with(|look| (look.origin, look.anchor) = (pixel.into(), Vec2::ZERO))
        }

        /// Sets the origin as a share of the size: `(0.5, 1.0)` is the middle of the bottom edge.
        #[inline]
        pub fn anchor(self, share: impl Into<Vec2>) -> Self {
            self.with(|look| (look.origin, look.anchor) = (Vec2::ZERO, share.into()))
        }

        /// Puts the origin in the middle.
        #[inline]
        pub fn centered(self) -> Self {
            self.anchor((0.5, 0.5))
        }

        /// Enlarges it.
        #[inline]
        pub fn scale(self, scale: f32) -> Self {
            self.scale_xy((scale, scale))
        }

        /// Enlarges it by different amounts across and down.
        #[inline]
        pub fn scale_xy(self, scale: impl Into<Vec2>) -> Self {
            self.with(|look| look.scale = scale.into())
        }

        /// Turns it clockwise.
        #[inline]
        pub fn rotation(self, radians: f32) -> Self {
            self.with(|look| look.rotation = radians)
        }

        /// Mirrors the picture from left to right, in the same place.
        #[inline]
        pub fn flip_x(self, flip: bool) -> Self {
            self.with(|look| look.flip.x = flip)
        }

        /// Mirrors the picture from top to bottom, in the same place.
        #[inline]
        pub fn flip_y(self, flip: bool) -> Self {
            self.with(|look| look.flip.y = flip)
        }

        /// Multiplies every pixel by a colour.
        #[inline]
        pub fn tint(self, tint: Color) -> Self {
            self.with(|look| look.tint = tint)
        }

        /// Sets the opacity, from 0 to 1.
        #[inline]
        pub fn opacity(self, opacity: f32) -> Self {
            self.with(|look| look.opacity = opacity)
        }

        /// Sets the blend mode.
        #[inline]
        pub fn blend(self, blend: Blend) -> Self {
            self.with(|look| look.blend = Some(blend))
        }
    };
}

pub(super) use setters;
