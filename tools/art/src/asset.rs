//! The contents of one generated file.

use std::error::Error;
use std::fs;
use std::path::Path;

use crate::paint::Picture;

/// Assets with their paths inside a game's `assets` folder.
pub type Files = Vec<(String, Asset)>;

/// What a file holds, before it is encoded.
pub enum Asset {
    Picture(Picture),
    Text(String),
}

impl Asset {
    /// Encodes the asset to `path`, making its folder if need be.
    pub fn write(&self, path: &Path) -> Result<(), Box<dyn Error>> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        match self {
            Self::Picture(picture) => {
                let (width, height) = (picture.width as u32, picture.height as u32);
                let mut encoder = png::Encoder::new(fs::File::create(path)?, width, height);
                encoder.set_color(png::ColorType::Rgba);
                // Flat colours pack best unfiltered.
                encoder.set_compression(png::Compression::High);
                encoder.set_filter(png::Filter::NoFilter);
                let mut writer = encoder.write_header()?;
                writer.write_image_data(&picture.rgba())?;
                writer.finish()?;
            }
            Self::Text(text) => fs::write(path, text)?,
        }
        Ok(())
    }

    /// Whether the file at `path` decodes to this asset, whatever encoder or line ending wrote it.
    #[cfg(test)]
    pub fn is_in(&self, path: &Path) -> Result<bool, Box<dyn Error>> {
        Ok(match self {
            Self::Picture(picture) => {
                let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(path)?)).read_info()?;
                let mut pixels = vec![0; reader.output_buffer_size().unwrap_or(0)];
                reader.next_frame(&mut pixels)?.width == picture.width as u32 && pixels == picture.rgba()
            }
            Self::Text(text) => fs::read_to_string(path)?.lines().eq(text.lines()),
        })
    }
}
