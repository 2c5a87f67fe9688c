//! Upright boxes against convex shapes and against each other, and the shapes that games test.

mod convex;
mod crowd;
mod ground;
mod index;
mod layers;
mod outline;
mod path;
mod shape;
mod squares;
mod sweep;

pub(crate) use convex::{Block, Convex, Hit, Solid};
pub(crate) use crowd::{Crowd, Member};
pub(crate) use ground::Ground;
pub(crate) use index::Index;
pub use layers::Layers;
pub(crate) use outline::{convex_parts, placement};
pub(crate) use path::MOST_POINTS;
pub use shape::{Overlap, RayHit, Shape};
pub(crate) use squares::Squares;
pub(crate) use sweep::{Mover, Step};
