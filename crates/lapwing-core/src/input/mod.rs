//! Keys, mouse and touches, as a frame reads them.

mod actions;
mod intake;
mod key;
mod script;

use std::cell::OnceCell;
use std::collections::BTreeMap;

use lapwing_draw::Vec2;
use serde::{Deserialize, Serialize};

pub use actions::Control;
pub use key::{Button, Key, MouseButton};
pub use script::Script;

use crate::Error;

/// What the player is doing, as of this tick.
///
/// Every game has the actions `left`, `right`, `up`, `down` (arrows and WASD), `confirm` (Enter and
/// Space) and `cancel` (Escape).
#[derive(Debug)]
pub struct Input {
    actions: Vec<(String, Vec<Button>)>,
    presses: Vec<Press>,
    events: Vec<InputEvent>,
    typed: String,
    labels: BTreeMap<Key, String>,
    mouse: Vec2,
    mouse_inside: bool,
    touches: Vec<Touch>,
    /// The finger that acts as the mouse.
    mouse_finger: Option<u64>,
    pub(crate) touch_as_mouse: bool,
    /// Which visit to which frame gets the input.
    visit: u64,
    /// The visits that have not ended and do not get the input, each with the presses that it saw begin.
    paused: BTreeMap<u64, Vec<Button>>,
    pub(crate) mistake: OnceCell<Error>,
}

/// A button that is down.
#[derive(Clone, Copy, Debug)]
struct Press {
    button: Button,
    /// Ticks since it went down.
    age: u32,
    /// The visit that saw it go down, and so the only one that sees it come up.
    visit: u64,
    mouse: Vec2,
}

/// Something that the player did. Positions are in the screen's units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum InputEvent {
    /// A key or button went down.
    Down(Button),
    /// A key or button that went down in this frame came up.
    Up(Button),
    /// A button of the mouse came up near where it went down.
    Click(MouseButton),
    /// A character was typed.
    Typed(char),
    /// The mouse moved here.
    MouseMove(Vec2),
    /// The mouse came over the window.
    MouseEnter,
    /// The mouse left the window.
    MouseLeave,
    /// The wheel turned by this many lines. Positive is right and down.
    Wheel(Vec2),
    /// A finger did something.
    Touch(Touch),
}

/// A finger on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// The same from the finger's landing to its lifting.
    pub id: u64,
    /// What it did last.
    pub phase: TouchPhase,
    /// Where it is, in the screen's units.
    pub position: Vec2,
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TouchPhase {
    /// It landed.
    Started,
    /// It moved.
    Moved,
    /// It was lifted.
    Ended,
    /// The system took it away, so it must not count as a tap.
    Cancelled,
}

impl Input {
    /// Ticks from a press to its first repeat, and between repeats.
    const REPEAT: (u32, u32) = (24, 4);

    pub(crate) fn new() -> Self {
        Self {
            actions: actions::defaults(),
            presses: Vec::new(),
            events: Vec::new(),
            typed: String::new(),
            labels: BTreeMap::new(),
            mouse: Vec2::ZERO,
            mouse_inside: false,
            touches: Vec::new(),
            mouse_finger: None,
            touch_as_mouse: true,
            visit: 0,
            paused: BTreeMap::new(),
            mistake: OnceCell::new(),
        }
    }

    /// Whether it went down on this tick. Each press is seen by exactly one tick.
    #[track_caller]
    pub fn pressed(&self, control: impl Control) -> bool {
        control.any(self, |button| self.events.contains(&InputEvent::Down(button)))
    }

    /// Whether it is down. Even the shortest press is down for one tick.
    #[track_caller]
    pub fn held(&self, control: impl Control) -> bool {
        control.any(self, |button| self.press(button).is_some() || self.pressed(button))
    }

    /// Whether it came up on this tick, after going down in this frame.
    #[track_caller]
    pub fn released(&self, control: impl Control) -> bool {
        control.any(self, |button| self.events.contains(&InputEvent::Up(button)))
    }

    /// As [`Input::pressed`], and then again and again while it is held. For menus and text.
    #[track_caller]
    pub fn repeated(&self, control: impl Control) -> bool {
        let (delay, gap) = Self::REPEAT;
        let repeats =
            |press: &Press| press.visit == self.visit && press.age >= delay && press.age.is_multiple_of(gap);
        control.any(self, |button| self.pressed(button) || self.press(button).is_some_and(repeats))
    }

    /// Whether a button of the mouse came up on this tick, near where it went down.
    pub fn clicked(&self, button: MouseButton) -> bool {
        self.events.contains(&InputEvent::Click(button))
    }

    /// Whether any key or button went down on this tick.
    pub fn any_pressed(&self) -> bool {
        self.events.iter().any(|event| matches!(event, InputEvent::Down(_)))
    }

    /// -1, 0 or 1, for two opposite controls.
    #[track_caller]
    pub fn axis(&self, negative: impl Control, positive: impl Control) -> f32 {
        f32::from(self.held(positive)) - f32::from(self.held(negative))
    }

    /// Where the actions `left`, `right`, `up` and `down` point. Its length is 0 or 1.
    pub fn direction(&self) -> Vec2 {
        Vec2::new(self.axis("left", "right"), self.axis("up", "down")).normalize_or_zero()
    }

    /// Where the mouse is or last was, in the screen's units.
    pub fn mouse(&self) -> Vec2 {
        self.mouse
    }

    /// Whether the mouse is over the window.
    pub fn mouse_inside(&self) -> bool {
        self.mouse_inside
    }

    /// How many lines the wheel turned on this tick. Positive is right and down.
    pub fn wheel(&self) -> Vec2 {
        self.events
            .iter()
            .map(|event| if let InputEvent::Wheel(lines) = event { *lines } else { Vec2::ZERO })
            .sum()
    }

    /// The fingers on the screen, oldest first.
    pub fn touches(&self) -> &[Touch] {
        &self.touches
    }

    /// What was typed on this tick, through the player's layout, with no control characters.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// All that happened on this tick, in order.
    pub fn events(&self) -> &[InputEvent] {
        &self.events
    }

    /// What to call a key on screen: what the player's layout prints on it, once the platform has
    /// said so (in a window, when the key is first pressed), and until then its US name.
    pub fn label(&self, key: Key) -> &str {
        self.labels.get(&key).map_or(key.name(), String::as_str)
    }

    fn press(&self, button: Button) -> Option<&Press> {
        self.presses.iter().find(|press| press.button == button)
    }
}
