//! Underground: floors, walls and pools, and what stands among them.

use super::ground::{FILLS, covered, solid_at, water};
use super::wares::wooden_crate;
use super::wilds::{campfire, toadstool, treasure};
use crate::chance::{Dice, hash};
use crate::paint::*;
use crate::tiled::{Tile, Tileset};

const ROCK: Ramp = ramp([0x241a2e, 0x372b4c, 0x4e4068, 0x6a5a85, 0x8b7ba3, 0xb3a5c4]);
const FLOOR: Ramp = ramp([0x4a3c55, 0x5f4f66, 0x736176, 0x7f6c7e, 0x938090, 0xb09ca4]);
const GLOW: Ramp = ramp([0x1f4a6b, 0x23758f, 0x2fa6b0, 0x55d3cb, 0x9af0de, 0xe6fff4]);

/// A wall is two terrains: its `face` on the ground, and its `top` laid over that, two cells further north.
pub fn tileset() -> Tileset {
    let mut set = Tileset::grid("rock");
    set.add_terrain("face", |corners| solid_at(corners, Tile::new(face(corners))));
    set.add_terrain("top", |corners| Tile::new(top(corners)));
    set.add_terrain("pool", |corners| {
        solid_at(corners, Tile::animated(4, 260, |frame| pool(corners, frame)))
    });
    (0..FILLS).for_each(|seed| set.add(&format!("floor_{seed}"), Tile::new(floor(seed))));
    set
}

pub fn props() -> Tileset {
    let mut set = Tileset::collection("cavern");
    for (name, tones) in [("crystal", GLOW), ("rose_crystal", PINK)] {
        set.add(name, Tile::animated(2, 650, |frame| crystal(&tones, frame)).solid([5, 21, 14, 8]));
    }
    set.add("stalagmite", Tile::new(stalagmite()).solid([3, 20, 10, 7]));
    set.add("glowcap", Tile::new(toadstool(&GLOW)).solid([8, 20, 8, 7]));
    set.add("brazier", Tile::animated(3, 140, campfire).solid([2, 11, 12, 8]));
    set.add("crate", Tile::new(wooden_crate()).solid([1, 8, 14, 11]));
    set.add("chest", treasure());
    set.add("archway", Tile::new(archway()));
    set.add("gate", Tile::new(gate()).class("gate").solid([0, 20, 32, 12]));
    set.add("rope", Tile::new(rope()));
    set
}

fn floor(seed: i32) -> Picture {
    let (mut picture, mut dice) = (Picture::from_fn(16, 16, |_, _| FLOOR[3]), Dice::new(seed + 20));
    let key = [('d', FLOOR[2]), ('k', FLOOR[1]), ('l', FLOOR[4]), ('w', FLOOR[5])];
    let marks = ["dd", "ll", "ddd.. ..ddd", "l", ".wl. llld kkkk", "d... .dd. .l.d", "dd"];
    (0..=seed % 4).for_each(|_| picture.text(dice.below(11), dice.below(13), dice.pick(&marks), &key));
    picture
}

fn face(corners: usize) -> Picture {
    let inside = |x, y| covered(corners, x, y, 0.0);
    floor(0).map(|x, y, ground| {
        let column = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2][x as usize];
        let (across, down) = (x - [0, 5, 11][column], (y + [0, 9, 4][column]) % 16);
        let step = match (across, down) {
            (_, 15) | (4 | 5, _) => 1.4,
            (0, _) | (_, 0) => 3.6,
            _ => 2.9 - down as f32 * 0.06 + (hash(x, y / 3, 31) - 0.5) * 0.5,
        };
        match inside(x, y) {
            true if !inside(x, y + 1) => ROCK[0],
            true => tone(&ROCK, step - f32::from(!inside(x, y + 5))),
            false if covered(corners, x - 1, y - 3, -0.12) => FLOOR[1],
            false => ground,
        }
    })
}

fn top(corners: usize) -> Picture {
    let rims =
        [(0.62, ROCK[0]), (0.5, ROCK[0]), (0.34, ROCK[1]), (0.2, ROCK[2]), (0.04, ROCK[4]), (-0.06, ROCK[1])];
    Picture::from_fn(16, 16, |x, y| {
        let rough = (hash(x / 2, y / 2, 32) - 0.5) * 0.12;
        let reached = |(inset, _): &(f32, Color)| {
            corners == 15 || corners != 0 && covered(corners, x, y, inset + rough)
        };
        rims.into_iter().find(reached).map_or(CLEAR, |(_, color)| color)
    })
}

/// The pond's picture, with stone for its grass and its banks.
fn pool(corners: usize, frame: usize) -> Picture {
    water(corners, corners as i32, frame).map(|_, _, color| {
        let swapped = |(from, to): (Ramp, Ramp)| Some(to[from.iter().position(|&tone| tone == color)?]);
        [(GRASS, FLOOR), (SAND, ROCK), (WATER, GLOW)].into_iter().find_map(swapped).unwrap_or(color)
    })
}

fn crystal(tones: &Ramp, frame: usize) -> Picture {
    let mut shards = Picture::new(24, 32);
    for (foot, height, lean, half) in [(8.0, 13, -0.35, 2.6), (16.0, 15, 0.3, 2.6), (12.0, 23, 0.0, 3.4)] {
        shards.fill([0, 28 - height, 24, height], |x, y| {
            let across = x as f32 + 0.5 - foot - lean * (height - y) as f32;
            match across.abs() < (y as f32 * 0.7 + 0.6).min(half) {
                true => tone(tones, 3.4 - across.signum() * 0.9 - y as f32 * 0.05 + frame as f32 * 0.4),
                false => CLEAR,
            }
        });
    }
    shards.rect([10, 10 + frame as i32 * 3, 1, 3], WHITE);
    let mut picture = Picture::new(24, 32);
    picture.oval([12.0, 26.5, 12.0, 5.5], tones[3].alpha(70));
    picture.stamp(&shards.outlined(), 0, 0);
    picture
}

fn stalagmite() -> Picture {
    let mut picture = Picture::new(16, 28);
    for step in 0..7 {
        let up = step as f32;
        picture.ball([8.0, 22.5 - up * 2.9, 6.0 - up * 0.78, 3.4], &ROCK[2..]);
    }
    picture.grounded(16.0, 6.0)
}

/// A way through a wall, 64x48, that is 32 wide inside.
fn archway() -> Picture {
    Picture::from_fn(64, 48, |x, y| {
        let (across, above) = (x as f32 - 31.5, (28 - y).max(0) as f32);
        match (across * across + above * above).sqrt() {
            23.5.. => CLEAR,
            22.3.. => ROCK[0],
            16.0.. if (y + x / 12 * 2) % 7 == 0 => STONE[1],
            20.5.. | 16.0..17.2 => STONE[2],
            16.0.. => STONE[if x < 32 { 4 } else { 3 }],
            _ => INK.mix(FLOOR[3], ((y - 32).max(0) / 4) as f32 * 0.25),
        }
    })
}

fn gate() -> Picture {
    let mut picture = Picture::from_fn(32, 32, |x, y| match (x % 5, y) {
        _ if y < ((x - 16) * (x - 15)) / 28 => CLEAR,
        (_, 10 | 26) | (0, _) => STONE[4],
        (_, 11 | 27) | (1, _) => STONE[2],
        _ => CLEAR,
    });
    picture.slab([11, 14, 10, 10], &GOLD[2..]);
    picture.text(15, 16, "kk kk kk k. kk", &[('k', INK)]);
    picture
}

/// The well's bucket, on its rope in a shaft of daylight.
fn rope() -> Picture {
    let mut picture = Picture::new(32, 80);
    picture.fill([3, 0, 26, 73], |x, y| {
        GOLD[5].alpha(if (3..23).contains(&x) { y.min(50) } else { y.min(50) / 2 } as u8)
    });
    picture.oval([16.0, 73.0, 14.0, 6.0], GOLD[5].alpha(110));
    picture.fill([15, 0, 2, 62], |x, y| {
        CREAM[4 - ((x + y) % 3 / 2 * 2) as usize].alpha((y * 16).min(255) as u8)
    });
    let mut bucket = Picture::new(14, 14);
    bucket.slab([2, 3, 10, 9], &WOOD[2..]);
    bucket.rect([2, 8, 10, 1], STONE[3]);
    bucket.oval([7.0, 3.5, 5.0, 2.0], WOOD[1]);
    picture.stamp(&bucket.outlined(), 9, 60);
    picture
}
