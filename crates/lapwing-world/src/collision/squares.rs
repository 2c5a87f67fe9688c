//! A bitmap of a map's walls, which answers most questions without a look at any tile or object.

use std::sync::{Arc, OnceLock};

use lapwing_draw::{DVec2, IVec2, Rect, Vec2};

use super::{Block, Convex, Ground};
use crate::TileMap;

/// The squares along each side of a chunk.
const SIDE: i32 = u32::BITS as i32;
/// A larger map goes without.
const MOST_CHUNKS: f64 = 65_536.0;

/// Upright squares the size of a cell, laid over a map of any orientation and its edge. Each is
/// empty, or exactly a wall, or holds something else. A chunk is worked out from [`Ground::walls`] when
/// it is first needed, so the two cannot disagree.
#[derive(Clone, Debug, Default)]
pub(crate) struct Squares {
    /// The map's bounds, which are wanted too often to work out each time.
    pub bounds: Rect,
    pub size: DVec2,
    per_pixel: DVec2,
    origin: DVec2,
    /// How many squares there are, across and down.
    count: DVec2,
    columns: i32,
    chunks: Arc<Vec<OnceLock<Arc<Chunk>>>>,
}

/// For each row, a bit for each square that is a wall, and one for each that holds something else.
type Chunk = [[u32; 2]; SIDE as usize];

impl Squares {
    pub fn new(bounds: Rect, cell: Vec2) -> Self {
        let size = cell.as_dvec2();
        let first = (bounds.min.as_dvec2() / size).floor() - 1.0;
        let count = (bounds.max.as_dvec2() / size).ceil() + 1.0 - first;
        let count = if (count / f64::from(SIDE)).ceil().element_product() <= MOST_CHUNKS {
            count
        } else {
            DVec2::ZERO
        };
        let chunks = (count / f64::from(SIDE)).ceil().as_ivec2();
        let (columns, chunks) =
            (chunks.x, Arc::new(vec![OnceLock::new(); chunks.element_product() as usize]));
        Self { bounds, size, per_pixel: size.recip(), origin: first * size, count, columns, chunks }
    }

    /// Drops what it knows of an area whose walls have changed.
    pub fn forget(&mut self, area: Rect) {
        let (min, max) = self.span(area);
        let (min, max) = (min.max(DVec2::ZERO).as_ivec2(), max.min(self.count - 1.0).as_ivec2());
        for y in (min.y / SIDE..=max.y / SIDE).filter(|_| !self.chunks.is_empty()).collect::<Vec<_>>() {
            for x in min.x / SIDE..=max.x / SIDE {
                Arc::make_mut(&mut self.chunks)[(y * self.columns + x) as usize].take();
            }
        }
    }

    /// Calls `each` with the walls in an area of `map`, whose squares these are. It gives up, and
    /// returns false, if any of them is not a whole square.
    #[inline]
    pub fn blocks(&self, map: &TileMap, area: Rect, mut each: impl FnMut(Block)) -> bool {
        let (min, max) = self.span(area);
        if !(min.cmpge(DVec2::ZERO) & max.cmplt(self.count) & min.cmple(max)).all() {
            return false;
        }
        let (min, max) = (min.as_ivec2(), max.as_ivec2());
        for y in min.y..max.y + 1 {
            for column in min.x / SIDE..max.x / SIDE + 1 {
                let (at, left) = (IVec2::new(column, y / SIDE), column * SIDE);
                let chunk =
                    self.chunks[(at.y * self.columns + at.x) as usize].get_or_init(|| self.survey(map, at));
                let wanted = u32::MAX << (min.x - left).max(0) & u32::MAX >> (left + SIDE - 1 - max.x).max(0);
                let [mut walls, others] = chunk[(y % SIDE) as usize].map(|bits| bits & wanted);
                if others != 0 {
                    return false;
                }
                while walls != 0 {
                    each(self.square(IVec2::new(left + walls.trailing_zeros() as i32, y)));
                    walls &= walls - 1;
                }
            }
        }
        true
    }

    /// An area's corners, counted in squares and a hair further out, so that what touches it counts.
    #[inline]
    fn span(&self, area: Rect) -> (DVec2, DVec2) {
        let counted = |corner: Vec2| (corner.as_dvec2() - self.origin) * self.per_pixel;
        (counted(area.min) - 1e-7, counted(area.max) + 1e-7)
    }

    #[inline]
    fn square(&self, at: IVec2) -> Block {
        let min = self.origin + at.as_dvec2() * self.size;
        Block { min, max: min + self.size }
    }

    #[cold]
    fn survey(&self, map: &TileMap, chunk: IVec2) -> Arc<Chunk> {
        let (first, mut rows) = (chunk * SIDE, Chunk::default());
        let last = first + SIDE - 1;
        let area = self.square(first).bounds().union(self.square(last).bounds());
        Ground::of(map).walls(area.grown(1.0), &mut |wall: &Convex| {
            let bounds = wall.bounds();
            let (min, max) = self.span(bounds);
            let own = ((min + max) / 2.0).as_ivec2();
            let is_square = self.square(own).bounds() == bounds && wall.is_upright_box();
            let (min, max) = if is_square { (own, own) } else { (min.as_ivec2(), max.as_ivec2()) };
            for y in min.y.max(first.y)..=max.y.min(last.y) {
                for x in min.x.max(first.x)..=max.x.min(last.x) {
                    rows[(y - first.y) as usize][usize::from(!is_square)] |= 1 << (x - first.x);
                }
            }
        });
        Arc::new(rows)
    }
}
