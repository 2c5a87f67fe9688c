//! Dialogue: its file, the flags that it reads and sets, and the box that shows it.

mod file;
mod flags;
mod paint;
mod talk;

pub use file::Dialogue;
pub use flags::{Condition, Flags};
pub use talk::{DialogueBox, DialogueEvent};
