//! Builds a tile layer from rows of cells.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::sort::sort_by;
use crate::{CHUNK_CELLS, CHUNK_SIDE, Chunk, GID_MASK, Rect, TileLayer};

const SIDE: i32 = CHUNK_SIDE as i32;
/// The side of the blocks that Tiled measures an infinite map in.
const BLOCK: usize = 16;
/// Gids below this are marked in a table, at one store a cell.
const COMMON_GIDS: usize = 1 << 16;
/// Other gids are listed, and a cache of this many keeps nearly all repeats off the list.
const RECENT_GIDS: usize = 1 << 15;

/// The first chunk that a rectangle of cells touches, and how many it touches.
pub(super) fn span(rect: Rect) -> ([i32; 2], u64) {
    let count =
        |start: i32, length: u32| (start.rem_euclid(SIDE) as u64 + u64::from(length)).div_ceil(SIDE as u64);
    (
        [rect.x.div_euclid(SIDE), rect.y.div_euclid(SIDE)],
        count(rect.x, rect.width) * count(rect.y, rect.height),
    )
}

/// Chunks by row, then column.
#[derive(Default)]
pub(super) struct Chunks(BTreeMap<(i32, i32), Arc<[u32; CHUNK_CELLS]>>);

impl Chunks {
    /// Writes rows of `width` cells whose first is at `x`, `y`. They lie within one row of chunks.
    pub fn write(&mut self, x: i32, y: i32, width: usize, rows: &[u32]) {
        let mut start = 0;
        while start < width && !rows.is_empty() {
            let left = x + start as i32;
            let column = left.rem_euclid(SIDE) as usize;
            let length = (CHUNK_SIDE - column).min(width - start);
            let pieces = rows.chunks_exact(width).map(|row| &row[start..start + length]);
            let key = (y.div_euclid(SIDE), left.div_euclid(SIDE));
            if pieces.clone().any(|piece| gid_bits(piece) != 0) || self.0.contains_key(&key) {
                let cells = Arc::make_mut(self.0.entry(key).or_insert_with(|| Arc::new([0; CHUNK_CELLS])));
                let lines = cells.as_chunks_mut::<CHUNK_SIDE>().0[y.rem_euclid(SIDE) as usize..].iter_mut();
                for (line, piece) in lines.zip(pieces) {
                    for (cell, &gid) in line[column..].iter_mut().zip(piece) {
                        // Flags on no tile are no tile.
                        *cell = if gid & GID_MASK == 0 { 0 } else { gid };
                    }
                }
            }
            start += length;
        }
    }

    pub fn finish(self) -> TileLayer {
        let mut layer = TileLayer { chunks: Vec::with_capacity(self.0.len()), ..TileLayer::default() };
        if self.0.is_empty() {
            return layer;
        }
        let mut common = [false; COMMON_GIDS];

        let (mut rare, mut recent) = (Vec::new(), Vec::new());
        let mut all_bits = 0;
        for ((y, x), cells) in self.0 {
            let bits = gid_bits(&cells[..]) as usize;
            if bits == 0 {
                continue;
            } else if bits < COMMON_GIDS {
                cells.iter().for_each(|&gid| common[usize::from(gid as u16)] = true);
                all_bits |= bits;
            } else {
                recent.resize(RECENT_GIDS, 0);
                let mut is_new =
                    |gid: u32| std::mem::replace(&mut recent[gid as usize % RECENT_GIDS], gid) != gid;
                rare.extend(cells.iter().map(|gid| gid & GID_MASK).filter(|&gid| gid != 0 && is_new(gid)));
            }
            let chunk = Chunk { x, y, cells };
            layer.bounds = filled_blocks(&chunk).chain(layer.bounds).reduce(Rect::union);
            layer.chunks.push(chunk);
        }
        layer.gids = (1..=all_bits as u32).filter(|&gid| common[gid as usize]).collect();
        if !rare.is_empty() {
            layer.gids.extend(rare);
            sort_by(&mut layer.gids, Ord::cmp);
            layer.gids.dedup();
        }
        layer
    }
}

/// Every bit that is set in one of the gids, flags apart.
fn gid_bits(gids: &[u32]) -> u32 {
    gids.iter().fold(0, |bits, gid| bits | gid) & GID_MASK
}

fn filled_blocks(chunk: &Chunk) -> impl Iterator<Item = Rect> {
    let corners = [(0, 0), (BLOCK, 0), (0, BLOCK), (BLOCK, BLOCK)].into_iter();
    let filled = corners.filter(|&(x, y)| {
        (y..y + BLOCK).any(|row| gid_bits(&chunk.cells[row * CHUNK_SIDE + x..][..BLOCK]) != 0)
    });
    let side = BLOCK as u32;
    filled.map(move |(x, y)| Rect {
        x: chunk.x * SIDE + x as i32,
        y: chunk.y * SIDE + y as i32,
        width: side,
        height: side,
    })
}
