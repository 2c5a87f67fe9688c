use glam::{Affine2, IVec2, UVec2, Vec2, vec2};
use serde::{Deserialize, Serialize};

/// An upright rectangle. It holds its top and left edges, and not the other two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left corner.
    pub min: Vec2,
    /// The bottom right corner.
    pub max: Vec2,
}

impl Rect {
    /// From the top left corner and the size.
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { min: vec2(x, y), max: vec2(x + width, y + height) }
    }

    /// From the top left corner and the size, as vectors.
    pub fn at(corner: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let min = corner.into();
        Self { min, max: min + size.into() }
    }

    /// From the centre and the size.
    pub fn centered(center: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let (center, half) = (center.into(), size.into() / 2.0);
        Self { min: center - half, max: center + half }
    }

    /// The smallest rectangle around all the points; an empty one if there are none.
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Self {
        let dots = points.into_iter().map(|point| Self { min: point, max: point });
        dots.reduce(Self::union).unwrap_or_default()
    }

    /// The width and the height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// The middle.
    pub fn center(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The corners, clockwise from the top left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// Whether the point is inside.
    pub fn contains(self, point: impl Into<Vec2>) -> bool {
        let point = point.into();
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// Whether the two share some area. Rectangles that only touch do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.cmplt(other.max) & other.min.cmplt(self.max)).all()
    }

    /// The smallest rectangle around both.
    pub fn union(self, other: Self) -> Self {
        Self { min: self.min.min(other.min), max: self.max.max(other.max) }
    }

    /// The area that both share, which is empty if there is none.
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// Moved by `offset`.
    pub fn moved(self, offset: impl Into<Vec2>) -> Self {
        let offset = offset.into();
        Self { min: self.min + offset, max: self.max + offset }
    }

    /// Larger by `margin` on every side.
    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    /// The upright rectangle around this one after `transform`.
    pub fn transformed(self, transform: Affine2) -> Self {
        Self::around(self.corners().map(|corner| transform.transform_point2(corner)))
    }
}

/// A rectangle of whole pixels or cells. `max` is the first one outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct IRect {
    /// The first pixel or cell inside.
    pub min: IVec2,
    /// One past the last, on both axes.
    pub max: IVec2,
}

impl IRect {
    /// From the top left corner and the size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { min: IVec2::new(x, y), max: IVec2::new(x.saturating_add(width), y.saturating_add(height)) }
    }

    /// With its corner at the origin.
    pub fn sized(size: UVec2) -> Self {
        Self { min: IVec2::ZERO, max: size.min(UVec2::splat(i32::MAX as u32)).as_ivec2() }
    }

    /// The width and the height, which are zero if it is empty.
    pub fn size(self) -> UVec2 {
        self.max.saturating_sub(self.min).max(IVec2::ZERO).as_uvec2()
    }

    /// Whether it holds nothing.
    pub fn is_empty(self) -> bool {
        self.max.cmple(self.min).any()
    }

    /// Whether the pixel or cell is inside.
    pub fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    /// What both share.
    pub fn intersection(self, other: Self) -> Self {
        let min = self.min.max(other.min);
        Self { min, max: self.max.min(other.max).max(min) }
    }

    /// The smallest rectangle around both. An empty one adds nothing.
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self { min: self.min.min(other.min), max: self.max.max(other.max) },
        }
    }

    /// Every pixel or cell, row by row.
    pub fn points(self) -> impl Iterator<Item = IVec2> {
        let rows = if self.is_empty() { 0..0 } else { self.min.y..self.max.y };
        rows.flat_map(move |y| (self.min.x..self.max.x).map(move |x| IVec2::new(x, y)))
    }
}

impl From<IRect> for Rect {
    fn from(rect: IRect) -> Self {
        Self { min: rect.min.as_vec2(), max: rect.max.as_vec2() }
    }
}
