use std::ops::Range;

use glam::Vec2;

use super::cache;
use super::{Font, TextLayout};
use crate::Color;

/// How the lines of a text line up with each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Align {
    /// By their left ends.
    #[default]
    Left,
    /// By their middles.
    Center,
    /// By their right ends.
    Right,
}

/// How a text looks. It measures text with no canvas, so `update` can use it too.
///
/// ```
/// # use lapwing_draw::*;
/// let heading = TextStyle { size: Some(20.0), color: Color::YELLOW, ..TextStyle::default() };
/// assert_eq!(heading.measure("Hi").y, 24.0);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct TextStyle {
    /// The font. The default is the built-in one.
    pub font: Font,
    /// The font's size in the game's units, or its [natural size](Font::natural_size). A pixel font
    /// takes the nearest whole multiple of that. Text of no positive size is empty.
    pub size: Option<f32>,
    /// The colour. The default is white.
    pub color: Color,
    /// How the lines line up within the block.
    pub align: Align,
    /// The share of the block that lands on the text's position: `(0.5, 0.5)` is its middle.
    pub anchor: Vec2,
    /// The width at which lines break. The block is as wide as its longest line.
    pub wrap: Option<f32>,
    /// The colour and the width of a border around the letters. It takes no room in the layout.
    pub outline: Option<(Color, f32)>,
    /// The colour of a copy drawn a little lower and to the right.
    pub shadow: Option<Color>,
    /// Ranges of bytes that have colours of their own. Where they overlap, the last one wins.
    pub spans: Vec<(Range<usize>, Color)>,
    /// The distance between lines, as a multiple of the font's own.
    pub line_height: f32,
    /// How many characters show. The layout stays that of the whole text.
    pub reveal: Option<usize>,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            font: Font::default(),
            size: None,
            color: Color::WHITE,
            align: Align::Left,
            anchor: Vec2::ZERO,
            wrap: None,
            outline: None,
            shadow: None,
            spans: Vec::new(),
            line_height: 1.0,
            reveal: None,
        }
    }
}

impl TextStyle {
    /// The width and the height of a text, in the game's units. An empty text is one line high.
    pub fn measure(&self, text: impl AsRef<str>) -> Vec2 {
        self.layout(text).size()
    }

    /// Where the lines and characters of a text go.
    pub fn layout(&self, text: impl AsRef<str>) -> TextLayout {
        TextLayout(cache::block(text.as_ref(), self))
    }

    /// The size, within what can be laid out.
    pub(super) fn usable_size(&self) -> f32 {
        let size = self.size.unwrap_or_else(|| self.font.natural_size());
        if size > 0.0 { size.min(65_536.0) } else { 0.0 }
    }
}
