//! One map.

mod arrays;
mod art;
mod atlas;
mod build;
mod conventions;
mod door;
mod load;
mod names;
mod object;
mod start;
mod walls;
mod weight;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use lapwing_draw::{Color, Grid, IRect, IVec2, Rect, Tile, TileLayer, Vec2};
use lapwing_tiled::{self as tiled, Problem};

use crate::Property;
use crate::collision::Squares;

pub use arrays::ArrayMap;
pub(crate) use atlas::Atlas;
pub(crate) use build::{Content, Layer, MapData};
pub use conventions::Conventions;
pub use door::{Arrival, Destination, Door};
pub use load::Scene;
pub(crate) use load::{map_of, with_document};
pub(crate) use names::{is_json_map, is_map_name};
pub use object::Object;
pub(crate) use walls::Role;
pub(crate) use weight::Weight;

/// A map from a Tiled file or from [arrays](ArrayMap): its picture, its walls and its objects.
///
/// A clone is cheap. Clones share what was loaded, and each has its own changes.
#[derive(Clone, Debug)]
pub struct TileMap {
    pub(crate) data: Arc<MapData>,
    /// The cells of each tile layer, in the order of the layers.
    pub(crate) cells: Vec<Cells>,
    removed: BTreeSet<u32>,
    changed: BTreeMap<u32, Object>,
    /// The objects that have become bodies, for as long as the player stays.
    spawned: BTreeSet<u32>,
    pub(crate) squares: Squares,
}

#[derive(Clone, Debug)]
pub(crate) struct Cells {
    pub tiles: TileLayer,
    /// Its place in [`MapData::layers`].
    pub layer: usize,
    /// Whether any of its tiles may be a wall.
    pub has_walls: bool,
}

/// Whether two names are the same in any letter case.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    a.trim().chars().flat_map(char::to_lowercase).eq(b.trim().chars().flat_map(char::to_lowercase))
}

impl TileMap {
    /// The path of its file among the assets, or the name of a map made from arrays.
    pub fn path(&self) -> &str {
        &self.data.source.path
    }

    /// The map as Tiled's files hold it, without the changes made in play.
    pub fn tiled(&self) -> &tiled::Map {
        &self.data.source
    }

    /// Faults in its files that Tiled also lets pass.
    pub fn warnings(&self) -> &[Problem] {
        &self.data.warnings
    }

    /// The maths between its cells and its pixels.
    pub fn grid(&self) -> &Grid {
        &self.data.grid
    }

    /// Its cells. Those of an infinite map reach as far as its tiles do.
    pub fn cell_bounds(&self) -> IRect {
        self.data.cell_bounds
    }

    /// The pixels that its cells take up.
    pub fn bounds(&self) -> Rect {
        self.grid().bounds(self.cell_bounds())
    }

    /// The colour behind its layers, if it has one.
    pub fn background(&self) -> Option<Color> {
        self.data.source.background.map(art::color)
    }

    /// The tile in a cell of the layer of this name. It is empty if there is no such layer.
    pub fn tile(&self, layer: &str, cell: impl Into<IVec2>) -> Tile {
        self.tile_layer(layer).map_or(Tile::EMPTY, |index| self.cells[index].tiles.get(cell))
    }

    /// The class and properties that its tileset gives a tile, if any.
    pub fn about(&self, tile: Tile) -> Option<&tiled::Tile> {
        self.data.source.tile(tile.0)
    }

    /// Puts a tile in a cell, at once for drawing and for collision.
    ///
    /// # Panics
    /// With the nearest name, if there is no such tile layer.
    #[track_caller]
    pub fn set_tile(&mut self, layer: &str, cell: impl Into<IVec2>, tile: Tile) {
        self.set_tile_at(self.expect_tile_layer(layer), cell.into(), tile);
    }

    /// Its objects, in the order of the file.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.data.objects.iter().filter_map(|object| self.as_it_is(object))
    }

    /// Its objects of a class, in any letter case.
    pub fn objects_of<'a>(&'a self, class: &'a str) -> impl Iterator<Item = &'a Object> {
        self.objects().filter(move |object| same_name(object.class(), class))
    }

    /// The object with this id of Tiled's.
    pub fn object(&self, id: u32) -> Option<&Object> {
        self.as_it_is(&self.data.objects[*self.data.object_places.get(&id)?])
    }

    /// The first object with this name, in any letter case.
    pub fn object_named(&self, name: &str) -> Option<&Object> {
        self.objects().find(|object| same_name(object.name(), name))
    }

    /// The objects whose shapes overlap an area, in the order of the file.
    pub fn objects_in(&self, area: Rect) -> Vec<&Object> {
        let mut places = Vec::new();
        self.data.object_index.near(area, |place| places.push(place));
        places.sort_unstable();
        let near = places.into_iter().filter_map(|place| self.as_it_is(&self.data.objects[place]));
        near.filter(|object| object.overlaps(area)).collect()
    }

    /// Its doors, in the order of the file.
    pub fn doors(&self) -> impl Iterator<Item = &Door> {
        self.objects().filter_map(Object::door)
    }

    /// Takes an object away: it is no longer drawn, touched or solid.
    pub fn remove(&mut self, id: u32) {
        self.forget_walls_of(id);
        self.removed.insert(id);
    }

    /// Gives an object's property a value. This can also change where a door leads, and whether an
    /// object is `solid`.
    pub fn set_property(&mut self, id: u32, name: &str, value: impl Into<Property>) {
        if let Some(changed) =
            self.object(id).map(|object| object.with_property(&self.data, name, value.into().into()))
        {
            self.forget_walls_of(id);
            self.changed.insert(id, changed);
            self.forget_walls_of(id);
        }
    }

    /// Where a player starts: at the object whose name or class is `start`, `player` or `spawn point`,
    /// or else in the free cell nearest the centre.
    pub fn start(&self) -> Vec2 {
        start::find(self)
    }

    /// Logs its warnings, unless it or a clone has done so.
    pub(crate) fn warn_once(&self) {
        self.data.warned.call_once(|| self.warnings().iter().for_each(|warning| log::warn!("{warning}")));
    }

    /// An object of the file as it is now, unless it has been removed.
    pub(crate) fn as_it_is<'a>(&'a self, object: &'a Object) -> Option<&'a Object> {
        (!self.removed.contains(&object.id()) && !self.spawned.contains(&object.id()))
            .then(|| self.changed.get(&object.id()).unwrap_or(object))
    }

    pub(crate) fn set_tile_at(&mut self, index: usize, cell: IVec2, tile: Tile) {
        for tile in [self.cells[index].tiles.get(cell), tile] {
            self.forget_walls(self.cells[index].layer, cell, tile);
        }
        let cells = &mut self.cells[index];
        cells.tiles.set(cell, tile);
        cells.has_walls |= self.data.tile_walls.is_wall(&self.data.layers[cells.layer], tile.id());
    }

    #[track_caller]
    pub(crate) fn expect_tile_layer(&self, name: &str) -> usize {
        let Some(index) = self.tile_layer(name) else {
            let names = self.cells.iter().map(|cells| self.data.layers[cells.layer].name.as_str());
            panic!("{} has no tile layer `{name}`{}", self.path(), lapwing_core::did_you_mean(name, names));
        };
        index
    }

    fn tile_layer(&self, name: &str) -> Option<usize> {
        self.cells.iter().position(|cells| same_name(&self.data.layers[cells.layer].name, name))
    }
}
