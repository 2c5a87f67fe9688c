//! From winit's events to the core's.

use lapwing_core::{Button, Event, Key, MouseButton, TouchPhase};
use lapwing_draw::Vec2;
use winit::dpi::PhysicalPosition;
use winit::event::{self, ElementState, KeyEvent, MouseScrollDelta, WindowEvent};
use winit::keyboard::{self, KeyCode, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

/// The points that a touchpad scrolls for one line of a wheel.
const POINTS_PER_LINE: f32 = 40.0;

/// Calls `send` with what an event means as input, if anything.
pub(super) fn translate(event: &WindowEvent, pixel_ratio: f32, mut send: impl FnMut(Event)) {
    match event {
        // winit makes up presses for the keys that are down when focus comes, such as Alt and Tab.
        WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => key_event(event, send),
        WindowEvent::MouseInput { state, button, .. } => match button {
            event::MouseButton::Left => send(change(MouseButton::Left.into(), *state)),
            event::MouseButton::Right => send(change(MouseButton::Right.into(), *state)),
            event::MouseButton::Middle => send(change(MouseButton::Middle.into(), *state)),
            _ => {}
        },
        WindowEvent::CursorMoved { position, .. } => send(Event::MouseAt(point(*position))),
        WindowEvent::CursorLeft { .. } => send(Event::MouseGone),
        WindowEvent::MouseWheel { delta, .. } => send(Event::Wheel(-match *delta {
            MouseScrollDelta::LineDelta(x, y) => Vec2::new(x, y),
            MouseScrollDelta::PixelDelta(pixels) => point(pixels) / (POINTS_PER_LINE * pixel_ratio),
        })),
        WindowEvent::Touch(touch) => {
            let phase = match touch.phase {
                event::TouchPhase::Started => TouchPhase::Started,
                event::TouchPhase::Moved => TouchPhase::Moved,
                event::TouchPhase::Ended => TouchPhase::Ended,
                event::TouchPhase::Cancelled => TouchPhase::Cancelled,
            };
            send(Event::Touch(touch.id, phase, point(touch.location)));
        }
        WindowEvent::Focused(false) => send(Event::FocusLost),
        _ => {}
    }
}

fn key_event(event: &KeyEvent, mut send: impl FnMut(Event)) {
    let pressed = event.state.is_pressed();
    if let PhysicalKey::Code(code) = event.physical_key
        && let Some(key) = key_of(code).filter(|_| !event.repeat)
    {
        if let (true, keyboard::Key::Character(label)) = (pressed, event.key_without_modifiers()) {
            send(Event::Label(key, label.to_uppercase()));
        }
        send(change(key.into(), event.state));
    }
    // With Control held, this is a control character, which the core leaves out.
    let text = event.text_with_all_modifiers().filter(|_| pressed).unwrap_or_default();
    text.chars().map(Event::Typed).for_each(send);
}

macro_rules! key_table {
    ($($key:ident = $code:ident,)*) => {
        fn key_of(code: KeyCode) -> Option<Key> {
            match code {
                $(KeyCode::$code => Some(Key::$key),)*
                _ => None,
            }
        }
    };
}

lapwing_core::with_keys!(key_table);

fn change(button: Button, state: ElementState) -> Event {
    if state.is_pressed() { Event::Down(button) } else { Event::Up(button) }
}

fn point(position: PhysicalPosition<f64>) -> Vec2 {
    Vec2::new(position.x as f32, position.y as f32)
}
