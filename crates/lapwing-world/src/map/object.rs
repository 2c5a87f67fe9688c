use std::fmt;
use std::sync::Arc;

use lapwing_draw::{Affine2, DVec2, Rect, Tile, Vec2, rotation};
use lapwing_tiled::{self as tiled, Problem, Properties, Shape, Value};
use serde::de::DeserializeOwned;

use super::{Door, MapData, Role, art};
use crate::collision::{Convex, Solid, convex_parts, placement};

/// An object of a map. A clone is cheap.
#[derive(Clone)]
pub struct Object(Arc<Inner>);

struct Inner {
    id: u32,
    tiled: tiled::Object,
    map: Arc<tiled::Map>,
    layer: usize,
    /// Its shape, in the map's pixels.
    parts: Vec<Convex>,
    bounds: Rect,
    /// Its tile's collision shapes.
    tile_walls: Vec<Convex>,
    fills_shape: bool,
    role: Role,
    /// From the points of its polygon or polyline to the map's pixels.
    placement: Affine2,
    /// Where its tile's picture goes, before the layer's offset.
    picture: Option<Affine2>,
    door: Option<Door>,
}

impl Object {
    pub(super) fn new(map: &MapData, layer_place: usize, id: u32, tiled: tiled::Object) -> Self {
        let layer = &map.layers[layer_place];
        let (offset, picture) = (Affine2::from_translation(layer.style.offset), picture(map, &tiled));
        let (parts, tile_walls) = match picture {
            Some(place) => {
                let placed = |shape: &Convex| shape.transformed(offset * place);
                let shapes =
                    map.tile_walls.shapes(Tile(tiled.gid)).iter().filter(|_| layer.parallax == Vec2::ONE);
                (
                    vec![placed(&Convex::new(Rect::new(0.0, 0.0, 1.0, 1.0).corners()))],
                    shapes.map(placed).collect(),
                )
            }
            None => (convex_parts(&tiled, offset * map.grid.object_transform()), Vec::new()),
        };
        let point = Rect::at(
            (offset * map.grid.object_transform()).transform_point2(Vec2::new(tiled.x, tiled.y)),
            Vec2::ZERO,
        );
        let bounds = parts.iter().map(Convex::bounds).reduce(Rect::union).unwrap_or(point);
        let conventions = &map.rules.conventions;
        let fills_shape = layer.is_collision
            || conventions.is_collision_class(&tiled.class)
            || conventions.is_marked_solid(&tiled.properties);
        let role = Role::of(&tiled.class, &tiled.properties);
        let fills_shape = if role == Role::Wall { fills_shape } else { tile_walls.is_empty() };
        let placement = placement(&tiled, offset * map.grid.object_transform());
        let door = conventions.door_properties(&tiled, layer.is_transportation);
        let door = door.map(|properties| Door::read(id, &tiled.name, bounds, &properties, map));
        Self(Arc::new(Inner {
            id,
            tiled,
            map: map.source.clone(),
            layer: layer_place,
            parts,
            bounds,
            tile_walls,
            fills_shape,
            role,
            placement,
            picture,
            door,
        }))
    }

    /// Tiled's id for it, which stays the same when the map is edited. Where a file gives several objects
    /// one id, as a merge can, each after the first has 2^24 more than the one before.
    pub fn id(&self) -> u32 {
        self.0.id
    }

    /// Its name, or nothing.
    pub fn name(&self) -> &str {
        &self.0.tiled.name
    }

    /// Its class, which may come from its template or its tile, or nothing.
    pub fn class(&self) -> &str {
        &self.0.tiled.class
    }

    /// Its custom properties, with the defaults from its template, tile and class.
    pub fn properties(&self) -> &Properties {
        &self.0.tiled.properties
    }

    /// Its properties, and also `id`, `name`, `x`, `y`, `width` and `height`, as a game's own struct.
    ///
    /// # Errors
    /// With the file, the object and the property that is missing or does not fit.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        self.0.tiled.deserialize().map_err(|mut problem| {
            problem.file.clone_from(&self.0.map.path);
            problem
        })
    }

    /// The upright rectangle around it, in the map's pixels.
    pub fn bounds(&self) -> Rect {
        self.0.bounds
    }

    /// The middle of that rectangle.
    pub fn center(&self) -> Vec2 {
        self.0.bounds.center()
    }

    /// Its shape, in the map's pixels. An ellipse is a polygon. The points of a polyline make a good patrol.
    pub fn shape(&self) -> crate::Shape {
        let placed = |&point: &[f32; 2]| self.0.placement.transform_point2(point.into());
        match (&self.0.tiled.shape, &self.0.parts[..]) {
            (Shape::Polyline(points), _) => crate::Shape::chain(points.iter().map(placed)),
            (Shape::Polygon(points), _) => crate::Shape::polygon(points.iter().map(placed)),
            (_, [part]) if !part.is_upright_box() => crate::Shape::Polygon(part.corners().into()),
            _ => crate::Shape::Rect(self.0.bounds),
        }
    }

    /// Whether its shape reaches into an area, which may be a single point.
    pub fn overlaps(&self, area: Rect) -> bool {
        self.0.parts.iter().any(|part| part.overlaps(area.center().as_dvec2(), area.size().as_dvec2() / 2.0))
    }

    /// The tile that it shows, which is empty unless it is a tile object.
    pub fn tile(&self) -> Tile {
        Tile(self.0.tiled.gid)
    }

    /// Where it leads, if it is a door.
    pub fn door(&self) -> Option<&Door> {
        self.0.door.as_ref()
    }

    /// The object in Tiled's own terms and coordinates.
    pub fn tiled(&self) -> &tiled::Object {
        &self.0.tiled
    }

    pub(super) fn with_property(&self, map: &MapData, name: &str, value: Value) -> Self {
        let mut tiled = self.0.tiled.clone();
        tiled.properties.insert(name, value);
        Self::new(map, self.0.layer, self.0.id, tiled)
    }

    pub(super) fn is_drawn(&self) -> bool {
        self.0.tiled.visible && (self.0.picture.is_some() || matches!(self.0.tiled.shape, Shape::Text(_)))
    }

    pub(crate) fn picture(&self) -> Option<Affine2> {
        self.0.picture
    }

    /// Around its shape and its walls.
    pub(super) fn reach(&self) -> Rect {
        self.0.tile_walls.iter().map(Convex::bounds).fold(self.0.bounds, Rect::union)
    }

    pub(super) fn parts(&self, role: Role) -> impl Iterator<Item = &Convex> {
        let all = self.0.parts.iter().filter(|_| self.0.fills_shape).chain(&self.0.tile_walls);
        all.filter(move |_| self.0.role == role)
    }

    /// The share of a motion at which a box enters it.
    pub(crate) fn entry(&self, center: DVec2, half: DVec2, motion: DVec2) -> Option<f64> {
        self.0.parts.iter().filter_map(|part| part.entry(center, half, motion)).min_by(f64::total_cmp)
    }
}

fn picture(map: &MapData, object: &tiled::Object) -> Option<Affine2> {
    let tile = Tile(object.gid);
    let (source, tileset) =
        (map.tileset.source(tile.id())?.source, &map.source.tilesets[map.source.locate(tile.0)?.0].tileset);
    let size = Vec2::new(object.width, object.height);
    let art = art::fitted(tileset, Vec2::new(source[2].into(), source[3].into()), size);
    let position = map.grid.object_transform().transform_point2(Vec2::new(object.x, object.y));
    let foot = (Vec2::Y - Vec2::from(tileset.object_alignment.anchor(map.source.orientation))) * size;
    let turned = Affine2::from_mat2_translation(rotation(object.rotation.to_radians()), position);
    Some(turned * Affine2::from_translation(foot) * art.place(tile, false))
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        self.0.tiled == other.0.tiled && self.0.map.path == other.0.map.path
    }
}

impl fmt::Debug for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Object({}, {:?} of class {:?})", self.id(), self.name(), self.class())
    }
}
