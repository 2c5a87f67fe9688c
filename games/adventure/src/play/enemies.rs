//! Slimes, bats and the king. They potter about until they see the hero, and then find a way to them.

use lapwing::prelude::*;

use super::pickups::Pickup;
use super::{Cx, Play};

pub const ENEMIES: Layers = Layers::own(0);

/// A map's object of the class `enemy`.
#[derive(Deserialize)]
pub struct Enemy {
    pub kind: Kind,
    #[serde(skip)]
    wounds: u32,
    #[serde(skip)]
    is_hunting: bool,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Slime,
    Bat,
    King,
}

struct Nature {
    sheet: &'static str,
    size: Vec2,
    /// The blows that beat it.
    health: u32,
    /// In pixels a second.
    speed: f32,
    /// How near it sees the hero. It loses them at twice that.
    sight: f32,
}

impl Kind {
    fn nature(self) -> Nature {
        match self {
            Self::Slime => {
                Nature { sheet: "slime", size: vec2(10.0, 8.0), health: 2, speed: 34.0, sight: 80.0 }
            }
            Self::Bat => Nature { sheet: "bat", size: vec2(10.0, 8.0), health: 1, speed: 62.0, sight: 96.0 },
            Self::King => {
                Nature { sheet: "king", size: vec2(26.0, 14.0), health: 9, speed: 40.0, sight: 200.0 }
            }
        }
    }

    fn dress(self, body: Body, cast: &Collection<SpriteSheet>) -> Body {
        let Nature { sheet, size, .. } = self.nature();
        body.sized(size).looking(&cast[sheet]).on(ENEMIES).blocked_by(ENEMIES)
    }
}

impl Play {
    pub(super) fn spawn_enemies(&mut self) {
        self.enemies = self.world.spawn("enemy", |enemy: &Enemy, body| enemy.kind.dress(body, &self.cast));
    }

    /// They politely wait while the hero is not free to move.
    pub(super) fn move_enemies(&mut self, is_free: bool, cx: &mut Cx) {
        let hero = self.world.player().position();
        for (&id, enemy) in &mut self.enemies {
            let Nature { speed, sight, .. } = enemy.kind.nature();
            let distance = self.world[id].position().distance(hero);
            let sees = distance < sight && self.world.can_see(id, BodyId::PLAYER);
            enemy.is_hunting = is_free && (sees || enemy.is_hunting && distance < 2.0 * sight);
            let body = &mut self.world[id];
            if enemy.is_hunting {
                body.chase(BodyId::PLAYER, speed);
                continue;
            }
            body.halt();
            if !is_free || cx.random.chance(0.03) {
                body.velocity = Vec2::ZERO;
            } else if cx.random.chance(0.01) {
                body.velocity = cx.random.point_in(Rect::centered(Vec2::ZERO, Vec2::splat(speed)));
            }
        }
    }

    pub(super) fn wound(&mut self, id: BodyId, cx: &mut Cx) {
        let Some(enemy) = self.enemies.get_mut(&id).filter(|_| !self.world[id].is_flashing()) else { return };
        enemy.wounds += 1;
        let (kind, wounds, at) = (enemy.kind, enemy.wounds, self.world[id].position());
        if wounds >= kind.nature().health {
            return self.defeat(id, kind, cx);
        }
        let away = (at - self.world.player().position()).normalize_or(Vec2::Y);
        self.world[id].knock(away * 150.0, 0.18);
        self.world[id].flash(Color::WHITE, if kind == Kind::King { 0.7 } else { 0.25 });
        cx.audio.play(&self.sounds["hit"]);
        if kind == Kind::King && wounds % 3 == 0 {
            self.shed_slimes(at);
        }
    }

    /// Bits fly off the king, and join in.
    fn shed_slimes(&mut self, at: Vec2) {
        for side in [-1.0, 1.0] {
            let body = Body::new(at + vec2(side * 8.0, 0.0), Vec2::ZERO);
            let mut body = Kind::Slime.dress(body, &self.cast).passing(ENEMIES);
            body.knock((side * 140.0, 0.0), 0.3);
            body.flash(Color::WHITE, 0.6);
            let slime = Enemy { kind: Kind::Slime, wounds: 1, is_hunting: true };
            self.enemies.insert(self.world.add_body(body), slime);
        }
    }

    fn defeat(&mut self, id: BodyId, kind: Kind, cx: &mut Cx) {
        cx.audio.play(&self.sounds["poof"]);
        if kind == Kind::King {
            return self.king_gives_up(id, cx);
        }
        let at = self.world[id].position();
        self.vanish(id);
        let needs_heart = cx.state.health < cx.state.full_health() && cx.random.chance(0.5);
        self.drop_pickup(if needs_heart { Pickup::Heart } else { Pickup::Coin }, at);
    }

    /// An enemy goes in a puff of smoke, until the hero next comes to this map.
    pub(super) fn vanish(&mut self, id: BodyId) {
        self.enemies.remove(&id);
        if let Some(body) = self.world.remove_body(id) {
            self.effects.puff(body.position());
        }
    }
}
