//! The belfry, and what stands in the forest and by the lake.

use super::furniture::chest;
use super::houses::masonry;
use crate::chance::{Dice, hash, noise};
use crate::paint::*;
use crate::tiled::{Tile, Tileset};

pub fn add_to(set: &mut Tileset) {
    set.add("belfry", Tile::new(belfry()).solid([2, 50, 28, 13]));
    set.add("crag", Tile::new(crag()).solid([4, 36, 48, 44]).solid([52, 36, 24, 30]).solid([76, 36, 48, 44]));
    set.add("bramble", Tile::new(bramble()).class("bramble").solid([0, 4, 16, 16]));
    set.add("stump", Tile::new(stump()).solid([2, 7, 12, 8]));
    set.add("toadstool", Tile::new(toadstool(&RED)).solid([8, 20, 8, 7]));
    set.add("tent", Tile::new(tent()).solid([3, 22, 42, 16]));
    set.add("boat", Tile::animated(2, 800, |frame| boat(frame as f32)));
    set.add("campfire", Tile::animated(3, 140, campfire).solid([2, 11, 12, 8]));
    set.add("chest", treasure());
}

pub fn treasure() -> Tile {
    Tile::new(chest()).class("chest").solid([1, 6, 14, 9])
}

/// With no bell in it.
fn belfry() -> Picture {
    let mut picture = Picture::new(32, 64);
    masonry(&mut picture, [3, 50, 26, 12]);
    picture.slab([2, 46, 28, 5], &STONE[3..]);
    for (x, brace) in [(3, 11), (26, 20)] {
        picture.line((x + 1, 26), (brace, 19), WOOD[2]);
        picture.slab([x, 17, 3, 31], &WOOD[2..]);
    }
    picture.slab([2, 17, 28, 3], &WOOD[1..]);
    for y in 0..13 {
        let half = 3 + y;
        picture.fill([16 - half, y + 5, half * 2, 1], |x, _| {
            BLUE[[4, 4, 2][y as usize % 3] - usize::from(x > half) - usize::from((x + y / 3) % 5 == 0)]
        });
    }
    picture.ball([16.0, 3.5, 2.0, 2.2], &GOLD[2..]);
    picture.grounded(32.0, 8.0)
}

/// A mossy heap of boulders, 128x80, with the mouth of a cave in it.
fn crag() -> Picture {
    let mut picture = Picture::new(128, 80);
    let boulders = [
        [62.0, 20.0, 22.0, 17.0],
        [37.0, 31.0, 19.0, 17.0],
        [89.0, 32.0, 20.0, 18.0],
        [20.0, 51.0, 16.0, 17.0],
        [109.0, 53.0, 15.0, 16.0],
        [64.0, 48.0, 25.0, 22.0],
        [40.0, 62.0, 14.0, 17.0],
        [88.0, 63.0, 14.0, 16.0],
        [14.0, 69.0, 11.0, 9.0],
        [111.0, 70.0, 13.0, 8.0],
    ];
    for (seed, [x, y, rx, ry]) in (0..).zip(boulders) {
        picture.oval([x, y, rx + 1.0, ry + 1.0], STONE[0]);
        picture.oval_with([x, y, rx, ry], |u, v| {
            let rough = noise(u * rx / 5.0 + 9.0, v * ry / 3.5 + 9.0, seed) - 0.5;
            match v + rough * 0.7 < -0.55 {
                true => tone(&GRASS, 0.4 + lit(u, v) * 3.0 + rough * 2.0),
                false => tone(&STONE, 0.8 + lit(u, v) * 2.7 + rough * 1.1),
            }
        });
    }
    picture.oval([64.0, 72.0, 13.0, 24.0], INK);
    [49, 75].into_iter().for_each(|x| picture.slab([x, 52, 4, 27], &WOOD[2..]));
    picture.slab([46, 48, 36, 5], &WOOD[2..]);
    picture.outlined()
}

fn bramble() -> Picture {
    let (mut picture, mut dice) = (Picture::new(16, 20), Dice::new(3));
    picture.ball([8.0, 11.0, 7.0, 7.0], &[PINK[0], WOOD[0], WOOD[1]]);
    for [x, y] in [[5.0, 13.5], [11.0, 13.0], [5.5, 8.0], [10.5, 7.0], [8.0, 11.0]] {
        picture.oval_with([x, y, 4.0, 3.8], |u, v| {
            if u * u + v * v > 0.55 && v < 0.5 { tone(&WOOD, 3.2 - v * 1.5) } else { CLEAR }
        });
        picture.dot(x as i32 + dice.below(5) - 2, y as i32 - 5, CREAM[5]);
        picture.rect([x as i32 - 1, y as i32, 2, 1], RED[3]);
    }
    picture.grounded(16.0, 6.0)
}

fn stump() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.oval([8.0, 12.0, 7.0, 2.5], WOOD[1]);
    picture.fill([3, 6, 10, 8], |x, y| tone(&WOOD, 3.2 - x as f32 * 0.2 - hash(x, y / 4, 1).round()));
    for (rx, ry, step) in [(5.2, 3.0, 5), (3.4, 1.8, 4), (1.6, 0.8, 5)] {
        picture.oval([8.0, 5.5, rx, ry], WOOD[step]);
    }
    picture.grounded(16.0, 5.0)
}

pub fn toadstool(cap: &Ramp) -> Picture {
    let mut picture = Picture::new(24, 28);
    picture.ball([12.0, 20.0, 3.6, 6.5], &CREAM[2..]);
    picture.oval([12.0, 14.0, 9.5, 2.6], CREAM[2]);
    picture.oval_with([12.0, 11.0, 10.8, 8.5], |u, v| {
        if v < 0.4 { tone(cap, 1.0 + lit(u, v) * 3.0) } else { CLEAR }
    });
    for oval in [[7.0, 8.0, 2.0, 1.6], [13.0, 5.5, 1.6, 1.2], [17.0, 10.0, 2.0, 1.6], [11.0, 11.5, 1.2, 1.0]]
    {
        picture.oval(oval, CREAM[5]);
    }
    picture.grounded(18.0, 5.0)
}

fn tent() -> Picture {
    let mut picture = Picture::new(48, 40);
    picture.rect([23, 2, 2, 6], WOOD[3]);
    picture.fill([0, 6, 48, 31], |x, y| {
        let across = (x as f32 - 23.5) / (2.0 + y as f32 * 0.68);
        let cloth = if (across * 2.5 + 0.5).floor() as i32 % 2 == 0 { CREAM } else { WATER };
        match across.abs() {
            1.0.. => CLEAR,
            _ if (x as f32 - 23.5).abs() < (y - 12) as f32 * 0.35 => WOOD[0],
            _ => tone(&cloth, 3.4 - across * 1.3),
        }
    });
    picture.grounded(48.0, 9.0)
}

fn boat(bob: f32) -> Picture {
    let mut hull = Picture::new(40, 20);
    hull.oval([20.0, 11.0 + bob, 16.0, 6.0], RED[2]);
    hull.oval([20.0, 8.0 + bob, 18.0, 5.5], WOOD[5]);
    hull.oval([20.0, 8.0 + bob, 15.5, 4.0], WOOD[2]);
    [12, 24].into_iter().for_each(|x| hull.slab([x, 4 + bob as i32, 4, 8], &WOOD[3..]));
    let mut picture = Picture::new(40, 20);
    picture.oval([20.0, 14.0, 18.5 + bob, 5.5], WATER[4]);
    picture.stamp(&hull.outlined(), 0, 0);
    picture
}

pub fn campfire(frame: usize) -> Picture {
    let mut picture = Picture::new(16, 20);
    for [x, y] in [[3.5, 14.0], [12.5, 14.0], [5.5, 16.5], [10.5, 16.5]] {
        picture.ball([x, y, 2.6, 2.0], &STONE[1..5]);
    }
    picture = picture.grounded(16.0, 6.0);
    for (color, scale) in [(RED[3], 1.0), (AMBER[4], 0.7), (GOLD[5], 0.35)] {
        for tongue in 0..3 {
            let height = ([3.5, 5.5, 3.5][tongue] + [0.0, 1.2, -0.6][(frame + tongue) % 3]) * scale;
            picture.oval([5.8 + tongue as f32 * 2.2, 15.0 - height, 0.8 + scale * 1.2, height], color);
        }
    }
    picture
}
