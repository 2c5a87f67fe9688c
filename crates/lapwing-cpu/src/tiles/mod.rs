//! Plain tile layers, in which each pixel's texel follows from its cell. Every pixel belongs to
//! exactly one cell, so there can be no seam, and no view costs more than its pixels.

mod turned;
mod upright;

use lapwing_draw::{CHUNK_SIDE, Cells, IVec2, Tile, TileDraw, TileLayer, TileSet};

use crate::offscreen::Offscreen;
use crate::simd::Texels;
pub use upright::{Rulers, Upright};

/// Finds the texels of a layer's tiles.
struct Art<'a> {
    tileset: &'a TileSet,
    offscreen: &'a Offscreen,
    /// `None` if no tile is animated.
    time_ms: Option<u64>,
    size: IVec2,
    /// The last texture used: its index, its pixels and its width.
    sheet: (u32, &'a [u32], u32),
}

impl<'a> Art<'a> {
    fn new(tiles: &'a TileDraw, offscreen: &'a Offscreen) -> Self {
        let tileset = &**tiles.layer.tileset();
        let time_ms = tileset.animated().next().map(|_| tiles.time_ms);
        Self { tileset, offscreen, time_ms, size: cell_size(tiles), sheet: (u32::MAX, &[], 0) }
    }

    /// A tile's picture as it lies in its cell.
    #[inline(always)]
    fn texels(&mut self, tile: Tile) -> Option<Texels<'a>> {
        let picture = self
            .tileset
            .source(self.time_ms.map_or(tile.id(), |time| self.tileset.frame(tile.id(), time)))?;
        if picture.texture != self.sheet.0 {
            let texture = &self.tileset.textures()[picture.texture as usize];
            self.sheet = (picture.texture, self.offscreen.pixels(texture), texture.size().x);
        }
        let mut texels = Texels::new(self.sheet.1, self.sheet.2, picture.source);
        if tile.has(Tile::FLIP_X | Tile::FLIP_Y | Tile::FLIP_DIAGONAL) {
            texels = if tile.has(Tile::FLIP_DIAGONAL) { texels.transposed() } else { texels };
            texels = texels.flipped(tile.has(Tile::FLIP_X), tile.has(Tile::FLIP_Y));
        }
        (texels.size == self.size).then_some(texels)
    }
}

fn cell_size(tiles: &TileDraw) -> IVec2 {
    tiles.layer.grid().cell_size().as_ivec2().max(IVec2::ONE)
}

/// Reads cells, looking a chunk up only on leaving the last one.
struct Cursor<'a> {
    layer: &'a TileLayer,
    chunk: IVec2,
    cells: &'a Cells,
}

impl<'a> Cursor<'a> {
    const EMPTY: &'static Cells = &[0; _];

    fn new(layer: &'a TileLayer) -> Self {
        Self { layer, chunk: IVec2::MAX, cells: Self::EMPTY }
    }

    #[inline(always)]
    fn get(&mut self, cell: IVec2) -> u32 {
        self.row_from(cell)[0]
    }

    /// This cell and the rest of its row within its chunk.
    #[inline(always)]
    fn row_from(&mut self, cell: IVec2) -> &'a [u32] {
        let (chunk, within) = (cell >> CHUNK_SIDE.ilog2(), cell & (CHUNK_SIDE - 1));
        if chunk != self.chunk {
            (self.chunk, self.cells) =
                (chunk, self.layer.chunk(chunk).map_or(Self::EMPTY, |chunk| &chunk.cells));
        }
        &self.cells.as_chunks::<{ CHUNK_SIDE as usize }>().0[within.y as usize][within.x as usize..]
    }
}
