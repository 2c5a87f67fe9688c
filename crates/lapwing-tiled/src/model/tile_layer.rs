//! Cells, kept in chunks.

use std::sync::Arc;

/// The width and height of a [`Chunk`], in cells.
pub const CHUNK_SIDE: usize = 32;
/// The cells in a [`Chunk`].
pub const CHUNK_CELLS: usize = CHUNK_SIDE * CHUNK_SIDE;

/// The flag of a gid that mirrors its tile left to right.
pub const FLIP_HORIZONTAL: u32 = 1 << 31;
/// The flag of a gid that mirrors its tile top to bottom.
pub const FLIP_VERTICAL: u32 = 1 << 30;
/// The flag of a gid that swaps x and y, before the other flips. On a hexagonal map it turns by 60 degrees.
pub const FLIP_DIAGONAL: u32 = 1 << 29;
/// The flag of a gid that turns its tile by 120 degrees on a hexagonal map.
pub const ROTATE_HEX_120: u32 = 1 << 28;
/// The bits of a gid that are not flags.
pub const GID_MASK: u32 = ROTATE_HEX_120 - 1;

/// A rectangle of cells or of pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The width.
    pub width: u32,
    /// The height.
    pub height: u32,
}

impl Rect {
    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let width = |rect: Self| rect.x.abs_diff(x).saturating_add(rect.width);
        let height = |rect: Self| rect.y.abs_diff(y).saturating_add(rect.height);
        Self { x, y, width: width(self).max(width(other)), height: height(self).max(height(other)) }
    }
}

/// 32x32 cells, of which at least one has a tile.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Chunk {
    /// The column, counted in chunks: the first cell's is `32 * x`.
    pub x: i32,
    /// The row, counted in chunks: the first cell's is `32 * y`.
    pub y: i32,
    /// Gids with their flags, row by row. An empty cell is exactly 0.
    pub cells: Arc<[u32; CHUNK_CELLS]>,
}

/// The content of a tile layer, of a finite or an infinite map.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct TileLayer {
    /// Sorted by `y`, then `x`. The `x` and `y` that an old file gives a layer are already added in.
    pub chunks: Vec<Chunk>,
    /// The distinct gids in use, in rising order, without flags and without 0.
    pub gids: Vec<u32>,
    /// In cells: the bounds of all 16x16-aligned blocks that hold a tile, which is how Tiled measures an
    /// infinite map. `None` for an empty layer.
    pub bounds: Option<Rect>,
}

impl TileLayer {
    /// The chunk at a position counted in chunks.
    pub fn chunk(&self, x: i32, y: i32) -> Option<&Chunk> {
        let index = self.chunks.binary_search_by_key(&(y, x), |chunk| (chunk.y, chunk.x)).ok()?;
        Some(&self.chunks[index])
    }

    /// The gid in a cell, with its flags. 0 where there is no tile.
    pub fn get(&self, x: i32, y: i32) -> u32 {
        const SIDE: i32 = CHUNK_SIDE as i32;
        let index = (y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE)) as usize;
        self.chunk(x.div_euclid(SIDE), y.div_euclid(SIDE)).map_or(0, |chunk| chunk.cells[index])
    }

    /// The `x`, `y` and gid of each cell that has a tile, chunk by chunk.
    pub fn cells(&self) -> impl Iterator<Item = (i32, i32, u32)> {
        const SIDE: i32 = CHUNK_SIDE as i32;
        self.chunks.iter().flat_map(|chunk| {
            let filled = (0..).zip(chunk.cells.iter()).filter(|&(_, &gid)| gid != 0);
            filled.map(|(i, &gid)| (chunk.x * SIDE + i % SIDE, chunk.y * SIDE + i / SIDE, gid))
        })
    }
}
