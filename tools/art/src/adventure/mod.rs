//! The adventure: a village whose bell is missing, and the country around it.

mod creatures;
mod effects;
mod figure;
mod furniture;
mod ground;
mod hero;
mod houses;
mod icons;
mod maps;
mod portraits;
mod props;
mod rock;
mod room;
mod sounds;
mod villagers;
mod wares;
mod wilds;

use crate::asset::{Asset, Files, wav_files};

pub fn assets() -> Files {
    let (ground, props, items) = (ground::tileset(), props::tileset(), icons::tileset());
    let (room, furniture) = (room::tileset(), furniture::tileset());
    let (rock, cavern) = (rock::tileset(), rock::props());
    let (outdoors, indoors) = ([&ground, &props, &items], [&room, &furniture, &items]);
    let underground = [&rock, &cavern, &items];
    let maps = [
        ("village", maps::village(&outdoors)),
        ("cottage", maps::cottage(&indoors)),
        ("shop", maps::shop(&indoors)),
        ("bakery", maps::bakery(&indoors)),
        ("forest", maps::forest(&outdoors)),
        ("lake", maps::lake(&outdoors)),
        ("cave", maps::cave(&underground)),
        ("grotto", maps::grotto(&underground)),
    ];
    let mut files = Files::from(maps.map(|(name, map)| (format!("{name}.tmx"), map.asset())));
    files.extend([ground, props, items, room, furniture, rock, cavern].iter().flat_map(|set| set.files()));
    let sheets = [
        ("hero", hero::sheet()),
        ("hud", icons::sheet()),
        ("portraits", portraits::sheet()),
        ("effects", effects::sheet()),
    ];
    files.extend(sheets.into_iter().flat_map(|(name, sheet)| sheet.files(name)));
    for (name, sheet) in villagers::sheets().into_iter().chain(creatures::sheets()) {
        let in_folder = |(file, asset)| (format!("cast/{file}"), asset);
        files.extend(sheet.files(name).into_iter().map(in_folder));
    }
    files.push(("lantern_light.png".into(), Asset::Picture(effects::lantern_light())));
    files.extend(wav_files(sounds::all()));
    files
}
