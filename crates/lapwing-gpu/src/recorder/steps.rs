//! Recorded work, and its encoding for wgpu.

use glam::UVec2;
use lapwing_draw::IRect;

use super::Recorder;
use crate::device::{extent, rows, texel};
use crate::pipelines::PipelineKey;
use crate::sheets::{Bound, SheetId};
use crate::uniforms::Instance;

/// One row of words, from the arena to a texture. These run before all steps.
#[derive(Debug)]
pub(super) struct Upload {
    pub start: usize,
    pub words: u32,
    pub to: wgpu::TextureView,
    pub at: UVec2,
}

#[derive(Debug)]
pub(super) enum Step {
    /// Starts drawing on a target. The draws that follow belong to it.
    Pass(wgpu::TextureView, wgpu::LoadOp<wgpu::Color>),
    Draw(Draw),
    Copy {
        from: wgpu::TextureView,
        area: IRect,
        to: SheetId,
        at: UVec2,
    },
}

#[derive(Debug)]
pub(super) struct Draw {
    pub pipeline: PipelineKey,
    /// Where they are in the arena.
    pub uniforms: usize,
    pub bound: Bound,
    pub scissor: IRect,
    pub geometry: Geometry,
}

#[derive(Debug)]
pub(super) enum Geometry {
    /// These bytes of the arena.
    Instances(std::ops::Range<usize>),
    /// The cells and the table of a plain layer.
    Layer([wgpu::BindGroup; 2]),
}

impl Draw {
    /// Takes over `next`, if one call can draw both.
    pub fn join(&mut self, next: &Self) -> bool {
        let (Geometry::Instances(own), Geometry::Instances(more)) = (&mut self.geometry, &next.geometry)
        else {
            return false;
        };
        let kept = |(old, new): (&SheetId, &SheetId)| *old == SheetId::BLANK || old == new;
        let joins = own.end == more.start
            && (self.pipeline, self.uniforms, self.scissor) == (next.pipeline, next.uniforms, next.scissor)
            && self.bound.iter().zip(&next.bound).all(kept);
        if joins {
            (own.end, self.bound) = (more.end, next.bound);
        }
        joins
    }
}

impl Recorder {
    pub(super) fn encode(&mut self, encoder: &mut wgpu::CommandEncoder) {
        let Self { gpu, arena, sheets, pipelines, .. } = self;
        arena.send(gpu, encoder);
        for Upload { start, words, to, at } in self.uploads.drain(..) {
            let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: None, ..rows(start, 0) };
            let from = wgpu::TexelCopyBufferInfo { buffer: &arena.buffer, layout };
            encoder.copy_buffer_to_texture(from, texel(&to, at), extent(UVec2::new(words, 1)));
        }
        let mut steps = self.steps.drain(..).peekable();
        while let Some(step) = steps.next() {
            let mut pass = match step {
                Step::Pass(view, load) => begin_pass(encoder, &view, load),
                Step::Copy { from, area, to, at } => {
                    let (from, to) = (texel(&from, area.min.as_uvec2()), texel(sheets.view(to), at));
                    encoder.copy_texture_to_texture(from, to, extent(area.size()));
                    continue;
                }
                Step::Draw(_) => unreachable!("a draw is recorded only within a pass"),
            };
            let mut last: Option<Draw> = None;
            while let Some(Step::Draw(draw)) = steps.next_if(|step| matches!(step, Step::Draw(_))) {
                // wgpu leaves out a pipeline or a plain group that is already set, but not these two.
                if last.as_ref().is_none_or(|last| last.scissor != draw.scissor) {
                    let (at, size) = (draw.scissor.min.as_uvec2(), draw.scissor.size());
                    pass.set_scissor_rect(at.x, at.y, size.x, size.y);
                }
                if last.as_ref().is_none_or(|last| last.uniforms != draw.uniforms) {
                    pass.set_bind_group(0, &arena.group, &[draw.uniforms as u32]);
                }
                let one_sheet = gpu.is_software && draw.bound[1] == SheetId::BLANK;
                pass.set_pipeline(pipelines.get(gpu, PipelineKey { one_sheet, ..draw.pipeline }));
                pass.set_bind_group(1, sheets.group(gpu, &pipelines.sheets, draw.bound), &[]);
                match &draw.geometry {
                    Geometry::Instances(bytes) => {
                        pass.set_vertex_buffer(0, arena.buffer.slice(bytes.start as u64..bytes.end as u64));
                        pass.draw(0..4, 0..(bytes.len() / size_of::<Instance>()) as u32);
                    }
                    Geometry::Layer([cells, table]) => {
                        pass.set_bind_group(2, cells, &[]);
                        pass.set_bind_group(3, table, &[]);
                        pass.draw(0..3, 0..1);
                    }
                }
                self.draw_calls += 1;
                last = Some(draw);
            }
        }
    }
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let attachment = wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(attachment)],
        ..Default::default()
    })
}
