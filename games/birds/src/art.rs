use lapwing::prelude::*;

pub const CREAM: Color = Color::hex(0xfdf4dc);
pub const DUSK: Color = Color::hex(0x14304a);
pub const GOLD: Color = Color::hex(0xf9cf5a);
pub const INK: Color = Color::hex(0x3b2430);

/// What every frame uses. However many frames name a file, it is loaded once.
#[derive(Assets)]
pub struct Art {
    #[asset("plump.fnt")]
    pub font: Font,
    #[asset("birds.sheet.json")]
    pub sheet: SpriteSheet,
    #[asset("songs.album.json")]
    pub songs: Album,
    #[asset("terrain.png")]
    pub terrain: Image,
}

impl Art {
    /// Writes text that can be read over any part of the meadow.
    pub fn write(&self, canvas: &mut Canvas, text: &str, at: Vec2) {
        canvas.text(text, at).centered().font(&self.font).color(CREAM).outline(INK, 1.0);
    }

    /// Draws a bar along the bottom of the screen, with a hint at each end.
    pub fn hints(&self, canvas: &mut Canvas, left: &str, right: &str) {
        let bar = Anchor::BOTTOM.place((canvas.size().x, 18.0), canvas.bounds());
        canvas.rect(bar, DUSK.faded(0.7));
        for (hint, side) in [(left, Anchor::LEFT), (right, Anchor::RIGHT)] {
            canvas.text(hint, side.inset(6.0).point(bar)).anchor(side.share).font(&self.font).color(CREAM);
        }
    }
}
