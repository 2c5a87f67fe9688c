//! What stands, lies and hangs in a room.

use super::houses::{masonry, panes};
use super::props::barrel;
use crate::chance::Dice;
use crate::paint::foliage::{crown, flower};
use crate::paint::*;
use crate::tiled::{Tile, Tileset};

pub fn tileset() -> Tileset {
    let mut set = Tileset::collection("furniture");
    set.add("fireplace", Tile::animated(3, 140, fireplace).solid([3, 32, 42, 15]));
    set.add("bed", Tile::new(bed()).solid([2, 14, 28, 33]));
    set.add("bookcase", Tile::new(bookcase()).solid([1, 24, 30, 15]));
    set.add("dresser", Tile::new(dresser()).solid([1, 24, 30, 15]));
    set.add("table", Tile::new(table()).solid([2, 12, 44, 18]));
    set.add("chair_east", Tile::new(chair()).solid([3, 18, 10, 8]));
    set.add("chair_west", Tile::new(chair().mirrored()).solid([3, 18, 10, 8]));
    set.add("chest", Tile::new(chest()).solid([1, 6, 14, 9]));
    set.add("plant", Tile::new(plant()).solid([3, 22, 10, 7]));
    set.add("barrel", barrel());
    set.add("cat", Tile::animated(2, 900, |frame| cat(frame as f32)).solid([2, 8, 12, 6]));
    set.add("rug", Tile::new(rug(96, 48, &RED)));
    set.add("mat", Tile::new(rug(32, 16, &BLUE)));
    set.add("window", Tile::new(window()));
    set.add("painting", Tile::new(painting()));
    set.add("green_rug", Tile::new(rug(96, 48, &PINE)));
    set.add("blue_rug", Tile::new(rug(96, 48, &BLUE)));
    super::wares::add_to(&mut set);
    set
}

fn fireplace(frame: usize) -> Picture {
    let mut picture = Picture::new(48, 48);
    masonry(&mut picture, [9, 1, 30, 17]);
    masonry(&mut picture, [4, 20, 40, 23]);
    picture.rect([4, 21, 40, 2], SHADOW);
    picture.slab([2, 17, 44, 4], &WOOD[2..]);
    picture.oval([24.0, 33.0, 12.0, 8.0], INK);
    picture.rect([12, 33, 24, 10], INK);
    picture.oval([24.0, 38.0, 10.0, 7.0], RED[0]);
    let mut dice = Dice::new(frame as i32 + 3);
    let heights = [5.0, 8.0, 11.0, 8.0, 5.0].map(|height| height + dice.range(-2.0, 2.5));
    for (color, scale) in [(RED[3], 1.0), (AMBER[4], 0.72), (GOLD[5], 0.4)] {
        for (tongue, height) in heights.into_iter().enumerate() {
            picture.oval([18.0 + tongue as f32 * 3.0, 41.0, 1.0 + scale * 1.4, height * scale], color);
        }
    }
    picture = picture.map(|_, y, color| if y < 43 { color } else { CLEAR });
    picture.slab([16, 40, 16, 3], &WOOD[..]);
    picture.slab([3, 43, 42, 4], &STONE[2..]);
    picture.ball([24.0, 11.5, 4.6, 5.0], &WOOD[1..4]);
    picture.oval([24.0, 11.5, 3.2, 3.4], CREAM[5]);
    picture.text(24, 9, "k. k. kk", &[('k', INK)]);
    for x in [5, 41] {
        picture.text(
            x,
            10,
            "y. o. wc wc wc wc gg",
            &[('y', GOLD[5]), ('o', AMBER[3]), ('w', WHITE), ('c', CREAM[3]), ('g', GOLD[2])],
        );
    }
    picture.outlined()
}

fn bed() -> Picture {
    let mut picture = Picture::new(32, 48);
    picture.slab([3, 7, 26, 10], &WOOD[1..]);
    picture.rect([4, 15, 24, 10], CREAM[4]);
    picture.ball([16.0, 17.5, 8.5, 3.8], &[CREAM[2], CREAM[4], WHITE, WHITE]);
    picture.fill([3, 24, 26, 17], |x, y| {
        let check = (x + 3) / 4 % 2 + y / 4 % 2;
        BLUE[2 + check as usize - usize::from(!(2..24).contains(&x))]
    });
    picture.slab([3, 22, 26, 4], &CREAM[3..]);
    picture.slab([3, 39, 26, 6], &WOOD[2..]);
    for x in [2, 27] {
        picture.slab([x, 4, 3, 14], &WOOD[2..]);
        picture.slab([x, 36, 3, 11], &WOOD[2..]);
    }
    picture.grounded(32.0, 6.0)
}

/// A tall case with open shelves at the given heights.
pub fn case(shelves: &[i32]) -> Picture {
    let mut picture = Picture::new(32, 40);
    picture.slab([2, 4, 28, 35], &WOOD[1..]);
    picture.slab([1, 1, 30, 5], &WOOD[2..]);
    for &y in shelves {
        picture.rect([4, y - 8, 24, 8], WOOD[0]);
        picture.rect([3, y, 26, 1], WOOD[4]);
    }
    picture
}

fn bookcase() -> Picture {
    let shelves = [15, 25, 35];
    let mut picture = case(&shelves);
    let mut dice = Dice::new(12);
    for shelf in shelves {
        let mut x = 4;
        while x < 26 {
            let (cover, width, height) =
                (dice.pick(&[RED, BLUE, PINE, GOLD, CREAM]), 2 + dice.below(2), 5 + dice.below(3));
            picture.fill([x, shelf - height, width, height], |x, y| {
                cover[2 + usize::from(x == 0) + usize::from(y == 1)]
            });
            x += width + i32::from(dice.below(6) == 0);
        }
    }
    picture.outlined()
}

fn dresser() -> Picture {
    let mut picture = case(&[15, 24]);
    for x in [8.5, 16.0, 23.5] {
        picture.oval([x, 11.5, 3.3, 3.5], CREAM[5]);
        picture.oval([x, 11.5, 1.6, 1.6], BLUE[4]);
    }
    for (x, glaze) in [(6, RED), (13, GOLD), (21, PINE)] {
        picture.text(
            x,
            19,
            ".cc.. abbb. abbbb abbb. .bb..",
            &[('a', glaze[4]), ('b', glaze[3]), ('c', CREAM[3])],
        );
    }
    picture.slab([1, 24, 30, 4], &WOOD[3..]);
    for (x, knob) in [(4, 13), (17, 18)] {
        picture.slab([x, 29, 11, 8], &WOOD[2..]);
        picture.dot(knob, 32, GOLD[4]);
    }
    picture.outlined()
}

fn table() -> Picture {
    let mut picture = Picture::new(48, 32);
    for x in [4, 40] {
        picture.slab([x, 22, 4, 8], &WOOD[..]);
    }
    picture.slab([2, 20, 44, 5], &WOOD[1..]);
    picture.slab([2, 6, 44, 16], &WOOD[3..]);
    picture.fill([14, 6, 20, 20], |x, y| {
        let cloth = [CREAM[5], RED[5], RED[3]][(x / 2 % 2 + y / 2 % 2) as usize];
        if y < 16 { cloth } else { SHADOW.over(cloth) }
    });
    for x in [8.0, 40.0] {
        picture.oval([x, 14.5, 4.4, 3.2], WOOD[2]);
        picture.oval([x, 13.5, 4.4, 3.2], CREAM[5]);
        picture.ball([x, 13.0, 2.4, 1.8], &AMBER[1..5]);
    }
    let mut vase = Picture::new(16, 18);
    vase.stamp(&flower(&GOLD, 0), 3, 2);
    vase.stamp(&flower(&PINK, 1), 7, 1);
    vase.ball([8.0, 12.0, 3.4, 4.0], &BLUE[1..]);
    picture.stamp(&vase.outlined(), 16, 0);
    picture.grounded(48.0, 9.0)
}

fn chair() -> Picture {
    let mut picture = Picture::new(16, 28);
    picture.slab([3, 3, 3, 22], &WOOD[1..]);
    picture.slab([11, 18, 3, 7], &WOOD[1..]);
    picture.slab([4, 14, 10, 6], &WOOD[2..]);
    picture.slab([6, 13, 7, 5], &RED[2..]);
    picture.grounded(15.0, 6.0)
}

pub fn chest() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.slab([1, 8, 14, 6], &WOOD[1..]);
    picture.slab([1, 2, 14, 6], &WOOD[2..]);
    for x in [3, 12] {
        picture.fill([x, 2, 1, 12], |_, y| GOLD[if y < 5 { 4 } else { 2 }]);
    }
    picture.slab([6, 6, 4, 4], &GOLD[2..]);
    picture.grounded(16.0, 5.0)
}

fn plant() -> Picture {
    let mut picture = Picture::new(16, 30);
    picture.rect([7, 14, 2, 8], WOOD[1]);
    crown(&mut picture, &[[8.0, 13.0, 4.6], [8.0, 8.0, 4.4]], &LEAF, 3);
    picture.slab([5, 23, 6, 5], &RED[2..]);
    picture.slab([4, 21, 8, 3], &RED[2..]);
    picture.grounded(14.0, 5.0)
}

fn cat(breath: f32) -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.ball([9.5, 10.0 - breath * 0.5, 5.4, 3.6 + breath * 0.5], &STONE[1..5]);
    let key = [('s', STONE[4]), ('d', STONE[2]), ('k', INK), ('p', PINK[3]), ('w', WHITE)];
    picture.text(1, 6, "s.....s sp...ps sssdsss sssssss skkskks swwpwwd .dwwwd.", &key);
    picture.text(7, 12, "wwsdsdd .dddddd", &key);
    picture.grounded(16.0, 5.0)
}

fn rug(width: i32, height: i32, wool: &Ramp) -> Picture {
    Picture::from_fn(width, height, |x, y| {
        let (side, end) = (x.min(width - 1 - x) - 3, y.min(height - 1 - y) - 1);
        let diamond = ((x + 8) % 16 * 2 - 15).abs() / 2 + (y % 16 * 2 - 15).abs() / 2;
        match side.min(end) {
            -2..0 if end >= 0 && y % 2 == 0 => CREAM[4],
            ..0 => CLEAR,
            0 | 6 => wool[1],
            1 | 5 => GOLD[2],
            3 if (x + y) % 4 < 2 => CREAM[4],
            2..5 => BLUE[1],
            _ if diamond == 0 => GOLD[3],
            _ if diamond == 4 => wool[3],
            _ if diamond == 7 => wool[1],
            _ => wool[2],
        }
    })
}

fn window() -> Picture {
    let mut picture = Picture::new(32, 32);
    panes(&mut picture, 10, 6);
    picture.slab([8, 18, 16, 2], &WOOD[3..]);
    let key = [('r', RED[3]), ('d', RED[2]), ('g', GOLD[4])];
    let curtain = Picture::from_text(
        &["rdrdr ".repeat(5), "rdrd. ".repeat(3), "ggg.. ".into(), "rdr.. ".repeat(5)].concat(),
        &key,
    );
    picture.stamp(&curtain, 6, 5);
    picture.stamp(&curtain.mirrored(), 21, 5);
    picture.rect([5, 4, 22, 1], WOOD[2]);
    picture.outlined()
}

fn painting() -> Picture {
    let mut picture = Picture::new(16, 32);
    picture.slab([1, 5, 14, 11], &GOLD[1..]);
    picture
        .fill([3, 7, 10, 7], |x, y| if y > 2 + (x - 3).abs() / 3 { GRASS[7 - y as usize] } else { WATER[4] });
    picture.rect([10, 8, 2, 2], GOLD[5]);
    picture.outlined()
}
