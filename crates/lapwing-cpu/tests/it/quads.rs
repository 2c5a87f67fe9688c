use std::f32::consts::{FRAC_PI_2, PI};

use lapwing_draw::*;

use crate::dice::Dice;
use crate::{check, record, render};

fn sprite(dice: &mut Dice, canvas: &mut Canvas, image: &Image) {
    let at = dice.point(canvas);
    if dice.one_in(4) {
        return drop(canvas.sprite(image, at));
    }
    let (odd, free) = (vec2(dice.float(-3.0..5.0), dice.float(0.1..5.0)), dice.float(0.0..7.0));
    let scale =
        dice.pick(&[Vec2::ONE, Vec2::ONE, Vec2::splat(2.0), Vec2::splat(5.0), Vec2::splat(0.5), odd, odd]);
    let (tint, opacity) =
        if dice.one_in(2) { (dice.color(), dice.float(0.0..1.5)) } else { (Color::WHITE, 1.0) };
    canvas
        .sprite(image, at)
        .centered()
        .scale_xy(scale)
        .rotation(dice.pick(&[0.0, 0.0, 0.0, FRAC_PI_2, PI, -FRAC_PI_2, free, free]))
        .flip_x(dice.one_in(3))
        .flip_y(dice.one_in(3))
        .tint(tint)
        .opacity(opacity);
}

fn shape(dice: &mut Dice, canvas: &mut Canvas) {
    let (color, at, area) = (dice.color(), dice.point(canvas), dice.rect(canvas));
    let (corners, width) = ([at, dice.point(canvas), dice.point(canvas)], dice.float(0.2..9.0));
    let (turn, radius) = (if dice.one_in(2) { dice.float(-1.0..1.0) } else { 0.0 }, dice.float(0.3..60.0));
    canvas.rotated(turn, |canvas| match dice.int(0..7) {
        0 => canvas.rect(area, color),
        1 => canvas.line(at, corners[1], width, color),
        2 => canvas.circle(at, radius, color),
        3 => canvas.circle_outline(at, radius, width, color),
        4 => canvas.ellipse(area, color),
        5 => canvas.polygon(&corners, color),
        // Edges that pass through many centres.
        _ => canvas.polygon(&corners.map(|corner| (corner / 8.0).round() * 8.0 + 0.5), color),
    });
}

fn scene(seed: u64, mut draw: impl FnMut(&mut Dice, &mut Canvas)) -> DrawList {
    let mut dice = Dice::new(seed);
    record((dice.int(20..150) as u32, dice.int(20..150) as u32), |canvas| {
        canvas.fill(dice.color());
        (0..6).for_each(|_| dice.scoped(canvas, &mut draw));
    })
}

#[test]
fn sprites_follow_the_rules_however_they_are_placed_and_painted() {
    for seed in 0..150 {
        let list = scene(seed, |dice, canvas| {
            let image = dice.image();
            sprite(dice, canvas, &image);
        });
        check(&list, 0, seed);
    }
}

#[test]
fn shapes_follow_the_rules() {
    (0..150).for_each(|seed| check(&scene(seed, shape), 0, seed));
}

#[test]
fn smooth_sprites_blend_only_their_own_texels() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let image = dice.image().smoothed();
        check(&record((100, 90), |canvas| sprite(&mut dice, canvas, &image)), 2, seed);
    }
}

#[test]
fn every_blend_mode_is_the_w3cs_over_any_backdrop() {
    use Blend::*;
    let mut dice = Dice::new(1);
    let [below, above] = [(); 2].map(|()| Image::new(dice.pixels(ivec2(101, 80))));
    let modes = [Normal, Add, Multiply, Screen, Overlay, Darken, Lighten];
    for mode in modes.into_iter().chain([ColorDodge, ColorBurn, HardLight, SoftLight, Difference, Exclusion])
    {
        let list = record((110, 100), |canvas| {
            canvas.sprite(&below, (0.0, 20.0));
            canvas.sprite(&above, (3.0, 0.0)).blend(mode);
            canvas.blended(mode, |canvas| {
                canvas.rect(Rect::new(0.0, 80.0, 93.0, 20.0), Color::rgba(250, 90, 0, 200))
            });
        });
        check(&list, 1, mode);
    }
}

#[test]
fn a_crowd_keeps_its_order_across_bands_layers_and_threads() {
    let mut dice = Dice::new(2);
    let images = [(); 5].map(|()| Image::new(dice.pixels(ivec2(9, 7))));
    let list = record((300, 400), |canvas| {
        for layer in [2, 0, 1] {
            canvas.layer(layer, |canvas| {
                (0..4001)
                    .for_each(|_| drop(canvas.sprite(&images[dice.int(0..5) as usize], dice.point(canvas))));
                dice.scoped(canvas, shape);
            });
        }
    });
    check(&list, 0, "crowd");
}

#[test]
fn sprites_that_lie_many_deep_all_leave_their_mark() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let sheet = Image::new(dice.pixels(ivec2(200, 40)));
        let (kinds, longest) = (dice.pick(&[1, 5, 400]), dice.pick(&[4, 17, 36]));
        let mut region = |_| IRect::new(dice.int(0..160), 2, dice.int(1..longest), dice.int(1..longest));
        let images: Vec<_> = (0..kinds).map(|kind| sheet.region(region(kind))).collect();
        let list = record((dice.int(20..100) as u32, 70), |canvas| {
            let clip = if dice.one_in(2) { dice.rect(canvas) } else { canvas.bounds() };
            canvas.clipped(clip, |canvas| {
                for _ in 0..if longest == 4 { 20_000 } else { 1500 } {
                    let (image, at) = (dice.pick(&images), dice.point(canvas) - 9.0);
                    let tint = if dice.one_in(4) { dice.color() } else { Color::WHITE };
                    canvas.sprite(&image, at).tint(tint).flip_x(dice.one_in(9));
                }
            });
        });
        check(&list, 0, seed);
    }
}

#[test]
fn offscreen_layers_nest() {
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        let mut image = dice.image();
        for _ in 0..3 {
            image = Image::drawn((50, 70), |canvas| {
                let corners = [(); 3].map(|()| dice.point(canvas));
                canvas.polygon(&corners, dice.color());
                canvas.sprite(&image, (9.0, 5.0)).opacity(0.8);
                canvas.sprite(&image, (-4.0, 30.0)).flip_x(true);
            });
        }
        check(&scene(seed, |dice, canvas| sprite(dice, canvas, &image)), 0, seed);
    }
}

#[test]
fn the_triangles_of_a_polygon_join_exactly() {
    let glass = Color::rgba(255, 255, 255, 100);
    for seed in 0..40 {
        let mut dice = Dice::new(seed);
        let start = dice.float(0.0..1.0);
        let corner = |i| {
            (Vec2::from_angle(start + i as f32 * PI / 6.0) * dice.float(70.0..90.0) * 2.0).round() / 2.0
                + 40.0
        };
        let corners: Vec<_> = (0..12).map(corner).collect();
        assert!(
            render(&record((80, 80), |canvas| canvas.polygon(&corners, glass)))
                == Pixels::filled((80, 80), glass)
        );
    }
}

#[test]
fn a_sprite_that_the_camera_follows_holds_still() {
    for seed in 0..60 {
        let mut dice = Dice::new(seed);
        let (hero, zoom) = (Image::new(dice.pixels(ivec2(12, 17))), dice.float(0.3..5.0));
        let (zoom, turn) = (dice.pick(&[1.0, 1.5, 3.0, zoom, zoom]), dice.pick(&[0.0, 0.0, 0.4]));
        let pictures = [1.0, 1.0, 100.0, 100.0, 1e4, 1e5].map(|far| {
            let at = vec2(dice.float(-far..far), dice.float(-far..far));
            let mut camera = Camera::new(at);
            (camera.zoom, camera.rotation) = (zoom, turn);
            render(&record((81, 70), |canvas| {
                canvas.camera(&camera, |canvas| drop(canvas.sprite(&hero, at).centered()))
            }))
        });
        assert!(pictures[0].data().iter().any(|&pixel| pixel != 0));
        assert!(pictures.iter().all(|picture| *picture == pictures[0]), "seed {seed}");
    }
}
