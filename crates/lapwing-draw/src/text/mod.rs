//! Text.

use crate::{Canvas, Vec2};

/// A text being drawn.
pub struct TextDraw;

impl Canvas {
    /// Notes `text` as shown.
    pub fn text(&mut self, text: &str, _at: impl Into<Vec2>) -> TextDraw {
        self.note_text(text);
        TextDraw
    }
}

/// Memory that a canvas keeps for text from one picture to the next.
#[derive(Debug, Default)]
pub(crate) struct Scratch;
