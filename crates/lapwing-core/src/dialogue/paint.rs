//! Laying out and drawing the box. Lengths are in the theme's units: the screen's, divided by its scale.

use lapwing_draw::{Canvas, Image, Rect, TextStyle, Vec2};

use super::DialogueBox;
use super::talk::Talk;
use crate::{Anchor, TICKS_PER_SECOND};

/// The widest that the box grows, in heights of a line, since long lines are hard to read.
const MOST_WIDTH: f32 = 40.0;

pub(super) struct Layout {
    panel: Rect,
    portrait: Vec2,
    name: Vec2,
    text: Rect,
}

impl DialogueBox {
    /// Draws the box on the [HUD](Canvas::hud), if it is open.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(talk) = &self.talk else { return };
        let (theme, layout) = (&self.theme, self.layout(talk, canvas.size()));
        let paint = |canvas: &mut Canvas| {
            if let Some(panel) = &theme.panel {
                panel.draw(canvas, layout.panel);
            }
            if let Some(portrait) = talk.dialogue.portrait(&talk.entry) {
                canvas.sprite(portrait, layout.portrait);
            }
            if let Some(name) = talk.dialogue.speaker(&talk.entry) {
                canvas.text(name, layout.name).style(&theme.style()).color(theme.accent);
            }
            canvas.text(&talk.shown, layout.text.min).style(&self.style(&layout)).reveal(talk.typed as usize);
            if talk.is_typed() && talk.menu.is_none() {
                let bob = canvas.moment().tick * 3 / u64::from(TICKS_PER_SECOND) % 2;
                let corner = layout.text.max + Vec2::new(0.0, bob as f32 - 3.0);
                for row in [0.0, 1.0, 2.0] {
                    canvas.rect(Rect::at(corner + row, (5.0 - 2.0 * row, 1.0)), theme.accent);
                }
            }
        };
        canvas.hud(|canvas| canvas.scaled(theme.zoom(), paint));
        talk.menu.iter().for_each(|menu| menu.draw(canvas));
    }

    pub(super) fn style(&self, layout: &Layout) -> TextStyle {
        TextStyle { wrap: Some(layout.text.size().x), ..self.theme.style() }
    }

    pub(super) fn layout(&self, talk: &Talk, screen: Vec2) -> Layout {
        let (theme, line) = (&self.theme, self.theme.style().measure("").y.ceil());
        let screen = Rect::at(Vec2::ZERO, screen / theme.zoom());
        let portrait = talk.dialogue.portrait(&talk.entry).map_or(Vec2::ZERO, Image::size);
        let head = if talk.dialogue.speaker(&talk.entry).is_some() { line } else { 0.0 };
        let height = (head + line * self.lines.max(1) as f32).max(portrait.y) + 2.0 * theme.margin;
        let width = (screen.size().x - theme.margin).min(line * MOST_WIDTH);
        let anchor = Anchor { offset: self.anchor.offset / theme.zoom(), ..self.anchor };
        let panel = Rect::at(anchor.place((width, height), screen).min.round(), (width.floor(), height));
        let inside = panel.grown(-theme.margin);
        let name = inside.min + Vec2::X * (portrait.x + if portrait.x > 0.0 { theme.margin } else { 2.0 });
        Layout {
            panel,
            portrait: Anchor::LEFT.place(portrait, inside).min.round(),
            name,
            // The arrow has the last few pixels to itself.
            text: Rect { min: name + Vec2::Y * head, max: inside.max - Vec2::X * 5.0 },
        }
    }

    /// At the box's right end, on the side that has more room.
    pub(super) fn choices_anchor(&self, talk: &Talk, screen: Vec2) -> Anchor {
        let (panel, zoom) = (self.layout(talk, screen).panel, self.theme.zoom());
        let (anchor, y) = match panel.center().y * zoom > screen.y / 2.0 {
            true => (Anchor::BOTTOM_RIGHT, panel.min.y - self.theme.gap),
            false => (Anchor::TOP_RIGHT, panel.max.y + self.theme.gap),
        };
        anchor.moved(Vec2::new(panel.max.x, y) * zoom - anchor.share * screen)
    }
}
