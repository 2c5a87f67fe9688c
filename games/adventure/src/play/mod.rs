//! The frame in which the game is played.

mod effects;
mod enemies;
mod hero;
mod hud;
mod pickups;
mod scenes;
mod talking;

use lapwing::prelude::*;
use lapwing::{AssetList, Condition};

use crate::Progress;
use crate::flock::Flock;
use crate::notice::Notice;
use crate::style::Style;
use effects::Effects;
use enemies::Enemy;
use hud::Hud;
use pickups::Pickup;

const CAST: [&str; 9] = ["gran", "pip", "tansy", "poppy", "odo", "slime", "bat", "king", "bell"];
const SOUNDS: [&str; 13] = [
    "village", "forest", "cave", "coin", "door", "swing", "hit", "poof", "hurt", "heal", "fanfare", "blip",
    "bell",
];

type Cx = Context<Progress>;
type Loaded = (Files, Collection<SpriteSheet>, Collection<Sound>);

#[derive(Assets)]
pub struct Files {
    #[asset("village.tmx")]
    world: World,
    #[asset("hero.sheet.json")]
    hero: SpriteSheet,
    #[assets]
    style: Style,
    #[assets]
    effects: Effects,
    #[assets]
    flock: Flock,
}

/// Maps and dialogue ask for the cast and the sounds by name, so those come as collections.
pub fn assets() -> impl AssetList<Loaded = Loaded> {
    let cast = named(CAST.map(|name| (name, format!("cast/{name}.sheet.json"))));
    (declared(), cast, named(SOUNDS.map(|name| (name, format!("{name}.wav")))))
}

pub struct Play {
    world: World,
    cast: Collection<SpriteSheet>,
    sounds: Collection<Sound>,
    style: Style,
    talk: DialogueBox,
    /// The map object that the conversation is about.
    subject: Option<u32>,
    scene: Cutscene,
    enemies: Actors<Enemy>,
    dropped: Actors<Pickup>,
    effects: Effects,
    flock: Flock,
    hud: Hud,
    notice: Notice,
}

/// What a door may ask of the hero.
#[derive(Deserialize)]
struct Lock {
    #[serde(default)]
    needs: Condition,
    /// What the hero says if it is not met.
    #[serde(default)]
    refusal: String,
}

impl Play {
    pub fn new((files, cast, sounds): Loaded) -> Self {
        let Files { mut world, hero, style, effects, flock } = files;
        world.player_mut().look = Look::Sheet(hero);
        let mut talk = DialogueBox::new(style.words.clone());
        (talk.theme, talk.voice) = (style.theme(), Some(sounds["blip"].clone()));
        let (subject, scene, enemies, dropped, hud, notice) = Default::default();
        Self {
            world,
            cast,
            sounds,
            style,
            talk,
            subject,
            scene,
            enemies,
            dropped,
            effects,
            flock,
            hud,
            notice,
        }
    }

    /// Whether a conversation or a cut-scene has the keys.
    fn is_busy(&self) -> bool {
        self.talk.is_open() || !self.scene.is_done()
    }

    fn enter_map(&mut self, cx: &mut Cx) {
        self.spawn_villagers();
        self.spawn_enemies();
        self.dropped.clear();
        self.effects.clear();
        self.hud.announce_place();
        self.play_music(cx);
        self.begin_scene(cx);
        if self.world.traveller().doors_taken > 0 {
            cx.saves.autosave();
        }
    }

    fn play_music(&self, cx: &mut Cx) {
        if let Some(tune) = self.world.map().tiled().properties.str("music") {
            cx.audio.music(&self.sounds[tune]);
        }
    }

    fn try_door(&mut self, door: u32, cx: &mut Cx) {
        match self.world.map().object(door).map(|door| door.deserialize::<Lock>()) {
            Some(Err(problem)) => cx.story.fail(lapwing::Error::Other(problem.to_string())),
            Some(Ok(lock)) if !cx.state.flags.meet(&lock.needs) => {
                self.world.stay();
                // A step back out of the door lets it refuse the hero again.
                let hero = self.world.player_mut();
                hero.knock(hero.velocity.normalize_or_zero() * -60.0, 0.15);
                self.talk.start(&lock.refusal);
            }
            _ => _ = cx.audio.play(&self.sounds["door"]),
        }
    }
}

impl Frame<Progress> for Play {
    fn starting(&mut self, cx: &mut Cx) {
        self.play_music(cx);
        self.revive(cx);
    }

    fn resume(&mut self, cx: &mut Cx) {
        self.revive(cx);
    }

    fn update(&mut self, cx: &mut Cx) {
        let is_free = !self.is_busy() && !self.world.is_travelling();
        self.place_box(cx);
        if is_free {
            self.obey_keys(cx);
        }
        self.move_enemies(is_free, cx);
        for event in self.scene.update(&mut self.world, &mut self.talk, cx) {
            if let DialogueEvent::Signal(signal) = event {
                self.obey_signal(&signal, cx);
            }
        }
        for event in self.world.update(cx) {
            match event {
                WorldEvent::Entered => self.enter_map(cx),
                WorldEvent::Door(door) => self.try_door(door.id, cx),
                WorldEvent::Touched(object) => self.touch_object(&object, cx),
                WorldEvent::Met(BodyId::PLAYER, body) => self.touch_body(body, cx),
                WorldEvent::Cue(BodyId::PLAYER, cue) if cue == "strike" => self.strike(cx),
                _ => {}
            }
        }
        if is_free {
            self.suffer(cx);
        }
        self.flock.update(cx.time.dt);
        self.effects.update(cx.time.dt);
        self.hud.update(&cx.state, self.is_busy());
        self.notice.update(cx);
    }

    fn stopping(&mut self, cx: &mut Cx) {
        cx.saves.autosave();
    }

    fn draw(&self, progress: &Progress, canvas: &mut Canvas) {
        canvas.world_with(&self.world, |canvas| self.effects.draw(canvas));
        canvas.camera(&self.world.camera, |canvas| {
            self.effects.draw_darkness(canvas, &self.world);
            self.draw_bubble(canvas);
        });
        self.flock.draw(canvas);
        canvas.hud(|canvas| self.hud.draw(canvas, &self.style, progress, self.world.map()));
        self.talk.draw(canvas);
        self.notice.draw(canvas, &self.style);
    }
}
