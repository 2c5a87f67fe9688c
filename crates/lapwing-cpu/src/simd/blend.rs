//! The blend modes, for a source `s` over a destination `d`.

use fearless_simd::{f32x8, i32x8, prelude::*};
use lapwing_draw::Blend;

use super::lanes::{Eight, add, alpha, join_products, multiply, scale, split};

#[inline(always)]
pub fn normal<S: Simd>(s: Eight<S>, d: Eight<S>) -> Eight<S> {
    add(s, scale(d, alpha(!s)))
}

#[inline(always)]
pub fn any<S: Simd>(simd: S, mode: Blend, s: Eight<S>, d: Eight<S>) -> Eight<S> {
    match mode {
        Blend::Screen => add(s, multiply(d, !s)),
        Blend::Multiply => {
            let (s_clear, d_clear, s, d) = (alpha(!s), alpha(!d), split(s), split(d));
            join_products(d.0 * (s.0 + s_clear) + s.0 * d_clear, d.1 * (s.1 + s_clear) + s.1 * d_clear)
        }
        _ => separable(simd, mode, s, d),
    }
}

/// The W3C's general formula.
#[inline(always)]
fn separable<S: Simd>(simd: S, mode: Blend, s: Eight<S>, d: Eight<S>) -> Eight<S> {
    let (s_alpha, d_alpha) = (channel(s, 24), channel(d, 24));
    let (both, s_clear, d_clear) = (s_alpha * d_alpha, -s_alpha + 255.0, -d_alpha + 255.0);
    let mut pixels = byte(s_alpha * 255.0 + d_alpha * s_clear);
    for shift in [16, 8, 0] {
        let (s, d) = (channel(s, shift), channel(d, shift));
        let mixed = mix(simd, mode, (s / s_alpha.max(1.0)).min(1.0), (d / d_alpha.max(1.0)).min(1.0));
        pixels = (pixels << 8) | byte(s * d_clear + d * s_clear + both * mixed);
    }
    pixels
}

#[inline(always)]
fn channel<S: Simd>(pixels: Eight<S>, shift: u32) -> f32x8<S> {
    ((pixels >> shift) & 0xff).bitcast::<i32x8<S>>().to_float()
}

/// A product of two channels as a channel.
#[inline(always)]
fn byte<S: Simd>(product: f32x8<S>) -> Eight<S> {
    (product * (1.0 / 255.0) + 0.5).min(255.0).to_int::<i32x8<S>>().bitcast()
}

/// The W3C's blending function, on straight channels from 0 to 1.
#[inline(always)]
fn mix<S: Simd>(simd: S, mode: Blend, s: f32x8<S>, d: f32x8<S>) -> f32x8<S> {
    // Dividing by this in place of zero gives each mode's special cases, and never a NaN.
    const TINY: f32 = 1e-9;
    let one = f32x8::splat(simd, 1.0);
    match mode {
        Blend::Overlay | Blend::HardLight => {
            let (s, d) = if mode == Blend::Overlay { (d, s) } else { (s, d) };
            s.simd_le(0.5).select(s * d * 2.0, one - (one - s) * (one - d) * 2.0)
        }
        Blend::Darken => s.min(d),
        Blend::Lighten => s.max(d),
        Blend::ColorDodge => (d / (one - s).max(TINY)).min(one),
        Blend::ColorBurn => one - ((one - d) / s.max(TINY)).min(one),
        Blend::SoftLight => {
            let lighter = d.simd_le(0.25).select(((d * 16.0 - 12.0) * d + 4.0) * d, d.sqrt());
            d + (s * 2.0 - one) * s.simd_le(0.5).select(d * (one - d), lighter - d)
        }
        Blend::Difference => (s - d).abs(),
        Blend::Exclusion => s + d - s * d * 2.0,
        Blend::Normal | Blend::Add | Blend::Multiply | Blend::Screen => {
            unreachable!("it has whole-number arithmetic")
        }
    }
}
