//! The pixels of off-screen layers: all that the renderer keeps of a texture.

use std::sync::{Arc, Weak};

use lapwing_draw::{Content, DrawList, Texture};
use rustc_hash::FxHashMap;

/// A layer that no picture has shown for this many is forgotten. It can always be drawn again.
const IDLE_PICTURES: u64 = 600;
/// The most pixels kept for layers that the last picture did not show: 128 MiB.
const IDLE_PIXELS: usize = 32 << 20;

#[derive(Default)]
pub struct Offscreen {
    layers: FxHashMap<u64, Layer>,
    /// Counts pictures.
    now: u64,
    /// The memory of layers that have just died, for those that a game makes anew in every frame.
    spare: Vec<Vec<u32>>,
    /// Layers to draw, from the last. It stands in for recursion, as layers nest to any depth.
    pending: Vec<Arc<Texture>>,
}

struct Layer {
    texture: Weak<Texture>,
    pixels: Vec<u32>,
    used: u64,
}

impl Offscreen {
    pub fn len(&self) -> usize {
        self.layers.len()
    }

    /// The pixels of any texture of the list that was last prepared.
    #[inline]
    pub fn pixels<'a>(&'a self, texture: &'a Texture) -> &'a [u32] {
        match texture.content() {
            Content::Pixels(pixels) => pixels.data(),
            Content::Drawn(_) => &self.layers[&texture.id()].pixels,
        }
    }

    /// Has `draw` make each layer that `list` needs, inner ones first, and forgets stale ones.
    pub fn prepare(&mut self, list: &DrawList, mut draw: impl FnMut(&DrawList, &Self, &mut [u32])) {
        self.now += 1;
        let dead = self.layers.extract_if(|_, layer| layer.texture.strong_count() == 0);
        self.spare.extend(dead.map(|(_, layer)| layer.pixels));
        self.require(list);
        while let Some(texture) = self.pending.last().cloned() {
            if let Content::Drawn(list) = texture.content()
                && !self.layers.contains_key(&texture.id())
            {
                if !self.require(list) {
                    continue;
                }
                let mut pixels = self.memory(list.size().element_product() as usize);
                draw(list, self, &mut pixels);
                self.layers.insert(
                    texture.id(),
                    Layer { texture: Arc::downgrade(&texture), pixels, used: self.now },
                );
                // Nothing can show a layer that only this one holds, now that this one is drawn.
                let hidden = list.textures().iter().filter(|inner| Arc::strong_count(inner) == 1);
                self.spare.extend(hidden.filter_map(|inner| Some(self.layers.remove(&inner.id())?.pixels)));
            }
            self.pending.pop();
        }
        self.spare.clear();
        self.forget_idle();
    }

    /// Marks the layers of a list as used, and queues the missing ones. True if none is missing.
    fn require(&mut self, list: &DrawList) -> bool {
        let before = self.pending.len();
        let of_tiles = list.tiles().iter().flat_map(|tiles| tiles.layer.tileset().textures());
        for texture in list.textures().iter().chain(of_tiles) {
            if let Content::Drawn(_) = texture.content() {
                match self.layers.get_mut(&texture.id()) {
                    Some(layer) => layer.used = self.now,
                    None => self.pending.push(texture.clone()),
                }
            }
        }
        self.pending.len() == before
    }

    fn memory(&mut self, len: usize) -> Vec<u32> {
        let fits = self.spare.iter().rposition(|spare| (len..=len * 2).contains(&spare.capacity()));
        let Some(index) = fits else {
            self.spare.pop();
            return vec![0; len];
        };
        let mut pixels = self.spare.swap_remove(index);
        pixels.resize(len, 0);
        pixels
    }

    fn forget_idle(&mut self) {
        let (now, mut longest) = (self.now, IDLE_PICTURES);
        loop {
            self.layers.retain(|_, layer| now - layer.used <= longest);
            let idle = self.layers.values().filter(|layer| layer.used != now);
            if idle.map(|layer| layer.pixels.capacity()).sum::<usize>() <= IDLE_PIXELS {
                return;
            }
            longest /= 2;
        }
    }
}
