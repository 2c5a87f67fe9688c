use std::ops::Range;

use glam::Vec2;

use super::paint::paint;
use super::{Align, Font, TextStyle};
use crate::{Canvas, Color};

/// A text that [`Canvas::text`] is about to draw. It is drawn at the end of the statement.
#[derive(Debug)]
pub struct TextDraw<'a, T: AsRef<str>> {
    canvas: &'a mut Canvas,
    text: T,
    at: Vec2,
    style: TextStyle,
    /// In place of the style's own, so that nothing is copied.
    spans: &'a [(Range<usize>, Color)],
}

impl Canvas {
    /// Draws white text in the built-in font, with its top left corner at `at`. A line feed starts
    /// a new line, and nothing is markup. Chain calls to change how:
    ///
    /// ```
    /// # use lapwing_draw::*;
    /// # let (mut canvas, coins) = (Canvas::new((320, 180)), 3);
    /// canvas.text("Press Enter", (8.0, 8.0));
    /// canvas.text(format!("{coins} coins"), (160.0, 90.0)).centered().size(20.0).shadow(Color::BLACK);
    /// ```
    pub fn text<T: AsRef<str>>(&mut self, text: T, at: impl Into<Vec2>) -> TextDraw<'_, T> {
        TextDraw { canvas: self, text, at: at.into(), style: TextStyle::default(), spans: &[] }
    }
}

impl<'a, T: AsRef<str>> TextDraw<'a, T> {
    fn with(mut self, change: impl FnOnce(&mut TextStyle)) -> Self {
        change(&mut self.style);
        self
    }

    /// Takes every setting from a style. Later calls change them further.
    pub fn style(self, style: &'a TextStyle) -> Self {
        let copy = TextStyle { font: style.font.clone(), spans: Vec::new(), ..*style };
        self.with(|style| *style = copy).spans(&style.spans)
    }

    /// Sets the colour.
    pub fn color(self, color: Color) -> Self {
        self.with(|style| style.color = color)
    }

    /// Sets the font.
    pub fn font(self, font: &Font) -> Self {
        self.with(|style| style.font = font.clone())
    }

    /// Sets the font's size. A pixel font takes the nearest whole multiple of its own, which for
    /// the built-in font is 10.
    pub fn size(self, size: f32) -> Self {
        self.with(|style| style.size = Some(size))
    }

    /// Sets how the lines line up with each other. To place the whole block, use
    /// [`TextDraw::anchor`].
    pub fn align(self, align: Align) -> Self {
        self.with(|style| style.align = align)
    }

    /// Sets the share of the block that lands on the position: `(1.0, 0.0)` is its top right corner.
    pub fn anchor(self, share: impl Into<Vec2>) -> Self {
        self.with(|style| style.anchor = share.into())
    }

    /// Puts the middle of the block on the position, and centres its lines.
    pub fn centered(self) -> Self {
        self.anchor((0.5, 0.5)).align(Align::Center)
    }

    /// Breaks lines that are wider than this.
    pub fn wrap(self, width: f32) -> Self {
        self.with(|style| style.wrap = Some(width))
    }

    /// Draws a border around the letters. That of a pixel font is a whole number of its pixels.
    pub fn outline(self, color: Color, width: f32) -> Self {
        self.with(|style| style.outline = Some((color, width)))
    }

    /// Draws a copy behind the text, a little lower and to the right.
    pub fn shadow(self, color: Color) -> Self {
        self.with(|style| style.shadow = Some(color))
    }

    /// Gives ranges of bytes colours of their own. Where they overlap, the last one wins.
    pub fn spans(mut self, spans: &'a [(Range<usize>, Color)]) -> Self {
        self.spans = spans;
        self
    }

    /// Sets the distance between lines, as a multiple of the font's own.
    pub fn line_height(self, factor: f32) -> Self {
        self.with(|style| style.line_height = factor)
    }

    /// Shows only this many characters, each where it is in the whole text. For text that is typed out.
    pub fn reveal(self, characters: usize) -> Self {
        self.with(|style| style.reveal = Some(characters))
    }
}

impl<T: AsRef<str>> Drop for TextDraw<'_, T> {
    fn drop(&mut self) {
        paint(self.canvas, self.text.as_ref(), self.at, &self.style, self.spans);
    }
}
