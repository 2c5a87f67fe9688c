//! Lapwing's pure step. An [`Engine`] takes [`Event`]s and finished [`Job`]s, and gives back a draw
//! list, more jobs and [`Request`]s. It never touches a clock, a file, a thread or a device, so it
//! runs the same in a window, in a page and in a test.

mod animation;
mod assets;
mod audio;
mod context;
mod dialogue;
mod engine;
mod error;
mod event;
mod game;
mod input;
mod nearest;
mod random;
mod saves;
mod screen;
mod slots;
mod story;
mod time;
mod ui;

pub use animation::{Animation, AnimationEvent, Animator, Clip, Facing};
pub use assets::*;
pub use audio::*;
pub use context::Context;
pub use dialogue::{Condition, Dialogue, DialogueBox, DialogueEvent, Flags};
pub use engine::{Engine, Simulation};
pub use error::{Error, Result};
pub use event::{Event, Request};
pub use game::{Game, Settings};
pub use input::{Button, Control, Input, InputEvent, Key, MouseButton, Script, Touch, TouchPhase};
pub use nearest::{did_you_mean, nearest};
pub use random::Random;
pub use saves::{
    AUTOSAVE, MemoryStorage, SaveError, SaveErrorKind, SaveEvent, SaveInfo, SaveOrder, Saves, Storage,
    StorageError, StorageRequest, StoredFiles,
};
pub use screen::Screen;
pub use slots::{Slot, Slots};
pub use story::{Frame, Move, Side, Story, Transition};
pub use time::{Pacer, TICKS_PER_SECOND, Time, Timer};
pub use ui::{Anchor, Menu, Panel, Theme};
