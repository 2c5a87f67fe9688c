//! Fitting a game's screen to a window.

use lapwing_draw::ScaleMode::{Fill, Fit, Native, PixelPerfect};
use lapwing_draw::*;

fn fitted(mode: ScaleMode, window: (u32, u32), ratio: f32) -> Viewport {
    Viewport::new(mode, uvec2(320, 180), window.into(), ratio)
}

fn viewport(
    screen: (f32, f32),
    target: (u32, u32),
    scale: f32,
    corner: (i32, i32),
    magnify: u32,
) -> Viewport {
    Viewport { screen: screen.into(), target: target.into(), scale, corner: corner.into(), magnify }
}

#[test]
fn each_mode_fits_the_screen_in_its_own_way() {
    let game = (320.0, 180.0);
    assert_eq!(fitted(PixelPerfect, (800, 720), 1.0), viewport(game, (320, 180), 1.0, (80, 180), 2));
    assert_eq!(fitted(PixelPerfect, (160, 100), 1.0), viewport(game, (160, 90), 0.5, (0, 5), 1));
    assert_eq!(fitted(Fit, (800, 720), 1.0), viewport(game, (800, 450), 2.5, (0, 135), 1));
    assert_eq!(fitted(Fill, (800, 720), 1.0), viewport((200.0, 180.0), (800, 720), 4.0, (0, 0), 1));
    assert_eq!(fitted(Native, (800, 720), 1.25), viewport((640.0, 576.0), (800, 720), 1.25, (0, 0), 1));
}

#[test]
fn native_and_fill_use_every_pixel_at_fractional_ratios() {
    for (width, ratio) in (701..760).zip([1.1, 1.25, 1.5, 1.75, 2.625].into_iter().cycle()) {
        for mode in [Native, Fill] {
            assert_eq!(fitted(mode, (width, 431), ratio).target, uvec2(width, 431));
        }
    }
}

#[test]
fn any_window_gives_a_picture_that_fits_in_it() {
    let sides = [0, 1, 179, 1000, 8193, 50_000, u32::MAX];
    let sizes = || sides.into_iter().flat_map(|x| sides.map(|y| uvec2(x, y)));
    let ratios = [0.0, -1.0, 1e-40, 0.5, 1.5, 1e30, f32::INFINITY, f32::NAN];
    for (size, window) in sizes().flat_map(|size| sizes().map(move |window| (size, window))) {
        for (mode, ratio) in
            [PixelPerfect, Fit, Fill, Native].into_iter().flat_map(|m| ratios.map(|r| (m, r)))
        {
            let view = Viewport::new(mode, size, window, ratio);
            let end = view.corner.as_dvec2() + (view.target * view.magnify).as_dvec2();
            let drawable = view.target.min_element() > 0 && view.target.max_element() <= Viewport::MAX_SIDE;
            let inside = end.cmple(window.max(UVec2::splat(128)).as_dvec2()).all();
            let sound = view.screen.is_finite() && view.scale > 0.0;
            assert!(drawable && inside && sound, "{mode:?} {size} in {window} at {ratio}: {view:?}");
        }
    }
}

#[test]
fn a_pointer_maps_to_the_screen_and_back() {
    for mode in [PixelPerfect, Fit, Fill, Native] {
        let view = fitted(mode, (1000, 700), 1.5);
        assert!(view.to_screen(vec2(500.0, 350.0)).abs_diff_eq(view.screen / 2.0, 0.5), "{mode:?}");
        assert!(view.to_window(view.to_screen(vec2(123.0, 456.0))).abs_diff_eq(vec2(123.0, 456.0), 1e-3));
    }
}
