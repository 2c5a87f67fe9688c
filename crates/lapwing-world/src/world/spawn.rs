//! Bodies from a map's objects, and bodies by their ids.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};

use lapwing_core::{Error, Result};
use serde::de::DeserializeOwned;

use super::World;
use crate::{Body, BodyId};

/// A game's own data for some of a world's bodies, as [`World::spawn`] returns it.
pub type Actors<T> = BTreeMap<BodyId, T>;

impl World {
    /// Turns each object of a class into a body and a value of the game's own type. Call it on
    /// [`WorldEvent::Entered`](crate::WorldEvent::Entered).
    ///
    /// The value is read as by [`Object::deserialize`](crate::Object::deserialize). `make` is given it and a
    /// body at the object's centre, of the map's usual [size](crate::TileMap::body_size) and with the
    /// object's `facing`, and returns the body to add. The object is off the map until the player next
    /// enters it.
    ///
    /// ```
    /// # use lapwing_world::*; use lapwing_core::SpriteSheet;
    /// #[derive(serde::Deserialize)]
    /// struct Slime { health: u32 }
    ///
    /// fn slimes(world: &mut World, sheet: &SpriteSheet) -> Actors<Slime> {
    ///     world.spawn("slime", |_: &Slime, body| body.looking(sheet).solid())
    /// }
    /// ```
    ///
    /// An object that does not fit the type ends the game at the next update, with an error that names
    /// the file, the object and the property.
    pub fn spawn<T: DeserializeOwned>(
        &mut self,
        class: &str,
        make: impl FnMut(&T, Body) -> Body,
    ) -> Actors<T> {
        self.try_spawn(class, make).unwrap_or_else(|error| {
            self.failure.get_or_insert(error);
            Actors::new()
        })
    }

    /// As [`World::spawn`].
    ///
    /// # Errors
    /// If any object does not fit the type. Then none is spawned.
    pub fn try_spawn<T: DeserializeOwned>(
        &mut self,
        class: &str,
        mut make: impl FnMut(&T, Body) -> Body,
    ) -> Result<Actors<T>> {
        let read = self.map.objects_of(class).map(|object| Ok((object.clone(), object.deserialize::<T>()?)));
        let read: Vec<_> = read
            .collect::<std::result::Result<_, lapwing_tiled::Problem>>()
            .map_err(|problem| Error::Other(problem.to_string()))?;
        let add = |(object, value): (crate::Object, T)| {
            let mut body = Body::new(object.center(), self.map.body_size());
            body.facing =
                object.properties().str("facing").and_then(|name| name.parse().ok()).unwrap_or_default();
            body.object = Some(object.clone());
            self.map.note_spawned(object.id());
            let mut body = make(&value, body);
            body.object = Some(object);
            (self.add_body(body), value)
        };
        Ok(read.into_iter().map(add).collect())
    }

    /// Takes a body away together with the object that it was spawned from, which stays gone: on return,
    /// and after a save.
    pub fn remove_body_for_good(&mut self, id: BodyId) -> Option<Body> {
        let body = self.remove_body(id)?;
        body.object().into_iter().for_each(|object| self.remove(object.id()));
        Some(body)
    }
}

/// `world[id]` is a body. It panics if the body is gone, where [`World::body`] does not.
impl Index<BodyId> for World {
    type Output = Body;

    #[track_caller]
    fn index(&self, id: BodyId) -> &Body {
        self.body(id).expect(GONE)
    }
}

impl IndexMut<BodyId> for World {
    #[track_caller]
    fn index_mut(&mut self, id: BodyId) -> &mut Body {
        self.body_mut(id).expect(GONE)
    }
}

const GONE: &str = "the body was removed, or left behind on another map; `World::body` tells without a panic";
