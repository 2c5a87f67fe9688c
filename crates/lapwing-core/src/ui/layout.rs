//! Where a menu's parts go. Lengths are in the theme's units: the screen's, divided by its scale.

use std::ops::Range;

use lapwing_draw::{Rect, Vec2};

use super::Menu;
use super::items::{Item, Kind};

/// The room between a text field's box and its text.
pub(super) const FIELD_INSET: f32 = 4.0;
/// The width of a slider's handle, and the thickness of its track and of a scroll bar.
pub(super) const THICKNESS: f32 = 7.0;

/// Every item has a cell of the same size.
pub(super) struct Layout {
    pub panel: Rect,
    pub title: Rect,
    /// The items that are in view.
    pub shown: Range<usize>,
    /// The track of the scroll bar, if not all items are in view.
    pub bar: Option<Rect>,
    /// One unit along the menu.
    pub along: Vec2,
    /// From one cell to the next.
    pub pitch: f32,
    first: Rect,
}

impl Layout {
    pub fn cell(&self, index: usize) -> Rect {
        self.first.moved(self.along * self.pitch * (index as f32 - self.shown.start as f32))
    }

    pub fn item_at(&self, point: Vec2) -> Option<usize> {
        self.shown.clone().find(|&index| self.cell(index).contains(point))
    }
}

impl Menu {
    pub(super) fn layout(&self, screen: Vec2) -> Layout {
        let (theme, screen) = (&self.theme, Rect::at(Vec2::ZERO, screen / self.theme.zoom()));
        let (along, across) = if self.horizontal { (Vec2::X, Vec2::Y) } else { (Vec2::Y, Vec2::X) };
        let margin = if theme.panel.is_some() { theme.margin } else { 0.0 };
        let title = self.title.as_ref().map(|title| theme.style().measure(title).ceil() + theme.padding);
        let (title, head) = title.map_or((Vec2::ZERO, 0.0), |size| (size, size.y + theme.gap));
        // An anchor that is moved from the middle leaves less room on both sides, and one at an edge on that side.
        let sides = 2.0 - (2.0 * self.anchor.share - 1.0).abs();
        let shift = (self.anchor.offset / theme.zoom()).abs() * sides;
        let room = screen.size() - shift - 2.0 * margin - Vec2::Y * head;

        let cell = self.items.iter().map(|item| self.natural_size(item)).fold(Vec2::ZERO, Vec2::max);
        let cell = cell.with_x(cell.x.min(screen.size().x - 2.0 * margin).max(0.0));
        let pitch = cell.dot(along) + theme.gap;
        let fit = ((room.dot(along) + theme.gap) / pitch) as usize;
        let count = fit.min(self.max_shown.unwrap_or(usize::MAX)).max(1).min(self.items.len());
        let bar = if count < self.items.len() { THICKNESS + theme.gap } else { 0.0 };
        let length = (pitch * count as f32 - theme.gap).max(0.0);
        let list = along * length + across * (cell.dot(across) + bar);

        let inner = Vec2::new(list.x.max(title.x), list.y + head);
        let anchor = super::Anchor { offset: self.anchor.offset / theme.zoom(), ..self.anchor };
        let size = inner + 2.0 * margin;
        let panel = Rect::at(anchor.place(size, screen).min.round(), size);
        // Under a wide title, a column widens and a row is centred.
        let spare = Vec2::X * (inner.x - list.x);
        let (cell, corner) = (cell + spare * across, panel.min + margin + Vec2::Y * head);
        let first = Rect::at(corner + (spare * along / 2.0).floor(), cell);
        let track = first.min + across * (cell.dot(across) + theme.gap);
        let start = self.first_shown(count);
        Layout {
            panel,
            title: Rect::at(panel.min + margin, (inner.x, title.y)),
            shown: start..start + count,
            bar: (bar > 0.0).then(|| Rect::at(track, along * length + across * THICKNESS)),
            along,
            pitch,
            first,
        }
    }

    fn first_shown(&self, count: usize) -> usize {
        let (mut first, last) = (self.scroll.round() as usize, self.items.len() - count);
        if let Some(selected) = self.selection().filter(|_| !self.roams) {
            // At either end, what cannot be selected comes into view too.
            if !self.items[..selected].iter().any(Item::is_usable) {
                first = 0;
            } else if !self.items[selected + 1..].iter().any(Item::is_usable) {
                first = last;
            }
            first = first.min(selected).max((selected + 1).saturating_sub(count));
        }
        first.min(last)
    }

    fn natural_size(&self, item: &Item) -> Vec2 {
        let control = self.control_size(item).x;
        let between = if control > 0.0 && item.size.x > 0.0 { self.theme.padding.x } else { 0.0 };
        item.size + Vec2::X * (between + control) + 2.0 * self.theme.padding
    }

    fn control_size(&self, item: &Item) -> Vec2 {
        let (width, line) = (self.theme.control_width, self.theme.style().measure("").y.ceil());
        match item.kind {
            Kind::Label | Kind::Button => Vec2::ZERO,
            Kind::Toggle(_) => Vec2::new(2.0 * line - 2.0, line),
            Kind::Slider(_) => Vec2::new(width, line),
            Kind::Field(_) => Vec2::new(width, line + 2.0),
        }
    }

    /// Where the track or the box of an item is, at the right of its cell.
    pub(super) fn control(&self, item: &Item, cell: Rect) -> Rect {
        let size = self.control_size(item);
        let top = (cell.center().y - size.y / 2.0).floor();
        Rect::at((cell.max.x - self.theme.padding.x - size.x, top), size)
    }
}
