//! Render pipelines, each built when it is first needed.

use lapwing_draw::Blend;
use rustc_hash::FxHashMap;
use wgpu::BlendFactor::{Dst, One, OneMinusDst, OneMinusSrc, OneMinusSrcAlpha};

use crate::device::Gpu;
use crate::sheets::SLOTS;
use crate::uniforms::{Instance, Uniforms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shader {
    Quads,
    Tiles,
}

/// How a blend mode is carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mixing {
    /// By the GPU's blending, with these factors for the source's and the destination's colour.
    Fixed(wgpu::BlendFactor, wgpu::BlendFactor),
    /// By the shader, against a copy of the destination.
    Backdrop(Blend),
}

impl Mixing {
    /// An `opaque` target stays so under every mode, which makes multiplying simple.
    pub fn of(blend: Blend, opaque: bool) -> Self {
        match blend {
            Blend::Normal => Self::Fixed(One, OneMinusSrcAlpha),
            Blend::Add => Self::Fixed(One, One),
            Blend::Screen => Self::Fixed(One, OneMinusSrc),
            Blend::Exclusion => Self::Fixed(OneMinusDst, OneMinusSrc),
            Blend::Multiply if opaque => Self::Fixed(Dst, OneMinusSrcAlpha),
            _ => Self::Backdrop(blend),
        }
    }

    pub fn reads_backdrop(self) -> bool {
        matches!(self, Self::Backdrop(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PipelineKey {
    pub shader: Shader,
    pub mixing: Mixing,
    pub format: wgpu::TextureFormat,
    /// Whether the shader reads only the first slot. A software driver runs every branch, so it gains
    /// much by this. A real GPU would only pay for one more pipeline.
    pub one_sheet: bool,
}

#[derive(Debug)]
pub(crate) struct Pipelines {
    pub uniforms: wgpu::BindGroupLayout,
    pub sheets: wgpu::BindGroupLayout,
    pub words: wgpu::BindGroupLayout,
    modules: [Option<wgpu::ShaderModule>; 2],
    built: FxHashMap<PipelineKey, wgpu::RenderPipeline>,
}

impl Pipelines {
    pub fn new(gpu: &Gpu) -> Self {
        let layout = |count: usize, visibility, ty| {
            let entry = |binding| wgpu::BindGroupLayoutEntry { binding, visibility, ty, count: None };
            let entries: Vec<_> = (0..count as u32).map(entry).collect();
            gpu.device
                .create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries: &entries })
        };
        let textures = |count, sample_type| {
            let view_dimension = wgpu::TextureViewDimension::D2;
            let ty = wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false };
            layout(count, wgpu::ShaderStages::FRAGMENT, ty)
        };
        let buffer = wgpu::BindingType::Buffer {
            ty: wgpu::BufferBindingType::Uniform,
            has_dynamic_offset: true,
            min_binding_size: wgpu::BufferSize::new(size_of::<Uniforms>() as u64),
        };
        Self {
            uniforms: layout(1, wgpu::ShaderStages::VERTEX_FRAGMENT, buffer),
            sheets: textures(SLOTS + 1, wgpu::TextureSampleType::Float { filterable: false }),
            words: textures(1, wgpu::TextureSampleType::Uint),
            modules: Default::default(),
            built: FxHashMap::default(),
        }
    }

    pub fn get(&mut self, gpu: &Gpu, key: PipelineKey) -> &wgpu::RenderPipeline {
        if !self.built.contains_key(&key) {
            let pipeline = self.build(&gpu.device, key);
            self.built.insert(key, pipeline);
        }
        &self.built[&key]
    }

    fn build(&mut self, device: &wgpu::Device, key: PipelineKey) -> wgpu::RenderPipeline {
        let instances = [Some(wgpu::VertexBufferLayout {
            array_stride: size_of::<Instance>() as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: &Instance::ATTRIBUTES,
        })];
        let groups = [&self.uniforms, &self.sheets, &self.words, &self.words].map(Some);
        let (source, groups, buffers) = match key.shader {
            Shader::Quads => (include_str!("shaders/quads.wgsl"), &groups[..2], &instances[..]),
            Shader::Tiles => (include_str!("shaders/tiles.wgsl"), &groups[..], &instances[..0]),
        };
        let module = self.modules[key.shader as usize].get_or_insert_with(|| {
            let source =
                wgpu::ShaderSource::Wgsl([include_str!("shaders/common.wgsl"), source].concat().into());
            device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source })
        });
        let layout = device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: groups,
            ..Default::default()
        });
        let sum =
            |src_factor, dst_factor| wgpu::BlendComponent { src_factor, dst_factor, ..Default::default() };
        let (mode, blend) = match key.mixing {
            Mixing::Fixed(source, below) => {
                let alpha = sum(One, if below == One { One } else { OneMinusSrcAlpha });
                (0, Some(wgpu::BlendState { color: sum(source, below), alpha }))
            }
            Mixing::Backdrop(blend) => (blend as u8, None),
        };
        let constants = [("MODE", f64::from(mode)), ("ONE_SHEET", f64::from(key.one_sheet))];
        let options = || wgpu::PipelineCompilationOptions { constants: &constants, ..Default::default() };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: Some(&layout),
            vertex: wgpu::VertexState { module, entry_point: None, compilation_options: options(), buffers },
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: options(),
                targets: &[Some(wgpu::ColorTargetState { blend, ..key.format.into() })],
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
