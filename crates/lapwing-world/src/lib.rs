//! Tile maps in play. A [`TileMap`] is one map, from Tiled or from arrays: its picture, its walls and
//! its objects. A [`World`] walks a player through any number of them, by their doors.

pub mod check;
mod collision;
mod draw;
mod map;
mod world;

pub use draw::DrawWorld;
pub use map::{ArrayMap, Arrival, Conventions, Destination, Door, Object, Scene, TileMap};
pub use world::{
    Body, BodyId, Contacts, Controller, Facing, Look, Property, Traveller, World, WorldEvent, WorldMemory,
};
