//! Art for scenes, and their comparison with the CPU renderer's.

use std::path::Path;

use lapwing_cpu::CpuRenderer;
use lapwing_draw::*;
use lapwing_gpu::{GpuOptions, GpuRenderer};

pub const OPTIONS: GpuOptions = GpuOptions { vsync: false, allow_software: true };
pub const SKY: Color = Color::hex(0x305070);

/// No channel of any pixel differs by more than 2.
pub const EXACT: f64 = 0.0;
/// In scaled or turned images, one pixel in 500 may land on the other side of a texel's edge.
pub const ROUNDED: f64 = 0.002;

pub fn gpu() -> GpuRenderer {
    pollster::block_on(GpuRenderer::headless(OPTIONS)).expect("these tests need a GPU adapter")
}

pub fn list(size: (u32, u32), draw: impl FnOnce(&mut Canvas)) -> DrawList {
    let mut canvas = Canvas::new(size);
    draw(&mut canvas);
    canvas.finish().clone()
}

/// Draws a scene with both renderers, of whose pixels at most `share` may differ.
#[track_caller]
pub fn agree(gpu: &mut GpuRenderer, name: &str, share: f64, draw: impl FnOnce(&mut Canvas)) -> Pixels {
    agree_on(gpu, name, share, &list((320, 240), draw))
}

#[track_caller]
pub fn agree_on(gpu: &mut GpuRenderer, name: &str, share: f64, list: &DrawList) -> Pixels {
    let picture = gpu.render(list).unwrap();
    assert_alike(name, share, &picture, &CpuRenderer::new().render(list));
    picture
}

#[track_caller]
pub fn assert_alike(name: &str, share: f64, gpu: &Pixels, cpu: &Pixels) {
    assert_eq!(gpu.size(), cpu.size(), "{name}");
    assert!(cpu.data().iter().any(|&pixel| pixel != cpu.data()[0]), "{name} shows nothing");
    if let Some(folder) = std::env::var_os("LAPWING_PICTURES") {
        for (pixels, renderer) in [(gpu, "gpu"), (cpu, "cpu")] {
            let (path, size) = (Path::new(&folder).join(format!("{name}.{renderer}.png")), pixels.size());
            image::save_buffer(path, &pixels.to_rgba(), size.x, size.y, image::ColorType::Rgba8).unwrap();
        }
    }
    let far =
        |(a, b): &(&u32, &u32)| a.to_le_bytes().iter().zip(b.to_le_bytes()).any(|(a, b)| a.abs_diff(b) > 2);
    let pairs = IRect::sized(gpu.size()).points().zip(gpu.data().iter().zip(cpu.data()));
    let wrong: Vec<_> = pairs.filter(|(_, pair)| far(pair)).collect();
    if wrong.len() as f64 > share * gpu.data().len() as f64 {
        let (at, (gpu, cpu)) = wrong[0];
        panic!("{name}: {} pixels differ; at {at} the GPU has {gpu:08x} and the CPU {cpu:08x}", wrong.len());
    }
}

/// The same well-mixed number for the same seed.
pub fn noise(seed: u32) -> u32 {
    let mixed = seed.wrapping_add(1).wrapping_mul(0x9e37_79b9);
    let mixed = (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b);
    mixed ^ mixed >> 13
}

pub fn color(seed: u32) -> Color {
    Color::hex(noise(seed) >> 8)
}

/// A place within a scene, or a little outside it.
pub fn spot(seed: u32) -> Vec2 {
    vec2((noise(seed) % 3400) as f32, (noise(!seed) % 2600) as f32) / 10.0 - 20.0
}

/// An opaque picture in which every texel differs from its neighbours.
pub fn speckles(size: (u32, u32), seed: u32) -> Pixels {
    Pixels::from_fn(size, |x, y| color(noise(seed) ^ x ^ y << 16))
}

/// A picture with no symmetry, and with opaque, faint and clear parts.
pub fn flag(size: (u32, u32), seed: u32) -> Image {
    Image::new(Pixels::from_fn(size, |x, y| match (x * 4 / size.0, y * 4 / size.1) {
        (0, _) => Color::WHITE.mix(Color::BLACK, y as f32 / size.1 as f32),
        (_, 0) => color(seed).mix(color(x + y * 7), 0.3),
        (1 | 2, 1) => color(seed + 1),
        (3, 3) => Color::CLEAR,
        _ => color(seed + 2).faded(0.2 + 0.6 * x as f32 / size.0 as f32),
    }))
}

/// Eight tiles from one unpadded sheet.
pub fn tileset(tile: (u32, u32)) -> TileSet {
    let flags: Vec<_> = (0..8).map(|seed| flag(tile, seed * 3)).collect();
    let texel = |x: u32, y: u32| {
        flags[(x / tile.0 + y / tile.1 * 4) as usize].pixel(uvec2(x % tile.0, y % tile.1).as_ivec2())
    };
    cut_up(&Image::new(Pixels::from_fn((tile.0 * 4, tile.1 * 2), texel)), tile)
}

pub fn cut_up(sheet: &Image, tile: (u32, u32)) -> TileSet {
    let tile = UVec2::from(tile).as_ivec2();
    let regions = IRect { min: IVec2::ZERO, max: sheet.size().as_ivec2() / tile }.points();
    TileSet::new(
        &regions.map(|at| sheet.region(IRect { min: at * tile, max: (at + 1) * tile })).collect::<Vec<_>>(),
    )
}

/// A layer whose cells hold ids from 0 to 9, with any of the `flips`.
pub fn scattered(grid: Grid, tileset: TileSet, cells: IRect, flips: u32) -> TileLayer {
    let mut layer = TileLayer::new(grid, tileset.into());
    for (seed, cell) in (0..).zip(cells.points()) {
        layer.set(cell, Tile((noise(seed) % 10) | (noise(!seed) & flips)));
    }
    layer
}

pub fn camera(center: impl Into<Vec2>, zoom: f32, rotation: f32) -> Camera {
    let mut camera = Camera::new(center);
    (camera.zoom, camera.rotation) = (zoom, rotation);
    camera
}
