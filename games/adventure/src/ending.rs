//! The last screen, over the village.

use lapwing::prelude::*;

use crate::Progress;
use crate::flock::Flock;
use crate::style::Style;

#[derive(Assets)]
pub struct Ending {
    #[asset("village.wav")]
    tune: Sound,
    #[assets]
    style: Style,
    #[assets]
    flock: Flock,
    can_leave: bool,
}

impl Frame<Progress> for Ending {
    fn starting(&mut self, cx: &mut Context<Progress>) {
        self.flock.seconds = cx.story.take().flatten();
        cx.audio.music(&self.tune);
        cx.saves.autosave();
    }

    fn update(&mut self, cx: &mut Context<Progress>) {
        self.flock.update(cx.time.dt);
        self.can_leave = cx.time.elapsed > 3.0;
        if self.can_leave && (cx.input.pressed("confirm") || cx.input.clicked(MouseButton::Left)) {
            cx.story.jump("title").transition(Transition::iris(1.2));
        }
    }

    fn draw(&self, _: &Progress, canvas: &mut Canvas) {
        self.flock.draw(canvas);
        self.style.heading(canvas, "the_end", 124.0);
        self.style.caption(canvas, "the_end_words", 146.0);
        if self.can_leave {
            self.style.caption(canvas, "press_enter", 169.0);
        }
    }
}
