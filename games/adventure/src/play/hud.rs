//! Hearts, coins and belongings, the name of the place, and what to do next.

use lapwing::prelude::*;

use crate::Progress;
use crate::style::{CREAM, INK, Style};

/// The flags that have an icon of the same name.
const BELONGINGS: [&str; 6] = ["sword", "lantern", "berries", "pie", "key", "bell"];

#[derive(Default)]
pub struct Hud {
    place_shown: Timer,
    goal: &'static str,
    goal_shown: Timer,
}

impl Hud {
    pub fn announce_place(&mut self) {
        self.place_shown = Timer::once(2.5);
    }

    /// Takes the words away, since an overlay has its own.
    pub fn hush(&mut self) {
        (self.place_shown, self.goal_shown) = Default::default();
    }

    /// A new goal shows for a while, once the talking is over.
    pub fn update(&mut self, progress: &Progress, is_busy: bool) {
        self.place_shown.tick();
        self.goal_shown.tick();
        if is_busy || progress.flags.has("rung") {
            self.hush();
        } else if self.goal != progress.goal() {
            (self.goal, self.goal_shown) = (progress.goal(), Timer::once(6.0));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, style: &Style, progress: &Progress, map: &TileMap) {
        let Progress { health, flags } = progress;
        for heart in 0..progress.full_health() / 2 {
            let icon = ["heart_empty", "heart_half", "heart"][(health - heart * 2).clamp(0, 2) as usize];
            canvas.sprite(&style.icons[icon], (3.0 + heart as f32 * 15.0, 2.0));
        }
        canvas.sprite(&style.icons["coin"], (3.0, 16.0));
        canvas.text(flags.get("coins").to_string(), (20.0, 18.0)).color(CREAM).outline(INK, 1.0);

        let mut x = 316.0;
        for name in
            BELONGINGS.into_iter().filter(|name| flags.has(name) && !(*name == "bell" && flags.has("rung")))
        {
            x -= 17.0;
            canvas.sprite(&style.icons[name], (x, 3.0));
            if flags.get(name) > 1 {
                canvas.text(flags.get(name).to_string(), (x + 11.0, 10.0)).color(CREAM).outline(INK, 1.0);
            }
        }

        let place = map.tiled().properties.str("place").unwrap_or_default();
        for (entry, shown, y) in [(place, self.place_shown, 11.0), (self.goal, self.goal_shown, 168.0)] {
            if !shown.is_done() {
                canvas.faded((shown.left() * 2.0).min(1.0), |canvas| style.caption(canvas, entry, y));
            }
        }
    }
}
