use std::collections::BTreeMap;
use std::sync::Arc;

use lapwing_core::{Asset, Load, LoadResult};
use lapwing_draw::{Rect, Vec2};
use lapwing_tiled::{self as tiled, Document};

use super::load::with_document;

/// Where the maps of a `.world` file lie. A lone map has an empty one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Atlas {
    /// Each map's path, and its place in the world's pixels, which is empty if the file gives no size.
    pub places: Arc<[(String, Rect)]>,
    by_path: Arc<BTreeMap<String, usize>>,
}

impl Atlas {
    pub fn new(world: &tiled::World) -> Self {
        let place = |map: &tiled::WorldMap| {
            Rect::new(map.x as f32, map.y as f32, map.width as f32, map.height as f32)
        };
        let places: Arc<[_]> = world.maps.iter().map(|map| (map.path.clone(), place(map))).collect();
        let by_path = places.iter().enumerate().rev().map(|(index, (path, _))| (path.clone(), index));
        Self { by_path: Arc::new(by_path.collect()), places }
    }

    /// Where a map's origin lies, if the map is in this world.
    pub fn origin(&self, path: &str) -> Option<Vec2> {
        Some(self.places[*self.by_path.get(path)?].1.min)
    }
}

impl Asset for Atlas {
    fn load(load: &mut Load) -> LoadResult<Self> {
        with_document(load, |_, loaded| match &loaded.document {
            Document::World(world) => Ok(Self::new(world)),
            _ => Err("a world is needed here, but this file is something else".into()),
        })
    }
}
