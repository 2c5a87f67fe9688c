//! Bombs, and what becomes of them.

use std::f32::consts::TAU;

use super::station::NEON;
use crate::chance::Dice;
use crate::paint::*;

/// The casing is red, because a black one is lost against the deck.
pub fn unlit_bomb() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.ball([7.0, 9.8, 5.2, 5.2], &[RED[0], RED[1], rgb(0xc22f45), rgb(0xee4f55), RED[4]]);
    picture.text(4, 7, "ww w.", &[('w', WHITE)]);
    picture.text(
        7,
        2,
        "...ff. ..f..f lsd... ssd...",
        &[('f', CREAM[3]), ('l', STONE[5]), ('s', STONE[3]), ('d', STONE[2])],
    );
    picture.outlined()
}

pub fn bomb(frame: usize) -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.oval([7.0, 14.0, 6.0, 2.0], SHADOW);
    picture.stamp(&unlit_bomb(), 0, 0);
    let sparks = [
        "..... ..y.. .ywy. ..y.. .....",
        "o...o .yyy. .ywy. .yyy. o....",
        "..o.. ..y.. oywyo ..y.. ..o..",
        "...o. .y.y. ..w.. .y.y. ....o",
    ];
    picture.text(11, 1, sparks[frame], &[('w', WHITE), ('y', GOLD[4]), ('o', AMBER[3])]);
    picture
}

fn star(picture: &mut Picture, x: i32, y: i32, arm: i32, color: Color) {
    picture.line((x - arm, y), (x + arm, y), color);
    picture.line((x, y - arm), (x, y + arm), color);
    if arm > 2 {
        picture.rect([x - 1, y - 1, 3, 3], GOLD[5]);
    }
    picture.dot(x, y, WHITE);
}

pub fn sparkle(frame: usize) -> Picture {
    let mut picture = Picture::new(16, 16);
    let (arm, spread, small) = [(3, 0, 0), (6, 4, 1), (2, 5, 2), (0, 6, 1)][frame];
    for (dx, dy) in [(-1, -1), (1, -1), (-1, 1), (1, 1)] {
        star(&mut picture, 8 + dx * spread, 8 + dy * spread, small, NEON[4]);
    }
    star(&mut picture, 8, 8, arm, GOLD[4]);
    picture
}

/// A flash, a fireball and then smoke, as a ring of puffs that spreads and thins.
pub fn explosion(frame: usize) -> Picture {
    let heat = [STONE[0], STONE[1], STONE[2], RED[2], AMBER[3], AMBER[4], GOLD[4], GOLD[5], WHITE];
    let (spread, puff, coolest, core) = [
        (1.5, 2.4, 6, 2.5),
        (3.4, 3.0, 4, 4.2),
        (4.6, 3.1, 3, 3.6),
        (5.0, 2.8, 1, 2.4),
        (5.6, 2.2, 0, 0.0),
        (6.4, 1.3, 0, 0.0),
    ][frame];
    let mut picture = Picture::new(16, 16);
    let mut dice = Dice::new(5);
    for index in 0..7 {
        let (sin, cos) = libm::sincosf(index as f32 / 7.0 * TAU + dice.range(0.0, 0.4));
        let radius = puff * dice.range(0.8, 1.1);
        picture.ball([8.0 + cos * spread, 8.0 + sin * spread, radius, radius], &heat[coolest..coolest + 3]);
    }
    if core > 0.0 {
        picture.ball([8.0, 8.0, core, core], &heat[(coolest + 3).min(7)..(coolest + 5).min(9)]);
    }
    picture
}

pub fn clock() -> Picture {
    let mut picture = Picture::new(16, 16);
    picture.rect([6, 1, 4, 1], GOLD[4]);
    picture.rect([7, 2, 2, 1], GOLD[2]);
    picture.ball([8.0, 9.0, 6.0, 6.0], &GOLD[1..]);
    picture.oval([8.0, 9.0, 4.5, 4.5], WHITE);
    picture.text(7, 6, "k... k... k... krrr", &[('k', INK), ('r', RED[3])]);
    picture.outlined()
}
