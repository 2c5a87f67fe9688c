use super::playback::Playback;
use super::ramp::{Ramp, safe_volume, within};
use super::{Audio, Bus};

/// Names a sound or playlist that was started, for [`Audio::change`], [`Audio::stop`] and
/// [`Audio::is_playing`]. Once that has ended it names nothing, like the default one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Voice(pub(super) u64);

/// A sound that is starting or playing. Chain calls to say how it sounds.
///
/// Numbers past their limits count as the limit. NaN counts as silence, as the centre and as the
/// recorded pitch.
pub struct Playing<'a>(pub(super) Option<&'a mut Playback>);

impl Playing<'_> {
    /// Sets its volume: a factor from 0 to 4, where 1 is as recorded.
    pub fn volume(self, volume: f32) -> Self {
        self.fade_to(volume, 0.0)
    }

    /// Places it from -1, on the left alone, to 1, on the right alone.
    pub fn pan(self, pan: f32) -> Self {
        self.with(|playback| playback.pan = within(pan, -1.0, 1.0, 0.0))
    }

    /// Plays it this many times as fast, from 1/16 to 16. At 2 it is an octave higher.
    pub fn pitch(self, pitch: f32) -> Self {
        self.with(|playback| playback.pitch = within(pitch, 1.0 / 16.0, 16.0, 1.0))
    }

    /// Repeats it until it is stopped, or the frame that started it stops. Said on the tick in which it
    /// starts, the loop is exact to the sample.
    pub fn looped(self) -> Self {
        self.with(|playback| playback.looped = true)
    }

    /// Starts it from silence, and reaches its volume after this many seconds. For
    /// [music](Audio::music), this sets the length of the cross-fade.
    pub fn fade_in(self, seconds: f32) -> Self {
        self.with(|playback| {
            playback.cross_fade = playback.cross_fade.map(|_| seconds);
            if playback.is_new() {
                playback.life = Ramp::rising(seconds);
            }
        })
    }

    /// Moves its volume over this many seconds. It plays on, even at 0.
    pub fn fade_to(self, volume: f32, seconds: f32) -> Self {
        self.with(|playback| playback.volume.go(safe_volume(volume), seconds))
    }

    /// Plays it through this bus.
    pub fn bus(self, bus: impl Into<Bus>) -> Self {
        self.with(|playback| playback.bus = bus.into())
    }

    /// A handle to keep, for changing or stopping it later.
    pub fn voice(self) -> Voice {
        self.0.map_or(Voice::default(), |playback| playback.voice)
    }

    fn with(mut self, change: impl FnOnce(&mut Playback)) -> Self {
        self.0.as_deref_mut().map(change);
        self
    }
}

impl Audio {
    /// Changes a voice, if it has not ended: `cx.audio.change(self.engine).pitch(1.5)`.
    pub fn change(&mut self, voice: Voice) -> Playing<'_> {
        Playing(self.playbacks.iter_mut().find(|playback| playback.voice == voice))
    }

    /// Ends a voice now, without a click.
    pub fn stop(&mut self, voice: Voice) {
        self.fade_out(voice, 0.0);
    }

    /// Fades a voice to silence over this many seconds, and ends it.
    pub fn fade_out(&mut self, voice: Voice, seconds: f32) {
        self.change(voice).with(|playback| playback.end(seconds));
    }

    /// Holds a voice where it is, or lets it go on.
    pub fn set_paused(&mut self, voice: Voice, paused: bool) {
        self.change(voice).with(|playback| playback.paused = paused);
    }

    /// Whether a voice has yet to end; a paused one has. The answer comes from ticks and the sound's
    /// length, so it is the same in every run, with or without a sound device.
    pub fn is_playing(&self, voice: Voice) -> bool {
        self.playbacks.iter().any(|playback| playback.voice == voice && !playback.life.is_out())
    }
}
