//! A line that tells the player when something is wrong with their save.

use lapwing::SaveErrorKind;
use lapwing::prelude::*;

use crate::{CREAM, INK, Progress};

#[derive(Default)]
pub struct Notice {
    words: &'static str,
    shown: Timer,
}

impl Notice {
    pub fn update(&mut self, cx: &Context<Progress>) {
        self.shown.tick();
        for event in cx.saves.events() {
            let (SaveEvent::Failed(error) | SaveEvent::Warning(error)) = event else { continue };
            self.shown = Timer::once(6.0);
            self.words = match error.kind {
                SaveErrorKind::Full => "Not saved: the storage is full",
                SaveErrorKind::Newer => "A newer version's save is kept. Saving is off",
                SaveErrorKind::Damaged if cx.saves.info(AUTOSAVE).is_some_and(stands_in) => {
                    "The last save is damaged. Using the one before"
                }
                SaveErrorKind::Damaged => "A damaged save is kept, and not used",
                _ => "Not saved: the storage cannot be used",
            };
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.shown.is_done() {
            canvas.hud(|canvas| {
                canvas.text(self.words, (160.0, 28.0)).centered().color(CREAM).outline(INK, 1.0);
            });
        }
    }
}

fn stands_in(save: &lapwing::SaveInfo) -> bool {
    save.loadable && save.flaw.is_some()
}
