//! What the hero takes by walking over it: objects on the map, and what enemies drop.

use lapwing::Object;
use lapwing::prelude::*;

use super::{Cx, Play};

#[derive(Clone, Copy, PartialEq)]
pub enum Pickup {
    Coin,
    Heart,
    Berry,
}

impl Play {
    pub(super) fn touch_object(&mut self, object: &Object, cx: &mut Cx) {
        let pickup = match object.class() {
            "coin" => Pickup::Coin,
            // A heart stays where it is until it is needed.
            "heart" if cx.state.health < cx.state.full_health() => Pickup::Heart,
            "berry" => Pickup::Berry,
            _ => return,
        };
        self.world.remove(object.id());
        self.take(pickup, cx);
    }

    pub(super) fn drop_pickup(&mut self, pickup: Pickup, at: Vec2) {
        let mut body = Body::new(at, (12.0, 12.0)).looking(&self.style.icons);
        body.pose(if pickup == Pickup::Heart { "heart_drop" } else { "coin_spin" });
        self.dropped.insert(self.world.add_body(body), pickup);
    }

    pub(super) fn touch_body(&mut self, body: BodyId, cx: &mut Cx) {
        if let Some(pickup) = self.dropped.remove(&body) {
            self.world.remove_body(body);
            self.take(pickup, cx);
        }
    }

    fn take(&mut self, pickup: Pickup, cx: &mut Cx) {
        match pickup {
            Pickup::Coin => {
                cx.state.flags.add("coins", 1);
                cx.audio.play(&self.sounds["coin"]);
            }
            Pickup::Heart => {
                cx.state.heal(2);
                cx.audio.play(&self.sounds["heal"]);
            }
            Pickup::Berry => {
                cx.state.flags.add("berries", 1);
                self.talk.start("moonberry");
            }
        }
    }
}
