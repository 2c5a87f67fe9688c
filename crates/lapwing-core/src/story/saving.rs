//! The storyboard's part in a load or a new game.

use super::moves::Way;
use super::tree::Id;
use super::{Move, Storyboard};
use crate::{Context, Saves};

impl Move {
    pub(crate) fn nowhere() -> Self {
        Self::new(Way::Nowhere, 0)
    }

    pub(crate) fn aimed_at(mut self, frame: Id) -> Self {
        self.way = Way::Jump(frame);
        self
    }
}

impl<S: 'static> Storyboard<S> {
    /// Sends on their way the saves that the last hook asked for.
    pub(crate) fn save(&self, cx: &mut Context<S>) {
        Saves::carry_out(cx, self.resumes_at);
    }

    /// All that had to stop has stopped, so from here on a save belongs to the goal.
    pub(super) fn turn_page(&mut self, cx: &mut Context<S>) {
        if cx.saves.is_leaving() {
            (0..self.registered).rev().for_each(|id| self.release(id, cx));
            self.before.clear();
            Saves::arrive(cx);
        }
        self.resumes_at = self.goal.first().copied().unwrap_or(self.resumes_at);
    }
}
