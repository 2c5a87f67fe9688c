//! Drawing into memory.

use std::fmt;
use std::sync::Arc;

use glam::UVec2;
use lapwing_draw::{Color, DrawList, Pixels, Texture};

use crate::device::{Gpu, extent, rows, texel};
use crate::painter::Painter;
use crate::sheets::Role;
use crate::textures::{Piece, cut};
use crate::{GpuError, GpuOptions};

/// The side of the pieces that a picture is drawn and read back in. Every GPU allows it.
const PIECE: u32 = 2048;

/// Draws lists into memory, with no window.
///
/// ```no_run
/// # use lapwing_draw::{Canvas, Color};
/// # use lapwing_gpu::{GpuOptions, GpuRenderer};
/// # async fn draw() -> Result<(), lapwing_gpu::GpuError> {
/// let mut canvas = Canvas::new((64, 64));
/// canvas.circle((32.0, 32.0), 20.0, Color::RED);
/// let pixels = GpuRenderer::headless(GpuOptions::default()).await?.render(canvas.finish())?;
/// # Ok(()) }
/// ```
pub struct GpuRenderer {
    painter: Painter,
    read_back: Option<wgpu::Buffer>,
}

impl GpuRenderer {
    /// Opens a GPU.
    ///
    /// # Errors
    /// [`GpuError::Unavailable`] if there is none that the options allow.
    pub async fn headless(options: GpuOptions) -> Result<Self, GpuError> {
        let (gpu, _) = Gpu::open(options, |descriptor| Ok((wgpu::Instance::new(descriptor), None))).await?;
        Ok(Self { painter: Painter::new(gpu), read_back: None })
    }

    /// Draws a list of any size, and waits for its pixels.
    ///
    /// # Errors
    /// If the device is lost or fails, and in a browser, where nothing may wait.
    pub fn render(&mut self, list: &DrawList) -> Result<Pixels, GpuError> {
        self.painter.gpu().check()?;
        self.painter.recorder.draw_calls = 0;
        let mut pixels = Pixels::filled(list.size(), Color::CLEAR);
        for area in cut(list.size(), PIECE, 0) {
            self.painter.next_frame(list);
            let recorder = &mut self.painter.recorder;
            let piece = Piece { sheet: recorder.sheets.take(&recorder.gpu, area.size(), Role::Target), area };
            self.painter.paint(list, piece);
            self.painter.recorder.end();
            self.read(piece, &mut pixels)?;
            self.painter.recorder.sheets.release(piece.sheet);
        }
        Ok(pixels)
    }

    /// Puts a texture on the GPU ahead of its use. It stays there for as long as it lives.
    pub fn upload(&mut self, texture: &Arc<Texture>) {
        self.painter.upload(texture);
    }

    /// The name of the GPU, and of the backend that drives it.
    pub fn adapter_name(&self) -> String {
        self.painter.gpu().name()
    }

    /// How many textures are on the GPU. Those that have died leave with the next picture.
    pub fn cached_textures(&self) -> usize {
        self.painter.textures.len()
    }

    /// How many bytes the GPU holds for images, off-screen layers and cells.
    pub fn texture_bytes(&self) -> u64 {
        self.painter.bytes()
    }

    /// How many draw calls the last picture took.
    pub fn draw_calls(&self) -> usize {
        self.painter.recorder.draw_calls
    }

    /// Destroys the device, as a driver's reset does. For tests.
    pub fn lose_device(&self) {
        self.painter.gpu().lose();
    }

    fn read(&mut self, Piece { sheet, area }: Piece, pixels: &mut Pixels) -> Result<(), GpuError> {
        let (recorder, size) = (&mut self.painter.recorder, area.size());
        let stride = (size.x * 4).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let bytes = u64::from(stride * size.y);
        self.read_back.take_if(|buffer| buffer.size() < bytes);
        let usage = wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST;
        let buffer = &*self.read_back.get_or_insert_with(|| recorder.gpu.buffer(bytes as usize, usage));
        let view = recorder.sheets.view(sheet).clone();
        recorder.submit(|encoder| {
            let to = wgpu::TexelCopyBufferInfo { buffer, layout: rows(0, stride) };
            encoder.copy_texture_to_buffer(texel(&view, UVec2::ZERO), to, extent(size));
            encoder.map_buffer_on_submit(buffer, wgpu::MapMode::Read, ..bytes, |_| {});
        });
        recorder.gpu.wait();
        recorder.gpu.check()?;
        let mapped = buffer.get_mapped_range(..bytes).map_err(|_| recorder.gpu.give_up())?;
        let width = pixels.size().x as usize;
        let lines = pixels.data_mut().chunks_mut(width).skip(area.min.y as usize);
        for (line, read) in lines.zip(mapped.chunks(stride as usize)) {
            let line: &mut [u8] =
                bytemuck::cast_slice_mut(&mut line[area.min.x as usize..area.max.x as usize]);
            line.copy_from_slice(&read[..line.len()]);
        }
        drop(mapped);
        buffer.unmap();
        Ok(())
    }
}

impl fmt::Debug for GpuRenderer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "GpuRenderer({})", self.adapter_name())
    }
}
