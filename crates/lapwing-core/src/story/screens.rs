//! The built-in loading and error screens.

use std::f32::consts::TAU;

use lapwing_draw::{Canvas, Color, Rect, TextStyle, Vec2};

use crate::{Context, Frame, MouseButton};

#[derive(Default)]
pub(super) struct LoadingScreen {
    progress: f32,
    seconds: f32,
}

impl<S> Frame<S> for LoadingScreen {
    fn update(&mut self, cx: &mut Context<S>) {
        (self.progress, self.seconds) = (cx.assets.progress(), cx.time.elapsed);
    }

    fn draw(&self, _: &S, canvas: &mut Canvas) {
        // One slow breath in six seconds: far below the rate at which light is a flash.
        let light = (1.0 - libm::cosf(self.seconds * TAU / 6.0)) / 2.0;
        canvas.fill(Color::hex(0x12161f).mix(Color::hex(0x9db2c4), light));
        at_text_scale(canvas, |canvas, screen| {
            let bar = Rect::centered((screen / 2.0).round(), ((screen.x / 4.0).round() * 2.0, 6.0));
            canvas.rect(bar.grown(2.0), Color::WHITE);
            canvas.rect(bar.grown(1.0), Color::hex(0x12161f));
            canvas.rect(Rect::at(bar.min, bar.size() * Vec2::new(self.progress, 1.0)), Color::hex(0x6fd08c));
            let above = (bar.center().x, bar.min.y - 6.0);
            canvas.text("Loading", above).anchor((0.5, 1.0)).shadow(Color::hex(0x12161f));
        });
    }
}

#[derive(Default)]
pub(super) struct ErrorScreen {
    lines: Vec<String>,
    can_go_back: bool,
}

impl ErrorScreen {
    const MOST_FAILURES: usize = 4;
}

impl<S> Frame<S> for ErrorScreen {
    fn starting(&mut self, cx: &mut Context<S>) {
        let failures = cx.assets.error().map_or(&[][..], |error| &error.failures);
        self.lines = failures.iter().take(Self::MOST_FAILURES).map(ToString::to_string).collect();
        if failures.len() > Self::MOST_FAILURES {
            self.lines.push(format!("and {} more", failures.len() - Self::MOST_FAILURES));
        }
        self.can_go_back = cx.story.came_from().is_some();
    }

    fn update(&mut self, cx: &mut Context<S>) {
        if cx.input.pressed("confirm") || cx.input.clicked(MouseButton::Left) {
            cx.story.retry();
        } else if cx.input.pressed("cancel") && self.can_go_back {
            cx.story.back();
        } else if cx.input.pressed("cancel") {
            cx.story.quit();
        }
    }

    fn draw(&self, _: &S, canvas: &mut Canvas) {
        canvas.fill(Color::hex(0x2a1519));
        at_text_scale(canvas, |canvas, screen| {
            let margin = (screen.min_element() / 20.0).floor().min(10.0);
            let style = TextStyle { wrap: Some(screen.x - 2.0 * margin), ..TextStyle::default() };
            let way_out = if self.can_go_back { "back" } else { "quit" };
            let keys = [" ".repeat(4), "\n".into()]
                .map(|gap| format!("Enter or click: retry{gap}Escape: {way_out}"));
            let keys = &keys[usize::from(TextStyle::default().measure(&keys[0]).x > screen.x - 2.0 * margin)];
            let (top, bottom) = (2.0 * margin + 10.0, screen.y - 1.5 * margin - style.measure(keys).y);
            // Whole lines only.
            let line = style.measure("").y;
            let room = Rect::new(0.0, top, screen.x, ((bottom - top) / line).floor().max(0.0) * line);
            canvas.text("Could not load", (margin, margin)).color(Color::hex(0xff9d8a));
            canvas
                .clipped(room, |canvas| _ = canvas.text(self.lines.join("\n"), (margin, top)).style(&style));
            let corner = (margin, screen.y - margin);
            canvas.text(keys, corner).style(&style).anchor((0.0, 1.0)).color(Color::hex(0xffd98a));
        });
    }
}

/// Draws enlarged so that the built-in font reads well on this screen, whose size is passed on.
fn at_text_scale(canvas: &mut Canvas, draw: impl FnOnce(&mut Canvas, Vec2)) {
    let scale = (canvas.size() / Vec2::new(320.0, 180.0)).min_element().floor().max(1.0);
    let screen = canvas.size() / scale;
    canvas.scaled(scale, |canvas| draw(canvas, screen));
}
