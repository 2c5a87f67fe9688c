use glam::{DAffine2, DVec2};
use lapwing_draw::{CHUNK_SIDE, IRect, SAMPLE_POINT, TileDraw};

use crate::uniforms::{LayerUniforms, channels};

/// What a clip shows of a plain layer. It is worked out in double precision, and what the shader
/// gets is measured from nearby, so it is as exact far from the origin as near it.
#[derive(Debug)]
pub(super) struct View {
    pub chunks: IRect,
    /// The part of the clip that those chunks reach.
    pub clip: IRect,
    /// All but what depends on the textures.
    pub uniforms: LayerUniforms,
}

impl View {
    /// `None` if nothing shows.
    pub fn new(draw: &TileDraw, clip: IRect) -> Option<Self> {
        let tile = draw.layer.grid().cell_size().as_dvec2();
        let (chunk, back) = (tile * f64::from(CHUNK_SIDE), draw.transform.inverse());
        let extent = draw.layer.extent();
        let extent = IRect { min: extent.min / CHUNK_SIDE, max: extent.max / CHUNK_SIDE };
        let chunks = around(DAffine2::from_scale(chunk.recip()) * back, clip).intersection(extent);
        let clip = around(draw.transform * DAffine2::from_scale(chunk), chunks).intersection(clip);
        if chunks.is_empty() || clip.is_empty() {
            return None;
        }
        let sample = clip.min.as_dvec2() + f64::from(SAMPLE_POINT);
        let start = back.transform_point2(sample) - chunks.min.as_dvec2() * chunk;
        let uniforms = LayerUniforms {
            matrix: back.matrix2.as_mat2().to_cols_array(),
            color: channels(draw.color),
            anchor: clip.min.as_vec2().into(),
            fraction: (start - start.floor()).as_vec2().into(),
            whole: start.floor().as_ivec2().into(),
            span: (chunks.size().as_dvec2() * chunk).as_ivec2().into(),
            tile: tile.as_ivec2().into(),
            first_chunk: chunks.min.into(),
            fill: draw.fill as u32,
            ..LayerUniforms::default()
        };
        Some(Self { chunks, clip, uniforms })
    }
}

/// The whole squares that an area touches after a transform.
fn around(transform: DAffine2, area: IRect) -> IRect {
    let corners = [area.min, area.min.with_x(area.max.x), area.min.with_y(area.max.y), area.max];
    let corners = corners.map(|corner| transform.transform_point2(corner.as_dvec2()));
    let min = corners.into_iter().fold(DVec2::INFINITY, DVec2::min);
    let max = corners.into_iter().fold(DVec2::NEG_INFINITY, DVec2::max);
    IRect { min: min.floor().as_ivec2(), max: max.ceil().as_ivec2() }
}
