//! What the page's scripts do for the game. None of these calls back into it.

use log::{LevelFilter, Log, Metadata, Record};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = lapwingHost)]
extern "C" {
    /// Stops the game and shows this in its place.
    pub fn fail(text: &str);
    fn warn(text: &str);
    /// `kind` is `image`, `sound` or empty. An embedded file brings its bytes, to be decoded.
    pub fn fetch(job: u32, path: &str, kind: &str, bytes: Option<Vec<u8>>);
    pub fn cancel(job: u32);
    /// Each pixel is `0xAABBGGRR`.
    pub fn show(pixels: &[u32], width: u32);
    /// Whether the wasm has the CPU renderer. If not, the page fetches the one that has.
    pub fn whole() -> bool;
    pub fn fullscreen(on: bool);
    pub fn keep(sound: u32, rate: u32, channels: usize, samples: &[f32]);
    pub fn forget(sound: u32);
    /// `from` and `to` are frames.
    pub fn play(voice: u32, sound: u32, from: f64, to: f64, looped: bool, mix: &[f32]);
    /// Also resumes a voice that is paused.
    pub fn adjust(voice: u32, mix: &[f32]);
    pub fn silence(voice: u32, may_resume: bool);
}

#[wasm_bindgen(js_namespace = performance)]
extern "C" {
    /// In milliseconds.
    pub fn now() -> f64;
}

struct Console;

impl Log for Console {
    fn enabled(&self, metadata: &Metadata) -> bool {
        !["wgpu", "naga"].iter().any(|chatty| metadata.target().starts_with(chatty))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            warn(&record.args().to_string());
        }
    }

    fn flush(&self) {}
}

/// Prints warnings and errors to the browser's console, unless the program has set a logger of its own.
pub fn log_to_stderr() {
    if log::set_logger(&Console).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
}
