use lapwing_draw::{Canvas, Vec2};

use crate::{Button, Context, InputEvent, Key, MouseButton, Result, Touch};

/// One scene of a game: a title, a menu, a level. `S` is the state that all frames share.
///
/// Every hook is optional. A visit goes `initiating` (the first time only), `starting`, then on each
/// tick the input hooks and `update`, and at last `stopping`. Parents start before their children,
/// and stop after them.
#[allow(unused_variables)]
pub trait Frame<S = ()>: 'static {
    /// Called once, just before the first `starting`.
    fn initiating(&mut self, cx: &mut Context<S>) {}

    /// Called on every entry. To take more than one tick, call [`Story::linger`](crate::Story::linger).
    fn starting(&mut self, cx: &mut Context<S>) {}

    /// Called sixty times a second, while this is the active frame.
    fn update(&mut self, cx: &mut Context<S>) {}

    /// Called for each picture shown, which may be more or less often than `update`.
    fn draw(&self, state: &S, canvas: &mut Canvas) {}

    /// Called on every exit. To take more than one tick, call [`Story::linger`](crate::Story::linger).
    fn stopping(&mut self, cx: &mut Context<S>) {}

    /// Called when an overlay or a child becomes active in its place.
    fn pause(&mut self, cx: &mut Context<S>) {}

    /// Called when it is active again after a pause.
    fn resume(&mut self, cx: &mut Context<S>) {}

    /// Called when the screen's size changes, whether or not the frame is active.
    fn resize(&mut self, cx: &mut Context<S>, size: Vec2) {}

    /// Called just before it is dropped: after `stopping` if it is transient or restarted, and
    /// otherwise when the game ends.
    fn release(&mut self, cx: &mut Context<S>) {}

    /// A key went down.
    fn key_down(&mut self, cx: &mut Context<S>, key: Key) {}

    /// A key that went down in this frame came up. If it did so during a pause, this comes afterwards.
    fn key_up(&mut self, cx: &mut Context<S>, key: Key) {}

    /// A character was typed.
    fn typed(&mut self, cx: &mut Context<S>, character: char) {}

    /// The mouse moved.
    fn mouse_move(&mut self, cx: &mut Context<S>, at: Vec2) {}

    /// A button of the mouse went down.
    fn mouse_down(&mut self, cx: &mut Context<S>, button: MouseButton, at: Vec2) {}

    /// A button of the mouse that went down in this frame came up.
    fn mouse_up(&mut self, cx: &mut Context<S>, button: MouseButton, at: Vec2) {}

    /// A button of the mouse came up near where it went down.
    fn click(&mut self, cx: &mut Context<S>, button: MouseButton, at: Vec2) {}

    /// The mouse came over the window.
    fn mouse_enter(&mut self, cx: &mut Context<S>) {}

    /// The mouse left the window.
    fn mouse_leave(&mut self, cx: &mut Context<S>) {}

    /// The wheel turned. Positive is right and down.
    fn wheel(&mut self, cx: &mut Context<S>, lines: Vec2) {}

    /// A finger landed, moved or left. The first finger also acts as the mouse.
    fn touch(&mut self, cx: &mut Context<S>, touch: Touch) {}

    /// What the storyboard keeps of a builder's result.
    #[doc(hidden)]
    fn boxed(self) -> Result<Box<dyn Frame<S>>>
    where
        Self: Sized,
    {
        Ok(Box::new(self))
    }
}

/// A builder may fail, which ends the game with its error.
impl<S, F: Frame<S>> Frame<S> for Result<F> {
    fn boxed(self) -> Result<Box<dyn Frame<S>>> {
        self?.boxed()
    }
}

/// A frame that does nothing, such as a parent that only groups others.
impl<S> Frame<S> for () {}

/// Calls the hooks for this tick's input.
pub(super) fn dispatch<S: 'static>(frame: &mut dyn Frame<S>, cx: &mut Context<S>) {
    for index in 0..cx.input.events().len() {
        let at = cx.input.mouse();
        match cx.input.events()[index] {
            InputEvent::Down(Button::Key(key)) => frame.key_down(cx, key),
            InputEvent::Up(Button::Key(key)) => frame.key_up(cx, key),
            InputEvent::Down(Button::Mouse(button)) => frame.mouse_down(cx, button, at),
            InputEvent::Up(Button::Mouse(button)) => frame.mouse_up(cx, button, at),
            InputEvent::Click(button) => frame.click(cx, button, at),
            InputEvent::Typed(character) => frame.typed(cx, character),
            InputEvent::MouseMove(to) => frame.mouse_move(cx, to),
            InputEvent::MouseEnter => frame.mouse_enter(cx),
            InputEvent::MouseLeave => frame.mouse_leave(cx),
            InputEvent::Wheel(lines) => frame.wheel(cx, lines),
            InputEvent::Touch(touch) => frame.touch(cx, touch),
        }
    }
}
