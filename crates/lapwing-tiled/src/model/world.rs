//! Worlds.

use super::Properties;

/// Maps laid side by side. The maps themselves are not loaded, so that a game can load those it is near.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct World {
    /// The path that the world was loaded under.
    pub path: String,
    /// The listed maps, then each pattern's matches by file name.
    pub maps: Vec<WorldMap>,
    /// Whether the editor shows only a map's neighbours.
    pub only_show_adjacent_maps: bool,
    /// Custom properties.
    pub properties: Properties,
}

/// A map's place in a world, in pixels.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct WorldMap {
    /// The map's resolved path.
    pub path: String,
    /// Where the map's origin lies.
    pub x: i32,
    /// Where the map's origin lies.
    pub y: i32,
    /// The width that the world states, or 0.
    pub width: u32,
    /// The height that the world states, or 0.
    pub height: u32,
}
