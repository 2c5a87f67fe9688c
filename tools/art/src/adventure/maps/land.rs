//! Laying terrain, which is decided on the corners between cells.

use crate::adventure::ground::FILLS;
use crate::chance::Dice;
use crate::tiled::Layer::{Detail, Ground};
use crate::tiled::Map;

/// Whether something is so at a corner.
pub type Where<'a> = &'a dyn Fn(i32, i32) -> bool;

/// Strokes of a round brush: each a radius, and the corners that it passes through.
pub type Strokes = &'static [(f32, &'static [(i32, i32)])];

/// How far a corner lies outside the nearest stroke. Inside one, this is negative.
pub fn outside(strokes: Strokes, x: i32, y: i32) -> f32 {
    let to_line = |(ax, ay): (i32, i32), (bx, by): (i32, i32)| {
        let [px, py, dx, dy] = [x - ax, y - ay, bx - ax, by - ay].map(|whole| whole as f32);
        let along = ((px * dx + py * dy) / (dx * dx + dy * dy).max(1.0)).clamp(0.0, 1.0);
        libm::hypotf(px - along * dx, py - along * dy)
    };
    let distances = strokes.iter().flat_map(|(radius, points)| {
        let next = points.iter().skip(1).chain(points.last());
        points.iter().zip(next).map(move |(&from, &to)| to_line(from, to) - radius)
    });
    distances.fold(f32::MAX, f32::min)
}

pub fn cells((width, height): (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    (0..width * height).map(move |i| (i % width, i / width))
}

/// Which of a cell's corners are in a terrain, as the tilesets number them.
pub fn corners(x: i32, y: i32, inside: impl Fn(i32, i32) -> bool) -> i32 {
    (0..4).map(|corner| i32::from(inside(x + corner % 2, y + corner / 2)) << corner).sum()
}

/// Whether something is so at a corner or at one of the eight around it.
pub fn beside(x: i32, y: i32, inside: impl Fn(i32, i32) -> bool) -> bool {
    (0..9).any(|i| inside(x + i % 3 - 1, y + i / 3 - 1))
}

/// The lie of an outdoor map.
pub struct Land<'a> {
    pub size: (i32, i32),
    /// `path`, `water` or `soil`, where there is no grass. No cell holds two of them.
    pub terrain: &'a dyn Fn(i32, i32) -> Option<&'static str>,
    /// Where grass is darker, if there is room beside the other terrains.
    pub shaded: Where<'a>,
    /// A terrain to lay over the ground.
    pub cover: (&'a str, Where<'a>),
}

pub fn lay(map: &mut Map, land: &Land) {
    let mut dice = Dice::new(1);
    let terrain_at = |x, y| {
        let shade = (land.shaded)(x, y) && !beside(x, y, |x, y| (land.terrain)(x, y).is_some());
        (land.terrain)(x, y).or(shade.then_some("shade"))
    };
    for (x, y) in cells(land.size) {
        let terrain = (0..4).find_map(|corner| terrain_at(x + corner % 2, y + corner / 2));
        let (covered, terrain) =
            (corners(x, y, |x, y| terrain_at(x, y) == terrain), terrain.unwrap_or("grass"));
        let name = match covered {
            15 if terrain != "soil" => format!("{terrain}_fill_{}", dice.below(FILLS)),
            _ => format!("{terrain}_{covered}"),
        };
        map.put(Ground, &name, &[(x, y)]);
        let cover = corners(x, y, land.cover.1);
        if cover != 0 {
            map.put(Detail, &format!("{}_{cover}", land.cover.0), &[(x, y)]);
        } else if matches!(terrain, "grass" | "shade") && dice.below(5) == 0 {
            let wild =
                ["tufts", "tufts", "tufts", "tufts", "pebbles", "daisies", "buttercups", "cornflowers"];
            map.put(Detail, dice.pick(&wild), &[(x, y)]);
        }
    }
}
