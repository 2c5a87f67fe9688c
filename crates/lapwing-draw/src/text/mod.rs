//! Text: fonts, layout and drawing.
//!
//! `typeset` turns a string into glyphs, through the `face`s of a `font`; `paint` turns those into
//! quads; `cache` remembers the work of both.

mod bitmap;
mod border;
mod builtin;
mod cache;
mod draw;
mod face;
mod font;
mod layout;
mod paint;
mod rules;
mod style;
mod typeset;

pub use draw::TextDraw;
pub use font::Font;
pub use layout::TextLayout;
pub use style::{Align, TextStyle};
