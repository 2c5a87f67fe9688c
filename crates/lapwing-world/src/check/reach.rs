//! Whether each door can be walked to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use lapwing_draw::{DVec2, IVec2, Rect, Vec2};
use rustc_hash::FxHashSet;

use super::{Driver, Finding, Report};
use crate::collision::{Ground, Mover};
use crate::{Facing, Object, TileMap};

/// The most places that are tried on one map. If that is not enough, nothing is said.
const MOST_PLACES: usize = 1 << 22;

pub(super) fn check(report: &mut Report, driver: &mut dyn Driver) {
    let mut arrivals = vec![Vec::new(); report.maps.len()];
    report
        .doors
        .iter()
        .filter(|door| !door.is_broken)
        .filter_map(|door| door.to.zip(door.arrival))
        .for_each(|(to, at)| arrivals[to].push(at));
    let count = report.maps.len();
    for (place, (entry, mut arrivals)) in report.maps.iter().zip(arrivals).enumerate() {
        // In a world, the player may come in anywhere along a border.
        let Some(map) = entry.map.as_ref().filter(|_| entry.world.is_none()) else { continue };
        if place == report.start || map.start_object().is_some() {
            arrivals.push(map.start());
        }
        let mut doors: Vec<_> =
            map.objects().filter(|object| object.door().is_some() && !arrivals.is_empty()).collect();
        // Half cells find nearly every way. The finer search is only for the doors that are left.
        let finished = [2.0, 8.0]
            .into_iter()
            .all(|parts| search(map, &arrivals, map.grid().cell_size() / parts, &mut doors));
        let message = "the door cannot be walked to from any place where the player arrives";
        let warning = |door: &&Object| {
            Finding::warning("unreachable-door", map.path(), Some(door.tiled().id), message.into())
        };
        report.problems.extend(doors.iter().filter(|_| finished).map(warning));
        driver.progress(count + place + 1, count * 2);
    }
}

/// Walks a lattice of points, towards the doors first, and takes those that it reaches off the list.
/// Says whether it came to an end.
fn search(map: &TileMap, arrivals: &[Vec2], step: Vec2, doors: &mut Vec<&Object>) -> bool {
    let (ground, size) = (Ground::of(map), map.body_size());
    let half = size.as_dvec2() / 2.0;
    // Moves as the player does, and gives the place at which that ends.
    let walk = |from: Vec2, motion: Vec2, doors: &mut Vec<&Object>| {
        let mut mover = Mover::new(ground, from.as_dvec2(), half);
        doors.retain(|door| door.entry(mover.center, half, DVec2::ZERO).is_none());
        mover.slide(motion.as_dvec2(), |step| {
            doors.retain(|door| door.entry(step.from, half, step.motion).is_none());
            ControlFlow::Continue(())
        });
        mover.center.as_vec2()
    };
    let (mut open, mut seen) = (BinaryHeap::new(), FxHashSet::default());
    for &at in arrivals {
        for point in Rect::at((at / step).floor(), Vec2::ONE).corners() {
            if walk(at, point * step - at, doors).abs_diff_eq(point * step, 0.01)
                && seen.insert(point.as_ivec2())
            {
                open.push((Reverse(0), point.as_ivec2().to_array()));
            }
        }
    }
    while let Some(goal) = doors.first().map(|door| door.center())
        && let Some((_, point)) = open.pop()
    {
        let here = IVec2::from(point).as_vec2() * step;
        let near_door = doors
            .iter()
            .any(|door| door.bounds().grown(1.0).overlaps(Rect::centered(here, size + step * 2.0)));
        for way in Facing::ALL.map(Facing::vector) {
            let (next, there) = (IVec2::from(point) + way.as_ivec2(), here + way * step);
            if near_door {
                walk(here, way * step, doors);
            }
            if !seen.contains(&next)
                && !map.is_solid(Rect::centered(here, size).union(Rect::centered(there, size)))
            {
                seen.insert(next);
                open.push((Reverse(there.distance(goal) as u32), next.to_array()));
            }
        }
        if seen.len() > MOST_PLACES {
            return false;
        }
    }
    true
}
