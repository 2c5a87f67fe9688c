//! Sprites as values, which can be hit as well as drawn.

use glam::{Mat2, Vec2};

use super::Canvas;
use super::look::{Look, setters};
use crate::{Blend, Color, IRect, Image, Rect};

/// An image at a place, set up with the same calls as [`Canvas::sprite`]. Make it in one function, and
/// use that both to test a point in `update` and to draw in `draw`.
///
/// ```
/// # use lapwing_draw::*;
/// # let (mut canvas, image) = (Canvas::new((64, 64)), Image::new(Pixels::filled((8, 2), Color::RED)));
/// let plank = Sprite::new(&image, (20.0, 20.0)).centered().rotation(90_f32.to_radians());
/// assert!(plank.contains((20.0, 23.0)) && !plank.contains((23.0, 20.0)));
/// plank.draw(&mut canvas);
/// ```
#[derive(Clone, Debug)]
pub struct Sprite {
    image: Image,
    at: Vec2,
    look: Look,
}

impl Sprite {
    /// An image with its top left corner at `at`.
    pub fn new(image: &Image, at: impl Into<Vec2>) -> Self {
        Self { image: image.clone(), at: at.into(), look: Look::of(image) }
    }

    /// Draws it, exactly as [`Canvas::sprite`] would.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.styled_sprite(&self.image, self.at, &self.look);
    }

    /// Whether a point is in its box, which turns and scales with it.
    pub fn contains(&self, point: impl Into<Vec2>) -> bool {
        self.share_at(point.into()).is_some()
    }

    /// Whether a point is on a pixel of its image that is at least half opaque. The sprite's own tint
    /// and opacity do not count, and an off-screen layer has no such pixels.
    pub fn is_opaque_at(&self, point: impl Into<Vec2>) -> bool {
        self.share_at(point.into()).is_some_and(|share| {
            let [x, y] = [0, 1].map(|axis| i32::from(self.look.source[axis] - self.image.source[axis]));
            let pixel = (share * self.look.size()).min(self.look.size() - 1.0).as_ivec2();
            self.image.pixel((x + pixel.x, y + pixel.y)).a >= 128
        })
    }

    /// The upright rectangle around its box.
    pub fn bounds(&self) -> Rect {
        let [origin, x_axis, y_axis] = self.look.place(Mat2::IDENTITY, self.at, false);
        Rect::around([origin, origin + x_axis, origin + y_axis, origin + x_axis + y_axis])
    }

    /// How far across and down the picture a point is, if it is inside.
    fn share_at(&self, point: Vec2) -> Option<Vec2> {
        let [origin, x_axis, y_axis] = self.look.place(Mat2::IDENTITY, self.at, false);
        // A mouse reports the top left corner of its pixel, which may lie exactly on an edge. The nudge
        // gives it to the side that the pixel is on, however the picture is flipped or turned.
        let nudge = (x_axis.abs() / self.look.size().x + y_axis.abs() / self.look.size().y) / 1024.0;
        let (to, area) = (point - origin + nudge, x_axis.perp_dot(y_axis));
        let share = Vec2::new(to.perp_dot(y_axis), x_axis.perp_dot(to)) / area;
        Rect::new(0.0, 0.0, 1.0, 1.0).contains(share).then_some(share)
    }

    fn with(mut self, change: impl FnOnce(&mut Look)) -> Self {
        change(&mut self.look);
        self
    }

    setters!();
}
