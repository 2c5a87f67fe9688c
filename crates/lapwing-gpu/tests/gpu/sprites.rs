//! Sprites, shapes, text and the scopes around them.

use lapwing_draw::*;

use crate::scene::*;

#[test]
#[ignore = "needs a GPU adapter"]
fn upright_sprites_agree_with_every_option() {
    let (a, b) = (flag((24, 32), 1), flag((17, 9), 5));
    for (name, background) in [("sprites", SKY), ("sprites-on-clear", Color::CLEAR)] {
        agree(&mut gpu(), name, EXACT, |canvas| {
            canvas.fill(background);
            canvas.sprites(&b, (0..30).map(spot));
            for i in 0..60 {
                let sprite = canvas.sprite(&a, spot(100 + i)).flip_x(i & 1 == 1).flip_y(i & 2 == 2);
                match i % 7 {
                    0 => sprite.source(IRect::new(3, 2, 14, 20)),
                    1 => sprite.origin((5.0, 30.0)),
                    2 => sprite.centered().rotation(std::f32::consts::FRAC_PI_2),
                    3 => sprite.tint(color(i)),
                    4 => sprite.opacity(0.6),
                    5 => sprite.scale(2.0),
                    _ => sprite.scale(0.5),
                };
            }
        });
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn scaled_turned_and_smoothed_sprites_agree() {
    let sharp = flag((24, 32), 1);
    for (name, image) in [("turned", sharp.clone()), ("smooth", sharp.smoothed())] {
        agree(&mut gpu(), name, ROUNDED, |canvas| {
            canvas.fill(SKY);
            canvas.stretched(&image, Rect::new(10.3, 20.7, 200.0, 90.5), Color::YELLOW);
            canvas.sprite(&image, (160.0, 120.0)).centered().scale(3000.0).rotation(0.2).opacity(0.3);
            for i in 0..30 {
                let scale = vec2(0.3 + i as f32 * 0.07, 2.0 - i as f32 * 0.05);
                let sprite = canvas.sprite(&image, spot(i)).scale_xy(scale).rotation((i % 5) as f32 * 0.7);
                sprite.flip_x(i & 1 == 1).source(IRect::new(i as i32 % 3, 1, 20, 30));
            }
            canvas.sprite(&image, (50.0, 50.0)).scale_xy((0.0, 2.0)).rotation(1.0);
        });
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn shapes_and_text_agree() {
    agree(&mut gpu(), "shapes", EXACT, |canvas| {
        canvas.fill(SKY);
        canvas.rect(Rect::new(10.4, 10.6, 80.0, 50.0), Color::RED);
        canvas.rect_outline(Rect::new(40.0, 30.0, 90.0, 60.0), 3.0, Color::YELLOW.faded(0.5));
        canvas.circle((200.0, 50.0), 35.0, Color::GREEN.faded(0.7));
        canvas.circle_outline((240.0, 70.0), 40.0, 5.0, Color::WHITE);
        canvas.ellipse(Rect::new(20.0, 110.0, 120.0, 40.0), Color::BLUE);
        for i in 0..12 {
            canvas.line((160.0, 120.0), spot(i), 0.5 + i as f32 / 3.0, color(i));
        }
        let tip = |i: u32| Vec2::from_angle(i as f32 * 0.6283) * if i & 1 == 0 { 50.0 } else { 20.0 };
        let star: Vec<_> = (0..10).map(|i| vec2(240.0, 180.0) + tip(i)).collect();
        canvas.polygon(&star, Color::YELLOW.faded(0.5));
        canvas.polygon_outline(&star, 1.0, Color::BLACK);
        canvas.text("Lapwings fly, élan über alles", (10.0, 200.0)).outline(Color::BLACK, 1.0);
    });
}

#[test]
#[ignore = "needs a GPU adapter"]
fn triangles_join_exactly_even_on_pixel_centres_and_far_away() {
    let mut gpu = gpu();
    for reach in [400.0, 3001.0, 1e6] {
        let centre = vec2(160.5, 120.5);
        let rim = [(1, 0), (1, 1), (0, 1), (-1, 2), (-1, 0), (-1, -1), (0, -1), (2, -1)];
        let rim = rim.map(|step| centre + IVec2::from(step).as_vec2() * reach);
        let picture = agree(&mut gpu, &format!("fan-{reach}"), EXACT, |canvas| {
            for i in 0..8 {
                canvas.polygon(&[centre, rim[i], rim[(i + 1) % 8]], Color { a: 100, ..color(i as u32) });
            }
        });
        assert!(picture.data().iter().all(|pixel| pixel >> 24 == 100), "a gap or an overlap at {reach}");
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn clips_layers_and_sorting_agree() {
    let images = [1, 4, 9].map(|seed| flag((20, 40), seed));
    agree(&mut gpu(), "scopes", EXACT, |canvas| {
        canvas.fill(SKY);
        canvas.hud(|canvas| canvas.rect(Rect::new(0.0, 0.0, 320.0, 12.0), Color::BLACK.faded(0.5)));
        canvas.clipped(Rect::new(20.0, 5.0, 200.0, 150.0), |canvas| {
            canvas.fill(Color::GRAY);
            canvas
                .y_sorted(|canvas| (0..90).for_each(|i| _ = canvas.sprite(&images[i as usize % 3], spot(i))));
            canvas.clipped(Rect::new(180.0, 100.0, 99.0, 99.0), |canvas| canvas.fill(Color::RED.faded(0.5)));
        });
        canvas.layer(-1, |canvas| {
            canvas.faded(0.5, |canvas| canvas.circle((220.0, 160.0), 70.0, Color::GREEN))
        });
    });
}

#[test]
#[ignore = "needs a GPU adapter"]
fn images_past_the_texture_limit_are_drawn_whole() {
    let mut gpu = gpu();
    for size in [(17_000, 24), (24, 17_000)] {
        let (image, along) = (Image::new(speckles(size, 1)), UVec2::from(size) / 17_000);
        agree(&mut gpu, &format!("huge-{}", size.0), EXACT, |canvas| {
            for (row, from) in (0..).zip([0, 8100, 16_300, 16_900]) {
                let (at, start) = (Vec2::splat(row as f32 * 56.0), (along * from).as_ivec2());
                canvas.sprite(&image, at - start.as_vec2()).opacity(0.8);
                let part = image.region(IRect { min: start + along.as_ivec2() * 70, max: start + 100 });
                canvas.sprite(&part.smoothed(), at + 26.0).scale(2.0).flip_x(true).opacity(0.8);
            }
        });
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn pictures_of_any_size_are_drawn() {
    let (mut gpu, image) = (gpu(), flag((24, 32), 1));
    let layer = scattered(Grid::orthogonal((16, 16)), tileset((16, 16)), IRect::new(0, 0, 1100, 2), 0);
    let wide = list((17_000, 40), |canvas| {
        canvas.tiles(&layer, TileStyle::default());
        canvas.blended(Blend::Difference, |canvas| {
            canvas.sprites(&image, (0..800).map(|i| vec2(i as f32 * 21.0, 4.0)))
        });
    });
    agree_on(&mut gpu, "wide", EXACT, &wide);
    for size in [(0, 0), (0, 7), (1, 1), (3, 2100)] {
        let picture = gpu.render(&list(size, |canvas| canvas.fill(SKY))).unwrap();
        assert_eq!(picture, Pixels::filled(size, SKY));
    }
}
