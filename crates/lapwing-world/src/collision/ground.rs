use lapwing_draw::{Affine2, DVec2, Rect, Vec2};

use super::convex::SKIN;
use super::{Block, Convex, Mover, RayHit, Solid};
use crate::TileMap;
use crate::map::Role;

/// What a body walks on: a map, and in a `.world` the maps around it.
#[derive(Clone, Copy)]
pub(crate) struct Ground<'a> {
    pub map: &'a TileMap,
    /// Each with the place of its origin, in the first map's pixels.
    pub neighbours: &'a [(Vec2, TileMap)],
}

impl<'a> Ground<'a> {
    pub fn of(map: &'a TileMap) -> Self {
        Self { map, neighbours: &[] }
    }

    /// Whether a point is on any of the maps.
    pub fn has_cell_at(self, point: Vec2) -> bool {
        self.maps().any(|(offset, map)| map.has_cell_at(point - offset))
    }

    /// Whether a box is in a wall.
    pub fn is_solid(self, center: DVec2, half: DVec2) -> bool {
        let (area, mut solid) = (Block { min: center - half, max: center + half }.bounds(), false);
        if !self.blocks(area, |wall| solid |= wall.overlaps(center, half)) {
            self.walls(area, &mut |wall| solid |= wall.overlaps(center, half));
        }
        solid
    }

    /// The first wall on the line between two points.
    pub fn raycast(self, from: Vec2, to: Vec2) -> Option<RayHit> {
        // A ray thinner than the skin would slip along the join between two tiles.
        let (start, half, ray) =
            (from.as_dvec2(), DVec2::splat(SKIN * 1.25), to.as_dvec2() - from.as_dvec2());
        if !ray.is_finite() {
            return None;
        }
        if self.is_solid(start + ray.normalize_or_zero() * 0.02, half) || !self.has_cell_at(from) {
            return Some(RayHit::new(from, to, 0.0, (from - to).normalize_or_zero()));
        }
        let hit = Mover::new(self, start, half).probe(start, ray)?;
        let thickness = (half.dot(hit.normal.abs()) / -ray.dot(hit.normal)).min(0.1 / ray.length());
        let point = (start + ray * (hit.touch + thickness).min(1.0)).as_vec2();
        Some(RayHit { point, normal: hit.normal.as_vec2(), distance: from.distance(point), body: None })
    }

    /// The quick way to [`Ground::walls`]. It gives up, and returns false, unless every wall in the area
    /// is a whole upright cell.
    #[inline]
    pub fn blocks(self, area: Rect, each: impl FnMut(Block)) -> bool {
        let is_near = |(offset, map): &(Vec2, TileMap)| {
            let reach = self.map.squares.size.max(map.squares.size).max_element() as f32 * 3.0;
            map.squares.bounds.moved(*offset).grown(reach).overlaps(area)
        };
        !self.neighbours.iter().any(is_near) && self.map.squares.blocks(self.map, area, each)
    }

    /// Calls `each` with every one-way platform or ladder that may reach into an area.
    pub fn parts(self, role: Role, area: Rect, each: &mut dyn FnMut(&Convex)) {
        for (offset, map) in self.maps() {
            let place = Affine2::from_translation(offset);
            map.parts(role, area.moved(-offset), &mut |part| each(&part.transformed(place)));
        }
    }

    fn maps(self) -> impl Iterator<Item = (Vec2, &'a TileMap)> {
        [(Vec2::ZERO, self.map)].into_iter().chain(self.neighbours.iter().map(|(offset, map)| (*offset, map)))
    }

    /// Calls `each` with every wall that may reach into an area, and some more that are near. A map's
    /// edge is a wall wherever no other map lies beyond it.
    pub fn walls(self, area: Rect, each: &mut dyn FnMut(&Convex)) {
        for (offset, map) in self.maps() {
            let (grid, place) = (map.grid(), Affine2::from_translation(offset));
            // Cells further out than this cannot be reached without passing nearer ones.
            let around = map.bounds().grown(grid.cell_size().max_element() * 2.0);
            if !around.overlaps(area.moved(-offset).grown(1.0)) {
                continue;
            }
            let area = area.moved(-offset).intersection(around);
            let outside = grid.cells_in(area).points().filter(|&cell| !map.cell_bounds().contains(cell));
            for cell in outside.filter(|&cell| !self.has_cell_at(grid.center(cell) + offset)) {
                each(&Convex::new(grid.outline(cell).map(|corner| corner + offset)));
            }
            map.parts(Role::Wall, area, &mut |wall| {
                if offset == Vec2::ZERO { each(wall) } else { each(&wall.transformed(place)) }
            });
        }
    }
}
