//! Off-screen layers.

use lapwing_draw::*;

use crate::scene::*;

fn badge(size: (u32, u32), seed: u32) -> Image {
    Image::drawn(size, |canvas| {
        canvas.ellipse(canvas.bounds(), color(seed));
        canvas.sprite(&flag((16, 16), seed), (2.0, 2.0));
        canvas.blended(Blend::Difference, |canvas| canvas.circle((20.0, 20.0), 12.0, Color::WHITE));
    })
}

#[test]
#[ignore = "needs a GPU adapter"]
fn nested_layers_agree_and_are_drawn_once() {
    let (mut gpu, small) = (gpu(), badge((50, 40), 1));
    let layer = scattered(
        Grid::orthogonal((10, 10)),
        cut_up(&badge((40, 20), 7), (10, 10)),
        IRect::new(0, 0, 9, 9),
        0,
    );
    let large = Image::drawn((300, 130), |canvas| {
        canvas.fill(Color::RED.faded(0.3));
        canvas.tiles(&layer, TileStyle::default());
        canvas.sprites(&small, (0..12).map(spot));
    });
    let scene = list((320, 240), |canvas| {
        canvas.fill(SKY);
        canvas.sprite(&large, (5.0, 5.0)).opacity(0.7);
        canvas.sprite(&large, (15.0, 100.0)).flip_y(true).blend(Blend::Normal);
        canvas.sprite(&small, (200.0, 150.0)).scale(2.0);
        canvas.sprite(&Image::drawn((0, 9), |_| {}), (0.0, 0.0));
    });
    agree_on(&mut gpu, "nested", EXACT, &scene);
    assert!(gpu.draw_calls() > 4);
    agree_on(&mut gpu, "nested", EXACT, &scene);
    assert_eq!(gpu.draw_calls(), 1);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_turned_clip_agrees() {
    let image = flag((24, 32), 1);
    agree(&mut gpu(), "turned-clip", ROUNDED, |canvas| {
        canvas.fill(SKY);
        canvas.rotated(0.3, |canvas| {
            canvas.clipped(Rect::new(80.0, 10.0, 180.0, 120.0), |canvas| {
                canvas.sprites(&image, (0..99).map(spot))
            });
        });
    });
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_layer_past_the_texture_limit_agrees() {
    let image = flag((24, 32), 1);
    let strip = Image::drawn((17_000, 40), |canvas| {
        canvas.sprites(&image, (0..700).map(|i| vec2(i as f32 * 25.0, 4.0)))
    });
    agree(&mut gpu(), "huge-layer", EXACT, |canvas| {
        for (row, from) in (0..).zip([0.0, 8100.0, 16_300.0, 16_800.0]) {
            canvas.sprite(&strip, (-from, row as f32 * 50.0));
        }
    });
}

#[test]
#[ignore = "needs a GPU adapter"]
fn layers_nest_hundreds_deep() {
    let wrap = |inner: Image, depth: u32| {
        Image::drawn((40, 30), |canvas| {
            canvas.sprite(&inner, (0.0, 0.0));
            canvas.rect(Rect::new((depth % 40) as f32, (depth / 40) as f32, 1.0, 1.0), color(depth));
        })
    };
    let image = (0..300).fold(Image::drawn((1, 1), |_| {}), wrap);
    let picture = gpu().render(&list((40, 30), |canvas| _ = canvas.sprite(&image, (0.0, 0.0)))).unwrap();
    let expected = |x, y| if y * 40 + x < 300 { color(y * 40 + x) } else { Color::CLEAR };
    assert_eq!(picture, Pixels::from_fn((40, 30), expected));
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_new_layer_every_frame_takes_no_more_memory() {
    let mut gpu = gpu();
    let bytes = (0..30).map(|frame| {
        agree(&mut gpu, "fresh-layers", EXACT, |canvas| {
            canvas.sprite(&badge((280 + frame, 200), frame), (0.0, 0.0));
            canvas.sprite(&badge((60, 30 + frame), frame + 1), (200.0, 170.0));
        });
        gpu.texture_bytes()
    });
    let bytes: Vec<_> = bytes.collect();
    assert!(bytes.iter().all(|&later| later == bytes[0]), "{bytes:?}");
}

#[test]
#[ignore = "needs a GPU adapter"]
fn small_layers_share_a_draw_call() {
    let (mut gpu, badges) = (gpu(), (0..40).map(|seed| badge((40, 30), seed)).collect::<Vec<_>>());
    badges.iter().for_each(|badge| gpu.upload(&badge.texture()));
    agree(&mut gpu, "badges", EXACT, |canvas| {
        (0..).zip(&badges).for_each(|(i, badge)| _ = canvas.sprite(badge, spot(i)))
    });
    assert_eq!(gpu.draw_calls(), 1);
}
