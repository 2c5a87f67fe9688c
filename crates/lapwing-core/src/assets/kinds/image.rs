use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageReader};
use lapwing_draw::{Image, Pixels, UVec2};

use crate::{Asset, Load, LoadResult};

impl Asset for Image {
    fn load(load: &mut Load) -> LoadResult<Self> {
        Ok(Image::new(load.resume().map_or_else(|| decode_image(&load.bytes()), Ok)?))
    }
}

/// The pixels of a PNG, JPEG, GIF, BMP or WebP file, told apart by content. Of an animation, the
/// first picture.
///
/// # Errors
/// The cause, in words. A picture past the limits of [`Pixels`] is refused before it is decoded.
pub fn decode_image(bytes: &[u8]) -> Result<Pixels, String> {
    if bytes.starts_with(b"version https://git-lfs") {
        return Err("the file is a Git LFS pointer, not an image; run `git lfs pull`".into());
    }
    let format = image::guess_format(bytes).map_err(|_| match bytes.len() {
        0 => "the file is empty",
        _ => "the file is not a PNG, JPEG, GIF, BMP or WebP image",
    })?;
    // A constant, so that a build with no format loses all that follows.
    if !cfg!(any(feature = "bmp", feature = "gif", feature = "jpeg", feature = "png", feature = "webp")) {
        return Err("reading this file needs Lapwing's feature for its format, such as `png`".into());
    }
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(Pixels::MAX_AREA * 8);
    reader.limits(limits);
    let broken = |error| format!("the image cannot be decoded: {error}");
    let decoder = reader.into_decoder().map_err(broken)?;
    let size = UVec2::from(decoder.dimensions());
    Pixels::area(size).map_err(|error| error.to_string())?;
    let rgba = DynamicImage::from_decoder(decoder).map_err(broken)?.into_rgba8();
    Pixels::from_rgba(size, &rgba).map_err(|error| error.to_string())
}
