//! The alien who collects the bombs.

use crate::paint::*;

const SKIN: Ramp = ramp([0x1f5042, 0x2f8a4c, 0x58bd4f, 0x8be05a, 0xc6f58a, 0xf0ffd0]);
const KEY: &[(char, Color)] = &[
    ('d', SKIN[2]),
    ('g', SKIN[3]),
    ('l', SKIN[4]),
    ('k', INK),
    ('w', WHITE),
    ('s', STONE[4]),
    ('p', rgb(0xff7fb2)),
    ('m', SKIN[1]),
    ('o', AMBER[3]),
];

const FRONT: &str = "
    .p........p.
    ..d.lllg.d..
    ..llllgggg..
    .llgggggggd.
    lgwkggggwkgd
    ggkkkggkkkgd
    dggkkggkkgdd
    .dgggmmggdd.
    ...dddddd...
    ...wwppws...
    ...wwwwss...";

const BACK: &str = "
    .p........p.
    ..d.lllg.d..
    ..llllgggg..
    .lllggggggd.
    llggggdggggd
    ggggdggggggd
    dgggggggdgdd
    .ddgggggddd.
    ...dddddd...
    ...wooows...
    ...woooss...";

const SIDE: &str = "
    ..p...p.....
    ...dlldlg...
    ..llllgggg..
    .llgggggggg.
    .lgggggwkggg
    .ggggggkkkgg
    .dggggggkkgd
    ..ddgggggmm.
    ....ddddd...
    ..oowwwws...
    ..oowwwss...";

/// A drawing, and whether to mirror it.
pub type Facing = (&'static str, bool);

pub const DIRECTIONS: [(&str, Facing); 4] =
    [("down", (FRONT, false)), ("up", (BACK, false)), ("left", (SIDE, true)), ("right", (SIDE, false))];

/// One picture. `stride` is -1, 0 or 1 by which foot leads.
pub fn pose((body, mirror): Facing, stride: i32) -> Picture {
    let mut picture = Picture::new(16, 16);
    let top = 1 + stride.abs();
    for side in [-1, 1] {
        let (x, lifted) = match body == SIDE {
            true => (7 + side * [3, 1, 2][(stride + 1) as usize], false),
            false => (7 + side * 2, side * stride > 0),
        };
        picture.fill([x, 12, 2, if lifted { 1 } else { 3 }], |_, y| if y == 2 { PINK[2] } else { STONE[4] });
    }
    picture.text(2, top, body, KEY);
    if body == SIDE {
        picture.text(7 + stride * 2, top + 10, "dg", KEY);
    } else {
        for (x, side) in [(4, -1), (11, 1)] {
            picture.text(x, top + 9 + i32::from(side * stride > 0), "s g", KEY);
        }
    }
    let picture = picture.grounded(12.0, 4.0);
    if mirror { picture.mirrored() } else { picture }
}
