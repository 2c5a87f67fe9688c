//! The hero, in a feathered cap. Heads and coats are drawn by the pixel; limbs are posed.

use crate::paint::*;
use crate::sheet::{Play, Sheet};

const SKIN: Color = rgb(0xfbd0a4);
const KEY: &[(char, Color)] = &[
    ('R', RED[1]),
    ('r', rgb(0xcf4040)),
    ('p', RED[4]),
    ('w', WHITE),
    ('W', CREAM[3]),
    ('h', WOOD[1]),
    ('H', WOOD[2]),
    ('s', SKIN),
    ('S', rgb(0xdf9f7d)),
    ('c', PINK[3]),
    ('e', INK),
    ('B', BLUE[2]),
    ('b', BLUE[3]),
    ('l', BLUE[4]),
    ('y', GOLD[4]),
    ('Y', GOLD[2]),
    ('t', WOOD[1]),
    ('k', WOOD[3]),
    ('K', WOOD[4]),
];

const FRONT: &str = "
    ..........w.
    ....ppprrww.
    ..pppprrrwW.
    .pprrrrrwWR.
    rrrrrrrrrRRR
    hRRRRRRRRRRh
    hHHhHHHHhHhh
    hHSSShSSSShh
    SssessssessS
    .ssessssess.
    .ScsssssscS.
    ..SSssssSS..
    ..YyyyyyyY..
    ..lbYyyYbB..
    ..lbbbybbB..
    ..lbbbYbbB..
    ..tttyyttt..
    ..bbbbbbBB..";

const BACK: &str = "
    .w..........
    .wwpppprr...
    .Wwppprrrrr.
    .pWwrrrrrrR.
    rrrrrrrrrRRR
    RrrrrrrrRRRR
    hRRRRRRRRRRh
    hHHHHHHHHHhh
    SHHHhHHHhHhS
    .hHHhHHhHhh.
    .hhHhhHhhhh.
    ..hhhhhhhh..
    ..YyyyyyyY..
    ..lKKKKKkB..
    ..lKkkkktB..
    ..lkkyyktB..
    ..tkkkkktt..
    ..bbbbbbBB..";

const SIDE: &str = "
    w...........
    ww.pppprr...
    .wwppprrrr..
    .pWwrrrrrrr.
    rrrWrrrrrrrr
    hRRRRRRRRRRR
    hHHHHHHHhHH.
    hHHHHhSSSSh.
    hHHhSsssess.
    .hHhSsssess.
    .hhhhsscsss.
    ..hhSSssSS..
    ...YyyyyyY..
    .KKtlbbbYy..
    .KktlbbbbB..
    .kktlbbbbB..
    ..tttttty...
    ...bbbbbBB..";

/// One picture. `stride` is -1, 0 or 1 by which foot leads, and `dip` lowers the body.
fn pose(body: &str, stride: i32, dip: i32, blink: bool) -> Picture {
    let mut picture = Picture::new(16, 24);
    let side_on = body == SIDE;
    for (side, shade) in [(1, 0), (-1, 1)] {
        let (x, bottom, toe) = match side_on {
            true => (
                7 + side * stride * 3 + i32::from(stride == 0) * side.max(0),
                22 - i32::from(side * stride < 0),
                1,
            ),
            false => (7 + side * 2, 22 - i32::from(side * stride > 0) * 2, 0),
        };
        picture.rect([x, 18, 2, bottom - 18], CREAM[2 + shade]);
        picture.rect([x, bottom - 1, 2, 1], WOOD[2 + shade]);
        picture.rect([x, bottom, 2 + toe, 1], WOOD[1 + shade]);
    }
    let mut trunk = Picture::from_text(body, KEY);
    if blink {
        trunk = trunk.map(|_, y, color| if y == 8 && color == INK { SKIN } else { color });
    }
    picture.stamp(&trunk, 2, 1 + dip);
    if side_on {
        picture.text(
            6 + stride.min(0),
            14 + dip,
            [".BB .B. ss.", ".BB .BB .ss", ".BB.. ..BB. ...ss"][(stride + 1) as usize],
            KEY,
        );
    } else {
        for (x, side) in [(3, 1), (12, -1)] {
            let length = 2 + side * stride;
            picture.rect([x, 14 + dip, 1, length], BLUE[(3 + side) as usize]);
            picture.rect([x, 14 + dip + length, 1, 2], SKIN);
        }
    }
    picture.grounded(12.0, 4.0)
}

/// A row for each direction: four steps, then a breath and a blink.
pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new((16, 24), 6);
    for (direction, body) in [("down", FRONT), ("up", BACK), ("left", SIDE), ("right", SIDE)] {
        let poses =
            [(0, 0, false), (1, 1, false), (0, 0, false), (-1, 1, false), (0, 1, false), (0, 0, true)];
        let cells = sheet.cells(poses.map(|(stride, dip, blink)| {
            let picture = pose(body, stride, dip, blink);
            if direction == "left" { picture.mirrored() } else { picture }
        }));
        let idle = [0, 0, 0, 0, 4, 4, 4, 0, 0, 5, 0, 4, 4, 4].map(|pose| cells[pose]);
        sheet.animation(&format!("idle_{direction}"), &idle, 5, Play::Loop);
        sheet.animation(&format!("walk_{direction}"), &[1, 2, 3, 0].map(|pose| cells[pose]), 8, Play::Loop);
    }
    sheet
}
