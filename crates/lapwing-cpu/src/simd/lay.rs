//! Tinting texels and blending them with the target.

use fearless_simd::prelude::*;
use lapwing_draw::{Blend, Fill};

use super::lanes::{Eight, LANES, add, alpha, first, load, multiply, only, scale, store};
use super::{Rows, blend, vectorized};

/// A rectangle to draw on.
pub struct Target<'a> {
    /// From its first pixel on. Those outside it may be written, but only with what they hold.
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub width: usize,
    pub height: usize,
}

/// A run of pixels in one row.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub start: usize,
    pub len: usize,
}

/// What happens to texels on their way to the target.
#[derive(Clone, Copy)]
pub struct Paint {
    color: u32,
    tint: Tint,
    blend: Blend,
}

#[derive(Clone, Copy, PartialEq)]
enum Tint {
    None,
    Multiply,
    Tiled,
}

impl Paint {
    #[inline]
    pub fn new(blend: Blend, fill: Fill, color: u32) -> Self {
        let tint = match (fill, color) {
            (Fill::TiledTint, _) => Tint::Tiled,
            (_, u32::MAX) => Tint::None,
            _ => Tint::Multiply,
        };
        Self { color, tint, blend }
    }

    #[inline(always)]
    fn tint<S: Simd>(self, simd: S, texels: Eight<S>) -> Eight<S> {
        let color = Eight::splat(simd, self.color);
        match self.tint {
            Tint::None => texels,
            Tint::Multiply => multiply(texels, color),
            Tint::Tiled => {
                let clear: Eight<S> = alpha(!texels).bitcast();
                scale(multiply(add(texels, clear | (clear << 8)), color), alpha(texels))
            }
        }
    }
}

// The loops that the compiler makes, each with its blending inline.
/// Normal blending with no branch, for the unpredictable texels of small sprites.
const NORMAL: u8 = 0;
/// Normal blending that passes over clear vectors and copies opaque ones.
const NORMAL_RUNS: u8 = 1;
const ADD: u8 = 2;
const OTHER: u8 = 3;

/// From this width on, clear and opaque stretches are long enough to predict.
const WIDE: usize = 48;

#[inline]
pub fn lay<S: Simd>(simd: S, target: &mut Target, source: &Rows, paint: Paint) {
    macro_rules! rows {
        ($loop:ident, $tint:literal, $width:expr) => {
            vectorized!(simd, rows::<S, $loop, $tint>(simd, target, $width, source, paint))
        };
    }
    // At the commonest widths of pixel art, a constant makes each row straight-line code.
    match (paint.blend, paint.tint, target.width) {
        (Blend::Normal, Tint::None, 16) => rows!(NORMAL, false, 16),
        (Blend::Normal, Tint::None, 32) => rows!(NORMAL, false, 32),
        (Blend::Normal, Tint::None, ..WIDE) => rows!(NORMAL, false, target.width),
        (Blend::Normal, Tint::None, _) => rows!(NORMAL_RUNS, false, target.width),
        (Blend::Normal, ..) => rows!(NORMAL, true, target.width),
        (Blend::Add, ..) => rows!(ADD, true, target.width),
        _ => rows!(OTHER, true, target.width),
    }
}

#[inline]
pub fn fill<S: Simd>(simd: S, pixels: &mut [u32], spans: &[Span], color: u32, blend: Blend) {
    match blend {
        Blend::Normal => vectorized!(simd, runs::<S, NORMAL_RUNS>(simd, pixels, spans, color, blend)),
        Blend::Add => vectorized!(simd, runs::<S, ADD>(simd, pixels, spans, color, blend)),
        _ => vectorized!(simd, runs::<S, OTHER>(simd, pixels, spans, color, blend)),
    }
}

#[inline(always)]
fn rows<S: Simd, const LOOP: u8, const TINT: bool>(
    simd: S,
    target: &mut Target,
    width: usize,
    source: &Rows,
    paint: Paint,
) {
    let (whole, ragged) = (width / LANES * LANES, first(simd, width % LANES));
    let paint = if TINT { paint } else { Paint { tint: Tint::None, ..paint } };
    let (Rows { data, stride, mut repeats }, mut from) = (*source, 0);
    let (target, target_stride, height, mut to) = (&mut *target.pixels, target.stride, target.height, 0);
    for _ in 0..height {
        let (pixels, rest) = target[to..].split_at_mut(whole);
        let (texels, last) = data[from..].split_at(whole);
        (to, from, repeats) = (to + target_stride, from + stride * (!repeats & 1) as usize, repeats >> 1);
        for (pixels, texels) in pixels.as_chunks_mut::<LANES>().0.iter_mut().zip(texels.as_chunks().0) {
            put::<S, LOOP>(simd, pixels, paint.tint(simd, Eight::load_array_ref(simd, texels)), paint.blend);
        }
        if whole < width {
            let texels = only(paint.tint(simd, load(simd, last)), ragged);
            put_ragged::<S, LOOP>(simd, rest, texels, paint.blend);
        }
    }
}

#[inline(always)]
fn runs<S: Simd, const LOOP: u8>(simd: S, pixels: &mut [u32], spans: &[Span], color: u32, blend: Blend) {
    let color = Eight::splat(simd, color);
    for span in spans {
        let (whole, rest) = pixels[span.start..].split_at_mut(span.len / LANES * LANES);
        for pixels in whole.as_chunks_mut::<LANES>().0 {
            put::<S, LOOP>(simd, pixels, color, blend);
        }
        if span.len % LANES > 0 {
            put_ragged::<S, LOOP>(simd, rest, only(color, first(simd, span.len % LANES)), blend);
        }
    }
}

#[inline(always)]
fn put<S: Simd, const LOOP: u8>(simd: S, pixels: &mut [u32; LANES], texels: Eight<S>, mode: Blend) {
    if LOOP == NORMAL_RUNS && (texels >> 24).simd_eq(0xff).all_true() {
        texels.store_array(pixels);
    } else if !(matches!(LOOP, NORMAL_RUNS | OTHER) && texels.simd_eq(0).all_true()) {
        mix::<S, LOOP>(simd, texels, Eight::load_array_ref(simd, pixels), mode).store_array(pixels);
    }
}

#[inline(always)]
fn put_ragged<S: Simd, const LOOP: u8>(simd: S, pixels: &mut [u32], texels: Eight<S>, mode: Blend) {
    store(mix::<S, LOOP>(simd, texels, load(simd, pixels), mode), pixels);
}

#[inline(always)]
fn mix<S: Simd, const LOOP: u8>(simd: S, s: Eight<S>, d: Eight<S>, mode: Blend) -> Eight<S> {
    match LOOP {
        NORMAL | NORMAL_RUNS => blend::normal(s, d),
        ADD => add(s, d),
        _ => blend::any(simd, mode, s, d),
    }
}
