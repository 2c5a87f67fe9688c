//! The maps that are kept loaded: those beside the present one in a `.world`, and those behind its doors.

use std::collections::{BTreeMap, BTreeSet};

use lapwing_core::{Loader, Pending};
use lapwing_draw::{DVec2, Image, Rect, Vec2};

use super::{World, WorldEvent};
use crate::map::Weight;
use crate::{Door, TileMap};

/// How many maps of unknown size are prefetched at once, and so how far the budget may be overshot.
const UNKNOWN_AT_ONCE: usize = 2;

#[derive(Debug, Default)]
pub(super) struct Nearby {
    held: BTreeMap<String, Pending<TileMap>>,
    /// Those of them that are still loading, and whether each is in view.
    loading: Vec<(String, bool)>,
    /// What maps took when they were loaded, so that one which does not fit is not loaded again and again.
    weights: BTreeMap<String, Weight>,
    /// The view, the player's place and the budget when the maps were chosen.
    chosen_for: Option<(Rect, Vec2, usize)>,
    bytes: usize,
    /// The images that doors to those maps draw them with.
    tilesets: Vec<Pending<Image>>,
}

impl Nearby {
    /// Makes the next update choose anew.
    pub fn moved_on(&mut self) {
        self.chosen_for = None;
        self.weights.retain(|path, _| self.held.contains_key(path));
    }
}

impl World {
    /// About how many bytes the present map and those that are kept ready take.
    pub fn memory_used(&self) -> usize {
        self.nearby.bytes
    }

    /// The maps that are loaded and ready, the present one among them unless it needs no loading.
    pub fn ready_maps(&self) -> impl Iterator<Item = &str> {
        self.nearby.held.keys().map(String::as_str).filter(|path| self.nearby.weights.contains_key(*path))
    }

    /// Loads and drops maps for a screen of this size, and says whether one that is in view is missing.
    pub(super) fn keep_nearby(&mut self, loader: &mut Loader, screen: Vec2) -> bool {
        let (view, slack) = (
            self.camera.visible(screen).union(self.player.bounds()),
            self.map.grid().cell_size().max_element() * 4.0,
        );
        let mut stale = self.nearby.chosen_for.is_none_or(|(old, at, budget)| {
            old.grown(slack).intersection(view) != view
                || at.distance(self.player.position()) > slack
                || budget != self.memory_budget
        });
        loop {
            stale |= self.weigh_arrivals(loader);
            if !std::mem::take(&mut stale) {
                return self.nearby.loading.iter().any(|(_, in_view)| *in_view);
            }
            self.nearby.chosen_for = Some((view, self.player.position(), self.memory_budget));
            self.choose(loader, view.grown(slack), view.size().max_element() / 2.0);
            self.find_neighbours(loader);
        }
    }

    fn weigh_arrivals(&mut self, loader: &Loader) -> bool {
        let Nearby { held, loading, weights, .. } = &mut self.nearby;
        let before = loading.len();
        loading.retain(|(path, in_view)| {
            let Some(result) = held.get(path).and_then(|pending| loader.get(pending)) else { return true };
            if let (Err(error), true) = (result, in_view) {
                log::error!("a part of the world is missing: {error}");
            }
            weights.insert(path.clone(), result.map(TileMap::weight).unwrap_or_default());
            false
        });
        loading.len() < before
    }

    /// Holds all maps in view, and then the nearest others for as long as the budget lasts.
    fn choose(&mut self, loader: &mut Loader, view: Rect, margin: f32) {
        let distance =
            |area: Rect| self.player.position().distance(self.player.position().max(area.min).min(area.max));
        let mut wanted = vec![(self.map.path(), true, 0.0)];
        if let Some(origin) = self.atlas.origin(self.map.path()) {
            let places = self.atlas.places.iter().map(|(path, place)| (path.as_str(), place.moved(-origin)));
            // A map whose size is not stated could reach anywhere.
            let near = places
                .filter(|(_, place)| place.size().min_element() == 0.0 || place.overlaps(view.grown(margin)));
            wanted.extend(near.map(|(path, place)| {
                (path, place.size().min_element() == 0.0 || place.overlaps(view), distance(place))
            }));
        }
        let behind = |door: &'_ Door| Some((door.to.as_ref().ok()?.map.clone()?, distance(door.bounds)));
        let doors: Vec<_> = self.map.doors().filter_map(behind).collect();
        wanted.extend(doors.iter().map(|(path, distance)| (path.as_str(), false, *distance)));
        wanted.extend(self.traveller.previous_map.as_deref().map(|path| (path, false, f32::MAX)));
        lapwing_tiled::sort_by(&mut wanted, |a, b| b.1.cmp(&a.1).then(a.2.total_cmp(&b.2)));

        let Nearby { held, loading, weights, bytes, .. } = &mut self.nearby;
        let (mut old, mut images, mut unknown) = (std::mem::take(held), BTreeSet::new(), 0);
        loading.clear();
        *bytes = 0;
        for (path, in_view, _) in wanted.into_iter().filter(|(path, ..)| !self.own_maps.contains_key(*path)) {
            if held.contains_key(path) {
                continue;
            }
            let cost = weights.get(path).map(|weight| weight.beside(&mut images));
            unknown += usize::from(cost.is_none());
            if !in_view
                && (*bytes + cost.unwrap_or(1) > self.memory_budget
                    || unknown > UNKNOWN_AT_ONCE && !old.contains_key(path))
            {
                break;
            }
            *bytes += cost.unwrap_or(0);
            let pending = match old.remove(path) {
                Some(pending) if !in_view || loader.get(&pending).is_some() => pending,
                _ if in_view => loader.load(path),
                _ => loader.prefetch(path),
            };
            loading.extend(
                (cost.is_none() || loader.get(&pending).is_none()).then(|| (path.to_owned(), in_view)),
            );
            held.insert(path.to_owned(), pending);
        }
        let ways = self.map.doors().filter_map(|door| door.to.as_ref().ok());
        let ready = ways.filter(|to| {
            to.map.as_ref().is_none_or(|map| held.contains_key(map) || self.own_maps.contains_key(map))
        });
        self.nearby.tilesets = ready.filter_map(|to| Some(loader.prefetch(to.tileset.as_ref()?))).collect();
    }

    fn find_neighbours(&mut self, loader: &Loader) {
        let mut old = std::mem::take(&mut self.neighbours);
        let Some(origin) = self.atlas.origin(self.map.path()) else { return };
        let loaded =
            self.nearby.held.iter().filter_map(|(path, pending)| Some((path, loader.get(pending)?.ok()?)));
        for (path, map) in loaded.chain(&self.own_maps).filter(|(path, _)| *path != self.map.path()) {
            let Some(place) = self.atlas.origin(path) else { continue };
            let known =
                old.iter().position(|(_, known)| known.path() == path).map(|index| old.swap_remove(index).1);
            self.neighbours.push((place - origin, known.unwrap_or_else(|| self.remembered(map.clone()))));
        }
    }

    /// Makes a neighbour the present map once the player's centre is on it. Nothing moves on screen.
    pub(super) fn cross_border(&mut self) {
        let at = self.player.position();
        let holds = |(offset, map): &(Vec2, TileMap)| map.has_cell_at(at - *offset);
        let Some(index) = self.neighbours.iter().position(holds).filter(|_| !self.map.has_cell_at(at)) else {
            return;
        };
        let (offset, map) = self.neighbours.remove(index);
        self.map.unspawn();
        let (had_bounds, left) =
            (self.camera.bounds == Some(self.usual_bounds()), std::mem::replace(&mut self.map, map));
        self.neighbours.push((Vec2::ZERO, left));
        self.neighbours.iter_mut().for_each(|(place, _)| *place -= offset);
        self.traveller.previous_map =
            Some(std::mem::replace(&mut self.traveller.map, self.map.path().to_owned()));
        (self.traveller.previous_position, self.traveller.tileset, self.traveller.previous_tileset) =
            (at, None, None);
        self.player.shift(DVec2::from(-offset));
        self.camera.shift(-offset);
        self.camera.bounds = if had_bounds { Some(self.usual_bounds()) } else { self.camera.bounds };
        self.map.warn_once();
        self.others.clear();
        self.inside.clear();
        self.nearby.moved_on();
        self.events.push(WorldEvent::Entered);
    }

    /// What the camera keeps inside unless the game says otherwise: the map, or the whole `.world`.
    pub(super) fn usual_bounds(&self) -> Rect {
        let Some(origin) = self.atlas.origin(self.map.path()) else { return self.map.bounds() };
        let places = self.atlas.places.iter().map(|(_, place)| place.moved(-origin));
        let sized =
            places.map(|place| if place.size().min_element() > 0.0 { place } else { place.grown(1e6) });
        sized.fold(self.map.bounds(), Rect::union)
    }
}
