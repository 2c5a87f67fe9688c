//! The only ways into the CPU renderer. `lapwing build --web` cuts this module's functions out of the
//! wasm that WebGPU players fetch, so none may be inlined, nor called before the page has the whole one.

use lapwing_cpu::CpuRenderer;
use lapwing_draw::{DrawList, Pixels, UVec2, Viewport};

use super::host;

#[derive(Default)]
pub struct Cpu {
    renderer: Option<Box<CpuRenderer>>,
    pixels: Vec<u32>,
}

impl Cpu {
    #[inline(never)]
    pub fn show(&mut self, list: &DrawList, viewport: &Viewport, size: UVec2) {
        self.pixels.resize(size.element_product() as usize, 0);
        self.renderer.get_or_insert_default().present(list, viewport, &mut self.pixels, size);
        to_opaque_rgba(&mut self.pixels);
        host::show(&self.pixels, size.x);
    }
}

#[inline(never)]
pub fn render(list: &DrawList) -> Pixels {
    CpuRenderer::new().render(list)
}

/// Four at a time, since a build for size does not vectorise a plain loop.
#[expect(unsafe_code)]
#[target_feature(enable = "simd128")]
fn to_opaque_rgba(pixels: &mut [u32]) {
    use std::arch::wasm32::{u8x16_shuffle, u8x16_splat, v128};
    // SAFETY: every pattern of bits is both a `v128` and four `u32`s.
    let (before, fours, after) = unsafe { pixels.align_to_mut::<v128>() };
    for four in fours {
        *four =
            u8x16_shuffle::<2, 1, 0, 16, 6, 5, 4, 16, 10, 9, 8, 16, 14, 13, 12, 16>(*four, u8x16_splat(0xff));
    }
    before.iter_mut().chain(after).for_each(|pixel| *pixel = (*pixel << 8 | 0xff).swap_bytes());
}
