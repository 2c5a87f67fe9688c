//! All that the pure core leaves out: a window, files, threads and a clock.

mod disk;
mod flags;
mod folder;
mod load;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod options;
mod picture;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
use native as system;
#[cfg(target_arch = "wasm32")]
use web as system;

pub use disk::DiskStorage;
pub use flags::Flags;
pub use folder::{Folder, open_files};
pub use load::load_now;
pub use options::{Options, Renderer};
pub use picture::{encode_png, render, save_png};
pub use system::*;
