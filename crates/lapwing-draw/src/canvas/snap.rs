//! The one snapping rule.
//!
//! A position is scaled to pixels and rounded *before* the scope's offset is added, and offsets
//! are made of positions rounded in the same way. So a camera moves the world by whole pixels,
//! and the sprite that it follows always lands on the same one.

use glam::{Mat2, Vec2};

/// Adding this to an `f64` and taking it away again rounds it, with no call to a library.
const ROUNDER: f64 = 6_755_399_441_055_744.0;

#[inline]
fn round_from(value: Vec2, bias: f64) -> Vec2 {
    (value.as_dvec2() + bias + ROUNDER - ROUNDER).as_vec2()
}

/// The nearest whole pixel, with halves going where [`SAMPLE_POINT`](crate::SAMPLE_POINT) puts them.
#[inline]
pub(super) fn snap(pixels: Vec2) -> Vec2 {
    round_from(pixels, 0.5 - f64::from(crate::SAMPLE_POINT))
}

/// A length grown to whole pixels. A sprite then keeps its size as it moves, and sprites that are
/// laid edge to edge leave no gap.
#[inline]
pub(super) fn whole(length: Vec2) -> Vec2 {
    round_from(length.abs(), 0.499).copysign(length)
}

/// Whether the matrix keeps upright rectangles upright.
#[inline]
pub(super) fn is_upright(matrix: Mat2) -> bool {
    let [a, b, c, d] = matrix.to_cols_array();
    (b == 0.0 && c == 0.0) || (a == 0.0 && d == 0.0)
}

/// A clockwise turn, exact for quarter turns.
pub fn rotation(radians: f32) -> Mat2 {
    let (sin, cos) = libm::sincosf(radians);
    let (sin, cos) = match (sin.abs() < 1e-6, cos.abs() < 1e-6) {
        (true, _) => (0.0, cos.signum()),
        (_, true) => (sin.signum(), 0.0),
        _ => (sin, cos),
    };
    Mat2::from_cols_array(&[cos, sin, -sin, cos])
}
