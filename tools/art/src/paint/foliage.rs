//! Trees, bushes and small plants.

use super::*;
use crate::chance::{Dice, hash};

/// Heaps leaves over round boughs `[x, y, radius]`, listed from back to front.
pub fn crown(picture: &mut Picture, boughs: &[[f32; 3]], leaves: &Ramp, seed: i32) {
    let mut dice = Dice::new(seed);
    let top = boughs.iter().map(|b| b[1] - b[2]).fold(f32::MAX, f32::min);
    let bottom = boughs.iter().map(|b| b[1] + b[2]).fold(f32::MIN, f32::max);
    for &[cx, cy, radius] in boughs {
        picture.oval([cx, cy, radius, radius * 0.9], leaves[1]);
        let mut tufts = Vec::new();
        let reach = (radius / 3.0) as i32 + 1;
        for row in -reach..=reach {
            for column in -reach..=reach {
                let dx = (column as f32 + (row & 1) as f32 * 0.5) * 3.8 + dice.range(-0.9, 0.9);
                let dy = row as f32 * 3.0 + dice.range(-0.8, 0.8);
                let (u, v) = (dx / radius, dy / radius / 0.9);
                if u * u + v * v < 0.92 {
                    let depth = (cy + dy - top) / (bottom - top);
                    tufts.push((
                        1.3 + lit(u, v) * 3.9 - depth * 1.5 + dice.range(-0.2, 0.2),
                        cx + dx,
                        cy + dy,
                    ));
                }
            }
        }
        // Bright tufts overlap dark ones, which scallops every band of light.
        tufts.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (step, x, y) in tufts {
            let step = step.max(1.0);
            picture.oval([x + 0.4, y + 1.0, 2.3, 1.9], tone(leaves, (step - 1.0).max(0.6)));
            picture.oval([x, y, 2.3, 1.8], tone(leaves, step));
            if dice.below(3) == 0 {
                let key = [('l', tone(leaves, step + 1.0)), ('d', tone(leaves, step - 1.0))];
                picture.text(x as i32 - 1, y as i32 - 1, dice.pick(&["ll. .ld", ".ll ld.", "l.l .l."]), &key);
            }
        }
    }
}

fn trunk(picture: &mut Picture, centre: i32, top: i32, foot: i32, half_width: i32) {
    for y in top..foot {
        let half = half_width + [3, 3, 2, 1, 1].get((foot - 1 - y) as usize).unwrap_or(&0);
        picture.fill([centre - half, y, half * 2, 1], |x, _| {
            let across = x as f32 / (half * 2) as f32;
            let groove = if hash(x - half, (y + x * 2) / 4, 5) < 0.25 { 1.0 } else { 0.0 };
            let shade = if y < top + 7 { 1.3 } else { 0.0 };
            let between_roots = y == foot - 1 && (x == 3 || x == half * 2 - 4);
            if between_roots { CLEAR } else { tone(&WOOD, (3.6 - across * 2.6 - groove - shade).max(0.6)) }
        });
    }
}

/// A 48x64 broad-leaved tree, with fruit if given.
pub fn tree(leaves: &Ramp, fruit: Option<&Ramp>, seed: i32) -> Picture {
    let mut picture = Picture::new(48, 64);
    trunk(&mut picture, 24, 41, 60, 4);
    let boughs = [
        [24.0, 36.0, 10.0],
        [12.5, 35.0, 9.0],
        [35.5, 35.0, 9.0],
        [35.0, 23.0, 9.5],
        [13.0, 23.0, 9.5],
        [24.0, 14.0, 11.0],
        [28.0, 31.0, 8.5],
        [19.0, 27.0, 8.5],
    ];
    crown(&mut picture, &boughs, leaves, seed);
    if let Some(fruit) = fruit {
        for (x, y) in [(9, 27), (18, 13), (29, 17), (37, 27), (24, 32), (14, 37), (32, 38)] {
            picture.text(x, y, "ab. bbc .cc", &[('a', fruit[5]), ('b', fruit[3]), ('c', fruit[2])]);
        }
    }
    picture.grounded(38.0, 13.0)
}

/// A 32x60 conifer.
pub fn pine(seed: i32) -> Picture {
    let mut picture = Picture::new(32, 60);
    trunk(&mut picture, 16, 44, 57, 2);
    for (tier, (top, height, spread)) in
        [(28, 22, 15.0), (18, 21, 13.0), (9, 19, 10.5), (1, 16, 7.0)].into_iter().enumerate()
    {
        let shape = Picture::from_fn(32, height, |x, y| {
            let (across, down) = (x as f32 - 15.5, (y + 1) as f32 / height as f32);
            let hem =
                (height - [0, 1, 3, 1][(x as usize + tier) % 4]) as f32 - across * across / spread / 5.0;
            let reach = spread * (down * 1.15).min(1.0) + (y % 3) as f32 * 0.4 - 0.4;
            if across.abs() > reach.max(0.6) || y as f32 >= hem {
                return CLEAR;
            }
            let needles = hash((across / (0.4 + down)) as i32, (y + x) / 4, seed) - 0.5;
            tone(
                &PINE,
                (1.7 - across / reach * 1.2 + down * 1.3 + needles * 1.3 + tier as f32 * 0.2).max(0.6),
            )
        });
        let cast = shape.map(|x, y, c| {
            if c.is_solid() && picture.get(x, y + top + 2).is_solid() { PINE[0].alpha(190) } else { CLEAR }
        });
        picture.stamp(&cast, 0, top + 2);
        picture.stamp(&shape, 0, top);
    }
    picture.grounded(26.0, 9.0)
}

/// A 32x24 bush, in flower if given petals.
pub fn bush(petals: Option<&Ramp>, seed: i32) -> Picture {
    let mut picture = Picture::new(32, 24);
    crown(&mut picture, &[[22.0, 14.0, 6.0], [10.0, 14.0, 6.0], [16.0, 11.5, 7.5]], &LEAF, seed);
    if let Some(petals) = petals {
        for (x, y) in [(7, 12), (12, 6), (19, 8), (14, 13), (23, 13)] {
            picture.text(x, y, ".a. aob .b.", &[('a', petals[5]), ('b', petals[4]), ('o', GOLD[3])]);
        }
    }
    picture.grounded(28.0, 8.0)
}

/// A 5x7 flower, with its head leaning `sway` pixels to the right.
pub fn flower(petals: &Ramp, sway: i32) -> Picture {
    let mut picture = Picture::new(6, 8);
    picture.text(0, 4, "..d.. l.d.l .ldd. ..d..", &[('d', GRASS[0]), ('l', GRASS[1])]);
    let key = [('a', petals[5]), ('b', petals[4]), ('c', petals[3]), ('o', AMBER[3])];
    picture.text(sway, 1, ".aab. aaobb .bbc.", &key);
    picture.dot(sway + 2, 0, petals[5]);
    picture
}

/// A 16x24 clump of bulrushes.
pub fn reeds(seed: i32) -> Picture {
    let mut picture = Picture::new(16, 24);
    let mut dice = Dice::new(seed);
    for blade in 0..9 {
        let foot = 4 + blade;
        let tip = (foot + (blade - 4) * 2 / 3 + dice.below(3) - 1, 7 + dice.below(8));
        picture.line((foot, 21 + blade % 2), tip, LEAF[[1, 4, 2, 3][blade as usize % 4]]);
    }
    for x in [4, 8, 11] {
        let top = 1 + dice.below(6);
        picture.line((x, top), (x, 21), LEAF[2]);
        picture.text(x - 1, top + 1, "ab ab bc bc", &[('a', WOOD[3]), ('b', WOOD[2]), ('c', WOOD[1])]);
    }
    picture
}
