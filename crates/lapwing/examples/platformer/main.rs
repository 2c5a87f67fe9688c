//! A small platformer: slopes, ladders, one-way and moving platforms, coins and a beetle.
//!
//! The arrows run and climb, space jumps, and down with space drops through a plank.

mod art;
mod level;

use lapwing::prelude::*;

use self::art::Art;

/// With no display: over the hill, up the ladder, across on the lift, and up the planks to the flag.
pub(crate) const TOUR: &str = "wait:10 right:172 up:80 wait:150 right:30 right+space:20 wait:130 right+space:30 right:45 wait:40 \
    right+space:25 wait:20 right+space:30 wait:20 right+space:45 wait:10 right+space:30 wait:30";

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Score {
    pub coins: u32,
    pub has_won: bool,
}

#[derive(Deserialize)]
struct Beetle {}

#[derive(Deserialize)]
struct Lift {}

struct Play {
    world: World,
    art: Art,
    beetles: Actors<Beetle>,
}

impl Play {
    fn new(map: TileMap, art: Art) -> Self {
        let mut world = World::new(map);
        let player = world.player_mut();
        (player.size, player.look) = (vec2(10.0, 14.0), Look::from(&art.hero));
        player.controller = Platformer::default().into();
        world.camera.lag = 0.85;
        Self { world, art, beetles: Actors::new() }
    }

    fn populate(&mut self) {
        let crawl = Platformer { speed: 24.0, ..Platformer::default() };
        self.beetles = self.world.spawn("beetle", |_, body| {
            let mut beetle = body.sized((12.0, 8.0)).looking(&self.art.beetle).controlled_by(crawl);
            beetle.pad = Some(Pad::towards(Vec2::NEG_X));
            beetle
        });
        self.world.spawn("lift", |_: &Lift, body| {
            let home = body.position() - vec2(0.0, 5.0);
            let lift = Body::new(home, (32.0, 6.0)).looking(&self.art.lift).one_way_platform();
            lift.patrolling([home + vec2(80.0, 0.0), home], 40.0)
        });
    }

    /// Landing on a beetle flattens it. Any other meeting throws the player back.
    fn meet(&mut self, beetle: BodyId) {
        let (at, player) = (self.world[beetle].position(), self.world.player_mut());
        if player.velocity.y > 0.0 && player.position().y < at.y {
            player.velocity.y = -200.0;
            self.beetles.remove(&beetle);
            self.world.remove_body_for_good(beetle);
        } else {
            player.knock(((player.position().x - at.x).signum() * 120.0, -160.0), 0.25);
            player.flash(Color::WHITE, 0.3);
        }
    }
}

impl Frame<Score> for Play {
    fn update(&mut self, cx: &mut Context<Score>) {
        for event in self.world.update(cx) {
            match event {
                WorldEvent::Entered => self.populate(),
                WorldEvent::Met(BodyId::PLAYER, other) if self.beetles.contains_key(&other) => {
                    self.meet(other)
                }
                WorldEvent::Touched(coin) if coin.class() == "coin" => {
                    self.world.remove(coin.id());
                    cx.state.coins += 1;
                }
                WorldEvent::Touched(flag) if flag.class() == "flag" => cx.state.has_won = true,
                _ => {}
            }
        }
        for &id in self.beetles.keys() {
            let beetle = &mut self.world[id];
            if beetle.is_on_wall() {
                beetle.pad = Some(Pad::towards(-beetle.facing.vector()));
            }
        }
    }

    fn draw(&self, score: &Score, canvas: &mut Canvas) {
        art::sky(canvas, self.world.camera.visible(canvas.size()).min.x);
        canvas.world(&self.world);
        canvas.hud(|canvas| {
            canvas.text(format!("Coins: {}", score.coins), (6.0, 4.0)).outline(art::INK, 1.0);
            if score.has_won {
                canvas.text("You made it!", (160.0, 40.0)).centered().size(20.0).outline(art::INK, 2.0);
            }
        });
    }
}

pub(crate) fn game() -> lapwing::Result<Game<Score>> {
    let art = Art::new();
    let map = level::build(&art.tiles)?;
    Ok(Game::new("org.lapwing.platformer", Score::default())
        .title("Platformer")
        .screen(320, 180, ScaleMode::Fit)
        .frame("play", move |(), _| Play::new(map.clone(), art.clone())))
}

fn main() -> lapwing::Result {
    game()?.run_with(Options::from_args().or_tour(TOUR))
}
