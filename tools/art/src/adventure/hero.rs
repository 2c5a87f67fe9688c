//! The hero, in a feathered cap.

use super::figure::{DIRECTIONS, Figure};
use crate::paint::*;
use crate::sheet::{Play, Sheet};

pub const SKIN: Color = rgb(0xfbd0a4);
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

pub fn sheet() -> Sheet {
    let [front, back, side] = [FRONT, BACK, SIDE].map(|rows| Picture::from_text(rows, KEY));
    let figure = Figure { front, back, side, coat: BLUE, skin: SKIN };
    let mut sheet = figure.sheet();
    for direction in DIRECTIONS {
        let lunge =
            [(-1, 0), (1, 2), (1, 2), (1, 1)].map(|(stride, dip)| figure.pose(direction, stride, dip, false));
        let cells = sheet.cells(lunge);
        sheet.animation(&format!("attack_{direction}"), &cells, 16, Play::Once);
        sheet.cue(1, "strike");
    }
    sheet
}
