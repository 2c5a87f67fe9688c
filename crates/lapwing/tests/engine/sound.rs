//! Sound, judged by the samples that the mixer makes of it.

mod device;
mod files;
mod frames;
mod mixing;
mod music;

use std::f64::consts::TAU;

use lapwing::prelude::*;
use lapwing::testing::{Harness, SAMPLE_RATE};

/// Frames of sound in a tick.
const TICK: usize = 800;

type Samples = Vec<[f32; 2]>;

struct Quiet;

impl Frame for Quiet {}

/// A game that does nothing by itself, with nothing heard yet.
fn studio() -> Harness<()> {
    listen_to(Game::new("test.sound", ()).frame("studio", |(), _| Quiet))
}

fn listen_to(game: Game) -> Harness<()> {
    let mut game = Harness::listening(game);
    game.samples();
    game
}

fn hear(game: &mut Harness<()>, ticks: u32) -> Samples {
    game.samples();
    game.tick(ticks).samples()
}

fn mono(name: &str, samples: impl IntoIterator<Item = f32>) -> Sound {
    Sound::from_samples(name, SAMPLE_RATE, 1, samples.into_iter().collect()).unwrap()
}

/// Every sample is `level`, so what comes out shows the gain.
fn flat(name: &str, level: f32, ticks: usize) -> Sound {
    mono(name, vec![level; ticks * TICK])
}

/// No two neighbouring samples are alike, so what comes out shows the place.
fn noise(frames: usize) -> Vec<f32> {
    let mut random = lapwing::Random::new(7);
    (0..frames).map(|_| random.int(-16_000..16_000) as f32 / 32768.0).collect()
}

fn sine(hertz: f64, rate: u32, frames: usize) -> Vec<f32> {
    (0..frames).map(|at| (0.5 * (TAU * hertz * at as f64 / f64::from(rate)).sin()) as f32).collect()
}

fn side(samples: &[[f32; 2]], side: usize) -> Vec<f32> {
    samples.iter().map(|frame| frame[side]).collect()
}

fn left(samples: &[[f32; 2]]) -> Vec<f32> {
    side(samples, 0)
}

/// The left speaker's last sample after some ticks.
fn level(game: &mut Harness<()>, ticks: u32) -> f32 {
    hear(game, ticks).last().unwrap()[0]
}

#[track_caller]
fn assert_near(got: f32, wanted: f32) {
    assert!((got - wanted).abs() < 1e-3, "{got} is not {wanted}");
}

#[track_caller]
fn assert_alike(got: &[f32], wanted: &[f32], tolerance: f32) {
    assert_eq!(got.len(), wanted.len());
    if let Some(at) = got.iter().zip(wanted).position(|(a, b)| a.is_nan() || (a - b).abs() > tolerance) {
        panic!("sample {at} is {}, not {}", got[at], wanted[at]);
    }
}

/// For flat sounds: no step is steeper than a glide over all of full scale in one tick.
#[track_caller]
fn assert_no_click(samples: &[[f32; 2]]) {
    let samples = left(samples);
    assert_alike(&samples[1..], &samples[..samples.len() - 1], 1.0 / TICK as f32);
}
