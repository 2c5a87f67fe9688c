//! All that the pure core leaves out: a window, files, threads and a clock.

mod native;
mod options;

pub use native::*;
pub use options::{Options, Renderer};
