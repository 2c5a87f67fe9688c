//! Drawing a menu.

use lapwing_draw::{Align, Canvas, Rect, Vec2};

use super::items::{Item, Kind};
use super::layout::{FIELD_INSET, Layout, THICKNESS};
use super::steer::Grab;
use super::{Anchor, Menu};
use crate::TICKS_PER_SECOND;

impl Menu {
    /// Draws the items that were listed last, on the [HUD](Canvas::hud).
    pub fn draw(&self, canvas: &mut Canvas) {
        if self.items.is_empty() && self.title.is_none() {
            return;
        }
        let (layout, selected) = (self.layout(canvas.size()), self.selection());
        let paint = |canvas: &mut Canvas| {
            if let Some(panel) = &self.theme.panel {
                panel.draw(canvas, layout.panel);
            }
            if let Some(title) = &self.title {
                canvas.text(title, layout.title.center()).style(&self.theme.style()).centered();
            }
            for index in layout.shown.clone() {
                let item = &self.items[index];
                canvas.faded(if item.enabled { 1.0 } else { 0.4 }, |canvas| {
                    self.draw_item(canvas, item, layout.cell(index), selected == Some(index));
                });
            }
            self.draw_bar(canvas, &layout);
        };
        canvas.hud(|canvas| canvas.scaled(self.theme.zoom(), paint));
    }

    fn draw_item(&self, canvas: &mut Canvas, item: &Item, cell: Rect, selected: bool) {
        let (theme, is_down) = (&self.theme, self.grab == Some(Grab::Item(item.id)));
        let cell = cell.moved((0.0, f32::from(is_down)));
        let plate = if selected { Some(&theme.selected) } else { theme.item.as_ref() };
        if let Some(plate) = plate.filter(|_| item.kind != Kind::Label) {
            plate.draw(canvas, cell);
        }
        let control = self.control(item, cell);
        let (anchor, align, room) = match item.kind {
            Kind::Label | Kind::Button => (Anchor::CENTER, Align::Center, cell),
            _ => (
                Anchor::LEFT.inset(theme.padding.x),
                Align::Left,
                Rect::around([cell.min, control.min.with_y(cell.max.y)]),
            ),
        };
        if !item.label.is_empty() {
            let corner = anchor.place(item.size, cell).min.floor();
            let color = if selected { theme.selected_text } else { theme.text };
            canvas.clipped(room, |canvas| {
                canvas.text(&item.label, corner).style(&theme.style()).color(color).align(align);
            });
        }
        match &item.kind {
            Kind::Label | Kind::Button => {}
            Kind::Toggle(on) => {
                let (track, side) =
                    if *on { (&theme.filled, Anchor::RIGHT) } else { (&theme.well, Anchor::LEFT) };
                track.draw(canvas, control);
                theme.knob.draw(canvas, side.place(Vec2::splat(control.size().y), control));
            }
            Kind::Slider(share) => {
                let place = |across, size: Vec2| {
                    Rect::at(Anchor::new(across, 0.5).place(size, control).min.round(), size)
                };
                // The track has as much room above it as below.
                let track = place(0.0, control.size().with_y(THICKNESS - 1.0 + control.size().y % 2.0));
                let knob = place(*share, control.size().with_x(THICKNESS));
                theme.well.draw(canvas, track);
                if *share > 0.0 {
                    theme.filled.draw(canvas, Rect { max: track.max.with_x(knob.max.x), ..track });
                }
                theme.knob.draw(canvas, knob);
            }
            Kind::Field(text) => self.draw_field(canvas, item, text, control),
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, item: &Item, text: &str, area: Rect) {
        let (theme, style) = (&self.theme, self.theme.style());
        let editor = self.editor.filter(|(id, _)| *id == item.id).map(|(_, editor)| editor);
        let corner = area.min + Vec2::new(FIELD_INSET - editor.map_or(0.0, |editor| editor.scroll), 1.0);
        theme.well.draw(canvas, area);
        let inside = Vec2::new(FIELD_INSET - 1.0, 1.0);
        canvas.clipped(Rect { min: area.min + inside, max: area.max - inside }, |canvas| {
            let layout = style.layout(text);
            let bar = |index| {
                Rect::at(
                    corner + layout.caret(index) + Vec2::new(-1.0, 1.0),
                    (1.0, layout.line_height() - 2.0),
                )
            };
            if let Some(range) = editor.map(|editor| editor.selection()).filter(|range| !range.is_empty()) {
                canvas.rect(bar(range.start).union(bar(range.end)), theme.accent.faded(0.5));
            }
            if !text.is_empty() {
                canvas.text(text, corner).style(&style);
            }
            if let Some(editor) = editor.filter(|_| self.blink % TICKS_PER_SECOND < TICKS_PER_SECOND * 2 / 3)
            {
                canvas.rect(bar(editor.caret), theme.text);
            }
        });
    }

    fn draw_bar(&self, canvas: &mut Canvas, layout: &Layout) {
        let Some(bar) = layout.bar else { return };
        let (all, shown) = (self.items.len() as f32, layout.shown.len() as f32);
        let length = (bar.size().dot(layout.along) * shown / all).round().max(THICKNESS);
        let size = layout.along * length + (1.0 - layout.along) * THICKNESS;
        let share = layout.shown.start as f32 / (all - shown);
        self.theme.well.draw(canvas, bar);
        self.theme.knob.draw(canvas, Rect::at(Anchor::new(share, share).place(size, bar).min.round(), size));
    }
}
