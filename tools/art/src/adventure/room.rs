//! The floors and walls of an interior.

use crate::chance::hash;
use crate::paint::*;
use crate::tiled::{Tile, Tileset};

/// The tops of walls, each with the direction or directions in which the room lies.
const WALL_TOPS: &[(&str, &[(i32, i32)])] = &[
    ("dark", &[]),
    ("north", &[(0, 1)]),
    ("south", &[(0, -1)]),
    ("west", &[(1, 0)]),
    ("east", &[(-1, 0)]),
    ("north_west", &[(1, 1)]),
    ("north_east", &[(-1, 1)]),
    ("south_west", &[(1, -1)]),
    ("south_east", &[(-1, -1)]),
    ("jamb_west", &[(0, -1), (1, 0)]),
    ("jamb_east", &[(0, -1), (-1, 0)]),
];

pub fn tileset() -> Tileset {
    let mut set = Tileset::grid("room");
    for (name, room) in WALL_TOPS {
        set.add(name, Tile::new(wall_top(room)).collides());
    }
    set.add("paper", Tile::new(paper()).collides());
    for (name, paint) in [("green", PINE), ("blue", BLUE), ("pink", PINK)] {
        set.add(&format!("panel_{name}"), Tile::new(panel(&paint)).collides());
    }
    for seed in 0..4 {
        set.add(&format!("floor_{seed}"), Tile::new(floor(seed)));
    }
    set.add("threshold", Tile::new(floor(0).map(|_, y, color| color.mix(GOLD[5], (y / 4) as f32 * 0.2))));
    for (name, area) in [("shade_north", [0, 0, 16, 4]), ("shade_west", [0, 0, 4, 16])] {
        let mut shade = Picture::new(16, 16);
        shade.rect(area, SHADOW);
        set.add(name, Tile::new(shade));
    }
    set
}

fn wall_top(room: &[(i32, i32)]) -> Picture {
    Picture::from_fn(16, 16, |x, y| {
        let gap = |at: i32, side: i32| [at, 0, 15 - at][(side + 1) as usize];
        let distance = room.iter().map(|&(dx, dy)| gap(x, dx).max(gap(y, dy))).min().unwrap_or(16);
        *[WOOD[0], WOOD[4], WOOD[3], WOOD[3], WOOD[2], WOOD[1], WOOD[0]]
            .get(distance as usize)
            .unwrap_or(&INK)
    })
}

fn paper() -> Picture {
    let mut picture = Picture::from_fn(16, 16, |x, _| if x % 8 == 7 { CREAM[3] } else { CREAM[4] });
    for (x, y) in [(2, 4), (10, 10)] {
        picture.text(x, y, ".p. g.g .g.", &[('p', PINK[3]), ('g', CREAM[3])]);
    }
    picture.rect([0, 0, 16, 2], SHADOW);
    picture
}

fn panel(paint: &Ramp) -> Picture {
    Picture::from_fn(16, 16, |x, y| match (x % 8, y) {
        (7, ..4) => CREAM[3],
        (_, ..4) => CREAM[4],
        (_, 4) => WOOD[4],
        (_, 5 | 14) => WOOD[2],
        (_, 15) => WOOD[0],
        (0, _) | (_, 6) => paint[2],
        (1, _) => paint[4],
        _ => paint[3],
    })
}

fn floor(seed: i32) -> Picture {
    let board = WOOD[3].mix(WOOD[4], 0.55);
    Picture::from_fn(16, 16, |x, y| {
        let joint = (hash(y / 8, seed, 21) * 26.0) as i32;
        match y % 8 {
            7 => WOOD[2].mix(WOOD[3], 0.4),
            _ if x == joint => WOOD[2].mix(WOOD[3], 0.4),
            0 => WOOD[4],
            _ if hash((x + y * 3) / 6, y, seed) < 0.14 => board.mix(WOOD[3], 0.6),
            _ => board,
        }
    })
}
