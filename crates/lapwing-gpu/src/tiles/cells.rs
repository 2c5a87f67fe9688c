use glam::{IVec2, UVec2};
use lapwing_draw::{IRect, TileLayer};

use super::words::{BLOCK, Words};
use crate::recorder::Recorder;

/// The chunks of a layer that are in view. They wrap around in the texture, so that a chunk stays
/// where it is as the view moves.
#[derive(Debug)]
pub(super) struct Cells {
    pub words: Words,
    /// How many chunks it holds, across and down: powers of two.
    pub size: UVec2,
    /// The last frame that drew from it.
    pub frame: u64,
    /// The revision of the chunk in each place, or 0 for an empty one.
    revisions: Vec<u64>,
    /// These chunks are as they are in this revision of the layer.
    fresh: (IRect, u64),
}

impl Cells {
    /// The size for a view of this many chunks.
    pub fn size_for(chunks: UVec2) -> UVec2 {
        chunks.map(u32::next_power_of_two)
    }

    pub fn new(recorder: &Recorder, size: UVec2) -> Self {
        let count = size.element_product() as usize;
        let words = Words::new(recorder, count);
        Self { words, size, frame: 0, revisions: vec![0; count], fresh: Default::default() }
    }

    /// Whether it holds a view that needs `size`, without wasting much.
    pub fn suits(&self, size: UVec2) -> bool {
        size.cmple(self.size).all() && self.size.element_product() <= size.element_product().max(16) * 4
    }

    /// Uploads those of the chunks that have come into view or changed.
    pub fn show(&mut self, recorder: &mut Recorder, layer: &TileLayer, chunks: IRect) {
        let fresh = if self.fresh.1 == layer.revision() { self.fresh.0 } else { IRect::default() };
        if fresh.intersection(chunks) == chunks {
            return;
        }
        for at in chunks.points().filter(|&at| !fresh.contains(at)) {
            let (place, chunk) = (self.place(at), layer.chunk(at));
            let revision = chunk.map_or(0, |chunk| chunk.revision);
            if std::mem::replace(&mut self.revisions[place], revision) != revision {
                self.words.write(recorder, place, chunk.map_or(&[0; BLOCK], |chunk| &chunk.cells[..]));
            }
        }
        self.fresh = (chunks, layer.revision());
    }

    fn place(&self, chunk: IVec2) -> usize {
        let at = chunk.as_uvec2() & (self.size - 1);
        (at.y * self.size.x + at.x) as usize
    }
}
