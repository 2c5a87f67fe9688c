//! Where in the sheets each living [`Texture`] is.

use std::sync::{Arc, Weak};

use etagere::{AllocId, AtlasAllocator, size2};
use glam::UVec2;
use lapwing_draw::{IRect, Texture};
use rustc_hash::FxHashMap;

use crate::device::Gpu;
use crate::sheets::{Role, SheetId, Sheets};

/// The sheet that a texture is in, and the texel at which it starts.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Place {
    pub sheet: SheetId,
    pub offset: [u16; 2],
}

impl Place {
    /// Stands for a texture that is in several pieces.
    pub const CUT: Self = Self { sheet: SheetId(u32::MAX), offset: [0; 2] };

    pub fn corner(self) -> UVec2 {
        self.offset.map(u32::from).into()
    }

    pub fn is_cut(self) -> bool {
        self.sheet == Self::CUT.sheet
    }
}

/// A sheet that holds this area of a texture, and nothing else.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Piece {
    pub sheet: SheetId,
    pub area: IRect,
}

impl Piece {
    pub fn place(&self) -> Place {
        Place { sheet: self.sheet, offset: self.area.min.to_array().map(|at| (at as u16).wrapping_neg()) }
    }
}

/// The areas of a picture that start every `side` pixels, and reach `overlap` into the next.
pub(crate) fn cut(size: UVec2, side: u32, overlap: i32) -> impl Iterator<Item = IRect> {
    IRect::sized(size.map(|length| length.div_ceil(side))).points().map(move |at| {
        let min = at * side as i32;
        IRect { min, max: min + side as i32 + overlap }.intersection(IRect::sized(size))
    })
}

#[derive(Debug)]
pub(crate) enum Home {
    Atlas(Place, AllocId),
    Own(Piece),
    Cut(Vec<Piece>),
}

impl Home {
    /// Sheets for one picture alone.
    pub fn own(gpu: &Gpu, sheets: &mut Sheets, size: UVec2, role: Role) -> Self {
        let side = Sheets::piece_side(gpu);
        let mut piece = |area: IRect| Piece { sheet: sheets.take(gpu, area.size(), role), area };
        if size.max_element() <= side {
            Self::Own(piece(IRect::sized(size)))
        } else {
            Self::Cut(cut(size, side, 1).map(piece).collect())
        }
    }

    pub fn place(&self) -> Place {
        match self {
            Self::Atlas(place, _) => *place,
            Self::Own(piece) => piece.place(),
            Self::Cut(_) => Place::CUT,
        }
    }

    /// The sheets that it has to itself.
    pub fn pieces(&self) -> &[Piece] {
        match self {
            Self::Atlas(..) => &[],
            Self::Own(piece) => std::slice::from_ref(piece),
            Self::Cut(pieces) => pieces,
        }
    }
}

/// A sheet of small images. They need no gap between them, since no texel is read by filtering.
struct Page {
    sheet: SheetId,
    space: AtlasAllocator,
    images: u32,
}

impl Page {
    /// The allocator counts images and gaps in 16 bits, and searches them in turn.
    const MAX_IMAGES: u32 = 1 << 14;

    fn add(&mut self, size: UVec2) -> Option<Home> {
        if self.images == Self::MAX_IMAGES {
            return None;
        }
        let room = self.space.allocate(size2(size.x as i32, size.y as i32))?;
        self.images += 1;
        let offset = room.rectangle.min.to_array().map(|at| at as u16);
        Some(Home::Atlas(Place { sheet: self.sheet, offset }, room.id))
    }
}

#[derive(Default)]
pub(crate) struct Textures {
    homes: FxHashMap<u64, (Weak<Texture>, Home)>,
    pages: Vec<Page>,
}

impl Textures {
    pub fn len(&self) -> usize {
        self.homes.len()
    }

    pub fn home(&self, texture: &Texture) -> Option<&Home> {
        self.homes.get(&texture.id()).map(|(_, home)| home)
    }

    /// Where a texture is, once it is on the GPU.
    pub fn place(&self, texture: &Texture) -> Place {
        self.home(texture).map(Home::place).unwrap_or_default()
    }

    pub fn pieces(&self, texture: &Texture) -> &[Piece] {
        self.home(texture).map_or(&[], Home::pieces)
    }

    pub fn insert(&mut self, texture: &Arc<Texture>, home: Home) {
        self.homes.insert(texture.id(), (Arc::downgrade(texture), home));
    }

    /// Room in the atlas, for a picture that is small enough.
    pub fn share(&mut self, gpu: &Gpu, sheets: &mut Sheets, size: UVec2) -> Option<Home> {
        if size.min_element() == 0 || size.max_element() > 1024 || size.element_product() > 512 * 512 {
            return None;
        }
        self.pages.iter_mut().rev().find_map(|page| page.add(size)).or_else(|| {
            // The first pages are smaller, so that a small game takes little memory.
            let side = (512 << self.pages.len().min(2)).max(size.max_element().next_power_of_two());
            let sheet = sheets.take(gpu, UVec2::splat(side), Role::Image);
            let side = side.min(Sheets::piece_side(gpu)) as i32;
            self.pages.push(Page { sheet, space: AtlasAllocator::new(size2(side, side)), images: 0 });
            self.pages.last_mut()?.add(size)
        })
    }

    /// Frees the room of every texture that has died.
    pub fn sweep(&mut self, sheets: &mut Sheets) {
        for (_, (_, home)) in self.homes.extract_if(|_, (texture, _)| texture.strong_count() == 0) {
            home.pieces().iter().for_each(|piece| sheets.release(piece.sheet));
            if let Home::Atlas(place, id) = home
                && let Some(page) = self.pages.iter_mut().find(|page| page.sheet == place.sheet)
            {
                page.space.deallocate(id);
                page.images -= 1;
            }
        }
    }

    /// Frees the pages that the frame's new textures have left empty.
    pub fn drop_empty_pages(&mut self, sheets: &mut Sheets) {
        self.pages.extract_if(.., |page| page.images == 0).for_each(|page| sheets.release(page.sheet));
    }
}
