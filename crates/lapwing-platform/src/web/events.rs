//! From the page's events to the core's. Positions are in the canvas's pixels.

use lapwing_core::{Button, Event, Key, MouseButton, TouchPhase};
use lapwing_draw::{UVec2, Vec2};
use wasm_bindgen::prelude::*;

use super::running::Running;

#[wasm_bindgen]
impl Running {
    pub fn resize(&mut self, width: u32, height: u32, ratio: f32, fullscreen: bool) {
        let shape = (UVec2::new(width, height), ratio, fullscreen);
        if std::mem::replace(&mut self.shape, shape) != shape {
            self.game.send(Event::Resized(shape.0, ratio));
            self.game.send(Event::Fullscreen(fullscreen));
        }
    }

    pub fn key(&mut self, code: &str, down: bool) {
        self.change(Key::from_code(code).map(Button::Key), down);
    }

    #[wasm_bindgen(js_name = isBound)]
    pub fn is_bound(&self, code: &str) -> bool {
        Key::from_code(code).is_some_and(|key| self.game.input().is_bound(key))
    }

    pub fn label(&mut self, code: &str, label: String) {
        if let Some(key) = Key::from_code(code) {
            self.game.send(Event::Label(key, label));
        }
    }

    pub fn typed(&mut self, text: &str) {
        text.chars().for_each(|character| self.game.send(Event::Typed(character)));
    }

    pub fn mouse(&mut self, x: f32, y: f32) {
        self.game.send(Event::MouseAt(Vec2::new(x, y)));
    }

    #[wasm_bindgen(js_name = mouseGone)]
    pub fn mouse_gone(&mut self) {
        self.game.send(Event::MouseGone);
    }

    pub fn button(&mut self, number: usize, down: bool) {
        let buttons = [MouseButton::Left, MouseButton::Right, MouseButton::Middle];
        self.change(buttons.get(number).map(|&button| button.into()), down);
    }

    pub fn wheel(&mut self, x: f32, y: f32) {
        self.game.send(Event::Wheel(Vec2::new(x, y)));
    }

    pub fn touch(&mut self, id: u32, phase: u8, x: f32, y: f32) {
        let phase = match phase {
            0 => TouchPhase::Started,
            1 => TouchPhase::Moved,
            2 => TouchPhase::Ended,
            _ => TouchPhase::Cancelled,
        };
        self.game.send(Event::Touch(id.into(), phase, Vec2::new(x, y)));
    }

    #[wasm_bindgen(js_name = focusLost)]
    pub fn focus_lost(&mut self) {
        self.game.send(Event::FocusLost);
    }

    pub fn close(&mut self) {
        self.game.send(Event::Close);
    }

    /// The actions that a button on the screen can work, each followed by a NUL.
    pub fn actions(&self) -> String {
        let usable = self.game.input().actions().filter(|name| self.key_of(name).is_some());
        usable.flat_map(|name| [name, "\0"]).collect()
    }

    pub fn action(&mut self, name: &str, down: bool) {
        self.change(self.key_of(name), down);
    }
}

impl Running {
    fn key_of(&self, action: &str) -> Option<Button> {
        self.game.input().bindings(action).iter().copied().find(|button| matches!(button, Button::Key(_)))
    }

    fn change(&mut self, button: Option<Button>, down: bool) {
        if let Some(button) = button {
            self.game.send(if down { Event::Down(button) } else { Event::Up(button) });
        }
    }
}
