//! Maps.

use std::sync::Arc;

use super::{Color, FlatLayer, GID_MASK, Image, Layer, LayerKind, Object, Properties, Rect, Tile, Tileset};
use super::{compare_names, layer};

keywords! {
    /// The shape of a map's grid.
    Orientation {
        Orthogonal = "orthogonal",
        Isometric = "isometric",
        Staggered = "staggered",
        Hexagonal = "hexagonal",
        Oblique = "oblique",
    }
}

keywords! {
    /// The order in which the cells of an orthogonal or oblique map are drawn, row by row.
    RenderOrder { RightDown = "right-down", RightUp = "right-up", LeftDown = "left-down", LeftUp = "left-up" }
}

keywords! {
    /// Whether every other row (`Y`) or column (`X`) is shifted.
    StaggerAxis { Y = "y", X = "x" }
}

keywords! {
    /// Which rows or columns are shifted.
    StaggerIndex { Odd = "odd", Even = "even" }
}

/// A whole map, with its tilesets and templates read in.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Map {
    /// The path that the map was loaded under.
    pub path: String,
    /// The map's class, or empty.
    pub class: String,
    /// The shape of the grid.
    pub orientation: Orientation,
    /// The order in which cells are drawn.
    pub render_order: RenderOrder,
    /// Columns. An infinite map has cells outside them.
    pub width: u32,
    /// Rows. An infinite map has cells outside them.
    pub height: u32,
    /// The width of a cell in pixels, at least 1.
    pub tile_width: u32,
    /// The height of a cell in pixels, at least 1.
    pub tile_height: u32,
    /// Whether the map has no edge.
    pub infinite: bool,
    /// The length in pixels of a hexagon's side along the stagger axis. 0 unless the map is hexagonal.
    pub hex_side_length: i32,
    /// For staggered and hexagonal maps.
    pub stagger_axis: StaggerAxis,
    /// For staggered and hexagonal maps.
    pub stagger_index: StaggerIndex,
    /// For oblique maps: pixels of x for each row, and of y for each column.
    pub skew: [i32; 2],
    /// The view centre, in pixels, at which parallax moves no layer.
    pub parallax_origin: [f32; 2],
    /// The colour behind all layers.
    pub background: Option<Color>,
    /// An id above that of every object.
    pub next_object_id: u32,
    /// By rising `first_gid`. Tilesets that only templates name come after the map's own.
    pub tilesets: Vec<MapTileset>,
    /// The top of the layer tree, bottom layer first.
    pub layers: Vec<Layer>,
    /// Custom properties.
    pub properties: Properties,
}

/// A tileset as one map or template numbers it.
#[derive(Debug, Clone, PartialEq)]
pub struct MapTileset {
    /// The gid of the tile whose id is 0.
    pub first_gid: u32,
    /// The map or template that names or embeds the tileset.
    pub named_by: String,
    /// The tileset.
    pub tileset: Arc<Tileset>,
}

impl Map {
    /// Every layer, bottom first, with what it takes from the groups around it. A group comes just
    /// before its children.
    pub fn flat_layers(&self) -> Vec<FlatLayer<'_>> {
        layer::flatten(&self.layers)
    }

    /// The first layer with this name in any letter case, at any depth.
    pub fn layer(&self, name: &str) -> Option<&Layer> {
        let mut layers = self.flat_layers().into_iter().map(|flat| flat.layer);
        layers.find(|layer| compare_names(&layer.name, name).is_eq())
    }

    /// The objects of every layer, in file order.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.flat_layers().into_iter().filter_map(|flat| flat.layer.as_objects()).flat_map(|l| &l.objects)
    }

    /// The object with this id.
    pub fn object(&self, id: u32) -> Option<&Object> {
        self.objects().find(|object| object.id == id)
    }

    /// The index in `tilesets` and the tile id that a gid stands for. Flags are ignored.
    ///
    /// The tileset may be too small to have that id: see [`Tileset::tile_rect`].
    pub fn locate(&self, gid: u32) -> Option<(usize, u32)> {
        locate(&self.tilesets, gid)
    }

    /// The class, properties, shapes and animation of a gid's tile, if it has any. Flags are ignored.
    pub fn tile(&self, gid: u32) -> Option<&Tile> {
        let (index, id) = self.locate(gid)?;
        self.tilesets[index].tileset.tile(id)
    }

    /// The cells that the map covers. For an infinite map, that is the union of its layers'
    /// [`bounds`](super::TileLayer::bounds), or one cell if it has no tile.
    pub fn bounds(&self) -> Rect {
        if !self.infinite {
            return Rect { x: 0, y: 0, width: self.width, height: self.height };
        }
        let layers = self.flat_layers().into_iter().filter_map(|flat| flat.layer.as_tiles()?.bounds);
        layers.reduce(Rect::union).unwrap_or(Rect { x: 0, y: 0, width: 1, height: 1 })
    }

    /// The images of all tilesets, then those of image layers. A file named twice comes twice.
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        let layers = self.flat_layers().into_iter().filter_map(|flat| match &flat.layer.kind {
            LayerKind::Image(layer) => layer.image.as_ref(),
            _ => None,
        });
        self.tilesets.iter().flat_map(|entry| entry.tileset.images()).chain(layers)
    }

    /// The files that lead to one of the map's images, such as map then tileset, for an error message.
    pub fn chain_to(&self, image: &Image) -> Vec<String> {
        let holder = self.tilesets.iter().find(|entry| entry.tileset.path.as_ref() == Some(&image.named_by));
        let mut chain = vec![self.path.clone()];
        chain.extend(holder.map(|entry| entry.named_by.clone()));
        chain.push(image.named_by.clone());
        chain.dedup();
        chain
    }
}

pub(crate) fn locate(tilesets: &[MapTileset], gid: u32) -> Option<(usize, u32)> {
    let gid = gid & GID_MASK;
    let index = tilesets.partition_point(|entry| entry.first_gid <= gid).checked_sub(1)?;
    (gid != 0).then(|| (index, gid - tilesets[index].first_gid))
}
