//! The one buffer that holds a submission's instances, uniforms and cells.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wgpu::{BufferUsages as Usage, WriteOnly};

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
            wgpu::Backend::BrowserWebGpu => Route::Queue(vec![0; capacity]),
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
    pub fn write(&mut self, gpu: &Gpu, bytes: &[u8]) -> usize {
        self.used = self.used.next_multiple_of(ALIGN);
        let copy = |mut room: WriteOnly<[u8]>| {
            room.slice(..bytes.len()).copy_from_slice(bytes);
            bytes.len()
        };
        self.append(gpu, copy).start
    }

    /// Adds what `fill` writes at the start of the room that is left. It returns how many bytes that is.
    pub fn append(&mut self, gpu: &Gpu, fill: impl FnOnce(WriteOnly<[u8]>) -> usize) -> Range<usize> {
        let (start, capacity) = (self.used, self.capacity());
        if let Route::Mapped { open: open @ None, resting } = &mut self.route {
            let rested = resting.pop_front_if(|stage| stage.mapped.swap(false, Ordering::Acquire));
            let stage = rested.unwrap_or_else(|| Stage {
                buffer: gpu.buffer(capacity, Usage::MAP_WRITE | Usage::COPY_SRC),
                mapped: Arc::default(),
            });
            *open = stage.buffer.get_mapped_range_mut(..).ok().map(|view| (stage, view));
        }
        self.used += match &mut self.route {
            Route::Queue(all) => fill(WriteOnly::from_mut(&mut all[start..])),
            Route::Mapped { open: Some((_, view)), .. } => fill(view.slice(start..)),
            Route::Mapped { open: None, .. } => {
                // The frame runs to its end in plain memory, and then reports the fault.
                gpu.give_up();
                self.route = Route::Queue(vec![0; capacity]);
                return self.append(gpu, fill);
            }
        };
        start..self.used
    }

    /// Sends what was written ahead of the encoder's later commands, and starts afresh.
    pub fn send(&mut self, gpu: &Gpu, encoder: &mut wgpu::CommandEncoder) {
        let used = std::mem::take(&mut self.used);
        match &mut self.route {
            Route::Queue(all) => gpu.queue.write_buffer(&self.buffer, 0, &all[..used]),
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
