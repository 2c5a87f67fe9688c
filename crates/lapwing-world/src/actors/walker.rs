use std::ops::ControlFlow;

use lapwing_draw::DVec2;

use super::Contacts;
use crate::collision::{Hit, Mover, Step};

/// The moves of one body on one tick. Every piece of them is shown to a watcher, which may end them.
pub(crate) struct Walker<'a> {
    pub mover: Mover<'a>,
    pub(super) contacts: Contacts,
    /// Whether the watcher has ended the moves, as a door does.
    pub(super) has_ended: bool,
    watcher: &'a mut dyn FnMut(Step) -> ControlFlow<f64>,
}

impl<'a> Walker<'a> {
    pub fn new(mover: Mover<'a>, watcher: &'a mut dyn FnMut(Step) -> ControlFlow<f64>) -> Self {
        Self { mover, contacts: Contacts::default(), has_ended: false, watcher }
    }

    /// Moves, sliding along what is in the way.
    pub(super) fn slide(&mut self, motion: DVec2) {
        let Self { mover, contacts, has_ended, watcher } = self;
        if !*has_ended {
            mover.slide(motion, |step| {
                step.wall.into_iter().for_each(|normal| contacts.note(normal));
                let flow = watcher(step);
                *has_ended = flow.is_break();
                flow
            });
        }
    }

    /// Moves in a straight line up to the first thing in the way, and returns that.
    pub(super) fn advance(&mut self, motion: DVec2) -> Option<Hit> {
        let motion = self.mover.limited(motion);
        let hit = self.mover.probe(self.mover.center, motion);
        self.go(motion * hit.map_or(1.0, |hit| hit.touch));
        hit
    }

    /// Makes a move that is known to be free.
    pub(super) fn go(&mut self, motion: DVec2) {
        if !self.has_ended && motion != DVec2::ZERO {
            let ended = (self.watcher)(Step { from: self.mover.center, motion, wall: None }).break_value();
            self.mover.center += motion * ended.unwrap_or(1.0).min(1.0);
            self.has_ended = ended.is_some();
        }
    }
}
