//! Sound through Web Audio. The page holds every recording's samples, under a number.

use std::sync::{Arc, Weak};

use lapwing_core::{Contents, Mix, Recording, Reply, SoundCommand};
use wasm_bindgen::prelude::*;

use super::host;
use super::running::Running;

/// Samples in the page, which lets them go when this is dropped.
struct Held(u32);

impl Drop for Held {
    fn drop(&mut self) {
        host::forget(self.0);
    }
}

/// The recordings that the game has made itself, and the page's copies of them.
#[derive(Default)]
pub struct Sounds {
    made: Vec<(Weak<Recording>, Held)>,
    /// Counts down, away from the numbers of jobs, under which files are held.
    last: u32,
}

impl Sounds {
    pub fn obey(&mut self, command: SoundCommand) {
        let numbers = |mix: Mix| [mix.left, mix.right, mix.pitch];
        match command {
            SoundCommand::Prepare(recording) => _ = self.number(&recording),
            SoundCommand::Start { id, recording, frames, looped, mix } => {
                let (from, to) = (frames.start as f64, frames.end as f64);
                host::play(id as u32, self.number(&recording), from, to, looped, &numbers(mix));
            }
            SoundCommand::Adjust(id, mix) | SoundCommand::Resume(id, mix) => {
                host::adjust(id as u32, &numbers(mix))
            }
            SoundCommand::Pause(id) => host::silence(id as u32, true),
            SoundCommand::Stop(id) => host::silence(id as u32, false),
        }
    }

    pub fn sweep(&mut self) {
        self.made.retain(|(recording, _)| recording.strong_count() > 0);
    }

    /// No sound has the number 0.
    fn number(&mut self, recording: &Arc<Recording>) -> u32 {
        let samples = match recording.contents() {
            Contents::Samples(samples) => samples,
            Contents::Platform(held) => return held.downcast_ref().map_or(0, |Held(number)| *number),
            Contents::Streamed(_) => {
                log::warn!("a page cannot stream a sound; load it through the game's assets");
                return 0;
            }
        };
        if let Some((_, held)) = self.made.iter().find(|(known, _)| known.as_ptr() == Arc::as_ptr(recording))
        {
            return held.0;
        }
        self.last = self.last.wrapping_sub(1);
        host::keep(self.last, recording.rate(), recording.channels(), samples);
        self.made.push((Arc::downgrade(recording), Held(self.last)));
        self.last
    }
}

#[wasm_bindgen]
impl Running {
    /// The page holds a sound under its job's number.
    pub fn sound(&mut self, job: u32, rate: u32, channels: usize, frames: u32) {
        let recording = Recording::from_platform(rate, channels, frames.into(), Held(job));
        self.jobs.reply(job, |_| {
            Ok(recording.map_or_else(Reply::Undecodable, |recording| Reply::Sound(recording.into())))
        });
    }
}

/// A sound's frames, followed by its rate and its number of channels.
#[wasm_bindgen(js_name = decodeSound)]
pub fn decode(bytes: Vec<u8>) -> Result<Vec<f32>, String> {
    let recording = Recording::decode_whole(bytes.into())?;
    let samples = if let Contents::Samples(samples) = recording.contents() { &**samples } else { &[] };
    Ok([samples, &[recording.rate() as f32, recording.channels() as f32]].concat())
}
