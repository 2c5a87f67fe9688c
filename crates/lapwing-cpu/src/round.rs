//! Rounding with no call to a library, which is what `f64::floor` costs on a plain x86-64.

use lapwing_draw::{DVec2, IRect, IVec2, Vec2};

/// Past any pixel or cell, yet far from overflow.
const FAR: f64 = (1 << 30) as f64;
/// Adding this leaves the nearest whole number in the low bits.
const ROUNDER: f64 = 6_755_399_441_055_744.0;

/// The least whole number that is not below `value`, held within [`FAR`].
#[inline]
pub fn ceil(value: f64) -> i32 {
    let value = if value > -FAR { value } else { -FAR };
    let value = if value < FAR { value } else { FAR };
    let nearest = value + ROUNDER;
    nearest.to_bits() as i32 + i32::from(nearest - ROUNDER < value)
}

/// The greatest whole number that is not above `value`, held within [`FAR`].
#[inline]
pub fn floor(value: f64) -> i32 {
    -ceil(-value)
}

/// A point that is within [`Quad::LIMIT`](lapwing_draw::Quad::LIMIT), if it is whole.
#[inline]
pub fn whole(point: Vec2) -> Option<IVec2> {
    let nearest = point.as_dvec2() + ROUNDER;
    (nearest - ROUNDER == point.as_dvec2())
        .then(|| IVec2::new(nearest.x.to_bits() as i32, nearest.y.to_bits() as i32))
}

/// The whole points in the upright box around the parallelogram at `origin` with these sides.
#[inline]
pub fn points_around(origin: DVec2, x_side: DVec2, y_side: DVec2) -> IRect {
    let min = origin + x_side.min(DVec2::ZERO) + y_side.min(DVec2::ZERO);
    let max = origin + x_side.max(DVec2::ZERO) + y_side.max(DVec2::ZERO);
    IRect { min: IVec2::new(ceil(min.x), ceil(min.y)), max: IVec2::new(ceil(max.x), ceil(max.y)) }
}

/// Cuts an area into pieces of at most `size`.
#[inline]
pub fn pieces(area: IRect, size: IVec2, mut each: impl FnMut(IRect)) {
    let mut min = area.min;
    while min.x < area.max.x && min.y < area.max.y {
        each(IRect { min, max: (min + size).min(area.max) });
        min.x += size.x;
        if min.x >= area.max.x {
            min = IVec2::new(area.min.x, min.y + size.y);
        }
    }
}
