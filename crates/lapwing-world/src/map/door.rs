use lapwing_core::{did_you_mean, resolve};
use lapwing_draw::{IVec2, Rect, Vec2};
use lapwing_tiled::{Properties, Value};

use super::conventions::Target;
use super::{MapData, TileMap};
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
    /// The centre of this cell.
    Cell(IVec2),
    /// The map and the place at which the last trip began.
    Back,
}

impl Destination {
    /// The start of another map, named by its path among the assets.
    pub fn map(path: &str) -> Self {
        Self { map: Some(resolve("", path)), ..Self::default() }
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
    /// The properties that a door may have.
    pub const PROPERTIES: [&str; 8] =
        ["map", "spawn", "spawnX", "spawnY", "facing", "tileset", "press", "back"];

    pub(super) fn read(id: u32, name: &str, bounds: Rect, properties: &Properties, map: &MapData) -> Self {
        let action = match properties.bool("press") {
            Some(press) => press.then(|| "confirm".to_owned()),
            None => text(properties, "press"),
        };
        Self { id, name: name.to_owned(), bounds, action, to: destination(properties, map) }
    }
}

/// A property as text, unless it is absent or blank.
fn text(properties: &Properties, name: &str) -> Option<String> {
    Some(properties.get(name).and_then(Value::to_text)?.trim().to_owned()).filter(|text| !text.is_empty())
}

fn destination(properties: &Properties, map: &MapData) -> Result<Destination, String> {
    let (conventions, holder) = (&map.rules.conventions, &map.source.path);
    let number = |name| match (text(properties, name), properties.float(name)) {
        (Some(text), None) => Err(format!("`{name}` is `{text}`, not a number")),
        (_, number) => Ok(number.map(|number| number as f32)),
    };
    let arrival = match (text(properties, "spawn"), number("spawnX")?, number("spawnY")?) {
        _ if properties.bool("back") == Some(true) => Arrival::Back,
        (Some(name), ..) => Arrival::Spawn(name),
        (None, Some(x), Some(y)) if conventions.counts_tiles() => {
            Arrival::Cell(Vec2::new(x, y).floor().as_ivec2())
        }
        (None, Some(x), Some(y)) => Arrival::At(Vec2::new(x, y)),
        (None, None, None) => Arrival::Start,
        (None, ..) => return Err("`spawnX` and `spawnY` must both be given".into()),
    };
    let facing = text(properties, "facing").map(|facing| facing.parse()).transpose()?;
    let path = |name| text(properties, name).and_then(|_| properties.path(name, holder));
    let target = match (properties.get("map"), text(properties, "map"), conventions.target()) {
        (Some(Value::File(_)), ..) | (_, None, _) | (.., Target::File) => path("map"),
        (_, Some(stem), Target::Stem) => {
            Some(resolve(holder, &format!("{stem}.{}", holder.rsplit('.').next().unwrap_or_default())))
        }
        (_, Some(name), Target::Property(key)) => Some(map.rules.siblings.find(key, &name)?),
    };
    Ok(Destination { map: target, arrival, facing, tileset: path("tileset") })
}

impl TileMap {
    /// The point at which a player arrives.
    ///
    /// # Errors
    /// In words, if there is no such spawn or it is outside the map.
    pub fn arrival_point(&self, arrival: &Arrival) -> Result<Vec2, String> {
        let point = self.point_of(arrival)?;
        self.check_inside(point).map_err(|cause| format!("the spawn {cause}"))?;
        Ok(point)
    }

    pub(crate) fn point_of(&self, arrival: &Arrival) -> Result<Vec2, String> {
        Ok(match arrival {
            Arrival::Start | Arrival::Back => self.start(),
            Arrival::At(point) => *point,
            Arrival::Cell(cell) => self.grid().center(*cell),
            Arrival::Spawn(name) => {
                // A spawn stays of use after the game has removed its object.
                let objects = || self.data.objects.iter();
                let names = || objects().map(|object| object.name()).filter(|name| !name.is_empty());
                let named = objects().filter(|object| super::same_name(object.name(), name));
                let spawn = named.min_by_key(|object| object.door().is_some());
                spawn
                    .ok_or_else(|| {
                        format!("there is no spawn named `{name}`{}", did_you_mean(name, names()))
                    })?
                    .center()
            }
        })
    }

    /// A point on the map's very edge counts as inside.
    pub(crate) fn check_inside(&self, point: Vec2) -> Result<(), String> {
        if Rect::centered(point, Vec2::splat(0.25))
            .corners()
            .into_iter()
            .any(|corner| self.has_cell_at(corner))
        {
            return Ok(());
        }
        let (cell, cells) = (self.grid().cell_at(point), self.cell_bounds().size());
        Err(format!(
            "at {},{} (cell {},{}) is outside the map, which is {}x{} cells",
            point.x, point.y, cell.x, cell.y, cells.x, cells.y
        ))
    }
}
