//! The storyboard: a game's frames, and the moves between them.

mod board;
mod frame;
mod loading;
mod moves;
mod node;
mod passage;
mod presence;
mod saving;
mod screens;
mod transition;
mod tree;
mod wait;

pub(crate) use board::Storyboard;
pub use frame::Frame;
pub use moves::{Move, Story};
pub(crate) use node::{Node, Recipe};
pub use transition::{Side, Transition};
pub(crate) use tree::Tree;
