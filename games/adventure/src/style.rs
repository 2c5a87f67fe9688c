//! The words and the look that all screens share.

use lapwing::prelude::*;

pub const CREAM: Color = Color::hex(0xfff4d6);
pub const GOLD: Color = Color::hex(0xf9dd68);
pub const INK: Color = Color::hex(0x241a2e);

#[derive(Assets)]
pub struct Style {
    #[asset("dialogue.toml")]
    pub words: Dialogue,
    #[asset("hud.sheet.json")]
    pub icons: SpriteSheet,
}

impl Style {
    pub fn theme(&self) -> Theme {
        let panel = Some(Panel::new(&self.icons["panel"], 8));
        Theme { panel, padding: vec2(8.0, 2.0), gap: 2.0, ..Theme::new(Color::hex(0x30294a), CREAM, GOLD) }
    }

    pub fn menu(&self) -> Menu {
        Menu::new().themed(self.theme())
    }

    /// An entry of the dialogue, in large letters across the screen.
    pub fn heading(&self, canvas: &mut Canvas, entry: &str, y: f32) {
        canvas.text(self.words.text(entry), (160.0, y)).centered().size(20.0).color(GOLD).outline(INK, 2.0);
    }

    /// The same in small letters, on a dark plate.
    pub fn caption(&self, canvas: &mut Canvas, entry: &str, y: f32) {
        let (words, style) =
            (self.words.text(entry), TextStyle { wrap: Some(300.0), color: CREAM, ..TextStyle::default() });
        let plate = Rect::centered((160.0, y), style.measure(words) + vec2(10.0, 2.0));
        canvas.rect(Rect { min: plate.min.floor(), max: plate.max.floor() }, INK.faded(0.75));
        canvas.text(words, (160.0, y)).style(&style).centered();
    }
}
