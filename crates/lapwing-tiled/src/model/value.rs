//! The values of custom properties.

use super::{Color, Properties};

/// A property's value. The `as_` methods are lenient: a number or a boolean may be written as a string.
#[derive(Debug, Clone, PartialEq)]
pub enum Value {
    /// Text. Files from before Tiled 0.16 have no other type.
    String(String),
    /// A whole number.
    Int(i64),
    /// A finite number.
    Float(f64),
    /// True or false.
    Bool(bool),
    /// A colour, unless none has been chosen.
    Color(Option<Color>),
    /// A resolved path, or empty.
    File(String),
    /// The id of an object of the same map, or 0.
    Object(u32),
    /// A value of a custom enum. A file stores the text or the number; a project supplies the other.
    Enum {
        /// The enum's name.
        type_name: String,
        /// The value's name. Flags are joined with commas.
        text: Option<String>,
        /// The value's index. Flags are bits.
        number: Option<i64>,
    },
    /// A value of a custom class.
    Class {
        /// The class's name. JSON leaves it out for a class inside a class; a project supplies it.
        type_name: String,
        /// The members that are set and, given a project, the defaults of the rest.
        members: Properties,
    },
    /// Values in order.
    List(Vec<Value>),
}

impl Value {
    /// The text of a string, the path of a file or the name of an enum's value.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) | Self::File(text) | Self::Enum { text: Some(text), .. } => Some(text),
            _ => None,
        }
    }

    /// A whole number, however it is stored. An object gives its id, and an enum its number.
    pub fn as_i64(&self) -> Option<i64> {
        let exact = match self {
            Self::Int(number) | Self::Enum { number: Some(number), .. } => Some(*number),
            Self::String(text) => text.trim().parse().ok(),
            _ => None,
        };
        exact.or_else(|| self.as_f64().filter(|n| n.fract() == 0.0 && n.abs() < 9e18).map(|n| n as i64))
    }

    /// A finite number, however it is stored.
    pub fn as_f64(&self) -> Option<f64> {
        match self {
            Self::Float(number) => Some(*number),
            Self::Int(number) | Self::Enum { number: Some(number), .. } => Some(*number as f64),
            Self::Object(id) => Some(f64::from(*id)),
            _ => self.as_str()?.trim().parse().ok().filter(|number: &f64| number.is_finite()),
        }
    }

    /// A boolean, also from 1 and 0, and from the words true, false, yes and no in any letter case.
    pub fn as_bool(&self) -> Option<bool> {
        let says = |word: &str| self.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word));
        match (self, self.as_i64()) {
            (Self::Bool(value), _) => Some(*value),
            (_, Some(number @ (0 | 1))) => Some(number == 1),
            _ if says("true") || says("yes") => Some(true),
            _ if says("false") || says("no") => Some(false),
            _ => None,
        }
    }

    /// A colour, also from a string that [`Color::parse`] reads.
    pub fn as_color(&self) -> Option<Color> {
        if let Self::Color(color) = self { *color } else { Color::parse(self.as_str()?) }
    }

    /// The members of a class.
    pub fn as_class(&self) -> Option<&Properties> {
        if let Self::Class { members, .. } = self { Some(members) } else { None }
    }

    /// The items of a list.
    pub fn as_list(&self) -> Option<&[Value]> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    /// Any value but a class or a list, written as Tiled would.
    pub fn to_text(&self) -> Option<String> {
        Some(match self {
            Self::String(text) | Self::File(text) | Self::Enum { text: Some(text), .. } => text.clone(),
            Self::Int(_) | Self::Object(_) | Self::Enum { .. } => self.as_i64()?.to_string(),
            Self::Float(number) => number.to_string(),
            Self::Bool(value) => value.to_string(),
            Self::Color(color) => color.map(|color| color.to_string()).unwrap_or_default(),
            Self::Class { .. } | Self::List(_) => return None,
        })
    }

    /// About how many bytes a copy takes.
    pub(crate) fn weight(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Class { type_name, members } => type_name.len() + members.weight(),
                Self::Enum { type_name, text, .. } => type_name.len() + text.as_ref().map_or(0, String::len),
                Self::List(items) => items.iter().map(Self::weight).sum(),
                _ => self.as_str().map_or(0, str::len),
            }
    }
}
