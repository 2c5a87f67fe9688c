//! Moving a box among walls.

use std::ops::ControlFlow;

use lapwing_draw::{DVec2, Rect};

use super::{Ground, Hit};

/// How often one stride may be turned aside by a wall.
const MOST_SLIDES: usize = 4;

/// A box that slides along a map's walls.
pub(crate) struct Mover<'a> {
    pub ground: Ground<'a>,
    pub center: DVec2,
    pub half: DVec2,
}

/// A straight piece of a box's way.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub from: DVec2,
    pub motion: DVec2,
    /// Out of the wall that it ends at, if it ends at one.
    pub wall: Option<DVec2>,
}

impl Step {
    /// Around all that a box of this half size sweeps.
    pub fn area(&self, half: DVec2) -> Rect {
        let to = self.from + self.motion;
        Rect { min: (self.from.min(to) - half).as_vec2(), max: (self.from.max(to) + half).as_vec2() }
    }
}

impl Mover<'_> {
    /// Moves as far as the walls allow, however far that is. `each` sees every step, and may end the
    /// move at a share of it.
    pub fn slide(&mut self, motion: DVec2, mut each: impl FnMut(Step) -> ControlFlow<f64>) {
        // A long move goes in strides, so that only the cells along its way are looked at.
        let stride = f64::from(self.ground.map.grid().cell_size().min_element()) * 2.0;
        let maps = self.ground.neighbours.iter().map(|(_, map)| map).chain([self.ground.map]);
        let longest = maps.map(|map| f64::from(map.bounds().size().element_sum())).sum();
        let motion = if motion.is_finite() { motion.clamp_length_max(longest) } else { DVec2::ZERO };
        let strides = (motion.length() / stride).ceil();
        for _ in 0..strides as u64 {
            let from = self.center;
            if self.stride(motion / strides, &mut each).is_break()
                || self.center.distance_squared(from) < 1e-12
            {
                return;
            }
        }
    }

    fn stride(&mut self, wish: DVec2, each: &mut impl FnMut(Step) -> ControlFlow<f64>) -> ControlFlow<()> {
        let (mut motion, mut last_wall) = (wish, DVec2::ZERO);
        for _ in 0..MOST_SLIDES {
            let hit = self.first_hit(motion);
            let step = Step {
                from: self.center,
                // A box that has grazed into a wall's skin comes out the shortest way.
                motion: hit.map_or(motion, |hit| {
                    motion * hit.touch.max(0.0) + hit.normal * motion.dot(hit.normal) * hit.touch.min(0.0)
                }),
                wall: hit.map(|hit| hit.normal),
            };
            let ended = each(step).break_value();
            self.center += step.motion * ended.unwrap_or(1.0);
            let Some(hit) = hit.filter(|_| ended.is_none()) else {
                return if ended.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
            };
            motion = (motion * (1.0 - hit.touch.max(0.0))).reject_from_normalized(hit.normal);
            // In a corner, sliding along one wall only leads back into the other.
            if motion.dot(wish) <= 0.0 || motion.dot(last_wall) < -1e-9 {
                break;
            }
            last_wall = hit.normal;
        }
        ControlFlow::Continue(())
    }

    fn first_hit(&self, motion: DVec2) -> Option<Hit> {
        let mut first: Option<Hit> = None;
        self.ground.walls(Step { from: self.center, motion, wall: None }.area(self.half), &mut |wall| {
            if let Some(hit) = wall.stop(self.center, self.half, motion)
                && first.is_none_or(|first| hit.enter < first.enter)
            {
                first = Some(hit);
            }
        });
        first
    }
}
