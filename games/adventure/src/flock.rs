//! Lapwings that cross the screen.

use lapwing::prelude::*;

/// Each bird's start behind the leader, its height, and its speed in pixels a second.
const BIRDS: [(f32, f32, f32); 7] = [
    (0.0, 58.0, 60.0),
    (30.0, 40.0, 60.0),
    (34.0, 76.0, 60.0),
    (62.0, 24.0, 60.0),
    (70.0, 92.0, 60.0),
    (190.0, 34.0, 67.0),
    (260.0, 104.0, 54.0),
];
/// How far a bird flies before it comes round again.
const LAP: f32 = 420.0;

#[derive(Assets)]
pub struct Flock {
    #[asset("cast/lapwing.sheet.json")]
    sheet: SpriteSheet,
    /// How long they have flown. With none, they are away.
    pub seconds: Option<f32>,
}

impl Flock {
    pub fn update(&mut self, dt: f32) {
        self.seconds = self.seconds.map(|seconds| seconds + dt);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(seconds) = self.seconds else { return };
        for (behind, y, speed) in BIRDS {
            let at = vec2((seconds * speed - behind).max(0.0) % LAP - 30.0, y);
            let wings = self.sheet.animation("idle").at(seconds + y);
            canvas.sprite(wings, at + vec2(4.0, 40.0)).tint(Color::BLACK).opacity(0.15);
            canvas.sprite(wings, at);
        }
    }
}
