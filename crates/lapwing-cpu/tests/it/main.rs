//! The renderer against the rules of the draw list.

mod dice;
mod hostile;
mod memory;
mod quads;
mod reference;
mod tiles;
mod window;

use lapwing_cpu::CpuRenderer;
use lapwing_draw::*;

use reference::Expected;

fn record(size: impl Into<UVec2>, draw: impl FnOnce(&mut Canvas)) -> DrawList {
    let mut canvas = Canvas::new(size);
    draw(&mut canvas);
    canvas.finish().clone()
}

/// The picture of a list, which must be the same on the best instruction set with several threads,
/// on lesser ones with one thread, and with no SIMD at all.
#[track_caller]
fn render(list: &DrawList) -> Pixels {
    let picture = CpuRenderer::with_threads(3).render(list);
    let others = [
        Some(CpuRenderer::on(fearless_simd::Fallback::new())),
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::new().as_sse2().map(CpuRenderer::on),
        #[cfg(target_arch = "x86_64")]
        fearless_simd::Level::new().as_sse4_2().map(CpuRenderer::on),
    ];
    for (index, mut other) in others.into_iter().flatten().enumerate() {
        assert!(other.render(list) == picture, "instruction set {index} draws another picture");
    }
    picture
}

#[track_caller]
fn check(list: &DrawList, tolerance: u8, case: impl std::fmt::Debug) {
    Expected::of(list).check(&render(list), tolerance, case);
}
