//! The cut-scenes. The flags decide which one begins, so one that a save cuts short plays again.

use lapwing::prelude::*;

use super::enemies::Kind;
use super::{Cx, Play};

const HERO: BodyId = BodyId::PLAYER;

impl Play {
    pub(super) fn begin_scene(&mut self, cx: &Cx) {
        let (flags, in_village) = (&cx.state.flags, self.world.map().path() == "village.tmx");
        if self.enemies.values().any(|enemy| enemy.kind == Kind::King) {
            self.scene = Cutscene::new().walk(HERO, self.spot("audience")).face(HERO, Facing::Up).say("king");
        } else if in_village && flags.has("rung") {
            self.hang_bell();
        } else if in_village && flags.has("bell") {
            self.scene = self.homecoming();
        }
    }

    pub(super) fn king_gives_up(&mut self, king: BodyId, cx: &mut Cx) {
        let court: Vec<_> = self.enemies.keys().copied().filter(|&id| id != king).collect();
        court.into_iter().for_each(|id| self.vanish(id));
        self.world[king].flash(Color::WHITE, 0.6);
        if let Some(object) = self.world[king].object().map(|object| object.id()) {
            self.world.remove(object);
        }
        cx.state.flags.set("bell", true);
        self.scene =
            Cutscene::new().wait(0.8).say("king_beaten").signal("abdicate").wait(0.5).say("got_bell");
    }

    fn homecoming(&mut self) -> Cutscene {
        let gran = self
            .world
            .add_body(Body::new(self.spot("from_cottage"), (10.0, 8.0)).looking(&self.cast["gran"]));
        let is_pip = |body: &Body| body.object().is_some_and(|object| object.name() == "pip");
        let pip = self.world.bodies().find(|(_, body)| is_pip(body)).map_or(gran, |(id, _)| id);
        Cutscene::new()
            .pace(80.0)
            .walk(HERO, self.spot("before_belfry"))
            .walk(pip, self.spot("pip_listens"))
            .face(pip, Facing::Left)
            .say("home_pip")
            .pace(50.0)
            .walk(gran, self.spot("gran_listens"))
            .face(HERO, Facing::Left)
            .say("home_gran")
            .face(HERO, Facing::Up)
            .wait(0.5)
            .signal("hang")
            .wait(1.0)
            .signal("toll")
            .wait(1.0)
            .signal("toll")
            .signal("lapwings")
            .wait(2.0)
            .say("home_birds")
            .face(HERO, Facing::Down)
            .set("rung", true)
            .signal("the_end")
    }

    pub(super) fn obey_scene(&mut self, signal: &str, cx: &mut Cx) {
        match signal {
            "abdicate" => {
                self.enemies.keys().copied().collect::<Vec<_>>().into_iter().for_each(|id| self.vanish(id))
            }
            "hang" => {
                self.hang_bell();
                self.obey_scene("toll", cx);
            }
            "toll" => _ = cx.audio.play(&self.sounds["bell"]),
            "lapwings" => self.flock.seconds = Some(0.0),
            // The flock flies on over the last screen.
            "the_end" => _ = cx.story.push("ending").with(self.flock.seconds.take()),
            _ => cx.story.fail(lapwing::Error::Other(format!("the game knows no signal `{signal}`"))),
        }
    }

    fn hang_bell(&mut self) {
        self.world.add_body(Body::new(self.spot("bell"), (10.0, 8.0)).looking(&self.cast["bell"]));
    }

    /// A named point of the map, or else where the hero is.
    fn spot(&self, name: &str) -> Vec2 {
        self.world.map().object_named(name).map_or(self.world.player().position(), |spot| spot.center())
    }
}
