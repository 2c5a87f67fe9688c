//! Tile layers: retained grids of cells, and the art that they show.

mod draw;
mod layer;
mod set;
mod tile;

pub(crate) use draw::seamless;
pub use draw::{TileDraw, TileStyle};
pub use layer::{CHUNK_SIDE, Cells, Chunk, TileLayer};
pub use set::{TileArt, TileSet, TileSource};
pub use tile::Tile;
