//! Defuse: an alien, some bombs and a space station.

mod alien;
mod effects;
mod sounds;
mod space;
mod station;

use crate::asset::{Asset, Files, wav_files};
use crate::sheet::{Play, Sheet};

pub fn assets() -> Files {
    let mut files = sprites().files("sprites");
    files.push(("stars.png".into(), Asset::Picture(space::backdrop())));
    files.extend(wav_files(sounds::all()));
    files
}

/// The game's levels refer to cells by number, so new cells go at the end.
fn sprites() -> Sheet {
    let mut sheet = Sheet::new((16, 16), 8);
    sheet.named("floor", station::floor());
    sheet.named("floor_worn", station::worn_floor());
    sheet.named("floor_grate", station::grate());
    sheet.named("box", station::cargo_box());
    sheet.named("wall_top", station::wall_top());
    sheet.named("wall_front", station::wall_front());
    sheet.named("exit_closed", station::hatch(false));
    sheet.named("exit_open", station::hatch(true));
    for (direction, facing) in alien::DIRECTIONS {
        let cells = sheet.cells([0, 1, 0, -1].map(|stride| alien::pose(facing, stride)));
        sheet.animation(&format!("idle_{direction}"), &cells[..1], 1, Play::Loop);
        sheet.animation(&format!("walk_{direction}"), &[1, 2, 3, 0].map(|i| cells[i]), 10, Play::Loop);
    }
    let bomb = sheet.cells((0..4).map(effects::bomb));
    sheet.animation("bomb", &bomb, 10, Play::Loop);
    let sparkle = sheet.cells((0..4).map(effects::sparkle));
    sheet.animation("sparkle", &sparkle, 12, Play::Once);
    let explosion = sheet.cells((0..6).map(effects::explosion));
    sheet.animation("explosion", &explosion, 12, Play::Once);
    sheet.named("clock", effects::clock());
    sheet.named("bomb_icon", effects::unlit_bomb());
    sheet.named("wall_window", station::window());
    sheet.named("wall_console", station::console());
    sheet.named("entry", station::entry());
    sheet.named("floor_shadow", station::floor_shadow());
    sheet
}
