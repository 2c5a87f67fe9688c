use lapwing_draw::{Rect, UVec2, Vec2, Viewport};

use crate::Settings;

/// The game's screen, and the window or canvas that shows it.
#[derive(Clone, Debug)]
pub struct Screen {
    pub(crate) viewport: Viewport,
    pub(crate) fullscreen: bool,
    /// What the game asked for during this tick.
    pub(crate) wish: Option<bool>,
}

impl Screen {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self {
            viewport: Viewport::new(settings.scale, settings.size, settings.size, 1.0),
            fullscreen: false,
            wish: None,
        }
    }

    /// Follows the window. One with no area, such as a minimised one, changes nothing.
    pub(crate) fn resize(&mut self, settings: &Settings, window: UVec2, pixel_ratio: f32) {
        if window.min_element() > 0 {
            self.viewport = Viewport::new(settings.scale, settings.size, window, pixel_ratio);
        }
    }

    /// The size in the game's units.
    pub fn size(&self) -> Vec2 {
        self.viewport.screen
    }

    /// The whole screen, in the game's units.
    pub fn bounds(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.size())
    }

    /// Whether the game covers the display.
    pub fn is_fullscreen(&self) -> bool {
        self.fullscreen
    }

    /// Asks to cover the display, or to stop. Players can also press F11, unless the game binds it.
    pub fn set_fullscreen(&mut self, fullscreen: bool) {
        self.wish = Some(fullscreen);
    }
}
