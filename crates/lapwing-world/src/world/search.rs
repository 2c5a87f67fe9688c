//! Asking what is where: rays, areas, ways, and what the player faces.

use lapwing_draw::{DVec2, Rect, Vec2};

use super::World;
use crate::collision::{Ground, MOST_POINTS, Mover};
use crate::{BodyId, Layers, Object, RayHit, Shape, TileMap};

/// What the player faces: a body, an object, or a body and the object that it was spawned from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Faced {
    /// The body, unless it is only an object.
    pub body: Option<BodyId>,
    /// The object, unless it is a body that the game made.
    pub object: Option<Object>,
}

impl Faced {
    /// The object's class, or nothing.
    pub fn class(&self) -> &str {
        self.object.as_ref().map_or("", Object::class)
    }

    /// The object's name, or nothing.
    pub fn name(&self) -> &str {
        self.object.as_ref().map_or("", Object::name)
    }

    /// A text property of the object.
    pub fn text(&self, property: &str) -> Option<&str> {
        self.object.as_ref()?.properties().str(property)
    }
}

impl World {
    /// The first wall or body on these layers that the line between two points meets. Bodies that hold
    /// the first point are passed over, so a ray can start at the one who casts it.
    pub fn raycast(&self, from: impl Into<Vec2>, to: impl Into<Vec2>, layers: Layers) -> Option<RayHit> {
        let (from, to) = (from.into(), to.into());
        let wall = layers.meets(Layers::WALLS).then(|| self.ground().raycast(from, to)).flatten();
        let area = Shape::Segment(from, wall.map_or(to, |hit| hit.point)).bounds().grown(0.01);
        let near =
            self.bodies().filter(|(_, body)| body.layers.meets(layers) && body.covered().overlaps(area));
        let hits =
            near.filter_map(|(id, body)| Some(RayHit { body: Some(id), ..body.shape().raycast(from, to)? }));
        hits.filter(|hit| hit.distance > 0.0).chain(wall).min_by(|a, b| a.distance.total_cmp(&b.distance))
    }

    /// Whether both bodies are there, with no wall between their centres.
    pub fn can_see(&self, one: BodyId, other: BodyId) -> bool {
        let both = self.body(one).zip(self.body(other));
        both.is_some_and(|(one, other)| self.ground().raycast(one.position(), other.position()).is_none())
    }

    /// The bodies on these layers that overlap a rectangle or another shape, from the oldest.
    pub fn bodies_in(&self, shape: impl Into<Shape>, layers: Layers) -> Vec<BodyId> {
        let shape = shape.into();
        let area = shape.bounds().grown(0.01);
        let near =
            self.bodies().filter(|(_, body)| body.layers.meets(layers) && body.covered().overlaps(area));
        near.filter(|(_, body)| body.shape().overlaps(&shape)).map(|(id, _)| id).collect()
    }

    /// The nearest body or object within half a cell in front of the player: whom to talk to, or what to
    /// open. Objects with no class, name or property are passed over, and so are areas that the player
    /// stands in.
    pub fn faced(&self) -> Option<Faced> {
        self.faced_where(|_| true)
    }

    /// As [`World::faced`], among the things that pass a test.
    pub fn faced_where(&self, test: impl Fn(&Faced) -> bool) -> Option<Faced> {
        let (at, cell) = (self.player.position(), self.map.grid().cell_size());
        let area = self.player.ahead((cell * self.player.facing.vector()).abs().max_element() / 2.0);
        let bodies = self.bodies_in(area, Layers::ALL - Layers::PLAYER).into_iter();
        let bodies =
            bodies.map(|id| (self[id].bounds(), Faced { body: Some(id), object: self[id].object.clone() }));
        let is_marked = |object: &Object| {
            !(object.class().is_empty() && object.name().is_empty() && object.properties().is_empty())
        };
        let is_around =
            |object: &Object| object.tile().is_empty() && object.overlaps(Rect::at(at, Vec2::ZERO));
        let objects =
            self.map.objects_in(area).into_iter().filter(|object| is_marked(object) && !is_around(object));
        let objects =
            objects.map(|object| (object.bounds(), Faced { body: None, object: Some(object.clone()) }));
        // What the player's eyes rest on comes first, and of two such things the smaller.
        let rank = |bounds: &Rect| {
            let gap = area.center().max(bounds.min).min(bounds.max).distance(area.center());
            gap + bounds.size().length() * 1e-3
        };
        let wanted = bodies.chain(objects).filter(|(_, faced)| test(faced));
        wanted.min_by(|a, b| rank(&a.0).total_cmp(&rank(&b.0))).map(|(_, faced)| faced)
    }

    /// A way for a body to a place, past the walls as they are now. See [`TileMap::find_path`].
    pub fn find_path(&self, body: BodyId, to: impl Into<Vec2>) -> Option<Vec<Vec2>> {
        let body = self.body(body)?;
        path(Mover::new(self.ground(), body.center, body.half()), to.into())
    }

    fn ground(&self) -> Ground<'_> {
        Ground { map: &self.map, neighbours: &self.neighbours }
    }
}

impl TileMap {
    /// The first wall that the line between two points meets.
    pub fn raycast(&self, from: impl Into<Vec2>, to: impl Into<Vec2>) -> Option<RayHit> {
        Ground::of(self).raycast(from.into(), to.into())
    }

    /// The corners of a short way for a box of this size, with the goal last and without the start.
    /// A goal too near a wall for the box is moved clear of it.
    ///
    /// There is none if the goal is in a wall or cannot be reached, or if 65,536 places are tried without
    /// reaching it. A gap is always found if it is wider than the box by half a cell.
    pub fn find_path(
        &self,
        from: impl Into<Vec2>,
        to: impl Into<Vec2>,
        size: impl Into<Vec2>,
    ) -> Option<Vec<Vec2>> {
        let body = crate::Body::new(Vec2::ZERO, size);
        path(Mover::new(Ground::of(self), from.into().as_dvec2(), body.half()), to.into())
    }
}

fn path(mover: Mover, to: Vec2) -> Option<Vec<Vec2>> {
    Some(mover.find_way(to.as_dvec2(), MOST_POINTS)?.into_iter().map(DVec2::as_vec2).collect())
}
