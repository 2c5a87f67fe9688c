//! What is solid.

use lapwing_draw::{Affine2, Grid, IVec2, Layout, Rect, Tile, TileSet, Vec2};
use lapwing_tiled::{self as tiled, Orientation, Properties};
use rustc_hash::FxHashMap;

use super::{Conventions, Layer, TileMap, same_name};
use crate::collision::{Convex, Ground, convex_parts};

/// What a tile's or an object's shape is to a body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Wall,
    OneWay,
    Ladder,
}

impl Role {
    /// Going by a class or a property that is true.
    pub(super) fn of(class: &str, properties: &Properties) -> Self {
        let is = |name: &&str| same_name(class, name) || properties.bool(name) == Some(true);
        match (["one_way", "oneway", "one-way"].iter().any(is), is(&"ladder")) {
            (_, true) => Self::Ladder,
            (true, _) => Self::OneWay,
            _ => Self::Wall,
        }
    }
}

/// The tiles that are solid, one-way platforms or ladders, by gid.
#[derive(Debug)]
pub(super) struct TileWalls(FxHashMap<u32, TileWall>);

#[derive(Debug)]
struct TileWall {
    role: Role,
    fills_cell: bool,
    /// Over a picture that runs from 0,0 to 1,1.
    shapes: Vec<Convex>,
}

impl TileWalls {
    pub fn new(map: &tiled::Map, art: &TileSet, conventions: &Conventions) -> Self {
        let mut walls = FxHashMap::default();
        for entry in &map.tilesets {
            for tile in &entry.tileset.tiles {
                let gid = entry.first_gid.saturating_add(tile.id);
                let picture = art
                    .source(gid)
                    .map(|picture| Vec2::new(picture.source[2].into(), picture.source[3].into()));
                let to_picture = picture.map(|size| shape_space(entry.tileset.grid, size));
                let parts = |(projection, after)| {
                    tile.shapes
                        .iter()
                        .flat_map(move |shape| convex_parts(shape, projection))
                        .map(move |part| part.transformed(after))
                };
                let role = Role::of(&tile.class, &tile.properties);
                let wall = TileWall {
                    role,
                    fills_cell: if role == Role::Wall {
                        conventions.is_marked_solid(&tile.properties)
                    } else {
                        tile.shapes.is_empty()
                    },
                    shapes: to_picture.into_iter().flat_map(parts).collect(),
                };
                if (wall.fills_cell || !wall.shapes.is_empty())
                    && map.tile(gid).is_some_and(|own| std::ptr::eq(own, tile))
                {
                    walls.insert(gid, wall);
                }
            }
        }
        Self(walls)
    }

    /// Whether this tile stops anything when it is on this layer. Layers with parallax are scenery.
    pub fn is_wall(&self, layer: &Layer, id: u32) -> bool {
        id != 0 && (layer.is_collision || (layer.parallax == Vec2::ONE && self.0.contains_key(&id)))
    }

    /// The collision shapes of a tile, over a picture that runs from 0,0 to 1,1.
    pub fn shapes(&self, tile: Tile) -> &[Convex] {
        self.0.get(&tile.id()).map_or(&[], |wall| &wall.shapes)
    }
}

/// From the coordinates of a tile's shapes to its pixels, and from those to shares of its picture.
fn shape_space(grid: Option<tiled::TileGrid>, picture: Vec2) -> (Affine2, Affine2) {
    // On an isometric grid, shapes lie in the one cell that the picture stands on.
    let projection = grid.filter(|grid| grid.orientation == Orientation::Isometric).map(|grid| {
        let cell = Grid {
            layout: Layout::Isometric { rows: 1 },
            ..Grid::orthogonal((grid.width as i32, grid.height as i32))
        };
        Affine2::from_translation((picture - cell.cell_size()) * Vec2::new(0.5, 1.0))
            * cell.object_transform()
    });
    (projection.unwrap_or_default(), Affine2::from_scale(picture.recip()))
}

impl TileMap {
    /// Whether any wall, or the map's edge, reaches into an area.
    pub fn is_solid(&self, area: Rect) -> bool {
        self.bounds().intersection(area) != area
            || Ground::of(self).is_solid(area.center().as_dvec2(), area.size().as_dvec2() / 2.0)
    }

    /// Whether a point is in one of its cells.
    pub(crate) fn has_cell_at(&self, point: Vec2) -> bool {
        self.cell_bounds().contains(self.grid().cell_at(point))
    }

    /// Calls `each` with every shape of a tile or an object that may have this role in an area, and
    /// some that are near.
    pub(crate) fn parts(&self, role: Role, area: Rect, each: &mut dyn FnMut(&Convex)) {
        let data = &*self.data;
        for cells in self.cells.iter().filter(|cells| cells.has_walls) {
            let layer = &data.layers[cells.layer];
            let seen = cells.tiles.cells_seen_in(area.moved(-layer.style.offset));
            cells.tiles.for_each(seen, |cell, tile| self.tile_parts(role, layer, cell, tile, each));
        }
        data.object_index.near(area, |place| {
            let object = self.as_it_is(&data.objects[place]);
            object.into_iter().flat_map(|object| object.parts(role)).for_each(&mut *each);
        });
    }

    /// Keeps the bitmap of walls true when a tile comes to a cell or goes from it.
    pub(super) fn forget_walls(&mut self, layer: usize, cell: IVec2, tile: Tile) {
        let mut areas = Vec::new();
        if self.data.tile_walls.is_wall(&self.data.layers[layer], tile.id()) {
            self.tile_parts(Role::Wall, &self.data.layers[layer], cell, tile, &mut |wall| {
                areas.push(wall.bounds())
            });
        }
        areas.into_iter().for_each(|area| self.squares.forget(area));
    }

    /// The same for an object that is about to change, or has changed.
    pub(super) fn forget_walls_of(&mut self, id: u32) {
        if let Some(wall) = self.object(id).filter(|object| object.parts(Role::Wall).next().is_some()) {
            self.squares.forget(wall.reach());
        }
    }

    /// Puts back the objects that had become bodies.
    pub(crate) fn unspawn(&mut self) {
        std::mem::take(&mut self.spawned).into_iter().for_each(|id| self.forget_walls_of(id));
    }

    /// Takes off an object that becomes a body.
    pub(crate) fn note_spawned(&mut self, id: u32) {
        self.forget_walls_of(id);
        self.spawned.insert(id);
    }

    fn tile_parts(&self, role: Role, layer: &Layer, cell: IVec2, tile: Tile, each: &mut dyn FnMut(&Convex)) {
        let (data, grid, offset) = (&*self.data, self.grid(), layer.style.offset);
        let wall = data.tile_walls.0.get(&tile.id());
        if wall.map_or(Role::Wall, |wall| wall.role) != role {
            return;
        }
        if layer.is_collision && role == Role::Wall || wall.is_some_and(|wall| wall.fills_cell) {
            each(&Convex::new(grid.outline(cell).map(|corner| corner + offset)));
        }
        if let Some((wall, picture)) = wall.zip(data.tileset.source(tile.id())) {
            let place = Affine2::from_translation(grid.foot(cell) + offset)
                * picture.art.place(tile, grid.is_hexagonal());
            wall.shapes.iter().for_each(|shape| each(&shape.transformed(place)));
        }
    }
}
