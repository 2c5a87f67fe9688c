//! The one buffer that holds a submission's instances, uniforms and cells.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wgpu::BufferUsages as Usage;

use crate::device::Gpu;
use crate::uniforms::Uniforms;

/// The alignment that suits uniforms and copies on every GPU.
pub(crate) const ALIGN: usize = 256;

#[derive(Debug)]
pub(crate) struct Arena {
    pub buffer: wgpu::Buffer,
    /// The buffer, as uniforms.
    pub group: wgpu::BindGroup,
    used: usize,
    route: Route,
}

/// How bytes reach the buffer.
#[derive(Debug)]
enum Route {
    /// Through `writeBuffer`, a browser's quickest way.
    Queue(Vec<u8>),
    /// Through mapped buffers that take turns. Outside WebGPU, `write_buffer` makes a new buffer for
    /// each call, and wgpu's `StagingBelt` panics on a lost device.
    Mapped { open: Option<(Stage, wgpu::BufferViewMut)>, resting: VecDeque<Stage> },
}

#[derive(Debug)]
struct Stage {
    buffer: wgpu::Buffer,
    mapped: Arc<AtomicBool>,
}

impl Arena {
    pub const SMALLEST: usize = 1 << 18;
    pub const LARGEST: usize = 1 << 26;

    pub fn new(gpu: &Gpu, layout: &wgpu::BindGroupLayout, capacity: usize) -> Self {
        let buffer = gpu.buffer(capacity, Usage::VERTEX | Usage::UNIFORM | Usage::COPY_SRC | Usage::COPY_DST);
        let size = wgpu::BufferSize::new(size_of::<Uniforms>() as u64);
        let binding = wgpu::BufferBinding { buffer: &buffer, offset: 0, size };
        let group = gpu.bind(layout, [wgpu::BindingResource::Buffer(binding)]);
        let route = match gpu.adapter.get_info().backend {
            wgpu::Backend::BrowserWebGpu => Route::Queue(Vec::new()),
            _ => Route::Mapped { open: None, resting: VecDeque::new() },
        };
        Self { buffer, group, used: 0, route }
    }

    pub fn capacity(&self) -> usize {
        self.buffer.size() as usize
    }

    pub fn used(&self) -> usize {
        self.used
    }

    /// Adds bytes, for which there must be room, and returns where they start.
    pub fn write(&mut self, gpu: &Gpu, bytes: &[u8], align: usize) -> usize {
        let (start, capacity) = (self.used.next_multiple_of(align), self.capacity());
        self.used = start + bytes.len();
        match &mut self.route {
            Route::Queue(all) => {
                all.resize(start, 0);
                all.extend_from_slice(bytes);
            }
            Route::Mapped { open, resting } => {
                if open.is_none() && gpu.check().is_ok() {
                    let rested = resting.pop_front_if(|stage| stage.mapped.swap(false, Ordering::Acquire));
                    let stage = rested.unwrap_or_else(|| Stage {
                        buffer: gpu.buffer(capacity, Usage::MAP_WRITE | Usage::COPY_SRC),
                        mapped: Arc::default(),
                    });
                    *open = stage.buffer.get_mapped_range_mut(..).ok().map(|view| (stage, view));
                }
                match open {
                    Some((_, view)) => view.slice(start..self.used).copy_from_slice(bytes),
                    None => _ = gpu.give_up(),
                }
            }
        }
        start
    }

    /// Sends what was written ahead of the encoder's later commands, and starts afresh.
    pub fn send(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder) {
        let used = std::mem::take(&mut self.used);
        match &mut self.route {
            Route::Queue(all) => {
                gpu.queue.write_buffer(&self.buffer, 0, all);
                all.clear();
            }
            Route::Mapped { open, resting } => {
                let Some((stage, view)) = open.take() else { return };
                drop(view);
                stage.buffer.unmap();
                encoder.copy_buffer_to_buffer(&stage.buffer, 0, &self.buffer, 0, used as u64);
                let mapped = stage.mapped.clone();
                encoder.map_buffer_on_submit(&stage.buffer, wgpu::MapMode::Write, .., move |result| {
                    mapped.store(result.is_ok(), Ordering::Release);
                });
                resting.push_back(stage);
            }
        }
    }
}
