//! Short animations that play once and are gone.

use lapwing::prelude::*;

#[derive(Default)]
pub struct Effects(Vec<Effect>);

struct Effect {
    animation: Animation,
    at: Vec2,
    scale: f32,
    age: f32,
}

impl Effects {
    pub fn add(&mut self, animation: &Animation, at: Vec2, scale: f32) {
        self.0.push(Effect { animation: animation.clone(), at, scale, age: 0.0 });
    }

    pub fn update(&mut self, seconds: f32) {
        self.0.iter_mut().for_each(|effect| effect.age += seconds);
        self.0.retain(|effect| effect.age < effect.animation.duration());
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        for Effect { animation, at, scale, age } in &self.0 {
            canvas.sprite(animation.at(*age), *at).centered().scale(*scale);
        }
    }
}
