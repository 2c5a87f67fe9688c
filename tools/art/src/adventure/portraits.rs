//! The faces in the dialogue box, 40 pixels square.

use super::creatures::king;
use super::villagers::{HERO, Person, Top, VILLAGERS};
use crate::paint::*;
use crate::sheet::Sheet;

pub fn sheet() -> Sheet {
    let mut sheet = Sheet::new((40, 40), 4);
    for person in [HERO].iter().chain(&VILLAGERS) {
        sheet.named(person.name, framed(&face(person).outlined(), &person.coat));
    }
    let mut royal = Picture::new(40, 40);
    royal.stamp(&king(0.0, 0), 0, -5);
    sheet.named("king", framed(&royal, &BLUE));
    sheet
}

fn framed(sitter: &Picture, tones: &Ramp) -> Picture {
    sitter.map(|x, y, color| match x.min(39 - x).min(y).min(39 - y) {
        0 => WOOD[3],
        _ => color
            .over(tones[5].mix(tones[4], (y as f32 / 13.0 + dither(x, y)).round() / 3.0).mix(CREAM[5], 0.3)),
    })
}

fn face(person: &Person) -> Picture {
    let mut picture = Picture::new(40, 40);
    let (hair, skin, tan) = (&person.hair, person.skin, person.tan());
    behind(&mut picture, person);
    picture.ball([20.0, 19.5, 13.0, 12.5], hair);
    picture.ball([20.0, 41.0, 14.0, 8.5], &person.coat[2..5]);
    picture.ball([20.0, 34.5, 7.5, 4.0], &person.trim[3..]);
    picture.oval([20.0, 32.5, 3.5, 3.0], tan);
    for x in [9.5, 30.5] {
        picture.oval([x, 23.5, 2.0, 2.6], tan);
    }
    picture.oval([20.0, 22.5, 10.5, 10.0], tan);
    picture.oval([19.5, 22.0, 9.6, 9.0], skin);
    for (x, y) in [(28.0, 14.5), (11.5, 14.5), (23.0, 13.0), (16.5, 12.8)] {
        picture.oval([x, y + 1.0, 4.2, 4.0], hair[0]);
        picture.ball([x, y, 4.0, 3.8], &hair[1..]);
    }
    let key =
        [('k', INK), ('w', WHITE), ('b', person.coat[2]), ('h', hair[0]), ('m', RED[1]), ('p', PINK[3])];
    for x in [14, 23] {
        picture.text(x, 19, "hhh ... wkk kkk kbk", &key);
        picture.rect([x + (x - 18) / 3, 25, 3, 2], PINK[3].alpha(150));
    }
    picture.rect([19, 25, 2, 1], tan);
    let mouth = if matches!(person.top, Top::Bunches | Top::Toque) { "mmmm mppm .mm." } else { "m..m .mm." };
    picture.text(18, 27, mouth, &key);
    in_front(&mut picture, person);
    picture
}

fn behind(picture: &mut Picture, person: &Person) {
    let knots: &[[f32; 4]] = match person.top {
        Top::Bun => &[[20.0, 6.5, 5.5, 4.5]],
        Top::Bunches => &[[6.5, 11.0, 4.5, 5.5], [33.5, 11.0, 4.5, 5.5]],
        Top::Scarf | Top::Toque => &[[9.0, 28.0, 4.5, 6.0], [31.0, 28.0, 4.5, 6.0]],
        _ => &[],
    };
    knots.iter().for_each(|&knot| picture.ball(knot, &person.hair));
}

fn in_front(picture: &mut Picture, person: &Person) {
    let mut dome = |oval: [f32; 4], tones: &[Color]| {
        let mut whole = Picture::new(40, 40);
        whole.ball(oval, tones);
        picture.stamp(&whole.map(|_, y, color| if y < 14 { color } else { CLEAR }), 0, 0);
    };
    match person.top {
        Top::FeatheredCap => {
            dome([20.0, 13.0, 13.5, 8.5], &[RED[1], rgb(0xcf4040), rgb(0xcf4040), RED[4]]);
            picture.slab([6, 12, 28, 3], &RED[1..]);
            for (shift, color) in [(2, CREAM[3]), (1, WHITE), (0, WHITE)] {
                picture.line((26 + shift, 11), (32 + shift, 3), color);
            }
        }
        Top::Bun => {
            for x in [15.5, 24.5] {
                picture
                    .oval_with([x, 22.5, 4.4, 4.2], |u, v| if u * u + v * v > 0.6 { GOLD[2] } else { CLEAR });
            }
            picture.rect([16, 7, 8, 1], person.coat[3]);
        }
        Top::Toque => {
            for x in [28.0, 12.0, 20.0] {
                picture.ball([x, 6.5, 6.0, 4.5], &[CREAM[3], CREAM[5], WHITE]);
            }
            picture.slab([10, 9, 20, 5], &[CREAM[2], CREAM[5], WHITE]);
        }
        Top::Scarf => {
            dome([20.0, 15.0, 13.5, 9.5], &RED[1..5]);
            [(12, 11), (17, 8), (21, 11), (25, 8), (28, 11)]
                .into_iter()
                .for_each(|(x, y)| picture.dot(x, y, WHITE));
            picture.rect([8, 26, 2, 3], GOLD[4]);
        }
        Top::StrawHat => {
            picture.ball([20.0, 13.0, 18.0, 4.0], &GOLD[2..5]);
            picture.ball([20.0, 8.5, 9.5, 5.5], &GOLD[2..]);
            picture.rect([11, 10, 18, 2], RED[3]);
            picture.ball([20.0, 31.5, 9.0, 5.5], &person.hair);
            picture.rect([18, 29, 4, 1], RED[1]);
            picture.ball([20.0, 25.5, 2.4, 2.0], &[person.tan(), PINK[3], person.skin]);
        }
        Top::Bunches => {
            [8, 29].into_iter().for_each(|x| picture.slab([x, 11, 3, 4], &RED[2..]));
        }
    }
}
