//! Terrain sets.

use super::{Color, Properties};

keywords! {
    /// Which parts of a tile carry a terrain.
    WangKind { Mixed = "mixed", Corner = "corner", Edge = "edge" }
}

/// Terrains, and which of them each tile shows on its corners and edges.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct WangSet {
    /// The set's name.
    pub name: String,
    /// The set's class, or empty.
    pub class: String,
    /// Which parts of a tile carry a terrain.
    pub kind: WangKind,
    /// The tile that stands for the set in the editor.
    pub tile: Option<u32>,
    /// The terrains.
    pub colors: Vec<WangColor>,
    /// The tiles that show them, by id.
    pub tiles: Vec<WangTile>,
    /// Custom properties.
    pub properties: Properties,
}

/// One terrain.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct WangColor {
    /// The terrain's name.
    pub name: String,
    /// The terrain's class, or empty.
    pub class: String,
    /// Its colour in the editor.
    pub color: Option<Color>,
    /// The tile that stands for it in the editor.
    pub tile: Option<u32>,
    /// Its weight when the editor picks a terrain at random.
    pub probability: f32,
    /// Custom properties.
    pub properties: Properties,
}

/// The terrains around one tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WangTile {
    /// The tile's id.
    pub tile: u32,
    /// Edges and corners clockwise from the top edge. 0 is no terrain, and 1 the set's first.
    pub colors: [u8; 8],
}
