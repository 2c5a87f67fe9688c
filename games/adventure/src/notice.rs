//! A line that tells the player when something is wrong with their save.

use lapwing::SaveErrorKind;
use lapwing::prelude::*;

use crate::Progress;
use crate::style::Style;

#[derive(Default)]
pub struct Notice {
    entry: &'static str,
    shown: Timer,
}

impl Notice {
    pub fn update(&mut self, cx: &Context<Progress>) {
        self.shown.tick();
        for event in cx.saves.events() {
            let (SaveEvent::Failed(error) | SaveEvent::Warning(error)) = event else { continue };
            self.shown = Timer::once(6.0);
            self.entry = match error.kind {
                SaveErrorKind::Full => "save_full",
                SaveErrorKind::Newer => "save_newer",
                SaveErrorKind::Damaged if cx.saves.info(AUTOSAVE).is_some_and(stands_in) => "save_previous",
                SaveErrorKind::Damaged => "save_damaged",
                _ => "save_failed",
            };
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, style: &Style) {
        if !self.shown.is_done() {
            canvas.hud(|canvas| style.caption(canvas, self.entry, 28.0));
        }
    }
}

fn stands_in(save: &lapwing::SaveInfo) -> bool {
    save.loadable && save.flaw.is_some()
}
