//! Timber-framed houses, each one tile of 96x80.

use crate::chance::hash;
use crate::paint::*;
use crate::tiled::Tile;

/// What sets one house apart.
pub struct Style {
    pub roof: Ramp,
    pub shutters: Ramp,
    pub thatched: bool,
    pub door: Ramp,
}

pub fn house(style: &Style) -> Tile {
    let mut picture = Picture::new(96, 80);
    walls(&mut picture);
    for x in [17, 67] {
        window(&mut picture, x, 52, &style.shutters);
    }
    roof(&mut picture, style);
    gable(&mut picture, style);
    door(&mut picture, style);
    masonry(&mut picture, [69, 5, 10, 14]);
    picture.slab([68, 2, 12, 4], &STONE[2..]);
    picture.rect([70, 3, 8, 1], STONE[0]);
    picture.rect([70, 19, 11, 2], SHADOW);
    picture.rect([79, 9, 2, 10], SHADOW);
    let mut standing = Picture::new(96, 80);
    standing.rect([8, 46, 87, 34], SHADOW);
    standing.stamp(&picture.outlined(), 0, 0);
    // The doorway is left free, for a door object to sit in.
    Tile::new(standing).solid([6, 36, 32, 44]).solid([38, 36, 20, 32]).solid([58, 36, 32, 44])
}

/// Courses of rough stone.
pub fn masonry(picture: &mut Picture, area: [i32; 4]) {
    picture.fill(area, |x, y| {
        let along = x + y / 4 % 2 * 3;
        let step = 2.4 + hash(along / 7, y / 4, 6) * 1.2;
        match (along % 7, y % 4) {
            (6, _) | (_, 3) => STONE[1],
            (_, 0) => tone(&STONE, step + 1.0),
            _ => tone(&STONE, step),
        }
    });
}

fn plaster(x: i32, y: i32) -> Color {
    if hash(x / 2, y, 11) < 0.06 { CREAM[3] } else { CREAM[4] }
}

fn walls(picture: &mut Picture) {
    picture.fill([7, 42, 82, 30], plaster);
    for x in [7, 35, 58, 86] {
        picture.slab([x, 42, 3, 30], &WOOD[1..]);
    }
    picture.slab([7, 69, 82, 3], &WOOD[1..]);
    masonry(picture, [7, 72, 82, 7]);
    for (left, width) in [(7, 28), (61, 28)] {
        picture.rect([left, 45, width, 5], SHADOW);
    }
}

/// A 12x12 window of four panes.
pub fn panes(picture: &mut Picture, x: i32, y: i32) {
    picture.rect([x, y, 12, 12], WOOD[1]);
    picture.fill([x + 1, y + 1, 10, 10], |x, y| match (x, y) {
        (4, _) | (_, 4) => CREAM[5],
        (5, _) | (_, 5) => WOOD[2],
        (_, 0) => WATER[1],
        _ if (x + y) % 8 == 3 => WATER[5],
        _ => WATER[if y < 5 { 3 } else { 4 }],
    });
}

fn window(picture: &mut Picture, x: i32, y: i32, shutters: &Ramp) {
    panes(picture, x, y);
    for left in [x - 4, x + 12] {
        picture.fill([left, y, 4, 12], |x, y| {
            shutters[if x == 3 || y == 11 { 1 } else { 3 - (y as usize % 3) / 2 }]
        });
    }
    picture.slab([x - 1, y + 13, 14, 4], &WOOD[2..]);
    let key = [('g', LEAF[2]), ('l', LEAF[4]), ('p', PINK[3]), ('r', RED[3]), ('y', GOLD[4])];
    picture.text(x - 1, y + 10, ".p..l.y..l.r.. prglgyyglgrrpl glgglgglggglgg .g...g....g.g.", &key);
}

/// The colour of the roofing at a point, about a given step of its ramp.
fn roofing(style: &Style, x: i32, y: i32, step: f32) -> Color {
    if style.thatched {
        let down = (y + (hash(x, 0, 2) * 2.5) as i32) % 10;
        let straw = hash(x, (y + x * 3) / 5, 7) - 0.5;
        return tone(
            &style.roof,
            step + straw + [-1.6, -0.9, -0.4, 0.0, 0.0, 0.0, 0.0, 0.3, 0.6, 0.6][down as usize],
        );
    }
    let along = x + y / 5 % 2 * 3;
    let weathering = (hash(along / 6, y / 5, 9) - 0.5) * 0.9;
    let relief = match (along % 6, y % 5) {
        (0 | 5, 4) | (0, 3) => -1.7,
        (_, 4) | (0, _) => -1.0,
        (1 | 2, 0 | 1) | (1, 2) => 0.7,
        _ => 0.0,
    };
    tone(&style.roof, (step + weathering).round() + relief)
}

fn roof(picture: &mut Picture, style: &Style) {
    for y in 10..45 {
        let inset = 2 + (44 - y) / 4;
        picture.fill([inset, y, 96 - inset * 2, 1], |x, _| match x {
            0 | 1 => style.roof[4],
            _ if x >= 94 - inset * 2 => style.roof[1],
            _ => roofing(style, x + inset, y, 3.3 - (y - 10) as f32 / 45.0 - x as f32 / 300.0),
        });
    }
    picture.fill([10, 7, 76, 4], |x, y| style.roof[[5, 4, 3, 1][y as usize] - usize::from(x % 6 == 5)]);
    picture.rect([2, 45, 92, 1], style.roof[1]);
    picture.rect([3, 46, 90, 1], WOOD[1]);
}

/// The pointed front over the door.
fn gable(picture: &mut Picture, style: &Style) {
    picture.fill([26, 16, 47, 36], |x, y| {
        let from_middle = (2 * (x - 22) + 1).abs() / 2;
        let lit_side = x < 22;
        match y - from_middle * 9 / 10 {
            ..0 if !lit_side && y + 3 >= from_middle && y < 30 => SHADOW,
            _ if from_middle > 20 => CLEAR,
            0 => style.roof[0],
            depth @ 1..9 => roofing(style, depth + 8, from_middle + 2, if lit_side { 3.9 } else { 2.1 }),
            9 => style.roof[0],
            10 => WOOD[if lit_side { 4 } else { 3 }],
            11 => WOOD[2],
            12 | 13 if y < 31 => CREAM[2],
            14.. if from_middle < 13 || y < 31 => plaster(x, y),
            _ => CLEAR,
        }
    });
    picture.slab([32, 46, 32, 3], &WOOD[1..]);
    for x in [35, 58] {
        picture.slab([x, 48, 3, 6], &WOOD[1..]);
    }
    picture.oval([48.0, 38.5, 5.0, 4.6], WOOD[1]);
    picture.ball([48.0, 38.5, 3.8, 3.5], &GOLD[2..]);
    picture.rect([44, 38, 8, 1], WOOD[2]);
    picture.rect([47, 35, 1, 7], WOOD[2]);
}

fn door(picture: &mut Picture, style: &Style) {
    let planks = style.door;
    picture.fill([38, 52, 20, 25], |x, y| {
        let (across, above) = (x as f32 - 9.5, (9 - y).max(0) as f32);
        match (across * across + above * above).sqrt() {
            9.9.. => CLEAR,
            7.8.. => STONE[if (y + x / 7) % 4 == 0 { 2 } else { 4 - x as usize / 12 }],
            6.8.. => WOOD[0],
            _ if (y == 9 || y == 19) && x < 10 => STONE[0],
            _ => planks[[3, 3, 2, 4][x as usize % 4] - usize::from(y < 6)],
        }
    });
    picture.text(51, 66, "ab bc", &[('a', GOLD[5]), ('b', GOLD[3]), ('c', GOLD[1])]);
    picture.slab([37, 76, 22, 3], &STONE[3..]);
}
