use lapwing_draw::*;

use crate::scene::*;

const FLIPS: u32 = Tile::FLIP_X | Tile::FLIP_Y | Tile::FLIP_DIAGONAL | Tile::TURN_120;

fn plain(cells: IRect) -> TileLayer {
    let layer = scattered(Grid::orthogonal((16, 16)), tileset((16, 16)), cells, FLIPS);
    assert!(layer.is_plain());
    layer
}

fn seen(layer: &TileLayer, camera: Camera) -> impl FnOnce(&mut Canvas) {
    move |canvas| {
        canvas.fill(SKY);
        canvas.camera(&camera, |canvas| canvas.tiles(layer, TileStyle::default()));
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_plain_layer_agrees_in_one_call_at_any_zoom_and_turn() {
    let (mut gpu, layer) = (gpu(), plain(IRect::new(-70, -50, 150, 120)));
    let exact = [1.0, 2.0, 0.5, 0.125, 1.0 / 32.0].map(|zoom| (zoom, 0.0, EXACT));
    let rounded = [(1.37, 0.0), (0.31, 0.0), (1.0, 0.4), (5.3, -2.0), (0.11, 1.0)]
        .map(|(zoom, turn)| (zoom, turn, 3.0 * ROUNDED));
    for (zoom, turn, share) in exact.into_iter().chain(rounded) {
        agree(
            &mut gpu,
            &format!("plain-{zoom}-{turn}"),
            share,
            seen(&layer, camera((3.3, -20.0), zoom, turn)),
        );
        assert_eq!(gpu.draw_calls(), 1);
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn every_layout_agrees() {
    let stagger = |axis, even| Stagger { axis, even };
    let layouts = [
        Layout::Orthogonal,
        Layout::Isometric { rows: 12 },
        Layout::Staggered(stagger(Axis::Y, false)),
        Layout::Staggered(stagger(Axis::X, true)),
        Layout::Hexagonal(stagger(Axis::Y, true), 6),
        Layout::Hexagonal(stagger(Axis::X, false), 8),
        Layout::Oblique(ivec2(5, 2)),
    ];
    let mut gpu = gpu();
    for (index, layout) in layouts.into_iter().enumerate() {
        let grid = Grid { layout, order: RenderOrder::LeftUp, tile_size: ivec2(24, 16) };
        for (art, flips) in [((24, 16), Tile::FLIP_X | Tile::FLIP_Y), ((24, 16), FLIPS), ((30, 40), FLIPS)] {
            let layer = scattered(grid, tileset(art), IRect::new(-2, -2, 14, 16), flips);
            let share = if grid.is_hexagonal() && flips == FLIPS { ROUNDED } else { EXACT };
            let name = format!("layout-{index}-{}-{}", art.0, flips >> 28);
            agree(&mut gpu, &name, share, seen(&layer, camera((150.0, 110.0), 1.0, 0.0)));
            agree(
                &mut gpu,
                &format!("{name}-turned"),
                3.0 * ROUNDED,
                seen(&layer, camera((150.0, 110.0), 1.3, 0.5)),
            );
        }
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn tint_opacity_clips_and_sorting_agree() {
    let (layer, image) = (plain(IRect::new(0, 0, 20, 15)), flag((24, 32), 30));
    let style =
        TileStyle { offset: vec2(7.0, -3.0), tint: Color::rgba(255, 160, 60, 220), opacity: 0.8, time_ms: 0 };
    agree(&mut gpu(), "tinted", EXACT, |canvas| {
        canvas.fill(SKY);
        canvas.clipped(Rect::new(10.0, 10.0, 140.0, 200.0), |canvas| canvas.tiles(&layer, style));
        canvas.clipped(Rect::new(160.0, 10.0, 140.0, 200.0), |canvas| {
            canvas.y_sorted(|canvas| {
                canvas.tiles(&layer, style);
                canvas.sprites(&image, (0..20).map(spot));
            });
        });
        canvas.backdrop(&image, TileStyle { offset: vec2(140.0, 205.0), ..style });
    });
}

#[test]
#[ignore = "needs a GPU adapter"]
fn tiles_animate_even_at_two_times_in_one_picture() {
    let mut art = tileset((16, 16));
    art.animate(1, [(2, 100), (3, 50), (40, 50)]);
    art.animate(9, [(4, 70), (5, 70)]);
    art.animate(5000, [(6, 100), (7, 100)]);
    let mut layer = scattered(Grid::orthogonal((16, 16)), art, IRect::new(0, 0, 10, 15), FLIPS);
    layer.set((1, 1), Tile(5000));
    let mut gpu = gpu();
    let pictures = [0, 120, 170, 170, 0].map(|time_ms| {
        agree(&mut gpu, &format!("animated-{time_ms}"), EXACT, |canvas| {
            canvas.tiles(&layer, TileStyle { time_ms, ..TileStyle::default() });
            canvas.tiles(
                &layer,
                TileStyle { time_ms: time_ms + 120, offset: vec2(160.0, 0.0), ..TileStyle::default() },
            );
        })
    });
    assert!(pictures[0] != pictures[1] && pictures[0] == pictures[4]);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn edits_show_as_the_camera_roams_and_clones_keep_their_own() {
    let (mut gpu, mut layer) = (gpu(), plain(IRect::new(-80, -40, 160, 80)));
    for step in 0..40 {
        let center = vec2((step as f32 * 0.4).sin() * 1200.0, (step as f32 * 0.7).cos() * 600.0).round();
        let before = layer.clone();
        if step % 3 > 0 {
            layer.set((center / 16.0).as_ivec2() - 1, Tile(step % 9));
            layer.set((-center / 16.0).as_ivec2(), Tile(step % 8));
        }
        agree(&mut gpu, "roaming", EXACT, |canvas| {
            seen(&layer, camera(center, if step % 10 == 9 { 0.25 } else { 1.0 }, 0.0))(canvas);
            canvas.clipped(Rect::new(160.0, 120.0, 160.0, 120.0), seen(&before, camera(-center, 1.0, 0.0)));
        });
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_layer_is_exact_far_from_the_origin() {
    // This far out a canvas places things to 32 pixels, so the scene's centre is a multiple of that.
    let around = |cell: i32| {
        let layer = plain(IRect::new(cell - 20, cell - 20, 40, 40));
        list((320, 256), seen(&layer, camera(Vec2::splat(cell as f32 * 16.0), 2.0, 0.0)))
    };
    let mut gpu = gpu();
    let near = agree_on(&mut gpu, "near", EXACT, &around(0));
    for cell in [1 << 18, -(1 << 23)] {
        assert!(gpu.render(&around(cell)).unwrap() == near, "at cell {cell}");
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn tiles_from_many_large_or_huge_images_agree() {
    let mut gpu = gpu();
    for (size, count, calls) in [((1100, 16), 11, Some(2)), ((1100, 16), 70, None), ((16, 9000), 2, None)] {
        let corner = (UVec2::from(size).as_ivec2() - 16).min(IVec2::splat(8185));
        let tile = |seed| Image::new(speckles(size, seed)).region(IRect { min: corner, max: corner + 16 });
        let art = TileSet::new(&(0..count).map(tile).collect::<Vec<_>>());
        let mut layer = TileLayer::new(Grid::orthogonal((16, 16)), art.into());
        (0..)
            .zip(IRect::new(0, 0, 20, 15).points())
            .for_each(|(i, cell)| layer.set(cell, Tile(i % (count + 1))));
        agree(&mut gpu, &format!("sheets-{count}"), EXACT, |canvas| {
            canvas.tiles(&layer, TileStyle::default())
        });
        assert!(calls.is_none_or(|calls| calls == gpu.draw_calls()));
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn no_seam_or_neighbouring_texel_shows() {
    let sheet =
        Pixels::from_fn((24, 24), |x, y| if (x / 8, y / 8) == (1, 1) { Color::GREEN } else { Color::RED });
    let (mut gpu, sheet) = (gpu(), Image::new(sheet));
    // A skew of nothing looks the same, but goes through quads.
    for layout in [Layout::Orthogonal, Layout::Oblique(IVec2::ZERO)] {
        let mut layer =
            TileLayer::new(Grid { layout, ..Grid::orthogonal((8, 8)) }, cut_up(&sheet, (8, 8)).into());
        (0..)
            .zip(IRect::new(-70, -70, 140, 140).points())
            .for_each(|(i, cell)| layer.set(cell, Tile(5 | noise(i) & FLIPS)));
        for seed in 0..60 {
            let zoom = 0.4 * 1.07f32.powi(seed as i32);
            let camera =
                camera(spot(seed) / 10.0, zoom, if seed % 3 == 0 { 0.0 } else { seed as f32 * 0.37 });
            let style = TileStyle { offset: spot(seed + 99) / 64.0, ..TileStyle::default() };
            let scene =
                list((320, 240), |canvas| canvas.camera(&camera, |canvas| canvas.tiles(&layer, style)));
            assert!(
                gpu.render(&scene).unwrap() == Pixels::filled((320, 240), Color::GREEN),
                "{layout:?}, view {seed}"
            );
        }
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn memory_follows_the_view_and_not_the_map() {
    let bytes = [4, 128].map(|chunks| {
        let cells = std::sync::Arc::new([1; _]);
        let chunks = IRect::new(0, 0, chunks, chunks).points().map(|at| (at, std::sync::Arc::clone(&cells)));
        let layer =
            TileLayer::from_chunks(Grid::orthogonal((16, 16)), tileset((16, 16)).into(), chunks, &[1]);
        let mut gpu = gpu();
        agree(&mut gpu, "large-map", EXACT, seen(&layer, camera((1000.0, 1000.0), 1.0, 0.0)));
        gpu.texture_bytes()
    });
    assert_eq!(bytes[0], bytes[1]);
}
