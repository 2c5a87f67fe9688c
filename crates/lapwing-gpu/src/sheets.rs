//! The GPU's colour textures: atlas pages, large images and off-screen targets.

use glam::UVec2;
use rustc_hash::FxHashMap;
use wgpu::TextureUsages as Usage;

use crate::device::Gpu;

/// How many sheets one draw call reads.
pub(crate) const SLOTS: usize = 8;

/// Sheets hold a pixel's bytes as they are, so this format's red is really blue. WebGL2 has no
/// format with blue first.
pub(crate) const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Rgba8Unorm;

/// For how many frames a spare sheet or an unused binding is kept.
const KEPT_FRAMES: u64 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct SheetId(pub u32);

impl SheetId {
    /// One clear texel, for slots that have no other use.
    pub const BLANK: Self = Self(0);
}

/// The sheet in each slot, and last the backdrop.
pub(crate) type Bound = [SheetId; SLOTS + 1];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// Filled by uploads, which all run before a submission's drawing.
    Image,
    /// Drawn on and copied in order, so it may serve many times in one submission.
    Target,
}

#[derive(Debug)]
pub(crate) struct Sheets {
    all: Vec<Option<(wgpu::TextureView, Role)>>,
    vacant: Vec<SheetId>,
    /// Each with the frame in which it was released.
    spare: Vec<(SheetId, u64)>,
    groups: FxHashMap<Bound, (wgpu::BindGroup, u64)>,
    frame: u64,
}

impl Sheets {
    /// No sheet has a longer side, so that a position in one takes 13 bits.
    const MAX_SIDE: u32 = 8192;

    pub fn new(gpu: &Gpu) -> Self {
        let all = vec![Some((gpu.texture(UVec2::ONE, FORMAT, Usage::empty()), Role::Image))];
        Self { all, vacant: Vec::new(), spare: Vec::new(), groups: FxHashMap::default(), frame: 0 }
    }

    /// The side of the pieces that larger images are cut into. Their sheets have one more row and
    /// column, for smoothing across the cut.
    pub fn piece_side(gpu: &Gpu) -> u32 {
        gpu.limit.min(Self::MAX_SIDE) - 1
    }

    /// A sheet of at least this size, holding anything.
    pub fn take(&mut self, gpu: &Gpu, size: UVec2, role: Role) -> SheetId {
        // Rounding lets a layer whose size changes from frame to frame find a spare.
        let (size, usage) = match role {
            Role::Image => (size, Usage::empty()),
            Role::Target => {
                (size.map(|side| side.next_multiple_of(64)), Usage::RENDER_ATTACHMENT | Usage::COPY_SRC)
            }
        };
        let size = size.clamp(UVec2::ONE, UVec2::splat(gpu.limit));
        let fits = |&(id, _): &(SheetId, u64)| (self.size(id), self.entry(id).1) == (size, role);
        if let Some(index) = self.spare.iter().rposition(fits) {
            return self.spare.swap_remove(index).0;
        }
        let id = self.vacant.pop().unwrap_or_else(|| {
            self.all.push(None);
            SheetId(self.all.len() as u32 - 1)
        });
        self.all[id.0 as usize] = Some((gpu.texture(size, FORMAT, usage), role));
        id
    }

    pub fn release(&mut self, id: SheetId) {
        self.spare.push((id, self.frame));
    }

    pub fn view(&self, id: SheetId) -> &wgpu::TextureView {
        &self.entry(id).0
    }

    pub fn size(&self, id: SheetId) -> UVec2 {
        let texture = self.view(id).texture();
        UVec2::new(texture.width(), texture.height())
    }

    /// The memory of all sheets.
    pub fn bytes(&self) -> u64 {
        let textures = self.all.iter().flatten().map(|(view, _)| view.texture());
        textures.map(|texture| u64::from(texture.width() * texture.height()) * 4).sum()
    }

    pub fn group(&mut self, gpu: &Gpu, layout: &wgpu::BindGroupLayout, bound: Bound) -> &wgpu::BindGroup {
        if !self.groups.contains_key(&bound) {
            let group = gpu.bind(layout, bound.map(|id| wgpu::BindingResource::TextureView(self.view(id))));
            self.groups.insert(bound, (group, 0));
        }
        let (group, used) = self.groups.get_mut(&bound).expect("it is there by now");
        *used = self.frame;
        group
    }

    /// Frees what has gone unused. A binding is never used later than its sheets are released, so it
    /// never outlives them.
    pub fn next_frame(&mut self) {
        self.frame += 1;
        let oldest = self.frame.saturating_sub(KEPT_FRAMES);
        self.groups.retain(|_, (_, used)| *used >= oldest);
        for (id, _) in self.spare.extract_if(.., |(_, released)| *released < oldest) {
            self.all[id.0 as usize] = None;
            self.vacant.push(id);
        }
    }

    fn entry(&self, id: SheetId) -> &(wgpu::TextureView, Role) {
        self.all[id.0 as usize].as_ref().expect("an id is dropped when its sheet is released")
    }
}
