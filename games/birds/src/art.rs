use lapwing::prelude::*;

pub const CREAM: Color = Color::hex(0xfdf4dc);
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
    pub fn write(&self, canvas: &mut Canvas, text: &str, anchor: Anchor) {
        let at = anchor.point(canvas.bounds());
        canvas.text(text, at).anchor(anchor.share).font(&self.font).color(CREAM).outline(INK, 1.0);
    }
}
