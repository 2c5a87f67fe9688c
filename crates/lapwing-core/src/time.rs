use std::time::Duration;

use serde::{Deserialize, Serialize};

/// How often the simulation steps.
pub const TICKS_PER_SECOND: u32 = 60;

/// The game's clock, which counts ticks and never the time of day.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Time {
    /// The number of this tick. The first is 1.
    pub tick: u64,
    /// The seconds that one tick stands for: always a sixtieth.
    pub dt: f32,
    /// Seconds since the game started.
    pub total: f64,
    /// In `starting` and `stopping`, seconds since that hook was first called. Elsewhere, seconds
    /// that the frame has run since it started, not counting pauses.
    pub elapsed: f32,
}

impl Time {
    pub(crate) fn at(tick: u64) -> Self {
        let total = tick as f64 / f64::from(TICKS_PER_SECOND);
        Self { tick, dt: Self::seconds(1), total, elapsed: 0.0 }
    }

    pub(crate) fn seconds(ticks: u64) -> f32 {
        ticks as f32 / TICKS_PER_SECOND as f32
    }

    pub(crate) fn ticks(seconds: f32) -> u64 {
        (seconds * TICKS_PER_SECOND as f32).round() as u64
    }
}

/// A countdown. It moves only when its frame calls [`Timer::tick`], so it pauses with the frame and
/// ends with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timer {
    length: u64,
    left: u64,
    repeats: bool,
}

impl Timer {
    /// Rings once, after this many seconds, to the nearest tick.
    pub fn once(seconds: f32) -> Self {
        let length = Time::ticks(seconds).max(1);
        Self { length, left: length, repeats: false }
    }

    /// Rings again and again.
    pub fn every(seconds: f32) -> Self {
        Self { repeats: true, ..Self::once(seconds) }
    }

    /// Counts one tick, and says whether the timer rang on it.
    pub fn tick(&mut self) -> bool {
        let rang = self.left == 1;
        self.left = if rang && self.repeats { self.length } else { self.left.saturating_sub(1) };
        rang
    }

    /// Seconds until it rings.
    pub fn left(&self) -> f32 {
        Time::seconds(self.left)
    }

    /// How far it has run, from 0 to 1.
    pub fn progress(&self) -> f32 {
        1.0 - self.left as f32 / self.length.max(1) as f32
    }

    /// Whether it has rung for the last time. A default timer has.
    pub fn is_done(&self) -> bool {
        self.left == 0
    }
}

/// Turns the time between displayed pictures into whole ticks, for a platform.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    /// Ticks that are due and have not run: less than one, between calls.
    owed: f64,
}

impl Pacer {
    /// The most ticks that run for one picture. Time beyond that is dropped, so the game slows down
    /// rather than spending ever longer on catching up.
    pub const MAX_TICKS: u32 = 6;

    /// How many ticks to run, now that this much time has passed.
    pub fn advance(&mut self, passed: Duration) -> u32 {
        self.owed += passed.as_secs_f64() * f64::from(TICKS_PER_SECOND);
        let due = self.owed as u32;
        self.owed = self.owed.fract();
        due.min(Self::MAX_TICKS)
    }

    /// The fraction to draw at.
    pub fn fraction(&self) -> f32 {
        self.owed as f32
    }
}
