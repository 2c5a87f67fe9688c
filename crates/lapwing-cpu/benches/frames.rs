//! Times the renderer alone on frames of 1280x720: `cargo bench -p lapwing-cpu [-- PART_OF_A_NAME]`.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use lapwing_cpu::CpuRenderer;
use lapwing_draw::*;

const WINDOW: UVec2 = uvec2(1280, 720);

/// A texel of a 16x16 disc with a soft rim.
fn disc(x: u32, y: u32, radius: f32) -> Color {
    let distance = (vec2((x % 16) as f32, (y % 16) as f32) - 7.5).length();
    Color::rgba(230, 60 + x as u8 / 2, 60, (255.0 * ((radius - distance) / 2.0).clamp(0.0, 1.0)) as u8)
}

/// Four layers of 1024x1024 cells, filled 100, 30, 10 and 5%: opaque ground, and discs above it.
fn map(grid: Grid) -> [TileLayer; 4] {
    let texel = |x, y| if y < 128 { Color::rgba(30, x as u8, y as u8, 255) } else { disc(x, y, 6.0) };
    let (sheet, mut rng) = (Image::new(Pixels::from_fn((256, 256), texel)), Rng::with_seed(1));
    let tiles: Vec<_> =
        (0..256).map(|i| sheet.region(IRect::new(i % 16 * 16, i / 16 * 16, 16, 16))).collect();
    let (tileset, ids): (_, Vec<_>) = (Arc::new(TileSet::new(&tiles)), (1..=256).collect());
    [(1, 1.0), (129, 0.3), (129, 0.1), (129, 0.05)].map(|(first, share)| {
        let mut cell = |_| if rng.f32() < share { first + rng.u32(..128) } else { 0 };
        let chunks =
            IRect::new(-16, -16, 32, 32).points().map(|at| (at, Arc::new(std::array::from_fn(&mut cell))));
        TileLayer::from_chunks(grid, tileset.clone(), chunks, &ids)
    })
}

/// Prints a row: the first frame, then the best frame on one thread and on all.
fn time(name: &str, viewport: Viewport, draw: impl FnOnce(&mut Canvas)) {
    if !std::env::args().skip(1).all(|word| word.starts_with('-') || name.contains(&word)) {
        return;
    }
    let (mut canvas, mut window) = (Canvas::new(viewport.target), vec![1; WINDOW.element_product() as usize]);
    draw(&mut canvas);
    let list = canvas.finish();
    let [one, all] = [CpuRenderer::with_threads(1), CpuRenderer::new()].map(|mut renderer| {
        let start = Instant::now();
        let mut times = Vec::new();
        while times.len() < 5 || start.elapsed() < Duration::from_millis(200) {
            let start = Instant::now();
            renderer.present(list, &viewport, &mut window, WINDOW);
            times.push(start.elapsed().as_secs_f32() * 1000.0);
        }
        (times[0], times.into_iter().fold(f32::MAX, f32::min))
    });
    println!("| {name:<36} | {:>8.2} | {:>8.2} | {:>9.2} |", all.0, one.1, all.1);
}

fn crowd(name: &str, count: usize, draw: impl Fn(&mut Canvas, Vec2, f32)) {
    let mut rng = Rng::with_seed(2);
    time(&format!("{count} {name}"), Viewport::exact(WINDOW), |canvas| {
        (0..count).for_each(|_| draw(canvas, vec2(rng.f32() * 1264.0, rng.f32() * 704.0), rng.f32() * 6.0));
    });
}

fn view(name: &str, layers: &[TileLayer], viewport: Viewport, zoom: f32, rotation: f32) {
    let mut camera = Camera::new((301.0, 203.0));
    (camera.zoom, camera.rotation) = (zoom, rotation);
    time(name, viewport, |canvas| {
        canvas.camera(&camera, |canvas| {
            layers.iter().for_each(|layer| canvas.tiles(layer, TileStyle::default()))
        });
    });
}

fn main() {
    println!("| {:<36} | First ms | One core | All cores |\n|---|--:|--:|--:|", "Work");
    let whole = Viewport::exact(WINDOW);
    time("nothing", whole, |_| {});

    let ball = Image::new(Pixels::from_fn((16, 16), |x, y| disc(x, y, 8.0)));
    let (soft, glass) = (ball.smoothed(), Color::rgba(40, 200, 90, 128));
    for count in [10_000, 100_000] {
        crowd("sprites", count, |canvas, at, _| drop(canvas.sprite(&ball, at)));
    }
    crowd("tinted", 10_000, |canvas, at, _| drop(canvas.sprite(&ball, at).tint(glass)));
    crowd("flipped", 10_000, |canvas, at, _| drop(canvas.sprite(&ball, at).flip_x(true)));
    crowd("added", 10_000, |canvas, at, _| drop(canvas.sprite(&ball, at).blend(Blend::Add)));
    crowd("scaled x1.3", 10_000, |canvas, at, _| drop(canvas.sprite(&ball, at).scale(1.3)));
    crowd("scaled x3", 10_000, |canvas, at, _| drop(canvas.sprite(&ball, at).scale(3.0)));
    crowd("rotated", 10_000, |canvas, at, turn| drop(canvas.sprite(&ball, at).rotation(turn)));
    crowd("smooth x1.3", 10_000, |canvas, at, _| drop(canvas.sprite(&soft, at).scale(1.3)));
    crowd("smooth and rotated", 10_000, |canvas, at, turn| drop(canvas.sprite(&soft, at).rotation(turn)));
    crowd("glyphs of 5x7", 10_000, |canvas, at, _| {
        drop(canvas.sprite(&ball, at).source(IRect::new(0, 0, 5, 7)).tint(glass))
    });
    crowd("rectangles", 10_000, |canvas, at, _| canvas.rect(Rect::at(at, (16.0, 16.0)), glass));
    crowd("circles", 10_000, |canvas, at, _| canvas.circle(at, 8.0, glass));
    crowd("lines of 50", 10_000, |canvas, at, turn| {
        canvas.line(at, at + Vec2::from_angle(turn) * 50.0, 1.0, glass)
    });

    let large = Image::new(Pixels::from_fn(WINDOW, |x, y| Color::rgba(x as u8, y as u8, 99, 200)));
    for blend in [Blend::Normal, Blend::Multiply, Blend::SoftLight] {
        time(&format!("a screenful, {blend:?}"), whole, |canvas| {
            drop(canvas.sprite(&large, Vec2::ZERO).blend(blend))
        });
    }
    time("a screenful, smooth x4", whole, |canvas| {
        drop(canvas.sprite(&large.smoothed(), Vec2::ZERO).scale(4.0))
    });
    time("a screenful, rotated", whole, |canvas| {
        drop(canvas.sprite(&large, (640.0, 360.0)).centered().scale(2.0).rotation(0.5))
    });

    let layers = map(Grid::orthogonal((16, 16)));
    for zoom in [1.0, 2.0, 4.0, 1.37, 0.7, 0.5, 0.25, 0.125] {
        view(&format!("map x{zoom}"), &layers, whole, zoom, 0.0);
    }
    for zoom in [3.0, 1.0, 0.125] {
        view(&format!("map x{zoom}, rotated"), &layers, whole, zoom, 0.5);
    }
    view(
        "map magnified x3",
        &layers,
        Viewport::new(ScaleMode::PixelPerfect, uvec2(426, 240), WINDOW, 1.0),
        1.0,
        0.0,
    );
    let layers = map(Grid::orthogonal((16, 12)));
    for zoom in [3.0, 1.0, 0.125] {
        view(&format!("map of tall tiles x{zoom}"), &layers, whole, zoom, 0.0);
    }
}
