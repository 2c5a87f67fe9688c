//! Collects drawing and submits it: once a frame, or sooner when too much has gathered.

mod steps;

use glam::{IVec2, UVec2};
use lapwing_draw::IRect;
use wgpu::WriteOnly;

use crate::arena::{ALIGN, Arena};
use crate::device::Gpu;
use crate::pipelines::{Mixing, PipelineKey, Pipelines, Shader};
use crate::sheets::{FORMAT, Role, SLOTS, SheetId, Sheets};
use crate::uniforms::{Instance, InstanceBytes, LayerUniforms, Uniforms, channels};
use steps::{Draw, Geometry, Step, Upload};

/// Each pass takes a command buffer or two, and drivers have only so many.
const MAX_PASSES: u32 = 256;

/// After this many frames that use little of the arena, it shrinks.
const QUIET_FRAMES: u32 = 300;

/// What is being drawn on.
#[derive(Debug)]
pub(crate) struct Target {
    pub view: wgpu::TextureView,
    /// The list's pixel at the top left corner of the view.
    pub origin: IVec2,
    /// A window's surface wants true colours, unlike a sheet.
    pub is_surface: bool,
}

/// What the shapes of a draw have in common.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Brush {
    /// In the list's pixels, inside the target and not empty.
    pub clip: IRect,
    pub mixing: Mixing,
}

#[derive(Debug)]
pub(crate) struct Recorder {
    pub gpu: Gpu,
    pub pipelines: Pipelines,
    pub sheets: Sheets,
    pub draw_calls: usize,
    arena: Arena,
    uploads: Vec<Upload>,
    steps: Vec<Step>,
    passes: u32,
    quiet_frames: u32,
    target: Target,
    /// The target's format, and its uniforms.
    format: wgpu::TextureFormat,
    uniforms: Uniforms,
    /// Where those are in the arena, once they are.
    uniforms_at: Option<usize>,
    backdrop: Option<SheetId>,
}

impl Recorder {
    /// They fit in the smallest arena.
    pub const MOST_INSTANCES: usize = 4096;

    pub fn new(gpu: Gpu) -> Self {
        let (pipelines, sheets) = (Pipelines::new(&gpu), Sheets::new(&gpu));
        Self {
            arena: Arena::new(&gpu, &pipelines.uniforms, Arena::SMALLEST),
            target: Self::no_target(&sheets),
            gpu,
            pipelines,
            sheets,
            draw_calls: 0,
            uploads: Vec::new(),
            steps: Vec::new(),
            passes: 0,
            quiet_frames: 0,
            format: FORMAT,
            uniforms: Uniforms::default(),
            uniforms_at: None,
            backdrop: None,
        }
    }

    /// Prepares for a frame of about this many quads.
    pub fn next_frame(&mut self, quads: usize) {
        self.sheets.next_frame();
        let bytes = quads.saturating_mul(size_of::<Instance>());
        if bytes > self.arena.capacity() || self.quiet_frames > QUIET_FRAMES {
            self.resize_arena(bytes.saturating_add(bytes / 4));
        }
        self.quiet_frames += 1;
    }

    /// Starts on a target, and fills all of it with a colour.
    pub fn begin(&mut self, target: Target, color: u32) {
        let texture = target.view.texture();
        self.format = texture.format();
        self.uniforms = Uniforms {
            size: [texture.width() as f32, texture.height() as f32],
            origin: target.origin.as_vec2().into(),
            piece: Sheets::piece_side(&self.gpu),
            swap: target.is_surface.into(),
            ..Uniforms::default()
        };
        let [blue, g, red, a] = channels(color).map(f64::from);
        let (r, b) = if target.is_surface { (red, blue) } else { (blue, red) };
        (self.target, self.uniforms_at) = (target, None);
        self.make_room(0);
        self.pass(wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }));
    }

    /// Lets go of the target.
    pub fn end(&mut self) {
        self.target = Self::no_target(&self.sheets);
        if let Some(backdrop) = self.backdrop.take() {
            self.sheets.release(backdrop);
        }
    }

    /// Draws the instances that `fill` writes, straight into the GPU's memory, and returns their
    /// number as `fill` does. `most` is at most [`Recorder::MOST_INSTANCES`].
    pub fn instances(
        &mut self,
        brush: Brush,
        sheets: [SheetId; SLOTS],
        most: usize,
        fill: impl FnOnce(WriteOnly<[InstanceBytes]>) -> usize,
    ) -> usize {
        const SIZE: usize = size_of::<Instance>();
        self.make_room(most * SIZE);
        let Self { gpu, arena, uniforms, .. } = self;
        let uniforms =
            *self.uniforms_at.get_or_insert_with(|| arena.write(gpu, bytemuck::bytes_of(uniforms)));
        let bytes = arena.append(gpu, |room| fill(room.into_slice(..most * SIZE).into_chunks().0) * SIZE);
        let count = bytes.len() / SIZE;
        if count > 0 {
            self.draw(Shader::Quads, brush, uniforms, sheets, Geometry::Instances(bytes));
        }
        count
    }

    pub fn instance(&mut self, brush: Brush, sheets: [SheetId; SLOTS], instance: Instance) {
        self.instances(brush, sheets, 1, |mut room| {
            room.copy_from_slice(&[bytemuck::cast(instance)]);
            1
        });
    }

    /// Draws a plain tile layer, given its cells and its table.
    pub fn layer(
        &mut self,
        brush: Brush,
        sheets: [SheetId; SLOTS],
        layer: LayerUniforms,
        words: [wgpu::BindGroup; 2],
    ) {
        self.make_room(0);
        let uniforms = self.arena.write(&self.gpu, bytemuck::bytes_of(&Uniforms { layer, ..self.uniforms }));
        self.draw(Shader::Tiles, brush, uniforms, sheets, Geometry::Layer(words));
    }

    /// Writes part of a row of a texture that nothing has drawn from in this frame.
    pub fn upload(&mut self, words: &[u32], to: &wgpu::TextureView, at: UVec2) {
        self.make_room(size_of_val(words));
        let start = self.arena.write(&self.gpu, bytemuck::cast_slice(words));
        self.uploads.push(Upload { start, words: words.len() as u32, to: to.clone(), at });
    }

    /// Copies an area of the list, as drawn so far, to a sheet.
    pub fn copy(&mut self, area: IRect, to: SheetId, at: UVec2) {
        self.steps.push(Step::Copy { from: self.target.view.clone(), area: self.in_target(area), to, at });
    }

    /// Brings an area of the backdrop up to date.
    pub fn copy_backdrop(&mut self, area: IRect) {
        let size = glam::Vec2::from(self.uniforms.size).as_uvec2();
        let backdrop = *self.backdrop.get_or_insert_with(|| self.sheets.take(&self.gpu, size, Role::Target));
        self.copy(area, backdrop, self.in_target(area).min.as_uvec2());
    }

    /// Hands all that is recorded to the GPU, followed by whatever `then` encodes.
    pub fn submit(&mut self, then: impl FnOnce(&mut wgpu::CommandEncoder)) {
        if self.arena.used() > self.arena.capacity() / 8 {
            self.quiet_frames = 0;
        }
        let mut encoder = self.gpu.device.create_command_encoder(&Default::default());
        self.encode(&mut encoder);
        then(&mut encoder);
        self.gpu.queue.submit([encoder.finish()]);
        (self.passes, self.uniforms_at) = (0, None);
    }

    pub fn has_work(&self) -> bool {
        !self.steps.is_empty()
    }

    fn draw(
        &mut self,
        shader: Shader,
        brush: Brush,
        uniforms: usize,
        sheets: [SheetId; SLOTS],
        geometry: Geometry,
    ) {
        let mut bound = [self.backdrop.filter(|_| brush.mixing.reads_backdrop()).unwrap_or_default(); _];
        bound[..SLOTS].copy_from_slice(&sheets);
        let pipeline = PipelineKey { shader, mixing: brush.mixing, format: self.format, one_sheet: false };
        let draw = Draw { pipeline, uniforms, bound, scissor: self.in_target(brush.clip), geometry };
        match self.steps.last_mut() {
            Some(Step::Draw(last)) => {
                if last.join(&draw) {
                    return;
                }
            }
            Some(Step::Pass(..)) => {}
            Some(Step::Copy { .. }) | None => self.pass(wgpu::LoadOp::Load),
        }
        self.steps.push(Step::Draw(draw));
    }

    fn pass(&mut self, load: wgpu::LoadOp<wgpu::Color>) {
        self.passes += 1;
        self.steps.push(Step::Pass(self.target.view.clone(), load));
    }

    /// Makes sure of room for these bytes, a set of uniforms and a pass.
    fn make_room(&mut self, bytes: usize) {
        let full = self.arena.used() + bytes + 2 * ALIGN > self.arena.capacity();
        if full || self.passes >= MAX_PASSES {
            self.submit(|_| {});
            if full && self.arena.capacity() < Arena::LARGEST {
                self.resize_arena(self.arena.capacity() * 2 + bytes);
            } else {
                // Or a frame of any size could gather in the driver.
                self.gpu.wait();
            }
        }
    }

    fn resize_arena(&mut self, capacity: usize) {
        let capacity = capacity.clamp(Arena::SMALLEST, Arena::LARGEST).next_multiple_of(ALIGN);
        if capacity != self.arena.capacity() {
            self.arena = Arena::new(&self.gpu, &self.pipelines.uniforms, capacity);
        }
        self.quiet_frames = 0;
    }

    fn in_target(&self, area: IRect) -> IRect {
        IRect { min: area.min - self.target.origin, max: area.max - self.target.origin }
    }

    fn no_target(sheets: &Sheets) -> Target {
        Target { view: sheets.view(SheetId::BLANK).clone(), origin: IVec2::ZERO, is_surface: false }
    }
}
