//! The forest and the lake: trails and glades, cut out of a dense wood.

use super::land::{Land, Strokes, beside, cells, corners, lay, outside};
use super::place;
use crate::chance::{Dice, noise};
use crate::tiled::Layer::{Actors, Detail, Ground};
use crate::tiled::{Map, Tileset};

struct Country {
    size: (i32, i32),
    trails: Strokes,
    glades: Strokes,
    waters: Strokes,
    trees: &'static [&'static str],
}

impl Country {
    fn map<'a>(&self, tilesets: &[&'a Tileset]) -> Map<'a> {
        let mut map = Map::new(self.size.0, self.size.1, tilesets);
        let wet = |x, y| outside(self.waters, x, y) < 0.0;
        let terrain = |x, y| match wet(x, y) {
            true => Some("water"),
            false => (outside(self.trails, x, y) < 0.0 && !beside(x, y, wet)).then_some("path"),
        };
        let depth = |x, y| (outside(self.trails, x, y) - 1.6).min(outside(self.glades, x, y));
        let wooded = |x, y| depth(x, y) > 0.0 && !wet(x, y);
        let shaded = |x, y| depth(x, y) + noise(x as f32 / 2.5, y as f32 / 2.5, 3) * 3.0 > 0.0;
        lay(
            &mut map,
            &Land { size: self.size, terrain: &terrain, shaded: &shaded, cover: ("thicket", &wooded) },
        );
        let mut dice = Dice::new(5);
        for (x, y) in cells(self.size).filter(|(x, y)| y % 2 == 1 && (x + y / 2 % 2 * 2) % 3 == 0) {
            let y = y - dice.below(2);
            // A crown must not hide the ground where the hero walks.
            let deep = |up| corners(x + 1, y - up, wooded) == 15;
            if (0..3).all(deep) {
                map.put(Actors, dice.pick(self.trees), &[(x, y)]);
            } else if deep(0) && corners(x, y, wooded) == 15 {
                map.put(Actors, dice.pick(&["bush", "bush", "rose_bush"]), &[(x, y)]);
            }
        }
        map
    }
}

/// Planks over two rows of cells, from one column to another.
fn deck(map: &mut Map, [left, right]: [i32; 2], y: i32, rails: bool) {
    for x in left..=right {
        map.put(Ground, "deck", &[(x, y), (x, y + 1)]);
        map.put(Detail, "deck_edge", &[(x, y + 2)]);
        if rails {
            let rail = [(left, "fence_e"), (right, "fence_w")].into_iter().find(|end| end.0 == x);
            map.put(Actors, rail.map_or("fence_we", |end| end.1), &[(x, y - 1), (x, y + 1)]);
        }
    }
}

const FOREST: Country = Country {
    size: (60, 44),
    trails: &[
        (0.9, &[(0, 22), (8, 22), (13, 24), (20, 22), (38, 22), (44, 19), (47, 15), (47, 10)]),
        (0.9, &[(13, 24), (14, 32), (17, 38), (17, 44)]),
        (0.9, &[(38, 22), (41, 30), (41, 44)]),
    ],
    glades: &[
        (5.0, &[(13, 23), (18, 21)]),
        (1.6, &[(14, 20), (14, 11)]),
        (4.2, &[(10, 8), (18, 8)]),
        (3.8, &[(6, 35), (8, 36)]),
        (1.6, &[(8, 35), (15, 35)]),
        (4.0, &[(21, 34), (17, 34)]),
        (5.0, &[(38, 22), (42, 22)]),
        (4.6, &[(45, 12), (50, 12)]),
        (1.6, &[(44, 13), (36, 10)]),
        (3.0, &[(36, 9)]),
        (1.6, &[(41, 33), (52, 33)]),
        (4.4, &[(53, 30), (53, 35)]),
    ],
    waters: &[(1.7, &[(26, 0), (27, 8), (29, 14), (29, 28), (31, 35), (29, 44)])],
    trees: &["oak", "oak", "oak", "oak", "pine", "pine", "pine", "oak", "maple"],
};

pub fn forest<'a>(tilesets: &[&'a Tileset]) -> Map<'a> {
    let mut map = FOREST.map(tilesets);
    deck(&mut map, [26, 31], 21, true);
    place(
        &mut map,
        Actors,
        &[
            ("crag", &[(43, 8)]),
            ("maple", &[(17, 19), (52, 29)]),
            ("cherry", &[(13, 6)]),
            ("oak", &[(38, 19)]),
            ("toadstool", &[(9, 19), (10, 6), (19, 7), (22, 32), (55, 34), (44, 24), (4, 34)]),
            ("stump", &[(19, 24), (17, 10), (36, 25), (51, 14), (20, 36)]),
            ("rock", &[(11, 26), (43, 13), (52, 36), (25, 19), (32, 24)]),
            ("reeds", &[(27, 18), (30, 25), (27, 26), (30, 17), (29, 34), (25, 7)]),
            ("lamp", &[(44, 9), (49, 9)]),
        ],
    );
    place(
        &mut map,
        Detail,
        &[
            ("toadstools", &[(11, 20), (9, 9), (21, 35), (54, 31), (42, 25), (7, 37), (50, 13)]),
            ("petals", &[(13, 7), (15, 7), (14, 8), (12, 6)]),
            ("lily_pads", &[(28, 16), (29, 27), (30, 36), (26, 5)]),
        ],
    );
    map.things("bramble", &[(12, 14), (13, 14), (14, 14), (15, 14), (46, 31), (46, 32), (46, 33), (46, 34)]);
    map.things("berry", &[(9, 8), (54, 32)]);
    map.talker("chest", (5, 36), "chest");
    map.talker("chest", (35, 8), "chest");
    map.things("heart", &[(19, 9), (22, 35), (51, 11)]);
    let coins = [
        (5, 21),
        (7, 21),
        (14, 17),
        (13, 12),
        (16, 8),
        (27, 21),
        (30, 21),
        (11, 35),
        (40, 28),
        (40, 37),
        (49, 32),
        (16, 39),
    ];
    map.things("coin", &coins);
    map.enemies(
        "slime",
        &[(16, 24), (11, 9), (17, 7), (19, 34), (7, 34), (41, 23), (52, 33), (54, 30), (45, 14)],
    );
    map.talker("sign", (10, 20), "sign_forest");
    map.talker("sign", (45, 10), "sign_cave");
    map.spawn("start", 56, 352);
    map.spawn("from_village", 28, 352);
    map.door([0, 312, 8, 80], "village", "from_forest", "left");
    for (side, x) in [("west", 272), ("east", 656)] {
        map.spawn(&format!("from_lake_{side}"), x, 676);
        map.door([x - 40, 696, 80, 8], "lake", &format!("from_forest_{side}"), "down");
    }
    map.spawn("from_cave", 752, 162);
    let lit = [("needs", "lantern"), ("refusal", "too_dark")];
    map.door_with([742, 130, 20, 16], ["cave", "from_forest", "up"], &lit);
    map.describe(&[("music", "forest"), ("place", "place_forest")]);
    map
}

const LAKE: Country = Country {
    size: (48, 34),
    trails: &[
        (0.9, &[(5, 0), (5, 9), (8, 13), (9, 18), (14, 18)]),
        (0.9, &[(15, 0), (15, 5), (8, 13)]),
        (0.9, &[(39, 0), (39, 7), (42, 12)]),
    ],
    glades: &[
        (5.0, &[(10, 13), (10, 21)]),
        (2.6, &[(11, 22), (16, 28), (34, 29), (42, 23), (42, 12)]),
        (4.0, &[(40, 26), (42, 12)]),
        (5.0, &[(16, 22), (22, 25), (34, 24), (37, 18)]),
    ],
    waters: &[(1.7, &[(27, 0), (26, 6), (27, 12)]), (5.8, &[(21, 18), (28, 16), (31, 19), (25, 20)])],
    trees: &["pine", "pine", "oak", "oak", "pine", "oak", "pine", "oak", "cherry"],
};

pub fn lake<'a>(tilesets: &[&'a Tileset]) -> Map<'a> {
    let mut map = LAKE.map(tilesets);
    deck(&mut map, [14, 20], 17, false);
    place(
        &mut map,
        Actors,
        &[
            ("tent", &[(10, 14)]),
            ("campfire", &[(11, 16)]),
            ("boat", &[(17, 20)]),
            ("barrel", &[(13, 15)]),
            ("lamp", &[(14, 16)]),
            ("cherry", &[(6, 22), (41, 26)]),
            ("duck", &[(24, 15), (26, 16), (30, 21)]),
            (
                "reeds",
                &[(16, 14), (17, 13), (16, 22), (22, 25), (23, 25), (33, 23), (35, 16), (31, 11), (24, 11)],
            ),
            ("rock", &[(13, 22), (37, 20), (27, 27), (44, 14)]),
            ("stump", &[(9, 16), (20, 29)]),
            ("toadstool", &[(43, 19), (11, 24)]),
        ],
    );
    place(
        &mut map,
        Detail,
        &[
            ("lily", &[(22, 21), (29, 14), (33, 19), (20, 14)]),
            ("lily_pads", &[(23, 22), (28, 13), (32, 20), (27, 23), (21, 15)]),
            ("petals", &[(6, 23), (8, 22), (41, 27), (43, 26)]),
        ],
    );
    map.things("berry", &[(39, 27)]);
    map.talker("chest", (44, 11), "chest");
    map.things("heart", &[(31, 29)]);
    map.things("coin", &[(4, 6), (14, 26), (18, 28), (24, 29), (34, 28), (41, 17), (38, 5)]);
    map.enemies("slime", &[(26, 29), (37, 26), (41, 22), (41, 13)]);
    map.talker("sign", (7, 9), "sign_lake");
    map.villager("odo", 322, 286, "right");
    map.spawn("start", 144, 288);
    map.spawn("from_village", 80, 32);
    map.door([40, 0, 80, 8], "village", "from_lake", "up");
    for (side, x) in [("west", 240), ("east", 624)] {
        map.spawn(&format!("from_forest_{side}"), x, 32);
        map.door([x - 40, 0, 80, 8], "forest", &format!("from_lake_{side}"), "up");
    }
    map.describe(&[("music", "forest"), ("place", "place_lake")]);
    map
}
