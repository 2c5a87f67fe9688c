//! Text: fonts, layout and drawing.
//!
//! `typeset` turns a string into glyphs, through the `face`s of a `font`; `paint` turns those into
//! quads; `cache` remembers the work of both.

mod bitmap;
mod bmfont;
mod border;
mod builtin;
mod cache;
mod draw;
mod error;
mod face;
mod font;
mod layout;
mod outline;
mod paint;
mod rules;
mod style;
mod typeset;

pub use bmfont::BmFont;
pub use draw::TextDraw;
pub use error::FontError;
pub use font::Font;
pub use layout::TextLayout;
pub use outline::OutlineFont;
pub use style::{Align, TextStyle};
