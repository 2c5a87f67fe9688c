//! The flat outdoor tiles: grass, paths, water and what lies on them.

use crate::chance::{Dice, between_corners, hash};
use crate::paint::foliage::flower;
use crate::paint::*;
use crate::tiled::{Tile, Tileset};

/// How many plain tiles of each terrain there are, named `NAME_fill_0` and up.
pub const FILLS: i32 = 8;

type Seeded = fn(i32) -> Tile;

pub fn tileset() -> Tileset {
    let mut set = Tileset::grid("ground");
    set.add_terrain("shade", |corners| Tile::new(shade(corners, corners as i32)));
    set.add_terrain("path", |corners| Tile::new(path(corners, corners as i32)));
    set.add_terrain("cobble", |corners| Tile::new(cobble(corners)));
    set.add_terrain("soil", |corners| Tile::new(soil(corners)));
    set.add_terrain("water", |corners| water_tile(corners, corners as i32));
    set.add_terrain("thicket", |corners| solid_at(corners, Tile::new(thicket(corners))));
    set.add("deck", Tile::new(deck()));
    set.add("deck_edge", Tile::new(deck_edge()));
    let fills: [(&str, Seeded); 4] = [
        ("grass", |seed| Tile::new(grass(3, seed))),
        ("shade", |seed| Tile::new(grass(2, seed))),
        ("path", |seed| Tile::new(path(15, seed))),
        ("water", |seed| water_tile(15, seed)),
    ];
    for (name, tile) in fills {
        (0..FILLS).for_each(|seed| set.add(&format!("{name}_fill_{seed}"), tile(seed)));
    }
    for (name, petals) in [("daisies", CREAM), ("buttercups", GOLD), ("campion", PINK), ("cornflowers", BLUE)]
    {
        set.add(name, Tile::animated(2, 700, |frame| flowers(&petals, frame as i32)));
    }
    for (name, picture) in litter() {
        set.add(name, Tile::new(picture));
    }
    set
}

/// Whether a pixel lies in the terrain that covers `corners`, once its edge has moved `inset` inwards.
/// The edge's wobble repeats with the tile, so that neighbours meet.
pub fn covered(corners: usize, x: i32, y: i32, inset: f32) -> bool {
    let (u, v) = ((x as f32 + 0.5) / 16.0, (y as f32 + 0.5) / 16.0);
    let wave = |t: f32| libm::sinf(t * std::f32::consts::TAU);
    let wobble = 0.035 * (wave(u + 0.1) + wave(v + 0.6)) + 0.03 * wave(2.0 * u + 3.0 * v);
    between_corners([1, 2, 4, 8].map(|bit| f32::from(corners & bit != 0)), u, v) + wobble > 0.42 + inset
}

/// As [`covered`], with blades of grass poking over the edge.
fn fringed(corners: usize, x: i32, y: i32) -> bool {
    covered(corners, x, y, (hash(x & 15, (y & 15) / 2, 3) - 0.5) * 0.15)
}

fn grass(step: usize, seed: i32) -> Picture {
    let mut picture = Picture::from_fn(16, 16, |_, _| GRASS[step]);
    let mut dice = Dice::new(seed + 40);
    let key = [('d', GRASS[step - 1]), ('l', GRASS[step + 1])];
    let tufts =
        ["d.d .d.", "l.l .l.", "..l.. l.l.l d.d.d .ddd.", "l. ld", ".l.l .d.d d.d.", "l", "d..d .d.d"];
    for (x, y) in [(0, 0), (8, 8), (8, 0), (0, 8)].into_iter().take(seed as usize % 4 + 1) {
        picture.text(x + dice.below(4), y + dice.below(5), dice.pick(&tufts), &key);
    }
    picture
}

fn shade(corners: usize, seed: i32) -> Picture {
    let dark = grass(2, seed);
    let ragged = |x, y| covered(corners, x, y, (hash(x, (y + x % 2) / 3, 8) - 0.5) * 0.55);
    grass(3, seed).map(|x, y, light| if ragged(x, y) { dark.get(x, y) } else { light })
}

/// Sinks a surface into the lawn. `rim` is the shadow that the turf casts on it.
fn worn_into_grass(corners: usize, surface: &Picture, rim: [Color; 2]) -> Picture {
    let inside = |x, y| fringed(corners, x, y);
    grass(3, 0).map(|x, y, lawn| match inside(x, y) {
        true if !inside(x, y - 1) => rim[0],
        true if !inside(x, y - 2) || !inside(x - 1, y) || !inside(x + 1, y) || !inside(x, y + 1) => rim[1],
        true => surface.get(x, y),
        false if inside(x, y + 1) => GRASS[1],
        false if inside(x, y - 1) => GRASS[4],
        false if inside(x - 1, y) || inside(x + 1, y) || inside(x, y + 2) => GRASS[2],
        false => lawn,
    })
}

fn path(corners: usize, seed: i32) -> Picture {
    let mut sand = Picture::from_fn(16, 16, |_, _| SAND[4]);
    let mut dice = Dice::new(seed + 70);
    let key = [('d', SAND[3]), ('l', SAND[5]), ('k', SAND[2])];
    for _ in 0..5 {
        let mark = dice.pick(&["dd", "d", "ll", "l", "ddd. ..dd", "ll. ddk", "d"]);
        sand.text(dice.below(13), dice.below(15), mark, &key);
    }
    worn_into_grass(corners, &sand, [SAND[2], SAND[3]])
}

fn soil(corners: usize) -> Picture {
    let furrows = Picture::from_fn(16, 16, |x, y| {
        let ridge = [2, 1, 1, 1, 1, 1, 0, 1][(y + i32::from(hash(x / 3, y / 8, 2) < 0.3)) as usize % 8];
        SAND[1].mix(SAND[ridge], 0.6)
    });
    worn_into_grass(corners, &furrows, [SAND[0], SAND[1]])
}

/// Paving to lay over other ground. Stones are kept or dropped whole.
fn cobble(corners: usize) -> Picture {
    let mut picture = Picture::new(16, 16);
    for row in 0..4 {
        for (start, width) in [[(0, 6), (6, 5), (11, 5)], [(0, 4), (4, 5), (9, 7)]][row as usize % 2] {
            let left = (start + row / 2 * 2) % 16;
            for x in [left, left - 16] {
                if covered(corners, x + width / 2, row * 4 + 2, 0.1) {
                    let face = STONE[4].mix(CREAM[2], hash(start, row, 1));
                    picture.rect([x, row * 4, width, 4], CREAM[1]);
                    picture.rect([x, row * 4, width - 1, 3], face);
                    picture.rect([x + 1, row * 4, width - 3, 1], face.mix(WHITE, 0.4));
                    picture.dot(x + width - 2, row * 4 + 2, CREAM[2].mix(CREAM[1], 0.5));
                }
            }
        }
    }
    picture
}

/// Undergrowth too dense to walk through, to lay over other ground. Tufts are kept or dropped whole.
fn thicket(corners: usize) -> Picture {
    let shadow = |x, y| if covered(corners, x, y - 3, 0.0) { SHADOW } else { CLEAR };
    let mut picture =
        Picture::from_fn(16, 16, |x, y| if covered(corners, x, y, 0.1) { LEAF[0] } else { shadow(x, y) });
    for (column, row) in (0..36).map(|i| (i % 6 - 1, i / 6 - 1)) {
        let chance = |seed| hash(column & 3, row & 3, seed);
        let (x, y) =
            (column * 4 + (row & 1) * 2 + (chance(1) * 2.0) as i32, row * 4 + (chance(2) * 2.0) as i32);
        if covered(corners, x, y, 0.02) {
            let rim = !covered(corners, x, y - 2, 0.4);
            let step = 1 + usize::from(chance(3) < 0.4) + usize::from(rim);
            let (across, down) = (x as f32, y as f32);
            picture.oval([across + 0.4, down + 1.2, 2.9, 2.3], LEAF[step.max(2) - 2]);
            picture.oval([across, down, 2.6, 2.0], LEAF[step]);
            if rim || chance(4) < 0.4 {
                picture.rect([x - 1, y - 1, 2, 1], LEAF[step + 1]);
            }
        }
    }
    picture
}

/// The planks of a bridge or a jetty.
fn deck() -> Picture {
    Picture::from_fn(16, 16, |x, y| match x % 4 {
        3 => WOOD[2],
        1 if y == 2 + x / 4 % 2 * 8 => WOOD[1],
        _ if hash(x, y / 4, 15) < 0.16 => WOOD[3],
        _ => WOOD[4].mix(WOOD[3], hash(x / 4, 0, 16) * 0.6),
    })
}

/// The beam and post below a deck.
fn deck_edge() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.rect([0, 0, 16, 8], SHADOW);
    picture.fill([0, 0, 16, 3], |_, y| WOOD[2 - y as usize]);
    picture.slab([6, 0, 4, 8], &WOOD[..]);
    picture
}

fn water_tile(corners: usize, seed: i32) -> Tile {
    solid_at(corners, Tile::animated(4, 260, |frame| water(corners, seed, frame)))
}

/// Makes the quarters of a tile solid whose corners a terrain covers.
pub fn solid_at(corners: usize, tile: Tile) -> Tile {
    if corners == 15 {
        return tile.collides();
    }
    let taken = (0..4).filter(|corner| corners >> corner & 1 == 1);
    taken.fold(tile, |tile, corner| tile.solid([corner % 2 * 8, corner / 2 * 8, 8, 8]))
}

pub fn water(corners: usize, seed: i32, frame: usize) -> Picture {
    let mut ripples = Picture::new(16, 16);
    let mut dice = Dice::new(seed + 90);
    for (row, phase) in [(1, 0), (9, 2)] {
        let shape = ["..ll... .......", ".lwwl.. l....l.", "..llll. .l....l", "....... ...dd.."];
        let key = [('l', WATER[3]), ('w', WATER[4]), ('d', WATER[3])];
        ripples.text(dice.below(10), row + dice.below(5), shape[(frame + phase + seed as usize) % 4], &key);
    }
    let inside = |x, y| covered(corners, x, y, 0.0);
    let lap = [0.07, 0.12, 0.17, 0.12][frame];
    grass(3, 0).map(|x, y, lawn| match inside(x, y) {
        true if !inside(x, y - 1) => SAND[0],
        true if !inside(x, y - 3) => SAND[if hash(x / 2, y, 4) < 0.4 { 2 } else { 1 }],
        true if !inside(x - 1, y) || !inside(x + 1, y) || !inside(x, y + 1) => SAND[1],
        true if !inside(x, y - 4) => WATER[4],
        true if !inside(x, y - 6 - (frame as i32 & 1)) => WATER[1],
        true if !covered(corners, x, y, lap + 0.08) => WATER[5],
        true if !covered(corners, x, y, 0.43) => WATER[3],
        true => ripples.get(x, y).over(WATER[2]),
        false if inside(x, y + 1) => GRASS[1],
        false if covered(corners, x, y, -0.16) => GRASS[4],
        false => lawn,
    })
}

fn flowers(petals: &Ramp, frame: i32) -> Picture {
    let mut picture = Picture::new(16, 16);
    let places = [[(1, 0), (9, 3), (3, 8)], [(8, 0), (0, 4), (10, 8)]][usize::from(petals[0].0[0] % 2)];
    for (index, (x, y)) in (0..).zip(places) {
        picture.stamp(&flower(petals, (frame + index) % 2), x, y);
    }
    picture
}

/// Small things to scatter on the detail layer.
fn litter() -> Vec<(&'static str, Picture)> {
    let key = [
        ('d', GRASS[0]),
        ('g', GRASS[1]),
        ('l', GRASS[4]),
        ('L', GRASS[5]),
        ('s', STONE[3]),
        ('S', STONE[4]),
        ('k', STONE[1]),
        ('r', RED[3]),
        ('R', RED[1]),
        ('w', CREAM[5]),
        ('c', CREAM[3]),
        ('p', PINK[4]),
        ('P', PINK[3]),
        ('y', GOLD[4]),
    ];
    let tile = |marks: &[(i32, i32, &str)]| {
        let mut picture = Picture::new(16, 16);
        marks.iter().for_each(|&(x, y, rows)| picture.text(x, y, rows, &key));
        picture
    };
    let tuft = "...L... L..l..L l.Ll.l. gl.glg. .ggdgg. ..ddd..";
    let cap = ".rwr. rrrrw RRRRR ..c.. .gcg.";
    let pad = "..llL.... .lllLL.l. glllllll. ggllllllg .gggggg..";
    let lily = "..w.. pwywp .PpP.";
    vec![
        ("tufts", tile(&[(1, 2, tuft), (8, 9, tuft)])),
        ("pebbles", tile(&[(3, 4, ".SSs. Ssssk gkkkg"), (10, 10, "Ss. kkg"), (4, 12, "S k")])),
        ("toadstools", tile(&[(2, 3, cap), (9, 8, cap)])),
        ("petals", tile(&[(2, 3, "pp"), (11, 1, "w"), (7, 7, "pP"), (13, 11, "p P"), (3, 13, "wp")])),
        ("lily_pads", tile(&[(0, 2, pad), (7, 9, pad)])),
        ("lily", tile(&[(3, 6, pad), (5, 5, lily)])),
    ]
}
