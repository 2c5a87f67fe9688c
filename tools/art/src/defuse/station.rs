//! The station's tiles. The floor is dark and the walls pale, so that a level reads at a glance.

use crate::paint::*;

const DECK: Ramp = ramp([0x1f2240, 0x30375c, 0x3d4870, 0x46547d, 0x566793, 0x7386b0]);
const HULL: Ramp = ramp([0x343659, 0x595f88, 0x7f8bb0, 0xa3b2cd, 0xbfcde0, 0xe6eff5]);
pub const NEON: Ramp = ramp([0x123c4d, 0x17646b, 0x1f9c8c, 0x3fd6ae, 0x8ff5cf, 0xe4fff0]);

pub fn floor() -> Picture {
    let mut picture = Picture::from_fn(16, 16, |_, _| DECK[1]);
    picture.slab([0, 0, 15, 15], &DECK[2..]);
    for (x, y) in [(2, 2), (12, 2), (2, 11), (12, 11)] {
        picture.text(x, y, "l d", &[('l', DECK[5]), ('d', DECK[1])]);
    }
    picture
}

pub fn worn_floor() -> Picture {
    let mut picture = floor();
    picture.text(
        4,
        4,
        "....d... ...dl... ..dl..d. .....dl. ....dl.. dd...... ll......",
        &[('l', DECK[4]), ('d', DECK[2])],
    );
    picture
}

pub fn grate() -> Picture {
    let mut picture = floor();
    picture.fill([4, 4, 7, 8], |_, y| DECK[[1, 4][y as usize % 2]]);
    picture
}

/// Lies over the floor just below a wall.
pub fn floor_shadow() -> Picture {
    Picture::from_fn(16, 16, |_, y| INK.alpha(*[120, 120, 70, 70].get(y as usize).unwrap_or(&0)))
}

/// The pad on which the alien arrives.
pub fn entry() -> Picture {
    let mut picture = floor();
    for (radius, color) in
        [(6.6, DECK[0]), (5.6, WATER[3]), (4.6, WATER[0]), (2.6, WATER[1]), (1.2, WATER[4])]
    {
        picture.oval([7.5, 7.5, radius, radius], color);
    }
    picture
}

pub fn cargo_box() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.slab([1, 5, 14, 10], &AMBER[1..]);
    picture.slab([1, 1, 14, 5], &AMBER[3..]);
    picture.rect([6, 3, 4, 1], AMBER[2]);
    picture.rect([3, 7, 10, 6], AMBER[1]);
    picture.fill([3, 8, 10, 5], |x, _| AMBER[[3, 2, 1][x as usize % 3]]);
    for (x, y) in [(1, 5), (12, 5), (1, 12), (12, 12)] {
        picture.slab([x, y, 3, 3], &STONE[2..]);
    }
    picture.outlined()
}

pub fn wall_top() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.slab([0, 0, 16, 16], &HULL[3..]);
    picture.slab([4, 4, 8, 8], &[HULL[5], HULL[4], HULL[3]]);
    picture
}

fn bare_wall() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.slab([0, 0, 16, 5], &HULL[3..]);
    picture.fill([0, 4, 16, 12], |x, y| {
        HULL[if x == 15 && y > 0 && y < 10 { 1 } else { [5, 1, 2, 2, 2, 2, 2, 2, 2, 2, 1, 0][y as usize] }]
    });
    picture
}

pub fn wall_front() -> Picture {
    let mut picture = bare_wall();
    picture.rect([2, 8, 11, 3], HULL[0]);
    picture.fill([3, 9, 9, 1], |x, _| NEON[if (2..7).contains(&x) { 4 } else { 3 }]);
    picture.rect([2, 11, 11, 1], HULL[3]);
    picture
}

pub fn window() -> Picture {
    let mut picture = bare_wall();
    let rows =
        ".ddddddddddd. dkkkkkkkkbkkd dkwkkkkkbkkkd dkkkkkkbkkykd dkkkwkbkkkkkd dkkkkbkkkkkkd .lllllllllll.";
    picture.text(
        1,
        6,
        rows,
        &[('d', HULL[0]), ('k', BLUE[0]), ('b', BLUE[2]), ('w', WHITE), ('y', GOLD[4]), ('l', HULL[4])],
    );
    picture
}

pub fn console() -> Picture {
    let mut picture = bare_wall();
    let rows =
        "ddddddddd.... dkkgkkkkd.rr. dkgkgkkgd.... dgkkkggkd.yy. dkkkkkkkd.... ddddddddd.gg. lllllllll....";
    picture.text(
        1,
        6,
        rows,
        &[('d', HULL[0]), ('k', NEON[0]), ('g', NEON[3]), ('r', RED[3]), ('y', GOLD[4]), ('l', HULL[3])],
    );
    picture
}

/// A hatch in the floor, so that it suits any side of a level.
pub fn hatch(open: bool) -> Picture {
    let mut picture = Picture::from_fn(16, 16, |x, y| match ((x + y) / 2 % 2 == 0, open) {
        (true, true) => NEON[4],
        (false, true) => NEON[2],
        (true, false) => GOLD[3],
        (false, false) => INK,
    });
    picture.rect([2, 2, 12, 12], INK);
    if open {
        picture.fill([3, 3, 10, 10], |_, y| tone(&NEON, y as f32 / 4.0));
        picture.text(
            4,
            4,
            "..wwww.. ..wwww.. ..wwww.. wwwwwwww lwwwwwwl .lwwwwl. ..lwwl.. ...ll...",
            &[('w', NEON[5]), ('l', NEON[4])],
        );
    } else {
        picture.slab([3, 3, 5, 10], &HULL[1..]);
        picture.slab([8, 3, 5, 10], &HULL[1..]);
        picture.oval([8.0, 8.0, 3.0, 3.0], INK);
        picture.ball([8.0, 8.0, 2.0, 2.0], &RED[1..5]);
    }
    picture
}
