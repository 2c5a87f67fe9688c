//! Lapwing's software renderer: a draw list to pixels, with SIMD.
//!
//! ```
//! use lapwing_cpu::CpuRenderer;
//! use lapwing_draw::{Canvas, Color, Rect};
//!
//! let mut canvas = Canvas::new((8, 8));
//! canvas.rect(Rect::new(2.0, 2.0, 4.0, 4.0), Color::RED);
//! let picture = CpuRenderer::new().render(canvas.finish());
//! assert_eq!((picture.get(1, 1), picture.get(2, 2)), (Color::CLEAR, Color::RED));
//! ```
//!
//! A picture is the same, bit for bit, on every instruction set and with any number of threads,
//! which makes this renderer the reference for tests.
//!
//! The target is cut into bands of rows that fit a core's cache, and each band runs the whole list.
//! Images and tiles are read where they lie, so a first frame costs what any other does.

mod band;
mod crowd;
mod offscreen;
mod plan;
mod pool;
mod renderer;
mod round;
mod shapes;
mod simd;
mod sprites;
mod tiles;
mod window;

pub use renderer::CpuRenderer;
