//! The camera, and values that are drawn between ticks.

use std::f32::consts::{FRAC_PI_2, TAU};

use lapwing_draw::*;

use crate::support::*;

const SCREEN: Vec2 = vec2(100.0, 60.0);

/// The quad of a 4 by 4 sprite at `at` in the world.
fn seen(camera: &Camera, at: Vec2, tick: u64, fraction: f32) -> Quad {
    let mut canvas = Canvas::new((0, 0));
    canvas.begin(Viewport::exact(SCREEN.as_uvec2()), Moment { tick, fraction });
    canvas.camera(camera, |canvas| drop(canvas.sprite(&block((4, 4), Color::RED), at)));
    canvas.finish().quads()[0]
}

#[test]
fn a_smooth_value_moves_during_its_tick_and_then_rests() {
    let mut x = Smooth::new(10.0);
    x.set(15.0, 3);
    x.set(20.0, 3);
    let at = |x: &Smooth<f32>, tick, fraction| x.at(Moment { tick, fraction });
    assert_eq!([at(&x, 3, 0.0), at(&x, 3, 0.25), at(&x, 3, 1.0), at(&x, 4, 0.0)], [10.0, 12.5, 20.0, 20.0]);
    x.set(30.0, 9);
    assert_eq!(at(&x, 9, 0.5), 25.0);
    x.jump(100.0);
    assert_eq!((at(&x, 9, 0.0), x.get()), (100.0, 100.0));
}

#[test]
fn lag_leaves_a_share_of_the_way_for_later() {
    let mut camera = Camera::default();
    camera.follow((8.0, 0.0), 1);
    assert_eq!(camera.position().x, 8.0);
    camera.lag = 0.5;
    let places = [2, 3, 4].map(|tick| {
        camera.follow((24.0, 0.0), tick);
        camera.position().x
    });
    assert_eq!(places, [16.0, 20.0, 22.0]);
}

#[test]
fn following_is_drawn_between_ticks_and_a_jump_is_not() {
    let mut camera = Camera::default();
    camera.follow((0.0, 0.0), 1);
    camera.zoom = 3.0;
    camera.follow((8.0, 0.0), 2);
    let halfway = seen(&camera, Vec2::ZERO, 2, 0.5);
    assert_eq!((halfway.origin, halfway.x_axis.x), (vec2(42.0, 30.0), 8.0));
    camera.jump((8.0, 0.0));
    let jumped = seen(&camera, Vec2::ZERO, 2, 0.5);
    assert_eq!((jumped.origin, jumped.x_axis.x), (vec2(26.0, 30.0), 12.0));
}

#[test]
fn a_new_camera_starts_at_the_zoom_that_it_is_given() {
    let mut camera = Camera::default();
    camera.zoom = 3.0;
    camera.follow((0.0, 0.0), 1);
    assert_eq!(seen(&camera, Vec2::ZERO, 1, 0.0).x_axis.x, 12.0);
}

#[test]
fn an_angle_that_wraps_around_turns_the_short_way() {
    let mut camera = Camera::default();
    for (tick, rotation) in [(1, TAU - 0.1), (2, 0.1)] {
        camera.rotation = rotation;
        camera.follow((0.0, 0.0), tick);
    }
    assert!(seen(&camera, Vec2::ZERO, 2, 0.5).x_axis.abs_diff_eq(vec2(4.0, 0.0), 1e-3));
}

#[test]
fn a_place_that_is_not_a_number_leaves_the_camera_where_it_is() {
    let mut camera = Camera::new((5.0, 6.0));
    camera.follow(Vec2::NAN, 1);
    camera.jump(Vec2::INFINITY);
    assert_eq!(camera.position(), vec2(5.0, 6.0));
}

#[test]
fn a_followed_sprite_holds_still_at_any_zoom() {
    for zoom in [0.7, 1.0, 2.0, 3.3] {
        let (mut camera, mut hero) = (Camera::default(), Smooth::new(Vec2::ZERO));
        camera.zoom = zoom;
        for tick in 1..200 {
            hero.set(hero.get() + vec2(1.37, -0.5), tick);
            camera.follow(hero.get(), tick);
            let fraction = (tick % 7) as f32 / 7.0;
            assert_eq!(
                seen(&camera, hero.at(Moment { tick, fraction }), tick, fraction).origin,
                SCREEN / 2.0
            );
        }
    }
}

#[test]
fn the_view_keeps_inside_its_bounds_and_centres_a_small_world() {
    let mut camera = Camera::new((-500.0, 500.0));
    camera.bounds = Some(Rect::new(0.0, 0.0, 400.0, 200.0));
    assert_eq!(camera.visible(SCREEN), Rect::new(0.0, 140.0, 100.0, 60.0));
    camera.zoom = 2.0;
    assert_eq!(camera.visible(SCREEN), Rect::new(0.0, 170.0, 50.0, 30.0));
    camera.rotation = FRAC_PI_2;
    assert_eq!(camera.visible(SCREEN), Rect::new(0.0, 150.0, 30.0, 50.0));
    camera.bounds = Some(Rect::new(0.0, 0.0, 10.0, 200.0));
    assert_eq!(camera.visible(SCREEN), Rect::new(-10.0, 150.0, 30.0, 50.0));
}

#[test]
fn conversions_agree_with_each_other_and_with_what_is_drawn() {
    let (mut camera, point) = (Camera::new((200.0, 100.0)), vec2(210.0, 100.0));
    (camera.zoom, camera.rotation) = (2.0, FRAC_PI_2);
    assert_eq!(camera.to_screen(point, SCREEN), vec2(50.0, 10.0), "the world turns anticlockwise");
    for rotation in [0.0, 0.4, -2.0] {
        camera.rotation = rotation;
        let on_screen = camera.to_screen(point, SCREEN);
        assert!(camera.to_world(on_screen, SCREEN).abs_diff_eq(point, 1e-3));
        assert!(seen(&camera, point, 0, 1.0).origin.abs_diff_eq(on_screen, 1.0));
    }
}
