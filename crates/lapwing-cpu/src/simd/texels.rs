//! Where kernels read texels from.

use lapwing_draw::{IVec2, UVec2};

use super::LANES;

/// The most pixels along either side of a sampled area.
pub const SIDE: usize = 64;
/// The same as a size.
pub const BLOCK: IVec2 = IVec2::splat(SIDE as i32);

/// A rectangle of a texture, perhaps mirrored or with its axes swapped.
#[derive(Clone, Copy)]
pub struct Texels<'a> {
    /// The whole texture.
    pub data: &'a [u32],
    /// The index of the first texel.
    pub start: i32,
    /// How the index changes across, and down.
    pub step: IVec2,
    pub size: IVec2,
}

/// Texels that lie in the order in which they are drawn.
#[derive(Clone, Copy)]
pub struct Rows<'a> {
    /// From the first texel on.
    pub data: &'a [u32],
    pub stride: usize,
    /// A bit for each row of the target that the next one repeats, from the lowest.
    pub repeats: u64,
}

/// Room for a small area's texels, in rows of whole vectors.
#[repr(align(64))]
pub struct Block([u32; SIDE * SIDE]);

impl<'a> Texels<'a> {
    #[inline]
    pub fn new(data: &'a [u32], stride: u32, source: [u16; 4]) -> Self {
        let ([x, y, width, height], stride) = (source.map(i32::from), stride as i32);
        Self { data, start: y * stride + x, step: IVec2::new(1, stride), size: IVec2::new(width, height) }
    }

    #[inline]
    pub fn transposed(self) -> Self {
        Self {
            step: IVec2::new(self.step.y, self.step.x),
            size: IVec2::new(self.size.y, self.size.x),
            ..self
        }
    }

    #[inline]
    pub fn flipped(self, x: bool, y: bool) -> Self {
        let flip = IVec2::new(x.into(), y.into());
        Self { start: self.index((self.size - 1) * flip), step: self.step * (1 - 2 * flip), ..self }
    }

    #[inline]
    pub fn get(&self, at: IVec2) -> u32 {
        self.data[self.index(at) as usize]
    }

    /// The texture's own rows, from this texel on.
    #[inline]
    pub fn rows_from(&self, at: IVec2) -> Rows<'a> {
        Rows { data: &self.data[self.index(at) as usize..], stride: self.step.y as usize, repeats: 0 }
    }

    #[inline]
    fn index(&self, at: IVec2) -> i32 {
        self.start + at.dot(self.step)
    }
}

impl Block {
    pub fn new() -> Self {
        Self([0; _])
    }

    /// What it holds for an area of this width.
    #[inline]
    pub fn rows(&self, width: usize, repeats: u64) -> Rows<'_> {
        Rows { data: &self.0, stride: width.next_multiple_of(LANES), repeats }
    }

    /// Room for an area of this size, and its stride.
    #[inline]
    pub fn room(&mut self, size: UVec2) -> (&mut [u32], usize) {
        let stride = (size.x as usize).next_multiple_of(LANES);
        (&mut self.0[..stride * size.y as usize], stride)
    }

    /// As [`Block::room`], and clear.
    #[inline]
    pub fn cleared(&mut self, size: UVec2) -> (&mut [u32], usize) {
        let (pixels, stride) = self.room(size);
        pixels.fill(0);
        (pixels, stride)
    }

    /// Any number of rows of one colour.
    #[inline]
    pub fn filled(&mut self, width: usize, color: u32) -> Rows<'_> {
        self.0[..width].fill(color);
        Rows { data: &self.0, stride: 0, repeats: 0 }
    }

    /// A vector's room, counted from the start.
    #[inline(always)]
    pub fn vector(&mut self, index: usize) -> &mut [u32; LANES] {
        &mut self.0.as_chunks_mut().0[index % (SIDE * SIDE / LANES)]
    }
}
