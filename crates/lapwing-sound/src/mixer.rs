use std::collections::BTreeMap;
use std::time::Duration;

use kira::backend::Backend;
use kira::effect::compressor::CompressorBuilder;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings};
use lapwing_core::{Audio, SoundCommand};

use crate::source::Source;
use crate::voice::{Remote, State, Voice};

/// Turns orders into kira's sounds.
pub(crate) struct Mixer<B: Backend> {
    manager: AudioManager<B>,
    remotes: BTreeMap<u64, Remote>,
    paused: bool,
}

impl<B: Backend<Settings: Default>> Mixer<B> {
    pub fn new() -> Result<Self, B::Error> {
        // Turns down a mix that would clip, and leaves all others as they are.
        let limiter = CompressorBuilder::new()
            .threshold(0.0)
            .ratio(1000.0)
            .attack_duration(Duration::ZERO)
            .release_duration(Duration::from_millis(200));
        // Room for both sides of every cross-fade, and for voices that are falling silent.
        let main_track_builder =
            MainTrackBuilder::new().sound_capacity(4 * Audio::MAX_VOICES).with_effect(limiter);
        let manager = AudioManager::new(AudioManagerSettings { main_track_builder, ..Default::default() })?;
        Ok(Self { manager, remotes: BTreeMap::new(), paused: false })
    }

    pub fn obey(&mut self, commands: impl IntoIterator<Item = SoundCommand>) {
        let mut starting = Vec::new();
        for command in commands {
            let (id, state, mix) = match command {
                SoundCommand::Prepare(_) => continue,
                SoundCommand::Start { id, recording, frames, looped, mix } => {
                    let Some(source) = Source::new(recording, frames, looped) else { continue };
                    let (voice, remote) = Voice::new(source, mix);
                    starting.push((id, voice));
                    self.remotes.insert(id, remote);
                    (id, State::Playing, None)
                }
                SoundCommand::Adjust(id, mix) | SoundCommand::Resume(id, mix) => {
                    (id, State::Playing, Some(mix))
                }
                SoundCommand::Pause(id) => (id, State::Paused, None),
                SoundCommand::Stop(id) => (id, State::Stopped, None),
            };
            if let Some(remote) = self.remotes.get_mut(&id).filter(|remote| remote.is_needed()) {
                (remote.state, remote.mix) = (state, mix.unwrap_or(remote.mix));
                remote.send(self.paused);
            }
        }
        self.remotes.retain(|_, remote| remote.is_needed());
        // They go in together once their decoders are open, so that the layers of a tune stay in step.
        for (_, voice) in starting.into_iter().filter(|(id, _)| self.remotes.contains_key(id)) {
            // With no room, the sound is left out.
            self.manager.play(voice).ok();
        }
    }

    /// Holds every voice where it is, or lets go.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.remotes.values_mut().for_each(|remote| remote.send(paused));
    }

    pub fn backend(&mut self) -> &mut B {
        self.manager.backend_mut()
    }
}
