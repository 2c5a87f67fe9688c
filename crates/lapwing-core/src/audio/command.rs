use std::ops::Range;
use std::sync::Arc;

use super::Recording;

/// An order to a platform's mixer. Each `id` names one stretch of one recording, from its `Start`
/// until its `Stop` or its natural end, and is never used again. An order for one that has ended is
/// ignored.
///
/// So that nothing clicks, every order but `Start` moves the gains in a straight line over one tick.
/// A fade is an `Adjust` on each tick.
#[derive(Clone, Debug)]
pub enum SoundCommand {
    /// This has loaded and may soon be played, so a device should open.
    Prepare(Arc<Recording>),
    /// Play, at once and at the full gain given.
    Start {
        /// Its name in later orders.
        id: u64,
        /// What to play.
        recording: Arc<Recording>,
        /// Which of its frames. A streamed recording is always played whole.
        frames: Range<u64>,
        /// Whether the first of those frames follows the last.
        looped: bool,
        /// How it sounds.
        mix: Mix,
    },
    /// Sound like this from now on. It never comes during a pause.
    Adjust(u64, Mix),
    /// Fall silent, and stay at the place reached.
    Pause(u64),
    /// Go on after a pause, rising to this mix.
    Resume(u64, Mix),
    /// Fall silent and end, whether paused or not.
    Stop(u64),
}

/// How a recording reaches the speakers, with volume, pan, fades and buses all counted in. Every
/// number is finite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    /// The factor for the left speaker, which plays the first channel.
    pub left: f32,
    /// The factor for the right speaker, which plays the last channel.
    pub right: f32,
    /// The speed of play, where 1 is as recorded.
    pub pitch: f32,
}

impl Mix {
    /// Panning turns the far side down along a quarter sine, and never turns the near side up.
    pub(super) fn new(gain: f32, pan: f32, pitch: f32) -> Self {
        let side = |away: f32| {
            gain * if away > 0.0 { libm::sinf((1.0 - away) * std::f32::consts::FRAC_PI_2) } else { 1.0 }
        };
        Self { left: side(pan), right: side(-pan), pitch }
    }
}
