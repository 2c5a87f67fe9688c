//! Bodies that go places by themselves.

use lapwing_draw::{DVec2, Vec2};

use super::controller::DT;
use super::{Body, BodyId, Walker};
use crate::WorldEvent;
use crate::collision::{MOST_POINTS, Member, Mover};

/// How many ticks a body is held up for before it looks for another way.
const PATIENCE: u32 = 15;
/// How many times in a row it does so before it gives up.
const MOST_TRIES: u32 = 8;
/// The ticks between a chaser's looks at where its quarry has gone, and between those that find no way.
const CHASE_TICKS: [u32; 2] = [20, 60];
/// A chaser searches again and again, and so less far than [`MOST_POINTS`].
const MOST_CHASE_POINTS: usize = 1 << 12;

#[derive(Clone, Debug)]
pub(super) struct Route {
    aim: Aim,
    pub speed: f32,
    points: Vec<DVec2>,
    next: usize,
    /// The ticks until it looks for a way, if it is going to.
    search_in: Option<u32>,
    /// For how many ticks in a row it has been held up.
    held: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Aim {
    Place(DVec2),
    Body(BodyId),
    Points,
    Round,
}

impl Route {
    pub fn shift(&mut self, offset: DVec2) {
        self.points.iter_mut().for_each(|point| *point += offset);
        if let Aim::Place(place) = &mut self.aim {
            *place += offset;
        }
    }

    /// Looks for a way if it is time to, and says whether to go on.
    fn search(&mut self, id: BodyId, mover: &Mover) -> bool {
        self.search_in = self.search_in.map(|ticks| ticks.saturating_sub(1));
        let (Some(0), Some((crowd, _))) = (self.search_in, mover.crowd) else { return true };
        let (goal, quarry) = match self.aim {
            Aim::Place(place) => (place, None),
            Aim::Body(other) => match crowd.find(other) {
                Some(place) => (crowd.members[place].center, Some(other)),
                None => return false,
            },
            Aim::Points | Aim::Round => return true,
        };
        // It goes around those that stand still, and expects the others to move on, until it is held up.
        let passes = |other: &Member| {
            other.id == id || Some(other.id) == quarry || other.is_restless && self.held == 0
        };
        let most = if quarry.is_some() { MOST_CHASE_POINTS } else { MOST_POINTS };
        let around = Mover { crowd: Some((crowd, &passes)), ..*mover };
        let has_bodies = crowd.layers.meets(mover.blocked_by);
        let through = || Mover { crowd: None, ..*mover }.find_way(goal, most);
        let way = around.find_way(goal, most).or_else(|| has_bodies.then(through)?);
        // Chasers that start together do not go on searching on the same tick.
        self.search_in = quarry.map(|_| CHASE_TICKS[usize::from(way.is_none())] + (id.0 % 7) as u32);
        let goes_on = way.is_some() || quarry.is_some();
        (self.points, self.next) = (way.unwrap_or_default(), 0);
        goes_on
    }

    /// Goes along the points for one tick, and returns the way that it last went.
    fn walk(&mut self, walker: &mut Walker) -> DVec2 {
        let (mut left, mut went) = (f64::from(self.speed) * DT, DVec2::ZERO);
        for _ in 0..self.points.len() {
            let Some(&point) = self.points.get(self.next).filter(|_| !walker.has_ended) else { break };
            let (way, length) = (point - walker.mover.center).normalize_and_length();
            if length > 1e-6 {
                walker.slide(way * length.min(left));
                went = way;
            }
            let short = walker.mover.center.distance(point);
            if short > 1e-3 {
                let is_held = length - short <= length.min(left) * 0.25;
                self.held = if is_held { self.held.saturating_add(1) } else { 0 };
                break;
            }
            left = (left - length).max(0.0);
            self.next =
                if self.aim == Aim::Round { (self.next + 1) % self.points.len() } else { self.next + 1 };
        }
        went
    }
}

impl Body {
    /// Finds a way to a place and walks it, around walls and around bodies that block it. Its
    /// controller waits meanwhile. It ends in [`WorldEvent::Arrived`] or [`WorldEvent::GaveUp`].
    pub fn walk_to(&mut self, place: impl Into<Vec2>, speed: f32) {
        self.set_route(Aim::Place(place.into().as_dvec2()), speed, Vec::new());
    }

    /// Keeps finding a way to another body, until [`Body::halt`] or until that body is gone. While there
    /// is no way, it waits. Asking again for the same body only changes the speed.
    pub fn chase(&mut self, other: BodyId, speed: f32) {
        self.set_route(Aim::Body(other), speed, Vec::new());
    }

    /// Walks straight from each point to the next, and ends as [`Body::walk_to`] does.
    pub fn follow(&mut self, points: impl IntoIterator<Item = impl Into<Vec2>>, speed: f32) {
        self.set_route(Aim::Points, speed, finite(points));
    }

    /// Walks straight from each point to the next, and from the last to the first, until [`Body::halt`].
    pub fn patrol(&mut self, points: impl IntoIterator<Item = impl Into<Vec2>>, speed: f32) {
        self.set_route(Aim::Round, speed, finite(points));
    }

    /// The same, [patrolling](Body::patrol).
    pub fn patrolling(mut self, points: impl IntoIterator<Item = impl Into<Vec2>>, speed: f32) -> Self {
        self.patrol(points, speed);
        self
    }

    /// Ends its route, if it has one, with no event.
    pub fn halt(&mut self) {
        if self.route.take().is_some() {
            self.velocity = Vec2::ZERO;
        }
    }

    /// Whether it is walking to a place, chasing, following points or patrolling.
    pub fn has_route(&self) -> bool {
        self.route.is_some()
    }

    fn set_route(&mut self, aim: Aim, speed: f32, points: Vec<DVec2>) {
        let (speed, searches) = (speed.max(0.0), matches!(aim, Aim::Place(_) | Aim::Body(_)));
        match &mut self.route {
            Some(route) if searches && route.aim == aim => route.speed = speed,
            route => {
                *route = Some(Box::new(Route {
                    aim,
                    speed,
                    points,
                    next: 0,
                    search_in: searches.then_some(0),
                    held: 0,
                }))
            }
        }
        self.grid_step = None;
    }

    pub(super) fn go_on_route(&mut self, id: BodyId, walker: &mut Walker) -> Option<WorldEvent> {
        let route = self.route.as_mut()?;
        let has_way = route.search(id, &walker.mover);
        let way = if has_way { route.walk(walker).as_vec2() } else { Vec2::ZERO };
        self.velocity = way * route.speed;
        // Near a diagonal it keeps its facing, rather than flicker between two.
        self.facing = self.facing.towards(way + self.facing.vector() * 0.1);
        if route.held % PATIENCE == PATIENCE - 1 && matches!(route.aim, Aim::Place(_)) {
            route.search_in = Some(0);
        }
        let news = match route.aim {
            _ if !has_way => WorldEvent::GaveUp(id),
            Aim::Body(_) | Aim::Round => return None,
            _ if route.next == route.points.len() => WorldEvent::Arrived(id),
            _ if route.held >= PATIENCE * MOST_TRIES => WorldEvent::GaveUp(id),
            _ => return None,
        };
        self.halt();
        Some(news)
    }
}

fn finite(points: impl IntoIterator<Item = impl Into<Vec2>>) -> Vec<DVec2> {
    points.into_iter().map(|point| point.into().as_dvec2()).filter(|point| point.is_finite()).collect()
}
