//! Where each door leads.

use lapwing_draw::{Image, Rect, Vec2};

use super::gather::Files;
use super::{Finding, Link, Report};
use crate::{Arrival, Destination, Door, Object, TileMap};

type Fault = (&'static str, String);

pub(super) fn check(report: &mut Report, files: &mut Files) {
    for from in 0..report.maps.len() {
        let Some(map) = report.maps[from].map.clone() else { continue };
        if let Some(start) = map.start_object() {
            let fault = arrival_fault(&map, start.center(), "the start");
            report
                .problems
                .extend(fault.map(|(kind, message)| {
                    Finding::error(kind, map.path(), Some(start.tiled().id), message)
                }));
        }
        for (object, door) in map.objects().filter_map(|object| Some((object, object.door()?))) {
            let id = object.tiled().id;
            let mut link = Link {
                from,
                object: id,
                bounds: door.bounds,
                to: None,
                arrival: None,
                leads_back: false,
                is_broken: false,
            };
            let followed = door
                .to
                .as_ref()
                .map_err(|cause| ("bad-door", cause.clone()))
                .and_then(|to| follow(to, &mut link, report, files));
            if let Err((kind, message)) = followed {
                link.is_broken = true;
                report.problems.push(Finding::error(kind, map.path(), Some(id), message));
            }
            let warning = |message| Finding::warning("misspelt-property", map.path(), Some(id), message);
            report.problems.extend(misspellings(object).map(warning));
            report.doors.push(link);
        }
    }
}

fn follow(to: &Destination, link: &mut Link, report: &Report, files: &mut Files) -> Result<(), Fault> {
    if to.arrival == Arrival::Back {
        link.leads_back = true;
        return Ok(());
    }
    let path = to.map.as_ref().unwrap_or(&report.maps[link.from].path);
    link.to = report.place_of(path);
    let Some(target) = link.to.and_then(|place| report.maps[place].map.as_ref()) else {
        let failure = files.failed.get(path).and_then(|error| error.failures.first()).cloned();
        let (kind, cause) =
            failure.as_ref().map_or(("broken-file", String::new()), |failure| files.describe(failure));
        return Err(match failure.filter(|failure| failure.path != *path) {
            Some(deeper) => (
                "broken-map",
                format!("the door leads to {path}, which cannot be loaded: {}: {cause}", deeper.path),
            ),
            None if kind == "broken-file" => {
                ("broken-map", format!("the door leads to {path}, which cannot be loaded: {cause}"))
            }
            None => (
                if kind == "missing-file" { "missing-map" } else { kind },
                format!("the door leads to {path}: {cause}"),
            ),
        });
    };
    let at =
        target.point_of(&to.arrival).map_err(|cause| ("missing-spawn", format!("in {path}, {cause}")))?;
    link.arrival = Some(at);
    arrival_fault(target, at, &format!("in {path}, the spawn")).map_or(Ok(()), Err)?;
    match to.tileset.as_ref().map(|image| (image, files.load::<Image>(image))) {
        Some((image, Err(error))) => {
            let (kind, cause) = error
                .failures
                .first()
                .map_or(("broken-file", String::new()), |failure| files.describe(failure));
            Err((kind, format!("the door's tileset {image}: {cause}")))
        }
        Some((_, Ok(image))) => target
            .with_tileset_image(image)
            .map(drop)
            .map_err(|cause| ("bad-door", format!("in {path}, {cause}"))),
        None => Ok(()),
    }
}

fn arrival_fault(map: &TileMap, at: Vec2, what: &str) -> Option<Fault> {
    if let Err(cause) = map.check_inside(at) {
        return Some(("spawn-outside", format!("{what} {cause}")));
    }
    // A point on the edge of a wall is no fault: the player can walk away from it.
    let buried = Rect::centered(at, Vec2::ONE)
        .corners()
        .iter()
        .all(|&corner| map.is_solid(Rect::centered(corner, Vec2::splat(0.25))));
    buried.then(|| ("spawn-in-wall", format!("{what} at {},{} is inside a wall", at.x, at.y)))
}

fn misspellings(object: &Object) -> impl Iterator<Item = String> {
    object.properties().iter().filter_map(|(name, _)| {
        let (lower, near) = (name.to_lowercase(), lapwing_core::nearest(name, Door::PROPERTIES)?);
        let distance = strsim::osa_distance(&lower, &near.to_lowercase());
        let misspelt = (1..=if near.len() > 5 { 2 } else { 1 }).contains(&distance)
            && object.properties().get(near).is_none();
        misspelt.then(|| format!("a door has no property `{name}`; did you mean `{near}`?"))
    })
}
