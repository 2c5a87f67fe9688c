//! Moving a box among walls and other boxes.

use std::ops::ControlFlow;

use lapwing_draw::{DVec2, Rect};

use super::{Convex, Crowd, Ground, Hit, Layers, Member, Solid};
use crate::BodyId;
use crate::map::Role;

/// How often one stride may be turned aside by a wall.
const MOST_SLIDES: usize = 4;

/// A box that slides along a map's walls.
#[derive(Clone, Copy)]
pub(crate) struct Mover<'a> {
    pub ground: Ground<'a>,
    pub center: DVec2,
    pub half: DVec2,
    pub blocked_by: Layers,
    /// Whether it lands on one-way platforms and the tops of ladders.
    pub lands: bool,
    /// The bodies around, and which of them to pass through whatever their layers.
    pub crowd: Option<(&'a Crowd, Passes<'a>)>,
    /// One more to pass through: the platform that is pushing it.
    pub ignored: Option<BodyId>,
}

pub(crate) type Passes<'a> = &'a dyn Fn(&Member) -> bool;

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

impl<'a> Mover<'a> {
    /// One that only walls stop.
    pub fn new(ground: Ground<'a>, center: DVec2, half: DVec2) -> Self {
        Self { ground, center, half, blocked_by: Layers::WALLS, lands: false, crowd: None, ignored: None }
    }

    /// Moves as far as the walls allow, however far that is. `each` sees every step, and may end the
    /// move at a share of it.
    pub fn slide(&mut self, motion: DVec2, mut each: impl FnMut(Step) -> ControlFlow<f64>) {
        let motion = self.limited(motion);
        let strides = self.strides(motion);
        for _ in 0..strides as u64 {
            let from = self.center;
            if self.stride(motion / strides, &mut each).is_break()
                || self.center.distance_squared(from) < 1e-12
            {
                return;
            }
        }
    }

    /// The first thing that would stop it on a straight line from a place. Nothing moves.
    pub fn probe(&self, from: DVec2, motion: DVec2) -> Option<Hit> {
        let strides = self.strides(self.limited(motion));
        let stride = self.limited(motion) / strides;
        (0..strides as u64).map(|passed| passed as f64).find_map(|passed| {
            let hit = self.first_hit(from + stride * passed, stride)?;
            let share = (stride.length_squared() / motion.length_squared()).sqrt();
            Some(Hit { touch: (passed + hit.touch).max(0.0) * share, ..hit })
        })
    }

    /// Whether it is certain at a glance that nothing in an area would stop it.
    #[inline]
    pub fn is_clear(&self, area: Rect) -> bool {
        let mut clear = true;
        let known = !self.blocked_by.meets(Layers::WALLS) || self.ground.blocks(area, |_| clear = false);
        self.bodies(area, self.blocked_by, |_| clear = false);
        known && clear
    }

    /// Whether its box would be clear of all that blocks it at a place.
    pub fn fits(&self, center: DVec2) -> bool {
        let mut fits = !(self.blocked_by.meets(Layers::WALLS) && self.ground.is_solid(center, self.half));
        self.bodies(self.area(center, DVec2::ZERO), self.blocked_by, |other| {
            fits &= !other.block().overlaps(center, self.half)
        });
        fits
    }

    /// A motion that is finite, and no longer than could matter.
    pub fn limited(&self, motion: DVec2) -> DVec2 {
        let maps = self.ground.neighbours.iter().map(|(_, map)| map).chain([self.ground.map]);
        let longest = maps.map(|map| f64::from(map.squares.bounds.size().element_sum())).sum();
        if motion.is_finite() { motion.clamp_length_max(longest) } else { DVec2::ZERO }
    }

    /// The ladder that a box is on, if any.
    pub fn ladder(&self, center: DVec2, half: DVec2) -> Option<Rect> {
        let mut found = None;
        self.ground.parts(
            Role::Ladder,
            Step { from: center, motion: DVec2::ZERO, wall: None }.area(half),
            &mut |part| {
                found = found.or(part.overlaps(center, half).then(|| part.bounds()));
            },
        );
        found
    }

    /// Calls `each` with the bodies on these layers that may be in an area, bar those that it passes.
    #[inline]
    pub fn bodies(&self, area: Rect, layers: Layers, mut each: impl FnMut(&Member)) {
        if let Some((crowd, passes)) = self.crowd {
            crowd.near(area, layers, |_, other| {
                if !passes(other) && self.ignored != Some(other.id) {
                    each(other);
                }
            });
        }
    }

    pub fn area(&self, from: DVec2, motion: DVec2) -> Rect {
        Step { from, motion, wall: None }.area(self.half)
    }

    /// A long move goes in strides, so that only the cells along its way are looked at.
    fn strides(&self, motion: DVec2) -> f64 {
        let stride = self.ground.map.squares.size.min_element() * 2.0;
        match motion.length_squared() {
            0.0 => 0.0,
            squared if squared <= stride * stride => 1.0,
            squared => (squared.sqrt() / stride).ceil(),
        }
    }

    fn stride(&mut self, wish: DVec2, each: &mut impl FnMut(Step) -> ControlFlow<f64>) -> ControlFlow<()> {
        let (mut motion, mut last_wall) = (wish, DVec2::ZERO);
        for _ in 0..MOST_SLIDES {
            let hit = self.first_hit(self.center, motion);
            let step = Step {
                from: self.center,
                motion: hit.map_or(motion, |hit| motion * hit.touch.max(0.0) + self.way_out(hit, motion)),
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

    /// A box that has grazed into a wall's skin comes out the shortest way, unless that is into another.
    fn way_out(&self, hit: Hit, motion: DVec2) -> DVec2 {
        let way = hit.normal * motion.dot(hit.normal) * hit.touch.min(0.0);
        if way.length_squared() < 1e-20 || self.fits(self.center + way) { way } else { DVec2::ZERO }
    }

    fn first_hit(&self, from: DVec2, motion: DVec2) -> Option<Hit> {
        let (area, half, mut first) = (self.area(from, motion), self.half, None);
        if self.blocked_by.meets(Layers::WALLS)
            && !self.ground.blocks(area, |wall| keep_first(&mut first, wall.stop(from, half, motion)))
        {
            first = None;
            self.ground.walls(area, &mut |wall| keep_first(&mut first, wall.stop(from, half, motion)));
        }
        let of = |other: &Member, hit: Option<Hit>| hit.map(|hit| Hit { body: Some(other.id), ..hit });
        self.bodies(area, self.blocked_by, |other| {
            keep_first(&mut first, of(other, other.block().stop(from, half, motion)))
        });
        if self.lands {
            let mut land = |part: &Convex| keep_first(&mut first, part.landing(from, half, motion));
            self.ground.parts(Role::OneWay, area, &mut land);
            self.ground.parts(Role::Ladder, area, &mut |part| {
                let above = part.bounds().center().with_y(part.bounds().min.y - 0.5);
                if self.ladder(above.as_dvec2(), DVec2::ZERO).is_none() {
                    land(part);
                }
            });
            self.bodies(area, Layers::ONE_WAY, |other| {
                keep_first(&mut first, of(other, other.block().landing(from, half, motion)))
            });
        }
        first
    }
}

#[inline]
fn keep_first(first: &mut Option<Hit>, hit: Option<Hit>) {
    if hit.is_some_and(|hit| first.is_none_or(|first| hit.enter < first.enter)) {
        *first = hit;
    }
}
