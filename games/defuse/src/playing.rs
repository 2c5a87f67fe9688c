//! The race through the decks.

use lapwing::prelude::*;

use crate::Mission;
use crate::art::*;
use crate::build_map::OPEN_HATCH;
use crate::effects::Effects;
use crate::levels::{LEVELS, Level};
use crate::walker::Walker;

/// The seconds that the alien takes to drop through a hatch, and the station to blow up.
const DIVE: f32 = 0.4;
const BLAST: f32 = 1.6;
/// The seconds left at which the alarm begins.
const HURRY: f32 = 20.0;
/// The line of help, which resets the deck when it is clicked.
const FOOTER: Rect = Rect::new(0.0, 165.0, 320.0, 15.0);

pub struct Playing {
    art: Art,
    world: World,
    walker: Walker,
    effects: Effects,
    /// While the alien drops through the hatch, how far it has got, from 0 to 1.
    dive: Option<f32>,
    shake: Vec2,
}

impl Playing {
    pub fn new(art: Art, mut world: World) -> Self {
        (world.fade_seconds, world.fade_color) = (DIVE, INK);
        world.player_mut().controller = Controller::Game;
        Self {
            art,
            world,
            walker: Walker::default(),
            effects: Effects::default(),
            dive: None,
            shake: Vec2::ZERO,
        }
    }

    fn bombs_left(&self) -> usize {
        self.world.map().objects_of("bomb").count()
    }

    fn hatch(&self, mission: &Mission) -> Vec2 {
        self.world.map().grid().center(mission.deck().exit)
    }

    fn meet(&mut self, event: WorldEvent, cx: &mut Context<Mission>) {
        match event {
            WorldEvent::Entered => {
                cx.state.level =
                    LEVELS.iter().take_while(|level| level.name != self.world.map().path()).count();
                cx.state.defused = LEVELS[..cx.state.level].iter().map(Level::bombs).sum();
                (self.walker, self.dive) = (Walker::default(), None);
                self.world.player_mut().look = Look::Sheet(self.art.sprites.clone());
                self.world.player_mut().facing = Facing::Down;
            }
            WorldEvent::Touched(bomb) if bomb.class() == "bomb" => self.collect(bomb.id(), bomb.center(), cx),
            WorldEvent::Door(_) if self.bombs_left() > 0 => self.world.stay(),
            WorldEvent::Door(_) => {
                self.dive = Some(0.0);
                self.world.player_mut().look = Look::Hidden;
                if cx.state.level + 1 == LEVELS.len() {
                    self.world.stay();
                    cx.state.won = true;
                    cx.story.next().transition(Transition::iris(0.8));
                }
            }
            _ => {}
        }
    }

    fn collect(&mut self, bomb: u32, at: Vec2, cx: &mut Context<Mission>) {
        self.world.remove(bomb);
        cx.state.defused += 1;
        let sparkle = self.art.sprites.animation("sparkle");
        self.effects.add(sparkle, at - vec2(0.0, 14.0), 1.0);
        cx.audio.play(&self.art.sounds["collect"]);
        if self.bombs_left() == 0 {
            self.world.set_tile("ground", cx.state.deck().exit, Tile(OPEN_HATCH));
            self.effects.add(sparkle, self.hatch(&cx.state), 3.0);
            cx.audio.play(&self.art.sounds["open"]);
        }
    }

    fn burn_fuse(&mut self, cx: &mut Context<Mission>) {
        if cx.state.timer.tick() {
            cx.story.next().transition(Transition::fade_through(PALE, 0.8));
            cx.audio.stop_music(0.1);
        } else if cx.state.timer.left() <= HURRY && cx.state.timer.left().fract() == 0.0 {
            cx.audio.play(&self.art.sounds["tick"]);
        }
    }

    /// One tick of the station's end: first the bombs, then everything.
    fn blow_up(&mut self, cx: &mut Context<Mission>) {
        let (explosion, tick) =
            (self.art.sprites.animation("explosion"), (cx.time.elapsed / cx.time.dt).round() as u32);
        for bomb in self.world.map().objects_of("bomb").cloned().collect::<Vec<_>>() {
            self.effects.add(explosion, bomb.center(), 3.0);
            self.world.remove(bomb.id());
        }
        if tick.is_multiple_of(32) {
            cx.audio.play(&self.art.sounds["boom"]);
        }
        if cx.random.chance(cx.time.elapsed / BLAST) {
            let at = cx.random.point_in(self.world.map().bounds().grown(-12.0));
            self.effects.add(explosion, at, cx.random.int(2..5) as f32);
        }
        self.shake = cx.random.point_in(Rect::centered(Vec2::ZERO, (5.0, 5.0)));
    }

    fn animate(&mut self, seconds: f32) {
        self.effects.update(seconds);
        self.dive = self.dive.map(|dive| (dive + seconds / DIVE).min(1.0));
    }

    fn draw_hud(&self, mission: &Mission, canvas: &mut Canvas) {
        let (deck, left, sprites) = (mission.deck(), self.bombs_left(), &self.art.sprites);
        canvas.rect(Rect::new(0.0, 0.0, 320.0, 16.0), INK.faded(0.85));
        canvas.rect(FOOTER, INK.faded(0.85));
        let title = format!("{}/{} {}", mission.level + 1, LEVELS.len(), deck.name);
        canvas.text(title, (6.0, 8.0)).anchor((0.0, 0.5)).color(PALE);

        let color = if mission.timer.left() <= HURRY { ALARM } else { GOLD };
        canvas.sprite(&sprites["clock"], (140.0, 0.0));
        canvas.text(mission.clock(), (159.0, 8.0)).anchor((0.0, 0.5)).color(color);
        canvas.rect(Rect::new(0.0, 16.0, 320.0 * (1.0 - mission.timer.progress()), 1.0), color);

        for bomb in 0..deck.bombs() {
            let opacity = if bomb < left { 1.0 } else { 0.2 };
            canvas.sprite(&sprites["bomb_icon"], (301.0 - 14.0 * bomb as f32, 0.0)).opacity(opacity);
        }
        let (hint, color) = match left {
            _ if mission.timer.is_done() => ("Out of time!", ALARM),
            0 => ("The hatch is open. Go!", MINT),
            _ => (deck.hint, DIM),
        };
        canvas.text(hint, FOOTER.center()).centered().color(color);
    }
}

impl Frame<Mission> for Playing {
    fn starting(&mut self, cx: &mut Context<Mission>) {
        cx.audio.music(&self.art.sounds["music"]).volume(0.7);
    }

    fn update(&mut self, cx: &mut Context<Mission>) {
        self.animate(cx.time.dt);
        if !self.world.is_travelling() {
            self.walker.steer(&mut self.world, &self.art, cx);
            let clicked = cx.input.clicked(MouseButton::Left) && FOOTER.contains(cx.input.mouse());
            if cx.input.pressed("reset") || clicked {
                cx.story.previous().transition(Transition::cross_fade(0.25));
            }
        }
        for event in self.world.update(cx) {
            self.meet(event, cx);
        }
        if !cx.state.won {
            self.burn_fuse(cx);
        }
    }

    fn stopping(&mut self, cx: &mut Context<Mission>) {
        self.animate(cx.time.dt);
        if cx.state.won && cx.time.elapsed < DIVE {
            cx.story.linger();
        } else if cx.state.timer.is_done() && cx.time.elapsed < BLAST {
            self.blow_up(cx);
            cx.story.linger();
        }
    }

    fn draw(&self, mission: &Mission, canvas: &mut Canvas) {
        canvas.background(&self.art.stars);
        canvas.translated(self.shake, |canvas| {
            canvas.world_with(&self.world, |canvas| self.walker.draw(&self.world, &self.art, canvas));
            canvas.camera(&self.world.camera, |canvas| {
                if let Some(dive) = self.dive {
                    let at = self.world.player().position().lerp(self.hatch(mission), (dive * 3.0).min(1.0));
                    let alien = self.art.sprites.animation("idle_down").at(0.0);
                    canvas.sprite(alien, at).centered().rotation(dive * 9.0).scale(1.0 - dive * dive);
                }
                self.effects.draw(canvas);
            });
        });
        canvas.hud(|canvas| self.draw_hud(mission, canvas));
    }
}
