//! The view from the station. It is dim in the middle, where the level and its text go.

use crate::chance::{Dice, clouds, noise};
use crate::paint::*;

const NEBULA: Ramp = ramp([0x0d0b20, 0x14112e, 0x1d173f, 0x2b1c52, 0x412363, 0x5e2c70]);

pub fn backdrop() -> Picture {
    let mut picture = Picture::from_fn(320, 180, |x, y| {
        let (u, v) = (x as f32, y as f32);
        let off_band = (v - 150.0 + u * 0.42).abs() / 75.0;
        let glow = (1.0 - off_band).max(0.15) * (clouds(u / 46.0, v / 30.0, 3) * 8.0 - 1.6);
        tone(&NEBULA, glow + dither(x, y) * 0.6)
    });
    let mut dice = Dice::new(9);
    for index in 0..260 {
        let (x, y) = (dice.below(320), dice.below(180));
        let color = dice.pick(&[BLUE[5], BLUE[4], PINK[4], GOLD[5], WHITE]);
        match index {
            0..5 => picture.text(
                x,
                y,
                "..d.. ..c.. dcwcd ..c.. ..d..",
                &[('d', color.alpha(80)), ('c', color.alpha(170)), ('w', WHITE)],
            ),
            5..22 => picture.text(x, y, ".d. dwd .d.", &[('d', color.alpha(90)), ('w', color)]),
            _ => picture.dot(x, y, color.alpha(dice.pick(&[60, 110, 200]))),
        }
    }
    ring(&mut picture, false);
    globe(&mut picture, [282.0, 32.0, 16.0], |u, v| (&PINK, noise(u, v * 6.0 + u * 1.6, 2) * 1.6));
    ring(&mut picture, true);
    picture.oval([22.0, 190.0, 62.0, 62.0], WATER[2].alpha(40));
    picture.oval([22.0, 190.0, 60.0, 60.0], WATER[3].alpha(90));
    globe(&mut picture, [22.0, 190.0, 58.0], |u, v| {
        match (clouds(u * 3.0, v * 9.0, 6), clouds(u * 3.5, v * 4.5, 11)) {
            (0.6.., _) => (&STONE, 1.6),
            (_, 0.53..) => (&PINE, 1.4),
            _ => (&BLUE, 0.6),
        }
    });
    globe(&mut picture, [44.0, 30.0, 6.0], |u, v| (&STONE, noise(u * 3.0, v * 3.0, 1) * 1.4 - 0.4));
    picture
}

/// A world; `surface` gives the material at each point, and how much lighter it is there.
fn globe(
    picture: &mut Picture,
    [x, y, radius]: [f32; 3],
    surface: impl Fn(f32, f32) -> (&'static Ramp, f32),
) {
    picture.oval_with([x, y, radius, radius], |u, v| {
        let (tones, lift) = surface(u, v);
        let grain = dither((x + u * radius).floor() as i32, (y + v * radius).floor() as i32) * 0.5;
        tone(tones, lit(u, v) * 3.6 - 0.6 + lift + grain)
    });
}

/// The near or the far half of the pink planet's ring.
fn ring(picture: &mut Picture, near: bool) {
    picture.fill([248, 12, 68, 40], |x, y| {
        let u = (x as f32 - 33.5) / 31.0;
        let v = (y as f32 - 19.5 + u * 8.0) / 7.5;
        match (u * u + v * v).sqrt() {
            _ if near != (v > 0.0) => CLEAR,
            0.68..0.84 => GOLD[2],
            0.84..1.0 => SAND[5],
            _ => CLEAR,
        }
    });
}
