//! The GPU renderer against the CPU renderer. Run with `--ignored` where there is an adapter; a
//! software one will do. With `LAPWING_PICTURES` set to a folder, each scene is saved there.

mod blending;
mod layers;
mod resources;
mod scene;
mod sprites;
mod tiles;
#[cfg(target_os = "linux")]
mod window;
