//! `start.title`: the logo over the living meadow.

use lapwing::prelude::*;

use crate::Meadow;
use crate::art::Art;

#[derive(Assets)]
pub struct Title {
    #[assets]
    art: Art,
    #[asset("logo.png")]
    logo: Image,
    #[asset("select.wav")]
    chime: Sound,
}

impl Frame<Meadow> for Title {
    /// This runs on the first visit only, so the birds are placed once.
    fn initiating(&mut self, cx: &mut Context<Meadow>) {
        cx.state.place_birds(&mut cx.random);
    }

    fn update(&mut self, cx: &mut Context<Meadow>) {
        cx.state.update(cx.time, &mut cx.random);
        if cx.input.pressed("cancel") {
            cx.story.quit();
        }
    }

    fn mouse_up(&mut self, cx: &mut Context<Meadow>, _: MouseButton, _: Vec2) {
        cx.audio.play(&self.chime);
        cx.story.next().transition(Transition::cross_fade(0.3));
    }

    fn draw(&self, meadow: &Meadow, canvas: &mut Canvas) {
        meadow.draw(&self.art, canvas);
        canvas.sprite(&self.logo, (240.0, 52.0)).centered();
        self.art.write(canvas, "Click to begin", vec2(240.0, 103.0));
        self.art.hints(canvas, "A morning in the water meadow", "Esc: quit");
    }
}
