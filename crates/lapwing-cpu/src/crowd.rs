//! Commands of many quads. Where they lie many deep, those that the opaque texels of later ones
//! hide altogether are left out, which changes no pixel.

use std::ops::Range;
use std::sync::Arc;

use lapwing_draw::{Blend, Fill, IRect, IVec2, Quad, Texture};

use crate::band::Band;
use crate::offscreen::Offscreen;
use crate::plan::Reach;
use crate::round::whole;
use crate::simd::{Rows, Texels};

/// How many quads' reaches are searched at once.
const SEARCHED: usize = 1024;
/// How many quads are read at once.
const FETCHED: usize = 64;
/// Looking for hidden quads pays only if the target has fewer pixels than this for each.
const PIXELS_PER_QUAD: usize = 24;
/// The search ends once this many quads are known to show.
const MOST_SHOWN: usize = 8192;
/// It also ends after reading the texels of this many sprites, each of which costs a drawing.
const MOST_OUTLINES: usize = 256;
/// The longest side of a sprite that can hide or be hidden: the bits in a word.
const SIDE: usize = 32;

impl<'a> Band<'a> {
    /// Draws those of the quads that reach this band.
    #[inline(never)]
    pub fn crowd(&mut self, quads: &[Quad], reach: &[Reach], textures: &'a [Arc<Texture>]) {
        if self.blend == Blend::Normal
            && quads.len() > self.scene.plan.pixels() / PIXELS_PER_QUAD
            && Cover::fits(self.clip)
        {
            self.deep_crowd(quads, reach, textures);
        } else {
            self.whole_crowd(quads, reach, textures);
        }
    }

    fn whole_crowd(&mut self, quads: &[Quad], reach: &[Reach], textures: &'a [Arc<Texture>]) {
        let (mut found, mut copies) = ([0; SEARCHED], [Quad::default(); FETCHED]);
        for (quads, reach) in quads.chunks(SEARCHED).zip(reach.chunks(SEARCHED)) {
            let count = self.scene.kernels.find(reach, self.number, &mut found);
            for found in found[..count].chunks(FETCHED) {
                fetch(quads, found, &mut copies).iter().for_each(|quad| self.quad(quad, textures));
            }
        }
    }

    #[inline(never)]
    fn deep_crowd(&mut self, quads: &[Quad], reach: &[Reach], textures: &'a [Arc<Texture>]) {
        let (mut found, mut copies) = ([0; SEARCHED], [Quad::default(); FETCHED]);
        let (mut cover, mut outlines) = (Cover::new(self.clip), Outlines::new());
        let (mut shown, mut count, mut rest) = ([0; MOST_SHOWN], 0, quads.len());
        while rest > 0 && count + SEARCHED <= MOST_SHOWN && outlines.read < MOST_OUTLINES {
            let part = rest.saturating_sub(SEARCHED)..rest;
            rest = part.start;
            let hits = self.scene.kernels.find(&reach[part.clone()], self.number, &mut found);
            for found in found[..hits].rchunks(FETCHED) {
                for (quad, index) in fetch(&quads[part.clone()], found, &mut copies).iter().zip(found).rev() {
                    let outline = outlines.of(quad, textures, self.scene.offscreen);
                    let shows = outline.is_none_or(|(corner, outline)| cover.add(corner, outline));
                    shown[count] = rest as u32 + index;
                    count += usize::from(shows);
                }
            }
            if count > SEARCHED / 4 && !outlines.any_opaque {
                break;
            }
        }
        self.whole_crowd(&quads[..rest], &reach[..rest], textures);
        for shown in shown[..count].rchunks(FETCHED) {
            fetch(quads, shown, &mut copies).iter().rev().for_each(|quad| self.quad(quad, textures));
        }
    }
}

/// Copies quads that lie far apart, so that memory is waited for once and not for each.
#[inline]
fn fetch<'a>(quads: &[Quad], indices: &[u32], copies: &'a mut [Quad; FETCHED]) -> &'a [Quad] {
    copies.iter_mut().zip(indices).for_each(|(copy, &index)| *copy = quads[index as usize]);
    &copies[..indices.len()]
}

/// A small sprite as rows of bits.
#[derive(Clone, Copy, Default)]
struct Outline {
    /// Its texture's index and whether it is faded, then its source.
    key: (Option<(usize, bool)>, [u16; 4]),
    /// The texels that change what is below them.
    visible: [u32; SIDE],
    /// Those that replace it.
    opaque: [u32; SIDE],
}

/// The outlines of the sprites seen last.
struct Outlines {
    slots: [Outline; 64],
    read: usize,
    any_opaque: bool,
}

impl Outlines {
    fn new() -> Self {
        Self { slots: [Outline::default(); _], read: 0, any_opaque: false }
    }

    /// The corner and the outline of a small sprite that is drawn texel for pixel.
    #[inline]
    fn of(
        &mut self,
        quad: &Quad,
        textures: &[Arc<Texture>],
        offscreen: &Offscreen,
    ) -> Option<(IVec2, &Outline)> {
        let [x, y, width, height] = quad.source.map(usize::from);
        let natural =
            quad.x_axis.to_array() == [width as f32, 0.0] && quad.y_axis.to_array() == [0.0, height as f32];
        let index = quad
            .texture()
            .filter(|_| natural && width.max(height) <= SIDE && quad.fill() != Fill::TiledTint)?;
        let (corner, faded) = (whole(quad.origin)?, quad.color >> 24 != 0xff);
        let slot = &mut self.slots[(index * 2 + usize::from(faded) + x * 5 + y * 7) % 61];
        if slot.key != (Some((index, faded)), quad.source) {
            let texture = &textures[index];
            let texels = Texels::new(offscreen.pixels(texture), texture.size().x, quad.source);
            *slot = Outline { key: (Some((index, faded)), quad.source), ..Outline::default() };
            slot.read(texels.rows_from(IVec2::ZERO), width, height, faded);
            self.read += 1;
            self.any_opaque |= slot.opaque != [0; SIDE];
        }
        Some((corner, slot))
    }
}

impl Outline {
    #[cold]
    fn read(&mut self, rows: Rows, width: usize, height: usize, faded: bool) {
        for (y, row) in rows.data.chunks(rows.stride).take(height).enumerate() {
            for (x, &texel) in row[..width].iter().enumerate() {
                self.visible[y] |= u32::from(texel != 0) << x;
                self.opaque[y] |= u32::from(texel >> 24 == 0xff && !faded) << x;
            }
        }
    }
}

/// A bit for each pixel that may still change, in columns of words. A clear border of a sprite's
/// size lies around the clip, so that nothing needs clipping.
struct Cover {
    open: [u32; Self::WORDS],
    /// The pixel of the first bit.
    corner: IVec2,
    /// How far from there a sprite's corner may be, and still show.
    reach: IVec2,
    height: usize,
}

impl Cover {
    const WORDS: usize = 10 << 10;

    fn fits(clip: IRect) -> bool {
        let size = clip.size();
        (size.x as usize / SIDE + 3) * (size.y as usize + 2 * SIDE) <= Self::WORDS
    }

    fn new(clip: IRect) -> Self {
        let (width, rows) = (clip.size().x as usize, clip.size().y as usize);
        let (mut open, height) = ([0; Self::WORDS], rows + 2 * SIDE);
        for (column, left) in open.chunks_mut(height).skip(1).zip((0..width).step_by(SIDE)) {
            column[SIDE..SIDE + rows].fill(u32::MAX >> SIDE.saturating_sub(width - left));
        }
        Self { open, corner: clip.min - SIDE as i32, reach: clip.max - clip.min + SIDE as i32, height }
    }

    /// Puts a sprite behind those added so far. False if they hide it.
    #[inline]
    fn add(&mut self, corner: IVec2, outline: &Outline) -> bool {
        let at = (corner - self.corner).as_uvec2();
        if at.cmpge(self.reach.as_uvec2()).any() {
            return false;
        }
        let (start, shift) = (at.x as usize / SIDE * self.height + at.y as usize, at.x % SIDE as u32);
        let (left, right) = self.open[start..].split_at_mut(self.height);
        let (left, right, mut shows) = (&mut left[..SIDE], &mut right[..SIDE], 0);
        let mut rows = |range: Range<usize>| {
            for y in range {
                // In two steps, as a shift by a whole word is not allowed.
                let spill = |bits: u32| bits >> 1 >> (31 - shift);
                shows |= (left[y] & (outline.visible[y] << shift)) | (right[y] & spill(outline.visible[y]));
                left[y] &= !(outline.opaque[y] << shift);
                right[y] &= !spill(outline.opaque[y]);
            }
        };
        // Constant ranges, for the compiler to turn into vectors.
        rows(0..SIDE / 2);
        if usize::from(outline.key.1[3]) > SIDE / 2 {
            rows(SIDE / 2..SIDE);
        }
        shows != 0
    }
}
