//! The maths between cells and pixels, in every layout.

use lapwing_draw::*;
use proptest::prelude::*;

use crate::support::*;

pub fn layouts() -> Vec<Layout> {
    let staggers = [Axis::X, Axis::Y].map(|axis| [false, true].map(|even| Stagger { axis, even }));
    let zigzags =
        staggers.as_flattened().iter().flat_map(|&s| [Layout::Staggered(s), Layout::Hexagonal(s, 6)]);
    let skews = [ivec2(5, 0), ivec2(-20, 3), ivec2(4, -7)].map(Layout::Oblique);
    [Layout::Orthogonal, Layout::Isometric { rows: 7 }].into_iter().chain(skews).chain(zigzags).collect()
}

fn grids() -> impl Iterator<Item = Grid> {
    let sizes = [(16, 16), (32, 14), (15, 21)];
    layouts().into_iter().flat_map(move |layout| sizes.map(|size| Grid { layout, ..Grid::orthogonal(size) }))
}

fn cells() -> impl Iterator<Item = IVec2> {
    IRect::new(-4, -4, 8, 8).points()
}

/// How far inside a cell's clockwise outline a point is.
fn depth(grid: &Grid, cell: IVec2, point: Vec2) -> f32 {
    let corners: Vec<_> = grid.outline(cell).collect();
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    edges.map(|(from, to)| (to - from).normalize().perp_dot(point - from)).fold(f32::MAX, f32::min)
}

#[test]
fn cells_lie_where_tiled_puts_them() {
    let center = |layout, cell| Grid { layout, ..Grid::orthogonal((32, 16)) }.center(cell);
    let rows = Stagger { axis: Axis::Y, even: false };
    assert_eq!(center(Layout::Orthogonal, (2, 1)), vec2(80.0, 24.0));
    assert_eq!(center(Layout::Isometric { rows: 4 }, (2, 1)), vec2(80.0, 32.0));
    assert_eq!(center(Layout::Staggered(rows), (2, 1)), vec2(96.0, 16.0));
    assert_eq!(center(Layout::Hexagonal(rows, 8), (2, 1)), vec2(96.0, 20.0));
    assert_eq!(center(Layout::Hexagonal(Stagger { axis: Axis::X, even: true }, 8), (2, 1)), vec2(56.0, 32.0));
}

#[test]
fn the_middle_of_a_cell_is_in_that_cell() {
    for grid in grids() {
        for cell in cells().chain([ivec2(30_001, -20_000)]) {
            assert_eq!(grid.cell_at(grid.center(cell)), cell, "{grid:?}");
        }
    }
}

#[test]
fn neighbours_are_exactly_the_cells_that_share_an_edge() {
    for grid in grids() {
        for cell in IRect::new(-1, -1, 2, 2).points() {
            let shared = |other| grid.outline(other).filter(|&a| grid.outline(cell).any(|b| a == b)).count();
            let touching: Vec<_> = cells().filter(|&other| shared(other) == 2).collect();
            let mut neighbours: Vec<_> = grid.neighbors(cell).collect();
            neighbours.sort_by_key(|cell| (cell.y, cell.x));
            assert_eq!(neighbours, touching, "{cell} of {grid:?}");
        }
    }
}

#[test]
fn bounds_are_those_of_the_outlines() {
    for grid in grids() {
        let outlines = Rect::around(cells().flat_map(|cell| grid.outline(cell)));
        let bounds = grid.bounds(IRect::new(-4, -4, 8, 8));
        assert!(
            bounds.min.abs_diff_eq(outlines.min, 1.0) && bounds.max.abs_diff_eq(outlines.max, 1.0),
            "{grid:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_point_is_inside_the_outline_of_its_cell(x in -99.0..99.0_f32, y in -99.0..99.0_f32) {
        for grid in grids() {
            prop_assert!(depth(&grid, grid.cell_at((x, y)), vec2(x, y)) > -1e-3, "{grid:?}");
        }
    }

    #[test]
    fn no_cell_that_an_area_touches_is_left_out(x in -70.0..70.0_f32, y in -70.0..70.0_f32, side in 0.1..40.0_f32) {
        let area = Rect::new(x, y, side, 40.1 - side);
        for grid in grids() {
            let found = grid.cells_in(area);
            for cell in IRect::new(-12, -12, 24, 24).points().filter(|&cell| !found.contains(cell)) {
                let stand = Rect::at(grid.foot(cell) - grid.cell_size() * Vec2::Y, grid.cell_size());
                let touched = stand.overlaps(area)
                    || grid.outline(cell).any(|corner| area.contains(corner))
                    || area.corners().iter().any(|&corner| depth(&grid, cell, corner) > 1e-3);
                prop_assert!(!touched, "{cell} of {grid:?}");
            }
        }
    }
}
