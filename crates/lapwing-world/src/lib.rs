//! Tile maps in play. A [`TileMap`] is one map, from Tiled or from arrays: its picture, its walls and
//! its objects. A [`World`] walks a player through any number of them, by their doors.

mod actors;
pub mod check;
mod collision;
mod cutscene;
mod draw;
mod map;
mod world;

pub use actors::{Body, BodyId, Contacts, Controller, Look, Pad, Platformer};
pub use collision::{Layers, Overlap, RayHit, Shape};
pub use cutscene::Cutscene;
pub use draw::DrawWorld;
pub use lapwing_core::Facing;
pub use map::{ArrayMap, Arrival, Conventions, Destination, Door, Object, Scene, TileMap};
pub use world::{Actors, Faced, Property, Traveller, World, WorldEvent, WorldMemory};
