//! The plan of each map.

mod caves;
mod country;
mod land;
mod rooms;
mod village;

pub use caves::{cave, grotto};
pub use country::{forest, lake};
pub use rooms::{bakery, cottage, shop};
pub use village::map as village;

use crate::tiled::{Layer, Map};

/// Tiles by name, each with the cells that it goes in.
type Placed = &'static [(&'static str, &'static [(i32, i32)])];

fn place(map: &mut Map, layer: Layer, tiles: Placed) {
    tiles.iter().for_each(|(name, cells)| map.put(layer, name, cells));
}
