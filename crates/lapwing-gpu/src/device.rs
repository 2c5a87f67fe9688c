//! Finding a GPU, and learning when it fails.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, OnceLock};

use wgpu::Backends;

use crate::GpuError;

/// How a GPU is chosen and used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GpuOptions {
    /// Whether a window waits for the display between frames. On by default.
    pub vsync: bool,
    /// Whether a driver that draws on the CPU will do where there is no real GPU. Off by default,
    /// because the CPU renderer is many times faster than such a driver.
    pub allow_software: bool,
}

impl Default for GpuOptions {
    fn default() -> Self {
        Self { vsync: true, allow_software: false }
    }
}

/// An open device.
#[derive(Clone, Debug)]
pub(crate) struct Gpu {
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The longest side of a texture.
    pub limit: u32,
    pub is_software: bool,
    /// The first thing that went wrong. Later faults only follow from it.
    fault: Arc<OnceLock<GpuError>>,
}

/// An instance, and the surface that its adapter must be able to draw on.
pub(crate) type Connection = Result<(wgpu::Instance, Option<wgpu::Surface<'static>>), GpuError>;

impl Gpu {
    /// Opens the best adapter. A backend's driver is loaded only if those before it have no real GPU.
    pub async fn open(
        options: GpuOptions,
        connect: impl Fn(wgpu::InstanceDescriptor) -> Connection,
    ) -> Result<(Self, Option<wgpu::Surface<'static>>), GpuError> {
        let mut allowed = wgpu::Instance::enabled_backend_features() & Backends::all().with_env();
        if allowed.contains(Backends::BROWSER_WEBGPU) && !wgpu::util::is_browser_webgpu_supported().await {
            allowed -= Backends::BROWSER_WEBGPU;
        }
        let mut result = Err(unavailable("no graphics backend is both built in and allowed here"));
        let mut software = None;
        for backends in [allowed & Backends::PRIMARY, allowed & Backends::SECONDARY] {
            if backends.is_empty() {
                continue;
            }
            match find_adapter(backends, &connect).await {
                Ok(found) if is_software(&found.0) => {
                    software.get_or_insert(found);
                }
                Ok((adapter, surface)) => result = Self::on(adapter).await.map(|gpu| (gpu, surface)),
                Err(error) => result = Err(error),
            }
            if result.is_ok() {
                return result;
            }
        }
        match software {
            Some((adapter, surface)) if options.allow_software => Ok((Self::on(adapter).await?, surface)),
            Some((adapter, _)) => Err(unavailable(format!("{} draws in software", adapter.get_info().name))),
            None => result,
        }
    }

    async fn on(adapter: wgpu::Adapter) -> Result<Self, GpuError> {
        let limits = wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits());
        let limit = limits.max_texture_dimension_2d;
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: limits,
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = adapter.request_device(&descriptor).await.map_err(unavailable)?;
        let fault = Arc::new(OnceLock::new());
        let (lost, failed) = (fault.clone(), fault.clone());
        device.set_device_lost_callback(move |_, _| _ = lost.set(GpuError::Lost));
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            failed.get_or_init(|| GpuError::Failed(error.to_string()));
        }));
        Ok(Self { is_software: is_software(&adapter), adapter, device, queue, limit, fault })
    }

    pub fn name(&self) -> String {
        let info = self.adapter.get_info();
        format!("{} ({})", info.name, info.backend)
    }

    pub fn check(&self) -> Result<(), GpuError> {
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    /// Gives up on the device, and returns the first cause.
    pub fn give_up(&self) -> GpuError {
        self.fault.get_or_init(|| GpuError::Lost).clone()
    }

    /// Blocks until all that was submitted is done, except in a browser, which cannot block.
    pub fn wait(&self) {
        // wgpu panics if the driver fails during the wait.
        let wait = AssertUnwindSafe(|| self.device.poll(wgpu::PollType::wait_indefinitely()));
        if self.fault.get().is_none() && catch_unwind(wait).is_err() {
            self.give_up();
        }
    }

    pub fn lose(&self) {
        self.device.destroy();
        self.wait();
    }

    pub fn buffer(&self, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let mapped_at_creation = usage.contains(wgpu::BufferUsages::MAP_WRITE);
        let size = size as u64;
        self.device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation })
    }

    pub fn texture(
        &self,
        size: glam::UVec2,
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::TextureView {
        let texture = self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: usage | wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST,
            view_formats: &[],
            texture_binding_view_dimension: None,
        });
        texture.create_view(&Default::default())
    }

    pub fn bind<const N: usize>(
        &self,
        layout: &wgpu::BindGroupLayout,
        resources: [wgpu::BindingResource; N],
    ) -> wgpu::BindGroup {
        let mut bindings = 0..;
        let entries = resources
            .map(|resource| wgpu::BindGroupEntry { binding: bindings.next().unwrap_or(0), resource });
        self.device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
    }
}

fn is_software(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == wgpu::DeviceType::Cpu
}

async fn find_adapter(
    backends: Backends,
    connect: impl Fn(wgpu::InstanceDescriptor) -> Connection,
) -> Result<(wgpu::Adapter, Option<wgpu::Surface<'static>>), GpuError> {
    let (instance, surface) = connect(wgpu::InstanceDescriptor {
        backends,
        // The default flags compile shaders that check indirect draws, of which there are none.
        flags: wgpu::InstanceFlags::empty().with_env(),
        ..wgpu::InstanceDescriptor::new_without_display_handle_from_env()
    })?;
    let options = wgpu::RequestAdapterOptions {
        power_preference: wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::HighPerformance),
        compatible_surface: surface.as_ref(),
        ..Default::default()
    };
    Ok((instance.request_adapter(&options).await.map_err(unavailable)?, surface))
}

pub(crate) fn unavailable(cause: impl ToString) -> GpuError {
    GpuError::Unavailable(cause.to_string())
}

pub(crate) fn extent(size: glam::UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

/// One end of a copy.
pub(crate) fn texel(view: &wgpu::TextureView, at: glam::UVec2) -> wgpu::TexelCopyTextureInfo<'_> {
    let origin = wgpu::Origin3d { x: at.x, y: at.y, z: 0 };
    wgpu::TexelCopyTextureInfo { origin, ..view.texture().as_image_copy() }
}

/// Rows that start at `offset` and lie `stride` bytes apart.
pub(crate) fn rows(offset: usize, stride: u32) -> wgpu::TexelCopyBufferLayout {
    wgpu::TexelCopyBufferLayout { offset: offset as u64, bytes_per_row: Some(stride), rows_per_image: None }
}
