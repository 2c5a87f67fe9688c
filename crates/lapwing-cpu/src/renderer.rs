use std::fmt;
use std::sync::Mutex;

use fearless_simd::Simd;
use lapwing_draw::{Color, DrawList, IRect, Pixels, UVec2, Viewport};

use crate::band::{Band, Scene, Surface};
use crate::offscreen::Offscreen;
use crate::plan::Plan;
use crate::pool::{Pool, lock};
use crate::simd::{self, Kernels};
use crate::window::Window;

/// Draws lists without a GPU. Keep one: it reuses its memory, threads and off-screen layers.
pub struct CpuRenderer {
    painter: Painter,
    offscreen: Offscreen,
    /// The picture before it is magnified.
    small: Vec<u32>,
}

/// Draws one list whose off-screen layers are ready.
struct Painter {
    kernels: Box<dyn Kernels>,
    plan: Plan,
    pool: Pool,
}

impl CpuRenderer {
    /// A renderer on the processor's best instruction set. Its first heavy frame starts threads
    /// for the other cores, where there are any.
    pub fn new() -> Self {
        Self::of(simd::best(), None)
    }

    /// A renderer that uses at most this many threads, the caller's among them. For a program that
    /// keeps the other cores busy itself.
    pub fn with_threads(threads: usize) -> Self {
        Self::of(simd::best(), Some(threads))
    }

    /// A renderer on one instruction set and one thread, for this crate's tests.
    #[doc(hidden)]
    pub fn on(simd: impl Simd) -> Self {
        Self::of(simd::on(simd), Some(1))
    }

    fn of(kernels: Box<dyn Kernels>, threads: Option<usize>) -> Self {
        let painter = Painter { kernels, plan: Plan::default(), pool: Pool::new(threads) };
        Self { painter, offscreen: Offscreen::default(), small: Vec::new() }
    }

    /// The picture of a list, with its alpha.
    pub fn render(&mut self, list: &DrawList) -> Pixels {
        self.prepare(list);
        let mut picture = Pixels::filled(list.size(), Color::CLEAR);
        let whole = Surface::packed(IRect::sized(picture.size()), picture.data_mut());
        self.painter.paint(list, &self.offscreen, whole);
        picture
    }

    /// Draws a list into a window's rows of `0x??RRGGBB` pixels, placed and magnified as the
    /// viewport says, over black and with black bars. Whatever does not fit is cut off.
    pub fn present(&mut self, list: &DrawList, viewport: &Viewport, window: &mut [u32], window_size: UVec2) {
        self.prepare(list);
        let mut window = Window::new(window, window_size, viewport, list.size());
        window.draw_bars();
        if viewport.magnify > 1 {
            let area = window.shown();
            self.small.resize(area.size().element_product() as usize, 0);
            self.painter.paint(list, &self.offscreen, Surface::packed(area, &mut self.small));
            window.magnify(&self.small);
        } else {
            self.small = Vec::new();
            self.painter.paint(list, &self.offscreen, window.surface());
        }
    }

    /// How many textures it keeps pixels for. Only off-screen layers need any, and each is let go
    /// by the first picture after its death, or once it has long been unused.
    pub fn cached_textures(&self) -> usize {
        self.offscreen.len()
    }

    fn prepare(&mut self, list: &DrawList) {
        self.offscreen.prepare(list, |layer, offscreen, pixels| {
            self.painter.paint(layer, offscreen, Surface::packed(IRect::sized(layer.size()), pixels));
        });
    }
}

impl Painter {
    fn paint(&mut self, list: &DrawList, offscreen: &Offscreen, target: Surface) {
        if target.area.is_empty() {
            return;
        }
        self.plan.make(list, target.area);
        let scene = Scene { list, plan: &self.plan, offscreen, kernels: &*self.kernels };
        let bands = Mutex::new(target.bands(self.plan.band_height()).enumerate());
        let next = || lock(&bands).next();
        let job = || {
            let mut block = simd::Block::new();
            while let Some((number, surface)) = next() {
                Band::new(scene, surface, number as u8, &mut block).draw();
            }
        };
        if self.plan.is_heavy() { self.pool.share(&job) } else { job() }
    }
}

impl Default for CpuRenderer {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for CpuRenderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CpuRenderer")
            .field("cached_textures", &self.cached_textures())
            .finish_non_exhaustive()
    }
}
