//! Objects and properties as a game's own serde types.

mod field;

use std::fmt;

use serde::de::{self, DeserializeOwned};

use crate::problem::{Problem, ProblemKind, quote};
use crate::{Color, Object, Properties, Value};
use field::Field;

impl Object {
    /// Reads the object into a game's own type.
    ///
    /// - A struct's fields are the properties, and the object's own `id`, `name`, `class`, `x`, `y`,
    ///   `width`, `height`, `rotation` and `visible` where no property has that name.
    /// - An enum's variant is the object's class, and its fields are found in the same way.
    /// - Names match in any letter case, with or without `_`, `-` and spaces: `spawn_x` finds `spawnX`.
    /// - Numbers and booleans may be strings. An `Option` is `None` for a property that is absent or unset.
    ///
    /// Serde's `flatten`, `tag` and `untagged` hide the wanted names and types, so they see only the
    /// properties, exactly as stored.
    ///
    /// # Errors
    /// If a property is missing or does not fit. The error names the object and the property; its `file`
    /// is left empty for the caller.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let value = Value::Class { type_name: self.class.clone(), members: self.properties.clone() };
        T::deserialize(Field { value: &value, object: Some(self) })
            .map_err(|error| error.into_problem(Some(self)))
    }

    fn own_field(&self, name: &str) -> Option<Value> {
        Some(match &*name.to_ascii_lowercase() {
            "id" => Value::Int(self.id.into()),
            "name" => Value::String(self.name.clone()),
            "class" | "type" => Value::String(self.class.clone()),
            "x" => Value::Float(self.x.into()),
            "y" => Value::Float(self.y.into()),
            "width" => Value::Float(self.width.into()),
            "height" => Value::Float(self.height.into()),
            "rotation" => Value::Float(self.rotation.into()),
            "visible" => Value::Bool(self.visible),
            _ => return None,
        })
    }
}

impl Properties {
    /// Reads the properties of a map, layer or tile into a game's own type, as [`Object::deserialize`] does.
    ///
    /// # Errors
    /// If a property is missing or does not fit.
    pub fn deserialize<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let value = Value::Class { type_name: String::new(), members: self.clone() };
        T::deserialize(Field::of(&value)).map_err(|error| error.into_problem(None))
    }
}

/// Reads a string that [`Color::parse`] takes.
impl<'de> de::Deserialize<'de> for Color {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::parse(&text)
            .ok_or_else(|| de::Error::invalid_value(de::Unexpected::Str(&text), &"a colour such as #RRGGBB"))
    }
}

#[derive(Debug)]
struct Error {
    /// The names that lead to the property, innermost first.
    path: Vec<String>,
    cause: String,
}

impl Error {
    fn within(mut self, name: &str) -> Self {
        self.path.push(name.into());
        self
    }

    fn into_problem(self, object: Option<&Object>) -> Problem {
        let label =
            object.and_then(|object| [&object.name, &object.class].into_iter().find(|text| !text.is_empty()));
        let message = label.map_or_else(|| self.to_string(), |label| format!("{}: {self}", quote(label)));
        Problem::new(ProblemKind::Property, "", message).on_object(object.map_or(0, |object| object.id))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            let names: Vec<&str> = self.path.iter().rev().map(String::as_str).collect();
            write!(f, "property `{}`: ", names.join("."))?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}

impl de::Error for Error {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { path: Vec::new(), cause: cause.to_string() }
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom("it is missing; add it in Tiled, or give the field a default").within(field)
    }
}
