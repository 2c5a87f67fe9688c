//! The painter's kit that all three games share. Light always falls from the upper left.

mod color;
pub mod foliage;
mod picture;
mod shapes;

pub use color::*;
pub use picture::Picture;
pub use shapes::{dither, lit};
