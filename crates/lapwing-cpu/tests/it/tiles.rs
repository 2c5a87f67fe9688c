use std::f32::consts::{FRAC_PI_2, PI};
use std::sync::Arc;

use lapwing_draw::*;

use crate::dice::{Dice, cut};
use crate::reference::Expected;
use crate::{check, record, render};

const FLIPS: u32 = Tile::FLIP_X | Tile::FLIP_Y;

fn style(dice: &mut Dice) -> TileStyle {
    TileStyle {
        offset: vec2(dice.int(-40..40) as f32, dice.int(-40..40) as f32) / 4.0,
        tint: if dice.one_in(3) { dice.color() } else { Color::WHITE },
        opacity: dice.pick(&[1.0, 1.0, 0.6]),
        time_ms: dice.int(0..1000) as u64,
    }
}

fn camera(center: Vec2, zoom: f32, rotation: f32) -> Camera {
    let mut camera = Camera::new(center);
    (camera.zoom, camera.rotation) = (zoom, rotation);
    camera
}

/// A plain layer around the origin, seen through a camera.
fn plain_view(dice: &mut Dice, zoom: f32, rotation: f32) -> DrawList {
    let size = dice.pick(&[ivec2(16, 16), ivec2(16, 16), ivec2(5, 5), ivec2(12, 7), ivec2(70, 70)]);
    let flips = if size.x == size.y { FLIPS | Tile::FLIP_DIAGONAL } else { FLIPS };
    let tileset = dice.tileset(size);
    let layer = dice.layer(Grid::orthogonal(size), tileset, IRect::new(-35, -20, 75, 45), flips);
    assert!(layer.is_plain());
    let camera = camera(vec2(dice.float(-90.0..90.0), dice.float(-90.0..90.0)), zoom, rotation);
    record((dice.pick(&[90, 160, 290]), 80), |canvas| {
        canvas.fill(dice.color());
        dice.scoped(canvas, |dice, canvas| {
            canvas.camera(&camera, |canvas| canvas.tiles(&layer, style(dice)))
        });
    })
}

#[test]
fn at_round_zooms_a_plain_layer_is_exactly_its_quads() {
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let zoom = dice.pick(&[1.0, 1.0, 2.0, 3.0, 6.0, 1.5, 0.5, 0.25]);
        let turn = dice.pick(&[0.0, 0.0, 0.0, PI, FRAC_PI_2]);
        let list = plain_view(&mut dice, zoom, turn);
        assert!(render(&list) == Expected::of(&list).pixels, "seed {seed}");
    }
}

#[test]
fn at_any_zoom_and_turn_a_plain_layer_is_its_quads() {
    for seed in 0..160 {
        let mut dice = Dice::new(seed);
        let (zoom, turn) = (dice.float(-4.5..4.0).exp2(), dice.float(0.0..7.0));
        check(&plain_view(&mut dice, zoom, if seed % 2 == 0 { turn } else { 0.0 }), 0, seed);
    }
}

#[test]
fn other_layers_are_their_quads_whether_few_cells_show_or_many() {
    for (seed, side, zoom) in (0..30).map(|seed| (seed, 20, 1.3)).chain([(30, 200, 0.11), (31, 200, 0.125)]) {
        let mut dice = Dice::new(seed);
        let stagger = Stagger { axis: Axis::X, even: true };
        let layout =
            dice.pick(&[Layout::Orthogonal, Layout::Staggered(stagger), Layout::Oblique(ivec2(2, 1))]);
        let (grid, tall) = (Grid { layout, ..Grid::orthogonal((8, 8)) }, dice.tileset(ivec2(11, 21)));
        let layer =
            dice.layer(grid, tall, IRect::new(-side / 2, -side / 2, side, side), FLIPS | Tile::FLIP_DIAGONAL);
        assert!(!layer.is_plain());
        let camera = camera(Vec2::ZERO, zoom, dice.pick(&[0.0, 0.0, 0.3]));
        check(
            &record((170, 170), |canvas| {
                canvas.camera(&camera, |canvas| canvas.tiles(&layer, style(&mut dice)))
            }),
            0,
            seed,
        );
    }
}

#[test]
fn no_seam_or_neighbouring_texel_shows_in_any_view() {
    let sheet =
        Pixels::from_fn((48, 48), |x, y| if (x / 16, y / 16) == (1, 1) { Color::GREEN } else { Color::RED });
    let tileset = Arc::new(TileSet::new(&cut(&Image::new(sheet), ivec2(16, 16))));
    let mut stretched = TileSet::default();
    let green =
        Pixels::from_fn((9, 9), |x, y| if (x / 3, y / 3) == (1, 1) { Color::GREEN } else { Color::RED });
    stretched.insert(5, &cut(&Image::new(green), ivec2(3, 3))[4], TileArt::sized(Vec2::splat(16.0)));
    let mut dice = Dice::new(3);
    for (tileset, plain) in [(tileset, true), (Arc::new(stretched), false)] {
        for middle in [IVec2::ZERO, ivec2(-3000, 9000), ivec2(200_000, -500_000)] {
            let mut layer = TileLayer::new(Grid::orthogonal((16, 16)), tileset.clone());
            for cell in IRect::new(-50, -50, 100, 100).points() {
                layer.set(middle + cell, Tile(5 | (dice.int(0..8) as u32) << 29));
            }
            assert_eq!(layer.is_plain(), plain);
            for view in 0..40 {
                let center = middle.as_vec2() * 16.0 + vec2(dice.float(-20.0..20.0), dice.float(-20.0..20.0));
                let turn = if view % 2 == 0 { 0.0 } else { dice.float(0.0..7.0) };
                let camera = camera(center, dice.float(-2.5..4.0).exp2(), turn);
                // Only a plain layer promises that no pixel is drawn twice.
                let style = TileStyle { opacity: if plain { 0.5 } else { 1.0 }, ..TileStyle::default() };
                let picture = render(&record((150, 100), |canvas| {
                    canvas.camera(&camera, |canvas| canvas.tiles(&layer, style))
                }));
                let even =
                    render(&record((150, 100), |canvas| canvas.fill(Color::GREEN.faded(style.opacity))));
                let near = |(a, b): (&u32, &u32)| {
                    a.to_le_bytes().iter().zip(b.to_le_bytes()).all(|(a, b)| a.abs_diff(b) <= 1)
                };
                assert!(picture.data().iter().zip(even.data()).all(near), "plain: {plain}, {camera:?}");
            }
        }
    }
}

#[test]
fn tiles_may_come_from_an_offscreen_layer() {
    let art = Image::drawn((8, 8), |canvas| canvas.rect(Rect::new(0.0, 0.0, 5.0, 8.0), Color::BLUE));
    let mut layer = TileLayer::new(Grid::orthogonal((8, 8)), Arc::new(TileSet::new([&art])));
    layer.set((1, 0), Tile(1));
    let picture = render(&record((16, 8), |canvas| canvas.tiles(&layer, TileStyle::default())));
    assert_eq!(
        [7, 8, 12, 13].map(|x| picture.get(x, 3)),
        [Color::CLEAR, Color::BLUE, Color::BLUE, Color::CLEAR]
    );
}
