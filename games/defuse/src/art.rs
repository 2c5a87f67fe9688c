//! The game's files, loaded as named collections, and its colours.

use lapwing::Named;
use lapwing::prelude::*;

use crate::Mission;

pub const INK: Color = Color::hex(0x14112e);
pub const PALE: Color = Color::hex(0xdfe9f5);
pub const DIM: Color = Color::hex(0x9aa6cc);
pub const GOLD: Color = Color::hex(0xffd866);
pub const MINT: Color = Color::hex(0x86f5c8);
pub const ALARM: Color = Color::hex(0xff6a5c);

const SOUNDS: [&str; 8] = ["boom", "collect", "music", "open", "push", "step", "tick", "win"];

/// Pairs of name and path, for each kind of file.
pub fn list(_: &Context<Mission>) -> (Named<SpriteSheet>, Named<Image>, Named<Sound>) {
    (
        named([("sprites", "sprites.sheet.json")]),
        named([("stars", "stars.png")]),
        named(SOUNDS.map(|name| (name, format!("{name}.wav")))),
    )
}

pub struct Art {
    pub sprites: SpriteSheet,
    pub stars: Image,
    pub sounds: Collection<Sound>,
}

type Loaded = (Collection<SpriteSheet>, Collection<Image>, Collection<Sound>);

impl From<Loaded> for Art {
    fn from((sheets, images, sounds): Loaded) -> Self {
        Self { sprites: sheets["sprites"].clone(), stars: images["stars"].clone(), sounds }
    }
}
