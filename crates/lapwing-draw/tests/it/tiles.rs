//! Tile layers.

use std::sync::Arc;

use lapwing_draw::*;

use crate::grid::layouts;
use crate::support::*;

const ORDERS: [RenderOrder; 4] =
    [RenderOrder::RightDown, RenderOrder::RightUp, RenderOrder::LeftDown, RenderOrder::LeftUp];

/// Tile 1 fills a cell of 16 pixels, and tile 2 is far larger.
fn layer(grid: Grid) -> TileLayer {
    let mut set = TileSet::new([&block((16, 16), Color::RED)]);
    let art = TileArt { offset: vec2(-5.0, 9.0), ..TileArt::sized(vec2(40.0, 90.0)) };
    set.insert(2, &block((40, 90), Color::BLUE), art);
    TileLayer::new(grid, Arc::new(set))
}

fn grids() -> impl Iterator<Item = Grid> {
    layouts().into_iter().map(|layout| Grid { layout, ..Grid::orthogonal((16, 16)) })
}

fn visited(layer: &TileLayer, cells: IRect) -> Vec<IVec2> {
    let mut visited = Vec::new();
    layer.for_each(cells, |cell, _| visited.push(cell));
    visited
}

fn quads(layer: &TileLayer, size: (u32, u32), offset: Vec2) -> Vec<Quad> {
    let list = record(size, |canvas| canvas.tiles(layer, TileStyle { offset, ..TileStyle::default() }));
    let mut quads = Vec::new();
    list.tiles()[0].quads(IRect::sized(size.into()), |quad| quads.push(quad));
    quads
}

#[test]
fn an_edit_changes_one_chunk_and_leaves_clones_alone() {
    let mut map = layer(Grid::orthogonal((16, 16)));
    map.set((-1, -1), Tile(1));
    map.set((40, 0), Tile(1));
    let before = map.clone();
    map.set((40, 0), Tile(1));
    map.set((i32::MAX, 0), Tile(1));
    assert_eq!(map.revision(), before.revision());
    map.set((40, 0), Tile::EMPTY);
    assert_eq!([map.get((40, 0)), before.get((40, 0)), map.get((-1, -1))], [Tile::EMPTY, Tile(1), Tile(1)]);
    assert!(map.id() == before.id() && map.revision() != before.revision());
    let is_shared =
        |x, y| map.chunk(ivec2(x, y)).unwrap().revision == before.chunk(ivec2(x, y)).unwrap().revision;
    assert!(is_shared(-1, -1) && !is_shared(1, 0));
    assert_eq!(map.extent(), IRect::new(-32, -32, 96, 64));
}

#[test]
fn a_layer_is_plain_until_a_tile_leaves_its_cell() {
    let mut map = layer(Grid::orthogonal((16, 16)));
    map.set((0, 0), Tile(1 | Tile::FLIP_DIAGONAL));
    assert!(map.is_plain());
    map.set((1, 0), Tile(2));
    assert!(!map.is_plain());
}

#[test]
fn a_big_tile_stays_until_its_last_pixel_leaves_the_view() {
    let flips = [0, Tile::FLIP_DIAGONAL | Tile::FLIP_X, Tile::TURN_120, Tile::TURN_120 | Tile::FLIP_DIAGONAL];
    for (grid, flip) in grids().flat_map(|grid| flips.map(|flip| (grid, flip))) {
        let mut map = layer(grid);
        map.set((1, 2), Tile(2 | flip));
        let tile = quads(&map, (999, 999), Vec2::splat(400.0))[0].bounds().moved(Vec2::splat(-400.0));
        let view = Rect::new(0.0, 0.0, 8.0, 8.0);
        // From each corner, with a pixel or two of the tile's box in view, and then with none.
        for (corner, opposite) in tile.corners().into_iter().zip([2, 3, 0, 1].map(|i| view.corners()[i])) {
            let inwards = (view.center() - opposite).signum();
            let shown = |depth: f32| quads(&map, (8, 8), opposite - corner + inwards * depth).len();
            assert_eq!((shown(1.5), shown(-1.5)), (1, 0), "{grid:?} with flips {flip:x}");
        }
    }
}

#[test]
fn cells_are_drawn_once_each_and_from_the_back() {
    for grid in grids() {
        let mut map = layer(grid);
        IRect::new(-35, -3, 40, 6).points().for_each(|cell| map.set(cell, Tile(1)));
        let mut cells = visited(&map, IRect::new(-34, -99, 999, 999));
        let is_skewed = matches!(grid.layout, Layout::Oblique(_));
        assert!(is_skewed || cells.is_sorted_by_key(|&cell| grid.foot(cell).y), "{grid:?}");
        cells.sort_by_key(|cell| (cell.y, cell.x));
        assert_eq!(cells, IRect::new(-34, -3, 39, 6).points().collect::<Vec<_>>());
    }
}

#[test]
fn the_render_order_says_which_corner_comes_first() {
    let firsts = ORDERS.map(|order| {
        let mut map = layer(Grid { order, ..Grid::orthogonal((16, 16)) });
        IRect::new(0, 0, 2, 2).points().for_each(|cell| map.set(cell, Tile(1)));
        visited(&map, map.extent())[0].to_array()
    });
    assert_eq!(firsts, [[0, 0], [0, 1], [1, 0], [1, 1]]);
}

#[test]
fn the_emptiness_between_far_islands_costs_nothing() {
    for grid in grids().flat_map(|grid| ORDERS.map(|order| Grid { order, ..grid })) {
        let mut map = layer(grid);
        let island = IRect::new(-3, -3, 6, 6);
        island.points().for_each(|cell| map.set(cell, Tile(1)));
        let near = visited(&map, island);
        map.set(IVec2::splat(-16_000_000), Tile(1));
        map.set(IVec2::splat(16_000_000), Tile(1));
        let all = visited(&map, map.extent());
        assert_eq!((all.len(), &all[1..37]), (38, &near[..]), "{grid:?}");
        assert_eq!(visited(&map, IRect::new(0, 0, 16_000_000, 16_000_000)).len(), 9);
    }
}

#[test]
fn an_animated_tile_loops_through_its_frames() {
    let mut set = TileSet::default();
    set.animate(1, [(5, 100), (6, 50)]);
    set.animate(2, [(7, 0)]);
    assert_eq!([0, 99, 100, 149, 150].map(|ms| set.frame(1, ms)), [5, 5, 6, 6, 5]);
    assert_eq!((set.frame(2, 33), set.frame(3, 33)), (7, 3));
}

#[test]
fn a_sprite_walks_behind_a_tall_tile_and_then_in_front() {
    let mut map = layer(Grid::orthogonal((16, 16)));
    map.set((0, 1), Tile(2));
    let hero = block((4, 20), Color::GREEN);
    let front = |feet: f32| {
        let pixels = picture((32, 48), |canvas| {
            canvas.y_sorted(|canvas| {
                canvas.sprite(&hero, (4.0, feet - 20.0));
                canvas.tiles(&map, TileStyle::default());
            });
        });
        pixels.get(5, 20)
    };
    assert_eq!([front(31.0), front(33.0)], [Color::BLUE, Color::GREEN]);
}

#[test]
fn no_seam_shows_at_any_zoom_or_turn() {
    let mut map = layer(Grid::orthogonal((16, 16)));
    IRect::new(-9, -9, 18, 18).points().for_each(|cell| map.set(cell, Tile(1)));
    for step in 0..24 {
        let mut camera = Camera::new(vec2(0.37, 0.61) * step as f32);
        (camera.zoom, camera.rotation) = (0.4 + step as f32 * 0.13, (step % 3) as f32 * 0.7);
        let pixels = picture((48, 48), |canvas| {
            canvas.camera(&camera, |canvas| canvas.tiles(&map, TileStyle::default()));
        });
        assert_eq!(pixels, Pixels::filled((48, 48), Color::RED), "step {step}");
    }
}
