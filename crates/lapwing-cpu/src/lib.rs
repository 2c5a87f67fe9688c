//! Lapwing's software renderer: a draw list to pixels.

mod reference;

use lapwing_draw::{DrawList, Pixels, UVec2, Viewport};

/// Draws lists without a GPU.
#[derive(Debug, Default)]
pub struct CpuRenderer {}

impl CpuRenderer {
    /// A renderer.
    pub fn new() -> Self {
        Self::default()
    }

    /// The picture of a list.
    pub fn render(&mut self, list: &DrawList) -> Pixels {
        reference::render(list)
    }

    /// Draws a list into a window's `0x??RRGGBB` pixels, over black and with black bars.
    pub fn present(&mut self, list: &DrawList, viewport: &Viewport, window: &mut [u32], window_size: UVec2) {
        let picture = self.render(list);
        let place = |at: usize, corner: i32, size: u32| {
            let at = (at as i64 - i64::from(corner)).div_euclid(viewport.magnify.max(1).into());
            (0..size.into()).contains(&at).then_some(at as usize)
        };
        let size = picture.size();
        for (y, row) in
            window.chunks_mut(window_size.x.max(1) as usize).take(window_size.y as usize).enumerate()
        {
            for (x, pixel) in row.iter_mut().enumerate() {
                let at = place(x, viewport.corner.x, size.x).zip(place(y, viewport.corner.y, size.y));
                *pixel = at.map_or(0, |(x, y)| picture.data()[y * size.x as usize + x]);
            }
        }
    }

    /// How many textures it keeps something for.
    pub fn cached_textures(&self) -> usize {
        0
    }
}
