//! `start.menu`: "Start" or "Resume", and the settings.

use lapwing::prelude::*;

use crate::Meadow;
use crate::art::{Art, CREAM, DUSK, GOLD, INK};

#[derive(Assets)]
pub struct MainMenu {
    #[assets]
    art: Art,
    #[asset("logo.png")]
    logo: Image,
    #[asset("select.wav")]
    chime: Sound,
    menu: Menu,
    /// The screen as it was, when the player comes from the birds.
    captured: Option<Image>,
}

impl Frame<Meadow> for MainMenu {
    fn initiating(&mut self, _: &mut Context<Meadow>) {
        self.menu.theme = Theme::new(CREAM, INK, GOLD).with_font(&self.art.font);
        self.menu.anchor = Anchor::CENTER.moved((0.0, 37.0));
    }

    fn starting(&mut self, cx: &mut Context<Meadow>) {
        self.captured = cx.story.last_screen().filter(|_| cx.story.came_from() == Some("start.bird"));
        self.menu.reset();
    }

    fn update(&mut self, cx: &mut Context<Meadow>) {
        let menu = self.menu.begin(cx);
        if menu.button(if cx.state.has_begun { "Resume" } else { "Start" }) {
            cx.audio.play(&self.chime);
            cx.story.next().transition(Transition::cross_fade(0.25));
        }
        let (mut volume, mut ambience) = (cx.audio.volume(Bus::MASTER), !cx.audio.is_muted(Bus::MUSIC));
        if menu.slider("Volume", &mut volume, 0.0..=1.0, 0.1) {
            cx.audio.set_volume(Bus::MASTER, volume);
            cx.audio.play(&self.chime).volume(0.5);
        }
        if menu.toggle("Wind and water", &mut ambience) {
            cx.audio.set_muted(Bus::MUSIC, !ambience);
        }
        if menu.button("Title screen") || cx.input.pressed("cancel") {
            cx.story.previous().transition(Transition::cross_fade(0.3));
        }
        if menu.moved() {
            cx.audio.play(&self.chime).pitch(2.0).volume(0.3);
        }
    }

    fn draw(&self, _: &Meadow, canvas: &mut Canvas) {
        canvas.background(self.captured.as_ref().unwrap_or(&self.art.terrain));
        canvas.fill(DUSK.faded(0.3));
        canvas.sprite(&self.logo, (240.0, 52.0)).centered();
        self.menu.draw(canvas);
    }
}
