//! Everything that stands outdoors. Each is one tile, solid only where it meets the ground.

use super::houses::{Style, house, masonry};
use crate::paint::foliage::{bush, pine, reeds, tree};
use crate::paint::*;
use crate::tiled::{Tile, Tileset};

pub fn tileset() -> Tileset {
    let mut set = Tileset::collection("props");
    set.add("cottage", house(&Style { roof: RED, shutters: PINE, thatched: false, door: WOOD }));
    set.add("slate_house", house(&Style { roof: BLUE, shutters: RED, thatched: false, door: RED }));
    set.add("thatched_house", house(&Style { roof: GOLD, shutters: BLUE, thatched: true, door: BLUE }));
    let trees =
        [("oak", LEAF, None), ("apple", LEAF, Some(&RED)), ("cherry", PINK, None), ("maple", AMBER, None)];
    for (seed, (name, leaves, fruit)) in (1..).zip(trees) {
        set.add(name, Tile::new(tree(&leaves, fruit, seed)).solid([17, 52, 14, 10]));
    }
    set.add("pine", Tile::new(pine(1)).solid([11, 50, 10, 8]));
    set.add("bush", Tile::new(bush(None, 1)).solid([5, 13, 22, 10]));
    set.add("rose_bush", Tile::new(bush(Some(&PINK), 2)).solid([5, 13, 22, 10]));
    set.add("reeds", Tile::new(reeds(1)));
    // The letters say where rails leave the post: west, east, and north to the post behind.
    for rails in ["we", "e", "w", "n", "ne", "nw"] {
        set.add(&format!("fence_{rails}"), fence(rails));
    }
    set.add("sign", Tile::new(sign()).class("sign").solid([3, 14, 10, 6]));
    set.add("well", Tile::new(well()).solid([3, 26, 26, 17]));
    set.add("lamp", Tile::new(lamp()).solid([5, 34, 6, 6]));
    set.add("barrel", barrel());
    set.add("rock", Tile::new(rock()).solid([2, 7, 12, 8]));
    set.add("bench", Tile::new(bench()).solid([2, 11, 28, 8]));
    set.add("cabbage", Tile::new(cabbage()));
    set.add("pumpkin", Tile::new(pumpkin()).solid([3, 8, 10, 7]));
    set.add("duck", Tile::animated(2, 600, |frame| duck(frame as i32)));
    super::wilds::add_to(&mut set);
    set
}

fn fence(rails: &str) -> Tile {
    let mut picture = Picture::new(16, 28);
    let (left, right) = (if rails.contains('w') { 0 } else { 6 }, if rails.contains('e') { 16 } else { 10 });
    picture.rect([left, 25, right - left, 3], SHADOW);
    for y in [15, 20] {
        picture.fill([left, y, right - left, 2], |_, y| WOOD[4 - y as usize]);
    }
    let north = rails.contains('n');
    if north {
        picture.fill([7, 1, 2, 12], |x, _| WOOD[4 - x as usize]);
    }
    picture.slab([6, 13, 4, 13], &WOOD[2..]);
    picture.rect([6, 12, 4, 2], WOOD[5]);
    let tile = Tile::new(picture.outlined()).solid([left, 22, right - left, 6]);
    if north { tile.solid([6, 12, 4, 10]) } else { tile }
}

fn sign() -> Picture {
    let mut picture = Picture::new(16, 20);
    picture.slab([6, 1, 4, 17], &WOOD[1..]);
    picture.slab([1, 3, 14, 9], &WOOD[3..]);
    picture.text(3, 5, "aaa.aa.aaa .......... aa.aaaa.a. .......... aaaa.aa...", &[('a', WOOD[2])]);
    picture.grounded(12.0, 4.0)
}

fn well() -> Picture {
    let mut picture = Picture::new(32, 44);
    let mut stones = Picture::new(32, 44);
    masonry(&mut stones, [0, 2, 32, 42]);
    for y in 29..37 {
        picture.oval([16.0, y as f32, 13.0, 6.0], WHITE);
    }
    picture = picture.map(|x, y, shape| match shape.is_solid() {
        true => stones.get(x, y).mix(STONE[0], (x / 10) as f32 * 0.15),
        false => CLEAR,
    });
    picture.oval([16.0, 28.0, 13.0, 6.0], STONE[4]);
    picture.oval([16.0, 28.0, 9.5, 3.8], STONE[0]);
    picture.oval([16.0, 29.8, 7.0, 2.0], WATER[1]);
    picture.rect([6, 17, 20, 2], WOOD[2]);
    for x in [4, 25] {
        picture.slab([x, 12, 3, 18], &WOOD[1..]);
    }
    picture.rect([16, 17, 1, 6], CREAM[3]);
    picture.slab([14, 22, 5, 4], &WOOD[2..]);
    for y in 0..12 {
        let inset = 4 - y / 3;
        picture.fill([inset, y + 2, 32 - inset * 2, 1], |x, _| {
            RED[[4, 3, 3, 1][y as usize % 4] - usize::from((x + inset + y / 4 * 2) % 5 == 0)]
        });
    }
    picture.grounded(32.0, 10.0)
}

fn lamp() -> Picture {
    let mut picture = Picture::new(16, 40);
    picture.fill([7, 13, 2, 22], |x, _| STONE[1 - x as usize]);
    picture.slab([5, 34, 6, 4], &STONE[1..]);
    let key = [('k', STONE[0]), ('s', STONE[1]), ('y', GOLD[4]), ('w', GOLD[5]), ('o', GOLD[3])];
    let rows = "...sk... ..sssk.. sssskkkk .kywwyk. .kywwyk. .kyyyyk. .koyyok. ..kook.. ..sskk..";
    picture.text(4, 4, rows, &key);
    picture.grounded(12.0, 4.0)
}

pub fn barrel() -> Tile {
    let mut picture = Picture::new(16, 20);
    for y in 4..18 {
        let half = if (7..15).contains(&y) { 7 } else { 6 };
        picture.fill([8 - half, y, half * 2, 1], |x, _| {
            let (step, middle) =
                (4.0 - (x - 3).abs() as f32 * 0.25, i32::from((3..half * 2 - 3).contains(&x)));
            match y - middle {
                8 | 14 => tone(&STONE, step - 1.0),
                _ => tone(&WOOD, step - f32::from((x - half) % 3 == 0)),
            }
        });
    }
    picture.oval([8.0, 4.0, 6.0, 3.0], WOOD[5]);
    picture.oval([8.0, 4.0, 4.8, 2.0], WOOD[3]);
    Tile::new(picture.grounded(16.0, 6.0)).solid([1, 10, 14, 9])
}

fn rock() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.ball([7.0, 8.5, 5.8, 5.4], &STONE[1..5]);
    picture.ball([11.0, 11.0, 3.8, 3.0], &STONE[1..5]);
    picture.text(2, 10, "l... gl.. .ggl", &[('g', GRASS[1]), ('l', GRASS[4])]);
    picture.grounded(16.0, 6.0)
}

fn bench() -> Picture {
    let mut picture = Picture::new(32, 20);
    for x in [4, 25] {
        picture.slab([x, 2, 3, 16], &WOOD[..]);
    }
    for y in [3, 7] {
        picture.slab([2, y, 28, 3], &WOOD[2..]);
    }
    picture.slab([1, 11, 30, 4], &WOOD[3..]);
    picture.grounded(32.0, 6.0)
}

fn cabbage() -> Picture {
    let mut picture = Picture::new(16, 16);
    for [x, y] in [[5.0, 8.0], [11.0, 8.0], [5.5, 11.0], [10.5, 11.0]] {
        picture.ball([x, y, 3.2, 2.6], &PINE[2..]);
    }
    picture.oval([8.0, 8.5, 4.4, 4.2], PINE[1]);
    picture.ball([8.0, 7.5, 3.5, 3.6], &[GRASS[2], GRASS[4], GRASS[5], GOLD[5]]);
    picture.text(7, 5, "..g .g. g.. g..", &[('g', GRASS[2])]);
    picture.grounded(14.0, 5.0)
}

fn pumpkin() -> Picture {
    let mut picture = Picture::new(16, 16);
    for (x, rx) in [(11.0, 3.2), (5.0, 3.2), (8.0, 2.4)] {
        picture.ball([x, 9.5, rx, 4.4], &AMBER[1..5]);
    }
    picture.text(7, 3, ".gl gg. g..", &[('g', LEAF[2]), ('l', LEAF[4])]);
    picture.grounded(14.0, 5.0)
}

fn duck(bob: i32) -> Picture {
    let mut bird = Picture::new(16, 16);
    let key = [('w', WHITE), ('c', CREAM[3]), ('k', INK), ('o', AMBER[3])];
    let rows = "...www...... ..wkww...... oowwwc...... ...wwc....w. ..wwwwwwwww. ..wwwcwwwwc. ..cwwwccccc. ...cccccc...";
    bird.text(2, 4 + bob, rows, &key);
    let mut picture = Picture::new(16, 16);
    picture.oval([8.5, 12.0, 7.0 + bob as f32 * 0.5, 2.5], WATER[4]);
    picture.stamp(&bird.outlined().map(|_, y, color| if y < 13 { color } else { CLEAR }), 0, 0);
    picture
}
