//! Shapes, sprites and clips.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI};

use lapwing_draw::*;

use crate::support::*;

const HALF_RED: Color = Color::rgba(255, 0, 0, 128);

fn area(pixels: &Pixels) -> f32 {
    find(pixels, |color| color.a > 0).len() as f32
}

fn is_painted_twice(pixels: &Pixels) -> bool {
    !find(pixels, |color| color.a > 128).is_empty()
}

#[test]
fn rectangles_that_share_an_edge_join_exactly_at_any_scale() {
    for scale in [0.9, 1.0, 1.5, 2.7] {
        let pixels = picture((24, 1), |canvas| {
            canvas.scaled(scale, |canvas| {
                let edge = |index: i32| index as f32 * 1.3;
                for i in 0..30 {
                    canvas.rect(Rect { min: vec2(edge(i), 0.0), max: vec2(edge(i + 1), 5.0) }, HALF_RED);
                }
            });
        });
        assert_eq!(pixels, Pixels::filled((24, 1), HALF_RED));
    }
}

#[test]
fn a_huge_rectangle_covers_the_view_and_a_backward_one_nothing() {
    let pixels = picture((2, 1), |canvas| {
        canvas.rect(Rect::centered(Vec2::ZERO, Vec2::splat(1e30)), Color::RED);
        canvas.rect(Rect::new(2.0, 1.0, -2.0, -1.0), Color::BLUE);
        canvas.rect(Rect::new(0.0, 0.0, f32::NAN, 1.0), Color::BLUE);
    });
    assert_eq!(rows(&pixels), ["rr"]);
}

#[test]
fn a_border_lies_inside_its_rectangle_and_paints_no_corner_twice() {
    let border =
        |width, color| picture((6, 4), |c| c.rect_outline(Rect::new(1.0, 0.0, 4.0, 4.0), width, color));
    assert_eq!(rows(&border(1.0, Color::RED)), [".rrrr.", ".r..r.", ".r..r.", ".rrrr."]);
    assert!(!is_painted_twice(&border(1.0, HALF_RED)));
    assert_eq!([9.0, 0.0, -1.0].map(|width| area(&border(width, Color::RED))), [16.0, 0.0, 0.0]);
}

#[test]
fn a_line_is_as_wide_as_asked_and_ends_square() {
    let pixels = picture((5, 4), |canvas| canvas.line((1.0, 2.0), (4.0, 2.0), 2.0, Color::RED));
    assert_eq!(rows(&pixels), [".....", ".rrr.", ".rrr.", "....."]);
    let slanted = picture((64, 64), |canvas| canvas.line((10.0, 10.0), (40.0, 50.0), 4.0, Color::RED));
    assert!((area(&slanted) - 200.0).abs() < 6.0);
}

#[test]
fn round_shapes_have_their_areas() {
    let close = |pixels: Pixels, expected: f32| (area(&pixels) / expected - 1.0).abs() < 0.03;
    let draw = |shape: fn(&mut Canvas)| picture((64, 64), shape);
    assert!(close(draw(|canvas| canvas.circle((32.0, 32.0), 20.0, Color::RED)), PI * 400.0));
    assert!(close(draw(|canvas| canvas.circle_outline((32.0, 32.0), 20.0, 10.0, Color::RED)), PI * 300.0));
    assert!(close(draw(|canvas| canvas.ellipse(Rect::new(2.0, 2.0, 60.0, 20.0), Color::RED)), PI * 300.0));
    assert_eq!(area(&draw(|canvas| canvas.circle((32.0, 32.0), -20.0, Color::RED))), 0.0);
}

#[test]
fn a_concave_polygon_is_filled_once_whichever_way_it_runs() {
    let mut corners =
        [(0.0, 0.0), (10.0, 0.0), (10.0, 20.0), (30.0, 20.0), (30.0, 30.0), (0.0, 30.0)].map(Vec2::from);
    for _ in 0..2 {
        let pixels = picture((32, 32), |canvas| canvas.polygon(&corners, HALF_RED));
        assert_eq!((area(&pixels), is_painted_twice(&pixels)), (500.0, false));
        corners.reverse();
    }
}

#[test]
fn a_sprite_flips_in_place_and_turns_about_its_origin() {
    let arrow = Image::new(Pixels::from_fn((2, 1), |x, _| [Color::RED, Color::BLUE][x as usize]));
    let pixels = picture((7, 2), |canvas| {
        canvas.sprite(&arrow, (0.0, 0.0));
        canvas.sprite(&arrow, (0.0, 1.0)).flip_x(true);
        canvas.sprite(&arrow, (4.0, 0.0)).rotation(FRAC_PI_2);
        canvas.sprite(&arrow, (6.0, 1.0)).source(IRect::new(1, 0, 9, 9)).centered().scale(2.0);
    });
    assert_eq!(rows(&pixels), ["rb.r.bb", "br.b.bb"]);
}

#[test]
fn many_sprites_at_once_are_the_same_as_one_by_one() {
    let image = block((3, 5), Color::RED);
    let places = || (0..200).map(|i| vec2(i as f32 * 0.37 - 12.0, (i % 23) as f32 * 1.5 - 9.0));
    for scale in [1.0, 1.7, -1.0] {
        let quads = |draw: &dyn Fn(&mut Canvas)| record((24, 16), |c| c.scaled(scale, draw)).quads().to_vec();
        let singly = quads(&|canvas| places().for_each(|at| drop(canvas.sprite(&image, at))));
        assert!((1..200).contains(&singly.len()));
        assert_eq!(quads(&|canvas| canvas.sprites(&image, places())), singly);
    }
}

#[test]
fn clips_nest_move_with_the_scope_and_end_with_it() {
    let pixels = picture((7, 1), |canvas| {
        canvas.clipped(Rect::new(1.0, 0.0, 4.0, 1.0), |canvas| {
            canvas.fill(Color::RED);
            canvas.translated((3.0, 0.0), |canvas| {
                canvas.clipped(Rect::new(0.0, 0.0, 9.0, 1.0), |canvas| {
                    assert_eq!(canvas.visible(), Rect::new(0.0, 0.0, 2.0, 1.0));
                    canvas.fill(Color::BLUE);
                });
            });
            canvas.clipped(Rect::new(5.0, 0.0, 9.0, 1.0), |canvas| canvas.fill(Color::BLACK));
        });
        canvas.rect(Rect::new(6.0, 0.0, 1.0, 1.0), Color::GREEN);
    });
    assert_eq!(rows(&pixels), [".rrbb.g"]);
}

#[test]
fn a_turned_clip_cuts_along_its_own_edges() {
    let pixels = picture((64, 64), |canvas| {
        canvas.transformed(Affine2::from_angle_translation(FRAC_PI_4, vec2(32.0, 32.0)), |canvas| {
            canvas.clipped(Rect::centered(Vec2::ZERO, (30.0, 30.0)), |canvas| {
                canvas.circle(Vec2::ZERO, 99.0, Color::RED);
            });
        });
    });
    assert!((area(&pixels) - 900.0).abs() < 40.0);
    assert_eq!((pixels.get(32, 13), pixels.get(19, 19)), (Color::RED, Color::CLEAR));
}

#[test]
fn a_clip_that_cannot_be_seen_costs_no_off_screen_layer() {
    for angle in [f32::NAN, 0.5] {
        let list = record((64, 64), |canvas| {
            canvas.rotated(angle, |canvas| {
                canvas.clipped(Rect::new(900.0, 0.0, 9.0, 9.0), |canvas| canvas.fill(Color::RED));
            });
        });
        assert_eq!(list.depth(), 0);
    }
}

#[test]
fn text_in_a_turned_clip_is_reported() {
    let list = record((64, 64), |canvas| {
        canvas.rotated(0.5, |canvas| {
            canvas.clipped(Rect::new(0.0, 0.0, 40.0, 20.0), |canvas| drop(canvas.text("Sign", (0.0, 0.0))));
        });
    });
    assert_eq!(list.texts().collect::<Vec<_>>(), ["Sign"]);
}
