use crate::Time;

/// A level that moves to its goal in a straight line, one step a tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ramp {
    pub now: f32,
    pub goal: f32,
    left: u64,
}

impl Ramp {
    pub fn at(level: f32) -> Self {
        Self { now: level, goal: level, left: 0 }
    }

    /// From silence to 1.
    pub fn rising(seconds: f32) -> Self {
        let mut ramp = Self::at(0.0);
        ramp.go(1.0, seconds);
        ramp
    }

    /// A time that is negative or not a number is no time. Asking for the same goal again, as on every
    /// tick, can bring the arrival forward but never puts it off.
    pub fn go(&mut self, goal: f32, seconds: f32) {
        let latest = if goal == self.goal { self.left } else { u64::MAX };
        (self.goal, self.left) = (goal, Time::ticks(seconds).min(latest));
        if self.left == 0 {
            self.now = goal;
        }
    }

    pub fn step(&mut self) {
        self.now = match self.left {
            0 | 1 => self.goal,
            left => self.now + (self.goal - self.now) / left as f32,
        };
        self.left = self.left.saturating_sub(1);
    }

    /// Whether it is at 0, and stays there.
    pub fn is_out(&self) -> bool {
        self.now == 0.0 && self.goal == 0.0
    }
}

/// A number from the game brought within limits, or `otherwise` if it is not a number.
pub(super) fn within(value: f32, least: f32, most: f32, otherwise: f32) -> f32 {
    if value.is_nan() { otherwise } else { value.clamp(least, most) }
}

/// A volume from the game, made safe.
pub(super) fn safe_volume(volume: f32) -> f32 {
    within(volume, 0.0, 4.0, 0.0)
}
