//! What the shaders are told. These mirror the structs in `shaders/`.

use bytemuck::{Pod, Zeroable};
use lapwing_draw::{Fill, IRect, Quad};

#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Uniforms {
    /// The size of the attachment.
    pub size: [f32; 2],
    /// The list's pixel at the attachment's top left corner.
    pub origin: [f32; 2],
    /// The side of the part of a large image that each of its pieces shows.
    pub piece: u32,
    /// Whether red and blue change places on the way out.
    pub swap: u32,
    pub padding: [u32; 2],
    pub layer: LayerUniforms,
}

/// A plain tile layer. Its pixels count from the corner of the first chunk in view.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct LayerUniforms {
    /// From the list's pixels to the layer's.
    pub matrix: [f32; 4],
    pub color: [f32; 4],
    /// A pixel of the list, whose sample point is at `whole + fraction` in the layer.
    pub anchor: [f32; 2],
    pub fraction: [f32; 2],
    pub whole: [i32; 2],
    /// The size of the chunks in view, together.
    pub span: [i32; 2],
    pub tile: [i32; 2],
    pub first_chunk: [i32; 2],
    /// How many chunks the cells' texture holds, across and down.
    pub chunks: [i32; 2],
    /// The length of the tileset's table.
    pub ids: u32,
    pub fill: u32,
    /// The table's number for the sheet in the first slot.
    pub first_sheet: u32,
    pub padding: [u32; 3],
}

/// A [`Quad`] whose source is in a sheet.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Instance {
    shape: [f32; 6],
    source: [u16; 4],
    color: u32,
    /// The sheet's slot above the low byte, and the fill in it.
    paint: u32,
}

pub(crate) type InstanceBytes = [u8; size_of::<Instance>()];

impl Instance {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 5] =
        wgpu::vertex_attr_array![0 => Float32x2, 1 => Float32x4, 2 => Uint16x4, 3 => Unorm8x4, 4 => Uint32];

    /// `offset` is where the image starts in its sheet. It wraps, for a piece of a large image.
    #[inline]
    pub fn new(quad: &Quad, offset: [u16; 2], slot: u8) -> Self {
        let Quad { origin, x_axis, y_axis, source: [x, y, width, height], color, .. } = *quad;
        Self {
            shape: [origin.x, origin.y, x_axis.x, x_axis.y, y_axis.x, y_axis.y],
            source: [x.wrapping_add(offset[0]), y.wrapping_add(offset[1]), width, height],
            color,
            paint: u32::from(slot) << 8 | quad.fill() as u32,
        }
    }

    pub fn solid(area: IRect, color: u32) -> Self {
        let (at, size) = (area.min.as_vec2(), area.size().as_vec2());
        Self {
            shape: [at.x, at.y, size.x, 0.0, 0.0, size.y],
            source: [0; 4],
            color,
            paint: Fill::Solid as u32,
        }
    }
}

/// The channels of `0xAARRGGBB` in the order of its bytes, which textures and shaders keep.
pub(crate) fn channels(color: u32) -> [f32; 4] {
    color.to_le_bytes().map(|byte| f32::from(byte) / 255.0)
}
