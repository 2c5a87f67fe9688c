//! Orders quads that read the destination, so that few copies of it are needed.

use glam::IVec2;
use lapwing_draw::{IRect, Quad, SAMPLE_POINT};

/// A coarse grid over the clip has at most this many cells a side.
const SIDE: u32 = 256;

/// A quad, and the pixels that it may change.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stacked {
    /// It is higher than every earlier quad that it overlaps, so those of one height never overlap.
    pub height: u64,
    pub index: usize,
    pub area: IRect,
}

#[derive(Debug, Default)]
pub(crate) struct Stack {
    /// The height of the top quad in each cell. Heights only rise, which saves clearing these.
    cells: Vec<u64>,
    top: u64,
    stacked: Vec<Stacked>,
}

impl Stack {
    /// The quads that show in `clip`, in rounds. Drawing the rounds in order gives the same picture
    /// as drawing the quads in order, and no two quads of a round share a pixel.
    pub fn rounds(&mut self, quads: &[Quad], clip: IRect) -> impl Iterator<Item = &[Stacked]> {
        let shift = clip.size().max_element().div_ceil(SIDE).next_power_of_two().ilog2();
        let floor = self.top;
        self.cells.resize((SIDE * SIDE) as usize, 0);
        self.stacked.clear();
        for (index, quad) in quads.iter().enumerate() {
            let area = pixels(quad).intersection(clip);
            if area.is_empty() {
                continue;
            }
            let cell = |pixel: IVec2| ((pixel - clip.min) >> shift).to_array().map(|at| at as usize);
            let ([left, top], [right, bottom]) = (cell(area.min), cell(area.max - 1));
            let rows = (top..=bottom).map(|y| y * SIDE as usize + left..=y * SIDE as usize + right);
            let height = 1 + rows.clone().flat_map(|row| &self.cells[row]).fold(floor, |a, &b| a.max(b));
            rows.for_each(|row| self.cells[row].fill(height));
            self.top = self.top.max(height);
            self.stacked.push(Stacked { height, index, area });
        }
        self.stacked.sort_unstable_by_key(|quad| (quad.height, quad.index));
        self.stacked.chunk_by(|a, b| a.height == b.height)
    }
}

/// The pixels whose sample point or centre may be in the quad, allowing for rounding.
fn pixels(quad: &Quad) -> IRect {
    let bounds = quad.bounds();
    let slack = 1.0 / 64.0 + bounds.size().max_element() / 1e6;
    let (min, max) = (bounds.min - 0.5 - slack, bounds.max - SAMPLE_POINT + slack);
    IRect { min: min.ceil().as_ivec2(), max: max.floor().as_ivec2() + 1 }
}
