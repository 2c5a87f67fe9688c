//! `lapwing.toml`: another game's ways of saying door, start and solid. Lapwing's own always hold too.

use std::collections::BTreeMap;
use std::sync::Arc;

use lapwing_core::{Asset, Data, Load, LoadResult, did_you_mean};
use lapwing_tiled::{self as tiled, Properties, Value};
use serde::Deserialize;

use super::{Door, same_name};

/// The contents of a `lapwing.toml`. It applies to the maps in its folder and below.
#[derive(Clone, Debug, Default)]
pub struct Conventions(Arc<File>);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct File {
    collision: Collision,
    doors: Doors,
    start: Names,
    actors: Names,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Names {
    names: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Collision {
    classes: Vec<String>,
    layers: Vec<String>,
    /// The value that makes a tile or an object solid, or `*` for any.
    properties: BTreeMap<String, serde_json::Value>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Doors {
    classes: Vec<String>,
    layers: Vec<String>,
    units: Units,
    target: Target,
    /// From our name to theirs.
    properties: BTreeMap<String, String>,
    packed: Option<Packed>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Units {
    #[default]
    Pixels,
    Tiles,
}

/// How a door names its map.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Target {
    #[default]
    File,
    /// The file's name without its extension.
    Stem,
    /// The value of this property of the map.
    Property(String),
}

/// Several values in one property.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Packed {
    /// Its name. A `*` at the end stands for anything.
    property: String,
    pattern: String,
}

impl Conventions {
    /// The name of the file.
    pub const FILE_NAME: &str = "lapwing.toml";

    pub(super) fn is_collision_layer(&self, name: &str) -> bool {
        is_among(name, &["collision"], &self.0.collision.layers)
    }

    pub(super) fn is_door_layer(&self, name: &str) -> bool {
        is_among(name, &["transportation"], &self.0.doors.layers)
    }

    pub(super) fn is_actor_layer(&self, name: &str) -> bool {
        is_among(name, &["actors", "fringe"], &self.0.actors.names)
    }

    pub(super) fn is_collision_class(&self, class: &str) -> bool {
        is_among(class, &["collision"], &self.0.collision.classes)
    }

    /// The names and classes that mark the start, the strongest first.
    pub(super) fn start_marks(&self) -> impl Iterator<Item = &str> {
        self.0.start.names.iter().map(String::as_str).chain(["start", "player", "spawn point"])
    }

    pub(super) fn is_marked_solid(&self, properties: &Properties) -> bool {
        let fits = |value: &Value, wanted: &serde_json::Value| match wanted {
            serde_json::Value::Bool(wanted) => value.as_bool() == Some(*wanted),
            serde_json::Value::String(wanted) => {
                wanted == "*" || value.to_text().is_some_and(|text| same_name(&text, wanted))
            }
            number => value.as_f64().is_some_and(|value| Some(value) == number.as_f64()),
        };
        let theirs =
            |(name, wanted): (&String, _)| properties.get(name).is_some_and(|value| fits(value, wanted));
        ["collides", "solid"].iter().any(|name| properties.bool(name) == Some(true))
            || self.0.collision.properties.iter().any(theirs)
    }

    pub(super) fn target(&self) -> &Target {
        &self.0.doors.target
    }

    pub(super) fn counts_tiles(&self) -> bool {
        self.0.doors.units == Units::Tiles
    }

    /// An object's properties under Lapwing's names, if it is a door.
    pub(super) fn door_properties(&self, object: &tiled::Object, on_door_layer: bool) -> Option<Properties> {
        let doors = &self.0.doors;
        let ours = same_name(&object.class, "door");
        if !(ours || on_door_layer || is_among(&object.class, &[], &doors.classes)) {
            return None;
        }
        let mut properties = object.properties.clone();
        for (ours, theirs) in &doors.properties {
            object
                .properties
                .get(theirs)
                .into_iter()
                .for_each(|value| properties.insert(ours, value.clone()));
        }
        match doors.packed.as_ref().map(|packed| packed.read(&object.properties)) {
            Some(Some(values)) => {
                values.into_iter().for_each(|(name, text)| properties.insert(name, Value::String(text)))
            }
            // Such games use one class for all their events, and only the packed value marks a door.
            Some(None) if !ours && properties.get("map").is_none() => return None,
            _ => {}
        }
        Some(properties)
    }
}

fn is_among(name: &str, ours: &[&str], theirs: &[String]) -> bool {
    ours.iter().copied().chain(theirs.iter().map(String::as_str)).any(|known| same_name(name, known))
}

impl Packed {
    /// The text before the first `{`, then each name in braces with the text that follows it.
    fn parts(&self) -> (&str, impl Iterator<Item = (&str, &str)>) {
        let mut pieces = self.pattern.split('{');
        (pieces.next().unwrap_or_default(), pieces.map(|piece| piece.split_once('}').unwrap_or((piece, ""))))
    }

    fn read(&self, properties: &Properties) -> Option<Vec<(&str, String)>> {
        let prefix = self.property.strip_suffix('*').map(str::to_lowercase);
        let is_named = |name: &str| {
            prefix
                .as_ref()
                .map_or(same_name(name, &self.property), |prefix| name.to_lowercase().starts_with(prefix))
        };
        properties
            .iter()
            .filter(|(name, _)| is_named(name))
            .find_map(|(_, value)| self.unpack(value.as_str()?))
    }

    /// The last value ends where the separator before it comes again, so that more may follow.
    fn unpack(&self, text: &str) -> Option<Vec<(&str, String)>> {
        let (lead, parts) = self.parts();
        let (mut rest, mut separator) = (text.trim().strip_prefix(lead)?, None);
        let mut values = Vec::new();
        for (name, after) in parts {
            let value;
            (value, rest) = match after {
                "" => (separator.and_then(|separator| rest.split(separator).next()).unwrap_or(rest), ""),
                _ => rest.split_once(after).unwrap_or((rest, "")),
            };
            separator = Some(after);
            values.push((name, value.trim().to_owned()));
            rest = rest.trim_start();
        }
        Some(values)
    }
}

impl Asset for Conventions {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let file = File::clone(&*Data::from_toml(&load.text()?)?);
        let packed = file.doors.packed.iter().flat_map(|packed| packed.parts().1.map(|(name, _)| name));
        let mut names = file.doors.properties.keys().map(String::as_str).chain(packed);
        if let Some(name) = names.find(|name| !is_among(name, &Door::PROPERTIES, &[]) && *name != "_") {
            return Err(
                format!("a door has no property `{name}`{}", did_you_mean(name, Door::PROPERTIES)).into()
            );
        }
        drop(names);
        Ok(Self(Arc::new(file)))
    }
}
