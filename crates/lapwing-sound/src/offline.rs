use std::convert::Infallible;

use kira::backend::{Backend, Renderer};
use lapwing_core::SoundCommand;

use crate::mixer::Mixer;

/// The mixer with no device and no clock: it makes samples when it is asked to.
pub struct OfflineMixer(Mixer<Pulled>);

struct Pulled(Option<Renderer>);

impl Backend for Pulled {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self(None), OfflineMixer::RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

impl OfflineMixer {
    /// Frames in a second.
    pub const RATE: u32 = 48_000;

    /// A mixer with nothing playing.
    pub fn new() -> Self {
        let Ok(mixer) = Mixer::new();
        Self(mixer)
    }

    /// Carries out orders, from the next frame on.
    pub fn obey(&mut self, commands: impl IntoIterator<Item = SoundCommand>) {
        self.0.obey(commands);
    }

    /// Holds every sound where it is, as while the game's window is hidden, or lets go.
    pub fn set_paused(&mut self, paused: bool) {
        self.0.set_paused(paused);
    }

    /// Makes the next frames, each left and right, from -1 to 1.
    pub fn render(&mut self, frames: &mut [[f32; 2]]) {
        if let Pulled(Some(renderer)) = self.0.backend() {
            renderer.on_start_processing();
            renderer.process(frames.as_flattened_mut(), 2);
        }
    }
}

impl Default for OfflineMixer {
    fn default() -> Self {
        Self::new()
    }
}
