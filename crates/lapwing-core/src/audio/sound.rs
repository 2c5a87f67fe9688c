use std::any::{Any, TypeId};
use std::ops::Range;
use std::sync::Arc;

use super::recording::check_samples;
use super::{Contents, Recording, SoundCommand};
use crate::{Asset, Load, LoadResult, Request};

/// Something to play: an Ogg Vorbis, WAV or MP3 file, or a slice of an [`Album`](super::Album).
///
/// A short file is decoded when it loads. A long one, such as music, is checked then, but stays
/// packed in memory and is streamed.
#[derive(Clone, Debug)]
pub struct Sound {
    pub(super) name: Arc<str>,
    pub(super) recording: Arc<Recording>,
    pub(super) frames: Range<u64>,
}

impl Sound {
    /// The seconds from which a file is streamed.
    pub const STREAMED_FROM: u64 = 20;

    /// A sound that the game has made itself, from frames of one or two channels.
    ///
    /// # Errors
    /// If there are no samples or some are far past full scale, or the rate or the channels cannot be played.
    pub fn from_samples(name: &str, rate: u32, channels: usize, samples: Vec<f32>) -> Result<Self, String> {
        let frames = samples.len().checked_div(channels).unwrap_or(0) as u64;
        let recording = check_samples(&samples)
            .and_then(|()| Recording::new(rate, channels, frames, Contents::Samples(samples.into())));
        Ok(Self::whole(name, recording.map_err(|cause| format!("{name}: {cause}"))?.into()))
    }

    /// Its path among the assets, or its name in its album.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How long it plays at a pitch of 1.
    pub fn seconds(&self) -> f32 {
        self.length() as f32
    }

    /// Whether it is decoded while it plays.
    pub fn is_streamed(&self) -> bool {
        matches!(self.recording.contents(), Contents::Streamed(_))
    }

    pub(super) fn length(&self) -> f64 {
        (self.frames.end - self.frames.start) as f64 / f64::from(self.recording.rate())
    }

    fn whole(name: &str, recording: Arc<Recording>) -> Self {
        Self { name: name.into(), frames: 0..recording.frames(), recording }
    }

    fn read(load: &mut Load, streams: fn(u64, u64) -> bool) -> LoadResult<Self> {
        let recording = match load.resume() {
            Some(decoded_by_platform) => decoded_by_platform,
            None => Arc::new(Recording::decode(load.take_bytes(), streams)?),
        };
        Ok(Self::whole(load.path(), recording))
    }
}

/// The same frames of the same recording.
impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.recording, &other.recording) && self.frames == other.frames
    }
}

impl Asset for Sound {
    fn load(load: &mut Load) -> LoadResult<Self> {
        Self::read(load, |_, seconds| seconds >= Self::STREAMED_FROM)
    }
}

/// A sound that is never streamed, so that any part of it can be played.
#[derive(Clone)]
pub(super) struct Whole(pub Sound);

impl Asset for Whole {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let sound = Sound::read(load, |samples, _| samples > 600 * 2 * 48_000)?;
        if sound.is_streamed() {
            return Err("an album's sound is longer than ten minutes of stereo at 48 kHz; split it".into());
        }
        Ok(Self(sound))
    }
}

/// Whether assets of this type are made from sound files.
pub(crate) fn is_sound(kind: TypeId) -> bool {
    kind == TypeId::of::<Sound>() || kind == TypeId::of::<Whole>()
}

/// What to tell the platform of an asset that has loaded, if it is a sound.
pub(crate) fn preparation(asset: &dyn Any) -> Option<Request> {
    let sound: &Sound = asset.downcast_ref().or_else(|| asset.downcast_ref().map(|Whole(sound)| sound))?;
    Some(Request::Sound(SoundCommand::Prepare(sound.recording.clone())))
}
