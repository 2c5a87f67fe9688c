//! What shows when the hero has no hearts left.

use lapwing::prelude::*;

use crate::Progress;
use crate::style::Style;

#[derive(Assets)]
pub struct GameOver {
    #[asset("faint.wav")]
    faint: Sound,
    #[assets]
    style: Style,
    menu: Menu,
}

impl Frame<Progress> for GameOver {
    fn starting(&mut self, cx: &mut Context<Progress>) {
        self.menu = self.style.menu().at(Anchor::CENTER.moved((0.0, 30.0)));
        cx.audio.play(&self.faint);
    }

    fn update(&mut self, cx: &mut Context<Progress>) {
        // The key that swings the sword also picks from the menu, so the menu waits for the fight to be over.
        if cx.time.elapsed < 1.0 {
            return;
        }
        let (menu, words) = (self.menu.begin(cx), &self.style.words);
        if menu.button(words.text("menu_retry")) {
            cx.story.pop();
        }
        if menu.button(words.text("menu_title")) {
            cx.story.jump("title").transition(Transition::fade(0.4));
        }
    }

    fn draw(&self, _: &Progress, canvas: &mut Canvas) {
        canvas.fill(Color::hex(0x3a1428).faded(0.7));
        self.style.heading(canvas, "game_over", 50.0);
        self.style.caption(canvas, "game_over_words", 72.0);
        self.menu.draw(canvas);
    }
}
