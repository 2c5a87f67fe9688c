use std::ops::{Add, Mul, Sub};

use glam::Vec2;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// When a picture is drawn: some way from the tick before `tick` to `tick` itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Moment {
    /// The last tick that ran.
    pub tick: u64,
    /// From 0, which shows the state before that tick, to 1, which shows the state after it.
    pub fraction: f32,
}

impl Default for Moment {
    fn default() -> Self {
        Self { tick: 0, fraction: 1.0 }
    }
}

/// A value that changes tick by tick and is drawn in between, so that it moves evenly on a
/// display of any rate. Read it for drawing with [`Canvas::smooth`](crate::Canvas::smooth).
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Smooth<T = Vec2> {
    before: T,
    now: T,
    /// The tick of the last change. After any later tick the value is at rest.
    tick: u64,
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>> Smooth<T> {
    /// At rest at `value`.
    pub fn new(value: T) -> Self {
        Self { before: value, now: value, tick: 0 }
    }

    /// The value as of the last tick.
    pub fn get(&self) -> T {
        self.now
    }

    /// Moves to `value` in the course of `tick`.
    pub fn set(&mut self, value: T, tick: u64) {
        if tick != self.tick {
            (self.before, self.tick) = (self.now, tick);
        }
        self.now = value;
    }

    /// Goes to `value` at once, and is never drawn on the way.
    pub fn jump(&mut self, value: T) {
        (self.before, self.now) = (value, value);
    }

    /// Adds `offset` to where it is and to where it came from, as when the origin moves.
    pub fn shift(&mut self, offset: T) {
        (self.before, self.now) = (self.before + offset, self.now + offset);
    }

    /// The value at a moment.
    pub fn at(&self, moment: Moment) -> T {
        if moment.tick == self.tick && moment.fraction < 1.0 {
            self.before + (self.now - self.before) * moment.fraction
        } else {
            self.now
        }
    }
}

/// It is stored as its value alone, and comes back at rest.
impl<T: Serialize> Serialize for Smooth<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.now.serialize(serializer)
    }
}

impl<'de, T: Copy + Deserialize<'de>> Deserialize<'de> for Smooth<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(|value| Self { before: value, now: value, tick: 0 })
    }
}
