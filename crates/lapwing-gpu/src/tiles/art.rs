use std::sync::{Arc, Weak};

use lapwing_draw::TileSet;

use super::words::{BLOCK, Words};
use crate::recorder::Recorder;
use crate::sheets::SheetId;
use crate::textures::{Place, Textures};

/// A table's entry has six bits for a sheet's number, and 0 means none.
const MAX_SHEETS: usize = 63;

/// Where a tileset's pictures are. That holds for as long as it lives, as it keeps its textures alive.
#[derive(Debug)]
pub(super) struct TileArt {
    pub tileset: Weak<TileSet>,
    /// By [`TileSet::textures`].
    pub places: Vec<Place>,
    /// The sheets of those places, each once, in order.
    pub sheets: Vec<SheetId>,
    /// The length of a table, if one can describe the tileset.
    pub ids: Option<u32>,
    animated: Vec<u32>,
    /// One for each time at which a frame shows the tileset.
    pub tables: Vec<Table>,
}

/// The picture that each tile id shows at one time.
#[derive(Debug)]
pub(super) struct Table {
    words: Words,
    entries: Vec<u32>,
    time_ms: u64,
    /// The last frame that drew from it.
    pub frame: u64,
}

impl TileArt {
    pub fn new(tileset: &Arc<TileSet>, textures: &Textures) -> Self {
        let places: Vec<_> = tileset.textures().iter().map(|texture| textures.place(texture)).collect();
        let mut sheets: Vec<_> = places.iter().map(|place| place.sheet).collect();
        sheets.sort_unstable_by_key(|sheet| sheet.0);
        sheets.dedup();
        let mut animated: Vec<_> = tileset.animated().collect();
        animated.sort_unstable();
        let last = animated.last().copied().unwrap_or(0).max(tileset.id_limit().saturating_sub(1));
        let fits = last <= TileSet::MAX_ID
            && sheets.len() <= MAX_SHEETS
            && !places.iter().any(|place| place.is_cut());
        let ids = fits.then(|| last + 1);
        Self { tileset: Arc::downgrade(tileset), places, sheets, ids, animated, tables: Vec::new() }
    }

    /// The table of `ids` entries for this time.
    pub fn table(
        &mut self,
        recorder: &mut Recorder,
        tileset: &TileSet,
        ids: u32,
        time_ms: u64,
        frame: u64,
    ) -> wgpu::BindGroup {
        let time_ms = if self.animated.is_empty() { 0 } else { time_ms };
        let entry = |id: u32| {
            let picture = tileset.source(tileset.frame(id, time_ms)).filter(|_| id != 0);
            picture.map_or(0, |picture| {
                let Place { sheet, offset } = self.places[picture.texture as usize];
                let number = self.sheets.partition_point(|other| other.0 <= sheet.0) as u32;
                let [x, y] = [0, 1].map(|axis| u32::from(offset[axis] + picture.source[axis]));
                number << 26 | y << 13 | x
            })
        };
        let same = self.tables.iter().position(|table| table.time_ms == time_ms);
        let index =
            same.or_else(|| self.tables.iter().position(|table| table.frame != frame)).unwrap_or_else(|| {
                let entries: Vec<_> = (0..ids).map(entry).collect();
                let words = Words::new(recorder, entries.len().div_ceil(BLOCK));
                entries
                    .chunks(BLOCK)
                    .enumerate()
                    .for_each(|(block, part)| words.write(recorder, block, part));
                self.tables.push(Table { words, entries, time_ms, frame });
                self.tables.len() - 1
            });
        let table = &mut self.tables[index];
        if table.time_ms != time_ms {
            let block_of = |id: u32| id as usize / BLOCK;
            for ids in self.animated.chunk_by(|&a, &b| block_of(a) == block_of(b)) {
                let (block, mut changed) = (block_of(ids[0]), false);
                for &id in ids {
                    let new = entry(id);
                    changed |= std::mem::replace(&mut table.entries[id as usize], new) != new;
                }
                if changed && let Some(part) = table.entries.chunks(BLOCK).nth(block) {
                    table.words.write(recorder, block, part);
                }
            }
        }
        (table.time_ms, table.frame) = (time_ms, frame);
        table.words.group.clone()
    }
}
