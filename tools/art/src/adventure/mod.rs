//! The adventure: a village, a cottage and a hero.

mod cottage;
mod furniture;
mod ground;
mod hero;
mod houses;
mod icons;
mod props;
mod room;
mod sounds;
mod village;

use crate::asset::{Files, wav_files};

pub fn assets() -> Files {
    let (ground, props, items) = (ground::tileset(), props::tileset(), icons::tileset());
    let (room, furniture) = (room::tileset(), furniture::tileset());
    let mut files = vec![
        ("village.tmx".into(), village::map(&[&ground, &props, &items]).asset()),
        ("cottage.tmx".into(), cottage::map(&[&room, &furniture, &items]).asset()),
    ];
    files.extend([ground, props, items, room, furniture].iter().flat_map(|set| set.files()));
    files.extend(hero::sheet().files("hero"));
    files.extend(icons::sheet().files("hud"));
    files.extend(wav_files(sounds::all()));
    files
}
