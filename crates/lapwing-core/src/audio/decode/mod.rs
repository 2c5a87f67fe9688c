//! Sound files to samples, a block at a time.

#[cfg(feature = "mp3")]
mod mp3;
#[cfg(feature = "ogg")]
mod ogg;
#[cfg(feature = "wav")]
mod wav;

use crate::Bytes;

/// A sound file that is being decoded.
pub struct Stream {
    pub(super) rate: u32,
    pub(super) channels: usize,
    decoder: Box<dyn Decoder>,
    block: Vec<f32>,
}

trait Decoder: Send {
    /// Adds whole frames to an empty block, or none at the end of the file.
    fn read(&mut self, block: &mut Vec<f32>) -> Result<(), Box<dyn std::error::Error>>;

    /// At the end of the file: how many of the frames were not padding, if only the file can tell.
    fn stated_frames(&self) -> Option<u64> {
        None
    }
}

impl Stream {
    /// The next samples, frame after frame, or none at the end.
    ///
    /// # Errors
    /// The cause, in words.
    pub fn next_block(&mut self) -> Result<&[f32], String> {
        self.block.clear();
        self.decoder.read(&mut self.block).map_err(broken)?;
        Ok(&self.block)
    }

    pub(super) fn stated_frames(&self) -> Option<u64> {
        self.decoder.stated_frames()
    }

    #[cfg(any(feature = "mp3", feature = "ogg", feature = "wav"))]
    fn new(rate: u32, channels: usize, decoder: impl Decoder + 'static) -> Self {
        Self { rate, channels, decoder: Box::new(decoder), block: Vec::new() }
    }
}

/// Formats are told apart by content.
pub(super) fn open(bytes: Bytes) -> Result<Stream, String> {
    macro_rules! with {
        ($feature:literal, $format:ident) => {{
            #[cfg(feature = $feature)]
            let stream = $format::open(bytes);
            #[cfg(not(feature = $feature))]
            let stream = Err(concat!("reading this file needs Lapwing's `", $feature, "` feature").into());
            stream
        }};
    }
    match *bytes {
        [b'R', b'I', b'F', b'F', ..] => with!("wav", wav),
        [b'O', b'g', b'g', b'S', ..] => with!("ogg", ogg),
        [b'I', b'D', b'3', ..] | [0xff, 0xe0..=0xff, ..] => with!("mp3", mp3),
        [] => Err("the file is empty".into()),
        _ if bytes.starts_with(b"version https://git-lfs") => {
            Err("the file is a Git LFS pointer, not a sound; run `git lfs pull`".into())
        }
        _ => Err("the file is not an Ogg Vorbis, WAV or MP3 sound".into()),
    }
}

fn broken(cause: impl std::fmt::Display) -> String {
    format!("the sound cannot be decoded: {cause}")
}
