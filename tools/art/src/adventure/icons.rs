//! Coins and hearts, in the world and on the HUD.

use crate::paint::*;
use crate::sheet::{Play, Sheet};
use crate::tiled::{Tile, Tileset};

/// The coin's half-width as it turns.
const SPIN: [f32; 6] = [5.0, 5.0, 3.9, 2.2, 1.1, 3.2];

pub fn tileset() -> Tileset {
    let mut set = Tileset::grid("items");
    set.add(
        "coin",
        Tile::animated(SPIN.len(), 110, |frame| coin(SPIN[frame], 7.0).grounded(8.0, 3.0)).class("coin"),
    );
    set
}

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new((16, 16), 5);
    for (name, filled) in [("heart", 16), ("heart_half", 8), ("heart_empty", 0)] {
        sheet.named(name, heart(filled));
    }
    sheet.named("coin", coin(SPIN[0], 8.0).outlined());
    let spin = sheet.cells(SPIN.map(|half_width| coin(half_width, 8.0).outlined()));
    sheet.animation("coin_spin", &spin, 9, Play::Loop);
    sheet
}

fn coin(half_width: f32, middle: f32) -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.oval_with([8.0, middle, half_width, 5.2], |u, v| match (u * u + v * v > 0.55, u + v < 0.0) {
        (true, true) => GOLD[5],
        (true, false) => GOLD[2],
        (false, _) => GOLD[3],
    });
    if half_width > 3.0 {
        picture.fill([7, middle as i32 - 2, 2, 4], |x, _| GOLD[[5, 2][x as usize]]);
    }
    picture
}

/// A heart that is red as far as the column `filled`.
fn heart(filled: i32) -> Picture {
    let rows = "
        ..lll..rrr..
        .lwwrrrrrrd.
        lwwrrrrrrrrd
        lwrrrrrrrrrd
        lrrrrrrrrrdd
        .rrrrrrrrdd.
        ..rrrrrrdd..
        ...rrrrdd...
        ....rrdd....
        .....dd.....";
    let mut picture = Picture::new(16, 16);
    picture.text(2, 3, rows, &[('r', rgb(0xe23d4b)), ('d', RED[2]), ('l', PINK[3]), ('w', PINK[5])]);
    picture.map(|x, _, color| if x >= filled && color.is_solid() { STONE[1] } else { color }).outlined()
}
