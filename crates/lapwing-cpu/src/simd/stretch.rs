//! Sampling texels whose axes are the target's, a strip of eight columns at a time.

use fearless_simd::{i32x8, prelude::*, u8x32};
use lapwing_draw::UVec2;

use super::lanes::{Eight, LANES, Pairs, between, first, gather, load, twice};
use super::{Block, Rows, Texels};

/// Takes the same eight columns from any row.
struct Picker<'a, S: Simd> {
    simd: S,
    texels: &'a Texels<'a>,
    indices: i32x8<S>,
    least: i32,
    /// If the columns lie within one vector from `least`, the bytes to take from that.
    bytes: Option<u8x32<S>>,
}

impl<'a, S: Simd> Picker<'a, S> {
    /// `columns` rise or fall steadily.
    #[inline(always)]
    fn new(simd: S, texels: &'a Texels, columns: i32x8<S>) -> Self {
        let indices = columns * texels.step.x + texels.start;
        let (a, b) = (indices[0], indices[LANES - 1]);
        let bytes = ((indices - a.min(b)) * 0x0404_0404 + 0x0302_0100).bitcast();
        Self {
            simd,
            texels,
            indices,
            least: a.min(b),
            bytes: (a.abs_diff(b) < LANES as u32).then_some(bytes),
        }
    }

    #[inline(always)]
    fn row(&self, y: i32) -> Eight<S> {
        let (data, offset) = (self.texels.data, y * self.texels.step.y);
        match self.bytes {
            Some(bytes) => load(self.simd, &data[(self.least + offset) as usize..]).swizzle_dyn(bytes),
            None => gather(self.simd, data, self.indices + offset),
        }
    }
}

/// The places of a strip's columns, with the last repeated past the right edge.
#[inline(always)]
fn strip<S: Simd>(simd: S, columns: &[i32], width: usize, strip: usize) -> i32x8<S> {
    let places = i32x8::from_slice(simd, &columns[strip * LANES..][..LANES]);
    first(simd, width - strip * LANES).select(places, i32x8::splat(simd, columns[width - 1]))
}

#[inline(always)]
pub fn nearest<S: Simd>(
    simd: S,
    block: &mut Block,
    columns: &[i32],
    width: usize,
    rows: &[i32],
    texels: &Texels,
) {
    let strips = width.div_ceil(LANES);
    for x in 0..strips {
        let picker = Picker::new(simd, texels, strip(simd, columns, width, x));
        for (y, &row) in rows.iter().enumerate() {
            picker.row(row).store_array(block.vector(y * strips + x));
        }
    }
}

#[inline(always)]
pub fn mirror<S: Simd>(simd: S, block: &mut Block, rows: &Rows, size: UVec2) {
    let (width, Rows { data, stride, .. }) = (size.x as usize, *rows);
    let (pixels, block_stride) = block.room(size);
    for x in (0..width).step_by(LANES) {
        // A ragged strip overlaps the one before.
        let x = x.min(width - LANES);
        for y in 0..size.y as usize {
            let texels = Eight::from_slice(simd, &data[y * stride + width - LANES - x..][..LANES]);
            texels.reverse().store_slice(&mut pixels[y * block_stride + x..][..LANES]);
        }
    }
}

#[inline(always)]
pub fn smooth<S: Simd>(
    simd: S,
    block: &mut Block,
    columns: &[i32],
    width: usize,
    rows: &[i32],
    texels: &Texels,
) {
    let (strips, last) = (width.div_ceil(LANES), texels.size - 1);
    for x in 0..strips {
        let places = strip(simd, columns, width, x);
        let left = Picker::new(simd, texels, places >> 8);
        let right = Picker::new(simd, texels, ((places >> 8) + 1).min(last.x));
        let share = twice((places & 0xff).bitcast());
        // The two rows in hand, blended across, serve until the place passes the second.
        let (mut held, mut upper, mut lower) = (-2, Eight::splat(simd, 0), Eight::splat(simd, 0));
        for (y, &place) in rows.iter().enumerate() {
            let row = place >> 8;
            if row != held {
                upper = if row == held + 1 { lower } else { between(left.row(row), right.row(row), share) };
                let next = (row + 1).min(last.y);
                (held, lower) = (row, between(left.row(next), right.row(next), share));
            }
            between(upper, lower, Pairs::splat(simd, place as u16 & 0xff))
                .store_array(block.vector(y * strips + x));
        }
    }
}
