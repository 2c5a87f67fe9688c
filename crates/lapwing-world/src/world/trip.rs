//! Going from one map to another.

use lapwing_core::{LoadError, Loader, Pending, TICKS_PER_SECOND};
use lapwing_draw::{Image, Moment, Vec2};

use super::{Traveller, World, WorldEvent, WorldMemory};
use crate::{Arrival, Destination, Door, TileMap};

#[derive(Debug)]
pub(super) struct Trip {
    to: Result<Destination, String>,
    cause: Cause,
    /// What it waits for, once that has been asked for.
    files: Option<Files>,
    /// The map and the point at its end, once those are known.
    end: Option<(TileMap, Vec2)>,
}

/// The map unless it needs no loading, and the image that it is drawn with unless that is its own.
type Files = (Option<Pending<TileMap>>, Option<Pending<Image>>);

#[derive(Debug)]
enum Cause {
    /// The door with this id.
    Door(u32),
    Game,
    /// A loaded save, whose traveller this is.
    Save(Traveller),
}

impl Trip {
    fn new(to: Result<Destination, String>, cause: Cause) -> Self {
        Self { to, cause, files: None, end: None }
    }

    pub fn is_resuming(&self) -> bool {
        matches!(self.cause, Cause::Save(_))
    }
}

impl World {
    /// Sends the player on a trip, as a door would. It takes the place of a trip that has not arrived yet.
    pub fn travel(&mut self, to: Destination) {
        self.trip = Some(Trip::new(Ok(to), Cause::Game));
    }

    /// Calls off a trip that has not arrived yet. Its door is inactive until the player has left it.
    pub fn stay(&mut self) {
        self.trip.take_if(|trip| !trip.is_resuming());
    }

    /// Whether a trip or its fade is under way. Meanwhile no body moves.
    pub fn is_travelling(&self) -> bool {
        self.trip.is_some() || self.fade.get() > 0.0
    }

    /// How far the screen is covered, from 0 to 1.
    pub(crate) fn fade(&self, moment: Moment) -> f32 {
        self.fade.at(moment)
    }

    pub(super) fn take_door(&mut self, door: Door) {
        self.trip = Some(Trip::new(door.to.clone(), Cause::Door(door.id)));
        self.events.push(WorldEvent::Door(door));
    }

    /// Starts to use the context's memory: on the first update, and when a save or a new game replaces it.
    pub(super) fn attach(&mut self, memory: &WorldMemory) {
        if self.memory.is(memory) {
            return;
        }
        let own = std::mem::replace(&mut self.memory, memory.clone());
        let was_attached = std::mem::replace(&mut self.attached, true);
        let (mut shared, home) = (memory.lock(), self.home.path().to_owned());
        if !was_attached {
            let early = std::mem::take(&mut own.lock().maps);
            early
                .into_iter()
                .for_each(|(path, changes)| shared.maps.entry(path).or_default().absorb(changes));
        }
        let saved = shared.to_resume.remove(&home).then(|| shared.travellers.get(&home).cloned()).flatten();
        drop(shared);
        if let Some(saved) = saved {
            let (map, tileset) = (Some(saved.map.clone()), saved.tileset.clone());
            let to = Destination { map, tileset, ..Destination::default() }
                .at(saved.position.as_vec2())
                .facing(saved.facing);
            self.trip = Some(Trip::new(Ok(to), Cause::Save(saved)));
            self.fade.jump(1.0);
        } else {
            self.trip.take_if(|_| was_attached);
            self.begin(if was_attached { self.start } else { self.player.position() });
        }
    }

    fn begin(&mut self, at: Vec2) {
        self.traveller = Traveller { map: self.home.path().to_owned(), ..Traveller::default() };
        // Bodies that the game added before the first update belong to this map.
        let early = std::mem::take(&mut self.others).into_iter().filter(|_| self.ticks == 0).collect();
        self.enter(self.home.clone(), at);
        self.others = early;
    }

    /// Runs one tick of a trip and its fade, and says whether there was one.
    pub(super) fn go_on_trip(&mut self, loader: &mut Loader, tick: u64) -> bool {
        let cover = self.fade.get();
        let step = (self.fade_seconds * TICKS_PER_SECOND as f32).max(1.0).recip();
        let Some(mut trip) = self.trip.take() else {
            self.fade.set((cover - step).max(0.0), tick);
            return self.was_travelling;
        };
        match trip.end.take().map(Ok).or_else(|| self.load(&mut trip, loader)) {
            Some(Err(error)) => self.fail(&trip, error),
            Some(Ok((map, at))) if cover >= 1.0 || self.fade_seconds <= 0.0 => self.arrive(trip, map, at),
            waiting => {
                trip.end = waiting.and_then(Result::ok);
                self.fade.set(if self.fade_seconds > 0.0 { (cover + step).min(1.0) } else { cover }, tick);
                self.trip = Some(trip);
            }
        }
        true
    }

    /// The map and the point at the end of a trip, once its files are in.
    fn load(&self, trip: &mut Trip, loader: &mut Loader) -> Option<Result<(TileMap, Vec2), LoadError>> {
        if trip.to.as_ref().is_ok_and(|to| to.arrival == Arrival::Back) {
            let Traveller { previous_map, previous_tileset, previous_position, .. } = self.traveller.clone();
            let facing = trip.to.as_ref().ok().and_then(|to| to.facing);
            let back = Destination {
                map: previous_map,
                tileset: previous_tileset,
                facing,
                arrival: Arrival::At(previous_position),
            };
            trip.to =
                Some(back).filter(|back| back.map.is_some()).ok_or("there is nowhere to go back to".into());
        }
        let to = match &trip.to {
            Ok(to) => to,
            Err(cause) => return Some(Err(LoadError::new(self.map.path(), cause))),
        };
        let path = to.map.as_deref().unwrap_or(self.map.path());
        let own = self.own_maps.get(path);
        // A trip within a map keeps the look that the map has.
        let tileset = to.tileset.as_ref().or(self.traveller.tileset.as_ref().filter(|_| to.map.is_none()));
        let (map, image) = trip.files.get_or_insert_with(|| {
            (own.is_none().then(|| loader.load(path)), tileset.map(|path| loader.load(path)))
        });
        let map = own.map(Ok).or_else(|| loader.get(map.as_ref()?))?;
        let image = image.as_ref().map_or(Some(Ok(None)), |image| Some(loader.get(image)?.map(Some)))?;
        let reach = || {
            let (map, broken) = (map.map_err(Clone::clone)?, |cause| LoadError::new(path, cause));
            let at = match map.arrival_point(&to.arrival) {
                // The map may have shrunk since the game was saved.
                Err(_) if trip.is_resuming() => map.start(),
                at => at.map_err(broken)?,
            };
            let redrawn = image.map_err(Clone::clone)?.map(|image| map.with_tileset_image(image.clone()));
            Ok((redrawn.transpose().map_err(broken)?.unwrap_or_else(|| map.clone()), at))
        };
        Some(reach())
    }

    fn fail(&mut self, trip: &Trip, error: LoadError) {
        let error = error.needed_by(self.map.path());
        match trip.cause {
            Cause::Door(id) => log::error!("the door with id {id} leads nowhere: {error}"),
            Cause::Game => log::error!("the trip cannot be made: {error}"),
            Cause::Save(_) => {
                log::error!("the saved place cannot be reached, so play goes on from the start: {error}");
                self.begin(self.start);
            }
        }
        self.events.push(WorldEvent::TripFailed(error));
    }

    fn arrive(&mut self, trip: Trip, map: TileMap, at: Vec2) {
        let to = trip.to.unwrap_or_default();
        self.player.facing = to.facing.unwrap_or(self.player.facing);
        let left = std::mem::take(&mut self.traveller);
        self.traveller = match trip.cause {
            Cause::Save(saved) => saved,
            _ => Traveller {
                map: map.path().to_owned(),
                tileset: to.tileset.or(left.tileset.clone().filter(|_| to.map.is_none())),
                previous_map: Some(left.map),
                previous_tileset: left.tileset,
                previous_position: self.player.position(),
                doors_taken: left.doors_taken + 1,
                gait: self.player.gait,
                ..left
            },
        };
        self.player.gait = self.traveller.gait;
        let exact = self.traveller.position;
        self.enter(map, at);
        // A save holds the position more finely than a destination does.
        if exact.as_vec2() == at {
            self.player.center = exact;
        }
    }

    /// Makes a map the present one. The player is placed before any of its objects is tested.
    fn enter(&mut self, map: TileMap, at: Vec2) {
        // What the game has left at its default follows the size of the new map's cells.
        if self.player.size == self.map.body_size() {
            self.player.size = map.body_size();
        }
        if self.player.controller == Self::usual_controller(&self.map) {
            self.player.controller = Self::usual_controller(&map);
        }
        map.warn_once();
        let had_bounds = self.camera.bounds == Some(self.usual_bounds());
        self.map = self.remembered(map);
        if had_bounds {
            self.camera.bounds = Some(self.usual_bounds());
        }
        self.neighbours.clear();
        self.others.clear();
        self.inside.clear();
        self.teleport(at);
        self.nearby.moved_on();
        self.events.push(WorldEvent::Entered);
    }
}
