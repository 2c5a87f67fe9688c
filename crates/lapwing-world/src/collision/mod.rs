//! Upright boxes against convex shapes.

mod convex;
mod ground;
mod index;
mod outline;
mod sweep;

pub(crate) use convex::{Convex, Hit};
pub(crate) use ground::Ground;
pub(crate) use index::Index;
pub(crate) use outline::convex_parts;
pub(crate) use sweep::{Mover, Step};
