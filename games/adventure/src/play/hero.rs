//! The hero's keys, sword and hearts.

use lapwing::prelude::*;

use super::enemies::ENEMIES;
use super::{Cx, Play};

/// How long the hero is spared after a blow.
const MERCY_SECONDS: f32 = 1.0;

impl Play {
    /// The world walks the hero by itself. This is the rest.
    pub(super) fn obey_keys(&mut self, cx: &mut Cx) {
        if cx.input.pressed("cancel") {
            self.hud.hush();
            cx.story.push("pause");
        } else if cx.input.pressed("confirm") && !self.start_talking() && cx.state.flags.has("sword") {
            self.swing(cx);
        }
        if self.world.player().playing().is_some() {
            self.world.hold_player();
        }
    }

    fn swing(&mut self, cx: &mut Cx) {
        let hero = self.world.player_mut();
        if hero.playing().is_none() {
            hero.play("attack");
            self.effects.slash(hero);
            cx.audio.play(&self.sounds["swing"]);
        }
    }

    /// The moment of the swing at which the blade lands.
    pub(super) fn strike(&mut self, cx: &mut Cx) {
        let reach = self.world.player().ahead(12.0).grown(8.0);
        for enemy in self.world.bodies_in(reach, ENEMIES) {
            self.wound(enemy, cx);
        }
        let near = self.world.map().objects_in(reach).into_iter();
        let brambles: Vec<_> = near.filter(|object| object.class() == "bramble").cloned().collect();
        for bramble in brambles {
            self.world.remove(bramble.id());
            self.effects.puff(bramble.center());
            cx.audio.play(&self.sounds["poof"]);
        }
    }

    /// Takes half a heart if an enemy touches the hero.
    pub(super) fn suffer(&mut self, cx: &mut Cx) {
        let hero = self.world.player();
        let touching = self.world.bodies_in(hero.bounds(), ENEMIES).into_iter();
        let attacker = touching.map(|id| &self.world[id]).find(|enemy| !enemy.is_flashing());
        let Some(attacker) = attacker.filter(|_| !hero.is_flashing() && !self.world.is_travelling()) else {
            return;
        };
        let away = (hero.position() - attacker.position()).normalize_or(Vec2::Y);
        let hero = self.world.player_mut();
        hero.knock(away * 160.0, 0.15);
        hero.flash(Color::hex(0xff5060).faded(0.8), MERCY_SECONDS);
        cx.audio.play(&self.sounds["hurt"]);
        cx.state.health -= 1;
        if cx.state.health <= 0 {
            self.hud.hush();
            cx.story.push("game_over");
        }
    }

    /// A hero who has fainted wakes at the start of the same map, with all that they carried.
    pub(super) fn revive(&mut self, cx: &mut Cx) {
        if cx.state.health <= 0 {
            cx.state.health = cx.state.full_health();
            self.world.travel(Destination::map(self.world.map().path()));
        }
    }
}
