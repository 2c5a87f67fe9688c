use std::rc::Rc;

use lapwing_draw::{Canvas, Color, Image, Vec2};

use crate::Time;

type Effect = dyn Fn(&mut Canvas, &Image, &Image, f32);

/// How one frame gives way to another on screen. The old frame is a still picture, and the new one
/// already runs.
#[derive(Clone)]
pub struct Transition {
    pub(super) ticks: u64,
    pub(super) effect: Rc<Effect>,
}

/// An edge of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The left edge.
    Left,
    /// The right edge.
    Right,
    /// The top edge.
    Top,
    /// The bottom edge.
    Bottom,
}

impl Transition {
    /// A game's own. `effect` is given the old screen, the new one, and a share that runs from 0 to 1.
    /// [`Canvas::background`] draws a screen.
    pub fn new(seconds: f32, effect: impl Fn(&mut Canvas, &Image, &Image, f32) + 'static) -> Self {
        Self { ticks: Time::ticks(seconds), effect: Rc::new(effect) }
    }

    /// Out to black, and in again.
    pub fn fade(seconds: f32) -> Self {
        Self::fade_through(Color::BLACK, seconds)
    }

    /// Out to a colour, and in again.
    pub fn fade_through(color: Color, seconds: f32) -> Self {
        Self::there_and_back(seconds, move |canvas, cover| canvas.fill(color.faded(cover)))
    }

    /// The new screen shows more and more through the old one.
    pub fn cross_fade(seconds: f32) -> Self {
        Self::new(seconds, |canvas, old, new, share| {
            canvas.background(old);
            canvas.faded(share, |canvas| canvas.background(new));
        })
    }

    /// The new screen comes in from a side, and pushes the old one out.
    pub fn slide(from: Side, seconds: f32) -> Self {
        let way = match from {
            Side::Left => Vec2::NEG_X,
            Side::Right => Vec2::X,
            Side::Top => Vec2::NEG_Y,
            Side::Bottom => Vec2::Y,
        };
        Self::new(seconds, move |canvas, old, new, share| {
            let (span, moved) = (way * canvas.size(), ease(share));
            canvas.stretched(old, canvas.bounds().moved(-span * moved), Color::WHITE);
            canvas.stretched(new, canvas.bounds().moved(span - span * moved), Color::WHITE);
        })
    }

    /// A black ring closes on the middle of the screen, and opens again.
    pub fn iris(seconds: f32) -> Self {
        Self::there_and_back(seconds, |canvas, cover| {
            let radius = canvas.size().length() / 2.0 + 2.0;
            canvas.circle_outline(canvas.bounds().center(), radius, radius * ease(cover), Color::BLACK);
        })
    }

    /// Covers the old screen by a share that grows to 1, then uncovers the new one.
    fn there_and_back(seconds: f32, cover: impl Fn(&mut Canvas, f32) + 'static) -> Self {
        Self::new(seconds, move |canvas, old, new, share| {
            canvas.background(if share < 0.5 { old } else { new });
            cover(canvas, 1.0 - (share * 2.0 - 1.0).abs());
        })
    }
}

fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}
