//! What worlds remember: the changes to each map, and where the player is.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lapwing_core::{Slot, file_name};
use lapwing_draw::{DVec2, IVec2, Tile, Vec2};
use lapwing_tiled::{GID_MASK, Value};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::json;

use crate::{Facing, TileMap};

/// The slot of a [`Context`](lapwing_core::Context) that all worlds share. It outlives them, so a
/// removed coin stays gone when its frame is built anew. Replace it by its default for a new game.
#[derive(Clone, Debug, Default)]
pub struct WorldMemory(Arc<Mutex<Memory>>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Memory {
    /// By the path of the map.
    pub maps: BTreeMap<String, Changes>,
    /// By the path of the map that their world starts on.
    pub travellers: BTreeMap<String, Traveller>,
    /// The worlds whose travellers came from a save, and that have not gone there yet.
    #[serde(skip)]
    pub to_resume: BTreeSet<String>,
    /// The world that was updated last.
    #[serde(skip)]
    pub active: String,
}

/// What the player carries from map to map.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Traveller {
    /// The path of the map that they are on.
    pub map: String,
    /// The image that this map is drawn with in place of its first tileset's, if any.
    pub tileset: Option<String>,
    /// The centre of their box.
    pub position: DVec2,
    /// The way that they look.
    pub facing: Facing,
    /// Whether they are walking, and for how many ticks they have walked or stood. This picks the frame
    /// of their animation.
    pub gait: (bool, u32),
    /// The map on which their last trip began.
    pub previous_map: Option<String>,
    /// The image that it was drawn with, if not its own.
    pub previous_tileset: Option<String>,
    /// The place on it.
    pub previous_position: Vec2,
    /// How many trips they have made.
    pub doors_taken: u64,
}

/// The changes to one map, in terms that outlast edits to its file.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Changes {
    /// Object ids.
    pub removed: BTreeSet<u32>,
    /// By object id and lower-case name.
    pub properties: BTreeMap<u32, BTreeMap<String, Property>>,
    /// By layer id, row and column.
    pub tiles: BTreeMap<u32, BTreeMap<i32, BTreeMap<i32, KeptTile>>>,
}

/// The value of a property that a game has set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Property {
    /// True or false.
    Bool(bool),
    /// A whole number.
    Int(i64),
    /// A number.
    Float(f64),
    /// Text.
    Text(String),
}

/// A tile by its tileset's name and its id there, since a gid changes when a tileset before it grows.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct KeptTile {
    tileset: Option<String>,
    /// With the flips.
    id: u32,
}

impl KeptTile {
    pub fn new(map: &TileMap, tile: Tile) -> Self {
        let Some((index, id)) = map.tiled().locate(tile.0) else { return Self::default() };
        Self { tileset: Some(tileset_key(map, index)), id: id | tile.0 & !GID_MASK }
    }

    fn tile(&self, map: &TileMap) -> Option<Tile> {
        let Some(key) = &self.tileset else { return Some(Tile::EMPTY) };
        let index = (0..map.tiled().tilesets.len()).find(|&index| tileset_key(map, index) == *key)?;
        Some(Tile(self.id.checked_add(map.tiled().tilesets[index].first_gid)?))
    }
}

/// A tileset's name, numbered if one before it has the same.
fn tileset_key(map: &TileMap, index: usize) -> String {
    let (all, name) = (&map.tiled().tilesets, &map.tiled().tilesets[index].tileset.name);
    match all[..index].iter().filter(|other| other.tileset.name == *name).count() {
        0 => name.clone(),
        twins => format!("{name}#{twins}"),
    }
}

impl Changes {
    /// Changes to objects, layers and tilesets that the map no longer has are passed over, and kept.
    pub fn apply(&self, map: &mut TileMap) {
        for (id, properties) in &self.properties {
            properties.iter().for_each(|(name, value)| map.set_property(*id, name, value.clone()));
        }
        self.removed.iter().for_each(|&id| map.remove(id));
        for index in 0..map.cells.len() {
            let rows = self.tiles.get(&map.data.layers[map.cells[index].layer].id).into_iter().flatten();
            for (cell, kept) in
                rows.flat_map(|(&y, row)| row.iter().map(move |(&x, kept)| (IVec2::new(x, y), kept)))
            {
                kept.tile(map).into_iter().for_each(|tile| map.set_tile_at(index, cell, tile));
            }
        }
    }

    pub fn absorb(&mut self, later: Self) {
        self.removed.extend(later.removed);
        later.properties.into_iter().for_each(|(id, set)| self.properties.entry(id).or_default().extend(set));
        for (layer, rows) in later.tiles {
            rows.into_iter()
                .for_each(|(y, row)| self.tiles.entry(layer).or_default().entry(y).or_default().extend(row));
        }
    }
}

impl WorldMemory {
    pub(super) fn lock(&self) -> MutexGuard<'_, Memory> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Slot for WorldMemory {
    const NAME: &'static str = "world";

    fn report(&self, _: u64) -> Option<serde_json::Value> {
        let memory = self.lock();
        let Traveller { map, position, facing, doors_taken, .. } = memory.travellers.get(&memory.active)?;
        let DVec2 { x, y } = (*position * 1e4).round() / 1e4;
        Some(json!({ "map": file_name(map), "x": x, "y": y, "facing": facing, "doors_taken": doors_taken }))
    }
}

impl Serialize for WorldMemory {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.lock().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for WorldMemory {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let memory = Memory::deserialize(deserializer)?;
        Ok(Self(Arc::new(Mutex::new(Memory {
            to_resume: memory.travellers.keys().cloned().collect(),
            ..memory
        }))))
    }
}

impl From<Property> for Value {
    fn from(kept: Property) -> Self {
        match kept {
            Property::Bool(value) => Self::Bool(value),
            Property::Int(value) => Self::Int(value),
            Property::Float(value) => Self::Float(value),
            Property::Text(value) => Self::String(value),
        }
    }
}

macro_rules! kept_from {
    ($($kind:ty => $make:expr,)*) => {$(
        impl From<$kind> for Property {
            fn from(value: $kind) -> Self {
                $make(value.into())
            }
        }
    )*};
}

/// A save cannot hold a number that is not finite.
fn finite(number: f64) -> Property {
    Property::Float(if number.is_nan() { 0.0 } else { number.clamp(f64::MIN, f64::MAX) })
}

kept_from! {
    bool => Property::Bool, i32 => Property::Int, u32 => Property::Int, i64 => Property::Int, f32 => finite, f64 => finite,
    &str => Property::Text, String => Property::Text,
}
