//! A walk through a village and a cottage, to find every coin.

use lapwing::prelude::*;

const CREAM: Color = Color::hex(0xfff4d6);
const INK: Color = Color::hex(0x2b2233);

/// What the player has achieved.
#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    /// The coins found so far.
    pub coins: u32,
}

/// The game, ready to run.
pub fn game() -> Game<Progress> {
    Game::new("org.lapwing.adventure", Progress::default())
        .title("Lapwing Adventure")
        .screen(320, 180, ScaleMode::Fit)
        .assets(asset_folder!("assets"))
        .frame("title", |title: Title, _| title)
        .frame("play", |play: Play, _| play)
}

#[derive(Assets)]
struct Title {
    #[asset("village.tmx")]
    village: TileMap,
    #[asset("village.wav")]
    tune: Sound,
    camera: Camera,
}

impl Frame<Progress> for Title {
    fn initiating(&mut self, _: &mut Context<Progress>) {
        self.camera.jump(self.village.start() - vec2(0.0, 40.0));
    }

    fn starting(&mut self, cx: &mut Context<Progress>) {
        cx.audio.music(&self.tune);
    }

    fn update(&mut self, cx: &mut Context<Progress>) {
        if cx.input.pressed("confirm") || cx.input.clicked(MouseButton::Left) {
            cx.story.next().transition(Transition::iris(0.7));
        } else if cx.input.pressed("cancel") {
            cx.story.quit();
        }
    }

    fn draw(&self, _: &Progress, canvas: &mut Canvas) {
        canvas.camera(&self.camera, |canvas| canvas.map(&self.village));
        canvas.fill(INK.faded(0.35));
        canvas.text("Lapwing Adventure", (160.0, 120.0)).centered().size(20.0).color(CREAM).outline(INK, 2.0);
        canvas.text("Press Enter", (160.0, 150.0)).centered().color(CREAM).outline(INK, 1.0);
    }
}

#[derive(Assets)]
struct Play {
    #[asset("village.tmx")]
    world: World,
    #[asset("hero.sheet.json")]
    hero: SpriteSheet,
    #[asset("hud.sheet.json")]
    hud: SpriteSheet,
    #[asset("village.wav")]
    tune: Sound,
    #[asset("coin.wav")]
    coin: Sound,
    #[asset("door.wav")]
    door: Sound,
}

impl Frame<Progress> for Play {
    fn initiating(&mut self, _: &mut Context<Progress>) {
        self.world.player_mut().look = Look::Sheet(self.hero.clone());
    }

    fn starting(&mut self, cx: &mut Context<Progress>) {
        cx.audio.music(&self.tune);
    }

    fn update(&mut self, cx: &mut Context<Progress>) {
        for event in self.world.update(cx) {
            match event {
                WorldEvent::Touched(coin) if coin.class() == "coin" => {
                    self.world.remove(coin.id());
                    cx.state.coins += 1;
                    cx.audio.play(&self.coin);
                }
                WorldEvent::Door(_) => {
                    cx.audio.play(&self.door);
                }
                _ => {}
            }
        }
        if cx.input.pressed("cancel") {
            cx.story.previous().transition(Transition::fade(0.4));
        }
    }

    fn draw(&self, progress: &Progress, canvas: &mut Canvas) {
        canvas.world(&self.world);
        canvas.hud(|canvas| {
            canvas.sprite(&self.hud["coin"], (12.0, 12.0)).centered();
            canvas
                .text(progress.coins.to_string(), (21.0, 13.0))
                .anchor((0.0, 0.5))
                .color(CREAM)
                .outline(INK, 1.0);
        });
    }
}
