use std::collections::BTreeMap;

use super::Audio;
use super::ramp::{Ramp, safe_volume};

/// A group of sounds with one volume. Wherever a bus is asked for, its name will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bus(&'static str);

impl Bus {
    /// `"master"`, which all other buses play through.
    pub const MASTER: Self = Self("master");
    /// `"music"`, where [`Audio::music`] plays.
    pub const MUSIC: Self = Self("music");
    /// `"effects"`, where [`Audio::play`] plays.
    pub const EFFECTS: Self = Self("effects");

    /// A bus of the game's own. It needs no other setting up.
    pub const fn named(name: &'static str) -> Self {
        Self(name)
    }
}

impl From<&'static str> for Bus {
    fn from(name: &'static str) -> Self {
        Self(name)
    }
}

struct Fader {
    volume: Ramp,
    muted: bool,
}

/// The buses that the game has set. All others are at 1.
#[derive(Default)]
pub(super) struct Buses(BTreeMap<Bus, Fader>);

impl Buses {
    /// The factor for a sound on this bus, the master's included.
    pub fn gain(&self, bus: Bus) -> f32 {
        let own =
            |bus| self.0.get(&bus).map_or(1.0, |fader| if fader.muted { 0.0 } else { fader.volume.now });
        own(Bus::MASTER) * if bus == Bus::MASTER { 1.0 } else { own(bus) }
    }

    pub fn step(&mut self) {
        self.0.values_mut().for_each(|fader| fader.volume.step());
    }

    fn fader(&mut self, bus: Bus) -> &mut Fader {
        self.0.entry(bus).or_insert(Fader { volume: Ramp::at(1.0), muted: false })
    }
}

impl Audio {
    /// The volume of a bus, or the one that it is fading to. Muting leaves it as it is.
    pub fn volume(&self, bus: impl Into<Bus>) -> f32 {
        self.buses.0.get(&bus.into()).map_or(1.0, |fader| fader.volume.goal)
    }

    /// Sets the volume of a bus: a factor from 0 to 4, which starts at 1.
    pub fn set_volume(&mut self, bus: impl Into<Bus>, volume: f32) {
        self.fade_bus(bus, volume, 0.0);
    }

    /// Moves the volume of a bus over this many seconds.
    pub fn fade_bus(&mut self, bus: impl Into<Bus>, volume: f32, seconds: f32) {
        self.buses.fader(bus.into()).volume.go(safe_volume(volume), seconds);
    }

    /// Whether a bus is muted.
    pub fn is_muted(&self, bus: impl Into<Bus>) -> bool {
        self.buses.0.get(&bus.into()).is_some_and(|fader| fader.muted)
    }

    /// Silences a bus, or lets it be heard. Its sounds run on meanwhile.
    pub fn set_muted(&mut self, bus: impl Into<Bus>, muted: bool) {
        self.buses.fader(bus.into()).muted = muted;
    }
}
