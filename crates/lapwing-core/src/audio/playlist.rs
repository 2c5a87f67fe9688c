use super::Sound;
use super::ramp::within;
use crate::Random;

/// Sounds that play one after another. Like a loop, it belongs to the frame that starts it.
#[derive(Clone, Debug, PartialEq)]
pub struct Playlist {
    pub(super) tracks: Vec<Sound>,
    pub(super) overlap: f32,
    /// Whether it only stands for a plain sound.
    pub(super) plain: bool,
}

impl Playlist {
    /// These sounds in this order, each starting on the tick in which the last one ends.
    pub fn new<'a>(tracks: impl IntoIterator<Item = &'a Sound>) -> Self {
        Self { tracks: tracks.into_iter().cloned().collect(), overlap: 0.0, plain: false }
    }

    /// Fades each track into the next over this many seconds, or over half of the shorter of the two
    /// if that is less.
    pub fn cross_fade(self, seconds: f32) -> Self {
        Self { overlap: within(seconds, 0.0, f32::MAX, 0.0), ..self }
    }

    /// Puts the tracks in a random order.
    pub fn shuffled(mut self, random: &mut Random) -> Self {
        for last in (1..self.tracks.len()).rev() {
            self.tracks.swap(last, random.int(0..last as i32 + 1) as usize);
        }
        self
    }
}

impl From<&Sound> for Playlist {
    fn from(sound: &Sound) -> Self {
        Self { plain: true, ..Self::new([sound]) }
    }
}

impl From<&Playlist> for Playlist {
    fn from(playlist: &Playlist) -> Self {
        playlist.clone()
    }
}
