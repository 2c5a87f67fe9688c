//! Sampling texels that are turned or sheared.

use fearless_simd::{f32x8, i32x8, mask32x8, prelude::*};
use glam::DMat2;
use lapwing_draw::{DVec2, IRect, SAMPLE_POINT, Vec2};

use super::lanes::{Eight, LANES, Pairs, between, counting, gather, only, twice};
use super::{Block, Texels};
use crate::round::floor;

/// Where the pixels near some anchor fall among texels, counted from a texel near the anchor, so
/// that single precision is enough anywhere.
pub struct Plane {
    anchor: Vec2,
    across: Vec2,
    down: Vec2,
}

impl Plane {
    /// The plane on which the anchor falls at `anchor`, and the texel that it counts from.
    #[inline]
    pub fn new(anchor: DVec2, steps: DMat2) -> (Self, DVec2) {
        let base = DVec2::new(floor(anchor.x).into(), floor(anchor.y).into());
        let (across, down) = (steps.x_axis.as_vec2(), steps.y_axis.as_vec2());
        (Self { anchor: (anchor - base).as_vec2(), across, down }, base)
    }
}

#[inline(always)]
pub fn turn<S: Simd, const SMOOTH: bool>(
    simd: S,
    block: &mut Block,
    area: IRect,
    plane: &Plane,
    first: Vec2,
    texels: &Texels,
) -> bool {
    let (strips, mut shows) = (area.size().x.div_ceil(LANES as u32) as usize, mask32x8::splat(simd, false));
    let (texels, size) = (*texels, texels.size.as_vec2());
    let to_center = (plane.across + plane.down) * (0.5 - SAMPLE_POINT) - 0.5 - first;
    for strip in 0..strips {
        let x: f32x8<S> = (counting(simd) + (area.min.x + (strip * LANES) as i32)).to_float();
        let (top_u, top_v) = (x * plane.across.x + plane.anchor.x, x * plane.across.y + plane.anchor.y);
        let mut y = f32x8::splat(simd, area.min.y as f32);
        for row in 0..area.size().y as usize {
            let (u, v) = (top_u + y * plane.down.x, top_v + y * plane.down.y);
            y += 1.0;
            let (column, line) = (u.floor() - first.x, v.floor() - first.y);
            let inside =
                column.simd_ge(0.0) & column.simd_lt(size.x) & line.simd_ge(0.0) & line.simd_lt(size.y);
            let mut found = Eight::splat(simd, 0);
            shows |= inside;
            // In a small area, a wrong guess at this branch costs more than the texels.
            if (!SMOOTH && strips <= 4) || inside.any_true() {
                found = if SMOOTH {
                    let (left, right, across) = around(u + to_center.x, inside, texels.size.x, texels.step.x);
                    let (upper, lower, down) = around(v + to_center.y, inside, texels.size.y, texels.step.y);
                    let (upper, lower, data) = (upper + texels.start, lower + texels.start, texels.data);
                    let upper =
                        between(gather(simd, data, upper + left), gather(simd, data, upper + right), across);
                    let lower =
                        between(gather(simd, data, lower + left), gather(simd, data, lower + right), across);
                    between(upper, lower, down)
                } else {
                    let index = column.to_int::<i32x8<S>>() * texels.step.x
                        + line.to_int::<i32x8<S>>() * texels.step.y;
                    gather(simd, texels.data, (index + texels.start) & inside.to_vector())
                };
            }
            only(found, inside).store_array(block.vector(row * strips + strip));
        }
    }
    shows.any_true()
}

/// Along one axis: the offsets of the texels on either side of a place, and the second's share.
#[inline(always)]
fn around<S: Simd>(
    place: f32x8<S>,
    inside: mask32x8<S>,
    size: i32,
    step: i32,
) -> (i32x8<S>, i32x8<S>, Pairs<S>) {
    let place = (inside & place.simd_gt(0.0)).select(place, f32x8::splat(place.simd, 0.0));
    let place = (place.min((size - 1) as f32) * 256.0 + 0.5).to_int::<i32x8<S>>().min((size - 1) << 8);
    ((place >> 8) * step, ((place >> 8) + 1).min(size - 1) * step, twice((place & 0xff).bitcast()))
}
