//! Drawing in a window or a canvas.

use std::fmt;
use std::sync::Arc;

use glam::{IVec2, UVec2, Vec2};
use lapwing_draw::{Blend, DrawList, IRect, Quad, Texture, Viewport};
use wgpu::CurrentSurfaceTexture as Current;
use wgpu::TextureFormat as Format;
use wgpu::rwh::{HasDisplayHandle, HasWindowHandle};

use crate::device::{Gpu, unavailable};
use crate::painter::{Painter, mixing};
use crate::recorder::{Brush, Target};
use crate::uniforms::Instance;
use crate::{GpuError, GpuOptions};

const BLACK: u32 = 0xff00_0000;

/// Shows lists in a window or a canvas. A window can have only one at a time.
pub struct GpuWindow {
    painter: Painter,
    surface: wgpu::Surface<'static>,
    config: wgpu::SurfaceConfiguration,
    /// The window's size when the surface was configured, unless that is out of date.
    configured: Option<UVec2>,
    /// Whether the last frame found the surface usable but not ideal.
    suboptimal: bool,
}

impl GpuWindow {
    /// Opens a GPU that can draw in this window.
    ///
    /// # Errors
    /// [`GpuError::Unavailable`] if there is none that the options allow.
    pub async fn new<W>(window: Arc<W>, options: GpuOptions) -> Result<Self, GpuError>
    where
        W: HasWindowHandle + HasDisplayHandle + fmt::Debug + Send + Sync + 'static,
    {
        let connect = |descriptor: wgpu::InstanceDescriptor| {
            let instance = wgpu::Instance::new(descriptor.with_display_handle(Box::new(window.clone())));
            let surface = instance.create_surface(window.clone()).map_err(unavailable)?;
            Ok((instance, Some(surface)))
        };
        let (gpu, surface) = Gpu::open(options, connect).await?;
        let surface = surface.ok_or_else(|| unavailable("the window has no surface"))?;
        let formats = surface.get_capabilities(&gpu.adapter).formats;
        // Blending is in gamma space, so the format must not convert.
        let format =
            formats.into_iter().find(|format| matches!(format, Format::Rgba8Unorm | Format::Bgra8Unorm));
        let (Some(format), Some(usual)) = (format, surface.get_default_config(&gpu.adapter, 1, 1)) else {
            return Err(unavailable(format!("{} has no 8-bit format for this window", gpu.name())));
        };
        let present_mode =
            if options.vsync { wgpu::PresentMode::Fifo } else { wgpu::PresentMode::AutoNoVsync };
        let config = wgpu::SurfaceConfiguration { format, present_mode, ..usual };
        Ok(Self { painter: Painter::new(gpu), surface, config, configured: None, suboptimal: false })
    }

    /// Shows a list where the viewport puts it, over black, in a window of this many pixels.
    ///
    /// Nothing is drawn while the window is empty or hidden.
    ///
    /// # Errors
    /// After [`GpuError::Lost`], drop this and make a new one.
    pub fn present(
        &mut self,
        list: &DrawList,
        viewport: &Viewport,
        window_size: UVec2,
    ) -> Result<(), GpuError> {
        self.painter.gpu().check()?;
        self.painter.recorder.draw_calls = 0;
        let frame = self.acquire(window_size)?;
        self.painter.next_frame(list);
        if let Some(frame) = &frame {
            self.draw(list, viewport, window_size, frame.texture.create_view(&Default::default()));
        }
        self.painter.recorder.submit(|_| {});
        if let Some(frame) = frame {
            self.painter.gpu().queue.present(frame);
        }
        self.painter.gpu().check()
    }

    /// Puts a texture on the GPU ahead of its use. It stays there for as long as it lives.
    pub fn upload(&mut self, texture: &Arc<Texture>) {
        self.painter.upload(texture);
    }

    /// Blocks until the last frame's pixels are finished, except in a browser. For benchmarks.
    pub fn wait(&self) {
        self.painter.gpu().wait();
    }

    /// Destroys the device, as a driver's reset does. For tests.
    pub fn lose_device(&self) {
        self.painter.gpu().lose();
    }

    /// The name of the GPU, and of the backend that drives it.
    pub fn adapter_name(&self) -> String {
        self.painter.gpu().name()
    }

    /// How many textures are on the GPU. Those that have died leave with the next frame.
    pub fn cached_textures(&self) -> usize {
        self.painter.textures.len()
    }

    /// How many bytes the GPU holds for images, off-screen layers and cells.
    pub fn texture_bytes(&self) -> u64 {
        self.painter.bytes()
    }

    /// How many draw calls the last frame took.
    pub fn draw_calls(&self) -> usize {
        self.painter.recorder.draw_calls
    }

    /// The texture to draw on, or `None` if this frame cannot be shown.
    fn acquire(&mut self, window: UVec2) -> Result<Option<wgpu::SurfaceTexture>, GpuError> {
        let gpu = self.painter.gpu();
        if window.min_element() == 0 {
            return Ok(None);
        }
        for _ in 0..2 {
            if self.configured != Some(window) {
                (self.config.width, self.config.height) = window.min(UVec2::splat(gpu.limit)).into();
                self.surface.configure(&gpu.device, &self.config);
                gpu.check()?;
                self.configured = Some(window);
            }
            match self.surface.get_current_texture() {
                Current::Success(frame) => {
                    self.suboptimal = false;
                    return Ok(Some(frame));
                }
                Current::Suboptimal(frame) => {
                    // Once only, since some surfaces stay so however they are configured.
                    if !std::mem::replace(&mut self.suboptimal, true) {
                        self.configured = None;
                    }
                    return Ok(Some(frame));
                }
                Current::Outdated => self.configured = None,
                Current::Timeout | Current::Occluded => break,
                Current::Lost | Current::Validation => return Err(gpu.give_up()),
            }
        }
        Ok(None)
    }

    fn draw(&mut self, list: &DrawList, viewport: &Viewport, window: UVec2, view: wgpu::TextureView) {
        let painter = &mut self.painter;
        let size = UVec2::new(self.config.width, self.config.height);
        let surface = IRect::sized(size);
        let over = |clip| Brush { clip, mixing: mixing(list, Blend::Normal) };
        // A surface cannot be copied from everywhere, and has to stay opaque.
        let reads = list.commands().iter().any(|command| mixing(list, command.blend).reads_backdrop());
        if viewport.magnify == 1 && size == window && !reads {
            let origin = IVec2::ZERO.saturating_sub(viewport.corner);
            let seen = IRect::new(origin.x, origin.y, surface.max.x, surface.max.y);
            let area = seen.intersection(IRect::sized(list.size()));
            let background = list.background() | BLACK;
            painter.begin(
                Target { view, origin, is_surface: true },
                if area == seen { background } else { BLACK },
            );
            if area != seen && background != BLACK && !area.is_empty() {
                let instance = Instance::solid(area, background);
                painter.recorder.instance(over(area), Default::default(), instance);
            }
            painter.commands(list, area);
        } else {
            let picture = painter.paint_apart(list);
            painter.recorder.end();
            // A window past the GPU's limit has a smaller surface, which the system stretches.
            let shrink = size.as_vec2() / window.as_vec2();
            let shown = list.size().as_vec2() * viewport.magnify as f32 * shrink;
            let mut quad = Quad::default();
            (quad.origin, quad.color) = (viewport.corner.as_vec2() * shrink, u32::MAX);
            (quad.x_axis, quad.y_axis) = (shown * Vec2::X, shown * Vec2::Y);
            quad.source = [0, 0, list.size().x as u16, list.size().y as u16];
            painter.begin(Target { view, origin: IVec2::ZERO, is_surface: true }, BLACK);
            painter.batcher.in_pieces(&mut painter.recorder, over(surface), &quad, picture.pieces());
            picture.pieces().iter().for_each(|piece| painter.recorder.sheets.release(piece.sheet));
        }
        painter.recorder.end();
    }
}

impl fmt::Debug for GpuWindow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GpuWindow({})", self.adapter_name())
    }
}
