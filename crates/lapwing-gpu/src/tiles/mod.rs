//! Tile layers. A plain one is drawn from two textures: its cells, and a table of its tileset.

mod art;
mod cells;
mod view;
mod words;

use std::sync::Arc;

use lapwing_draw::{Quad, TileDraw, TileSet};
use rustc_hash::FxHashMap;

use crate::quads::{Art, Batcher};
use crate::recorder::{Brush, Recorder};
use crate::sheets::{SLOTS, SheetId};
use crate::textures::Textures;
use crate::uniforms::LayerUniforms;
use art::TileArt;
use cells::Cells;
use view::View;
use words::Words;

/// For how many frames cells and tables are kept without being drawn.
const KEPT_FRAMES: u64 = 60;

/// How many quads of a layer that is not plain are gathered before they are drawn.
const GATHERED: usize = 4096;

#[derive(Debug, Default)]
pub(crate) struct Tiles {
    /// By tileset.
    art: FxHashMap<u64, TileArt>,
    /// By layer: one for each time that a frame draws it.
    cells: FxHashMap<u64, Vec<Cells>>,
    gathered: Vec<Quad>,
    frame: u64,
}

impl Tiles {
    pub fn next_frame(&mut self) {
        self.frame += 1;
        let oldest = self.frame.saturating_sub(KEPT_FRAMES);
        self.art.retain(|_, art| {
            art.tables.retain(|table| table.frame >= oldest);
            art.tileset.strong_count() > 0
        });
        self.cells.retain(|_, views| {
            views.retain(|cells| cells.frame >= oldest);
            !views.is_empty()
        });
    }

    /// Whether all of a tileset's textures are known to be on the GPU.
    pub fn knows(&self, tileset: &Arc<TileSet>) -> bool {
        self.art.contains_key(&tileset.id())
    }

    /// The memory of all cells.
    pub fn bytes(&self) -> u64 {
        let chunks = self.cells.values().flatten().map(|cells| u64::from(cells.size.element_product()));
        chunks.sum::<u64>() * size_of::<lapwing_draw::Cells>() as u64
    }

    /// Draws a layer whose textures are on the GPU.
    pub fn draw(
        &mut self,
        recorder: &mut Recorder,
        batcher: &mut Batcher,
        textures: &Textures,
        brush: Brush,
        draw: &TileDraw,
    ) {
        let tileset = draw.layer.tileset();
        let art = self.art.entry(tileset.id()).or_insert_with(|| TileArt::new(tileset, textures));
        if let Some(ids) = art.ids.filter(|_| draw.layer.is_plain()) {
            let Some(view) = View::new(draw, brush.clip) else { return };
            let size = Cells::size_for(view.chunks.size());
            if u64::from(size.x) * u64::from(size.y) <= Words::most_blocks(recorder) {
                let cells =
                    unused_cells(self.cells.entry(draw.layer.id()).or_default(), recorder, size, self.frame);
                cells.show(recorder, &draw.layer, view.chunks);
                let words =
                    [cells.words.group.clone(), art.table(recorder, tileset, ids, draw.time_ms, self.frame)];
                let uniforms = LayerUniforms { chunks: cells.size.as_ivec2().into(), ids, ..view.uniforms };
                return draw_plain(
                    recorder,
                    Brush { clip: view.clip, ..brush },
                    &art.sheets,
                    uniforms,
                    &words,
                );
            }
        }
        let pieces = |index: usize| textures.pieces(&tileset.textures()[index]);
        let (art, gathered) = (Art { places: &art.places, pieces: &pieces }, &mut self.gathered);
        draw.quads(brush.clip, |quad| {
            gathered.push(quad);
            if gathered.len() == GATHERED {
                batcher.draw(recorder, brush, art, gathered);
                gathered.clear();
            }
        });
        batcher.draw(recorder, brush, art, gathered);
        gathered.clear();
    }
}

/// Cells that this frame has not drawn from, since uploads run before all of its drawing.
fn unused_cells<'a>(
    views: &'a mut Vec<Cells>,
    recorder: &Recorder,
    size: glam::UVec2,
    frame: u64,
) -> &'a mut Cells {
    let index =
        views.iter().position(|cells| cells.frame != frame && cells.suits(size)).unwrap_or_else(|| {
            // Those of another size that the last frame did not use either are left from a zoom.
            views.retain(|cells| cells.frame + 1 >= frame);
            views.push(Cells::new(recorder, size));
            views.len() - 1
        });
    views[index].frame = frame;
    &mut views[index]
}

/// Draws once for each set of sheets that a call can read. No two calls change the same pixel.
fn draw_plain(
    recorder: &mut Recorder,
    brush: Brush,
    sheets: &[SheetId],
    uniforms: LayerUniforms,
    words: &[wgpu::BindGroup; 2],
) {
    if brush.mixing.reads_backdrop() {
        recorder.copy_backdrop(brush.clip);
    }
    for (first_sheet, some) in (1..).step_by(SLOTS).zip(sheets.chunks(SLOTS)) {
        let mut slots = [SheetId::BLANK; SLOTS];
        slots[..some.len()].copy_from_slice(some);
        recorder.layer(brush, slots, LayerUniforms { first_sheet, ..uniforms }, words.clone());
    }
}
