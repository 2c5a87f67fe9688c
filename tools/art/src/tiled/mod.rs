//! Writes tilesets and maps as the Tiled editor saves them.

mod map;
mod tileset;

pub use map::{Layer, Map};
pub use tileset::{Tile, Tileset};

/// The side of a map cell, in pixels.
pub const CELL: i32 = 16;

const XML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
const VERSION: &str = r#"version="1.10" tiledversion="1.10.2""#;
