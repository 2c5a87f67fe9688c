//! Tests of the public API.

mod bmfont;
mod camera;
mod grid;
mod order;
#[cfg(feature = "woff2")]
mod outline_fonts;
mod shapes;
mod support;
mod text;
mod text_layout;
mod tiles;
mod viewport;
mod wild_numbers;
