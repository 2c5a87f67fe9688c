//! One voice, followed tick by tick. A plain sound is a playlist of one.

use std::f32::consts::FRAC_PI_2;

use super::desk::Orders;
use super::ramp::Ramp;
use super::{Bus, Mix, Playlist, SoundCommand, Voice};
use crate::TICKS_PER_SECOND;

/// How a frame stands, as far as its loops care.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Presence {
    Heard,
    /// Under an overlay.
    Covered,
    Gone,
}

pub(super) struct Playback {
    pub voice: Voice,
    pub list: Playlist,
    pub looped: bool,
    pub paused: bool,
    /// Whether all its owners are under overlays.
    pub covered: bool,
    pub bus: Bus,
    pub volume: Ramp,
    pub pan: f32,
    pub pitch: f32,
    /// Its fade in and its fade out. It ends when this is out.
    pub life: Ramp,
    /// The frames that keep it going, if it loops or is a playlist. Only music has more than one.
    pub owners: Vec<usize>,
    /// For music, the seconds over which it takes the place of other music.
    pub cross_fade: Option<f32>,
    /// Falls while other music has its place. It waits when this is out.
    pub turn: Ramp,
    /// How many tracks have begun.
    begun: usize,
    /// The track that plays, last, and any that is fading into it.
    parts: Vec<Part>,
    /// Whether the platform has been told to pause its parts.
    held: bool,
}

struct Part {
    id: u64,
    /// Seconds of the recording that are still to come. Infinite if the platform loops it.
    left: f64,
    fade: Ramp,
    mix: Mix,
}

impl Part {
    fn pass_tick(&mut self) {
        self.left -= f64::from(self.mix.pitch) / f64::from(TICKS_PER_SECOND);
    }
}

impl Playback {
    pub fn new(voice: Voice, list: Playlist, owner: usize) -> Self {
        let one = Ramp::at(1.0);
        Self {
            voice,
            list,
            looped: false,
            paused: false,
            covered: false,
            bus: Bus::EFFECTS,
            volume: one,
            pan: 0.0,
            pitch: 1.0,
            life: one,
            owners: vec![owner],
            cross_fade: None,
            turn: one,
            begun: 0,
            parts: Vec::new(),
            held: false,
        }
    }

    pub fn is_new(&self) -> bool {
        self.begun == 0
    }

    /// Whether it pauses and ends with its frame.
    pub fn is_owned(&self) -> bool {
        self.looped || !self.list.plain
    }

    pub fn is_ending(&self) -> bool {
        self.life.goal == 0.0
    }

    pub fn end(&mut self, seconds: f32) {
        let is_silent = self.held || self.is_new();
        self.life.go(0.0, if is_silent { 0.0 } else { seconds });
    }

    /// Gives the orders for the sixtieth of a second that follows, and says whether it goes on after that.
    pub fn tick(&mut self, bus_gain: f32, orders: &mut Orders) -> bool {
        let held = self.paused || self.covered || self.turn.is_out();
        if self.life.is_out() || (held && self.is_ending()) {
            self.cut(orders);
            return false;
        }
        let was_held = std::mem::replace(&mut self.held, held);
        if held {
            for part in self.parts.iter_mut().filter(|_| !was_held) {
                orders.give(SoundCommand::Pause(part.id));
                // It plays for one more tick, while it falls silent.
                part.pass_tick();
            }
            return true;
        }
        self.start_what_is_due(bus_gain, orders);
        [&mut self.life, &mut self.volume, &mut self.turn].into_iter().for_each(Ramp::step);
        for index in 0..self.parts.len() {
            self.parts[index].fade.step();
            let mix = self.mix(bus_gain, self.parts[index].fade);
            let part = &mut self.parts[index];
            if was_held {
                orders.give(SoundCommand::Resume(part.id, mix));
            } else if mix != part.mix {
                orders.give(SoundCommand::Adjust(part.id, mix));
            }
            part.mix = mix;
            part.pass_tick();
        }
        self.parts.retain(|part| {
            if part.fade.is_out() {
                orders.give(SoundCommand::Stop(part.id));
            }
            // Less than a sample is left over only by rounding.
            !part.fade.is_out() && part.left > 1e-6
        });
        !self.parts.is_empty() || self.next_track().is_some()
    }

    pub fn cut(&mut self, orders: &mut Orders) {
        self.parts.drain(..).for_each(|part| orders.give(SoundCommand::Stop(part.id)));
    }

    fn next_track(&self) -> Option<usize> {
        self.begun.checked_rem(self.list.tracks.len()).filter(|&track| self.looped || track == self.begun)
    }

    fn start_what_is_due(&mut self, bus_gain: f32, orders: &mut Orders) {
        let Some(track) = self.next_track() else { return };
        let (tracks, pitch) = (&self.list.tracks, f64::from(self.pitch));
        let sound = &tracks[track];
        let mut fade = Ramp::at(1.0);
        if let Some(last) = self.parts.last_mut() {
            let shorter = sound.length().min(tracks[(self.begun - 1) % tracks.len()].length());
            if last.left > (f64::from(self.list.overlap) * pitch).min(shorter / 2.0) + 1e-6 {
                return;
            }
            let seconds = (last.left / pitch) as f32;
            last.fade.go(0.0, seconds);
            fade = Ramp::rising(seconds);
        }
        let looped = self.looped && tracks.len() == 1 && self.list.overlap == 0.0;
        let mix = self.mix(bus_gain, fade);
        let id = orders.start(sound, looped, mix);
        self.parts.push(Part { id, left: if looped { f64::INFINITY } else { sound.length() }, fade, mix });
        self.begun += 1;
    }

    /// Cross-fades follow a quarter sine, so that two pieces of music keep their power between them.
    fn mix(&self, bus_gain: f32, fade: Ramp) -> Mix {
        let curve = |ramp: Ramp| libm::sinf(ramp.now * FRAC_PI_2);
        let life = if self.cross_fade.is_some() { curve(self.life) } else { self.life.now };
        Mix::new(bus_gain * self.volume.now * life * curve(self.turn) * curve(fade), self.pan, self.pitch)
    }
}
