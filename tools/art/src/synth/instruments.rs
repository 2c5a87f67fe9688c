//! Instruments, and the notation that they play from.

use std::f32::consts::TAU;

use super::Sound;
use crate::chance::ease;

/// Plays a pitch for some seconds.
pub type Instrument = fn(f32, f32) -> Sound;

/// A sine that goes round once for each whole number.
pub fn cycle(turns: f32) -> f32 {
    libm::sinf(turns.fract() * TAU)
}

/// The frequency of a note such as `A4` or `F#5`.
fn pitch(note: &str) -> f32 {
    let (name, octave) = note.split_at(note.len() - 1);
    let scale = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
    let semitone = scale.iter().position(|&known| known == name).expect("a note's name") as f32;
    440.0 * libm::exp2f(octave.parse::<f32>().expect("an octave") - 4.0 + (semitone - 9.0) / 12.0)
}

/// Plays notes in turn. Each lasts one `step`, or as many as follow a colon; `-` rests, and `|` marks bars.
pub fn play(instrument: Instrument, step: f32, score: &str) -> Sound {
    let (mut sound, mut now) = (Sound::new(), 0.0);
    for word in score.split_whitespace().filter(|&word| word != "|") {
        let (note, steps) = word.split_once(':').unwrap_or((word, "1"));
        let seconds = step * steps.parse::<f32>().expect("a note's length");
        if note != "-" {
            sound.add(now, &instrument(pitch(note), seconds), 1.0);
        }
        now += seconds;
    }
    sound
}

pub fn flute(pitch: f32, seconds: f32) -> Sound {
    let vibrato = |t: f32| pitch * (1.0 + 0.006 * ease(t * 3.0 - 0.4) * cycle(t * 5.2));
    Sound::tone(seconds + 0.03, &[1.0, 0.22, 0.13, 0.03], vibrato)
        .shaped(|t| 1.0 / (1.0 + t * 0.5))
        .faded(0.035, 0.09)
}

/// Rings on past its note, and loses its brightness first.
pub fn harp(pitch: f32, seconds: f32) -> Sound {
    let bright = Sound::tone(0.2, &[0.0, 0.4, 0.35, 0.2, 0.1, 0.06], |_| pitch).struck();
    Sound::tone(seconds + 0.3, &[1.0, 0.25], |_| pitch).struck().with(0.0, bright, 1.0)
}

pub fn bell(pitch: f32, seconds: f32) -> Sound {
    let clang = Sound::tone(0.12, &[1.0], |_| pitch * 4.02).struck();
    Sound::tone(seconds + 0.1, &[1.0, 0.15, 0.12], |_| pitch).struck().with(0.0, clang, 0.2)
}

/// Has enough overtones to be heard on small speakers.
pub fn bass(pitch: f32, seconds: f32) -> Sound {
    Sound::tone(seconds, &[1.0, 0.55, 0.25, 0.14, 0.06], |_| pitch)
        .shaped(|t| 1.0 / (1.0 + t * 3.0))
        .faded(0.008, 0.06)
}

/// A softened square wave.
pub fn chip(pitch: f32, seconds: f32) -> Sound {
    let vibrato = |t: f32| pitch * (1.0 + 0.008 * ease(t * 4.0 - 0.6) * cycle(t * 6.0));
    let square = Sound::tone(seconds, &[1.0, 0.08, 0.3, 0.0, 0.14, 0.0, 0.06], vibrato);
    square.shaped(|t| 1.0 / (1.0 + t * 2.5)).faded(0.005, seconds * 0.3)
}

/// A knock that falls quickly from `pitch`.
pub fn thump(pitch: f32, seconds: f32) -> Sound {
    Sound::tone(seconds, &[1.0, 0.2], |t| pitch * (0.35 + 0.65 / (1.0 + t * 45.0))).struck()
}

/// A burst of noise around `pitch`.
pub fn rattle(pitch: f32, seconds: f32) -> Sound {
    Sound::noise(seconds, pitch as i32).band(0.7, |_| pitch).struck()
}
