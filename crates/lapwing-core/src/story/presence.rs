//! Which frames' loops can be heard.

use super::tree::Id;
use super::{Storyboard, Tree};
use crate::audio::Presence;

impl<S> Storyboard<S> {
    pub(super) fn presence(&self, id: Id, tree: &Tree) -> Presence {
        if self.focus == Some(id) {
            return Presence::Heard;
        }
        if !self.alive.contains(&id) {
            return Presence::Gone;
        }
        let holds = |open: &Id| tree.lineage(*open).contains(&id);
        // A frame that waits for its turn to stop stays as it was.
        let open = if self.goal.iter().any(holds) { &self.goal } else { &self.before };
        match open.split_last() {
            Some((top, below)) if holds(top) && !below.contains(&id) => Presence::Heard,
            _ => Presence::Covered,
        }
    }
}
