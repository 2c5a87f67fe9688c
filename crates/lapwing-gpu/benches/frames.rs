//! The renderer's share of a frame in a 1280x720 window: process CPU time from `present` to the end
//! of `wait`, without the making of the list. To leave out the work that a GPU would take over:
//!
//!     GALLIUM_NOOP=1 GALLIUM_THREAD=0 WGPU_BACKEND=gl xvfb-run -s '-screen 0 1280x720x24' cargo bench -p lapwing-gpu
//!
//! An argument runs only the rows whose names contain it.

use std::error::Error;
use std::sync::Arc;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use lapwing_draw::*;
use lapwing_gpu::{GpuError, GpuOptions, GpuWindow};
use winit::dpi::PhysicalSize;
use winit::event_loop::EventLoop;
use winit::window::Window;

const SIZE: UVec2 = uvec2(1280, 720);

struct Bench {
    gpu: GpuWindow,
    only: String,
}

impl Bench {
    fn row(&mut self, name: &str, mut draw: impl FnMut(&mut Canvas, u32)) -> Result<(), GpuError> {
        if !name.contains(&self.only) {
            return Ok(());
        }
        let (viewport, mut canvas) = (Viewport::exact(SIZE), Canvas::new(SIZE));
        let (began, mut times) = (Instant::now(), Vec::new());
        while times.len() < 4 || began.elapsed() < Duration::from_secs(1) {
            canvas.begin(viewport, Moment::default());
            canvas.fill(Color::BLACK);
            draw(&mut canvas, times.len() as u32);
            let (list, start) = (canvas.finish(), ProcessTime::now());
            self.gpu.present(list, &viewport, SIZE)?;
            self.gpu.wait();
            times.push(start.elapsed().as_secs_f64() * 1e3);
        }
        let steady = &times[times.len() / 3..];
        let (first, mean) = (times[0], steady.iter().sum::<f64>() / steady.len() as f64);
        let (calls, memory) = (self.gpu.draw_calls(), self.gpu.texture_bytes() as f64 / f64::from(1 << 20));
        println!("| {name:<44} | {mean:8.3} | {first:8.1} | {calls:5} | {memory:5.1} |");
        Ok(())
    }
}

fn image(side: u32, seed: u32) -> Image {
    Image::new(Pixels::from_fn((side, side), |x, y| {
        Color::hex((seed + x + y * 7).wrapping_mul(0x9e37_79b9) >> 8)
    }))
}

fn spot(index: u32, frame: u32) -> Vec2 {
    uvec2(
        ((index.wrapping_mul(0x9e37_79b9) >> 8) + frame) % 1264,
        (index.wrapping_mul(0x85eb_ca6b) >> 8) % 704,
    )
    .as_vec2()
}

fn map(layout: Layout, side: i32, animated: bool) -> [TileLayer; 4] {
    let mut tileset = TileSet::new(&(0..64).map(|seed| image(16, seed)).collect::<Vec<_>>());
    if animated {
        (1..32).for_each(|id| tileset.animate(id, [(id, 16), (id + 1, 16)]));
    }
    let (tileset, ids) = (Arc::new(tileset), (1..=64).collect::<Vec<_>>());
    [1, 3, 10, 20].map(|every| {
        let cells = Arc::new(std::array::from_fn(|i| if i % every == 0 { 1 + i as u32 % 61 } else { 0 }));
        let chunks =
            IRect::new(0, 0, side / CHUNK_SIDE, side / CHUNK_SIDE).points().map(|at| (at, cells.clone()));
        TileLayer::from_chunks(Grid { layout, ..Grid::orthogonal((16, 16)) }, tileset.clone(), chunks, &ids)
    })
}

fn tour(canvas: &mut Canvas, layers: &[TileLayer], side: i32, zoom: f32, frame: u32) {
    let mut camera = Camera::new(Vec2::from_angle(frame as f32 / 128.0) * 1024.0 + side as f32 * 8.0);
    camera.zoom = zoom;
    let style = TileStyle { time_ms: u64::from(frame) * 16, ..TileStyle::default() };
    canvas.camera(&camera, |canvas| layers.iter().for_each(|layer| canvas.tiles(layer, style)));
}

fn main() -> Result<(), Box<dyn Error>> {
    let events = EventLoop::new()?;
    #[expect(deprecated, reason = "the bench runs no event loop")]
    let window = events
        .create_window(Window::default_attributes().with_inner_size(PhysicalSize::new(SIZE.x, SIZE.y)))?;
    let start = ProcessTime::now();
    let gpu = pollster::block_on(GpuWindow::new(
        Arc::new(window),
        GpuOptions { vsync: false, allow_software: true },
    ))?;
    println!("{} opened in {:.0?} of CPU time\n", gpu.adapter_name(), start.elapsed());
    println!(
        "| {:<44} | {:>8} | {:>8} | calls | {:>5} |\n|---|--:|--:|--:|--:|",
        "Frame", "mean ms", "first ms", "MiB"
    );
    let only = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let mut bench = Bench { gpu, only };
    bench.row("empty", |_, _| {})?;
    for (count, kinds) in [(1, 1), (10_000, 1), (100_000, 1), (100_000, 8), (100_000, 5000), (1_000_000, 1)] {
        let images: Vec<_> = (0..kinds).map(|seed| image(16, seed)).collect();
        bench.row(&format!("{count} sprites of {kinds} images"), |canvas, frame| {
            (0..count).for_each(|i| _ = canvas.sprite(&images[(i % kinds) as usize], spot(i, frame)));
        })?;
    }
    let sprite = image(16, 0);
    for blend in [Blend::Multiply, Blend::Overlay] {
        bench.row(&format!("10000 sprites, {blend:?}"), |canvas, frame| {
            canvas.blended(blend, |canvas| canvas.sprites(&sprite, (0..10_000).map(|i| spot(i, frame))));
        })?;
    }
    bench.row("1000 clips", |canvas, frame| {
        for at in (0..1000).map(|i| spot(i, frame)) {
            canvas.clipped(Rect::at(at, (9.0, 9.0)), |canvas| _ = canvas.sprite(&sprite, at));
        }
    })?;
    bench.row("a new off-screen layer each frame", |canvas, frame| {
        let layer =
            canvas.offscreen(SIZE, |canvas| canvas.sprites(&sprite, (0..100).map(|i| spot(i, frame))));
        canvas.sprite(&layer, Vec2::ZERO).opacity(0.5);
    })?;
    for (side, zoom) in [(256, 1.0), (256, 0.125), (2048, 1.0), (2048, 0.125), (2048, 1.0 / 64.0)] {
        let layers = map(Layout::Orthogonal, side, false);
        bench.row(&format!("4 plain layers of {side}, zoom {zoom}"), |canvas, frame| {
            tour(canvas, &layers, side, zoom, frame)
        })?;
    }
    let mut layers = map(Layout::Orthogonal, 1024, true);
    bench.row("4 plain layers, animated and edited", |canvas, frame| {
        layers[1].set((512, 512), Tile(1 + frame % 60));
        tour(canvas, &layers, 1024, 0.25, frame);
    })?;
    let layers = map(Layout::Isometric { rows: 1024 }, 1024, false);
    bench.row("4 isometric layers", |canvas, frame| tour(canvas, &layers, 1024, 1.0, frame))?;
    Ok(())
}
