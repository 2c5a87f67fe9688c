//! Slimes, bats and the slimes' king, with the lapwings and the bell that calls them.

use super::icons::bell;
use crate::paint::*;
use crate::sheet::{Play, Sheet};

/// Pink, because a green slime is lost in the grass.
const JELLY: [Color; 5] = [rgb(0x7a2f7d), rgb(0xb0449c), rgb(0xdb62b4), rgb(0xf58fcb), rgb(0xffc6e4)];

/// A hop, as how flat the body is and how high off the ground.
const HOP: [(f32, i32); 6] = [(0.0, 0), (1.0, 0), (-1.0, 1), (-0.5, 3), (0.0, 2), (0.6, 0)];

pub fn sheets() -> Vec<(&'static str, Sheet)> {
    let hopper = |size, draw: fn(f32, i32) -> Picture| {
        let mut sheet = Sheet::new(size, 6);
        let cells = sheet.cells(HOP.map(|(squash, lift)| draw(squash, lift)));
        sheet.animation("idle", &[cells[0], cells[5]], 3, Play::Loop);
        sheet.animation("walk", &cells, 10, Play::Loop);
        sheet
    };
    let flapper = |size, fps, pictures: [Picture; 4]| {
        let mut sheet = Sheet::new(size, 4);
        let cells = sheet.cells(pictures);
        sheet.animation("idle", &cells, fps, Play::Loop);
        sheet.animation("walk", &cells, fps * 3 / 2, Play::Loop);
        sheet
    };
    vec![
        ("slime", hopper((18, 18), slime)),
        ("king", hopper((40, 48), king)),
        ("bat", flapper((24, 26), 8, [-4, 0, 3, 0].map(bat))),
        ("lapwing", flapper((24, 18), 7, [-6, -2, 5, 1].map(lapwing))),
        ("bell", flapper((20, 20), 4, [0.0, 1.6, 0.0, -1.6].map(|swing| bell(20, swing).outlined()))),
    ]
}

/// A dome of jelly that stands on the row `foot`.
fn jelly(picture: &mut Picture, foot: i32, rx: f32, ry: f32) {
    let (x, y) = (picture.width as f32 / 2.0, foot as f32 - ry * 0.7);
    picture.ball([x, y, rx, ry], &JELLY);
    picture.oval([x - rx * 0.42, y - ry * 0.52, rx * 0.18, ry * 0.14], WHITE);
    *picture = picture.map(|_, row, color| if row < foot { color } else { CLEAR });
}

fn slime(squash: f32, lift: i32) -> Picture {
    let mut picture = Picture::new(18, 18);
    jelly(&mut picture, 16 - lift, 6.5 + squash, 6.2 - squash);
    picture.text(6, 10 - lift + squash as i32, "k....k k....k ..mm..", &[('k', INK), ('m', JELLY[0])]);
    picture.grounded(14.0, 4.0)
}

/// The king, who wears the bell for a crown.
pub fn king(squash: f32, lift: i32) -> Picture {
    let mut picture = Picture::new(40, 48);
    jelly(&mut picture, 45 - lift, 16.0 + squash * 2.0, 14.5 - squash * 1.5);
    let sag = (squash * 2.0) as i32 - lift;
    let key = [('k', INK), ('w', WHITE), ('m', JELLY[0])];
    let eye = Picture::from_text("kk... ..kkk .www. wwkkw wwkkw .www.", &key);
    picture.stamp(&eye, 12, 29 + sag);
    picture.stamp(&eye.mirrored(), 23, 29 + sag);
    picture.text(16, 37 + sag, ".mmmmmm. m......m", &key);
    picture.stamp(&bell(20, 0.0).map(|_, y, color| if y < 17 { color } else { CLEAR }), 10, 8 + sag);
    picture.grounded(36.0, 8.0)
}

/// `tip` is how far the wing tips are below the shoulders.
fn bat(tip: i32) -> Picture {
    let (mut picture, y) = (Picture::new(24, 26), 9 - tip / 3);
    for (x, drop) in [(8, 4), (7, 3), (5, 4), (4, 2), (3, 2), (1, 2)] {
        picture.line((10, y + 1), (x, y + tip * (10 - x) / 9 + drop), RED[2]);
    }
    picture.line((10, y), (1, y + tip), RED[4]);
    picture.line((10, y + 1), (1, y + tip + 1), RED[3]);
    picture.text(9, y - 5, "a. ap aa", &[('a', STONE[3]), ('p', PINK[3])]);
    picture.stamp(&picture.mirrored(), 0, 0);
    picture.ball([12.0, y as f32 + 1.0, 3.8, 4.2], &STONE[1..5]);
    picture.text(10, y - 1, "y..y k..k .... w..w", &[('y', GOLD[4]), ('k', INK), ('w', WHITE)]);
    picture.grounded(10.0, 3.0)
}

/// In flight to the right, with its crest and broad wings.
fn lapwing(tip: i32) -> Picture {
    let mut picture = Picture::new(24, 18);
    let key = [('k', INK), ('w', WHITE), ('g', PINE[2]), ('o', AMBER[3])];
    let body = "
        ............kk...... ..............kkk... ......ggggggg.wwkw.. kwwggggggggggwwwwwkk
        kwoowwwwwwwwkkkk.... .....wwwwwwwkk......";
    picture.text(2, 6, body, &key);
    for x in 0..6 {
        let end = (7 + x, 9 + tip + i32::from(x == 0 || x == 5) * -tip.signum());
        picture.line((9 + x, 9), end, PINE[2 + x as usize / 3]);
        picture.dot(end.0, end.1, if x % 2 == 1 { WHITE } else { PINE[1] });
    }
    picture.outlined()
}
