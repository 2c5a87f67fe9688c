//! `start.bird`: watching the birds, and listening to them.

use lapwing::prelude::*;

use crate::Meadow;
use crate::art::{Art, CREAM, GOLD, INK};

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
        if let Some(index) = meadow.watched {
            let bird = &meadow.birds[index];
            let above =
                (canvas.smooth(&bird.feet) - vec2(0.0, 32.0)).clamp(vec2(36.0, 10.0), canvas.size() - 36.0);
            canvas.text(&bird.name, above).centered().font(&self.art.font).color(GOLD).outline(INK, 1.0);
        }
        canvas.hud(|canvas| {
            let heard = meadow.birds.iter().filter(|bird| bird.was_heard).count();
            for index in 0..meadow.birds.len() {
                let at =
                    Anchor::TOP_RIGHT.inset(12.0).moved((-12.0 * index as f32, 0.0)).point(canvas.bounds());
                let is_lit = meadow.birds.len() - index <= heard;
                let tint = if is_lit { GOLD } else { CREAM.faded(0.4) };
                canvas.sprite(&self.art.sheet["note"], at).centered().tint(tint);
            }
            let hint = match heard {
                0 => "Click a bird to hear it sing".to_owned(),
                all if all == meadow.birds.len() => "You have heard every song!".to_owned(),
                some => format!("{some} of {} songs heard", meadow.birds.len()),
            };
            self.art.write(canvas, &hint, Anchor::BOTTOM_LEFT.inset(6.0));
            self.art.write(canvas, "Esc: menu", Anchor::BOTTOM_RIGHT.inset(6.0));
        });
    }
}
