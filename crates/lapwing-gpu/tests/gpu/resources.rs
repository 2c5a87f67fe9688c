//! Batching, the life of textures, and the life of the device.

use lapwing_draw::*;
use lapwing_gpu::{GpuError, GpuOptions, GpuRenderer};

use crate::scene::*;

fn scatter(images: &[Image], count: u32) -> impl FnOnce(&mut Canvas) {
    move |canvas| {
        (0..count).zip(images.iter().cycle()).for_each(|(i, image)| _ = canvas.sprite(image, spot(i)))
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn thousands_of_images_and_shapes_share_one_call() {
    let mut images: Vec<_> = (0..5000).map(|i| Image::new(speckles((1 + i % 13, 1 + i % 11), i))).collect();
    images.extend((0..3).map(|i| Image::new(speckles((1500, 3), i))));
    let mut gpu = gpu();
    agree(&mut gpu, "many-images", EXACT, |canvas| {
        scatter(&images, 30_000)(canvas);
        canvas.circle((100.0, 100.0), 30.0, Color::RED);
        canvas.layer(3, |canvas| _ = canvas.text("On top", (80.0, 95.0)));
    });
    assert_eq!(gpu.draw_calls(), 1);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn large_images_share_a_call_eight_at_a_time() {
    let images: Vec<_> = (0..20).map(|i| Image::new(speckles((1100, 4), i))).collect();
    let mut gpu = gpu();
    agree(&mut gpu, "large-images", EXACT, |canvas| {
        (0..40).for_each(|i| _ = canvas.sprite(&images[i % 20], (0.0, i as f32 * 3.0)));
    });
    assert_eq!(gpu.draw_calls(), 5);
}

#[test]
#[ignore = "needs a GPU adapter"]
fn neighbours_in_the_atlas_never_show() {
    let paint = |i: u32| if i == 20 { Color::GREEN } else { Color::RED };
    let images: Vec<_> = (0..400).map(|i| Image::new(Pixels::filled((8, 8), paint(i)))).collect();
    let mut gpu = gpu();
    images.iter().for_each(|image| gpu.upload(&image.texture()));
    assert_eq!(gpu.cached_textures(), 400);
    let scene = list((320, 240), |canvas| {
        canvas.fill(Color::GREEN);
        for (i, image) in (0..200).zip([images[20].clone(), images[20].smoothed()].iter().cycle()) {
            canvas.sprite(image, spot(i)).scale(0.3 + i as f32 / 23.0).rotation((i % 7) as f32);
        }
    });
    assert!(gpu.render(&scene).unwrap() == Pixels::filled((320, 240), Color::GREEN));
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_frame_that_outgrows_its_buffer_is_whole() {
    let grid = Grid { layout: Layout::Oblique(IVec2::ZERO), ..Grid::orthogonal((2, 2)) };
    let layer =
        scattered(grid, cut_up(&Image::new(speckles((8, 4), 1)), (2, 2)), IRect::new(0, 0, 160, 120), 0);
    let mut gpu = gpu();
    let calls = [(); 4].map(|()| {
        agree(&mut gpu, "outgrown", EXACT, |canvas| canvas.tiles(&layer, TileStyle::default()));
        gpu.draw_calls()
    });
    assert!(calls[0] > 1 && calls[3] == 1, "{calls:?}");
}

#[test]
#[ignore = "needs a GPU adapter"]
fn replaced_pixels_show_and_the_old_ones_go() {
    let mut gpu = gpu();
    for size in [(30, 20), (1200, 20)] {
        let image = Image::new(speckles(size, 0));
        for seed in 1..4 {
            agree(&mut gpu, "replaced", EXACT, |canvas| _ = canvas.sprite(&image, (5.0, 5.0)));
            assert_eq!(gpu.cached_textures(), 1);
            image.replace(speckles(size, seed)).unwrap();
        }
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn memory_returns_when_images_and_maps_die() {
    let (mut gpu, empty) = (gpu(), list((320, 240), |_| {}));
    gpu.render(&empty).unwrap();
    let start = gpu.texture_bytes();
    for round in 0..5 {
        let images =
            [(20, 20), (500, 400), (1500, 30), (9000, 2)].map(|size| Image::new(speckles(size, round)));
        let layer = scattered(Grid::orthogonal((16, 16)), tileset((16, 16)), IRect::new(0, 0, 9, 9), 0);
        agree(&mut gpu, "short-lived", EXACT, |canvas| {
            let shown = canvas.offscreen((300, 200), |canvas| {
                images.iter().for_each(|image| _ = canvas.sprite(image, (9.0, 9.0)))
            });
            canvas.sprite(&shown, (0.0, 0.0));
            canvas.tiles(&layer, TileStyle::default());
        });
        assert_eq!(gpu.cached_textures(), 6);
    }
    assert!(gpu.texture_bytes() > start);
    (0..70).for_each(|_| _ = gpu.render(&empty).unwrap());
    assert_eq!((gpu.cached_textures(), gpu.texture_bytes()), (0, start));
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_lost_device_is_an_error_and_a_new_one_draws_the_same() {
    let images =
        [flag((24, 32), 1), Image::drawn((40, 40), |canvas| canvas.circle((20.0, 20.0), 15.0, Color::RED))];
    let (mut first, scene) = (gpu(), list((320, 240), scatter(&images, 30)));
    let before = agree_on(&mut first, "lost", EXACT, &scene);
    first.lose_device();
    first.upload(&flag((8, 8), 2).texture());
    assert_eq!(first.render(&scene), Err(GpuError::Lost));
    assert_eq!(first.render(&scene), Err(GpuError::Lost));
    drop(first);
    assert_eq!(gpu().render(&scene), Ok(before));
}

#[test]
#[ignore = "needs a GPU adapter"]
fn a_software_driver_is_refused_by_default() {
    let software = gpu().adapter_name().contains("llvmpipe");
    match pollster::block_on(GpuRenderer::headless(GpuOptions::default())) {
        Ok(gpu) => assert!(!software, "{gpu:?}"),
        Err(error) => assert!(error.to_string().ends_with("draws in software"), "{error}"),
    }
}

#[test]
#[ignore = "needs a GPU adapter"]
fn wild_numbers_never_make_the_gpu_fail() {
    let (mut gpu, image) = (gpu(), flag((24, 32), 1).smoothed());
    let mut layer = scattered(Grid::orthogonal((16, 16)), tileset((16, 16)), IRect::new(-3, -3, 6, 6), 0);
    layer.set((TileLayer::MAX_CELL - 1, -TileLayer::MAX_CELL), Tile(1));
    let numbers = [0.0, -1.0, 1e-30, 1e-4, 3e5, -1e7, 1e30, f32::INFINITY, f32::NAN];
    for (a, b) in numbers.into_iter().flat_map(|a| numbers.map(|b| (a, b))) {
        let scene = list((40, 30), |canvas| {
            canvas.blended(if a < b { Blend::Normal } else { Blend::Overlay }, |canvas| {
                canvas.sprite(&image, (10.0, b)).scale_xy((a, b)).rotation(0.5);
                canvas.line((a, 1.0), (20.0, b), 2.0, Color::RED);
                canvas.polygon(&[vec2(a, 0.0), vec2(9.0, b), vec2(20.0, 20.0)], Color::RED);
                let skew = Affine2::from_cols_array(&[a, 0.5, 0.0, b, 5.0, b]);
                canvas.transformed(skew, |canvas| canvas.tiles(&layer, TileStyle::default()));
            });
            canvas.rect(Rect::new(0.0, 0.0, 1.0, 1.0), Color::GREEN);
        });
        assert_eq!(gpu.render(&scene).map(|picture| picture.get(0, 0)), Ok(Color::GREEN), "{a}, {b}");
    }
}
