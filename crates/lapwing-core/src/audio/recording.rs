use std::any::Any;
use std::fmt;

use super::decode::{self, Stream};
use crate::Bytes;

/// The sound in one file, as a platform's mixer sees it. A frame is one sample of each channel.
#[derive(Debug)]
pub struct Recording {
    rate: u32,
    channels: usize,
    frames: u64,
    contents: Contents,
}

/// Where the samples of a [`Recording`] are.
pub enum Contents {
    /// Here, frame after frame, with 1 as full scale.
    Samples(Box<[f32]>),
    /// Still in their file, to be decoded while they play.
    Streamed(Streamed),
    /// With the platform that decoded them, which knows them by this value.
    Platform(Box<dyn Any + Send + Sync>),
}

/// A file that has been decoded once without fault.
pub struct Streamed {
    bytes: Bytes,
    /// A pointer, so that a mixer links no decoder unless the game loads a sound.
    open: fn(Bytes) -> Result<Stream, String>,
}

impl Streamed {
    /// Starts to decode from the beginning. What comes after [`Recording::frames`] is padding.
    ///
    /// # Errors
    /// The cause, in words.
    pub fn open(&self) -> Result<Stream, String> {
        (self.open)(self.bytes.clone())
    }
}

impl fmt::Debug for Contents {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Samples(_) => "Samples",
            Self::Streamed(_) => "Streamed",
            Self::Platform(_) => "Platform",
        })
    }
}

impl Recording {
    /// The longest file, in samples: an hour of stereo at 48 kHz.
    const MAX_SAMPLES: u64 = 3600 * 2 * 48_000;

    /// A recording that a platform has decoded itself, for [`Reply::Sound`](crate::Reply::Sound).
    /// `handle` comes back as [`Contents::Platform`], and is dropped with the recording.
    ///
    /// # Errors
    /// If it is empty, or its rate or its channels cannot be played.
    pub fn from_platform(
        rate: u32,
        channels: usize,
        frames: u64,
        handle: impl Any + Send + Sync,
    ) -> Result<Self, String> {
        Self::new(rate, channels, frames, Contents::Platform(Box::new(handle)))
    }

    /// All of a file as [`Contents::Samples`], however long it is, for a platform that cannot stream.
    ///
    /// # Errors
    /// The cause, in words.
    pub fn decode_whole(bytes: Bytes) -> Result<Self, String> {
        Self::decode(bytes, |_, _| false)
    }

    /// Frames in a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// 1 or 2.
    pub fn channels(&self) -> usize {
        self.channels
    }

    /// Its length, which is at least 1.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// Its samples.
    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    pub(super) fn new(rate: u32, channels: usize, frames: u64, contents: Contents) -> Result<Self, String> {
        check_format(rate, channels)?;
        if frames == 0 {
            return Err("the sound has no samples".into());
        }
        Ok(Self { rate, channels, frames, contents })
    }

    /// Decodes all of a file, so that any fault shows now and the length is exact. The samples are
    /// kept unless `streams` says otherwise of their count and their length in seconds.
    pub(super) fn decode(bytes: Bytes, streams: fn(u64, u64) -> bool) -> Result<Self, String> {
        let mut stream = decode::open(bytes.clone())?;
        let (rate, channels) = (stream.rate, stream.channels);
        check_format(rate, channels)?;
        let (mut samples, mut count, mut streamed) = (Vec::new(), 0, false);
        while let block @ [_, ..] = stream.next_block()? {
            check_samples(block)?;
            count += block.len() as u64;
            if count > Self::MAX_SAMPLES {
                return Err("the sound is longer than an hour of stereo at 48 kHz; split it".into());
            }
            streamed = streams(count, count / channels as u64 / u64::from(rate));
            if !streamed {
                samples.extend_from_slice(block);
            }
        }
        let frames = (count / channels as u64).min(stream.stated_frames().unwrap_or(u64::MAX));
        samples.truncate(frames as usize * channels);
        let contents = match streamed {
            true => Contents::Streamed(Streamed { bytes, open: decode::open }),
            false => Contents::Samples(samples.into()),
        };
        Self::new(rate, channels, frames, contents)
    }
}

/// Floats may go somewhat past full scale, but no mix of them may overflow.
pub(super) fn check_samples(samples: &[f32]) -> Result<(), String> {
    match samples.iter().find(|sample| !(-100.0..=100.0).contains(*sample)) {
        Some(sample) => Err(format!("the sound has a sample of {sample:e}, where full scale is 1")),
        None => Ok(()),
    }
}

fn check_format(rate: u32, channels: usize) -> Result<(), String> {
    if !(1..=2).contains(&channels) {
        return Err(format!("the sound has {channels} channels; export it as mono or stereo"));
    }
    if !(3000..=384_000).contains(&rate) {
        return Err(format!("the sound has {rate} samples a second; it must have from 3000 to 384000"));
    }
    Ok(())
}
