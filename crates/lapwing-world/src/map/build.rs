//! From Tiled's model to a map that can be played.

use std::ops::Range;
use std::sync::{Arc, Once};

use lapwing_draw::{
    Axis, Blend, Color, Grid, IRect, IVec2, Image, Layout, RenderOrder, Stagger, TileLayer, TileSet,
    TileStyle, Vec2,
};
use lapwing_tiled::{self as tiled, DrawOrder, FlatLayer, LayerKind, Orientation, Problem};
use rustc_hash::FxHashMap;

use super::art::{self, Images};
use super::names::Siblings;
use super::walls::TileWalls;
use super::{Cells, Conventions, Object, TileMap};
use crate::collision::{Index, Squares};

/// All of a map that play never changes.
#[derive(Debug)]
pub(crate) struct MapData {
    pub source: Arc<tiled::Map>,
    pub warnings: Vec<Problem>,
    pub warned: Once,
    pub(super) rules: Rules,
    pub images: Images,
    pub grid: Grid,
    pub cell_bounds: IRect,
    pub tileset: Arc<TileSet>,
    pub(super) tile_walls: TileWalls,
    /// Every layer that is not a group, from the bottom.
    pub layers: Vec<Layer>,
    /// The layers that are sorted together with the bodies. If none are, the range marks their place.
    pub actors: Range<usize>,
    pub objects: Vec<Object>,
    pub(super) object_places: FxHashMap<u32, usize>,
    pub object_index: Index,
}

/// How a map's objects and properties are understood.
#[derive(Clone, Debug, Default)]
pub(super) struct Rules {
    pub conventions: Conventions,
    pub siblings: Siblings,
}

/// A layer, with all that it takes from its groups.
#[derive(Debug)]
pub(crate) struct Layer {
    pub id: u32,
    pub name: String,
    pub visible: bool,
    /// It, or a group that it is in, is named `collision`.
    pub is_collision: bool,
    /// Likewise, `transportation`.
    pub is_transportation: bool,
    pub style: TileStyle,
    pub parallax: Vec2,
    pub blend: Blend,
    pub content: Content,
}

#[derive(Debug)]
pub(crate) enum Content {
    /// This one of [`TileMap::cells`].
    Tiles(usize),
    /// Those of [`MapData::objects`] that have something to show, in the order of drawing.
    Objects(Vec<usize>),
    /// An image, and whether it repeats across and down.
    Image(Image, [bool; 2]),
    Nothing,
}

impl TileMap {
    pub(super) fn build(
        source: Arc<tiled::Map>,
        images: Images,
        rules: Rules,
        warnings: Vec<Problem>,
    ) -> Result<Self, String> {
        let (grid, tileset, bounds) =
            (grid(&source), Arc::new(art::tileset(&source, &images)?), source.bounds());
        let side = |cells: u32| cells.min(TileLayer::MAX_CELL as u32) as i32;
        let mut data = MapData {
            source: source.clone(),
            warnings,
            warned: Once::new(),
            images,
            grid,
            cell_bounds: IRect::new(bounds.x, bounds.y, side(bounds.width), side(bounds.height)),
            tile_walls: TileWalls::new(&source, &tileset, &rules.conventions),
            rules,
            tileset,
            layers: Vec::new(),
            actors: 0..0,
            objects: Vec::new(),
            object_places: FxHashMap::default(),
            object_index: Index::default(),
        };
        let (flat, mut cells) = (source.flat_layers(), Vec::new());
        for entry in flat.iter().filter(|entry| !matches!(entry.layer.kind, LayerKind::Group(_))) {
            let place = data.layers.len();
            data.layers.push(layer(entry, &flat, &data.rules.conventions));
            data.layers[place].content = data.content(place, &entry.layer.kind, &mut cells);
        }
        data.actors = actors(&data.layers, &data.rules.conventions);

        data.object_index = Index::new(data.objects.iter().map(Object::reach).collect());
        let squares = Squares::new(grid.bounds(data.cell_bounds), grid.cell_size());
        let (removed, changed, spawned) = Default::default();
        Ok(Self { data: Arc::new(data), cells, removed, changed, spawned, squares })
    }

    /// The map as it was loaded, drawn with another image in place of its first tileset's.
    pub(crate) fn with_tileset_image(&self, image: Image) -> Result<Self, String> {
        let first = self.tiled().tilesets.first().and_then(|entry| entry.tileset.image.as_ref());
        let mut images = self.data.images.clone();
        images.insert(first.ok_or("its first tileset has no single image to replace")?, image);
        Self::build(self.data.source.clone(), images, self.data.rules.clone(), self.data.warnings.clone())
    }
}

impl MapData {
    fn add_object(&mut self, layer: usize, object: &tiled::Object) {
        let twins = (0..1 << 8).map(|twin| object.id.wrapping_add(twin << 24));
        let spare = (0..=u32::MAX - self.objects.len() as u32).rev();
        let id = twins.chain(spare).find(|id| !self.object_places.contains_key(id)).unwrap_or(object.id);
        self.object_places.insert(id, self.objects.len());
        self.objects.push(Object::new(self, layer, id, object.clone()));
    }

    fn content(&mut self, layer: usize, kind: &LayerKind, cells: &mut Vec<Cells>) -> Content {
        match kind {
            LayerKind::Tiles(tiles) => {
                let chunks =
                    tiles.chunks.iter().map(|chunk| (IVec2::new(chunk.x, chunk.y), chunk.cells.clone()));
                let has_walls = tiles.gids.iter().any(|&id| self.tile_walls.is_wall(&self.layers[layer], id));
                let tiles = TileLayer::from_chunks(self.grid, self.tileset.clone(), chunks, &tiles.gids);
                cells.push(Cells { tiles, layer, has_walls });
                Content::Tiles(cells.len() - 1)
            }
            LayerKind::Objects(objects) => {
                let first = self.objects.len();
                objects.objects.iter().for_each(|object| self.add_object(layer, object));
                let mut shown: Vec<_> =
                    (first..self.objects.len()).filter(|&place| self.objects[place].is_drawn()).collect();
                if objects.draw_order == DrawOrder::TopDown {
                    tiled::sort_by(&mut shown, |&a, &b| {
                        self.objects[a].tiled().y.total_cmp(&self.objects[b].tiled().y)
                    });
                }
                Content::Objects(shown)
            }
            LayerKind::Image(picture) => {
                match picture.image.as_ref().and_then(|image| self.images.get(image)) {
                    Some(image) => Content::Image(art::widened(image, picture.repeat), picture.repeat),
                    None => Content::Nothing,
                }
            }
            LayerKind::Group(_) => Content::Nothing,
        }
    }
}

fn layer(entry: &FlatLayer, all: &[FlatLayer], conventions: &Conventions) -> Layer {
    let lineage = || std::iter::successors(Some(entry), |entry| all.get(entry.parent?));

    let [r, g, b, a] = entry.tint.map(|channel| (channel * 255.0).round() as u8);
    Layer {
        id: entry.layer.id,
        name: entry.layer.name.clone(),
        visible: entry.visible,
        is_collision: lineage().any(|entry| conventions.is_collision_layer(&entry.layer.name)),
        is_transportation: lineage().any(|entry| conventions.is_door_layer(&entry.layer.name)),
        style: TileStyle {
            offset: entry.offset.into(),
            tint: Color { r, g, b, a },
            opacity: entry.opacity,
            time_ms: 0,
        },
        parallax: entry.parallax.into(),
        blend: blend(entry.layer.blend_mode),
        content: Content::Nothing,
    }
}

fn actors(layers: &[Layer], conventions: &Conventions) -> Range<usize> {
    if let Some(first) = layers.iter().position(|layer| conventions.is_actor_layer(&layer.name)) {
        let more =
            layers[first + 1..].iter().take_while(|layer| matches!(layer.content, Content::Objects(_)));
        return first..first + 1 + more.count();
    }
    let is_overhead = |layer: &Layer| {
        let name = layer.name.to_lowercase();
        let word = name.split(|letter: char| !letter.is_alphabetic()).next().unwrap_or_default();
        ["above", "aboveplayer", "over", "overhead", "foreground"].contains(&word)
    };
    let place = layers.iter().position(is_overhead).unwrap_or(layers.len());
    place..place
}

fn grid(map: &tiled::Map) -> Grid {
    let axis = if map.stagger_axis == tiled::StaggerAxis::X { Axis::X } else { Axis::Y };
    let stagger = Stagger { axis, even: map.stagger_index == tiled::StaggerIndex::Even };
    Grid {
        tile_size: IVec2::new(map.tile_width as i32, map.tile_height as i32),
        layout: match map.orientation {
            Orientation::Orthogonal => Layout::Orthogonal,
            Orientation::Isometric => Layout::Isometric { rows: map.height as i32 },
            Orientation::Staggered => Layout::Staggered(stagger),
            Orientation::Hexagonal => Layout::Hexagonal(stagger, map.hex_side_length),
            Orientation::Oblique => Layout::Oblique(map.skew.into()),
        },
        order: match map.render_order {
            tiled::RenderOrder::RightDown => RenderOrder::RightDown,
            tiled::RenderOrder::RightUp => RenderOrder::RightUp,
            tiled::RenderOrder::LeftDown => RenderOrder::LeftDown,
            tiled::RenderOrder::LeftUp => RenderOrder::LeftUp,
        },
    }
}

fn blend(mode: tiled::BlendMode) -> Blend {
    macro_rules! same {
        ($($name:ident)*) => { match mode { $(tiled::BlendMode::$name => Blend::$name,)* } };
    }
    same!(Normal Add Multiply Screen Overlay Darken Lighten ColorDodge ColorBurn HardLight SoftLight Difference Exclusion)
}
