//! The cave and the grotto behind its gate: chambers and tunnels, cut out of rock.

use super::land::{Strokes, beside, cells, corners, outside};
use super::place;
use crate::adventure::ground::FILLS;
use crate::chance::Dice;
use crate::tiled::Layer::{Actors, Detail, Ground};
use crate::tiled::{Map, Tileset};

fn dig<'a>(tilesets: &[&'a Tileset], size: (i32, i32), hollows: Strokes, pools: Strokes) -> Map<'a> {
    let (mut map, mut dice) = (Map::new(size.0, size.1, tilesets), Dice::new(9));
    let rock = |x, y| outside(hollows, x, y) > 0.0;
    for (x, y) in cells(size) {
        let pool = corners(x, y, |x, y| outside(pools, x, y) < 0.0 && !beside(x, y, rock));
        let name = match (corners(x, y, rock), pool) {
            (0, 0) => format!("floor_{}", dice.below(FILLS)),
            (0, pool) => format!("pool_{pool}"),
            (face, _) => format!("face_{face}"),
        };
        map.put(Ground, &name, &[(x, y)]);
        let top = corners(x, y, |x, y| (0..3).all(|down| rock(x, y + down)));
        if top != 0 {
            map.put(Detail, &format!("top_{top}"), &[(x, y)]);
        }
    }
    map
}

pub fn cave<'a>(tilesets: &[&'a Tileset]) -> Map<'a> {
    let hollows: Strokes = &[
        (1.5, &[(10, 40), (10, 33)]),
        (3.8, &[(8, 31), (13, 31)]),
        (1.7, &[(13, 31), (22, 33), (30, 32)]),
        (5.6, &[(32, 30), (39, 29)]),
        (1.7, &[(40, 27), (44, 20), (41, 15)]),
        (3.6, &[(38, 13), (44, 12)]),
        (1.7, &[(8, 29), (6, 22), (8, 17)]),
        (3.8, &[(7, 15), (11, 15)]),
        (1.7, &[(38, 14), (33, 17), (27, 15)]),
        (1.5, &[(21, 9), (27, 9)]),
        (4.5, &[(22, 12), (26, 12)]),
    ];
    let mut map =
        dig(tilesets, (52, 40), hollows, &[(2.2, &[(34, 29), (37, 29)]), (1.5, &[(10, 15), (11, 14)])]);
    place(
        &mut map,
        Actors,
        &[
            ("crystal", &[(14, 29), (30, 26), (41, 32), (5, 13), (45, 11), (18, 11)]),
            ("rose_crystal", &[(5, 32), (37, 25), (36, 11), (28, 11)]),
            ("stalagmite", &[(12, 28), (29, 29), (33, 34), (43, 28), (41, 10), (12, 17), (20, 14)]),
            ("glowcap", &[(6, 29), (32, 26), (38, 33), (8, 12)]),
            ("brazier", &[(21, 8), (26, 8), (8, 33), (11, 33)]),
            ("crate", &[(15, 33), (14, 33)]),
        ],
    );
    arch(&mut map, 384, 128);
    map.talker("gate", (23, 7), "gate");
    map.talker("chest", (4, 15), "chest");
    map.things("heart", &[(43, 13), (6, 17), (27, 13)]);
    map.things("coin", &[(18, 31), (21, 32), (24, 32), (6, 24), (6, 21), (43, 22), (43, 19), (33, 16)]);
    map.enemies("bat", &[(31, 31), (40, 27), (7, 15), (39, 12), (23, 13)]);
    map.enemies("slime", &[(36, 33), (43, 11), (8, 17)]);
    map.spawn("start", 160, 580);
    map.spawn("from_forest", 160, 608);
    map.door([136, 632, 48, 8], "forest", "from_cave", "down");
    map.spawn("from_grotto", 384, 148);
    // The door juts out in front of the gate, so that walking into the gate tries the key.
    let locked = [("needs", "unlocked"), ("refusal", "gate")];
    map.door_with([368, 114, 32, 16], ["grotto", "from_cave", "up"], &locked);
    map.describe(&[("dark", "true"), ("music", "cave"), ("place", "place_cave")]);
    map
}

/// An archway that stands on a point, with floor to walk on inside it.
fn arch(map: &mut Map, x: i32, y: i32) {
    let (column, row) = (x / 16, y / 16);
    map.put(
        Ground,
        "floor_0",
        &Vec::from_iter((1..3).flat_map(|up| [(column - 1, row - up), (column, row - up)])),
    );
    map.put(Detail, "archway", &[(column - 2, row - 1)]);
}

pub fn grotto<'a>(tilesets: &[&'a Tileset]) -> Map<'a> {
    let hollows: Strokes =
        &[(1.5, &[(14, 24), (14, 16)]), (5.6, &[(9, 10), (19, 10)]), (4.0, &[(12, 14), (16, 14)])];
    let mut map = dig(tilesets, (28, 24), hollows, &[(1.6, &[(6, 9), (7, 11)]), (1.6, &[(22, 9), (21, 11)])]);
    place(
        &mut map,
        Actors,
        &[
            ("crystal", &[(9, 5), (19, 14), (17, 5)]),
            ("rose_crystal", &[(7, 14), (11, 5), (20, 6)]),
            ("glowcap", &[(6, 6), (17, 16)]),
            ("stalagmite", &[(10, 16)]),
        ],
    );
    map.thing("rope", 208, 104, &[]);
    map.things("heart", &[(9, 7), (18, 7)]);
    map.point("enemy", "king", 224, 150, &[("kind", "king")]);
    map.spawn("audience", 224, 200);
    map.spawn("start", 224, 330);
    map.spawn("from_cave", 224, 352);
    map.door([200, 376, 48, 8], "cave", "from_grotto", "down");
    let rung = [("needs", "bell"), ("refusal", "no_bell")];
    map.door_with([216, 88, 16, 12], ["village", "from_well", "down"], &rung);
    map.describe(&[("music", "cave"), ("place", "place_grotto")]);
    map
}
