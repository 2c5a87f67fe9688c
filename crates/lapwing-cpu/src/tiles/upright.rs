//! Layers whose rows and columns are the target's.

use std::ops::Range;

use lapwing_draw::{DVec2, IRect, IVec2, SAMPLE_POINT, Tile, TileDraw};

use super::{Art, Cursor, cell_size};
use crate::band::Band;
use crate::round::pieces;
use crate::simd::{BLOCK, Block, LANES, Paint, SIDE};

/// How many cells of a row are read at once.
const BATCH: usize = 64;
/// Cells of no more pixels a side than this are copied to the block together, and blended as one.
const SMALL: i32 = 6;
const _: () = assert!(BATCH * SMALL.pow(2) as usize <= SIDE * SIDE && SMALL as usize <= LANES);

/// The cell and the texel that each column and row of the target shows, for all upright layers.
#[derive(Default)]
pub struct Rulers {
    runs: Vec<Run>,
    texels: Vec<i32>,
}

/// One layer's part of the [`Rulers`].
#[derive(Clone)]
pub struct Upright {
    across: Range<usize>,
    down: Range<usize>,
}

/// The columns, or the rows, that show one cell.
#[derive(Clone, Copy)]
struct Run {
    cell: i32,
    start: i32,
    end: i32,
    /// Where their texels start in [`Rulers::texels`].
    texels: u32,
}

impl Rulers {
    pub fn clear(&mut self) {
        self.runs.clear();
        self.texels.clear();
    }

    pub fn measure(&mut self, tiles: &TileDraw, clip: IRect) -> Upright {
        let (size, extent, scale) = (cell_size(tiles), tiles.layer.extent(), scale(tiles));
        let [across, down] = [0, 1].map(|axis| {
            let (first, size) = (self.runs.len(), i64::from(size[axis]));
            for pixel in clip.min[axis]..clip.max[axis] {
                let at = (f64::from(pixel) + f64::from(SAMPLE_POINT) - tiles.transform.translation[axis])
                    / scale[axis];
                let at = (at as i64).saturating_sub(i64::from((at as i64 as f64) > at));
                let (cell, texel) = (at.div_euclid(size), at.rem_euclid(size));
                if (extent.min[axis].into()..extent.max[axis].into()).contains(&cell) {
                    let (cell, texels) = (cell as i32, self.texels.len() as u32);
                    match self.runs[first..].last_mut() {
                        Some(run) if run.cell == cell => run.end += 1,
                        _ => self.runs.push(Run { cell, start: pixel, end: pixel + 1, texels }),
                    }
                    self.texels.push(texel as i32);
                }
            }
            first..self.runs.len()
        });
        // Kernels read whole vectors.
        self.texels.extend([0; LANES]);
        Upright { across, down }
    }

    /// The texels of a run from this pixel on, and whatever follows them.
    #[inline]
    fn texels(&self, run: &Run, pixel: i32) -> &[i32] {
        &self.texels[run.texels as usize + (pixel - run.start) as usize..]
    }
}

fn scale(tiles: &TileDraw) -> DVec2 {
    DVec2::new(tiles.transform.matrix2.x_axis.x, tiles.transform.matrix2.y_axis.y)
}

/// The tiles of one row of cells, in some neighbouring columns.
struct Strip<'a> {
    columns: &'a [Run],
    cells: [u32; BATCH],
    /// A bit for each column that holds a tile.
    occupied: u64,
    area: IRect,
    /// The texel that each of the area's rows shows.
    down: &'a [i32],
}

impl Strip<'_> {
    #[inline(always)]
    fn each(&self, mut visit: impl FnMut(Tile, &Run)) {
        let mut rest = self.occupied;
        while rest != 0 {
            let index = rest.trailing_zeros() as usize;
            visit(Tile(self.cells[index]), &self.columns[index]);
            rest &= rest - 1;
        }
    }

    #[inline]
    fn read(&mut self, cursor: &mut Cursor, y: i32) {
        let (first, count) = (self.columns[0].cell, self.columns.len());
        if self.columns[count - 1].cell - first == count as i32 - 1 {
            let mut done = 0;
            while done < count {
                let row = cursor.row_from(IVec2::new(first + done as i32, y));
                let len = row.len().min(count - done);
                self.cells[done..done + len].copy_from_slice(&row[..len]);
                done += len;
            }
        } else {
            for (cell, column) in self.cells.iter_mut().zip(self.columns) {
                *cell = cursor.get(IVec2::new(column.cell, y));
            }
        }
    }

    /// Lays out the texels of cells that are at most `WIDTH` pixels wide, in a block that is
    /// otherwise clear.
    #[inline(never)]
    fn scatter<const WIDTH: usize>(&self, block: &mut Block, rulers: &Rulers, art: &mut Art) {
        let (pixels, stride) = block.cleared(self.area.size());
        self.each(|tile, column| {
            let Some(texels) = art.texels(tile) else { return };
            // A narrower cell writes its last pixel again, which spares a branch.
            let (across, last) =
                (&rulers.texels(column, column.start)[..WIDTH], (column.end - column.start - 1) as usize);
            let places: [_; WIDTH] =
                std::array::from_fn(|x| (x.min(last), across[x.min(last)] * texels.step.x));
            let mut to = (column.start - self.area.min.x) as usize;
            for &y in self.down {
                let from = texels.start + y * texels.step.y;
                places.iter().for_each(|&(x, texel)| pixels[to + x] = texels.data[(from + texel) as usize]);
                to += stride;
            }
        });
    }
}

impl<'a> Band<'a> {
    #[inline(never)]
    pub fn upright_tiles(&mut self, tiles: &'a TileDraw, upright: &Upright) {
        let (mut art, mut cursor) = (Art::new(tiles, self.scene.offscreen), Cursor::new(&tiles.layer));
        let (rulers, paint) = (&self.scene.plan.rulers, Paint::new(self.blend, tiles.fill, tiles.color));
        let (rows, clip) = (&rulers.runs[upright.down.clone()], self.clip);
        let rows = &rows[rows.partition_point(|row| row.end <= clip.min.y)..];
        for columns in rulers.runs[upright.across.clone()].chunks(BATCH) {
            let widest = columns.iter().fold(0, |widest, column| widest.max(column.end - column.start));
            let area = IRect {
                min: clip.min.with_x(columns[0].start),
                max: clip.max.with_x(columns[columns.len() - 1].end),
            };
            let mut strip = Strip { columns, cells: [0; BATCH], occupied: 0, area, down: &[] };
            for row in rows.iter().take_while(|row| row.start < clip.max.y) {
                let (top, bottom) = (row.start.max(clip.min.y), row.end.min(clip.max.y));
                (strip.area.min.y, strip.area.max.y) = (top, bottom);
                strip.down = &rulers.texels(row, top)[..(bottom - top) as usize];
                strip.read(&mut cursor, row.cell);
                strip.occupied = self.scene.kernels.occupied(&strip.cells);
                if widest.max(bottom - top) > SMALL {
                    self.cell_by_cell(&strip, &mut art, paint, scale(tiles) == DVec2::ONE);
                } else if strip.occupied != 0 {
                    match widest {
                        1 => strip.scatter::<1>(self.block, rulers, &mut art),
                        2 => strip.scatter::<2>(self.block, rulers, &mut art),
                        3 | 4 => strip.scatter::<4>(self.block, rulers, &mut art),
                        _ => strip.scatter::<{ SMALL as usize }>(self.block, rulers, &mut art),
                    }
                    self.lay_block(strip.area, paint);
                }
            }
        }
    }

    /// `natural` means one texel to the pixel.
    fn cell_by_cell(&mut self, strip: &Strip, art: &mut Art, paint: Paint, natural: bool) {
        let rulers = &self.scene.plan.rulers;
        strip.each(|tile, column| {
            let Some(texels) = art.texels(tile) else { return };
            let area =
                IRect { min: strip.area.min.with_x(column.start), max: strip.area.max.with_x(column.end) };
            let first = IVec2::new(rulers.texels(column, column.start)[0], strip.down[0]);
            if natural && self.lay_natural(area, &texels, first, paint) {
                return;
            }
            pieces(area, BLOCK, |piece| {
                let down =
                    &strip.down[(piece.min.y - area.min.y) as usize..(piece.max.y - area.min.y) as usize];
                self.lay_stretched(piece, rulers.texels(column, piece.min.x), down, &texels, paint);
            });
        });
    }
}
