//! Poses a bird in a 32x32 cell, with its feet on row 30.

use super::species::{PLUMAGE, Species};
use crate::paint::*;
use crate::sheet::Play;

const GROUND: i32 = 30;

pub struct Pose {
    /// How far the body leans forward, and the beak points down, in radians.
    lean: f32,
    gaze: f32,
    /// Pixels by which the body rises, and the head moves from its place.
    rise: i32,
    nod: (i32, i32),
    beak_open: bool,
    airborne: bool,
    /// In flight, the wings' height from -1 (down) to 1 (up).
    wings: Option<f32>,
}

pub const STAND: Pose =
    Pose { lean: 0.0, gaze: 0.0, rise: 0, nod: (0, 0), beak_open: false, airborne: false, wings: None };
const FLY: Pose = Pose { nod: (2, 2), airborne: true, ..STAND };

pub const POSES: [Pose; 14] = [
    STAND,
    Pose { nod: (0, 1), ..STAND },
    Pose { nod: (1, 0), ..STAND },
    Pose { rise: -1, nod: (1, 1), ..STAND },
    Pose { rise: 2, airborne: true, ..STAND },
    Pose { rise: 3, airborne: true, ..STAND },
    Pose { wings: Some(1.0), ..FLY },
    Pose { wings: Some(0.65), ..FLY },
    Pose { wings: Some(-0.95), rise: 1, ..FLY },
    Pose { wings: Some(-0.6), rise: 1, ..FLY },
    Pose { lean: 0.3, gaze: 0.4, nod: (1, 1), ..STAND },
    Pose { lean: 0.68, gaze: 0.8, rise: -1, nod: (1, 2), ..STAND },
    Pose { nod: (0, -1), ..STAND },
    Pose { nod: (0, -1), beak_open: true, ..STAND },
];

/// Each animation's name, poses and frames a second.
pub const ACTIONS: &[(&str, &[usize], u32, Play)] = &[
    ("idle", &[0, 0, 0, 1, 1, 0, 0, 0, 2, 0], 5, Play::Loop),
    ("hop", &[3, 4, 5, 0], 10, Play::Loop),
    ("fly", &[6, 7, 8, 9], 12, Play::Loop),
    ("peck", &[10, 11, 10, 11, 10, 0], 8, Play::Loop),
    ("sing", &[12, 13, 13, 12, 13], 8, Play::Loop),
];

pub fn draw(bird: &Species, pose: &Pose) -> Picture {
    let body = Picture::from_text(bird.body, PLUMAGE);
    let left = (31 - body.width - bird.beak.0) / 2 + 1;
    let standing = GROUND - bird.legs.0;
    let hip = (left + bird.hip.0, if pose.wings.is_some() { 22 } else { standing } - pose.rise);
    let (sin, cos) = libm::sincosf(pose.lean);
    let place = |(x, y): (i32, i32)| {
        let (x, y) = ((x - bird.hip.0) as f32, (y - bird.hip.1) as f32);
        (hip.0 + (x * cos - y * sin).round() as i32, hip.1 + (x * sin + y * cos).round() as i32)
    };
    let (neck, shoulder) = (place(bird.neck), place(bird.shoulder));
    // Leaning must not carry the beak out of the cell, so a long bird draws in its neck.
    let reach = 3 + (bird.beak.0 as f32 * libm::cosf(pose.gaze)).round() as i32;
    let neck = ((neck.0 + pose.nod.0).min(31 - reach), (neck.1 + pose.nod.1).min(GROUND - 4));

    let mut figure = Picture::new(32, 32);
    if let Some(height) = pose.wings {
        let far = wing(bird, (shoulder.0 + 2, shoulder.1 - 1), height * 0.9);
        figure = far.map(|_, _, color| if color.is_solid() { color.mix(INK, 0.35) } else { color });
    }
    figure.fill([0, 0, 32, 32], |x, y| {
        let (x, y) = ((x - hip.0) as f32, (y - hip.1) as f32);
        body.get(
            bird.hip.0 + (x * cos + y * sin).round() as i32,
            bird.hip.1 + (y * cos - x * sin).round() as i32,
        )
    });
    let head = Picture::from_text(bird.head, PLUMAGE);
    // The crest is already a dark line, which an outline would turn into a horn.
    let skull = head.map(|_, y, color| if y < head.height - 7 { CLEAR } else { color });
    let corner = (neck.0 + 4 - head.width, neck.1 + 4 - head.height);
    figure.stamp(&skull, corner.0, corner.1);
    let mut picture = Picture::new(32, 32);
    if pose.wings.is_none() {
        legs(&mut picture, bird, hip, pose);
    }
    picture.stamp(&figure.outlined(), 0, 0);
    if let Some(height) = pose.wings {
        let near = wing(bird, shoulder, height);
        let rooted = |y: i32| (y - shoulder.1).abs() < 2;
        picture.stamp(
            &near.outlined().map(|x, y, color| if rooted(y) { near.get(x, y) } else { color }),
            0,
            0,
        );
    }
    picture.stamp(&head, corner.0, corner.1);
    beak(&mut picture, bird, neck, pose);
    picture
}

fn legs(picture: &mut Picture, bird: &Species, (x, y): (i32, i32), pose: &Pose) {
    let (length, color) = bird.legs;
    for (x, color) in [(x + 2, color.mix(INK, 0.4)), (x - 1, color)] {
        let foot = if pose.airborne { (x - 1, y + length - 1) } else { (x, GROUND) };
        picture.line((x, y - 2), foot, color);
        picture.dot(foot.0 + 1, foot.1, color);
    }
}

fn beak(picture: &mut Picture, bird: &Species, neck: (i32, i32), pose: &Pose) {
    let (length, color) = bird.beak;
    let (x, y) = (neck.0 + 4, neck.1 + (pose.gaze * 2.4).round() as i32);
    let (sin, cos) = libm::sincosf(pose.gaze);
    let (dx, dy) = ((cos * (length - 1) as f32).round() as i32, (sin * (length - 1) as f32).round() as i32);
    let lower = color.mix(INK, 0.35);
    if pose.beak_open {
        picture.line((x, y - 1), (x + dx, y - 2), color);
        picture.line((x, y + 1), (x + dx, y + 2), lower);
        picture.rect([x - 1, y, 2, 1], RED[1]);
    } else {
        picture.line((x, y + 1), (x + dx - 1, y + dy.max(1)), lower);
        picture.line((x, y), (x + dx, y + dy), color);
    }
}

fn wing(bird: &Species, (x, y): (i32, i32), height: f32) -> Picture {
    let (span, letters) = bird.wing;
    let colors = Picture::from_text(&String::from_iter(letters), PLUMAGE);
    let rows = (span as f32 * height.abs()).round() as i32;
    let mut picture = Picture::new(32, 32);
    for row in 0..=rows {
        let out = row as f32 / rows as f32;
        let leading =
            x + (out * 3.0 - out * out * (3.0 + span as f32 * (0.85 - height.abs() * 0.5))).round() as i32;
        let chord = ((2.0 + span as f32 * 0.45) * (1.05 - out * out * out).sqrt()) as i32 + row % 2 + 1;
        for back in 0..chord {
            let part = match out * 0.8 + back as f32 / chord as f32 * 0.55 {
                _ if out > 0.88 => 3,
                ..0.45 => 0,
                ..0.66 => 1,
                _ => 2,
            };
            let parting = if part == 2 && row % 2 == 0 { 0.22 } else { 0.0 };
            picture.dot(
                leading - back,
                y - row * height.signum() as i32,
                colors.get(part, 0).mix(INK, parting),
            );
        }
    }
    picture
}
