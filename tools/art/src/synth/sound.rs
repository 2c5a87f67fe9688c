//! Mono samples, and ways to make and mix them. Times are in seconds and pitches in hertz.

use std::f32::consts::{PI, TAU};

use crate::chance::{ease, hash};

/// Samples a second.
pub const RATE: f32 = 22_050.0;

/// A sound. In a loop, whatever runs past the end carries on at the start, so there is no seam.
#[derive(Clone)]
pub struct Sound {
    pub samples: Vec<f32>,
    pub looped: bool,
}

fn count(seconds: f32) -> usize {
    (seconds * RATE).round() as usize
}

impl Sound {
    /// An empty sound that grows as others are added.
    pub fn new() -> Self {
        Self::from_fn(0.0, |_| 0.0)
    }

    pub fn silent_loop(seconds: f32) -> Self {
        Self::from_fn(seconds, |_| 0.0).into_loop()
    }

    fn from_fn(seconds: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        Self { samples: (0..count(seconds)).map(|i| sample(i as f32 / RATE)).collect(), looped: false }
    }

    pub fn into_loop(self) -> Self {
        Self { looped: true, ..self }
    }

    pub fn noise(seconds: f32, seed: i32) -> Self {
        Self::from_fn(seconds, |t| hash(count(t) as i32, 0, seed) * 2.0 - 1.0)
    }

    /// A tone with the given strength of each harmonic. Those too high for the rate fade out, and never alias.
    pub fn tone(seconds: f32, harmonics: &[f32], pitch: impl Fn(f32) -> f32) -> Self {
        let mut phase = 0.0;
        Self::from_fn(seconds, |t| {
            let turns = pitch(t) / RATE;
            phase = (phase + turns) % 1.0;
            let (mut sin, cos) = libm::sincosf(phase * TAU);
            let (mut below, mut sum, mut height) = (0.0, 0.0, turns);
            for strength in harmonics {
                if height >= 0.48 {
                    break;
                }
                sum += sin * strength * if height > 0.38 { (0.48 - height) * 10.0 } else { 1.0 };
                (below, sin, height) = (sin, 2.0 * cos * sin - below, height + turns);
            }
            sum
        })
    }

    pub fn seconds(&self) -> f32 {
        self.samples.len() as f32 / RATE
    }

    /// Multiplies the sound by a gain that varies in time.
    pub fn shaped(mut self, gain: impl Fn(f32) -> f32) -> Self {
        for (i, sample) in self.samples.iter_mut().enumerate() {
            *sample *= gain(i as f32 / RATE);
        }
        self
    }

    /// Eases in from silence and out to it.
    pub fn faded(self, attack: f32, release: f32) -> Self {
        let end = self.seconds();
        self.shaped(|t| ease(t / attack) * ease((end - t) / release))
    }

    /// Starts at once, without a click, and dies away over the sound's length.
    pub fn struck(self) -> Self {
        let end = self.seconds();
        self.shaped(|t| ease(t / 0.003) * (1.0 - t / end) / (1.0 + 6.0 * t / end))
    }

    /// Keeps a band around `centre`, which stays under 3.5 kHz. A `width` of 1 is about an octave and a half.
    pub fn band(mut self, width: f32, centre: impl Fn(f32) -> f32) -> Self {
        let (mut low, mut band) = (0.0, 0.0);
        // A loop's filter starts as it will end.
        let length = self.samples.len();
        let lead_in = if self.looped { length - count(0.2) } else { length };
        for (step, i) in (lead_in..length).chain(0..length).enumerate() {
            let speed = 2.0 * PI * centre(i as f32 / RATE) / RATE;
            low += speed * band;
            band += speed * (self.samples[i] - low - width * band);
            if step >= length - lead_in {
                self.samples[i] = band * width;
            }
        }
        self
    }

    /// Mixes in another sound, starting at `start`.
    pub fn add(&mut self, start: f32, other: &Self, gain: f32) {
        let start = count(start);
        if !self.looped {
            self.samples.resize(self.samples.len().max(start + other.samples.len()), 0.0);
        }
        let length = self.samples.len();
        for (i, sample) in other.samples.iter().enumerate() {
            self.samples[(start + i) % length] += sample * gain;
        }
    }

    /// As [`Sound::add`], for chaining.
    pub fn with(mut self, start: f32, other: Self, gain: f32) -> Self {
        self.add(start, &other, gain);
        self
    }

    /// Adds a few fading reflections, the last after `delay`.
    pub fn echoed(mut self, delay: f32, gain: f32) -> Self {
        let dry = self.clone();
        for (when, strength) in [(0.23, 0.8), (0.5, 1.0), (0.71, 0.4), (1.0, 0.35)] {
            self.add(delay * when, &dry, gain * strength);
        }
        self
    }

    /// Rounds off the peaks, which lifts the body of the sound about `drive` times.
    pub fn driven(self, drive: f32) -> Self {
        let mut sound = self.peaking(drive);
        sound.samples.iter_mut().for_each(|sample| *sample = libm::tanhf(*sample));
        sound
    }

    /// Scales the sound so that its loudest sample is `peak`.
    pub fn peaking(self, peak: f32) -> Self {
        let gain = peak / self.samples.iter().fold(0.0, |loudest, sample| sample.abs().max(loudest));
        self.shaped(|_| gain)
    }

    pub fn pcm(&self) -> impl Iterator<Item = i16> {
        self.samples.iter().map(|sample| (sample * 32_767.0).round() as i16)
    }
}
