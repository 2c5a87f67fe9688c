//! A serde deserialiser over one property.

use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeSeed, Visitor};

use super::Error;
use crate::model::compare_names;
use crate::problem::quote;
use crate::{Object, Value};

/// Finds a name exactly, else in any letter case, else with its separators ignored too.
fn find_name(names: &[&str], wanted: &str) -> Option<usize> {
    let bare = |name: &str| name.replace(['_', '-', ' '], "");
    let find = |matches: &dyn Fn(&str) -> bool| names.iter().position(|name| matches(name));
    (find(&|name| name == wanted))
        .or_else(|| find(&|name| compare_names(name, wanted).is_eq()))
        .or_else(|| find(&|name| compare_names(&bare(name), &bare(wanted)).is_eq()))
}

#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub value: &'a Value,
    /// The object whose own fields stand beside these properties.
    pub object: Option<&'a Object>,
}

/// A key as serde wants it, the name to blame, and the value.
type Entry = (String, String, Value);

impl<'a> Field<'a> {
    pub fn of(value: &'a Value) -> Self {
        Self { value, object: None }
    }

    fn mismatch(self, wanted: &dyn de::Expected) -> Error {
        let found = match self.value {
            Value::List(_) => "a list".into(),
            other => other.to_text().map_or("a class".into(), |text| quote(&text)),
        };
        de::Error::custom(format_args!("expected {wanted}, found {found}"))
    }

    /// The members, under the names of the `fields` that they match.
    fn entries(self, fields: &[&str]) -> Option<Entries> {
        let members: Vec<_> = self.value.as_class()?.iter().collect();
        let mut names: Vec<&str> = members.iter().map(|(name, _)| *name).collect();
        let mut entries: Vec<Entry> = Vec::new();
        let mut unclaimed = vec![true; names.len()];
        for &field in fields {
            // A property that is another field's exact name belongs to that field.
            match find_name(&names, field)
                .filter(|&i| unclaimed[i] && (names[i] == field || !fields.contains(&names[i])))
            {
                Some(index) => {
                    entries.push((field.into(), names[index].into(), members[index].1.clone()));
                    (names[index], unclaimed[index]) = ("", false);
                }
                None => entries.extend(
                    self.object.and_then(|o| o.own_field(field)).map(|v| (field.into(), field.into(), v)),
                ),
            }
        }
        let rest = members.into_iter().zip(unclaimed).filter(|(_, unclaimed)| *unclaimed);
        entries.extend(rest.map(|((name, value), _)| (name.into(), name.into(), value.clone())));
        Some(Entries::new(entries))
    }

    /// The items of a list, or the names of the flags that are set.
    fn items(self) -> Option<Entries> {
        let items = match self.value {
            Value::List(items) => items.clone(),
            other => {
                let names = other.as_str()?.split(',').map(str::trim).filter(|name| !name.is_empty());
                names.map(|name| Value::String(name.into())).collect()
            }
        };
        Some(Entries::new(
            items.into_iter().enumerate().map(|(i, item)| (String::new(), i.to_string(), item)).collect(),
        ))
    }

    fn is_unset(self) -> bool {
        matches!(self.value, Value::Color(None) | Value::Object(0)) || self.value.as_str() == Some("")
    }
}

/// Defines `deserialize_` methods that pass one lenient reading of the value to the visitor.
macro_rules! read_with {
    ($read:expr => $visit:ident: $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
            let read: fn(Self) -> _ = $read;
            match read(self) {
                Some(value) => visitor.$visit(value),
                None => Err(self.mismatch(&visitor)),
            }
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Field<'_> {
    type Error = Error;

    read_with!(|field| field.value.as_bool() => visit_bool: deserialize_bool);
    read_with!(|field| field.value.as_i64() => visit_i64: deserialize_i8 deserialize_i16 deserialize_i32
        deserialize_i64 deserialize_i128 deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64 deserialize_u128);
    read_with!(|field| field.value.as_f64() => visit_f64: deserialize_f32 deserialize_f64);
    read_with!(|field| field.value.to_text() => visit_string: deserialize_char deserialize_str deserialize_string
        deserialize_identifier deserialize_bytes deserialize_byte_buf);
    read_with!(|field| field.items() => visit_seq: deserialize_seq);
    read_with!(|field| field.entries(&[]) => visit_map: deserialize_map);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        match self.value {
            Value::Bool(_) => self.deserialize_bool(visitor),
            Value::Int(_) | Value::Object(_) | Value::Enum { text: None, .. } => {
                self.deserialize_i64(visitor)
            }
            Value::Float(_) => self.deserialize_f64(visitor),
            Value::Class { .. } => self.deserialize_map(visitor),
            Value::List(_) => self.deserialize_seq(visitor),
            _ => self.deserialize_string(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        if self.is_unset() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_unit_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_unit()
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        match self.items().filter(|items| items.rest.len() == length) {
            Some(items) => visitor.visit_seq(items),
            None => Err(self.mismatch(&format!("{length} values").as_str())),
        }
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        match self.entries(fields) {
            Some(entries) => visitor.visit_map(entries),
            None => Err(self.mismatch(&visitor)),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        let name = match self.value {
            Value::Class { type_name, .. } => Some(type_name.as_str()),
            other => other.as_str().map(str::trim),
        };
        // Without a project, an enum that is stored as a number has only its position.
        let by_position = || variants.get(usize::try_from(self.value.as_i64()?).ok()?).copied();
        match name
            .map(|name| find_name(variants, name).map_or(name, |index| variants[index]))
            .or_else(by_position)
        {
            Some(name) => visitor.visit_enum(Variant(name, self)),
            None => Err(self.mismatch(&format!("one of {}", variants.join(", ")).as_str())),
        }
    }
}

struct Entries {
    rest: std::vec::IntoIter<Entry>,
    current: Option<Entry>,
}

impl Entries {
    fn new(entries: Vec<Entry>) -> Self {
        Self { rest: entries.into_iter(), current: None }
    }
}

fn read_entry<'de, S: DeserializeSeed<'de>>((_, name, value): Entry, seed: S) -> Result<S::Value, Error> {
    seed.deserialize(Field::of(&value)).map_err(|error| error.within(&name))
}

impl<'de> de::MapAccess<'de> for Entries {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.current = self.rest.next();
        self.current.as_ref().map(|(key, ..)| seed.deserialize(StrDeserializer::new(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        read_entry(
            self.current.take().ok_or_else(|| de::Error::custom("a value is asked for before its name"))?,
            seed,
        )
    }
}

impl<'de> de::SeqAccess<'de> for Entries {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Error> {
        self.rest.next().map(|entry| read_entry(entry, seed)).transpose()
    }
}

struct Variant<'a>(&'a str, Field<'a>);

impl<'de, 'a> de::EnumAccess<'de> for Variant<'a> {
    type Error = Error;
    type Variant = Field<'a>;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Field<'a>), Error> {
        Ok((seed.deserialize(StrDeserializer::<Error>::new(self.0))?, self.1))
    }
}

impl<'de> de::VariantAccess<'de> for Field<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_tuple(self, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(
        self,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_struct(self, "", fields, visitor)
    }
}
