use lapwing_draw::Vec2;

use crate::{Input, InputEvent, MouseButton, TouchPhase};

/// The mouse or a finger, on one tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pointer {
    pub at: Vec2,
    /// Where it last went down.
    pub from: Vec2,
    pub moved: bool,
    pub pressed: bool,
    pub held: bool,
    pub clicked: bool,
    /// The finger that is followed, in a game whose fingers do not act as the mouse.
    finger: Option<u64>,
}

impl Pointer {
    /// How far it may move before a press is a drag, in the screen's units.
    pub const SLACK: f32 = 8.0;

    pub fn read(&mut self, input: &Input) {
        self.moved = input.events().iter().any(|event| matches!(event, InputEvent::MouseMove(_)));
        (self.pressed, self.clicked) = (input.pressed(MouseButton::Left), input.clicked(MouseButton::Left));
        if self.moved || self.pressed {
            self.at = input.mouse();
        }
        if self.pressed {
            self.from = self.at;
        }
        if !input.touch_as_mouse {
            self.read_touches(input);
        }
        self.held = self.pressed || self.finger.is_some() || input.held(MouseButton::Left);
    }

    fn read_touches(&mut self, input: &Input) {
        for event in input.events() {
            let InputEvent::Touch(touch) = event else { continue };
            if touch.phase == TouchPhase::Started && self.finger.is_none() {
                (self.finger, self.from, self.pressed) = (Some(touch.id), touch.position, true);
            }
            if self.finger == Some(touch.id) {
                (self.at, self.moved) = (touch.position, true);
                self.clicked = touch.phase == TouchPhase::Ended && self.from.distance(self.at) <= Self::SLACK;
            }
        }
        self.finger = self.finger.filter(|&id| input.touches().iter().any(|touch| touch.id == id));
    }
}
