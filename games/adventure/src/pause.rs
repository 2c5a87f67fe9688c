//! The pause menu, which saves the game and says what to do next.

use lapwing::prelude::*;

use crate::Progress;
use crate::notice::Notice;
use crate::style::{INK, Style};

#[derive(Assets)]
pub struct Pause {
    #[assets]
    style: Style,
    menu: Menu,
    notice: Notice,
}

impl Frame<Progress> for Pause {
    fn starting(&mut self, cx: &mut Context<Progress>) {
        self.menu = self.style.menu();
        cx.saves.autosave();
    }

    fn update(&mut self, cx: &mut Context<Progress>) {
        self.notice.update(cx);
        let (menu, words) = (self.menu.begin(cx), &self.style.words);
        if menu.button(words.text("menu_resume")) || cx.input.pressed("cancel") {
            cx.story.pop();
        }
        if menu.button(words.text("menu_title")) {
            cx.story.jump("title").transition(Transition::fade(0.4));
        }
    }

    fn draw(&self, progress: &Progress, canvas: &mut Canvas) {
        canvas.fill(INK.faded(0.6));
        self.style.heading(canvas, "paused", 46.0);
        self.menu.draw(canvas);
        self.style.caption(canvas, progress.goal(), 134.0);
        self.style.caption(canvas, "controls", 169.0);
        self.notice.draw(canvas, &self.style);
    }
}
