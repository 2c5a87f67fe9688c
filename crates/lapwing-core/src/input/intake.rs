//! Turning the platform's events into one tick's input.

use lapwing_draw::{Vec2, Viewport};

use super::{Button, Input, InputEvent, MouseButton, Press, Touch, TouchPhase};
use crate::Event;

const LEFT: Button = Button::Mouse(MouseButton::Left);

impl Input {
    /// How far the mouse may move during a click, in the screen's units.
    const CLICK_SLACK: f32 = 8.0;

    pub(crate) fn begin_tick(&mut self) {
        self.forget_events();
        self.presses.iter_mut().for_each(|press| press.age = press.age.saturating_add(1));
        // A frame that follows keys through its hooks learns what it missed while it was paused.
        for button in self.paused.remove(&self.visit).unwrap_or_default() {
            match self.presses.iter_mut().find(|press| press.button == button) {
                Some(press) => press.visit = self.visit,
                None => self.events.push(InputEvent::Up(button)),
            }
        }
    }

    /// Gives the input to another frame, which sees what is held and nothing of what has happened.
    pub(crate) fn hand_to(&mut self, visit: u64) {
        if self.visit != visit {
            let left = std::mem::replace(&mut self.visit, visit);
            for press in self.presses.iter().filter(|press| press.visit == left && left != 0) {
                let buttons = self.paused.entry(left).or_default();
                buttons.extend(Some(press.button).filter(|button| !buttons.contains(button)));
            }
            self.forget_events();
        }
    }

    pub(crate) fn end_visit(&mut self, visit: u64) {
        self.paused.remove(&visit);
    }

    /// Whether an event must wait for the next tick, because this one already holds its like.
    pub(crate) fn must_wait(&self, event: &Event) -> bool {
        let mouse_acted = || {
            self.events.iter().any(|event| {
                matches!(event, InputEvent::Down(Button::Mouse(_)) | InputEvent::Up(Button::Mouse(_)))
            })
        };
        match *event {
            Event::Down(button) => self.pressed(button) && self.press(button).is_none(),
            // A frame that polls reads one position a tick, which must be where the button acted.
            Event::MouseAt(_) => mouse_acted(),
            Event::Touch(id, phase, _) if self.touch_as_mouse => match phase {
                TouchPhase::Started => self.mouse_finger.is_none() && mouse_acted(),
                _ => self.mouse_finger == Some(id) && mouse_acted(),
            },
            _ => false,
        }
    }

    pub(crate) fn take(&mut self, event: Event, viewport: &Viewport) {
        match event {
            Event::Down(button) => self.down(button),
            Event::Up(button) => self.up(button, true),
            Event::Label(key, label) => drop(self.labels.insert(key, label)),
            Event::Typed(character) if !character.is_control() => {
                self.typed.push(character);
                self.events.push(InputEvent::Typed(character));
            }
            Event::MouseAt(pixel) if pixel.is_finite() => self.move_mouse(viewport.to_screen(pixel)),
            Event::MouseGone if self.mouse_inside => {
                self.mouse_inside = false;
                self.events.push(InputEvent::MouseLeave);
            }
            Event::Wheel(lines) if lines.is_finite() => self.events.push(InputEvent::Wheel(lines)),
            Event::Touch(id, phase, pixel) if pixel.is_finite() => {
                self.touch(Touch { id, phase, position: viewport.to_screen(pixel) });
            }
            Event::FocusLost => {
                while let Some(&touch) = self.touches.first() {
                    self.touch(Touch { phase: TouchPhase::Cancelled, ..touch });
                }
                while let Some(press) = self.presses.first() {
                    self.up(press.button, false);
                }
            }
            _ => {}
        }
    }

    fn forget_events(&mut self) {
        self.events.clear();
        self.typed.clear();
    }

    fn down(&mut self, button: Button) {
        if self.press(button).is_none() {
            self.presses.push(Press { button, age: 0, visit: self.visit, mouse: self.mouse });
            self.events.push(InputEvent::Down(button));
        }
    }

    fn up(&mut self, button: Button, may_click: bool) {
        let Some(index) = self.presses.iter().position(|press| press.button == button) else { return };
        let press = self.presses.remove(index);
        if press.visit == self.visit {
            self.events.push(InputEvent::Up(button));
            if let Button::Mouse(button) = button
                && may_click
                && press.mouse.distance(self.mouse) <= Self::CLICK_SLACK
            {
                self.events.push(InputEvent::Click(button));
            }
        }
    }

    fn move_mouse(&mut self, to: Vec2) {
        if !std::mem::replace(&mut self.mouse_inside, true) {
            self.events.push(InputEvent::MouseEnter);
        } else if to == self.mouse {
            return;
        }
        self.mouse = to;
        self.events.push(InputEvent::MouseMove(to));
    }

    fn touch(&mut self, touch: Touch) {
        let known = self.touches.iter().position(|other| other.id == touch.id);
        match (touch.phase, known) {
            (TouchPhase::Started, None) => self.touches.push(touch),
            (TouchPhase::Started | TouchPhase::Moved, Some(index)) => self.touches[index] = touch,
            (_, Some(index)) => drop(self.touches.remove(index)),
            (_, None) => return,
        }
        self.events.push(InputEvent::Touch(touch));
        if self.touch_as_mouse && touch.phase == TouchPhase::Started {
            self.mouse_finger.get_or_insert(touch.id);
        }
        if self.mouse_finger == Some(touch.id) {
            self.move_mouse(touch.position);
            match touch.phase {
                TouchPhase::Started => self.down(LEFT),
                TouchPhase::Moved => {}
                TouchPhase::Ended | TouchPhase::Cancelled => {
                    self.mouse_finger = None;
                    self.up(LEFT, touch.phase == TouchPhase::Ended);
                }
            }
        }
    }
}
