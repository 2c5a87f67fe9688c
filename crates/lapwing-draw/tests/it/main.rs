//! Tests of the public API.

mod bmfont;
#[cfg(feature = "woff2")]
mod outline_fonts;
mod support;
mod text;
mod text_layout;
