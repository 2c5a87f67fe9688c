use lapwing_cpu::CpuRenderer;
use lapwing_draw::*;

use crate::dice::Dice;
use crate::record;

#[test]
fn a_window_of_any_size_shows_what_fits_between_black_bars() {
    const STALE: u32 = 0x1234_5678;
    let (mut dice, mut renderer) = (Dice::new(4), CpuRenderer::new());
    for case in 0..1500 {
        let size = ivec2(dice.int(0..40), dice.int(0..90));
        let image = Image::new(dice.pixels(size));
        let list = record(size.as_uvec2(), |canvas| drop(canvas.sprite(&image, Vec2::ZERO)));
        let mut offset =
            || if dice.one_in(30) { dice.pick(&[i32::MIN, i32::MAX]) } else { dice.int(-30..30) };
        let corner = ivec2(offset(), offset());
        let viewport = Viewport {
            corner,
            magnify: dice.pick(&[0, 1, 1, 1, 2, 3, 4, 7, u32::MAX]),
            ..Viewport::exact((9, 9))
        };
        let (width, height) = (dice.int(0..100) as usize, dice.int(0..150) as usize);
        let mut window = vec![STALE; (width * height).saturating_add_signed(dice.pick(&[0, 0, 0, 50, -150]))];

        renderer.present(&list, &viewport, &mut window, uvec2(width as u32, height as u32));

        let (picture, len) = (renderer.render(&list), window.len());
        let place = |at: usize, axis: usize| {
            let at = (at as i64 - i64::from(corner[axis])).div_euclid(viewport.magnify.max(1).into());
            (0..size[axis].into()).contains(&at).then_some(at as usize)
        };
        let (rows, rest) = window.split_at(width * height.min(len / width.max(1)));
        for (index, pixel) in rows.iter().enumerate() {
            let at = place(index % width, 0).zip(place(index / width, 1));
            let expected = at.map_or(0, |(x, y)| picture.data()[y * size.x as usize + x]);
            assert_eq!(pixel & 0xff_ffff, expected & 0xff_ffff, "case {case}, pixel {index}: {viewport:?}");
        }
        assert!(rest.iter().all(|&pixel| pixel == STALE), "case {case}");
    }
}

#[test]
fn pictures_may_be_empty_or_as_long_as_the_limits_allow() {
    for size in [(0, 0), (0, 7), (7, 0), (Pixels::MAX_SIDE, 2), (3, Pixels::MAX_SIDE)] {
        let list = record(size, |canvas| canvas.rect(canvas.bounds(), Color::RED));
        assert!(crate::render(&list) == Pixels::filled(size, Color::RED), "{size:?}");
    }
}
