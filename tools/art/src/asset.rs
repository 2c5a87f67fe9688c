//! The contents of one generated file.

use std::error::Error;
use std::fs;
use std::path::Path;

use crate::paint::Picture;
use crate::synth::{RATE, Sound};

/// Assets with their paths inside a game's `assets` folder.
pub type Files = Vec<(String, Asset)>;

/// What a file holds, before it is encoded.
pub enum Asset {
    Picture(Picture),
    Sound(Sound),
    Text(String),
}

const WAV: hound::WavSpec = hound::WavSpec {
    channels: 1,
    sample_rate: RATE as u32,
    bits_per_sample: 16,
    sample_format: hound::SampleFormat::Int,
};

/// Each sound as `NAME.wav`.
pub fn wav_files(sounds: Vec<(&str, Sound)>) -> Files {
    sounds.into_iter().map(|(name, sound)| (format!("{name}.wav"), Asset::Sound(sound))).collect()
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
            Self::Sound(sound) => {
                let mut writer = hound::WavWriter::create(path, WAV)?;
                sound.pcm().try_for_each(|sample| writer.write_sample(sample))?;
                writer.finalize()?;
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
            Self::Sound(sound) => {
                let reader = hound::WavReader::open(path)?;
                reader.spec() == WAV && reader.into_samples::<i16>().map_while(Result::ok).eq(sound.pcm())
            }
            Self::Text(text) => fs::read_to_string(path)?.lines().eq(text.lines()),
        })
    }
}
