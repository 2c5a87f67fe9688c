//! Draws a [`DrawList`](lapwing_draw::DrawList) with wgpu: in a window or a canvas with
//! [`GpuWindow`], or into memory with [`GpuRenderer`].
//!
//! - Quads are instances. Small images share atlas pages, and one draw call reads eight pages or
//!   large images.
//! - The fragment shader decides what a quad covers, so the picture does not depend on how a GPU
//!   rounds corners, and agrees with the CPU renderer's.
//! - A plain tile layer is one triangle, whose fragments look up their cells in a texture.
//! - Nothing goes past the limits of WebGL2.
//!
//! In a browser, the feature `webgpu` or `webgl` chooses the backend. Elsewhere the variable
//! `WGPU_BACKEND` may name one.

mod arena;
mod device;
mod error;
mod headless;
mod overlap;
mod painter;
mod pipelines;
mod quads;
mod recorder;
mod sheets;
mod textures;
mod tiles;
mod uniforms;
mod window;

pub use device::GpuOptions;
pub use error::GpuError;
pub use headless::GpuRenderer;
pub use window::GpuWindow;
