use glam::{IVec2, UVec2, Vec2};

use crate::Pixels;

/// How a game's screen is fitted to a window of another size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScaleMode {
    /// Drawn at the game's own size, then enlarged by the largest whole number that fits, with
    /// black bars around it. In a window too small for that, it is shrunk to fit.
    PixelPerfect,
    /// As large as fits, drawn at the window's resolution, with black bars on two sides.
    #[default]
    Fit,
    /// Covers the window, drawn at its resolution. The screen loses width or height to match the
    /// window's shape, so what is placed by the screen's size stays in view.
    Fill,
    /// The screen is the window: one unit is one point, and is drawn at the display's resolution.
    Native,
}

/// Where a game's screen lies in a window, and at what resolution it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The screen's size in the game's units.
    pub screen: Vec2,
    /// The size of the picture that is drawn, in pixels.
    pub target: UVec2,
    /// Pixels of the picture for each of the game's units.
    pub scale: f32,
    /// The window's pixel at which the picture's top left corner is shown.
    pub corner: IVec2,
    /// How many of the window's pixels, across and down, show each pixel of the picture.
    pub magnify: u32,
}

impl Viewport {
    /// The longest side of a picture that is drawn for a window. Larger windows magnify it.
    pub const MAX_SIDE: u32 = 8192;

    /// For a game designed at `size`, in a window of `window` pixels with `pixel_ratio` pixels to
    /// the point.
    pub fn new(mode: ScaleMode, size: UVec2, window: UVec2, pixel_ratio: f32) -> Self {
        let (size, window) = (size.max(UVec2::ONE), window.clamp(UVec2::ONE, UVec2::splat(1 << 20)));
        let whole = (window / size).min_element();
        let mut magnify = window.max_element().div_ceil(Self::MAX_SIDE);
        let (design, room) = (size.as_vec2(), (window / magnify).max(UVec2::ONE).as_vec2());
        let (screen, scale) = match mode {
            ScaleMode::PixelPerfect if whole > 0 && size.max_element() <= Self::MAX_SIDE => {
                magnify = whole;
                (design, 1.0)
            }
            ScaleMode::PixelPerfect | ScaleMode::Fit => (design, (room / design).min_element()),
            ScaleMode::Fill => {
                let scale = (room / design).max_element();
                (room / scale, scale)
            }
            ScaleMode::Native => {
                let ratio = if pixel_ratio > 0.0 { pixel_ratio.clamp(1.0 / 64.0, 64.0) } else { 1.0 };
                let scale = ratio / magnify as f32;
                (room / scale, scale)
            }
        };
        let target = (screen * scale).round().as_uvec2().max(UVec2::ONE);
        let corner = (window.as_ivec2() - (target * magnify).as_ivec2()) / 2;
        Self { screen, target, scale, corner, magnify }
    }

    /// For a picture of exactly this size, with one pixel to the unit.
    pub fn exact(size: impl Into<UVec2>) -> Self {
        let target = Pixels::limited(size.into());
        Self { screen: target.as_vec2(), target, scale: 1.0, corner: IVec2::ZERO, magnify: 1 }
    }

    /// The screen's point under a pixel of the window.
    pub fn to_screen(&self, pixel: Vec2) -> Vec2 {
        (pixel - self.corner.as_vec2()) / (self.scale * self.magnify as f32)
    }

    /// The window's pixel that shows a point of the screen.
    pub fn to_window(&self, point: Vec2) -> Vec2 {
        point * (self.scale * self.magnify as f32) + self.corner.as_vec2()
    }
}
