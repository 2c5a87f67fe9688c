//! The end, good or bad.

use lapwing::prelude::*;

use crate::Mission;
use crate::art::*;
use crate::effects::Effects;
use crate::levels::{LEVELS, Level};

/// Where the alien is.
const STAGE: Vec2 = vec2(160.0, 84.0);

pub struct Over {
    art: Art,
    effects: Effects,
    /// What is left of the station: the name of a sprite, where it started, and its speed.
    wreck: Vec<(&'static str, Vec2, Vec2)>,
    seconds: f32,
}

impl Over {
    pub fn new(art: Art) -> Self {
        Self { art, effects: Effects::default(), wreck: Vec::new(), seconds: 0.0 }
    }

    fn draw_party(&self, canvas: &mut Canvas) {
        let sprites = &self.art.sprites;
        for (column, wall) in
            ["wall_front", "wall_window", "wall_console", "wall_window", "wall_front"].iter().enumerate()
        {
            canvas.sprite(&sprites[*wall], STAGE + vec2(column as f32 * 16.0 - 40.0, 16.0));
        }
        let hop = (self.seconds * 5.0).sin().abs() * 9.0;
        canvas
            .sprite(sprites.animation("walk_down").at(self.seconds), STAGE - Vec2::Y * hop)
            .centered()
            .scale(2.0);
        self.effects.draw(canvas);
    }

    fn draw_wreck(&self, canvas: &mut Canvas) {
        for &(piece, start, speed) in &self.wreck {
            // What drifts off one side comes back on the other.
            let at = (start + speed * self.seconds).rem_euclid(vec2(360.0, 220.0)) - 20.0;
            let turn = start.x + speed.y * self.seconds / 8.0;
            canvas.sprite(&self.art.sprites[piece], at).centered().rotation(turn).tint(Color::hex(0x6c6890));
        }
        let alien = self.art.sprites.animation("idle_down").at(0.0);
        canvas.sprite(alien, STAGE + Vec2::Y * 6.0).centered().scale(2.0).rotation(self.seconds * 0.8);
    }
}

impl Frame<Mission> for Over {
    fn starting(&mut self, cx: &mut Context<Mission>) {
        if cx.state.won {
            cx.audio.play(&self.art.sounds["win"]);
            return;
        }
        for piece in ["box", "wall_top", "wall_window", "floor_grate", "wall_console", "box"].repeat(3) {
            let start = cx.random.point_in(cx.screen.bounds().grown(20.0));
            self.wreck.push((piece, start + 20.0, (start - STAGE) / 14.0));
        }
    }

    fn update(&mut self, cx: &mut Context<Mission>) {
        self.seconds = cx.time.elapsed;
        self.effects.update(cx.time.dt);
        if cx.state.won && cx.random.chance(0.3) {
            let at = cx.random.point_in(Rect::centered(STAGE, (220.0, 70.0)));
            self.effects.add(self.art.sprites.animation("sparkle"), at, 1.0);
        }
        // A key that is pressed before this screen can be read was meant for the last one.
        if cx.input.any_pressed() && self.seconds > 0.7 {
            cx.saves.new_game(Mission::default(), "build_map").transition(Transition::iris(0.8));
        }
    }

    fn draw(&self, mission: &Mission, canvas: &mut Canvas) {
        canvas.background(&self.art.stars);
        let all: usize = LEVELS.iter().map(Level::bombs).sum();
        let (heading, color, result) = if mission.won {
            self.draw_party(canvas);
            ("Station saved!", MINT, format!("All {all} bombs defused, with {} to spare", mission.clock()))
        } else {
            self.draw_wreck(canvas);
            ("Kaboom!", ALARM, format!("Time ran out, with {} of {all} bombs defused", mission.defused))
        };
        canvas.text(heading, (160.0, 36.0)).centered().size(20.0).color(color).outline(INK, 2.0);
        canvas.text(result, (160.0, 134.0)).centered().color(PALE).outline(INK, 1.0);
        canvas.text("Press any key to play again", (160.0, 154.0)).centered().color(GOLD).outline(INK, 1.0);
    }
}
