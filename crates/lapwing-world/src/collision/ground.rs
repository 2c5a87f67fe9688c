use lapwing_draw::{Affine2, Rect, Vec2};

use super::Convex;
use crate::TileMap;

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

    /// Calls `each` with every wall that may reach into an area, and some more that are near. A map's
    /// edge is a wall wherever no other map lies beyond it.
    pub fn walls(self, area: Rect, each: &mut dyn FnMut(&Convex)) {
        let maps = || {
            [(Vec2::ZERO, self.map)]
                .into_iter()
                .chain(self.neighbours.iter().map(|(offset, map)| (*offset, map)))
        };
        for (offset, map) in maps() {
            let (grid, place) = (map.grid(), Affine2::from_translation(offset));
            // Cells further out than this cannot be reached without passing nearer ones.
            let around = map.bounds().grown(grid.cell_size().max_element() * 2.0);
            if !around.overlaps(area.moved(-offset).grown(1.0)) {
                continue;
            }
            let area = area.moved(-offset).intersection(around);
            let outside = grid.cells_in(area).points().filter(|&cell| !map.cell_bounds().contains(cell));
            for cell in outside.filter(|&cell| {
                !maps().any(|(other, beyond)| beyond.has_cell_at(grid.center(cell) + offset - other))
            }) {
                each(&Convex::new(grid.outline(cell).map(|corner| corner + offset)));
            }
            map.walls(area, &mut |wall| {
                if offset == Vec2::ZERO { each(wall) } else { each(&wall.transformed(place)) }
            });
        }
    }
}
