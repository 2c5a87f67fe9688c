//! Pictures outside a window.

use std::path::Path;

use lapwing_core::{Error, Result};
use lapwing_draw::{DrawList, Pixels};

use crate::Renderer;

/// The pixels of a draw list, from the CPU renderer unless the GPU is asked for.
///
/// # Errors
/// If the GPU is asked for and cannot draw. In a page that draws with WebGPU, until the CPU renderer has
/// arrived, which the first call fetches.
pub fn render(list: &DrawList, renderer: Option<Renderer>) -> Result<Pixels> {
    if renderer != Some(Renderer::Gpu) {
        return crate::rasterize(list)
            .ok_or_else(|| Error::Other("the page is still fetching the CPU renderer".into()));
    }
    crate::system::render_on_gpu(list)
}

/// The bytes of a PNG file.
///
/// # Errors
/// If the picture is empty.
pub fn encode_png(pixels: &Pixels) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, pixels.size().x, pixels.size().y);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fast);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels.to_rgba()));
    written.map_err(|cause| Error::Other(format!("cannot make a PNG: {cause}")))?;
    Ok(bytes)
}

/// Writes a PNG file.
///
/// # Errors
/// With the path and the cause.
pub fn save_png(pixels: &Pixels, path: &Path) -> Result {
    let saved = std::fs::write(path, encode_png(pixels)?);
    saved.map_err(|cause| Error::Other(format!("{}: cannot save the picture: {cause}", path.display())))
}
