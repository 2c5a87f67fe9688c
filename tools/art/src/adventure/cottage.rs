//! The plan of the cottage's one room.

use crate::chance::Dice;
use crate::tiled::Layer::{Actors, Detail, Ground};
use crate::tiled::{Map, Tileset};

const FURNITURE: &[(&str, &[(i32, i32)])] = &[
    ("bed", &[(2, 5)]),
    ("chest", &[(4, 3)]),
    ("bookcase", &[(6, 3)]),
    ("fireplace", &[(9, 3)]),
    ("dresser", &[(15, 3)]),
    ("barrel", &[(17, 3), (17, 9), (16, 9)]),
    ("table", &[(13, 7)]),
    ("chair_east", &[(12, 7)]),
    ("chair_west", &[(16, 7)]),
    ("plant", &[(2, 9), (12, 3)]),
    ("cat", &[(8, 6)]),
];

/// The wall or threshold in a cell, or nothing where there is floor.
fn shell(x: i32, y: i32) -> Option<&'static str> {
    Some(match (x, y) {
        (0 | 19, _) | (_, 11) => "dark",
        (1, 0) => "north_west",
        (18, 0) => "north_east",
        (1, 10) => "south_west",
        (18, 10) => "south_east",
        (1, _) => "west",
        (18, _) => "east",
        (_, 0) => "north",
        (_, 1) => "paper",
        (_, 2) => "panel",
        (8, 10) => "jamb_west",
        (11, 10) => "jamb_east",
        (9 | 10, 10) => "threshold",
        (_, 10) => "south",
        _ => return None,
    })
}

pub fn map<'a>(tilesets: &[&'a Tileset]) -> Map<'a> {
    let mut map = Map::new(20, 12, tilesets);
    let mut dice = Dice::new(2);
    for (x, y) in (0..20 * 12).map(|i| (i % 20, i / 20)) {
        let floor = format!("floor_{}", dice.below(4));
        map.put(Ground, shell(x, y).unwrap_or(&floor), &[(x, y)]);
    }
    map.put(Detail, "shade_north", &Vec::from_iter((2..18).map(|x| (x, 3))));
    map.put(Detail, "shade_west", &Vec::from_iter((4..10).map(|y| (2, y))));
    map.put(Detail, "rug", &[(5, 7)]);
    map.put(Detail, "mat", &[(9, 9)]);
    map.put(Detail, "window", &[(4, 2), (13, 2)]);
    map.put(Detail, "painting", &[(8, 2)]);
    FURNITURE.iter().for_each(|(name, cells)| map.put(Actors, name, cells));
    map.spawn("start", 160, 128);
    map.spawn("from_village", 160, 148);
    map.door([144, 166, 32, 10], "village", "from_cottage", "down");
    map.coin(72, 128);
    map.coin(232, 76);
    map
}
