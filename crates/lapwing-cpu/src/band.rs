//! Running a list's commands on some rows of the target.

use std::sync::Arc;

use lapwing_draw::{Blend, DrawList, IRect, IVec2, Quad, Shapes, Texture};

use crate::offscreen::Offscreen;
use crate::plan::{Plan, Reach, Way};
use crate::simd::{Block, Kernels, LANES, Paint, SIDE, Target, Texels};

/// So few quads are not worth a search.
const FEW: usize = 48;

/// Memory that holds an area of the picture.
pub struct Surface<'a> {
    /// From the area's first pixel on.
    pub pixels: &'a mut [u32],
    pub stride: usize,
    pub area: IRect,
}

impl<'a> Surface<'a> {
    /// With no gap between its rows.
    pub fn packed(area: IRect, pixels: &'a mut [u32]) -> Self {
        Self { pixels, stride: area.size().x as usize, area }
    }

    pub fn bands(self, height: usize) -> impl Iterator<Item = Self> {
        let Self { pixels, stride, area } = self;
        let tops = (area.min.y..area.max.y).step_by(height);
        pixels.chunks_mut(stride.saturating_mul(height)).zip(tops).map(move |(pixels, top)| {
            let rows = IRect::new(area.min.x, top, area.size().x as i32, height as i32);
            Self { pixels, stride, area: rows.intersection(area) }
        })
    }

    #[inline]
    pub fn index(&self, pixel: IVec2) -> usize {
        (pixel.y - self.area.min.y) as usize * self.stride + (pixel.x - self.area.min.x) as usize
    }

    #[inline]
    pub fn part(&mut self, area: IRect) -> Target<'_> {
        let (start, size) = (self.index(area.min), area.max - area.min);
        Target {
            pixels: &mut self.pixels[start..],
            stride: self.stride,
            width: size.x as usize,
            height: size.y as usize,
        }
    }
}

/// All that the bands of a picture share.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub list: &'a DrawList,
    pub plan: &'a Plan,
    pub offscreen: &'a Offscreen,
    pub kernels: &'a dyn Kernels,
}

/// Some rows of the target, and the command that is being run on them.
pub struct Band<'a> {
    pub scene: Scene<'a>,
    pub surface: Surface<'a>,
    /// How many bands are above it.
    pub number: u8,
    /// Where texels are laid out before they are blended.
    pub block: &'a mut Block,
    /// Inside the surface, and not empty.
    pub clip: IRect,
    pub blend: Blend,
}

impl<'a> Band<'a> {
    pub fn new(scene: Scene<'a>, surface: Surface<'a>, number: u8, block: &'a mut Block) -> Self {
        Self { scene, clip: surface.area, surface, number, block, blend: Blend::Normal }
    }

    pub fn draw(mut self) {
        let Scene { list, plan, .. } = self.scene;
        let width = self.surface.area.size().x as usize;
        for row in self.surface.pixels.chunks_mut(self.surface.stride) {
            row[..width].fill(list.background());
        }
        for command in list.commands() {
            (self.clip, self.blend) = (command.clip.intersection(self.surface.area), command.blend);
            match &command.shapes {
                _ if self.clip.is_empty() => {}
                Shapes::Quads(range) => {
                    self.quads(&list.quads()[range.clone()], &plan.reach[range.clone()], list.textures());
                }
                Shapes::Tiles(index) => {
                    let tiles = &list.tiles()[*index];
                    let textures = tiles.layer.tileset().textures();
                    match &plan.layers[*index] {
                        Way::Upright(upright) => self.upright_tiles(tiles, upright),
                        Way::Turned => self.turned_tiles(tiles),
                        Way::Stored(range) => {
                            self.quads(
                                &plan.tile_quads[range.clone()],
                                &plan.tile_reach[range.clone()],
                                textures,
                            );
                        }
                        Way::Streamed => tiles.quads(self.clip, |quad| self.quad(&quad, textures)),
                    }
                }
            }
        }
    }

    /// Draws those of the quads that reach this band.
    #[inline]
    fn quads(&mut self, quads: &[Quad], reach: &[Reach], textures: &'a [Arc<Texture>]) {
        if quads.len() > FEW {
            return self.crowd(quads, reach, textures);
        }
        for (quad, &[first, last]) in quads.iter().zip(reach) {
            if (first..=last).contains(&self.number) {
                self.quad(quad, textures);
            }
        }
    }

    #[inline]
    pub fn quad(&mut self, quad: &Quad, textures: &'a [Arc<Texture>]) {
        match quad.texture() {
            Some(index) => self.sprite(quad, &textures[index]),
            None => self.shape(quad),
        }
    }

    /// Blends texels, one to a pixel and starting from `first`, over an area inside the clip.
    /// False, with nothing drawn, if they lie in an order that takes sampling.
    #[inline(always)]
    pub fn lay_natural(&mut self, area: IRect, texels: &Texels, first: IVec2, paint: Paint) -> bool {
        let size = area.max - area.min;
        match (texels.step.x, texels.step.y) {
            (1, 1..) => self.scene.kernels.lay(&mut self.surface.part(area), &texels.rows_from(first), paint),
            (-1, 1..) if size.x >= LANES as i32 && size.max_element() <= SIDE as i32 => {
                let rows = texels.rows_from(first.with_x(first.x + size.x - 1));
                self.scene.kernels.mirror(self.block, &rows, size.as_uvec2());
                self.lay_block(area, paint);
            }
            _ => return false,
        }
        true
    }

    /// Blends the block, which holds the texels for this area.
    #[inline]
    pub fn lay_block(&mut self, area: IRect, paint: Paint) {
        self.lay_repeating(area, 0, paint);
    }

    /// Lays out the texels at these columns and rows, and blends them over an area of at most a
    /// block. `columns` has a vector to spare at its end.
    #[inline]
    pub fn lay_stretched(
        &mut self,
        area: IRect,
        columns: &[i32],
        rows: &[i32],
        texels: &Texels,
        paint: Paint,
    ) {
        let (mut distinct, mut last, mut repeats) = ([rows[0]; SIDE], 0, 0);
        for (y, pair) in rows.windows(2).enumerate() {
            repeats |= u64::from(pair[0] == pair[1]) << y;
            last += usize::from(pair[0] != pair[1]);
            distinct[last % SIDE] = pair[1];
        }
        self.scene.kernels.stretch(self.block, columns, area.size().x as usize, &distinct[..=last], texels);
        self.lay_repeating(area, repeats, paint);
    }

    #[inline]
    fn lay_repeating(&mut self, area: IRect, repeats: u64, paint: Paint) {
        let target = &mut self.surface.part(area);
        self.scene.kernels.lay(target, &self.block.rows(target.width, repeats), paint);
    }
}
