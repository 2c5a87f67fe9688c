use lapwing_draw::{Rect, Vec2};

/// A place that is given by an area's edges, and so follows the screen when its size changes.
///
/// ```
/// # use lapwing_core::Anchor; use lapwing_draw::*;
/// # let mut canvas = Canvas::new((320, 180));
/// let corner = Anchor::TOP_RIGHT.inset(8.0);
/// canvas.text("3 lives", corner.point(canvas.bounds())).anchor(corner.share);
/// assert_eq!(corner.place((40.0, 10.0), canvas.bounds()), Rect::new(272.0, 8.0, 40.0, 10.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Anchor {
    /// How far across and down the area it is, from 0 to 1.
    pub share: Vec2,
    /// How far from there, in the game's units.
    pub offset: Vec2,
}

impl Anchor {
    /// The top left corner.
    pub const TOP_LEFT: Self = Self::new(0.0, 0.0);
    /// The middle of the top edge.
    pub const TOP: Self = Self::new(0.5, 0.0);
    /// The top right corner.
    pub const TOP_RIGHT: Self = Self::new(1.0, 0.0);
    /// The middle of the left edge.
    pub const LEFT: Self = Self::new(0.0, 0.5);
    /// The middle.
    pub const CENTER: Self = Self::new(0.5, 0.5);
    /// The middle of the right edge.
    pub const RIGHT: Self = Self::new(1.0, 0.5);
    /// The bottom left corner.
    pub const BOTTOM_LEFT: Self = Self::new(0.0, 1.0);
    /// The middle of the bottom edge.
    pub const BOTTOM: Self = Self::new(0.5, 1.0);
    /// The bottom right corner.
    pub const BOTTOM_RIGHT: Self = Self::new(1.0, 1.0);

    /// This far across and down, from 0 to 1.
    pub const fn new(across: f32, down: f32) -> Self {
        Self { share: Vec2::new(across, down), offset: Vec2::ZERO }
    }

    /// Moved inward, away from the edges that it is on.
    pub fn inset(self, margin: f32) -> Self {
        self.moved((1.0 - 2.0 * self.share) * margin)
    }

    /// Moved right and down.
    pub fn moved(self, offset: impl Into<Vec2>) -> Self {
        Self { offset: self.offset + offset.into(), ..self }
    }

    /// Where it is in an area, such as `canvas.bounds()` or `cx.screen.bounds()`.
    pub fn point(self, within: Rect) -> Vec2 {
        within.min + within.size() * self.share + self.offset
    }

    /// Where a thing of this size goes in an area: at a corner, it has its own like corner there.
    pub fn place(self, size: impl Into<Vec2>, within: Rect) -> Rect {
        let size = size.into();
        Rect::at(self.point(within) - size * self.share, size)
    }
}

impl Default for Anchor {
    fn default() -> Self {
        Self::CENTER
    }
}
