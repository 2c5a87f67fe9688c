//! The plans of the village's three rooms, which share one shell.

use super::Placed;
use crate::chance::Dice;
use crate::tiled::Layer::{Actors, Detail, Ground};
use crate::tiled::{Map, Tileset};

pub fn cottage<'a>(tilesets: &[&'a Tileset]) -> Map<'a> {
    let lying: Placed = &[("rug", &[(5, 7)]), ("window", &[(4, 2), (13, 2)]), ("painting", &[(8, 2)])];
    let standing: Placed = &[
        ("bed", &[(2, 5)]),
        ("chest", &[(4, 3)]),
        ("fireplace", &[(9, 3)]),
        ("dresser", &[(15, 3)]),
        ("barrel", &[(17, 3), (17, 9), (16, 9)]),
        ("table", &[(13, 7)]),
        ("chair_east", &[(12, 7)]),
        ("chair_west", &[(16, 7)]),
        ("plant", &[(2, 9), (12, 3)]),
    ];
    let mut map = room(tilesets, "cottage", "panel_green", lying, standing);
    map.talker("cat", (8, 6), "cat");
    map.talker("bookcase", (6, 3), "books");
    map.villager("gran", 168, 80, "down");
    map.coin(72, 128);
    map.coin(232, 76);
    map
}

pub fn shop<'a>(tilesets: &[&'a Tileset]) -> Map<'a> {
    let lying: Placed = &[("green_rug", &[(7, 8)]), ("window", &[(9, 2)]), ("painting", &[(15, 2)])];
    let standing: Placed = &[
        ("jar_shelves", &[(2, 3), (6, 3), (13, 3)]),
        ("bookcase", &[(4, 3)]),
        ("dresser", &[(16, 3)]),
        ("lantern_counter", &[(6, 5), (11, 5)]),
        ("crate", &[(2, 8), (2, 9), (3, 9), (17, 6), (11, 3)]),
        ("barrel", &[(17, 9), (16, 9), (17, 8), (4, 9)]),
        ("chest", &[(2, 6)]),
        ("plant", &[(8, 3)]),
    ];
    let mut map = room(tilesets, "shop", "panel_blue", lying, standing);
    map.villager("tansy", 160, 88, "down");
    map.things("coin", &[(15, 5)]);
    map
}

pub fn bakery<'a>(tilesets: &[&'a Tileset]) -> Map<'a> {
    let lying: Placed = &[("blue_rug", &[(10, 8)]), ("window", &[(7, 2), (11, 2)]), ("painting", &[(10, 2)])];
    let standing: Placed = &[
        ("fireplace", &[(3, 3)]),
        ("bread_shelves", &[(14, 3), (16, 3)]),
        ("bread_counter", &[(11, 5), (14, 5)]),
        ("sack", &[(2, 3), (6, 3), (2, 4), (17, 9), (16, 9), (17, 8)]),
        ("table", &[(4, 8)]),
        ("chair_east", &[(3, 8)]),
        ("chair_west", &[(7, 8)]),
        ("plant", &[(9, 3), (2, 9)]),
    ];
    let mut map = room(tilesets, "bakery", "panel_pink", lying, standing);
    map.villager("poppy", 160, 88, "down");
    map.things("coin", &[(3, 5)]);
    map
}

/// The wall or threshold in a cell, or nothing where there is floor.
fn shell(x: i32, y: i32, panel: &str) -> Option<&str> {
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
        (_, 2) => panel,
        (8, 10) => "jamb_west",
        (11, 10) => "jamb_east",
        (9 | 10, 10) => "threshold",
        (_, 10) => "south",
        _ => return None,
    })
}

fn room<'a>(tilesets: &[&'a Tileset], name: &str, panel: &str, lying: Placed, standing: Placed) -> Map<'a> {
    let mut map = Map::new(20, 12, tilesets);
    let mut dice = Dice::new(2);
    for (x, y) in (0..20 * 12).map(|i| (i % 20, i / 20)) {
        let floor = format!("floor_{}", dice.below(4));
        map.put(Ground, shell(x, y, panel).unwrap_or(&floor), &[(x, y)]);
    }
    map.put(Detail, "shade_north", &Vec::from_iter((2..18).map(|x| (x, 3))));
    map.put(Detail, "shade_west", &Vec::from_iter((4..10).map(|y| (2, y))));
    map.put(Detail, "mat", &[(9, 9)]);
    super::place(&mut map, Detail, lying);
    super::place(&mut map, Actors, standing);
    map.spawn("start", 160, 128);
    map.spawn("from_village", 160, 148);
    map.door([144, 166, 32, 10], "village", &format!("from_{name}"), "down");
    map.describe(&[("music", "village"), ("place", &format!("place_{name}"))]);
    map
}
