//! From the player's input to a selection, a scroll and actions on items.

use lapwing_draw::Vec2;

use super::Menu;
use super::editor::{Edit, shift};
use super::items::{Id, Kind};
use super::layout::{FIELD_INSET, Layout, THICKNESS};
use super::order::Action;
use super::pointer::Pointer;
use crate::{Button, Input, InputEvent, Key};

/// What the pointer went down on, and keeps until it comes up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Grab {
    Item(Id),
    /// The track or the box of an item.
    Control(Id),
    /// The list, which was scrolled this far.
    List(f32),
    Bar,
}

impl Menu {
    pub(super) fn steer(&mut self, input: &Input) {
        self.redirect_orders();
        self.pointer.read(input);
        (self.moved, self.blink) = (false, self.blink.wrapping_add(1));
        if self.items.is_empty() {
            return;
        }
        let (layout, before) = (self.layout(self.screen), self.selection());
        if self.scroll.round() != layout.shown.start as f32 {
            self.scroll = layout.shown.start as f32;
        }
        self.set_focus(before);
        self.point(input, &layout);
        if let Some(selected) = self.selection().filter(|_| self.is_typing() || !self.ignores_keys) {
            self.press_keys(input, selected, layout.shown.len());
        }
        self.moved = self.selection().is_some_and(|now| Some(now) != before);
        self.place_caret(self.selection());
        if self.moved || !self.orders.is_empty() {
            self.blink = 0;
        }
    }

    fn point(&mut self, input: &Input, layout: &Layout) {
        let Pointer { at, from, moved, pressed, held, clicked, .. } = self.pointer;
        let (zoom, is_drag) = (self.theme.zoom(), (at - from).dot(layout.along).abs() > Pointer::SLACK);
        let (at, from) = (at / zoom, from / zoom);
        let over = layout.item_at(at).filter(|&index| self.items[index].is_usable());
        if pressed {
            self.grab = self.grab_at(from, layout);
        }
        // A mouse that is brushed must not take the caret from someone who is typing.
        let hovers = (moved || !input.mouse_inside()) && self.grab.is_none() && !self.is_typing();
        let over_now = over.filter(|_| pressed || (moved && hovers));
        if over_now.is_some() || (self.ignores_keys && (pressed || hovers)) {
            self.set_focus(over_now);
        }
        match self.grab {
            Some(Grab::Item(_)) if is_drag && layout.bar.is_some() => {
                self.grab = Some(Grab::List(self.scroll))
            }
            Some(Grab::Item(id))
                if clicked
                    && let Some(index) = over
                    && self.items[index].id == id =>
            {
                self.order(index, Action::Choose);
            }
            Some(Grab::Control(id)) if moved || pressed => {
                self.drag(id, at.x, !pressed || shift(input), layout)
            }
            _ => {}
        }
        // A finger that has lifted points at nothing.
        let is_touch = input.events().iter().any(|event| matches!(event, InputEvent::Touch(_)));
        if self.ignores_keys && is_touch && input.touches().is_empty() && !self.is_typing() {
            self.set_focus(None);
        }
        let wheel = if layout.panel.contains(at) { input.wheel().element_sum() } else { 0.0 };
        let scroll = match (self.grab, layout.bar) {
            (_, None) => None,
            (Some(Grab::List(start)), _) => Some(start - (at - from).dot(layout.along) / layout.pitch),
            (Some(Grab::Bar), Some(bar)) => {
                let share = ((at - bar.min) / bar.size()).dot(layout.along);
                Some(share * self.items.len() as f32 - layout.shown.len() as f32 / 2.0)
            }
            _ => (wheel != 0.0).then_some(self.scroll + wheel),
        };
        if let Some(scroll) = scroll {
            self.scroll = scroll.max(0.0).min((self.items.len() - layout.shown.len()) as f32);
            self.roams = true;
        }
        self.grab = self.grab.filter(|_| held && !clicked);
    }

    fn grab_at(&self, point: Vec2, layout: &Layout) -> Option<Grab> {
        if layout.bar.is_some_and(|bar| bar.grown(self.theme.gap).contains(point)) {
            return Some(Grab::Bar);
        }
        let Some(index) = layout.item_at(point).filter(|&index| self.items[index].is_usable()) else {
            return layout.panel.contains(point).then_some(Grab::List(self.scroll));
        };
        let item = &self.items[index];
        let on_control = point.x >= self.control(item, layout.cell(index)).min.x - THICKNESS;
        let drags = on_control && matches!(item.kind, Kind::Slider(_) | Kind::Field(_));
        Some(if drags { Grab::Control(item.id) } else { Grab::Item(item.id) })
    }

    fn drag(&mut self, id: Id, x: f32, extends: bool, layout: &Layout) {
        let Some(index) = self.items.iter().position(|item| item.id == id) else { return };
        let control = self.control(&self.items[index], layout.cell(index));
        let x = x - control.min.x;
        let action = match self.items[index].kind {
            Kind::Field(_) => Action::Edit(Edit::Point { x: x - FIELD_INSET, extends }),
            _ => Action::Slide((x - THICKNESS / 2.0) / (control.size().x - THICKNESS)),
        };
        self.order(index, action);
    }

    fn press_keys(&mut self, input: &Input, selected: usize, page: usize) {
        let typing = self.is_typing();
        let buttons =
            |action| input.bindings(action).iter().copied().filter(move |&key| !(typing && edits(key)));
        let repeated = |action| buttons(action).find(|&button| input.repeated(button));
        let confirms = buttons("confirm").any(|button| input.pressed(button));
        let [back, forth, less, more] = match self.horizontal && !typing {
            true => ["left", "right", "down", "up"].map(repeated),
            false => ["up", "down", "left", "right"].map(repeated),
        };
        let count = self.orders.len();
        self.muted = self.muted.filter(|&key| input.held(key));
        if typing {
            let hears = self.muted.is_none();
            for edit in Edit::typed(input).filter(|edit| hears || !matches!(edit, Edit::Type(_))) {
                self.order(selected, Action::Edit(edit));
            }
        } else if confirms {
            self.order(selected, Action::Choose);
        } else if less.is_some() != more.is_some() {
            self.order(selected, Action::Nudge(if more.is_some() { 1.0 } else { -1.0 }));
        }

        let (page, all) = (page as isize, self.items.len() as isize);
        let jumps = [(Key::PageUp, -page), (Key::PageDown, page), (Key::Home, -all), (Key::End, all)];
        let jump = jumps.into_iter().find(|&(key, _)| input.repeated(key) && !(typing && edits(key.into())));
        let tab = isize::from(input.repeated(Key::Tab)) * if shift(input) { -1 } else { 1 };
        let step = isize::from(forth.is_some() || (typing && confirms)) - isize::from(back.is_some()) + tab;
        if self.ignores_keys {
            self.set_focus(Some(selected).filter(|_| !confirms));
        } else if let Some((_, step)) = jump {
            self.step(selected, step, false);
        } else if step != 0 {
            self.step(selected, step.signum(), !self.stops_at_ends);
            self.muted = forth.or(back).filter(|&key| edits(key));
        }
        self.roams &= self.orders.len() == count;
    }

    fn step(&mut self, from: usize, by: isize, wraps: bool) {
        let usable: Vec<_> = (0..self.items.len()).filter(|&index| self.items[index].is_usable()).collect();
        let (place, count) =
            (usable.partition_point(|&index| index < from) as isize + by, usable.len() as isize);
        let place = if wraps { place.rem_euclid(count) } else { place.clamp(0, count - 1) };
        self.set_focus(Some(usable[place as usize]));
        self.roams = false;
    }
}

/// Whether a text field takes this button for itself, whatever action it is bound to.
fn edits(button: Button) -> bool {
    const LEAVE: [Key; 8] =
        [Key::Up, Key::Down, Key::PageUp, Key::PageDown, Key::Tab, Key::Enter, Key::NumpadEnter, Key::Escape];
    matches!(button, Button::Key(key) if !LEAVE.contains(&key))
}
