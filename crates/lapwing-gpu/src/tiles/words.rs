use glam::UVec2;

use crate::recorder::Recorder;

/// Words are written this many at a time: the cells of one chunk.
pub(super) const BLOCK: usize = 1024;

/// A texture that the tile shader reads as an array of words.
#[derive(Debug)]
pub(super) struct Words {
    view: wgpu::TextureView,
    pub group: wgpu::BindGroup,
}

impl Words {
    /// Every GPU allows this width.
    const ROW: usize = 2048;

    pub fn most_blocks(recorder: &Recorder) -> u64 {
        u64::from(recorder.gpu.limit) * (Self::ROW / BLOCK) as u64
    }

    /// That many blocks of zeros.
    pub fn new(recorder: &Recorder, blocks: usize) -> Self {
        let size = UVec2::new(Self::ROW as u32, (blocks * BLOCK).div_ceil(Self::ROW) as u32);
        let view = recorder.gpu.texture(size, wgpu::TextureFormat::R32Uint, wgpu::TextureUsages::empty());
        let group = recorder.gpu.bind(&recorder.pipelines.words, [wgpu::BindingResource::TextureView(&view)]);
        Self { view, group }
    }

    pub fn write(&self, recorder: &mut Recorder, block: usize, words: &[u32]) {
        let at = UVec2::new((block * BLOCK % Self::ROW) as u32, (block * BLOCK / Self::ROW) as u32);
        recorder.upload(words, &self.view, at);
    }
}
