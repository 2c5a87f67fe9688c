//! Listing a menu's items.

use std::ops::RangeInclusive;
use std::panic::Location;

use lapwing_draw::Vec2;

use super::Menu;
use super::editor::Editor;
use super::layout::FIELD_INSET;
use super::order::Action;

/// Tells an item from tick to tick: the line that lists it, and how many that line has listed before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Id {
    pub line: &'static Location<'static>,
    count: usize,
}

#[derive(Debug)]
pub(super) struct Item {
    pub id: Id,
    pub label: String,
    /// The size of the label.
    pub size: Vec2,
    pub enabled: bool,
    pub kind: Kind,
}

#[derive(Debug, PartialEq)]
pub(super) enum Kind {
    Label,
    Button,
    Toggle(bool),
    /// With the share of the track that is filled.
    Slider(f32),
    Field(String),
}

impl Item {
    pub fn is_usable(&self) -> bool {
        self.enabled && self.kind != Kind::Label
    }
}

impl Menu {
    /// Puts a heading above the items. It does not scroll.
    pub fn title(&mut self, title: impl Into<String>) -> &mut Self {
        self.title = Some(title.into());
        self
    }

    /// Says whether the next item can be used. One that cannot is dimmed, and the selection skips it.
    pub fn enabled(&mut self, enabled: bool) -> &mut Self {
        self.next_is_disabled = !enabled;
        self
    }

    /// Lists a line of text that cannot be selected.
    #[track_caller]
    pub fn label(&mut self, label: impl Into<String>) {
        self.add(label.into(), |_, _, _| (Kind::Label, false));
    }

    /// Lists a button, and says whether it was chosen on this tick.
    #[track_caller]
    pub fn button(&mut self, label: impl Into<String>) -> bool {
        self.add(label.into(), |_, _, actions| (Kind::Button, actions.iter().any(Action::is_choice)))
    }

    /// Lists a switch, and says whether the player changed it on this tick.
    #[track_caller]
    pub fn toggle(&mut self, label: impl Into<String>, on: &mut bool) -> bool {
        self.add(label.into(), |_, _, actions| {
            let before = *on;
            for action in actions {
                *on = if let Action::Nudge(way) = action { *way > 0.0 } else { *on != action.is_choice() };
            }
            (Kind::Toggle(*on), *on != before)
        })
    }

    /// Lists a slider, and says whether the player changed it on this tick. It moves in whole steps from
    /// the start of the range. With a `step` of 0 it is dragged freely, and a key moves it by a twentieth.
    #[track_caller]
    pub fn slider(
        &mut self,
        label: impl Into<String>,
        value: &mut f32,
        range: RangeInclusive<f32>,
        step: f32,
    ) -> bool {
        let (start, end) = (*range.start(), *range.end());
        let (span, stepped) = (f64::from(end) - f64::from(start), step > 0.0 && step.is_finite());
        let share_of = |value: f32| unit((f64::from(value) - f64::from(start)) / span);
        // Counted in single precision, a range of 1 holds exactly ten steps of 0.1.
        let steps = if stepped { f64::from(span.abs() as f32 / step) } else { 20.0 };
        self.add(label.into(), |_, _, actions| {
            let before = value.to_bits();
            for action in actions.iter().filter(|_| span.is_finite()) {
                let share = match *action {
                    Action::Nudge(way) => ((share_of(*value) * steps).round() + way) / steps,
                    Action::Slide(share) if stepped && share < 1.0 => {
                        (f64::from(share) * steps).round() / steps
                    }
                    Action::Slide(share) => share.into(),
                    _ => continue,
                };
                *value = (f64::from(start) + span * unit(share)) as f32;
            }
            (Kind::Slider(share_of(*value) as f32), value.to_bits() != before)
        })
    }

    /// Lists a box for one line of at most `limit` letters, and says whether the player changed it on this
    /// tick. A letter is what a reader takes for one, with its accents.
    #[track_caller]
    pub fn text_field(&mut self, label: impl Into<String>, text: &mut String, limit: usize) -> bool {
        self.add(label.into(), |menu, id, actions| {
            let (before, style) = (text.clone(), menu.theme.style());
            if let Some((_, editor)) = menu.editor.as_mut().filter(|(edited, _)| *edited == id) {
                editor.follow(text);
                for action in actions {
                    if let Action::Edit(edit) = action {
                        editor.apply(*edit, text, limit, &style);
                    }
                }
                editor.reveal(text, &style, menu.theme.control_width - 2.0 * FIELD_INSET);
            }
            (Kind::Field(text.clone()), *text != before)
        })
    }

    /// Gives the selected item a caret, if it is a text field that has none.
    pub(super) fn place_caret(&mut self, selected: Option<usize>) {
        let field =
            selected.map(|index| &self.items[index]).filter(|item| matches!(item.kind, Kind::Field(_)));
        let kept = |id| self.editor.filter(|(edited, _)| *edited == id);
        self.editor = field.map(|field| kept(field.id).unwrap_or((field.id, Editor::default())));
    }

    /// `act` carries out what the player did to the item, and gives its new look and whether it changed.
    #[track_caller]
    fn add(&mut self, label: String, act: impl FnOnce(&mut Self, Id, &[Action]) -> (Kind, bool)) -> bool {
        let (line, enabled) = (Location::caller(), !std::mem::take(&mut self.next_is_disabled));
        let twin = self.items.iter().rfind(|item| item.id.line == line);
        let id = Id { line, count: twin.map_or(0, |twin| twin.id.count + 1) };
        let own = self.orders.extract_if(.., |order| order.is_for(id, &label));
        let actions: Vec<_> = own.map(|order| order.action).filter(|_| enabled).collect();
        let (kind, changed) = act(self, id, &actions);
        let size = self.theme.style().measure(&label).ceil();
        self.items.push(Item { id, label, size, enabled, kind });
        changed
    }
}

/// Within 0 to 1, and 0 for what is no number.
fn unit(share: f64) -> f64 {
    if share > 0.0 { share.min(1.0) } else { 0.0 }
}
