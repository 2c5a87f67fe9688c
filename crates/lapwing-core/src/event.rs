use std::sync::Arc;

use lapwing_draw::{Texture, UVec2, Vec2};
use serde::{Deserialize, Serialize};

use crate::{Button, Key, StorageError, StoredFiles, TouchPhase};

/// A fact from outside. It takes effect on the next tick, so a run is decided by which events came
/// before which tick. Positions are in the window's pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A key or button went down. Repeats are ignored.
    Down(Button),
    /// A key or button came up.
    Up(Button),
    /// What the player's keyboard layout prints on a key.
    Label(Key, String),
    /// A character was typed.
    Typed(char),
    /// The mouse is here.
    MouseAt(Vec2),
    /// The mouse left the window.
    MouseGone,
    /// The wheel turned by this many lines. Positive is right and down.
    Wheel(Vec2),
    /// A finger, known by a number, did something at a place.
    Touch(u64, TouchPhase, Vec2),
    /// The window lost the keyboard.
    FocusLost,
    /// The window has this size in pixels, and this many pixels to the point.
    Resized(UVec2, f32),
    /// Whether the window covers the display.
    Fullscreen(bool),
    /// The seed for the game's random numbers.
    Seed(u64),
    /// The answer to a [`StorageRequest`](crate::StorageRequest): the files that it read, if any.
    Stored(Result<StoredFiles, StorageError>),
    /// The player closed the window.
    Close,
}

/// Something that the core asks of the platform.
#[derive(Clone, Debug)]
pub enum Request {
    /// Cover the display, or stop.
    Fullscreen(bool),
    /// This texture will soon be drawn, so a GPU may take it now.
    Upload(Arc<Texture>),
    /// Start, change or stop a sound.
    Sound(crate::SoundCommand),
}
