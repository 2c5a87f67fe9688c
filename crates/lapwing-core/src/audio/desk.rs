//! All the voices of a game, and whose they are.

use std::collections::VecDeque;
use std::sync::Arc;

use super::bus::Buses;
use super::playback::{Playback, Presence};
use super::ramp::Ramp;
use super::{Bus, Mix, Playing, Playlist, Sound, SoundCommand, Voice};
use crate::Request;

/// Plays sounds. All that is asked for in one tick starts together when the tick ends.
///
/// Loops, playlists and music belong to the frame that started them. They pause while an overlay is
/// over that frame, go on while a child of it is active, and end when it stops. Other sounds play out.
#[derive(Default)]
pub struct Audio {
    /// Oldest first, except that music moves to the end whenever it is asked for.
    pub(super) playbacks: Vec<Playback>,
    pub(super) buses: Buses,
    /// The frame whose hook is running.
    pub(crate) speaker: usize,
    voices: u64,
    orders: Orders,
}

/// What goes to the platform, and a record of it.
#[derive(Default)]
pub(super) struct Orders {
    given: Vec<Request>,
    started: u64,
    played: VecDeque<Arc<str>>,
}

impl Orders {
    pub fn give(&mut self, command: SoundCommand) {
        self.given.push(Request::Sound(command));
    }

    pub fn start(&mut self, sound: &Sound, looped: bool, mix: Mix) -> u64 {
        if self.played.len() == Audio::REMEMBERED {
            self.played.pop_front();
        }
        self.played.push_back(sound.name.clone());
        self.started += 1;
        let (id, recording, frames) = (self.started, sound.recording.clone(), sound.frames.clone());
        self.give(SoundCommand::Start { id, recording, frames, looped, mix });
        id
    }
}

impl Audio {
    /// How many voices play at once. One more ends the oldest plain sound, or if there is none, the
    /// oldest loop. Music goes last.
    pub const MAX_VOICES: usize = 128;
    /// How many names [`Audio::played`] keeps.
    pub const REMEMBERED: usize = 1000;
    /// The seconds that one piece of music takes to fade into another, unless [`Playing::fade_in`] says.
    pub const CROSS_FADE: f32 = 1.0;

    /// Plays a [`Sound`] or a [`Playlist`], on the effects bus.
    pub fn play(&mut self, sound: impl Into<Playlist>) -> Playing<'_> {
        Playing(Some(self.add(sound.into())))
    }

    /// Loops a [`Sound`] or a [`Playlist`] on the music bus, cross-fading from any other music.
    ///
    /// Music that is already playing goes on unbroken, even if the frame that started it has just
    /// stopped. Music that a parent started waits, and comes back when this frame stops.
    pub fn music(&mut self, music: impl Into<Playlist>) -> Playing<'_> {
        let (list, speaker) = (music.into(), self.speaker);
        let is_same = |old: &Playback| old.cross_fade.is_some() && !old.life.is_out() && old.list == list;
        let playback = match self.playbacks.iter().position(is_same) {
            Some(index) => {
                let old = self.playbacks.remove(index);
                self.playbacks.push_mut(old)
            }
            None => {
                let follows = self.music_mut().any(|old| !old.is_new());
                let new = self.add(list);
                (new.looped, new.bus, new.cross_fade) = (true, Bus::MUSIC, Some(Self::CROSS_FADE));
                new.life = Ramp::rising(if follows { Self::CROSS_FADE } else { 0.0 });
                new
            }
        };
        if playback.is_ending() {
            playback.life.go(1.0, Self::CROSS_FADE * (1.0 - playback.life.now));
        }
        if !playback.owners.contains(&speaker) {
            playback.owners.push(speaker);
        }
        let voice = playback.voice;
        for other in self.music_mut().filter(|other| other.voice != voice) {
            other.owners.retain(|&owner| owner != speaker);
        }
        self.change(voice)
    }

    /// Fades out the music over this many seconds. Music that waits under an overlay is left alone.
    pub fn stop_music(&mut self, seconds: f32) {
        for music in self.music_mut().filter(|music| !music.covered) {
            music.owners.clear();
            music.end(seconds);
        }
    }

    /// Ends every voice now, without a click.
    pub fn stop_all(&mut self) {
        self.playbacks.iter_mut().for_each(|playback| playback.end(0.0));
    }

    /// The [names](Sound::name) of the latest sounds to start, oldest first.
    pub fn played(&self) -> impl Iterator<Item = &str> {
        self.orders.played.iter().map(|name| &**name)
    }

    /// A frame has stopped, though it may start again before the tick ends.
    pub(crate) fn disown(&mut self, frame: usize) {
        self.playbacks.iter_mut().for_each(|playback| playback.owners.retain(|&owner| owner != frame));
    }

    pub(crate) fn end_tick(&mut self, presence: impl Fn(usize) -> Presence, requests: &mut Vec<Request>) {
        self.buses.step();
        let is_heard =
            |playback: &Playback| playback.owners.iter().any(|&id| presence(id) == Presence::Heard);
        let lead =
            self.playbacks.iter().rfind(|playback| playback.cross_fade.is_some() && is_heard(playback));
        let (lead, cross_fade) = lead.map_or((None, None), |lead| (Some(lead.voice), lead.cross_fade));
        self.playbacks.retain_mut(|playback| {
            if playback.is_owned() {
                playback.owners.retain(|&id| presence(id) != Presence::Gone);
                playback.covered = !playback.owners.is_empty() && !is_heard(playback);
                let seconds = playback.cross_fade.map(|own| cross_fade.unwrap_or(own));
                let turn = f32::from(lead == Some(playback.voice));
                if playback.owners.is_empty() && !playback.is_ending() {
                    playback.end(seconds.unwrap_or(0.0));
                } else if let Some(seconds) = seconds
                    && !(playback.covered || playback.is_ending())
                {
                    playback.turn.go(turn, if playback.is_new() { 0.0 } else { seconds });
                }
            }
            playback.tick(self.buses.gain(playback.bus), &mut self.orders)
        });
        requests.append(&mut self.orders.given);
    }

    fn music_mut(&mut self) -> impl Iterator<Item = &mut Playback> {
        self.playbacks.iter_mut().filter(|playback| playback.cross_fade.is_some())
    }

    fn add(&mut self, list: Playlist) -> &mut Playback {
        let worth = |old: &Playback| (!old.is_ending(), old.cross_fade.is_some(), old.is_owned());
        if self.playbacks.len() >= Self::MAX_VOICES
            && let Some(index) = (0..self.playbacks.len()).min_by_key(|&index| worth(&self.playbacks[index]))
        {
            self.playbacks.remove(index).cut(&mut self.orders);
        }
        self.voices += 1;
        self.playbacks.push_mut(Playback::new(Voice(self.voices), list, self.speaker))
    }
}
