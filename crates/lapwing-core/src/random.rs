use std::ops::Range;

use lapwing_draw::{Rect, Vec2};

/// Random numbers that are the same for the same seed, on every platform.
#[derive(Clone, Debug)]
pub struct Random(fastrand::Rng);

impl Random {
    /// A sequence of its own.
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    /// A number in a range.
    pub fn between(&mut self, range: Range<f32>) -> f32 {
        range.start + (range.end - range.start) * self.0.f32()
    }

    /// A whole number in a range, or its start if it is empty.
    pub fn int(&mut self, range: Range<i32>) -> i32 {
        if range.is_empty() { range.start } else { self.0.i32(range) }
    }

    /// True with this probability, from 0 to 1.
    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.f32() < probability
    }

    /// A point in a rectangle.
    pub fn point_in(&mut self, area: Rect) -> Vec2 {
        Vec2::new(self.between(area.min.x..area.max.x), self.between(area.min.y..area.max.y))
    }

    /// One of the items, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.0.u64(0..items.len().max(1) as u64) as usize)
    }
}
