use std::ops::Deref;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::{Asset, Bytes, Load, LoadResult};

impl Asset for Bytes {
    fn load(load: &mut Load) -> LoadResult<Self> {
        Ok(load.bytes())
    }
}

impl Asset for String {
    fn load(load: &mut Load) -> LoadResult<Self> {
        load.text()
    }
}

/// The sorted names in a folder, with a `/` after those of folders. Its path is the folder's.
#[derive(Clone, Debug)]
pub struct Listing(pub Arc<[String]>);

impl Asset for Listing {
    fn load(load: &mut Load) -> LoadResult<Self> {
        Ok(load.resume().ok_or("the folder was not listed")?)
    }
}

/// A game's own serde type, from a TOML file if the name ends in `.toml`, and otherwise from JSON.
#[derive(Debug)]
pub struct Data<T>(Arc<T>);

impl<T> Clone for Data<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> Deref for Data<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

impl<T: DeserializeOwned> Data<T> {
    /// Reads TOML, for a loader whose file is TOML whatever its name.
    ///
    /// # Errors
    /// With the line and the cause.
    pub fn from_toml(text: &str) -> LoadResult<Self> {
        Ok(Self(Arc::new(from_toml(text)?)))
    }
}

impl<T: DeserializeOwned + Send + Sync + 'static> Asset for Data<T> {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let text = load.text()?;
        let is_toml = load.path().to_ascii_lowercase().ends_with(".toml");
        if is_toml { Self::from_toml(&text) } else { Ok(Self(Arc::new(serde_json::from_str(&text)?))) }
    }
}

#[cfg(feature = "toml")]
fn from_toml<T: DeserializeOwned>(text: &str) -> LoadResult<T> {
    Ok(toml::from_str(text)?)
}

#[cfg(not(feature = "toml"))]
fn from_toml<T>(_: &str) -> LoadResult<T> {
    Err("reading TOML needs Lapwing's `toml` feature".into())
}
