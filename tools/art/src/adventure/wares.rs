//! What fills the shop and the bakery.

use super::furniture::case;
use super::icons::{lantern, pie};
use crate::chance::Dice;
use crate::paint::*;
use crate::tiled::{Tile, Tileset};

pub fn add_to(set: &mut Tileset) {
    for (name, ware) in [("jar_shelves", jar as fn(&mut Dice) -> Picture), ("bread_shelves", loaf)] {
        let (shelves, mut dice) = ([15, 25, 35], Dice::new(4));
        let mut picture = case(&shelves);
        (0..9).for_each(|i| picture.stamp(&ware(&mut dice), 4 + i % 3 * 8, shelves[i as usize / 3] - 7));
        set.add(name, Tile::new(picture.outlined()).solid([1, 24, 30, 15]));
    }
    for (name, ware) in [("lantern_counter", lantern()), ("bread_counter", pie())] {
        set.add(name, Tile::new(counter(&ware)).solid([1, 14, 46, 17]));
    }
    set.add("crate", Tile::new(wooden_crate()).solid([1, 8, 14, 11]));
    set.add("sack", Tile::new(sack()).solid([2, 10, 12, 9]));
}

fn jar(dice: &mut Dice) -> Picture {
    let glass = dice.pick(&[RED, WATER, GRASS, GOLD, PINK]);
    let key = [('c', CREAM[3]), ('a', glass[5]), ('b', glass[3]), ('d', glass[2])];
    let shapes = [
        "...c... ...b... ..abd.. .abbbd. .abbbd. .bbbdd. ..ddd..",
        "....... ..ccc.. .abbbd. .acccd. .acccd. .bbbbd. .bdddd.",
    ];
    Picture::from_text(dice.pick(&shapes), &key)
}

fn loaf(dice: &mut Dice) -> Picture {
    let mut picture = Picture::new(8, 7);
    picture.ball([4.0, 5.0, 3.8, dice.range(2.6, 4.0)], &GOLD[1..4]);
    picture.text(2, 3, "c.c. .c.c", &[('c', CREAM[5])]);
    picture
}

fn counter(ware: &Picture) -> Picture {
    let mut picture = Picture::new(48, 32);
    picture.slab([2, 19, 44, 12], &WOOD[1..]);
    [4, 18, 32].into_iter().for_each(|x| picture.slab([x, 23, 12, 6], &WOOD[2..]));
    picture.slab([1, 10, 46, 11], &WOOD[3..]);
    picture.slab([4, 12, 40, 7], &CREAM[3..]);
    [6, 26].into_iter().for_each(|x| picture.stamp(&ware.outlined(), x, 4));
    picture.outlined()
}

pub fn wooden_crate() -> Picture {
    let mut picture = Picture::new(16, 20);
    picture.slab([1, 2, 14, 6], &WOOD[3..]);
    picture.slab([1, 8, 14, 10], &WOOD[2..]);
    picture.rect([3, 10, 10, 6], WOOD[2]);
    picture.line((3, 15), (12, 10), WOOD[4]);
    picture.grounded(16.0, 5.0)
}

fn sack() -> Picture {
    let mut picture = Picture::new(16, 20);
    picture.ball([8.0, 4.5, 3.5, 2.5], &CREAM[2..]);
    picture.ball([8.0, 12.5, 6.5, 6.0], &CREAM[2..]);
    picture.rect([5, 6, 6, 1], RED[2]);
    picture.text(6, 10, ".y. yoy yoy .o. .o.", &[('y', GOLD[3]), ('o', GOLD[1])]);
    picture.grounded(16.0, 5.0)
}
