//! The water meadow, painted from the far hills to the near grass. Open ground starts at row 162.

use super::sky::{SKY, cloud, sky};
use crate::chance::{Dice, clouds, hash, noise};
use crate::paint::foliage::{bush, crown, flower, reeds};
use crate::paint::*;

const WIDTH: i32 = 480;
const HEIGHT: i32 = 270;
const FAR_SHORE: i32 = 128;
const HAZE: Color = rgb(0xa5cbd8);
const MEADOW: [Color; 6] = [GRASS[1], GRASS[2], GRASS[3], rgb(0x82bd54), rgb(0x99cb5e), rgb(0xb3d86f)];

pub fn landscape() -> Picture {
    let mut picture = Picture::new(WIDTH, HEIGHT);
    sky(&mut picture, FAR_SHORE);
    for (x, y, width) in [(120, 72, 84), (182, 82, 60), (410, 76, 70)] {
        picture.stamp(&cloud(width, width / 3, x).map(|_, _, color| color.alpha(color.0[3] / 3 * 2)), x, y);
    }
    hills(&mut picture);
    windmill(&mut picture, 300, 116);
    far_trees(&mut picture);
    lake(&mut picture);
    meadow(&mut picture);
    shore(&mut picture);
    oak(&mut picture);
    foreground(&mut picture);
    picture
}

fn hills(picture: &mut Picture) {
    let crest = |x: i32, scale: f32, seed| clouds(x as f32 / scale, 0.5, seed);
    picture.fill([0, 0, WIDTH, FAR_SHORE], |x, y| {
        let far = y as f32 - (116.0 - crest(x, 85.0, 31) * 46.0);
        let middle = y as f32 - (118.0 - crest(x, 120.0, 5) * 30.0);
        let near = y as f32 - (122.0 - noise(x as f32 / 75.0, 0.5, 8) * 19.0);
        if near >= 0.0 {
            // Fields run in strips down the slope, with hedges between.
            let (along, down) = ((x as f32 + near * 3.5) / 44.0, near / 8.0);
            let along = along + down.floor() * 0.4;
            let crops = [GRASS[3], GRASS[4], GRASS[5], GOLD[4], GRASS[4]];
            let hedge = along.fract() < 0.05 || (down.fract() < 0.13 && hash(x / 2, 0, 1) < 0.85);
            let color =
                if hedge { LEAF[3] } else { crops[(hash(along as i32, down as i32, 3) * 5.0) as usize] };
            color.mix(HAZE, 0.32)
        } else if middle >= 0.0 {
            let wooded = clouds(x as f32 / 20.0, y as f32 / 4.0, 2) > 0.55;
            PINE[if wooded { 3 } else { 4 }].mix(HAZE, 0.55)
        } else if far >= 0.0 {
            let slope =
                crest(x + 3 + (far * 0.9) as i32, 85.0, 31) - crest(x - 3 + (far * 0.9) as i32, 85.0, 31);
            BLUE[4].mix(HAZE, if slope > 0.0 { 0.62 } else { 0.42 })
        } else {
            CLEAR
        }
    });
}

fn windmill(picture: &mut Picture, x: i32, foot: i32) {
    for row in 0..20 {
        let half = 3 + row / 7;
        picture
            .fill([x - half, foot - 20 + row, half * 2, 1], |x, _| CREAM[5 - (x * 3 / (half * 2)) as usize]);
    }
    picture.rect([x - 1, foot - 4, 2, 4], STONE[1]);
    picture.ball([x as f32, (foot - 21) as f32, 4.0, 3.0], &RED[1..4]);
    let hub = foot - 20;
    for (dx, dy) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
        // Each sail's cloth trails its spar.
        let (side_x, side_y) = if dx == dy { (-dx, 0) } else { (0, -dy) };
        for out in 1..4 {
            let (x, y) = (x + side_x * out, hub + side_y * out);
            picture.line(
                (x + dx * 4, y + dy * 4),
                (x + dx * 11, y + dy * 11),
                CREAM[if out == 3 { 3 } else { 5 }],
            );
        }
        picture.line((x, hub), (x + dx * 11, hub + dy * 11), WOOD[2].mix(HAZE, 0.2));
    }
}

fn far_trees(picture: &mut Picture) {
    let mut dice = Dice::new(6);
    for (haze, count) in [(0.36, 110), (0.2, 90)] {
        let leaves = LEAF.map(|color| color.mix(HAZE, haze));
        for _ in 0..count {
            let x = dice.range(0.0, WIDTH as f32);
            let size = dice.range(0.6, 1.0) * (1.5 + 9.0 * (noise(x / 38.0, 0.5, 17) - 0.25).max(0.0));
            let poplar = size > 3.0 && dice.below(9) == 0;
            let (rx, ry) = if poplar { (2.6, size * 2.0) } else { (size * 1.2, size) };
            let y = FAR_SHORE as f32 - ry * 0.7 - haze * 6.0;
            picture.oval_with([x, y, rx, ry], |u, v| {
                tone(&leaves, 1.3 + lit(u, v) * 2.4 + dice.range(-0.35, 0.35))
            });
        }
    }
}

fn lake(picture: &mut Picture) {
    let above = picture.clone();
    picture.fill([0, FAR_SHORE, WIDTH, 40], |x, y| {
        let (u, v) = (x as f32, y as f32);
        let sway = ((hash(x / 24, y, 1) - 0.5) * (2.0 + v * 0.2)).round() as i32;
        let mirrored = above.get((x + sway).clamp(0, WIDTH - 1), FAR_SHORE - 1 - y * 3 / 2);
        let glitter = (1.0 - (u - 372.0).abs() / (12.0 + v)).max(0.0);
        match noise(u / 7.0, v, 4) {
            _ if y == 0 => SKY[6],
            ripple if ripple > 1.0 - glitter * 0.6 => SKY[8],
            _ if noise(u / 22.0, v, 9) > 0.84 => WATER[4],
            _ => mirrored.mix(WATER[2], 0.4 + (y / 8) as f32 * 0.05),
        }
    });
}

fn bank(x: i32) -> i32 {
    let inlet = (x as f32 - 290.0) / 190.0;
    (153.0 + noise(x as f32 / 34.0, 0.5, 3) * 6.0 - inlet * inlet * 11.0) as i32
}

fn meadow(picture: &mut Picture) {
    let step = |x: i32, y: i32| {
        let near = (y - 140).max(0) as f32 / 130.0;
        let drifts = clouds((x - 240) as f32 / (50.0 + near * 50.0), near.sqrt() * 9.0, 21);
        3.5 - near * 2.3 + (drifts - 0.5) * 3.0 + (hash(x, (y + x % 3) / 3, 2) - 0.5) * 0.45
    };
    picture.fill([0, 0, WIDTH, HEIGHT], |x, y| match y - bank(x) + i32::from(hash(x, 0, 5) < 0.3) {
        ..-1 => CLEAR,
        -1 => WATER[4],
        0 | 1 => MEADOW[2],
        _ => tone(&MEADOW, step(x, y)),
    });
    let mut dice = Dice::new(3);
    for _ in 0..620 {
        let (x, y) = (dice.below(WIDTH), 160 + dice.below(110));
        let key = [('d', tone(&MEADOW, step(x, y) - 1.0)), ('l', tone(&MEADOW, step(x, y) + 1.2))];
        let tufts = ["dd", "l.l", "d.d .d.", "l.l .d.", "..l.. l.l.l .ddd.", "..l... l.l..l .dl.d. .dddd."];
        picture.text(x, y, tufts[((y - 160) / 24 + dice.below(2)) as usize], &key);
    }
    for _ in 0..26 {
        let (x, y, petals) =
            (dice.below(WIDTH), 164 + dice.below(96), dice.pick(&[CREAM[5], GOLD[4], CREAM[5], PINK[4]]));
        for _ in 0..7 {
            let bloom = if y < 215 { "p" } else { dice.pick(&["p d", ".p. pop .p. .d."]) };
            picture.text(
                x + dice.below(30),
                y + dice.below(9),
                bloom,
                &[('p', petals), ('o', AMBER[4]), ('d', GRASS[1])],
            );
        }
    }
}

fn shore(picture: &mut Picture) {
    let mut dice = Dice::new(12);
    for (left, count) in [(128, 7), (236, 2), (396, 9)] {
        for clump in 0..count {
            let x = left + clump * 6 + dice.below(4);
            picture.stamp(&reeds(x), x, bank(x + 8) - 21 + dice.below(5));
        }
    }
    let mut fence = Picture::new(WIDTH, HEIGHT);
    for post in 0..4 {
        let (x, top) = (412 + post * 20, 145 + post);
        for y in [top + 3, top + 4, top + 9, top + 10] {
            fence.line((x, y), (x + 20, y + 1), WOOD[4 - (y - top + 1) as usize % 2]);
        }
        fence.slab([x - 1, top, 4, 16], &WOOD[2..]);
    }
    picture.stamp(&fence.outlined(), 0, 0);
    for (x, y, petals) in [(456, 143, Some(&PINK)), (66, 139, Some(&CREAM)), (88, 136, None), (-8, 141, None)]
    {
        picture.stamp(&bush(petals, x), x, y);
    }
}

fn oak(picture: &mut Picture) {
    picture.oval_with([46.0, 163.0, 58.0, 9.0], |u, v| {
        if noise(u * 14.0, v * 4.0, 2) + 0.35 > u * u + v * v { SHADOW.alpha(56) } else { CLEAR }
    });
    let mut tree = Picture::new(140, 170);
    for (lean, girth, foot) in [(-26.0, 3.5, 128), (34.0, 3.5, 122), (2.0, 7.0, 164)] {
        for y in 70..foot {
            let up = (foot - y) as f32 / (foot - 70) as f32;
            let flare = ((y - 148).max(0) as f32 / 6.0) * ((y - 148).max(0) as f32 / 6.0);
            let (middle, half) = (40.0 + lean * up.sqrt(), girth * (1.0 - up * 0.3) + flare);
            tree.fill([(middle - half) as i32, y, (half * 2.0) as i32, 1], |x, _| {
                let across = x as f32 / half / 2.0;
                let bark = noise(across * 9.0, y as f32 / 7.0, 3) * 2.0;
                let root_gap = y > 160 && noise(across * 8.0, 0.5, 1) * 5.0 < (y - 160) as f32;
                if root_gap {
                    CLEAR
                } else {
                    tone(&WOOD, 1.7 - across * 1.9 + bark + f32::from(y > 116) * 0.7)
                }
            });
        }
    }
    #[rustfmt::skip]
    let boughs = [
        [44.0, 66.0, 40.0], [40.0, 88.0, 18.0], [8.0, 94.0, 17.0], [76.0, 93.0, 16.0], [96.0, 78.0, 14.0], [84.0, 56.0, 18.0],
        [2.0, 60.0, 20.0], [62.0, 36.0, 18.0], [12.0, 36.0, 17.0], [36.0, 28.0, 19.0], [60.0, 70.0, 19.0],
        [22.0, 72.0, 18.0], [40.0, 52.0, 17.0],
    ];
    crown(&mut tree, &boughs, &LEAF, 5);
    picture.stamp(&tree.outlined(), 0, 0);
}

/// Tall grass and flowers that frame the bottom corners.
fn foreground(picture: &mut Picture) {
    let mut dice = Dice::new(15);
    let height = |x: i32| 5.0 + ((x - WIDTH / 2).abs() - 150).max(0) as f32 * 0.24;
    for (layer, color) in [GRASS[1], LEAF[3], LEAF[2]].into_iter().enumerate() {
        for x in (0..WIDTH).step_by(2) {
            let tall = (height(x) * dice.range(0.4, 1.0) * (1.0 - layer as f32 * 0.2)) as i32;
            let bend = (dice.below(7) - 3) * tall / 12;
            picture.line((x, HEIGHT), (x + bend, HEIGHT - tall), color);
            picture.line((x + 1, HEIGHT), (x + bend / 2, HEIGHT - tall / 2), color);
            if tall > 8 && dice.below(8) == 0 {
                picture.stamp(
                    &flower(&dice.pick(&[CREAM, GOLD, PINK, BLUE]), 0),
                    x + bend - 2,
                    HEIGHT - tall - 5,
                );
            }
        }
    }
}
