//! Finding a way for a box. The search runs over the cells' centres, which form a lattice in every
//! orientation, and each move is tested by the same sweep that moves bodies.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use lapwing_draw::{DAffine2, DVec2, IRect, IVec2, Rect};
use rustc_hash::FxHashMap;

use super::{Layers, Mover};

/// The most points that one search on one lattice looks around from.
pub(crate) const MOST_POINTS: usize = 1 << 16;
/// How much the distance still to go is overrated. That saves most of the work, and straightening the
/// way afterwards makes up for most of the loss.
const HASTE: f32 = 1.25;
/// Clockwise, so that each has its neighbours on either side.
const MOVES: [[i32; 2]; 8] = [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

impl Mover<'_> {
    /// The corners of a way from its centre to a goal, the goal last. If the box does not fit at the
    /// goal, the way ends at the nearest place where it does and still covers it.
    pub fn find_way(&self, goal: DVec2, most_points: usize) -> Option<Vec<DVec2>> {
        let start = self.center;
        if ![start, goal].iter().all(|end| end.is_finite() && self.ground.has_cell_at(end.as_vec2()))
            || !self.half.is_finite()
        {
            return None;
        }
        let goal = self.room_near(goal)?;
        if self.is_open(start, goal) {
            return Some(vec![goal]);
        }
        // Half cells find the gaps between shapes, and the middle of a corridor for a large box.
        let is_small = (self.half * 2.0).cmple(self.ground.map.squares.size).all();
        for spacing in [1.0, 0.5].into_iter().skip(usize::from(!is_small)) {
            let lattice = Lattice::new(self, spacing);
            let (mut forth, mut back) =
                (Search::new(&lattice, start, goal), Search::new(&lattice, goal, start));
            for looked in 0.. {
                if looked == most_points {
                    return None;
                }
                if let Some(last) = forth.advance().found() {
                    return Some(self.straightened(&forth.way_to(last), goal));
                }
                // A goal that is walled in is found out from its own side, long before the limit.
                if forth.open.is_empty() || looked > 1024 && looked % 4 == 0 && back.is_walled_in() {
                    break;
                }
            }
        }
        None
    }

    /// Whether it can go straight from one place to another.
    pub fn is_open(&self, from: DVec2, to: DVec2) -> bool {
        self.probe(from, to - from).is_none_or(|hit| (1.0 - hit.touch) * from.distance(to) < 1e-4)
    }

    fn room_near(&self, goal: DVec2) -> Option<DVec2> {
        if self.blocked_by.meets(Layers::WALLS) && self.ground.is_solid(goal, DVec2::splat(0.01)) {
            return None;
        }
        let ways = |share: f64| {
            [0, 2, 4, 6, 1, 3, 5, 7].map(|way| IVec2::from(MOVES[way]).as_dvec2() * self.half * share)
        };
        let shifts = [DVec2::ZERO].into_iter().chain([0.25, 0.5, 0.75, 1.0].into_iter().flat_map(ways));
        shifts.map(|shift| goal + shift).find(|&place| self.fits(place))
    }

    /// Leaves out each point that can be passed by in a straight line.
    fn straightened(&self, points: &[DVec2], goal: DVec2) -> Vec<DVec2> {
        let points: Vec<_> = [self.center].iter().chain(points).chain([&goal]).copied().collect();
        let (mut corners, mut here) = (Vec::new(), 0);
        while here + 1 < points.len() {
            // Ever longer leaps until one fails, and then ever shorter ones.
            let (mut next, mut leap, mut grows) = (here + 1, 1, true);
            while leap > 0 {
                let open = points.get(next + leap).is_some_and(|&point| self.is_open(points[here], point));
                (next, grows) = (if open { next + leap } else { next }, grows && open);
                leap = if grows { leap * 2 } else { leap / 2 };
            }
            corners.push(points[next]);
            here = next;
        }
        corners
    }
}

struct Lattice<'a> {
    mover: &'a Mover<'a>,
    to_pixels: DAffine2,
    /// The length of each of [`MOVES`].
    costs: [f32; 8],
    /// Around a box and all its moves, from its centre.
    reach: Rect,
}

impl<'a> Lattice<'a> {
    fn new(mover: &'a Mover<'a>, spacing: f64) -> Self {
        let grid = mover.ground.map.grid();
        let origin = grid.center(IVec2::ZERO).as_dvec2();
        let mut axes =
            grid.neighbors(IVec2::ZERO).map(|cell| (grid.center(cell).as_dvec2() - origin) * spacing);
        let to_pixels =
            DAffine2::from_cols(axes.next().unwrap_or(DVec2::X), axes.next().unwrap_or(DVec2::Y), origin);
        let moves = MOVES.map(|step| to_pixels.transform_vector2(IVec2::from(step).as_dvec2()).as_vec2());
        let (around, half) = (Rect::around(moves), mover.half.as_vec2());
        let reach = Rect { min: around.min - half, max: around.max + half };
        Self { mover, to_pixels, costs: moves.map(|step| step.length()), reach }
    }

    fn pixels(&self, point: IVec2) -> DVec2 {
        self.to_pixels.transform_point2(point.as_dvec2())
    }

    /// The points near a place that the box can go straight to.
    fn gates(&self, place: DVec2) -> impl Iterator<Item = IVec2> {
        let near = self
            .to_pixels
            .inverse()
            .transform_point2(place)
            .floor()
            .as_ivec2()
            .clamp(IVec2::MIN / 2, IVec2::MAX / 2);
        let is_gate = move |&point: &IVec2| self.mover.is_open(place, self.pixels(point));
        IRect::new(near.x - 1, near.y - 1, 4, 4).points().filter(is_gate)
    }

    /// The cost of going this far with nothing in the way.
    fn distance(&self, apart: DVec2) -> f32 {
        let (steps, diagonal) = (apart.abs().as_vec2(), if apart.x * apart.y > 0.0 { 1 } else { 3 });
        let both = steps.min_element();
        both * self.costs[diagonal] + (steps.x - both) * self.costs[0] + (steps.y - both) * self.costs[2]
    }
}

#[derive(Clone, Copy)]
struct Visit {
    cost: f32,
    /// Which of [`MOVES`] led here, or none for a gate of the start.
    by: Option<u8>,
    is_done: bool,
}

struct Search<'a> {
    lattice: &'a Lattice<'a>,
    /// In the lattice's coordinates.
    goal: DVec2,
    gates: Vec<IVec2>,
    /// The bits of a positive float sort as it does.
    open: BinaryHeap<(Reverse<u32>, [i32; 2])>,
    visits: FxHashMap<IVec2, Visit>,
    last: Option<IVec2>,
}

impl<'a> Search<'a> {
    fn new(lattice: &'a Lattice, start: DVec2, goal: DVec2) -> Self {
        let (gates, goal) =
            (lattice.gates(goal).collect(), lattice.to_pixels.inverse().transform_point2(goal));
        let mut search =
            Self { lattice, goal, gates, open: BinaryHeap::new(), visits: FxHashMap::default(), last: None };
        for gate in lattice.gates(start).filter(|_| !search.gates.is_empty()).collect::<Vec<_>>() {
            search.reach(gate, lattice.pixels(gate).distance(start) as f32, None);
        }
        search
    }

    fn reach(&mut self, point: IVec2, cost: f32, by: Option<u8>) {
        self.visits.insert(point, Visit { cost, by, is_done: false });
        let estimate = cost + HASTE * self.lattice.distance(self.goal - point.as_dvec2());
        self.open.push((Reverse(estimate.to_bits()), point.to_array()));
    }

    /// Looks around from the most promising point.
    fn advance(&mut self) -> &Self {
        let (point, cost) = loop {
            let Some(point) = self.open.pop().map(|(_, point)| IVec2::from(point)) else { return self };
            if let Some(visit) = self.visits.get_mut(&point).filter(|visit| !visit.is_done) {
                visit.is_done = true;
                break (point, visit.cost);
            }
        };
        if (self.goal - point.as_dvec2()).abs().max_element() < 3.0 && self.gates.contains(&point) {
            self.last = Some(point);
        }
        let Lattice { mover, costs, reach, .. } = self.lattice;
        let here = self.lattice.pixels(point);
        let is_clear = mover.is_clear(reach.moved(here.as_vec2()));
        for (by, (step, length)) in (0..).zip(MOVES.iter().zip(costs)) {
            let (next, cost) = (point + IVec2::from(*step), cost + length);
            if self.visits.get(&next).is_none_or(|visit| !visit.is_done && cost < visit.cost - 1e-3)
                && (is_clear || mover.is_open(here, self.lattice.pixels(next)))
            {
                self.reach(next, cost, Some(by));
            }
        }
        self
    }

    /// The gate of the goal that it has come to, if any.
    fn found(&self) -> Option<IVec2> {
        self.last
    }

    /// Goes on a little, and says whether there is nowhere left to go.
    fn is_walled_in(&mut self) -> bool {
        self.last.is_none() && self.advance().found().is_none() && self.open.is_empty()
    }

    fn way_to(&self, last: IVec2) -> Vec<DVec2> {
        let before =
            |point: &IVec2| Some(point - IVec2::from(MOVES[usize::from(self.visits.get(point)?.by?)]));
        let mut way: Vec<_> =
            std::iter::successors(Some(last), before).map(|point| self.lattice.pixels(point)).collect();
        way.reverse();
        way
    }
}
