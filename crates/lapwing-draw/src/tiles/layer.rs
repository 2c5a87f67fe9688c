use std::sync::Arc;

use glam::{IVec2, Vec2};
use rustc_hash::FxHashMap;

use crate::texture::unique_id;
use crate::{Grid, IRect, Layout, Rect, Tile, TileArt, TileSet};

/// The cells along each side of a [`Chunk`].
pub const CHUNK_SIDE: i32 = 32;

/// The cells of one chunk, row by row, each the bits of a [`Tile`].
pub type Cells = [u32; (CHUNK_SIDE * CHUNK_SIDE) as usize];

/// A square of a [`TileLayer`]. The chunk at `x, y` starts at cell `32 * x, 32 * y`.
#[derive(Clone, Debug)]
pub struct Chunk {
    /// Its cells.
    pub cells: Arc<Cells>,
    /// Two chunks with the same revision hold the same cells. Never zero.
    pub revision: u64,
}

/// A grid of tiles that reaches in every direction and costs what it holds.
///
/// A clone is cheap and shares all cells. A change copies only the chunk that it is in.
#[derive(Clone, Debug)]
pub struct TileLayer(Arc<Layer>);

#[derive(Clone, Debug)]
struct Layer {
    id: u64,
    revision: u64,
    grid: Grid,
    tileset: Arc<TileSet>,
    chunks: FxHashMap<IVec2, Chunk>,
    /// The chunks that may hold a tile.
    extent: IRect,
    /// Around every picture that a cell may show, from the bottom left corner of the cell.
    reach: Rect,
    plain: bool,
}

impl TileLayer {
    /// No cell is further from zero than this.
    pub const MAX_CELL: i32 = 1 << 24;

    /// An empty layer.
    pub fn new(grid: Grid, tileset: Arc<TileSet>) -> Self {
        Self::from_chunks(grid, tileset, [], &[])
    }

    /// A layer that shares these chunks. `ids` are all the tile ids that they hold.
    pub fn from_chunks(
        grid: Grid,
        tileset: Arc<TileSet>,
        chunks: impl IntoIterator<Item = (IVec2, Arc<Cells>)>,
        ids: &[u32],
    ) -> Self {
        let near =
            chunks.into_iter().filter(|(at, _)| Self::is_near(at.saturating_mul(IVec2::splat(CHUNK_SIDE))));
        let chunks: FxHashMap<_, _> =
            near.map(|(at, cells)| (at, Chunk { cells, revision: unique_id() })).collect();
        let extent = chunks.keys().fold(IRect::default(), |all, at| all.union(IRect::new(at.x, at.y, 1, 1)));
        // A diagonal flip moves a tile out of its cell only if the cell is not square.
        let turned = |chunk: &Chunk| Tile(chunk.cells.iter().fold(0, |a, b| a | b)).has(Tile::FLIP_DIAGONAL);
        let square = grid.tile_size.x == grid.tile_size.y;
        let plain = grid.layout == Layout::Orthogonal && (square || !chunks.values().any(turned));
        let (id, revision, reach) = (unique_id(), unique_id(), Rect::default());
        let mut layer = Layer { id, revision, grid, tileset, chunks, extent, reach, plain };
        ids.iter().for_each(|&id| layer.admit(id));
        Self(Arc::new(layer))
    }

    /// The tile in a cell.
    #[inline]
    pub fn get(&self, cell: impl Into<IVec2>) -> Tile {
        let (chunk, index) = Self::locate(cell.into());
        self.chunk(chunk).map_or(Tile::EMPTY, |chunk| Tile(chunk.cells[index]))
    }

    /// Puts a tile in a cell. A cell past [`TileLayer::MAX_CELL`] stays empty.
    pub fn set(&mut self, cell: impl Into<IVec2>, tile: Tile) {
        let cell = cell.into();
        if self.get(cell) == tile || !Self::is_near(cell) {
            return;
        }
        let (at, index) = Self::locate(cell);
        let layer = Arc::make_mut(&mut self.0);
        let chunk = layer.chunks.entry(at).or_insert_with(|| Chunk { cells: Arc::new([0; _]), revision: 0 });
        Arc::make_mut(&mut chunk.cells)[index] = tile.0;
        layer.revision = unique_id();
        chunk.revision = layer.revision;
        layer.extent = layer.extent.union(IRect::new(at.x, at.y, 1, 1));
        layer.plain &= layer.grid.tile_size.x == layer.grid.tile_size.y || !tile.has(Tile::FLIP_DIAGONAL);
        layer.admit(tile.id());
    }

    /// The chunk at a place, counted in chunks. There is none where no tile has been.
    #[inline]
    pub fn chunk(&self, at: IVec2) -> Option<&Chunk> {
        self.0.chunks.get(&at)
    }

    /// The cells that may hold a tile, in whole chunks.
    pub fn extent(&self) -> IRect {
        IRect { min: self.0.extent.min * CHUNK_SIDE, max: self.0.extent.max * CHUNK_SIDE }
    }

    /// Its grid.
    pub fn grid(&self) -> &Grid {
        &self.0.grid
    }

    /// Its art.
    pub fn tileset(&self) -> &Arc<TileSet> {
        &self.0.tileset
    }

    /// The same for a layer, its clones and their later states, and for no other layer.
    pub fn id(&self) -> u64 {
        self.0.id
    }

    /// Two layers with the same revision hold the same cells.
    pub fn revision(&self) -> u64 {
        self.0.revision
    }

    /// Whether the grid is orthogonal and every tile is exactly its cell, texel for pixel. A renderer
    /// can then find any pixel's texel from its cell alone.
    pub fn is_plain(&self) -> bool {
        self.0.plain
    }

    /// The cells whose tiles may show in an area of the layer.
    pub fn cells_seen_in(&self, area: Rect) -> IRect {
        let Layer { grid, reach, plain, .. } = &*self.0;
        // A cell's own box, from its bottom left corner, is what the grid already allows for.
        let own = Rect::at((0.0, -grid.cell_size().y), grid.cell_size());
        let reach = if *plain { own } else { reach.union(own) };
        let area = Rect { min: area.min - (reach.max - own.max), max: area.max - (reach.min - own.min) };
        grid.cells_in(area).intersection(self.extent())
    }

    /// Calls `visit` with each cell in `cells` that holds a tile, in the order of drawing.
    #[inline]
    pub fn for_each(&self, cells: IRect, mut visit: impl FnMut(IVec2, Tile)) {
        let cells = cells.intersection(self.extent());
        let squares = (cells.size().as_dvec2() / f64::from(CHUNK_SIDE) + 1.0).element_product();
        if squares > 256.0 * (self.0.chunks.len() + 1) as f64 {
            return self.gather(cells).into_iter().for_each(|(cell, tile)| visit(cell, tile));
        }
        let mut last = (IVec2::MAX, None);
        self.grid().for_each_run(cells, |mut cell, step, mut count| {
            while count > 0 {
                let (at, index) = Self::locate(cell);
                if at != last.0 {
                    last = (at, self.chunk(at));
                }
                let skip = match last.1.map(|chunk| Tile(chunk.cells[index])) {
                    Some(tile) if tile.is_empty() => 1,
                    Some(tile) => {
                        visit(cell, tile);
                        1
                    }
                    None => Self::steps_within_chunk(cell, step),
                };
                (cell, count) = (cell + step * skip, count - skip);
            }
        });
    }

    /// The tiles in `cells`, in the order of drawing, found chunk by chunk. That is quicker than a
    /// walk over cells where nearly all is empty.
    #[cold]
    fn gather(&self, cells: IRect) -> Vec<(IVec2, Tile)> {
        let mut found = Vec::new();
        for (at, chunk) in &self.0.chunks {
            let own = IRect { min: at * CHUNK_SIDE, max: (at + 1) * CHUNK_SIDE }.intersection(cells);
            let tiles = own.points().map(|cell| (cell, Tile(chunk.cells[Self::locate(cell).1])));
            found.extend(tiles.filter(|(_, tile)| !tile.is_empty()));
        }
        found.sort_unstable_by_key(|&(cell, _)| self.grid().rank(cell));
        found
    }

    fn steps_within_chunk(cell: IVec2, step: IVec2) -> i32 {
        let along = |at: i32, step: i32| match step.signum() {
            1 => (CHUNK_SIDE - 1 - at.rem_euclid(CHUNK_SIDE)) / step + 1,
            -1 => at.rem_euclid(CHUNK_SIDE) / -step + 1,
            _ => i32::MAX,
        };
        along(cell.x, step.x).min(along(cell.y, step.y))
    }

    #[inline]
    fn locate(cell: IVec2) -> (IVec2, usize) {
        let within = cell & (CHUNK_SIDE - 1);
        (cell >> CHUNK_SIDE.ilog2(), (within.y * CHUNK_SIDE + within.x) as usize)
    }

    fn is_near(cell: IVec2) -> bool {
        IRect { min: IVec2::splat(-Self::MAX_CELL), max: IVec2::splat(Self::MAX_CELL) }.contains(cell)
    }
}

impl Layer {
    /// Allows for a cell that holds this id, flipped or turned in any way.
    fn admit(&mut self, id: u32) {
        let cell = self.grid.tile_size.as_vec2();
        for picture in self.tileset.pictures(id) {
            let texels = Vec2::new(picture.source[2].into(), picture.source[3].into());
            self.plain &= texels == cell && picture.art == TileArt::sized(cell);
            for turn in [0, Tile::FLIP_DIAGONAL, Tile::TURN_120] {
                let place = picture.art.place(Tile(turn), self.grid.is_hexagonal());
                self.reach = self.reach.union(Rect::new(0.0, 0.0, 1.0, 1.0).transformed(place));
            }
        }
    }
}
