//! The level, one letter a cell.

use lapwing::prelude::*;

const ROWS: [&str; 13] = [
    r"                                                        ",
    r"                                                        ",
    r"                                                 o      ",
    r"                                                      F ",
    r"                           o o o                ---  ###",
    r"                                                     ###",
    r"          o        #H###  L      ####       ---      ###",
    r"                    H            ####                ###",
    r"         /#\        H            ####   ---          ###",
    r"     ab#####\  o o  H#           ####         o o    ###",
    r"#####################################       B        ###",
    r"########################################################",
    r"########################################################",
];

/// The letters, in the order of the tile sheet's cells. `%` is earth with no grass on it.
pub const LETTERS: &str = "#%/\\ab-HoFLB";

pub fn build(sheet: &SpriteSheet) -> lapwing::Result<TileMap> {
    let cell = |letter| LETTERS.find(letter).unwrap_or_default();
    let code = |letter| cell(letter) as u32 + 1;
    let layer = |letters: &str| {
        let code_at = |y: usize, x: usize, letter| match letter {
            _ if !letters.contains(letter) => 0,
            '#' if y > 0 && b"#/\\ab".contains(&ROWS[y - 1].as_bytes()[x]) => code('%'),
            _ => code(letter),
        };
        let row = |y: usize| ROWS[y].char_indices().map(|(x, letter)| code_at(y, x, letter)).collect();
        (0..ROWS.len()).map(row).collect::<Vec<Vec<u32>>>()
    };
    let mut map = ArrayMap::new("hills", sheet)
        .wall(code('#'), cell('#'))
        .wall(code('%'), cell('%'))
        .one_way(code('-'), cell('-'))
        .ladder(code('H'), cell('H'));
    for letter in ['/', '\\', 'a', 'b'] {
        let [left, right] = surface(letter);
        map = map.shaped(code(letter), cell(letter), [(0.0, left), (16.0, right), (16.0, 16.0), (0.0, 16.0)]);
    }
    for (letter, class) in [('o', "coin"), ('F', "flag"), ('L', "lift"), ('B', "beetle")] {
        map = map.object(code(letter), cell(letter), class);
    }
    map.tiles("ground", layer("#/\\ab-H")).objects("actors", layer("oFLB")).spawn("start", (2, 9)).build()
}

/// How far below the top of its cell the ground is, on the left and on the right.
pub fn surface(letter: char) -> [f32; 2] {
    match letter {
        '/' => [16.0, 0.0],
        '\\' => [0.0, 16.0],
        'a' => [16.0, 8.0],
        'b' => [8.0, 0.0],
        _ => [0.0, 0.0],
    }
}
