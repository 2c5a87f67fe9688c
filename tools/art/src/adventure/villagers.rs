//! The villagers: one drawing in each one's colours, with a hat or a hairdo on top.

use super::figure::Figure;
use super::hero::SKIN;
use crate::paint::*;
use crate::sheet::Sheet;

/// What sets a person's head apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Top {
    FeatheredCap,
    Bun,
    Toque,
    Scarf,
    StrawHat,
    Bunches,
}

/// A person's looks.
pub struct Person {
    pub name: &'static str,
    pub top: Top,
    pub hair: [Color; 3],
    pub skin: Color,
    pub coat: Ramp,
    pub trim: Ramp,
}

const fn person(
    name: &'static str,
    top: Top,
    hair: (Ramp, usize),
    skin: Color,
    [coat, trim]: [Ramp; 2],
) -> Person {
    let (tones, from) = hair;
    Person { name, top, hair: [tones[from], tones[from + 1], tones[from + 2]], skin, coat, trim }
}

const PLUM: Ramp = ramp([0x33204d, 0x4d2d6b, 0x6d428f, 0x8f5fb0, 0xb388cc, 0xd9b8e6]);

pub const HERO: Person = person("robin", Top::FeatheredCap, (WOOD, 1), SKIN, [BLUE, GOLD]);
pub const VILLAGERS: [Person; 5] = [
    person("gran", Top::Bun, (STONE, 3), SKIN, [PLUM, WATER]),
    person("poppy", Top::Toque, (AMBER, 1), SKIN, [PINK, STONE]),
    person("tansy", Top::Scarf, (WOOD, 0), rgb(0xc98a5e), [PINE, GOLD]),
    person("odo", Top::StrawHat, (STONE, 3), rgb(0xedb58a), [WATER, BLUE]),
    person("pip", Top::Bunches, (GOLD, 2), SKIN, [RED, GRASS]),
];

const FRONT: &str = "
    ............ ............ ...gggHHH... .gggHHHHHHh. .gHHHHHHHHh. hHHHHHHHHHhh
    hHHhSHHShHhh hHSSSSSSSShh hssessssessh .ssessssess. .ScsssssscS. ..SSssssSS..
    ..lbyyyybB.. ..lbyyyybB.. ..lbyyyYbB.. ..lyyyyyYB.. ..lyyyyYYB.. ..bbYYYYBB..";

const BACK: &str = "
    ............ ............ ...gggHHH... .gggHHHHHHh. .gHHHHHHHHh. hHHHHHHHHHhh
    hHHHHHHHHHhh hHHHHHHHHHhh hHHHhHHHhHhh .hHHhHHhHhh. .hhHhhHhhhh. ..hhhhhhhh..
    ..lbbbbbbB.. ..lbbbbbbB.. ..lbbbbbbB.. ..yyyYYyyY.. ..lbbyybbB.. ..bbbbbbBB..";

const SIDE: &str = "
    ............ ............ ...gggHHH... .gggHHHHHH.. .gHHHHHHHHH. hHHHHHHHHHH.
    hHHHHHHHhHH. hHHHHhSSSSh. hHHhSsssess. .hHhSsssess. .hhhhsscsss. ..hhSSssSS..
    ...lbbbbyy.. ...lbbbbyy.. ...lbbbbyy.. ..yyyyyyyY.. ...lbbbbyY.. ...bbbbbBY..";

impl Person {
    /// The skin in shadow.
    pub fn tan(&self) -> Color {
        self.skin.mix(RED[2], 0.25)
    }

    fn figure(&self) -> Figure {
        let key = [
            ('h', self.hair[0]),
            ('H', self.hair[1]),
            ('g', self.hair[2]),
            ('s', self.skin),
            ('S', self.tan()),
            ('c', PINK[3].mix(self.skin, 0.2)),
            ('e', INK),
            ('B', self.coat[2]),
            ('b', self.coat[3]),
            ('l', self.coat[4]),
            ('y', self.trim[4]),
            ('Y', self.trim[3]),
            ('w', WHITE),
            ('W', CREAM[3]),
            ('o', GOLD[4]),
            ('O', GOLD[2]),
            ('r', RED[3]),
            ('R', RED[2]),
        ];
        let top = match self.top {
            Top::Bun | Top::FeatheredCap => "....ggHH.... ....gHHh.... ....BbbB....",
            Top::Toque => "..wwwwwwwW.. .wwwwwwwwwW. .wwwWwwWwWW. ..wwwwwwWW.. .WWWWWWWWWW.",
            Top::Scarf => "............ ............ ...rrrrrr... .rrwrrrwrrR. .rrrrwrrrRR. RRRRRRRRRRRR",
            Top::StrawHat => "............ ...ooooOO... ..oooooooO.. ..rrrrrRRR.. oooooooooooO .OOOOOOOOOO.",
            Top::Bunches => "............ gH........gH gHr......rHh .h........h.",
        };
        let [mut front, back, mut side] = [FRONT, BACK, SIDE].map(|rows| {
            let mut picture = Picture::from_text(rows, &key);
            picture.text(0, 0, top, &key);
            picture
        });
        if self.top == Top::StrawHat {
            front.text(1, 10, "gggggggggH .ggggggHH. ...ggHH...", &key);
            side.text(5, 10, "gggggg .gggHH ..gHH.", &key);
        }
        Figure { front, back, side, coat: self.coat, skin: self.skin }
    }
}

pub fn sheets() -> Vec<(&'static str, Sheet)> {
    VILLAGERS.iter().map(|person| (person.name, person.figure().sheet())).collect()
}
