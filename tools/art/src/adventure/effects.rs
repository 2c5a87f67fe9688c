//! The sweep of the sword, a puff of smoke and the lantern's light.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use super::figure::DIRECTIONS;
use crate::paint::*;
use crate::sheet::{Play, Sheet};

/// Each picture is centred on what it happens to.
pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new((48, 48), 4);
    for (direction, angle) in DIRECTIONS.into_iter().zip([FRAC_PI_2, -FRAC_PI_2, PI, 0.0]) {
        let cells = sheet.cells([-1.0, 0.1, 0.9, 1.15].map(|sweep| slash(angle, sweep)));
        sheet.animation(&format!("slash_{direction}"), &cells, 16, Play::Once);
    }
    let cells = sheet.cells([(3.0, 3.6), (6.5, 3.8), (9.0, 2.6), (11.0, 1.4)].map(puff));
    sheet.animation("puff", &cells, 12, Play::Once);
    sheet
}

/// The blade at `sweep` radians from straight ahead, and the trail behind it.
fn slash(ahead: f32, sweep: f32) -> Picture {
    let mut picture = Picture::from_fn(48, 48, |x, y| {
        let (dx, dy) = (x as f32 - 23.5, y as f32 - 23.5);
        let behind = (ahead + sweep - libm::atan2f(dy, dx)).rem_euclid(TAU);
        let length = if sweep > 1.0 { 0.7 } else { (sweep + 1.3).min(1.8) };
        let depth = 22.0 - (dx * dx + dy * dy).sqrt();
        match (0.0..8.0 * (1.0 - behind / length)).contains(&depth) {
            true if depth < 2.5 => WHITE,
            true => WATER[5].alpha(170),
            false => CLEAR,
        }
    });
    let (sin, cos) = libm::sincosf(ahead + sweep);
    let blade = Picture::from_fn(48, 48, |x, y| {
        let (dx, dy) = (x as f32 - 23.5, y as f32 - 23.5);
        let (along, across) = (dx * cos + dy * sin, dy * cos - dx * sin);
        match along {
            6.0..9.0 if across.abs() < 1.0 => WOOD[2],
            9.0..11.0 if across.abs() < 3.0 => GOLD[3],
            11.0..21.0 if across.abs() < (21.5 - along).min(1.3) => STONE[if across > 0.0 { 5 } else { 4 }],
            _ => CLEAR,
        }
    });
    picture.stamp(&blade.outlined(), 0, 0);
    picture
}

fn puff((spread, radius): (f32, f32)) -> Picture {
    let mut picture = Picture::new(48, 48);
    for index in 0..7 {
        let (sin, cos) = libm::sincosf(index as f32 / 7.0 * TAU);
        picture
            .ball([24.0 + cos * spread, 24.0 + sin * spread, radius, radius], &[STONE[3], STONE[5], WHITE]);
    }
    picture
}

/// Darkness with a hole in the middle. It covers the screen wherever on it the hero stands.
pub fn lantern_light() -> Picture {
    Picture::from_fn(640, 400, |x, y| {
        let (dx, dy) = (x as f32 - 319.5, (y as f32 - 199.5) * 1.15);
        let band = (((dx * dx + dy * dy).sqrt() - 52.0) / 20.0 + dither(x, y) * 0.4).round().clamp(0.0, 4.0);
        rgb(0x120d24).alpha(band as u8 * 38)
    })
}
