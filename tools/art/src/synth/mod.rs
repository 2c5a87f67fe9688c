//! A small synthesiser for all three games.

mod instruments;
mod sound;

pub use instruments::*;
pub use sound::{RATE, Sound};
