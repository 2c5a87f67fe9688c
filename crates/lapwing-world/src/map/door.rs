use lapwing_core::did_you_mean;
use lapwing_draw::{Rect, Vec2};
use lapwing_tiled::{self as tiled, Value};

use super::TileMap;
use crate::Facing;

/// An object that takes the player somewhere else.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Door {
    /// The id of its object.
    pub id: u32,
    /// The name of its object, or nothing.
    pub name: String,
    /// The upright rectangle around it, in the map's pixels.
    pub bounds: Rect,
    /// The action that must be pressed while the player is in it. With none, walking in is enough.
    pub action: Option<String>,
    /// Where it leads, or what is wrong with its properties.
    pub to: Result<Destination, String>,
}

/// Where a trip ends.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Destination {
    /// The path of the map among the assets. With none, the trip stays on the same map.
    pub map: Option<String>,
    /// The place on it.
    pub arrival: Arrival,
    /// The way that the player then faces. With none, they keep theirs.
    pub facing: Option<Facing>,
    /// The path of an image to draw the map with, in place of its first tileset's.
    pub tileset: Option<String>,
}

/// A place on the map at the end of a trip.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Arrival {
    /// The map's [start](TileMap::start).
    #[default]
    Start,
    /// The centre of the object with this name.
    Spawn(String),
    /// This point, in pixels.
    At(Vec2),
    /// The map and the place at which the last trip began.
    Back,
}

impl Destination {
    /// The start of another map, named by its path among the assets.
    pub fn map(path: &str) -> Self {
        Self { map: Some(lapwing_core::resolve("", path)), ..Self::default() }
    }

    /// Where the last trip began.
    pub fn back() -> Self {
        Self { arrival: Arrival::Back, ..Self::default() }
    }

    /// Arriving at the object with this name.
    pub fn spawn(self, name: &str) -> Self {
        Self { arrival: Arrival::Spawn(name.to_owned()), ..self }
    }

    /// Arriving at a point.
    pub fn at(self, point: impl Into<Vec2>) -> Self {
        Self { arrival: Arrival::At(point.into()), ..self }
    }

    /// Facing this way on arrival.
    pub fn facing(self, facing: Facing) -> Self {
        Self { facing: Some(facing), ..self }
    }
}

impl Door {
    pub(super) fn read(object: &tiled::Object, bounds: Rect, map: &str) -> Self {
        let action = match object.properties.get("press") {
            Some(press) if press.as_bool().is_some() => {
                (press.as_bool() == Some(true)).then(|| "confirm".to_owned())
            }
            _ => text(object, "press"),
        };
        Self { id: object.id, name: object.name.clone(), bounds, action, to: destination(object, map) }
    }
}

/// A property as text, unless it is absent or blank.
fn text(object: &tiled::Object, name: &str) -> Option<String> {
    Some(object.properties.get(name).and_then(Value::to_text)?.trim().to_owned())
        .filter(|text| !text.is_empty())
}

fn destination(object: &tiled::Object, map: &str) -> Result<Destination, String> {
    let properties = &object.properties;
    let number = |name| match text(object, name) {
        None => Ok(None),
        Some(text) => properties
            .float(name)
            .map(|number| Some(number as f32))
            .ok_or(format!("`{name}` is `{text}`, not a number")),
    };
    let arrival = match (text(object, "spawn"), number("spawnX")?, number("spawnY")?) {
        _ if properties.bool("back") == Some(true) => Arrival::Back,
        (Some(name), ..) => Arrival::Spawn(name),
        (None, Some(x), Some(y)) => Arrival::At(Vec2::new(x, y)),
        (None, None, None) => Arrival::Start,
        (None, ..) => return Err("`spawnX` and `spawnY` must both be given".into()),
    };
    let facing = text(object, "facing").map(|facing| facing.parse()).transpose()?;
    let path = |name| text(object, name).and_then(|_| properties.path(name, map));
    Ok(Destination { map: path("map"), arrival, facing, tileset: path("tileset") })
}

impl TileMap {
    /// The point at which a player arrives.
    ///
    /// # Errors
    /// In words, if there is no such spawn or it is outside the map.
    pub fn arrival_point(&self, arrival: &Arrival) -> Result<Vec2, String> {
        let point = match arrival {
            Arrival::Start | Arrival::Back => return Ok(self.start()),
            Arrival::At(point) => *point,
            Arrival::Spawn(name) => {
                // A spawn stays of use after the game has removed its object.
                let objects = || self.data.objects.iter();
                let names = || objects().map(|object| object.name()).filter(|name| !name.is_empty());
                let named = || objects().filter(|object| super::same_name(object.name(), name));
                let spawn = named().min_by_key(|object| object.door().is_some());
                spawn
                    .ok_or_else(|| {
                        format!("there is no spawn named `{name}`{}", did_you_mean(name, names()))
                    })?
                    .center()
            }
        };
        let bounds = self.bounds();
        if point.cmpge(bounds.min).all() && point.cmple(bounds.max).all() {
            return Ok(point);
        }
        Err(format!(
            "the spawn at {},{} is outside the map, which is {}x{} pixels",
            point.x,
            point.y,
            bounds.size().x,
            bounds.size().y
        ))
    }
}
