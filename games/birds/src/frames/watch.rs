//! `start.bird`: watching the birds, and listening to them.

use lapwing::prelude::*;

use crate::Meadow;
use crate::art::{Art, CREAM, GOLD};

#[derive(Assets)]
pub struct Watch {
    #[assets]
    art: Art,
}

impl Frame<Meadow> for Watch {
    fn starting(&mut self, cx: &mut Context<Meadow>) {
        cx.state.has_begun = true;
    }

    fn update(&mut self, cx: &mut Context<Meadow>) {
        let mouse = cx.input.mouse();
        cx.state.watched = cx.state.bird_at(mouse, &self.art).filter(|_| cx.input.mouse_inside());
        if let Some(index) = cx.state.watched
            && cx.input.pressed(MouseButton::Left)
        {
            let voice = cx.state.birds[index].answer(&self.art.songs);
            cx.audio.play(&voice).pan(mouse.x / cx.screen.size().x * 1.4 - 0.7);
        }
        cx.state.update(cx.time, &mut cx.random);
        if cx.input.pressed("cancel") {
            cx.story.previous().transition(Transition::cross_fade(0.15));
        }
    }

    fn stopping(&mut self, cx: &mut Context<Meadow>) {
        cx.state.watched = None;
    }

    fn draw(&self, meadow: &Meadow, canvas: &mut Canvas) {
        meadow.draw(&self.art, canvas);
        if let Some(bird) = meadow.watched.map(|index| &meadow.birds[index]) {
            let above = canvas.smooth(&bird.feet) - vec2(0.0, 32.0);
            // A bird at the top of the screen has its name below it.
            self.art.write(canvas, &bird.name, if above.y < 8.0 { above + vec2(0.0, 42.0) } else { above });
        }
        canvas.hud(|canvas| self.draw_progress(meadow, canvas));
    }
}

impl Watch {
    fn draw_progress(&self, meadow: &Meadow, canvas: &mut Canvas) {
        let (heard, all) = (meadow.birds.iter().filter(|bird| bird.was_heard).count(), meadow.birds.len());
        let row = Anchor::TOP_RIGHT.inset(6.0).place((12.0 * all as f32, 11.0), canvas.bounds());
        for index in 0..all {
            let tint = if index < heard { GOLD } else { CREAM.faded(0.45) };
            canvas.sprite(&self.art.sheet["note"], row.min + vec2(12.0 * index as f32, 0.0)).tint(tint);
        }
        let hint = match heard {
            0 => "Click a bird to hear it sing",
            _ if heard == all => "You have heard every song!",
            _ => &format!("{heard} of {all} songs heard"),
        };
        self.art.hints(canvas, hint, "Esc: menu");
    }
}
