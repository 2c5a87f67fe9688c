//! A summer morning's sky.

use crate::chance::{Dice, clouds};
use crate::paint::*;

#[rustfmt::skip]
pub const SKY: [Color; 9] = [
    rgb(0x4f97d8), rgb(0x5ea6df), rgb(0x71b6e4), rgb(0x88c6e8), rgb(0xa1d5e9),
    rgb(0xbce1e6), rgb(0xd6ebdf), rgb(0xeef2d6), rgb(0xfdf6d2),
];
const CLOUD: [Color; 4] = [rgb(0xb2c8e6), rgb(0xd3e1f1), rgb(0xeef4f6), WHITE];

/// The sky down to `horizon`, with a low sun and streaks of far cloud.
pub fn sky(picture: &mut Picture, horizon: i32) {
    picture.fill([0, 0, picture.width, horizon], |x, y| {
        let (dx, dy) = (x as f32 - 372.0, y as f32 - 58.0);
        let from_sun = (dx * dx + dy * dy).sqrt();
        let glow = (1.0 - from_sun / 90.0).max(0.0);
        let down = y as f32 / horizon as f32;
        let streak = f32::from(clouds(x as f32 / 70.0, y as f32 / 6.0, 14) > 0.86 - down * 0.36);
        match from_sun {
            ..11.0 => WHITE,
            ..13.5 => SKY[8],
            _ => tone(&SKY, down * 7.6 + glow * glow * 4.5 + streak + dither(x, y) * 0.45),
        }
    });
}

/// A flat-bottomed heap of cloud.
pub fn cloud(width: i32, height: i32, seed: i32) -> Picture {
    let mut picture = Picture::new(width, height);
    let mut dice = Dice::new(seed);
    let (w, h) = (width as f32, height as f32);
    for (across, up, size) in [
        (0.44, 0.46, 0.41),
        (0.62, 0.56, 0.33),
        (0.28, 0.64, 0.29),
        (0.77, 0.76, 0.22),
        (0.16, 0.83, 0.17),
        (0.85, 0.88, 0.15),
        (0.52, 0.82, 0.27),
        (0.34, 0.9, 0.2),
        (0.68, 0.92, 0.17),
    ] {
        let (y, radius) = (up * h, size * h * dice.range(0.9, 1.04));
        picture.oval_with([across * w + dice.range(-2.0, 2.0), y, radius * 1.45, radius], |u, v| {
            tone(&CLOUD, 2.0 + lit(u, v) * 2.2 - (y + v * radius) / h * 1.7)
        });
    }
    picture.map(|_, y, color| if y >= height - 2 && color.is_solid() { CLOUD[0] } else { color })
}
