//! A walk through a village and a cottage, to find every coin.

mod notice;

use lapwing::prelude::*;

use notice::Notice;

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
        .saves(1)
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
    /// Shown only when there is a game to continue.
    menu: Option<Menu>,
    notice: Notice,
}

impl Frame<Progress> for Title {
    fn initiating(&mut self, _: &mut Context<Progress>) {
        self.camera.jump(self.village.start() - vec2(0.0, 40.0));
    }

    fn starting(&mut self, cx: &mut Context<Progress>) {
        cx.audio.music(&self.tune);
    }

    fn update(&mut self, cx: &mut Context<Progress>) {
        self.notice.update(cx);
        // Play that was only just left goes on as it is, even if it could not be saved.
        let (was_playing, iris) = (cx.story.came_from() == Some("play"), Transition::iris(0.7));
        if was_playing || cx.saves.has(AUTOSAVE) {
            let menu = self.menu.get_or_insert_with(title_menu).begin(cx);
            let (continues, begins) = (menu.button("Continue"), menu.button("New game"));
            if begins {
                cx.saves.new_game(Progress::default(), "play").transition(iris);
            } else if continues {
                if was_playing { cx.story.next() } else { cx.saves.load(AUTOSAVE) }.transition(iris);
            }
        } else if cx.input.pressed("confirm") || cx.input.clicked(MouseButton::Left) {
            cx.story.next().transition(iris);
        }
        if cx.input.pressed("cancel") {
            cx.story.quit();
        }
    }

    fn draw(&self, _: &Progress, canvas: &mut Canvas) {
        canvas.camera(&self.camera, |canvas| canvas.map(&self.village));
        canvas.fill(INK.faded(0.35));
        canvas.text("Lapwing Adventure", (160.0, 120.0)).centered().size(20.0).color(CREAM).outline(INK, 2.0);
        if let Some(menu) = &self.menu {
            menu.draw(canvas);
        } else {
            canvas.text("Press Enter", (160.0, 150.0)).centered().color(CREAM).outline(INK, 1.0);
        }
        self.notice.draw(canvas);
    }
}

fn title_menu() -> Menu {
    Menu::new().horizontal().at(Anchor::BOTTOM.inset(8.0)).themed(Theme::new(
        CREAM,
        INK,
        Color::hex(0xf2b84b),
    ))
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
    notice: Notice,
}

impl Frame<Progress> for Play {
    fn initiating(&mut self, _: &mut Context<Progress>) {
        self.world.player_mut().look = Look::Sheet(self.hero.clone());
    }

    fn starting(&mut self, cx: &mut Context<Progress>) {
        cx.audio.music(&self.tune);
    }

    fn update(&mut self, cx: &mut Context<Progress>) {
        self.notice.update(cx);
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
                WorldEvent::Entered if self.world.traveller().doors_taken > 0 => {
                    cx.saves.autosave();
                }
                _ => {}
            }
        }
        if cx.input.pressed("cancel") {
            cx.story.previous().transition(Transition::fade(0.4));
        }
    }

    fn stopping(&mut self, cx: &mut Context<Progress>) {
        cx.saves.autosave();
    }

    fn draw(&self, progress: &Progress, canvas: &mut Canvas) {
        canvas.world(&self.world);
        self.notice.draw(canvas);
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
