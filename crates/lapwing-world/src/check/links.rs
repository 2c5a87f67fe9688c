//! Which maps lead to which.

use std::collections::BTreeMap;

use super::{Finding, Report};

/// For each map, the others that its doors lead to. The maps of one world form a ring.
fn exits(report: &Report) -> Vec<Vec<usize>> {
    let mut exits = vec![Vec::new(); report.maps.len()];
    let mut worlds = BTreeMap::<usize, Vec<usize>>::new();
    for (place, map) in report.maps.iter().enumerate() {
        map.world.into_iter().for_each(|world| worlds.entry(world).or_default().push(place));
    }
    let rings =
        worlds.values().flat_map(|maps| maps.iter().copied().zip(maps.iter().copied().cycle().skip(1)));
    let doors = report.doors.iter().filter_map(|door| Some((door.from, door.to?)));
    doors.chain(rings).filter(|(from, to)| from != to).for_each(|(from, to)| exits[from].push(to));
    exits
}

/// Marks what can be reached from a map and is not marked yet, and counts it.
fn mark(exits: &[Vec<usize>], from: usize, marked: &mut [bool]) -> usize {
    let (mut stack, mut count) = (vec![from], 0);
    while let Some(place) = stack.pop() {
        if !std::mem::replace(&mut marked[place], true) {
            stack.extend(&exits[place]);
            count += 1;
        }
    }
    count
}

/// The map from which the most can be reached, among those with a start object if any have one.
pub(super) fn likeliest_start(report: &Report) -> usize {
    let (exits, count) = (exits(report), report.maps.len());
    let has_start =
        |place: &usize| report.maps[*place].map.as_ref().is_some_and(|map| map.start_object().is_some());
    let starts: Vec<_> = (0..count).filter(has_start).collect();
    let candidates = if starts.is_empty() { (0..count).collect() } else { starts };
    // A map that an earlier candidate reaches cannot reach more than that one does.
    let (mut covered, mut best) = (vec![false; count], (0, 0));
    for place in candidates {
        if mark(&exits, place, &mut covered) > 0 {
            best = std::cmp::max_by_key(
                (place, mark(&exits, place, &mut vec![false; count])),
                best,
                |(_, reached)| *reached,
            );
        }
    }
    best.0
}

pub(super) fn check(report: &mut Report) {
    // Maps with no doors at all are levels that the game itself chooses among.
    if report.doors.is_empty() {
        return;
    }
    let (exits, mut reached) = (exits(report), vec![false; report.maps.len()]);
    mark(&exits, report.start, &mut reached);
    let (mut is_target, mut tries_to_leave) = (vec![false; exits.len()], vec![false; exits.len()]);
    for door in report.doors.iter().filter(|door| door.to != Some(door.from)) {
        tries_to_leave[door.from] = true;
        door.to.into_iter().for_each(|to| is_target[to] = true);
    }
    let start = &report.maps[report.start].path;
    for (place, entry) in report.maps.iter().enumerate().filter(|(_, entry)| entry.map.is_some()) {
        if !reached[place] {
            let message = format!("no way leads to this map from {start}");
            report.problems.push(Finding::warning("unreachable-map", &entry.path, None, message));
        }
        if is_target[place] && !tries_to_leave[place] && exits[place].is_empty() {
            report.problems.push(Finding::warning(
                "no-way-out",
                &entry.path,
                None,
                "no door leads out of this map".into(),
            ));
        }
    }
}
