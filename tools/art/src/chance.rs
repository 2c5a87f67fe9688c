//! Repeatable randomness.

/// A fixed number in `0..1` for each point and seed.
pub fn hash(x: i32, y: i32, seed: i32) -> f32 {
    let mut bits = 0x9e37_79b9_u32;
    for part in [seed, x, y] {
        bits = (bits ^ part as u32).wrapping_mul(0x2c1b_3c6d);
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x297a_2d39);
        bits ^= bits >> 14;
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Eases `0..1` in and out, and holds the ends beyond it.
pub fn ease(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Blends the values at a square's top-left, top-right, bottom-left and bottom-right corners.
pub fn between_corners([a, b, c, d]: [f32; 4], u: f32, v: f32) -> f32 {
    let (top, bottom) = (a + (b - a) * ease(u), c + (d - c) * ease(u));
    top + (bottom - top) * ease(v)
}

/// Smooth noise in `0..1`, with features about one unit across.
pub fn noise(x: f32, y: f32, seed: i32) -> f32 {
    let (left, top) = (x.floor(), y.floor());
    let corners = [0, 1, 2, 3].map(|i| hash(left as i32 + i % 2, top as i32 + i / 2, seed));
    between_corners(corners, x - left, y - top)
}

/// A seeded stream of numbers.
pub struct Dice {
    seed: i32,
    throws: i32,
}

impl Dice {
    pub fn new(seed: i32) -> Self {
        Self { seed, throws: 0 }
    }

    /// A number in `low..high`.
    pub fn range(&mut self, low: f32, high: f32) -> f32 {
        self.throws += 1;
        low + (high - low) * hash(self.throws, 0, self.seed)
    }

    /// A whole number in `0..end`.
    pub fn below(&mut self, end: i32) -> i32 {
        self.range(0.0, end as f32) as i32
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as i32) as usize]
    }
}

/// As [`noise`], with finer detail on top.
pub fn clouds(x: f32, y: f32, seed: i32) -> f32 {
    0.57 * noise(x, y, seed)
        + 0.29 * noise(x * 2.1, y * 2.1, seed + 1)
        + 0.14 * noise(x * 4.3, y * 4.3, seed + 2)
}
