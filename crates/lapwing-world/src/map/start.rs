//! Where a player starts, and how large they are unless the game says.

use lapwing_draw::{IRect, IVec2, Layout, Rect, Vec2};

use super::{Object, TileMap, same_name};

impl TileMap {
    /// The size of a collision box that fits well inside one cell.
    pub fn body_size(&self) -> Vec2 {
        let share =
            if self.grid().layout == Layout::Orthogonal { Vec2::new(0.625, 0.5) } else { Vec2::splat(0.375) };
        self.grid().cell_size() * share
    }

    pub(crate) fn start_object(&self) -> Option<&Object> {
        let marked = |mark| {
            self.objects().find(|object| same_name(object.name(), mark) || same_name(object.class(), mark))
        };
        self.data.rules.conventions.start_marks().find_map(marked)
    }
}

pub(super) fn find(map: &TileMap) -> Vec2 {
    let middle = map.bounds().center();
    map.start_object().map(Object::center).or_else(|| free_cell_near(map, middle)).unwrap_or(middle)
}

/// Looks through ever wider rings of cells, until none further out could be nearer.
fn free_cell_near(map: &TileMap, point: Vec2) -> Option<Vec2> {
    let (grid, cells, size) = (map.grid(), map.cell_bounds(), map.body_size());
    let (middle, least_step) = (grid.cell_at(point), grid.cell_size().min_element() / 2.0);
    let mut best: Option<Vec2> = None;
    for ring in 0..=cells.size().max_element() as i32 {
        if best.is_some_and(|best| best.distance(point) < (ring - 1) as f32 * least_step) {
            break;
        }
        let (min, side) = (middle - ring, ring * 2 + 1);
        let row = |y| IRect::new(min.x, y, side, 1);
        let column = |x| IRect::new(x, min.y, 1, side);
        let edges = [row(min.y), column(min.x), column(min.x + side - 1), row(min.y + side - 1)];
        for center in edges
            .into_iter()
            .flat_map(|edge| edge.intersection(cells).points())
            .map(|cell: IVec2| grid.center(cell))
        {
            if best.is_none_or(|best| center.distance(point) < best.distance(point))
                && !map.is_solid(Rect::centered(center, size))
            {
                best = Some(center);
            }
        }
    }
    best
}
