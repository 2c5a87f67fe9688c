//! Tile layers: retained grids of cells, and the art that they show.

mod draw;
mod layer;
mod set;
mod tile;

pub use draw::{TileDraw, TileStyle};
pub(crate) use draw::{is_exact, seamless};
pub use layer::{CHUNK_SIDE, Cells, Chunk, TileLayer};
pub use set::{TileArt, TileSet, TileSource};
pub use tile::Tile;
