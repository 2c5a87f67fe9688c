//! A round, bold pixel font, as a BMFont file and its page.

use crate::asset::{Asset, Files};
use crate::paint::*;

/// One glyph a line: the letter, how far below the top of a capital it starts, and its rows.
const GLYPHS: &str = include_str!("font.txt");
const CELL: (i32, i32) = (9, 13);
const COLUMNS: i32 = 16;
/// The rows of a line that are above its capitals.
const HEADROOM: i32 = 2;

pub fn files() -> Files {
    let count = GLYPHS.lines().count() as i32;
    let mut page = Picture::new(COLUMNS * CELL.0, (count + COLUMNS - 1) / COLUMNS * CELL.1);
    let mut text = format!(
        "info face=\"Plump\" size=13\n\
         common lineHeight=14 base=11 scaleW={} scaleH={} pages=1\n\
         page id=0 file=\"plump.png\"\n\
         chars count={}\n\
         char id=32 x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=4 page=0\n",
        page.width,
        page.height,
        count + 1,
    );
    for (index, line) in (0..).zip(GLYPHS.lines()) {
        let (drop, rows) = line[2..].split_once(' ').expect("a glyph has rows");
        let top = HEADROOM + drop.parse::<i32>().expect("a glyph starts on a row");
        let glyph = Picture::from_text(rows, &[('#', rgb(0xffffff))]);
        let (id, x, y) = (line.as_bytes()[0], index % COLUMNS * CELL.0, index / COLUMNS * CELL.1);
        let (width, height, advance) = (glyph.width, glyph.height, glyph.width + 1);
        page.stamp(&glyph, x, y);
        text += &format!("char id={id} x={x} y={y} width={width} height={height} ");
        text += &format!("xoffset=0 yoffset={top} xadvance={advance} page=0\n");
    }
    vec![("plump.fnt".into(), Asset::Text(text)), ("plump.png".into(), Asset::Picture(page))]
}
