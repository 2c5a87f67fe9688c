use std::path::PathBuf;

use lapwing_core::Script;

/// How a game is run.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// With no window or sound device: plays the input as fast as it can, then ends.
    pub headless: bool,
    /// Input to play. In a window, the player's own comes as well.
    pub input: Script,
    /// Where to save the last picture, as a PNG.
    pub screenshot: Option<PathBuf>,
    /// Whether to print a JSON report at the end.
    pub report: bool,
    /// The renderer. If none is chosen, a window uses a real GPU if there is one, and all else the CPU.
    pub renderer: Option<Renderer>,
    /// The folder in which each game has a folder of saves, in place of the user's data folder. A
    /// headless run without one keeps its saves in memory.
    pub saves: Option<PathBuf>,
    /// Steps to play headless if there is no display, before saving a picture. Without them, no
    /// display is an error.
    pub tour: Option<&'static str>,
    /// For benchmarks: one tick for each picture, as fast as the pictures are finished.
    pub lockstep: bool,
}

impl Options {
    /// With [`Options::tour`] set.
    pub fn or_tour(self, steps: &'static str) -> Self {
        Self { tour: Some(steps), ..self }
    }
}

/// What turns a draw list into pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Renderer {
    /// Lapwing's own software renderer, which gives the same pixels on every machine.
    Cpu,
    /// wgpu, even where its only adapter is a software one.
    Gpu,
}
