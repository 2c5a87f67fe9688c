//! The title, lettered with a round pen. A robin dots the i.

use super::poses::{STAND, draw};
use super::species::ROBIN;
use crate::paint::*;

/// Cubic Bézier strokes, each as four points.
#[rustfmt::skip]
const STROKES: &[[(f32, f32); 4]] = &[
    // B
    [(14.0, 9.0), (15.0, 20.0), (15.0, 34.0), (14.0, 45.0)],
    [(9.0, 9.0), (43.0, 2.0), (43.0, 26.0), (17.0, 25.5)],
    [(17.0, 25.5), (48.0, 22.0), (48.0, 50.0), (9.0, 45.0)],
    // i
    [(56.0, 27.0), (56.0, 38.0), (54.0, 46.0), (61.0, 45.0)],
    // r
    [(76.0, 24.0), (77.0, 30.0), (77.0, 38.0), (77.0, 45.0)],
    [(78.0, 33.0), (81.0, 24.0), (88.0, 21.0), (93.0, 25.0)],
    // d
    [(127.0, 27.0), (98.0, 10.0), (98.0, 59.0), (127.0, 41.0)],
    [(129.0, 8.0), (128.0, 34.0), (125.0, 46.0), (134.0, 45.0)],
    // s
    [(167.0, 24.0), (148.0, 17.0), (143.0, 31.0), (158.0, 34.0)],
    [(158.0, 34.0), (175.0, 37.0), (169.0, 50.0), (149.0, 44.0)],
];

pub fn logo() -> Picture {
    let mut pen = Picture::new(180, 56);
    for stroke in STROKES {
        for t in (0..=80).map(|step| step as f32 / 80.0) {
            let s = 1.0 - t;
            let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
            let (x, y) =
                stroke.iter().zip(weights).fold((0.0, 0.0), |(x, y), (at, w)| (x + at.0 * w, y + at.1 * w));
            pen.oval([x, y, 4.7, 3.7], WHITE);
        }
    }
    let inked = |x, y| pen.get(x, y).is_solid();
    let face = [CREAM[5], GOLD[5], GOLD[4], AMBER[4]];
    let letters = pen.map(|x, y, _| match inked(x, y) {
        true if !inked(x, y - 1) || !inked(x - 1, y) => WHITE,
        true if !inked(x, y + 1) || !inked(x + 1, y) => AMBER[3],
        true => tone(&face, (y - 10) as f32 / 11.0 + dither(x, y) * 0.4),
        false if (1..4).any(|depth| inked(x, y - depth)) => AMBER[1],
        false => CLEAR,
    });
    let mut picture = letters.outlined().outlined();
    picture.stamp(&draw(&ROBIN, &STAND), 41, -9);
    picture
}
