//! Bodies: what they are, what steers them, and how they look.

mod body;
mod controller;
mod grid_step;
mod look;
mod platformer;
mod route;
mod walker;

pub use body::{Body, BodyId, Contacts};
pub use controller::{Controller, Pad};
pub use look::Look;
pub use platformer::Platformer;
pub(crate) use walker::Walker;
