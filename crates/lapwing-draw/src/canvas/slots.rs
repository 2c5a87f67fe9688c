use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::{Image, Texture};

/// Which of a list's textures each image is.
#[derive(Debug)]
pub(super) struct Slots {
    /// Answers most questions in one load, since ids are handed out in order.
    recent: Box<[(u64, u32); 256]>,
    all: FxHashMap<u64, u32>,
}

impl Default for Slots {
    fn default() -> Self {
        Self { recent: Box::new([(0, 0); 256]), all: FxHashMap::default() }
    }
}

impl Slots {
    pub fn clear(&mut self) {
        self.recent.fill((0, 0));
        self.all.clear();
    }

    #[inline]
    pub fn of_image(&mut self, image: &Image, textures: &mut Vec<Arc<Texture>>) -> u32 {
        self.find(image.id, textures, &|| image.texture())
    }

    pub fn of_texture(&mut self, texture: &Arc<Texture>, textures: &mut Vec<Arc<Texture>>) -> u32 {
        self.find(texture.id(), textures, &|| texture.clone())
    }

    #[inline]
    fn find(&mut self, id: u64, textures: &mut Vec<Arc<Texture>>, texture: &dyn Fn() -> Arc<Texture>) -> u32 {
        match self.recent[Self::place(id)] {
            (known, slot) if known == id => slot,
            _ => self.look_up(id, textures, texture),
        }
    }

    #[cold]
    fn look_up(
        &mut self,
        id: u64,
        textures: &mut Vec<Arc<Texture>>,
        texture: &dyn Fn() -> Arc<Texture>,
    ) -> u32 {
        let slot = *self.all.entry(id).or_insert_with(|| {
            textures.push(texture());
            textures.len() as u32 - 1
        });
        self.recent[Self::place(id)] = (id, slot);
        slot
    }

    /// An image takes two ids, one for itself and one for its texture.
    #[inline]
    fn place(id: u64) -> usize {
        usize::from((id >> 1) as u8)
    }
}
