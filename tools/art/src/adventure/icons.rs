//! Coins, hearts and what the hero carries, in the world and on the HUD.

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
    for (name, picture) in [("heart", small_heart()), ("berry", berries())] {
        let bobbing = |frame| {
            let mut tile = Picture::new(16, 16);
            tile.stamp(&picture, 0, -(frame as i32));
            tile.grounded(9.0, 3.0)
        };
        set.add(name, Tile::animated(2, 400, bobbing).class(name));
    }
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
    let carried =
        [("berries", berries()), ("sword", sword()), ("lantern", lantern()), ("pie", pie()), ("key", key())];
    for (name, picture) in carried {
        sheet.named(name, picture.outlined());
    }
    sheet.named("bell", bell(16, 0.0).outlined());
    sheet.named("bubble", bubble().outlined());
    let dropped = sheet.cells([small_heart().grounded(9.0, 3.0)]);
    sheet.animation("heart_drop", &dropped, 1, Play::Loop);
    sheet.region("panel", (0, 64), panel());
    sheet
}

fn drawn(x: i32, y: i32, rows: &str) -> Picture {
    let key = [
        ('w', WHITE),
        ('s', STONE[4]),
        ('k', STONE[1]),
        ('y', GOLD[4]),
        ('o', GOLD[3]),
        ('Y', GOLD[2]),
        ('t', WOOD[2]),
        ('r', rgb(0xe23d4b)),
        ('R', RED[2]),
        ('g', LEAF[4]),
        ('G', LEAF[3]),
    ];
    let mut picture = Picture::new(16, 16);
    picture.text(x, y, rows, &key);
    picture
}

fn small_heart() -> Picture {
    drawn(4, 5, ".rr..rr. rwrrrrrR rwrrrrrR rrrrrrRR .rrrrRR. ..rrRR.. ...RR...")
}

fn berries() -> Picture {
    let mut picture = drawn(4, 2, ".gg..gG. ggGGgGG. ...GG...");
    for [x, y] in [[5.5, 7.5], [10.5, 7.5], [8.0, 11.0]] {
        picture.ball([x, y, 2.8, 2.8], &[rgb(0x5b2f91), rgb(0x8a4fd0), rgb(0xbb85f0), WHITE]);
    }
    picture
}

fn sword() -> Picture {
    let rows = ".........ww ........wws .......wws. ......wws.. ..y..wws... ..yowws.... ...yos..... ...tYo..... \
                ..tt.YY.... ott........ Yo.........";
    drawn(2, 2, rows)
}

pub fn lantern() -> Picture {
    drawn(
        4,
        1,
        "..kkkk.. .k....k. ..RRRR.. .rrrrRR. .kywwyk. .kywwyk. .kyyyyk. .koyyok. .kooook. .rrrrRR. rrrrRRRR",
    )
}

pub fn pie() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.oval([8.0, 10.5, 6.0, 3.2], STONE[4]);
    picture.oval([8.0, 8.0, 6.8, 4.0], GOLD[3]);
    picture.fill([4, 6, 8, 4], |x, y| if x % 3 == 2 || y == 1 { GOLD[4] } else { rgb(0x8a4fd0) });
    picture
}

fn key() -> Picture {
    drawn(1, 5, ".wyyo........ wy..oo....... y....yyyyyyyo y....oYYYoYoY oo..oY...o.oY .oYYY....Y.YY")
}

/// The village's bell in a square, with its lip swung `swing` pixels to the right.
pub fn bell(side: i32, swing: f32) -> Picture {
    let (mut picture, size) = (Picture::new(side, side), side as f32);
    picture.ball([size / 2.0 - swing * 0.5, size - 3.0, 2.0, 2.0], &GOLD[..3]);
    picture.rect([side / 2 - 1, 1, 2, 3], GOLD[2]);
    picture.fill([0, 3, side, side - 6], |x, y| {
        let down = (y + 1) as f32 / (size - 6.0);
        let half = size * (0.28 * (down * 3.5).min(1.0).sqrt() + 0.15 * down * down * down);
        let across = (x as f32 + 0.5 - size / 2.0 - swing * down) / half;
        let band = f32::from(y == side - 9);
        if across.abs() > 1.0 { CLEAR } else { tone(&GOLD, 4.8 - (across + 0.4).abs() * 2.2 - band * 1.4) }
    });
    picture
}

/// What floats over whatever the hero can talk to.
fn bubble() -> Picture {
    drawn(3, 6, ".wwwwwww. wwwwwwwww wwkwkwkww wwwwwwwww .sswwwss. ...ws.... ...s.....")
}

/// The frame of menus and dialogue, to cut in nine 8 pixels from each side.
fn panel() -> Picture {
    Picture::from_fn(24, 24, |x, y| {
        let (across, down) = (x.min(23 - x), y.min(23 - y));
        match across.min(down).min(across + down - 2) {
            ..0 => CLEAR,
            0 | 3 => INK,
            1 => GOLD[if y < 22 { 4 } else { 2 }],
            2 => WOOD[3],
            _ => rgb(0x30294a),
        }
    })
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
