//! The title, which starts a game or continues one.

use lapwing::prelude::*;

use crate::Progress;
use crate::flock::Flock;
use crate::notice::Notice;
use crate::style::{INK, Style};

#[derive(Assets)]
pub struct Title {
    #[asset("village.tmx")]
    village: TileMap,
    #[asset("village.wav")]
    tune: Sound,
    #[assets]
    style: Style,
    #[assets]
    flock: Flock,
    camera: Camera,
    /// Shown only when there is a game to continue.
    menu: Option<Menu>,
    /// Whether the menu asks before a new game takes the place of the saved one.
    asks: bool,
    notice: Notice,
}

impl Frame<Progress> for Title {
    fn initiating(&mut self, _: &mut Context<Progress>) {
        let coins: Vec<_> = self.village.objects_of("coin").map(|coin| coin.id()).collect();
        coins.into_iter().for_each(|coin| self.village.remove(coin));
        self.camera.jump(self.village.start() + vec2(70.0, -50.0));
    }

    fn starting(&mut self, cx: &mut Context<Progress>) {
        (self.menu, self.asks, self.flock.seconds) = (None, false, Some(1.5));
        cx.audio.music(&self.tune);
    }

    fn update(&mut self, cx: &mut Context<Progress>) {
        self.notice.update(cx);
        self.flock.update(cx.time.dt);
        // Play that was only just left goes on as it is, even if it could not be saved.
        let (was_playing, iris) = (cx.story.came_from().is_some(), Transition::iris(0.7));
        if was_playing || cx.saves.has(AUTOSAVE) {
            let row = || self.style.menu().without_panel().horizontal().at(Anchor::BOTTOM.inset(24.0));
            let (menu, words) = (self.menu.get_or_insert_with(row).begin(cx), &self.style.words);
            let labels = if self.asks { ["menu_keep", "menu_erase"] } else { ["menu_continue", "menu_new"] };
            let [continues, begins] = labels.map(|label| menu.button(words.text(label)));
            if (begins && !self.asks) || (continues && self.asks) {
                self.asks = begins;
                menu.reset();
            } else if begins {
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
        canvas.fill(INK.faded(0.15));
        self.flock.draw(canvas);
        canvas.sprite(&self.style.icons["bell"], (160.0, 20.0)).centered().scale(2.0);
        self.style.heading(canvas, "title", 50.0);
        match &self.menu {
            Some(menu) => menu.draw(canvas),
            None => self.style.caption(canvas, "press_enter", 148.0),
        }
        self.style.caption(canvas, "controls", 169.0);
        self.notice.draw(canvas, &self.style);
    }
}
