//! Villagers, signs, chests and the gate: anything with a `talk` property starts that entry of the dialogue.

use lapwing::prelude::*;

use super::{Cx, Play};

/// A map's object of the class `villager`.
#[derive(Deserialize)]
struct Villager {
    name: String,
}

impl Play {
    pub(super) fn spawn_villagers(&mut self) {
        self.world.spawn("villager", |villager: &Villager, body| {
            body.sized((16.0, 14.0)).looking(&self.cast[&villager.name]).solid()
        });
    }

    fn listener(&self) -> Option<Faced> {
        self.world.faced_where(|faced| faced.text("talk").is_some())
    }

    /// Says whether the hero faces anything to talk to.
    pub(super) fn start_talking(&mut self) -> bool {
        let Some(faced) = self.listener() else { return false };
        self.talk.start(faced.text("talk").unwrap_or_default());
        self.subject = faced.object.map(|object| object.id());
        if let Some(villager) = faced.body {
            let hero = self.world.player().position();
            self.world[villager].face(hero);
        }
        true
    }

    /// Does what an entry of the dialogue or a step of a cut-scene asks for.
    pub(super) fn obey_signal(&mut self, signal: &str, cx: &mut Cx) {
        match signal {
            "treasure" => _ = cx.audio.play(&self.sounds["fanfare"]),
            "heal" => {
                cx.state.health = cx.state.full_health();
                cx.audio.play(&self.sounds["heal"]);
            }
            "opened" => self.open(self.subject, cx),
            "unlocked" => {
                let gate = self.world.map().objects_of("gate").next().map(|gate| gate.id());
                self.open(gate, cx);
            }
            _ => self.obey_scene(signal, cx),
        }
    }

    fn open(&mut self, object: Option<u32>, cx: &mut Cx) {
        if let Some(object) = object.and_then(|id| self.world.map().object(id)).cloned() {
            self.world.remove(object.id());
            self.effects.puff(object.center());
            cx.audio.play(&self.sounds["fanfare"]);
        }
    }

    /// Has the next conversation open where it does not hide the hero.
    pub(super) fn place_box(&mut self, cx: &Cx) {
        if !self.talk.is_open() {
            let hero = self.world.camera.to_screen(self.world.player().position(), cx.screen.size());
            self.talk.anchor = if hero.y > 110.0 { Anchor::TOP } else { Anchor::BOTTOM }.inset(4.0);
        }
    }

    /// Shows that Enter would start a conversation.
    pub(super) fn draw_bubble(&self, canvas: &mut Canvas) {
        let Some(faced) = self.listener().filter(|_| !self.is_busy()) else { return };
        let top = match (faced.body, faced.object) {
            (Some(body), _) => self.world[body].position() - vec2(0.0, 17.0),
            (None, Some(object)) => Anchor::TOP.point(object.bounds()),
            (None, None) => return,
        };
        canvas.sprite(&self.style.icons["bubble"], top).anchor((0.5, 0.9));
    }
}
