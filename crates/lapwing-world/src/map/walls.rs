//! What is solid.

use lapwing_draw::{Affine2, Grid, Layout, Rect, Tile, TileSet, Vec2};
use lapwing_tiled::{self as tiled, Orientation};
use rustc_hash::FxHashMap;

use super::{Conventions, Layer, TileMap};
use crate::collision::{Convex, Ground, convex_parts};

/// The tiles that are solid, by gid.
#[derive(Debug)]
pub(super) struct TileWalls(FxHashMap<u32, TileWall>);

#[derive(Debug)]
struct TileWall {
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
                let wall = TileWall {
                    fills_cell: conventions.is_marked_solid(&tile.properties),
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
        let (center, half) = (area.center().as_dvec2(), area.size().as_dvec2() / 2.0);
        let mut solid = self.bounds().intersection(area) != area;
        if !solid {
            Ground::of(self).walls(area, &mut |wall| solid |= wall.overlaps(center, half));
        }
        solid
    }

    /// Whether a point is in one of its cells.
    pub(crate) fn has_cell_at(&self, point: Vec2) -> bool {
        self.cell_bounds().contains(self.grid().cell_at(point))
    }

    /// Calls `each` with every tile and object that may be a wall in an area, and some that are near.
    pub(crate) fn walls(&self, area: Rect, each: &mut dyn FnMut(&Convex)) {
        let (data, grid) = (&*self.data, self.grid());
        for cells in self.cells.iter().filter(|cells| cells.has_walls) {
            let layer = &data.layers[cells.layer];
            let offset = layer.style.offset;
            cells.tiles.for_each(cells.tiles.cells_seen_in(area.moved(-offset)), |cell, tile| {
                let wall = data.tile_walls.0.get(&tile.id());
                if layer.is_collision || wall.is_some_and(|wall| wall.fills_cell) {
                    each(&Convex::new(grid.outline(cell).map(|corner| corner + offset)));
                }
                if let Some((wall, picture)) = wall.zip(data.tileset.source(tile.id())) {
                    let place = Affine2::from_translation(grid.foot(cell) + offset)
                        * picture.art.place(tile, grid.is_hexagonal());
                    wall.shapes.iter().for_each(|shape| each(&shape.transformed(place)));
                }
            });
        }
        data.object_index.near(area, |place| {
            self.as_it_is(&data.objects[place])
                .into_iter()
                .flat_map(|object| object.walls())
                .for_each(&mut *each);
        });
    }
}
