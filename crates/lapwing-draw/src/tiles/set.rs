use std::f32::consts::FRAC_PI_3;
use std::sync::Arc;

use glam::{Affine2, Mat2, Vec2};
use rustc_hash::FxHashMap;

use crate::canvas::rotation;
use crate::texture::unique_id;
use crate::{Image, Texture, Tile};

/// How large a tile is drawn, and where.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileArt {
    /// The size of its box, whose bottom left corner is that of the cell.
    pub size: Vec2,
    /// The size of its picture, which is centred in the box.
    pub picture: Vec2,
    /// How far the box is moved.
    pub offset: Vec2,
}

impl TileArt {
    /// A picture of this size that fills its box.
    pub fn sized(size: Vec2) -> Self {
        Self { size, picture: size, offset: Vec2::ZERO }
    }

    /// From the square 0,0 to 1,1 over the picture, to pixels from the bottom left corner of the
    /// cell, with the tile's flips and turns. Collision shapes go through it as well.
    #[inline]
    pub fn place(&self, tile: Tile, hexagonal: bool) -> Affine2 {
        let sign = |bit| if tile.has(bit) { -1.0 } else { 1.0 };
        let flip = Vec2::new(sign(Tile::FLIP_X), sign(Tile::FLIP_Y));
        let (mut matrix, mut size) = (Mat2::from_diagonal(self.picture * flip), self.size);
        if hexagonal && tile.has(Tile::FLIP_DIAGONAL | Tile::TURN_120) {
            let sixths = u8::from(tile.has(Tile::FLIP_DIAGONAL)) + 2 * u8::from(tile.has(Tile::TURN_120));
            matrix = rotation(f32::from(sixths) * FRAC_PI_3) * matrix;
        } else if tile.has(Tile::FLIP_DIAGONAL) {
            matrix = Mat2::from_cols(Vec2::Y * self.picture.x * flip.y, Vec2::X * self.picture.y * flip.x);
            size = Vec2::new(size.y, size.x);
        }
        let center = self.offset + size * Vec2::new(0.5, -0.5);
        Affine2::from_mat2_translation(matrix, center - matrix * Vec2::splat(0.5))
    }
}

/// Where a tile's picture is, and how it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TileSource {
    /// The index in [`TileSet::textures`].
    pub texture: u32,
    /// `x, y, width, height` in that texture, not empty.
    pub source: [u16; 4],
    /// Its size and place.
    pub art: TileArt,
}

/// The art for every tile id of a map. Layers share it behind an `Arc`, after which it is fixed.
#[derive(Debug)]
pub struct TileSet {
    id: u64,
    textures: Vec<Arc<Texture>>,
    slots: FxHashMap<u64, u32>,
    sources: Vec<Option<TileSource>>,
    /// For each animated id, its frames: the id shown, and the time at which it gives way.
    animations: FxHashMap<u32, Vec<(u32, u64)>>,
}

impl Default for TileSet {
    fn default() -> Self {
        let (slots, animations) = Default::default();
        Self { id: unique_id(), textures: Vec::new(), slots, sources: Vec::new(), animations }
    }
}

impl TileSet {
    /// The highest id that can have art.
    pub const MAX_ID: u32 = (1 << 21) - 1;

    /// Gives the ids from 1 up to the images, each at its own size.
    pub fn new<'a>(images: impl IntoIterator<Item = &'a Image>) -> Self {
        let mut set = Self::default();
        for (id, image) in (1..).zip(images) {
            set.insert(id, image, TileArt::sized(image.size()));
        }
        set
    }

    /// Gives an id its picture. An empty image, id 0 and ids past [`TileSet::MAX_ID`] stay unseen.
    pub fn insert(&mut self, id: u32, image: &Image, art: TileArt) {
        if (1..=Self::MAX_ID).contains(&id) && image.size().min_element() > 0.0 {
            let texture = *self.slots.entry(image.id).or_insert_with(|| {
                self.textures.push(image.texture());
                self.textures.len() as u32 - 1
            });
            self.sources.resize(self.sources.len().max(id as usize + 1), None);
            self.sources[id as usize] = Some(TileSource { texture, source: image.source, art });
        }
    }

    /// Makes an id show other ids in a loop, each for some milliseconds.
    pub fn animate(&mut self, id: u32, frames: impl IntoIterator<Item = (u32, u32)>) {
        let mut end = 0;
        let ends = frames.into_iter().map(|(shown, ms)| {
            end += u64::from(ms);
            (shown, end)
        });
        let frames: Vec<_> = ends.collect();
        if !frames.is_empty() {
            self.animations.insert(id, frames);
        }
    }

    /// Differs from that of every other tileset.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The textures that its tiles come from.
    pub fn textures(&self) -> &[Arc<Texture>] {
        &self.textures
    }

    /// One more than the highest id that has a picture.
    pub fn id_limit(&self) -> u32 {
        self.sources.len() as u32
    }

    /// An id's own picture, whether or not it is animated.
    #[inline]
    pub fn source(&self, id: u32) -> Option<&TileSource> {
        self.sources.get(id as usize)?.as_ref()
    }

    /// The animated ids, in no fixed order.
    pub fn animated(&self) -> impl Iterator<Item = u32> {
        self.animations.keys().copied()
    }

    /// The id whose picture `id` shows at this time.
    #[inline]
    pub fn frame(&self, id: u32, time_ms: u64) -> u32 {
        let Some(frames) = self.animations.get(&id) else { return id };
        match time_ms.checked_rem(frames[frames.len() - 1].1) {
            Some(time) if time_ms > 0 => frames[frames.partition_point(|&(_, end)| end <= time)].0,
            _ => frames[0].0,
        }
    }

    /// Every picture that `id` ever shows.
    pub fn pictures(&self, id: u32) -> impl Iterator<Item = &TileSource> {
        let frames = self.animations.get(&id);
        let shown = frames.into_iter().flatten().map(|&(shown, _)| shown);
        shown.chain(frames.is_none().then_some(id)).filter_map(|shown| self.source(shown))
    }
}
