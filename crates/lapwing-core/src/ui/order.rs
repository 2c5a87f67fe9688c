//! Getting what the player does to the item that they saw, in a list that is made anew on each tick.

use super::Menu;
use super::editor::Edit;
use super::items::Id;

/// What the player does to an item.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Choose,
    /// One step less (-1) or more (1).
    Nudge(f64),
    /// To this share of the track.
    Slide(f32),
    Edit(Edit),
}

impl Action {
    pub fn is_choice(&self) -> bool {
        matches!(self, Self::Choose)
    }
}

/// An action that waits for its item to be listed.
#[derive(Debug)]
pub(super) struct Order {
    pub action: Action,
    id: Id,
    /// `None` on its second and last tick.
    label: Option<String>,
    /// How many items there were.
    among: usize,
}

impl Order {
    pub fn is_for(&self, id: Id, label: &str) -> bool {
        self.id == id && self.label.as_ref().is_none_or(|own| own == label)
    }
}

impl Menu {
    pub(super) fn order(&mut self, index: usize, action: Action) {
        let item = &self.items[index];
        self.orders.push(Order {
            action,
            id: item.id,
            label: Some(item.label.clone()),
            among: self.items.len(),
        });
    }

    /// An order is left over when its item has moved, has a new label, or is gone. Only the finished list
    /// tells which.
    pub(super) fn redirect_orders(&mut self) {
        self.orders.retain_mut(|order| {
            let Some(label) = order.label.take() else { return false };
            let moved = self.items.iter().find(|item| item.id.line == order.id.line && item.label == label);
            order.id = moved.map_or(order.id, |item| item.id);
            moved.is_some() || order.among == self.items.len()
        });
    }
}
