use serde::{Deserialize, Serialize};

/// What a cell holds: a tile's id, and in the top four bits how it is flipped, as in Tiled's files.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Tile(pub u32);

impl Tile {
    /// An empty cell.
    pub const EMPTY: Self = Self(0);
    /// The bit that mirrors a tile from left to right.
    pub const FLIP_X: u32 = 1 << 31;
    /// The bit that mirrors a tile from top to bottom.
    pub const FLIP_Y: u32 = 1 << 30;
    /// The bit that swaps a tile's x and y, before the other flips. On a hexagonal grid it turns
    /// the tile by 60 degrees instead, after them.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;
    /// The bit that turns a tile by 120 degrees on a hexagonal grid.
    pub const TURN_120: u32 = 1 << 28;

    /// The id, without the flips. 0 is no tile.
    #[inline]
    pub const fn id(self) -> u32 {
        self.0 & (Self::TURN_120 - 1)
    }

    /// Whether it holds no tile.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.id() == 0
    }

    /// Whether any of these bits is set.
    #[inline]
    pub const fn has(self, bits: u32) -> bool {
        self.0 & bits != 0
    }
}
