//! Stepping from cell to cell.

use lapwing_draw::{DVec2, Vec2};

use super::controller::DT;
use super::{Body, Walker};

/// The most cells that are crossed in one tick.
const MOST_STEPS: usize = 64;

impl Body {
    pub(super) fn step_on_grid(&mut self, walker: &mut Walker, direction: Vec2, speed: f32) {
        // What is left of a tick at a cell's centre goes into the next step, so that walking is even.
        let mut left = f64::from(speed) * DT;
        self.velocity = Vec2::ZERO;
        for _ in 0..MOST_STEPS {
            if left.is_nan() || left < 1e-6 || walker.has_ended {
                return;
            }
            let here = walker.mover.center;
            if self.grid_step.is_none() {
                self.grid_step = self.next_cell(walker, direction).map(|there| [here, there]);
            }
            let Some([from, to]) = self.grid_step else { return };
            let (way, length) = (to - here).normalize_and_length();
            self.velocity = way.as_vec2() * speed;
            if let Some(hit) = walker.advance(way * length.min(left)) {
                // Something has come between, so it goes back.
                walker.contacts.note(hit.normal);
                self.grid_step = Some([from, from]).filter(|_| from != to);
                return;
            }
            self.grid_step.take_if(|_| length <= left + 1e-6);
            left -= length;
        }
    }

    /// The centre of the free neighbour that lies most nearly in a direction. It turns that way too.
    fn next_cell(&mut self, walker: &mut Walker, direction: Vec2) -> Option<DVec2> {
        let (here, grid) = (walker.mover.center, walker.mover.ground.map.grid());
        let (cell, direction) = (grid.cell_at(here.as_vec2()), direction.try_normalize()?);
        // Where two lie equally near, as on diamonds, the clockwise one wins, so each has its own key.
        let leaning = direction + direction.perp() * 0.01;
        let nearness =
            |there: &Vec2| ((there - grid.center(cell)) / grid.cell_size()).normalize_or_zero().dot(leaning);
        let mut near: Vec<_> = grid
            .neighbors(cell)
            .map(|next| grid.center(next))
            .filter(|there| nearness(there) > 0.4)
            .collect();
        near.sort_by(|a, b| nearness(b).total_cmp(&nearness(a)));
        // One key means one neighbour. With two keys, the other is tried if the first is taken.
        near.truncate(if direction.abs().min_element() > 0.1 { 2 } else { 1 });
        let mut free = near.into_iter().chain([grid.center(cell)]).map(Vec2::as_dvec2);
        let there = free.find(|&there| there.distance(here) > 1e-3 && walker.mover.is_open(here, there));
        self.facing = self.facing.towards(direction);
        match there {
            Some(there) if direction.abs().min_element() > 0.1 => {
                self.facing = self.facing.towards((there - here).as_vec2())
            }
            Some(_) => {}
            None => walker.contacts.note(-direction.as_dvec2()),
        }
        there
    }
}
