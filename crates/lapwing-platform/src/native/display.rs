//! Showing pictures in a window, with whichever renderer works.

use std::collections::VecDeque;
use std::num::NonZeroU32;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use lapwing_core::{Error, Result};
use lapwing_cpu::CpuRenderer;
use lapwing_draw::{DrawList, Pixels, Texture, UVec2, Viewport};
use lapwing_gpu::{GpuError, GpuOptions, GpuRenderer, GpuWindow};
use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use crate::{Options, Renderer};

/// The time in each picture that may go on textures which are not drawn yet.
const UPLOAD_BUDGET: Duration = Duration::from_millis(1);
/// A GPU that is lost this often in a row is given up.
const MOST_LOSSES: u32 = 3;

pub(super) struct Display {
    window: Arc<Window>,
    /// `None` only while one is replaced: a window has room for one surface.
    backend: Option<Backend>,
    gpu_options: GpuOptions,
    uploads: VecDeque<Weak<Texture>>,
    losses: u32,
}

enum Backend {
    Gpu(Box<GpuWindow>),
    Cpu(Box<CpuRenderer>, Surface<Arc<Window>, Arc<Window>>),
}

impl Display {
    pub fn new(window: Arc<Window>, options: &Options) -> Result<Self> {
        let gpu_options =
            GpuOptions { vsync: !options.lockstep, allow_software: options.renderer == Some(Renderer::Gpu) };
        let mut display = Self { window, backend: None, gpu_options, uploads: VecDeque::new(), losses: 0 };
        display.backend = Some(match options.renderer {
            Some(Renderer::Cpu) => display.cpu()?,
            Some(Renderer::Gpu) => display.gpu().map_err(|error| Error::Other(error.to_string()))?,
            None => display.gpu().or_else(|_| display.cpu())?,
        });
        Ok(display)
    }

    /// Whether showing a picture waits for the display by itself.
    pub fn has_vsync(&self) -> bool {
        matches!(self.backend, Some(Backend::Gpu(_))) && self.gpu_options.vsync
    }

    pub fn upload_soon(&mut self, texture: &Arc<Texture>) {
        if let Some(Backend::Gpu(_)) = self.backend {
            self.uploads.push_back(Arc::downgrade(texture));
        }
    }

    pub fn show(&mut self, list: &DrawList, viewport: &Viewport, size: UVec2) -> Result {
        match &mut self.backend {
            Some(Backend::Gpu(gpu)) => {
                if let Err(error) = gpu.present(list, viewport, size) {
                    return self.recover(&error);
                }
                self.losses = 0;
                let start = Instant::now();
                while let Some(texture) = self.uploads.pop_front_if(|_| start.elapsed() < UPLOAD_BUDGET) {
                    texture.upgrade().inspect(|texture| gpu.upload(texture));
                }
                if !self.gpu_options.vsync {
                    gpu.wait();
                }
            }
            Some(Backend::Cpu(cpu, surface)) => {
                let size = size.min(UVec2::splat(2 * Viewport::MAX_SIDE));
                let Some((width, height)) = NonZeroU32::new(size.x).zip(NonZeroU32::new(size.y)) else {
                    return Ok(());
                };
                surface.resize(width, height).map_err(cannot_show)?;
                let mut buffer = surface.buffer_mut().map_err(cannot_show)?;
                cpu.present(list, viewport, &mut buffer, size);
                buffer.present().map_err(cannot_show)?;
            }
            None => {}
        }
        Ok(())
    }

    fn recover(&mut self, error: &GpuError) -> Result {
        (self.backend, self.losses) = (None, self.losses + 1);
        let again =
            (*error == GpuError::Lost && self.losses <= MOST_LOSSES).then(|| self.gpu().ok()).flatten();
        if again.is_none() {
            log::warn!("{error}; the CPU draws from now on");
            self.uploads.clear();
        }
        self.backend = Some(again.map_or_else(|| self.cpu(), Ok)?);
        Ok(())
    }

    fn gpu(&self) -> std::result::Result<Backend, GpuError> {
        pollster::block_on(GpuWindow::new(self.window.clone(), self.gpu_options))
            .map(|gpu| Backend::Gpu(gpu.into()))
    }

    fn cpu(&self) -> Result<Backend> {
        let surface =
            Context::new(self.window.clone()).and_then(|context| Surface::new(&context, self.window.clone()));
        Ok(Backend::Cpu(Box::default(), surface.map_err(cannot_show)?))
    }
}

/// The CPU renderer's picture, which only a page may not have yet.
#[doc(hidden)]
pub fn rasterize(list: &DrawList) -> Option<Pixels> {
    Some(CpuRenderer::new().render(list))
}

pub(crate) fn render_on_gpu(list: &DrawList) -> Result<Pixels> {
    let gpu = pollster::block_on(GpuRenderer::headless(GpuOptions { vsync: false, allow_software: true }));
    gpu.and_then(|mut gpu| gpu.render(list)).map_err(|error| Error::Other(error.to_string()))
}

fn cannot_show(error: SoftBufferError) -> Error {
    Error::Other(format!("cannot show a picture in the window: {error}"))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use lapwing_draw::{Canvas, Color, Image, Pixels};
    use winit::event_loop::EventLoop;
    use winit::platform::x11::EventLoopBuilderExtX11;

    use super::*;

    #[test]
    #[ignore = "needs an X server and a GPU adapter"]
    fn a_lost_gpu_is_set_up_again_and_one_that_keeps_being_lost_gives_way_to_the_cpu() {
        let event_loop = EventLoop::builder().with_any_thread(true).build().unwrap();
        #[expect(deprecated, reason = "the test has no loop to run")]
        let window = Arc::new(event_loop.create_window(Window::default_attributes()).unwrap());
        let size = UVec2::new(window.inner_size().width, window.inner_size().height);
        let options = Options { renderer: Some(Renderer::Gpu), ..Options::default() };
        let (mut display, mut canvas) = (Display::new(window, &options).unwrap(), Canvas::new(size));
        canvas.background(&Image::new(Pixels::filled((2, 2), Color::RED)));
        // Says how many textures the GPU holds afterwards, if it still draws.
        let mut show = |lose| {
            if let (true, Some(Backend::Gpu(gpu))) = (lose, &display.backend) {
                gpu.lose_device();
            }
            display.show(canvas.finish(), &Viewport::exact(size), size).unwrap();
            if let Some(Backend::Gpu(gpu)) = &display.backend { Some(gpu.cached_textures()) } else { None }
        };
        assert_eq!([false, true, false].map(&mut show), [Some(1), Some(0), Some(1)]);
        assert_eq!([true, true, true, true, false].map(&mut show), [Some(0), Some(0), Some(0), None, None]);
    }
}
