//! JSON that is known to read back as the value that it was made from.

use serde::de::DeserializeOwned;
use serde::ser::{self, Serialize, Serializer};

/// One line of JSON, or words that say which part of the value would not come back from it.
pub(crate) fn to_text<T: Serialize + DeserializeOwned>(value: &T) -> Result<String, String> {
    value.serialize(Probe(0)).map_err(|loss| loss.to_string())?;
    let text = serde_json::to_string(value).map_err(|error| error.to_string())?;
    serde_json::from_str::<T>(&text).map_err(|error| format!("it would not load again: {error}"))?;
    Ok(text.replace('\n', " "))
}

/// Finds what JSON turns into `null` without a word. It counts the elements of a sequence, and its
/// result says whether a value is written as `null`.
struct Probe(usize);

#[derive(Debug, thiserror::Error)]
#[error("`{}` {cause}", if path.is_empty() { "it" } else { path.trim_start_matches('.') })]
struct Loss {
    path: String,
    cause: String,
}

impl ser::Error for Loss {
    fn custom<T: std::fmt::Display>(cause: T) -> Self {
        Self { path: String::new(), cause: cause.to_string() }
    }
}

type Probed<T = bool> = Result<T, Loss>;

fn probe_part<T: Serialize + ?Sized>(value: &T, step: impl FnOnce() -> String) -> Probed<()> {
    value.serialize(Probe(0)).map(drop).map_err(|loss| Loss { path: step() + &loss.path, ..loss })
}

macro_rules! answers {
    ($result:ty = $answer:expr; $($method:ident($($kind:ty),*))*) => {$(
        fn $method(self, $(_: $kind),*) -> Probed<$result> {
            Ok($answer)
        }
    )*};
}

impl Serializer for Probe {
    type Ok = bool;
    type Error = Loss;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    answers! { bool = true; serialize_none() serialize_unit() serialize_unit_struct(&'static str) }
    answers! { bool = false;
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_u128(u128)
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_unit_variant(&'static str, u32, &'static str)
    }
    answers! { Self = Self(0);
        serialize_seq(Option<usize>) serialize_tuple(usize) serialize_tuple_struct(&'static str, usize)
        serialize_map(Option<usize>) serialize_struct(&'static str, usize)
        serialize_tuple_variant(&'static str, u32, &'static str, usize)
        serialize_struct_variant(&'static str, u32, &'static str, usize)
    }

    fn serialize_f32(self, number: f32) -> Probed {
        self.serialize_f64(number.into())
    }

    fn serialize_f64(self, number: f64) -> Probed {
        if number.is_finite() {
            return Ok(false);
        }
        Err(ser::Error::custom(format_args!("is {number}, and a save holds only finite numbers")))
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Probed {
        if value.serialize(self)? {
            return Err(ser::Error::custom(
                "is a `Some` of nothing, which would load as `None`; use an enum",
            ));
        }
        Ok(false)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &'static str, value: &T) -> Probed {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        _: &'static str,
        _: u32,
        variant: &'static str,
        value: &T,
    ) -> Probed {
        probe_part(value, || format!(".{variant}")).map(|()| false)
    }
}

macro_rules! compound {
    ($($kind:ident)* => $parts:tt) => {$(compound!($kind $parts);)*};
    ($kind:ident { $($parts:tt)* }) => {
        impl ser::$kind for Probe {
            type Ok = bool;
            type Error = Loss;

            $($parts)*

            fn end(self) -> Probed {
                Ok(false)
            }
        }
    };
}

impl Probe {
    fn element<T: Serialize + ?Sized>(&mut self, value: &T) -> Probed<()> {
        self.0 += 1;
        probe_part(value, || format!("[{}]", self.0 - 1))
    }
}

compound!(SerializeSeq SerializeTuple => {
    fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Probed<()> {
        self.element(value)
    }
});

compound!(SerializeTupleStruct SerializeTupleVariant => {
    fn serialize_field<T: Serialize + ?Sized>(&mut self, value: &T) -> Probed<()> {
        self.element(value)
    }
});

compound!(SerializeStruct SerializeStructVariant => {
    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Probed<()> {
        probe_part(value, || format!(".{name}"))
    }
});

compound!(SerializeMap => {
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Probed<()> {
        let is_plain = |text: String| !text.starts_with(['[', '{', 'n']);
        if serde_json::to_string(key).is_ok_and(is_plain) {
            return Ok(());
        }
        Err(ser::Error::custom("has a key that is not text, a number or a plain variant; use a list of pairs"))
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Probed<()> {
        self.element(value)
    }

    fn serialize_entry<K: Serialize + ?Sized, V: Serialize + ?Sized>(&mut self, key: &K, value: &V) -> Probed<()> {
        self.serialize_key(key)?;
        probe_part(value, || format!("[{}]", serde_json::to_string(key).unwrap_or_default()))
    }
});
