//! The bird demo: seven species in a water meadow.

mod font;
mod logo;
mod poses;
mod sky;
mod songs;
mod sounds;
mod species;
mod terrain;

use crate::asset::{Asset, Files, wav_files};
use crate::paint::*;
use crate::sheet::Sheet;

pub fn assets() -> Files {
    let mut files = sheet().files("birds");
    files.push(("terrain.png".into(), Asset::Picture(terrain::landscape())));
    files.push(("logo.png".into(), Asset::Picture(logo::logo())));
    files.extend(font::files());
    files.extend(songs::album());
    files.extend(wav_files(sounds::all()));
    files
}

/// A row for each species, and below them the regions.
fn sheet() -> Sheet {
    let mut sheet = Sheet::new((32, 32), poses::POSES.len() as i32);
    for bird in species::ALL {
        let cells = sheet.cells(poses::POSES.iter().map(|pose| poses::draw(bird, pose)));
        for &(action, frames, fps, play) in poses::ACTIONS {
            let frames: Vec<_> = frames.iter().map(|&pose| cells[pose]).collect();
            sheet.animation(&format!("{}_{action}", bird.name), &frames, fps, play);
        }
    }
    let top = species::ALL.len() as i32 * 32;
    sheet.region("cloud_large", (0, top), sky::cloud(96, 32, 3));
    sheet.region("cloud_small", (96, top), sky::cloud(56, 20, 8));
    let mut shadow = Picture::new(16, 4);
    shadow.oval([8.0, 2.0, 8.0, 2.0], SHADOW);
    sheet.region("shadow", (160, top), shadow);
    let mut note = Picture::new(9, 11);
    note.text(
        1,
        1,
        "...ww.. ...www. ...w.ww ...w..w ...w... .www... wwww... wwww... .ww....",
        &[('w', WHITE)],
    );
    sheet.region("note", (192, top), note.outlined());
    sheet
}
