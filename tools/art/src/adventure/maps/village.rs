//! The plan of the village. Terrain is laid out on the corners between cells, and all else in cells.

use super::land::{Land, lay};
use super::{Placed, place};
use crate::chance::{Dice, noise};
use crate::tiled::Layer::{Actors, Detail};
use crate::tiled::{Map, Tileset};

const WIDTH: i32 = 40;
const HEIGHT: i32 = 28;

/// Boxes of corners, as `[left, top, right, bottom]`.
type Area = &'static [[i32; 4]];

const PATHS: Area = &[
    [6, 14, 40, 15],
    [20, 13, 20, 14],
    [19, 15, 20, 28],
    [17, 22, 22, 24],
    [18, 21, 21, 25],
    [7, 12, 7, 14],
    [33, 10, 33, 14],
];
const PAVING: Area = &[[17, 22, 22, 24], [18, 21, 21, 25]];
const POND: Area = &[[24, 17, 29, 18], [23, 18, 31, 19], [24, 19, 32, 21], [26, 21, 31, 22]];
const GARDEN: Area = &[[11, 18, 16, 20]];

const STANDING: Placed = &[
    ("cottage", &[(17, 12)]),
    ("slate_house", &[(4, 11)]),
    ("thatched_house", &[(30, 9)]),
    ("cherry", &[(24, 12), (5, 19)]),
    ("apple", &[(12, 12), (14, 7), (10, 7)]),
    ("oak", &[(21, 7), (34, 20), (12, 24)]),
    ("maple", &[(26, 7), (32, 24)]),
    ("pine", &[(18, 6), (7, 23), (36, 12)]),
    ("rose_bush", &[(15, 12), (21, 17), (34, 10)]),
    ("bush", &[(10, 11), (3, 15), (25, 23), (5, 22)]),
    ("reeds", &[(23, 19), (22, 18), (29, 17), (30, 17), (25, 22), (31, 21)]),
    ("lamp", &[(23, 12), (22, 22), (5, 14)]),
    ("barrel", &[(3, 11), (36, 9), (16, 23)]),
    ("rock", &[(28, 16), (23, 20), (4, 21), (24, 8), (29, 23)]),
    ("bench", &[(30, 12)]),
    ("cabbage", &[(11, 18), (12, 18), (13, 18), (11, 19), (12, 19), (13, 19)]),
    ("pumpkin", &[(14, 18), (15, 19), (15, 18)]),
    ("duck", &[(26, 18)]),
    ("fence_e", &[(9, 16), (14, 16)]),
    ("fence_w", &[(12, 16), (17, 16)]),
    ("fence_we", &[(10, 16), (11, 16), (15, 16), (16, 16)]),
    ("fence_ne", &[(9, 20)]),
    ("fence_nw", &[(17, 20)]),
];

const LYING: Placed = &[
    ("lily", &[(24, 18), (29, 20)]),
    ("lily_pads", &[(28, 18), (26, 20)]),
    ("petals", &[(24, 12), (25, 13), (26, 12), (24, 13), (5, 19), (7, 19), (6, 20)]),
    ("daisies", &[(11, 12), (22, 16), (14, 10)]),
    ("buttercups", &[(14, 12), (21, 19), (16, 10)]),
    ("campion", &[(10, 12), (29, 12), (21, 18), (15, 9)]),
    ("cornflowers", &[(13, 16), (22, 20), (27, 9)]),
    ("toadstools", &[(11, 10), (20, 6), (34, 21), (10, 24)]),
];

fn within(area: Area, x: i32, y: i32) -> bool {
    area.iter().any(|&[left, top, right, bottom]| (left..=right).contains(&x) && (top..=bottom).contains(&y))
}

fn lay_ground(map: &mut Map) {
    let terrain = |x, y| {
        let laid = [("path", PATHS), ("water", POND), ("soil", GARDEN)];
        laid.into_iter().find(|(_, area)| within(area, x, y)).map(|(name, _)| name)
    };
    // Darker grass grows in drifts and under the wood.
    let shaded = |x: i32, y: i32| {
        x.min(WIDTH - x).min(y - 1).min(HEIGHT - y) < 3 || noise(x as f32 / 3.0, y as f32 / 2.5, 4) > 0.55
    };
    let paved = |x, y| within(PAVING, x, y);
    lay(map, &Land { size: (WIDTH, HEIGHT), terrain: &terrain, shaded: &shaded, cover: ("cobble", &paved) });
}

/// The wood that rings the village.
fn plant_wood(map: &mut Map) {
    let mut dice = Dice::new(7);
    let mut plant = |x: i32, y: i32| {
        let kind = if x > WIDTH - 3 { "pine" } else { dice.pick(&["oak", "oak", "oak", "pine", "pine"]) };
        map.put(Actors, kind, &[(x, y)]);
    };
    for x in (0..WIDTH - 1).step_by(2) {
        plant(x, 1);
        plant((x + 1).min(WIDTH - 2), 3 + x / 2 % 3 / 2);
        if !(16..22).contains(&x) {
            plant(x, HEIGHT - 1);
        }
    }
    for y in (5..HEIGHT - 1).step_by(2) {
        plant(y / 2 % 2, y);
        if !(14..19).contains(&y) {
            plant(WIDTH - 2 - y / 2 % 2, y);
        }
    }
    map.put(Actors, "bush", &[(16, HEIGHT - 1), (21, HEIGHT - 1), (38, 16)]);
}

pub fn map<'a>(tilesets: &[&'a Tileset]) -> Map<'a> {
    let mut map = Map::new(WIDTH, HEIGHT, tilesets);
    lay_ground(&mut map);
    plant_wood(&mut map);
    place(&mut map, Actors, STANDING);
    place(&mut map, Detail, LYING);
    map.put(Actors, "fence_n", &Vec::from_iter((17..20).flat_map(|y| [(9, y), (17, y)])));
    map.put(Actors, "fence_we", &Vec::from_iter((10..17).map(|x| (x, 20))));
    map.spawn("start", 320, 228);
    map.spawn("from_cottage", 320, 224);
    map.spawn("from_shop", 112, 208);
    map.spawn("from_bakery", 528, 176);
    map.spawn("from_forest", 612, 232);
    map.spawn("from_lake", 312, 424);
    map.spawn("from_well", 320, 396);
    // Each door juts from its doorway, so that it fires before the hero sorts behind the house.
    for (room, x, y) in [("cottage", 312, 196), ("shop", 104, 180), ("bakery", 520, 148)] {
        map.door([x, y, 16, 14], room, "from_village", "up");
    }
    let armed = [("needs", "sword"), ("refusal", "unarmed")];
    map.door_with([632, 208, 8, 48], ["forest", "from_village", "right"], &armed);
    map.door_with([288, 440, 48, 8], ["lake", "from_village", "down"], &armed);
    map.talker("sign", (18, 16), "sign_village");
    map.talker("sign", (9, 12), "sign_shop");
    map.talker("sign", (34, 12), "sign_bakery");
    map.talker("well", (19, 23), "well");
    map.talker("belfry", (27, 12), "belfry");
    map.villager("pip", 368, 248, "down");
    map.spawn("bell", 448, 180);
    map.spawn("before_belfry", 448, 222);
    map.spawn("gran_listens", 424, 226);
    map.spawn("pip_listens", 472, 228);
    map.describe(&[("music", "village"), ("place", "place_village")]);
    for (x, y) in
        [(392, 232), (416, 232), (440, 232), (216, 232), (312, 304), (456, 136), (72, 296), (488, 384)]
    {
        map.coin(x, y);
    }
    map
}
