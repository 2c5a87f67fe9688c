//! Short animations that touch nothing, and the dark underground.

use lapwing::prelude::*;

#[derive(Assets)]
pub struct Effects {
    #[asset("effects.sheet.json")]
    sheet: SpriteSheet,
    #[asset("lantern_light.png")]
    lantern_light: Image,
    showing: Vec<Effect>,
}

struct Effect {
    animation: Animation,
    at: Vec2,
    /// Where it sorts among trees and people.
    foot: f32,
    seconds: f32,
}

impl Effects {
    pub fn slash(&mut self, hero: &Body) {
        let foot = hero.ahead(4.0).max.y - 1.0;
        self.show(&format!("slash_{}", hero.facing.name()), hero.position() - vec2(0.0, 3.0), foot);
    }

    pub fn puff(&mut self, at: Vec2) {
        self.show("puff", at, at.y + 16.0);
    }

    fn show(&mut self, name: &str, at: Vec2, foot: f32) {
        self.showing.push(Effect { animation: self.sheet.animation(name).clone(), at, foot, seconds: 0.0 });
    }

    pub fn clear(&mut self) {
        self.showing.clear();
    }

    pub fn update(&mut self, dt: f32) {
        self.showing.iter_mut().for_each(|effect| effect.seconds += dt);
        self.showing.retain(|effect| effect.seconds < effect.animation.duration());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for Effect { animation, at, foot, seconds } in &self.showing {
            canvas.standing_at(*foot, |canvas| _ = canvas.sprite(animation.at(*seconds), *at).centered());
        }
    }

    /// On a map whose property `dark` is true, only what is near the hero is lit.
    pub fn draw_darkness(&self, canvas: &mut Canvas, world: &World) {
        if world.map().tiled().properties.bool("dark") == Some(true) {
            let hero = world.player().drawn_at(canvas);
            canvas.sprite(&self.lantern_light, hero).centered();
        }
    }
}
