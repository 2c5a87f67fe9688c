//! A checked world as an SVG picture. Maps stand in columns, by how many doors they are from the start.

use std::collections::{BTreeMap, VecDeque};

use base64::prelude::{BASE64_STANDARD, Engine};
use lapwing::check::{Finding, Link, Report, Severity};
use lapwing::platform::{encode_png, render};
use lapwing::{Canvas, DrawWorld, Image, Rect, Result, TileMap, Vec2, file_name, vec2};
use quick_xml::escape::escape;

use crate::check::Progress;

const THUMBNAIL: Vec2 = vec2(176.0, 120.0);
const CELL: Vec2 = vec2(264.0, 168.0);
const MARGIN: Vec2 = vec2(48.0, 72.0);

const STYLE: &str = "<style>text{font:13px sans-serif;fill:#222;paint-order:stroke;stroke:#fafaf7;stroke-width:4px}\
    path.door{fill:none;stroke:#2458b3;stroke-width:1.5;stroke-linejoin:round;opacity:.8;marker-start:url(#dot);marker-end:url(#tip)}\
    path.error{stroke:#d81e1e;stroke-width:2.5;opacity:1;marker-end:url(#bad)}path.door:hover{stroke-width:4;opacity:1}\
    rect.map{fill:none;stroke:#777}rect.warning{stroke:#e59400;stroke-width:3}rect.error{stroke:#d81e1e;stroke-width:4}\
    text.error{fill:#d81e1e}</style>";

pub fn svg(report: &Report, progress: &mut Progress) -> Result<String> {
    let corners = layout(report);
    let size = corners.iter().fold(vec2(720.0, 0.0), |size, corner| size.max(*corner + CELL));
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="0 0 {0} {1}">{STYLE}"#,
        size.x, size.y
    );
    for (id, color, shape) in [
        ("dot", "#2458b3", "M2 4a2 2 0 1 0 4 0a2 2 0 1 0-4 0"),
        ("tip", "#2458b3", "M-4 0L5 4L-4 8z"),
        ("bad", "#d81e1e", "M-4 0L5 4L-4 8z"),
    ] {
        svg += &format!(
            r##"<marker id="{id}" refX="4" refY="4" markerUnits="userSpaceOnUse" orient="auto" overflow="visible"><path d="{shape}" fill="{color}" stroke="#fff" stroke-width=".7"/></marker>"##
        );
    }
    let totals = report.to_string();
    svg += &format!(
        r##"<rect width="100%" height="100%" fill="#fafaf7"/><text x="{}" y="28">{}. Red is an error and amber a warning; point at one to read it.</text>"##,
        MARGIN.x,
        totals.lines().last().unwrap_or_default()
    );
    let mut problems = BTreeMap::<&str, Vec<&Finding>>::new();
    report.problems.iter().for_each(|problem| problems.entry(&problem.file).or_default().push(problem));
    let own = |place: usize| problems.get(report.maps[place].path.as_str()).map_or(&[][..], Vec::as_slice);
    let frames: Vec<_> = report
        .maps
        .iter()
        .zip(&corners)
        .map(|(entry, &corner)| Frame::new(entry.map.as_ref(), corner))
        .collect();
    for (place, (entry, frame)) in report.maps.iter().zip(&frames).enumerate() {
        let worst = own(place).iter().map(|problem| problem.severity).min();
        let class = if entry.map.is_none() || worst == Some(Severity::Error) {
            "error"
        } else {
            worst.map_or("", |_| "warning")
        };
        let (min, size) = (frame.area.min, frame.area.size());
        let area = format!(r#"x="{}" y="{}" width="{}" height="{}""#, min.x, min.y, size.x, size.y);
        svg += &format!("\n<g>{}", title(&entry.path, own(place).iter().copied()));
        if let Some(map) = &entry.map {
            svg += &format!(r#"<image {area} href="data:image/png;base64,{}"/>"#, thumbnail(map, size)?);
        }
        let name = text(file_name(&entry.path));
        svg += &format!(
            r#"<rect class="map {class}" {area}/><text class="{class}" x="{}" y="{}">{name}</text></g>"#,
            min.x,
            min.y - 7.0
        );
        progress.show(place + 1, frames.len());
    }
    // Sound doors between the same two maps share one arrow. A broken one has its own.
    let mut arrows = BTreeMap::<_, Vec<&Link>>::new();
    for door in report.doors.iter().filter(|door| !door.leads_back) {
        arrows.entry((door.is_broken.then_some(door.object), door.from, door.to)).or_default().push(door);
    }
    for doors in arrows.values() {
        let (door, ids) = (doors[doors.len() / 2], doors.iter().map(|door| door.object).collect::<Vec<_>>());
        let about = own(door.from)
            .iter()
            .copied()
            .filter(|problem| problem.object.is_some_and(|id| ids.contains(&id)));
        let name = format!("{}, objects {ids:?}", report.maps[door.from].path);
        let class = if door.is_broken { "door error" } else { "door" };
        svg += &format!(
            "\n<path class=\"{class}\" d=\"{}\">{}</path>",
            arrow(door, &frames),
            title(&name, about)
        );
    }
    Ok(svg + "\n</svg>\n")
}

/// Where a map's thumbnail is.
struct Frame {
    area: Rect,
    map: Rect,
}

impl Frame {
    fn new(map: Option<&TileMap>, corner: Vec2) -> Self {
        let map = map
            .map(TileMap::bounds)
            .filter(|bounds| bounds.size().min_element() > 0.0)
            .unwrap_or(Rect::at(Vec2::ZERO, THUMBNAIL));
        Self {
            area: Rect::at(
                corner,
                (map.size() * (THUMBNAIL / map.size()).min_element()).round().max(Vec2::ONE),
            ),
            map,
        }
    }

    /// A point outside the map is shown just outside its thumbnail.
    fn place(&self, point: Vec2) -> Vec2 {
        let near = self.area.grown(14.0);
        (self.area.min + (point - self.map.min) / self.map.size() * self.area.size())
            .max(near.min)
            .min(near.max)
    }
}

/// From the door to its spawn, going up or down in the gap between two columns. A door that leads
/// nowhere ends in that gap.
fn arrow(door: &Link, frames: &[Frame]) -> String {
    const LANES: usize = 8;
    let (here, there) = (&frames[door.from], door.to.map(|to| &frames[to]));
    let column = here.area.min.x.min(there.map_or(f32::MAX, |there| there.area.min.x));
    let outwards = door.to.is_none_or(|to| (frames[to].area.min.x, to) > (here.area.min.x, door.from));
    let lane = door.to.filter(|_| !outwards).unwrap_or(door.from) % LANES;
    let gap = column + THUMBNAIL.x + 16.0 + lane as f32 * 8.0 + if outwards { 0.0 } else { 3.0 };
    let from = here.place(door.bounds.center());
    let to = there.map_or(vec2(gap, from.y - 20.0), |there| {
        door.arrival.map_or(there.area.center(), |at| there.place(at))
    });
    format!("M{:.1} {:.1}H{gap}V{:.1}H{:.1}", from.x, from.y, to.y, to.x)
}

/// The corner of each map's cell. A map stands level with the first map that it leads to.
fn layout(report: &Report) -> Vec<Vec2> {
    let count = report.maps.len();
    let (mut exits, mut children, mut seen) =
        (vec![Vec::new(); count], vec![Vec::new(); count], vec![false; count]);
    report.doors.iter().for_each(|door| exits[door.from].extend(door.to));
    let (mut corners, mut free_rows) = (vec![Vec2::ZERO; count], Vec::<usize>::new());
    for root in [report.start].into_iter().chain(0..count).filter(|&root| root < count) {
        if std::mem::replace(&mut seen[root], true) {
            continue;
        }
        let mut queue = VecDeque::from([root]);
        while let Some(map) = queue.pop_front() {
            children[map] = exits[map]
                .iter()
                .copied()
                .filter(|&next| !std::mem::replace(&mut seen[next], true))
                .collect();
            queue.extend(&children[map]);
        }
        let mut stack = vec![(root, 0, free_rows.iter().copied().max().unwrap_or(0))];
        while let Some((map, column, least_row)) = stack.pop() {
            free_rows.resize(free_rows.len().max(column + 1), 0);
            let row = free_rows[column].max(least_row);
            free_rows[column] = row + 1;
            corners[map] = MARGIN + vec2(column as f32, row as f32) * CELL;
            stack.extend(children[map].iter().rev().map(|&child| (child, column + 1, row)));
        }
    }
    corners
}

/// A PNG in base 64. It is drawn large and halved twice, so that each pixel is a mean of many.
fn thumbnail(map: &TileMap, size: Vec2) -> Result<String> {
    let large = Image::drawn((size * 4.0).as_uvec2(), |canvas| {
        canvas.scaled(size.x * 4.0 / map.bounds().size().x, |canvas| {
            canvas.translated(-map.bounds().min, |canvas| canvas.map(map))
        });
    });
    let half = Image::drawn((size * 2.0).as_uvec2(), |canvas| canvas.background(&large.smoothed()));
    let mut canvas = Canvas::new(size.as_uvec2());
    canvas.background(&half.smoothed());
    Ok(BASE64_STANDARD.encode(encode_png(&render(canvas.finish(), None)?)?))
}

fn title<'a>(name: &str, problems: impl Iterator<Item = &'a Finding>) -> String {
    format!(
        "<title>{}</title>",
        problems.fold(text(name), |lines, problem| lines + "\n" + &text(&problem.to_string()))
    )
}

/// Escaped, and without the characters that XML forbids even then.
fn text(words: &str) -> String {
    escape(
        words.replace(
            |letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'),
            "\u{fffd}",
        ),
    )
    .into_owned()
}
