//! A player among linked maps.

mod memory;
mod nearby;
mod search;
mod sense;
mod spawn;
mod trip;
mod walk;

use std::collections::BTreeMap;

use lapwing_core::{Asset, Context, Load, LoadError, LoadResult};
use lapwing_draw::{Camera, Color, IVec2, Smooth, Tile, Vec2};

use memory::{Changes, KeptTile};
pub use memory::{Property, Traveller, WorldMemory};
use nearby::Nearby;
pub use search::Faced;
pub use spawn::Actors;
use trip::Trip;

use crate::map::{Atlas, map_of, with_document};
use crate::{Body, BodyId, Controller, Door, Layers, Look, Object, TileMap};

/// A player, the map that they are on, and all the maps that its doors lead to.
///
/// As an asset, it starts on the map of that path, or on the first map of a `.world` file. Call [`World::update`] once a tick, and draw it with
/// [`DrawWorld::world`](crate::DrawWorld::world). The maps behind the doors load in the background.
#[derive(Debug)]
pub struct World {
    /// The view. Its bounds are those of the present map, unless the game sets others.
    pub camera: Camera,
    /// Whether the camera follows the player, as it does by default.
    pub camera_follows: bool,
    /// How long the screen takes to fade out before a trip, and to fade in after it.
    pub fade_seconds: f32,
    /// The colour that it fades to.
    pub fade_color: Color,
    /// About how many bytes may go on maps that are kept ready, nearest first: 256 MiB unless the game
    /// sets it. Maps that are in view are kept whatever they take.
    pub memory_budget: usize,
    /// The present map, with its changes.
    map: TileMap,
    /// The map that the world starts on, as it was loaded.
    home: TileMap,
    /// Its start, which may have taken a long search.
    start: Vec2,
    /// The maps that need no loading, by path.
    own_maps: BTreeMap<String, TileMap>,
    player: Body,
    others: BTreeMap<BodyId, Body>,
    bodies_added: u64,
    traveller: Traveller,
    /// The ids of the objects that the player is in.
    inside: Vec<u32>,
    trip: Option<Trip>,
    /// At the end of the last update. The next one moves nobody, even if the trip is called off.
    was_travelling: bool,
    fade: Smooth<f32>,
    /// Its own until the first update, and from then on the context's.
    memory: WorldMemory,
    attached: bool,
    /// Whether the next update keeps the keys from the player.
    player_is_held: bool,
    atlas: Atlas,
    /// The loaded maps of the atlas, with their changes, and the places of their origins on this one.
    pub(crate) neighbours: Vec<(Vec2, TileMap)>,
    nearby: Nearby,
    events: Vec<WorldEvent>,
    ticks: u64,
    /// What ends the game at the next update.
    failure: Option<lapwing_core::Error>,
}

/// Something that happened in a [`World`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum WorldEvent {
    /// The player is on a new map: at the start, after a trip, or after a save was loaded. This is the
    /// time to build that map's objects; the bodies of the last map are gone.
    Entered,
    /// The player came into an object that is not a door.
    Touched(Object),
    /// The player came out of such an object.
    Left(Object),
    /// The player took a door. Before the next update, [`World::stay`] refuses the trip and
    /// [`World::travel`] sends it elsewhere.
    Door(Door),
    /// A trip could not be made, and the player stands where it began.
    TripFailed(LoadError),
    /// The first body, which [senses](Body::senses) the second, came to overlap it or bumped into it.
    Met(BodyId, BodyId),
    /// They came apart again, or the second is gone.
    Parted(BodyId, BodyId),
    /// A body other than the player, which senses [`Layers::OBJECTS`], came into an object.
    BodyTouched(BodyId, Object),
    /// It came out again.
    BodyLeft(BodyId, Object),
    /// A body came to the end of its route.
    Arrived(BodyId),
    /// A body found no way, was held up for two seconds, or was chasing one that is gone.
    GaveUp(BodyId),
    /// A body's animation reached a frame with an event of this name.
    Cue(BodyId, String),
    /// A body came to the end of the clip of this name, which it [played](Body::play) once.
    Finished(BodyId, String),
}

impl World {
    /// The player's speed unless the game sets it, in cells a second.
    const CELLS_A_SECOND: f32 = 5.0;

    /// A world whose player stands at the map's [start](TileMap::start), and walks by the arrow keys.
    pub fn new(map: TileMap) -> Self {
        Self::in_atlas(map, Atlas::default(), None)
    }

    fn in_atlas(map: TileMap, atlas: Atlas, start: Option<Vec2>) -> Self {
        let start = start.unwrap_or_else(|| map.start());
        let mut player = Body::new(start, map.body_size());
        (player.controller, player.look) = (Self::usual_controller(&map), Look::Figure);
        (player.layers, player.senses) = (Layers::PLAYER, Layers::ALL);
        let mut world = Self {
            camera: Camera::new(player.position()),
            memory_budget: 256 << 20,
            camera_follows: true,
            fade_seconds: 0.15,
            fade_color: Color::BLACK,
            home: map.clone(),
            start,
            own_maps: BTreeMap::from([(map.path().to_owned(), map.clone())]),
            player,
            others: BTreeMap::new(),
            bodies_added: 0,
            traveller: Traveller { map: map.path().to_owned(), ..Traveller::default() },
            map,
            inside: Vec::new(),
            trip: None,
            was_travelling: false,
            fade: Smooth::new(0.0),
            memory: WorldMemory::default(),
            attached: false,
            player_is_held: false,
            atlas,
            neighbours: Vec::new(),
            nearby: Nearby::default(),
            events: Vec::new(),
            ticks: 0,
            failure: None,
        };
        world.camera.bounds = Some(world.usual_bounds());
        world
    }

    /// Lets doors lead to a map that is not a file, such as one made from arrays.
    pub fn add_map(&mut self, map: TileMap) {
        self.own_maps.insert(map.path().to_owned(), map);
    }

    /// Runs one tick, and returns what happened in it.
    pub fn update<S>(&mut self, cx: &mut Context<S>) -> Vec<WorldEvent> {
        self.failure.take().into_iter().for_each(|error| cx.story.fail(error));
        self.attach(cx.slots.get_mut());
        let own_pad = self.player.pad;
        if std::mem::take(&mut self.player_is_held) {
            self.player.pad = Some(crate::Pad::default());
        }
        // The player stands still on the tick of an arrival, so the game builds the map's objects first.
        if !self.go_on_trip(&mut cx.assets, cx.time.tick) && !self.events.contains(&WorldEvent::Entered) {
            self.walk(&cx.input, cx.time.tick);
            self.cross_border();
        }
        self.player.pad = own_pad;
        if self.camera_follows {
            self.camera.follow(self.player.position(), cx.time.tick);
        }
        let map_is_missing = self.keep_nearby(&mut cx.assets, cx.screen.size());
        self.was_travelling = self.is_travelling();
        // A script that waits keeps its keys down, so it must not wait while they move the player.
        if self.was_travelling || (map_is_missing && self.player.velocity == Vec2::ZERO) {
            cx.story.hold_script();
        }
        self.ticks += 1;
        self.note_traveller();
        std::mem::take(&mut self.events)
    }

    /// The map that the player is on.
    pub fn map(&self) -> &TileMap {
        &self.map
    }

    /// Its doors.
    pub fn doors(&self) -> impl Iterator<Item = &Door> {
        self.map.doors()
    }

    /// What the player carries from map to map, as of the last update.
    pub fn traveller(&self) -> &Traveller {
        &self.traveller
    }

    /// The player's body.
    pub fn player(&self) -> &Body {
        &self.player
    }

    /// The player's body, to change.
    pub fn player_mut(&mut self) -> &mut Body {
        &mut self.player
    }

    /// Keeps the keys from moving the player in the next update, as during a swing or a conversation. A route
    /// or a knock still moves them.
    pub fn hold_player(&mut self) {
        self.player_is_held = true;
    }

    /// Adds a body to the present map. It is gone once the player leaves.
    pub fn add_body(&mut self, body: Body) -> BodyId {
        self.bodies_added += 1;
        self.others.insert(BodyId(self.bodies_added), body);
        BodyId(self.bodies_added)
    }

    /// A body, unless it is gone.
    pub fn body(&self, id: BodyId) -> Option<&Body> {
        if id == BodyId::PLAYER { Some(&self.player) } else { self.others.get(&id) }
    }

    /// A body to change, unless it is gone.
    pub fn body_mut(&mut self, id: BodyId) -> Option<&mut Body> {
        if id == BodyId::PLAYER { Some(&mut self.player) } else { self.others.get_mut(&id) }
    }

    /// Takes a body away. The player stays.
    pub fn remove_body(&mut self, id: BodyId) -> Option<Body> {
        self.others.remove(&id)
    }

    /// Every body: the player, then the others from the oldest.
    pub fn bodies(&self) -> impl Iterator<Item = (BodyId, &Body)> {
        [(BodyId::PLAYER, &self.player)].into_iter().chain(self.others.iter().map(|(id, body)| (*id, body)))
    }

    /// Puts the player somewhere on this map at once, and the camera with them. A door that they land
    /// on is inactive until they have left it.
    pub fn teleport(&mut self, position: impl Into<Vec2>) {
        self.player.place(position);
        if self.camera_follows {
            self.camera.jump(self.player.position());
        }
        let doors =
            self.map.objects_in(self.player.bounds()).into_iter().filter(|object| object.door().is_some());
        let landed_on: Vec<_> = doors.map(Object::id).filter(|id| !self.inside.contains(id)).collect();
        self.inside.extend(landed_on);
        self.note_traveller();
    }

    /// Takes an object away. It stays gone: on return, and after a save.
    pub fn remove(&mut self, id: u32) {
        self.map.remove(id);
        self.remember(|changes| _ = changes.removed.insert(id));
    }

    /// Gives an object's property a value, which it keeps on return and after a save.
    pub fn set_property(&mut self, id: u32, name: &str, value: impl Into<Property>) {
        let value = value.into();
        self.map.set_property(id, name, value.clone());
        self.remember(|changes| {
            _ = changes.properties.entry(id).or_default().insert(name.to_lowercase(), value)
        });
    }

    /// Puts a tile in a cell, where it stays on return and after a save.
    ///
    /// # Panics
    /// With the nearest name, if the map has no such tile layer.
    #[track_caller]
    pub fn set_tile(&mut self, layer: &str, cell: impl Into<IVec2>, tile: Tile) {
        let (index, cell) = (self.map.expect_tile_layer(layer), cell.into());
        self.map.set_tile_at(index, cell, tile);
        let (layer, kept) =
            (self.map.data.layers[self.map.cells[index].layer].id, KeptTile::new(&self.map, tile));
        self.remember(|changes| {
            _ = changes.tiles.entry(layer).or_default().entry(cell.y).or_default().insert(cell.x, kept)
        });
    }

    pub(crate) fn ticks(&self) -> u64 {
        self.ticks
    }

    fn usual_controller(map: &TileMap) -> Controller {
        Controller::TopDown { speed: map.grid().cell_size().min_element() * Self::CELLS_A_SECOND }
    }

    fn remembered(&self, mut map: TileMap) -> TileMap {
        self.memory.lock().maps.get(map.path()).inspect(|changes| changes.apply(&mut map));
        map
    }

    fn remember(&self, change: impl FnOnce(&mut Changes)) {
        change(self.memory.lock().maps.entry(self.map.path().to_owned()).or_default());
    }

    /// Brings the traveller up to date, here and in the memory that saves and reports read.
    fn note_traveller(&mut self) {
        let (traveller, player, home) = (&mut self.traveller, &self.player, self.home.path());
        if self.trip.as_ref().is_some_and(Trip::is_resuming) {
            return;
        }
        (traveller.position, traveller.facing, traveller.gait) = (player.center, player.facing, player.gait);
        let mut memory = self.memory.lock();
        home.clone_into(&mut memory.active);
        match memory.travellers.get_mut(home) {
            // On most ticks nothing but the body has changed, and no text need be copied.
            Some(kept) if (kept.doors_taken, &kept.map) == (traveller.doors_taken, &traveller.map) => {
                (kept.position, kept.facing, kept.gait) =
                    (traveller.position, traveller.facing, traveller.gait);
            }
            _ => _ = memory.travellers.insert(home.to_owned(), traveller.clone()),
        }
    }
}

impl BodyId {
    /// The player.
    pub const PLAYER: Self = Self(0);
}

/// A clone is a new world on the same first map, with the same other maps.
impl Clone for World {
    fn clone(&self) -> Self {
        Self {
            own_maps: self.own_maps.clone(),
            ..Self::in_atlas(self.home.clone(), self.atlas.clone(), Some(self.start))
        }
    }
}

impl Asset for World {
    fn load(load: &mut Load) -> LoadResult<Self> {
        with_document(load, |load, loaded| match &loaded.document {
            lapwing_tiled::Document::World(world) => {
                let first = world.maps.first().ok_or("the world has no maps")?;
                Ok(Self::in_atlas(load.need_path(&first.path)?, Atlas::new(world), None))
            }
            _ => Ok(Self::new(map_of(load, loaded)?)),
        })
    }
}
