//! Each bird as it stands, facing right. Beaks, legs and spread wings are added when it is posed.

use crate::paint::*;

pub struct Species {
    pub name: &'static str,
    /// The skull is the drawing's bottom-right 8x7 pixels.
    pub head: &'static str,
    pub body: &'static str,
    /// The middle of the skull, the wing's root and the top of the legs, in the body's pixels.
    pub neck: (i32, i32),
    pub shoulder: (i32, i32),
    pub hip: (i32, i32),
    /// Lengths and colours.
    pub beak: (i32, Color),
    pub legs: (i32, Color),
    /// The spread wing's length, and the letters of its coverts, bar, flight feathers and tip.
    pub wing: (i32, [char; 4]),
}

#[rustfmt::skip]
pub const PLUMAGE: &[(char, Color)] = &[
    ('k', rgb(0x16121f)), ('n', rgb(0x282638)), ('N', rgb(0x41425c)),
    ('w', WHITE), ('W', rgb(0xcdcbd6)), ('g', rgb(0xa3aec0)),
    ('B', rgb(0x5a3d30)), ('b', rgb(0x86623f)), ('l', rgb(0xab8655)), ('c', rgb(0xe2c497)),
    ('U', WOOD[1]), ('u', rgb(0x96552f)), ('t', rgb(0xbf7d42)),
    ('O', rgb(0xd4562a)), ('o', rgb(0xf5842f)), ('r', rgb(0xdf2f39)),
    ('Y', rgb(0xd9ac34)), ('y', rgb(0xfbdc45)),
    ('A', rgb(0x2c4f9e)), ('a', rgb(0x3f86dc)), ('s', rgb(0x7dbcf2)),
    ('M', rgb(0x7c9a4c)), ('m', rgb(0xa6bd62)),
    ('E', rgb(0x1c4447)), ('e', rgb(0x2a7462)), ('f', rgb(0x54a57c)), ('v', rgb(0x72499a)),
];

pub const ALL: [&Species; 7] = [&LAPWING, &ROBIN, &BLUE_TIT, &BLACKBIRD, &GOLDFINCH, &MAGPIE, &WREN];

const LAPWING: Species = Species {
    name: "lapwing",
    head: "
        n...........
        n...........
        .n..........
        ..n.........
        ...nn.......
        .....nnNNn..
        .....nnnnnn.
        ....cwwwwwwn
        ....cwwwkwwn
        ....cwwwwwnn
        ....cwWNnnnn
        .....Wwwwnn.",
    body: "
        ..............eWwwnnn.
        ..........fffeeEnnnnnn
        .......ffffeeeeEnNnnnn
        ....fffeeeefveeEnnnnnn
        nnEeeeeeffevveEEnnnnnn
        .nnnEEeeeeeeeEEwwnnnn.
        wwnnnnEEEeeEEEwwwwwww.
        .WWooWnnEEEEwwwwwwwW..
        ...OooWwwwwwwwwwwwW...
        ......WWwwwwwwwWWW....
        .........WWWWWW.......",
    neck: (18, -3),
    shoulder: (14, 3),
    hip: (12, 10),
    beak: (3, STONE[0]),
    legs: (6, rgb(0xb5535a)),
    wing: (14, ['e', 'E', 'n', 'w']),
};

pub const ROBIN: Species = Species {
    name: "robin",
    head: "
        ..lllb..
        .llbbgo.
        lbbbgooo
        bbbgokoo
        bbbgoooo
        bbbgoooo
        .bbgoooo",
    body: "
        .........lbbgoooo.
        .......llbbbgooooo
        .....lllbbbbgooooo
        BB..lbblllbbgooooo
        BbblbbllbbbBgooooO
        .BBbbBbbbbBgwooooO
        ...bBBBbBBBwwwoOO.
        ...BBBBBBccwwwwWW.
        .....ccccwwwwwWW..
        .......WWwwwWWW...
        .........WWWW.....",
    neck: (13, -1),
    shoulder: (11, 3),
    hip: (10, 10),
    beak: (3, WOOD[0]),
    legs: (4, WOOD[1]),
    wing: (13, ['l', 'b', 'b', 'B']),
};

const BLUE_TIT: Species = Species {
    name: "blue_tit",
    head: "
        ..ssaa..
        .saaaaw.
        awwwwwww
        AAAAAkAw
        Awwwwwww
        AAwwwwwA
        .mAAAAAA",
    body: "
        ........mmmMMyyAy.
        ......mmmMMMMyyyyy
        .....mMssaaaMyyyyy
        ....aasawaaAyyyyyY
        ..aaaaaAwAAyyyyyY.
        aaaAAAAAAAyyyyyyY.
        AAA..YYyyyyyyyYY..
        .......YYyyyYYY...
        .........YYY......",
    neck: (13, -2),
    shoulder: (11, 2),
    hip: (10, 8),
    beak: (2, STONE[0]),
    legs: (3, BLUE[2]),
    wing: (12, ['s', 'w', 'a', 'A']),
};

const BLACKBIRD: Species = Species {
    name: "blackbird",
    head: "
        ..NNNn..
        .NNnnnn.
        Nnnnnnnn
        nnnnyknn
        nnnnnnnn
        nnnnnnnn
        .nnnnnn.",
    body: "
        ..............NNnnnnn..
        NN..........NNNnnnnnnn.
        nNNN.....NNNNnnnnnnnnnn
        knnnNN.NNNnnNNNnnnnnnnn
        .kknnnNnnnNNnnnnknnnnnn
        ...kknnnNNnnNnnknnnnnnk
        .....knNnnNNnnknnnnnnk.
        .....kkkkkkkkknnnnnnnk.
        .......knnnnnnnnnnnkk..
        .........kknnnnnnkk....
        ...........kkkkkk......",
    neck: (18, -2),
    shoulder: (15, 3),
    hip: (13, 10),
    beak: (3, rgb(0xffb324)),
    legs: (4, WOOD[1]),
    wing: (13, ['N', 'n', 'n', 'N']),
};

const GOLDFINCH: Species = Species {
    name: "goldfinch",
    head: "
        ..nnnn..
        .nnnwrr.
        lnnwwrrr
        lnwwwrkr
        lnwwwrrr
        lnnwwwrr
        .lnwwww.",
    body: "
        .........llllcwww.
        .......lllllbllcww
        ......llnnnnblllcw
        ....wnnnyynnblllcw
        ..nnnwnyyyynllcwww
        nwnnnnyyYYncccwwW.
        .nn.nwnnnccwwwwW..
        nn....WWwwwwwWW...
        .........WWWW.....",
    neck: (13, -2),
    shoulder: (11, 2),
    hip: (10, 8),
    beak: (3, PINK[5]),
    legs: (3, SAND[2]),
    wing: (13, ['n', 'y', 'n', 'w']),
};

const MAGPIE: Species = Species {
    name: "magpie",
    head: "
        ..NNNn..
        .NNnnnn.
        Nnnnngnn
        nnnnnknn
        nnnnnnnn
        nnnnnnnn
        .nnnnnn.",
    body: "
        ..................Nnnnnn.
        vv..............NNnnnnnnn
        Evff..........NNwwwnnnnnn
        .EEeff......NwwwwwWnnnnnn
        ...EEeff..NaaawwWWnnnnnnn
        .....EEeeaasaaaAAnnwnnnnn
        .......EEeaaAAAAnwwwwnnn.
        ........nnnnnnnwwwwwwwn..
        ..........nnnWwwwwwwwW...
        ............nnWWwwwWW....
        ..............nnWWW......",
    neck: (21, -2),
    shoulder: (17, 3),
    hip: (16, 10),
    beak: (3, STONE[1]),
    legs: (5, STONE[0]),
    wing: (13, ['A', 'a', 'w', 'n']),
};

const WREN: Species = Species {
    name: "wren",
    head: "
        ........
        ..tttu..
        .tuuuuu.
        tucccccu
        uuuUUkuu
        uuulllcc
        .uullcc.",
    body: "
        .tu...........
        .UU...........
        .tu...........
        .UUu..ttuuu...
        ..tuttuuuuullc
        ..uuuttutuullc
        ..uUtUtUuuUllc
        ..uUcUtUUUllcc
        ...uUUUUlllcl.
        ....lulullll..
        ......ulul....",
    neck: (10, 2),
    shoulder: (7, 5),
    hip: (7, 10),
    beak: (3, WOOD[1]),
    legs: (3, SAND[2]),
    wing: (10, ['t', 'c', 'u', 'U']),
};
