//! From Tiled's tilesets to pictures that can be drawn.

use lapwing_draw::{Color, Content, IRect, Image, Pixels, TileArt, TileSet, Vec2};
use lapwing_tiled::{self as tiled, FillMode, RenderSize};
use rustc_hash::FxHashMap;

/// The decoded form of every image that a map names.
#[derive(Clone, Debug, Default)]
pub(crate) struct Images(FxHashMap<(tiled::ImageSource, Option<tiled::Color>), Image>);

impl Images {
    /// Applies the colour key, if the map gives one.
    pub fn insert(&mut self, named: &tiled::Image, image: Image) {
        let image = named.transparent.map_or(image.clone(), |key| keyed(&image, color(key)));
        self.0.insert((named.source.clone(), named.transparent), image);
    }

    pub fn get(&self, named: &tiled::Image) -> Option<&Image> {
        self.0.get(&(named.source.clone(), named.transparent))
    }

    pub fn size(&self, named: &tiled::Image) -> Option<[u32; 2]> {
        self.get(named).map(|image| image.size().as_uvec2().into())
    }
}

pub(super) fn color(tiled::Color { r, g, b, a }: tiled::Color) -> Color {
    Color { r, g, b, a }
}

fn keyed(image: &Image, key: Color) -> Image {
    let texture = image.texture();
    let Content::Pixels(pixels) = texture.content() else { return image.clone() };
    let (mut pixels, key) = (pixels.clone(), Color { a: 255, ..key }.premultiplied());
    pixels.data_mut().iter_mut().filter(|pixel| **pixel == key).for_each(|pixel| *pixel = 0);
    Image::new(pixels)
}

/// A small image repeated along the axes on which its layer repeats, so that few copies fill a screen.
pub(super) fn widened(image: &Image, repeat: [bool; 2]) -> Image {
    let (size, texture) = (image.size().as_uvec2(), image.texture());
    let times = |axis: usize| if repeat[axis] { 128u32.div_ceil(size[axis].max(1)) } else { 1 };
    match texture.content() {
        Content::Pixels(pixels) if times(0) * times(1) > 1 => {
            Image::new(Pixels::from_fn((size.x * times(0), size.y * times(1)), |x, y| {
                pixels.get(x % size.x, y % size.y)
            }))
        }
        _ => image.clone(),
    }
}

/// How a picture of `texels` from this tileset is drawn in a box of `size`.
pub(super) fn fitted(tileset: &tiled::Tileset, texels: Vec2, size: Vec2) -> TileArt {
    let scale = size / texels;
    let (scale, picture) = match tileset.fill_mode {
        FillMode::Stretch => (scale, size),
        FillMode::PreserveAspectFit => (Vec2::splat(scale.min_element()), texels * scale.min_element()),
    };
    TileArt { size, picture, offset: Vec2::new(tileset.offset[0] as f32, tileset.offset[1] as f32) * scale }
}

/// The art for every gid of a map.
pub(super) fn tileset(map: &tiled::Map, images: &Images) -> Result<TileSet, String> {
    let (mut set, cell) = (TileSet::default(), Vec2::new(map.tile_width as f32, map.tile_height as f32));
    for (index, entry) in map.tilesets.iter().enumerate() {
        let tileset = &*entry.tileset;
        // Where a sheet has grown since the map was saved, the next tileset keeps its ids.
        let end = map.tilesets.get(index + 1).map_or(u32::MAX, |next| next.first_gid);
        let gid = |id: u32| entry.first_gid.checked_add(id).filter(|&gid| gid < end);
        let sheet = tileset.image.as_ref().and_then(|image| images.get(image));
        let on_sheet = 0..sheet.map_or(0, |sheet| tileset.tile_count(sheet.size().as_uvec2().into()));
        let own = tileset.tiles.iter().filter_map(|tile| Some((tile.id, images.get(tile.image.as_ref()?)?)));
        for (id, image) in on_sheet.map_while(|id| gid(id).and(Some(id).zip(sheet))).chain(own) {
            let Some((gid, area)) = gid(id).zip(tileset.tile_rect(id, image.size().as_uvec2().into())) else {
                continue;
            };
            if gid > TileSet::MAX_ID {
                return Err(format!(
                    "the tileset `{}` has tile ids past the limit of {}",
                    tileset.name,
                    TileSet::MAX_ID
                ));
            }
            let picture = image.region(IRect::new(area.x, area.y, area.width as i32, area.height as i32));
            let size = if tileset.render_size == RenderSize::Grid { cell } else { picture.size() };
            set.insert(gid, &picture, fitted(tileset, picture.size(), size));
        }
        for (id, tile) in tileset.tiles.iter().filter_map(|tile| Some((gid(tile.id)?, tile))) {
            set.animate(
                id,
                tile.animation.iter().map(|frame| (gid(frame.tile).unwrap_or(0), frame.duration)),
            );
        }
    }
    Ok(set)
}
