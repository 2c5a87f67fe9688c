//! The loops over pixels, compiled once for each instruction set.
//!
//! Drawing has two steps: a sampler lays texels out in a [`Block`], unless they already lie in
//! order, and [`Kernels::lay`] tints and blends them. A clear texel changes nothing in any blend
//! mode, which is how a shape's outside and a row's ragged end are left alone.
//!
//! Only exactly specified operations are used, and never a fused multiply-add, so that all
//! instruction sets agree.

mod blend;
mod lanes;
mod lay;
mod stretch;
mod texels;
mod turn;

use fearless_simd::{Level, prelude::*, u8x32, u16x16, u32x16};
use lapwing_draw::{Blend, IRect, UVec2, Vec2};

use crate::plan::Reach;
pub use lanes::LANES;
pub use lay::{Paint, Span, Target};
pub use texels::{BLOCK, Block, Rows, SIDE, Texels};
pub use turn::Plane;

/// The loops of one instruction set.
pub trait Kernels: Send + Sync {
    /// Tints texels and blends them with the target.
    fn lay(&self, target: &mut Target, source: &Rows, paint: Paint);

    /// Blends a colour with runs of pixels.
    fn fill(&self, pixels: &mut [u32], spans: &[Span], color: u32, blend: Blend);

    /// Lays out the texels at each of `width` columns and of these rows. `columns` has a vector to
    /// spare at its end.
    fn stretch(&self, block: &mut Block, columns: &[i32], width: usize, rows: &[i32], texels: &Texels);

    /// As [`Kernels::stretch`], with places in 256ths of a texel, blending the four around each.
    fn stretch_smooth(&self, block: &mut Block, columns: &[i32], width: usize, rows: &[i32], texels: &Texels);

    /// Lays out an area of a plane on which the texels start at `first`. False if none shows.
    fn turn(
        &self,
        block: &mut Block,
        area: IRect,
        plane: &Plane,
        first: Vec2,
        texels: &Texels,
        smooth: bool,
    ) -> bool;

    /// Lays out rows that are at least a vector wide, each from its right end.
    fn mirror(&self, block: &mut Block, rows: &Rows, size: UVec2);

    /// A bit for each cell that is not zero.
    fn occupied(&self, cells: &[u32; 64]) -> u64;

    /// Puts in `found` the index of each reach that takes in a band, and returns their number.
    fn find(&self, reach: &[Reach], band: u8, found: &mut [u32]) -> usize;
}

/// The loops of the processor's best instruction set.
#[cfg(target_arch = "x86_64")]
pub fn best() -> Box<dyn Kernels> {
    // AVX-512 adds nothing to vectors of this width, and is not worth its time to compile.
    let level = Level::new();
    (level.as_avx2().map(on))
        .or(level.as_sse4_2().map(on))
        .unwrap_or_else(|| on(level.as_sse2().expect("every x86-64 has SSE2")))
}

/// The loops of the processor's best instruction set.
#[cfg(not(target_arch = "x86_64"))]
pub fn best() -> Box<dyn Kernels> {
    fearless_simd::dispatch!(Level::new(), simd => on(simd))
}

pub fn on<S: Simd>(simd: S) -> Box<dyn Kernels> {
    Box::new(On(simd))
}

struct On<S>(S);

/// Compiles an expression as a function of its own, for the instruction set of `$simd`.
macro_rules! vectorized {
    ($simd:expr, $body:expr) => {
        $simd.vectorize(
            #[inline(always)]
            move || $body,
        )
    };
}
use vectorized;

impl<S: Simd> Kernels for On<S> {
    fn lay(&self, target: &mut Target, source: &Rows, paint: Paint) {
        lay::lay(self.0, target, source, paint);
    }

    fn fill(&self, pixels: &mut [u32], spans: &[Span], color: u32, blend: Blend) {
        lay::fill(self.0, pixels, spans, color, blend);
    }

    fn stretch(&self, block: &mut Block, columns: &[i32], width: usize, rows: &[i32], texels: &Texels) {
        vectorized!(self.0, stretch::nearest(self.0, block, columns, width, rows, texels));
    }

    fn stretch_smooth(
        &self,
        block: &mut Block,
        columns: &[i32],
        width: usize,
        rows: &[i32],
        texels: &Texels,
    ) {
        vectorized!(self.0, stretch::smooth(self.0, block, columns, width, rows, texels));
    }

    fn turn(
        &self,
        block: &mut Block,
        area: IRect,
        plane: &Plane,
        first: Vec2,
        texels: &Texels,
        smooth: bool,
    ) -> bool {
        if smooth {
            vectorized!(self.0, turn::turn::<S, true>(self.0, block, area, plane, first, texels))
        } else {
            vectorized!(self.0, turn::turn::<S, false>(self.0, block, area, plane, first, texels))
        }
    }

    fn mirror(&self, block: &mut Block, rows: &Rows, size: UVec2) {
        vectorized!(self.0, stretch::mirror(self.0, block, rows, size));
    }

    fn occupied(&self, cells: &[u32; 64]) -> u64 {
        vectorized!(self.0, occupied(self.0, cells))
    }

    fn find(&self, reach: &[Reach], band: u8, found: &mut [u32]) -> usize {
        vectorized!(self.0, find(self.0, reach, band, found))
    }
}

#[inline(always)]
fn occupied<S: Simd>(simd: S, cells: &[u32; 64]) -> u64 {
    let mut empty = 0;
    for (i, cells) in cells.as_chunks().0.iter().enumerate() {
        empty |= u32x16::load_array_ref(simd, cells).simd_eq(0).to_bitmask() << (16 * i);
    }
    !empty
}

#[inline(always)]
fn find<S: Simd>(simd: S, reach: &[Reach], band: u8, found: &mut [u32]) -> usize {
    let (band, mut count) = (u16x16::splat(simd, band.into()), 0);
    for (group, first) in reach.chunks(64).zip((0..).step_by(64)) {
        let mut padded = [[1, 0]; 64];
        let group = group.as_array::<64>().unwrap_or_else(|| {
            padded[..group.len()].copy_from_slice(group);
            &padded
        });
        let mut hits = 0;
        for (i, bytes) in group.as_flattened().as_chunks::<32>().0.iter().enumerate() {
            let pairs: u16x16<S> = u8x32::load_array_ref(simd, bytes).bitcast();
            hits |= ((pairs & 0xff).simd_le(band) & (pairs >> 8).simd_ge(band)).to_bitmask() << (16 * i);
        }
        while hits != 0 {
            found[count] = first + hits.trailing_zeros();
            (hits, count) = (hits & (hits - 1), count + 1);
        }
    }
    count
}
