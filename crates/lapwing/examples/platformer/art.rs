//! The pictures, drawn in code.

use lapwing::Pixels;
use lapwing::prelude::*;

use super::level::{LETTERS, surface};

pub const INK: Color = Color::hex(0x2b2233);
const WOOD: Color = Color::hex(0xc98f52);
const DARK_WOOD: Color = Color::hex(0x8a5a34);

#[derive(Clone)]
pub struct Art {
    pub tiles: SpriteSheet,
    pub hero: SpriteSheet,
    pub beetle: SpriteSheet,
    pub lift: SpriteSheet,
}

impl Art {
    pub fn new() -> Self {
        let hero = sheet(7, (16, 16), hero)
            .animated("idle_right", [0], 1.0)
            .animated("walk_right", [1, 0, 2, 0], 14.0)
            .animated("jump_right", [3], 1.0)
            .animated("fall_right", [4], 1.0)
            .animated("climb", [5, 6], 7.0);
        let tile = |cell: usize, x, y| tile(LETTERS.as_bytes()[cell].into(), x, y);
        Self {
            tiles: sheet(LETTERS.len(), (16, 16), tile),
            hero,
            beetle: sheet(2, (16, 10), beetle).animated("walk_right", [0, 1], 6.0),
            lift: sheet(1, (32, 6), |_, x, y| plank(x, y)),
        }
    }
}

/// The sky, and hills that pass more slowly than the level.
pub fn sky(canvas: &mut Canvas, scrolled: f32) {
    canvas.fill(Color::hex(0x9fd8f0));
    for (color, pace, width, top) in [(0x8cc4dc, 0.15, 150.0, 70.0), (0x7dbba8, 0.35, 110.0, 105.0)] {
        for hill in 0..9 {
            let (x, lift) = (hill as f32 * width * 0.7 - scrolled * pace - 40.0, (hill * 7 % 3 * 9) as f32);
            canvas.ellipse(Rect::new(x, top - lift, width, 220.0), Color::hex(color));
        }
    }
}

/// A row of cells, whose pixels come from a function of the cell and the place in it.
fn sheet(
    cells: usize,
    (width, height): (i32, i32),
    pixel: impl Fn(usize, i32, i32) -> Option<Color>,
) -> SpriteSheet {
    let color = |x: u32, y: u32| {
        pixel((x as i32 / width) as usize, x as i32 % width, y as i32).unwrap_or(Color::CLEAR)
    };
    SpriteSheet::grid(
        &Image::new(Pixels::from_fn((cells as u32 * width as u32, height as u32), color)),
        (width, height),
    )
}

/// The colour of the first rectangle, given by its corner and size, that holds a pixel.
fn boxes(x: i32, y: i32, parts: &[([i32; 4], u32)]) -> Option<Color> {
    let holds =
        |[left, top, width, height]: [i32; 4]| IRect::new(left, top, width, height).contains(ivec2(x, y));
    parts.iter().find(|part| holds(part.0)).map(|part| Color::hex(part.1))
}

fn plank(x: i32, y: i32) -> Option<Color> {
    (y < 6).then_some(if y >= 4 || x % 16 == 15 { DARK_WOOD } else { WOOD })
}

fn tile(letter: char, x: i32, y: i32) -> Option<Color> {
    let from_middle = vec2(x as f32 - 7.5, y as f32 - 7.5).length();
    let [left, right] = surface(letter);
    let depth =
        if letter == '%' { 99.0 } else { y as f32 + 0.5 - left - (right - left) * (x as f32 + 0.5) / 16.0 };
    match letter {
        '-' => plank(x, y),
        'H' if [2, 3, 12, 13].contains(&x) => Some(DARK_WOOD),
        'H' => ((4..12).contains(&x) && y % 4 == 0).then_some(WOOD),
        'o' => (from_middle < 4.5).then_some(Color::hex(if from_middle < 3.2 { 0xffdc52 } else { 0xc8861e })),
        'F' => boxes(x, y, &[([3, 0, 2, 16], 0xfff4d6), ([5, 1, 10 - (y - 4).abs() * 2, 7], 0xe0503c)]),
        _ if depth < 0.0 => None,
        _ if depth < 2.0 => Some(Color::hex(0x8fd14f)),
        _ if depth < 4.0 + (x * 5 % 3) as f32 => Some(Color::hex(0x4f9e3c)),
        _ => Some(Color::hex(if (x * 7 + y * y * 3) % 23 == 0 { 0x6b4530 } else { 0x86593a })),
    }
}

fn hero(pose: usize, x: i32, y: i32) -> Option<Color> {
    // The corners of the two boots, and the height of the two hands.
    let (boots, hands) = [
        ([[5, 14], [9, 14]], [10, 10]),
        ([[3, 13], [10, 14]], [9, 11]),
        ([[6, 14], [8, 13]], [11, 9]),
        ([[4, 14], [10, 12]], [11, 6]),
        ([[4, 13], [10, 14]], [6, 6]),
        ([[5, 14], [9, 12]], [4, 8]),
        ([[5, 12], [9, 14]], [8, 4]),
    ][pose];
    let (skin, cap, face) = (0xffdcb4, 0xe0503c, if pose < 5 { 6 } else { 0 });
    let parts = [
        ([4, 1, 8, 3], cap),
        ([8, 3, face, 1], cap),
        ([10, 5, face / 6, 2], 0x2b2233),
        ([6, 4, face, 4], skin),
        ([4, 4, 8, 4], 0x6b4530),
        ([2, hands[0], 2, 2], skin),
        ([12, hands[1], 2, 2], skin),
        ([boots[0][0], boots[0][1], 3, 2], 0x2b2233),
        ([boots[1][0], boots[1][1], 3, 2], 0x2b2233),
        ([4, 8, 8, 6], 0x3c6ed0),
    ];
    boxes(x, y, &parts)
}

fn beetle(pose: usize, x: i32, y: i32) -> Option<Color> {
    let is_leg = (3..12).contains(&x) && (x + pose as i32).rem_euclid(3) == 0;
    let shell = y < 8 && vec2(x as f32 - 6.5, y as f32 - 7.0).length() < 6.0;
    let head = || boxes(x, y, &[([13, 5, 1, 1], 0xffffff), ([12, 4, 3, 4], 0x2b2233)]);
    shell
        .then_some(Color::hex(if x + y < 9 { 0xb070d8 } else { 0x7a3fa8 }))
        .or_else(head)
        .or((y >= 8 && is_leg).then_some(INK))
}
