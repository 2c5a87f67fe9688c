//! Finding the map that a door names by something other than its file.

use std::collections::BTreeMap;
use std::sync::Arc;

use lapwing_core::{Asset, Interrupted, Listing, Load, LoadResult, did_you_mean, resolve};
use lapwing_tiled::{Document, Properties};

use super::conventions::Target;
use super::load::with_document;

/// The maps in one folder: their paths, and their properties where doors go by those.
#[derive(Clone, Debug, Default)]
pub(crate) struct Siblings(Arc<BTreeMap<String, Properties>>);

/// Whether a file is a map, going by its name. For JSON, only the content can tell.
pub(crate) fn is_map_name(name: &str) -> Option<bool> {
    match name.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase()).as_deref() {
        Some("tmx" | "tmj") => Some(true),
        Some("json") => None,
        _ => Some(false),
    }
}

/// Whether a JSON file is a map, even if it is a broken one.
pub(crate) fn is_json_map(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    text.contains("\"layers\"")
        && (text.contains("\"tilewidth\"") || text.contains("\"tilesets\"") || text.contains("\"tilelayer\""))
}

impl Siblings {
    /// Those of the map that is loading, as far as its doors need them.
    pub(super) fn of(load: &mut Load, target: &Target) -> LoadResult<Self> {
        if !matches!(target, Target::Property(_)) {
            return Ok(Self::default());
        }
        // Every map of the folder asks under the same path, and so they share the work.
        let first = map_files(load)?.into_iter().next();
        first.map_or(Ok(Self::default()), |first| load.need(&first))
    }

    /// The path of the map whose property `key` is `name`.
    pub(super) fn find(&self, key: &str, name: &str) -> Result<String, String> {
        let named =
            || self.0.iter().filter_map(|(path, properties)| Some((path, properties.get(key)?.to_text()?)));
        named().find(|(_, own)| super::same_name(own, name)).map(|(path, _)| path.clone()).ok_or_else(|| {
            let names: Vec<_> = named().map(|(_, own)| own).collect();
            format!(
                "no map in the folder has the `{key}` `{name}`{}",
                did_you_mean(name, names.iter().map(String::as_str))
            )
        })
    }
}

fn map_files(load: &mut Load) -> LoadResult<Vec<String>> {
    Ok(load.need::<Listing>(".")?.0.iter().filter(|name| is_map_name(name) != Some(false)).cloned().collect())
}

impl Asset for Siblings {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let names = map_files(load)?;
        // A broken map must not break its neighbours. It only cannot be found by name.
        let headers = Load::all(names.iter().map(|name| match load.need::<Header>(name) {
            Err(Interrupted::Failed(_)) => Ok(Header::default()),
            other => other,
        }))?;
        Ok(Self(Arc::new(
            names.iter().zip(headers).map(|(name, header)| (resolve(load.path(), name), header.0)).collect(),
        )))
    }
}

/// A map's own properties.
#[derive(Clone, Default)]
struct Header(Properties);

impl Asset for Header {
    fn load(load: &mut Load) -> LoadResult<Self> {
        with_document(load, |_, loaded| match &loaded.document {
            Document::Map(map) => Ok(Self(map.properties.clone())),
            _ => Ok(Self::default()),
        })
    }
}
