//! What an asset type's loader sees.

use std::any::{Any, TypeId};
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Bytes, LoadError, resolve};

/// Something made from a file. Clones should be cheap, since every frame that names the file gets one.
///
/// ```
/// # use lapwing_core::*; use lapwing_draw::Image;
/// /// A file whose first line is a name and whose second is the path of a portrait.
/// #[derive(Clone)]
/// struct Person { name: String, portrait: Image }
///
/// impl Asset for Person {
///     fn load(load: &mut Load) -> LoadResult<Self> {
///         let text = load.text()?;
///         let (name, portrait) = text.split_once('\n').ok_or("a second line must name the portrait")?;
///         Ok(Person { name: name.into(), portrait: load.need(portrait.trim())? })
///     }
/// }
/// ```
pub trait Asset: Clone + Send + Sync + 'static {
    /// Makes the asset, off the game's thread. If it [needs](Load::need) a file that is not in yet,
    /// `?` leaves, and this is called again once the file is.
    ///
    /// # Errors
    /// Any error or text passed to `?` becomes the cause of the file's failure.
    fn load(load: &mut Load) -> LoadResult<Self>;
}

/// What [`Asset::load`] returns.
pub type LoadResult<T> = Result<T, Interrupted>;

/// Why a loader stopped short.
#[derive(Debug)]
pub enum Interrupted {
    /// It needs files that are not in yet.
    Waiting,
    /// Its own file is at fault, for this reason.
    Broken(String),
    /// Files that it needs have failed.
    Failed(LoadError),
}

impl<E: Into<Box<dyn std::error::Error>>> From<E> for Interrupted {
    fn from(error: E) -> Self {
        match error.into().downcast::<LoadError>() {
            Ok(error) => Self::Failed(*error),
            Err(other) => Self::Broken(other.to_string()),
        }
    }
}

pub(super) type Shared = Arc<dyn Any + Send + Sync>;

/// An asset of some type from some path.
#[derive(Clone, Debug)]
pub(crate) struct Want {
    pub(super) key: Key,
    pub(super) loader: fn(&mut Load) -> LoadResult<Shared>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key {
    pub kind: TypeId,
    pub path: Arc<str>,
}

impl Want {
    /// `path` must be resolved.
    pub(super) fn of<T: Asset>(path: &str) -> Self {
        let key = Key { kind: TypeId::of::<T>(), path: path.into() };
        Self { key, loader: |load| Ok(Arc::new(T::load(load)?)) }
    }
}

impl PartialEq for Want {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// One file being loaded.
pub struct Load {
    pub(super) path: Arc<str>,
    pub(super) bytes: Bytes,
    pub(super) arrived: FxHashMap<Key, Result<Shared, LoadError>>,
    pub(super) wanted: Vec<Want>,
    kept: Option<Box<dyn Any + Send>>,
}

impl Load {
    pub(super) fn new(path: Arc<str>) -> Self {
        Self { path, bytes: Bytes::default(), arrived: FxHashMap::default(), wanted: Vec::new(), kept: None }
    }

    /// The file's path among the assets.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The file's contents.
    pub fn bytes(&self) -> Bytes {
        self.bytes.clone()
    }

    /// The file's contents, which are freed at once instead of when the load ends. Later calls get nothing.
    pub fn take_bytes(&mut self) -> Bytes {
        std::mem::take(&mut self.bytes)
    }

    /// The file's contents as text, without a byte-order mark.
    ///
    /// # Errors
    /// If it is not UTF-8.
    pub fn text(&self) -> LoadResult<String> {
        let text =
            std::str::from_utf8(&self.bytes).map_err(|error| format!("the file is not UTF-8: {error}"))?;
        Ok(text.trim_start_matches('\u{feff}').to_owned())
    }

    /// Another asset, named relative to this file. To load several at the same time, ask for them
    /// all before the first `?`.
    ///
    /// # Errors
    /// If it is not in yet, or has failed. Pass both on with `?`.
    pub fn need<T: Asset>(&mut self, reference: &str) -> LoadResult<T> {
        self.need_path(&resolve(&self.path, reference))
    }

    /// As [`Load::need`], for a path that is already resolved.
    ///
    /// # Errors
    /// If it is not in yet, or has failed.
    pub fn need_path<T: Asset>(&mut self, path: &str) -> LoadResult<T> {
        let want = Want::of::<T>(path);
        match self.arrived.get(&want.key) {
            Some(Ok(asset)) => asset.downcast_ref().cloned().ok_or(Interrupted::Waiting),
            Some(Err(error)) => Err(Interrupted::Failed(error.clone())),
            None => {
                self.wanted.push(want);
                Err(Interrupted::Waiting)
            }
        }
    }

    /// All of several results, or else all of their failures.
    ///
    /// # Errors
    /// If any is not in yet, or has failed.
    pub fn all<T>(results: impl IntoIterator<Item = LoadResult<T>>) -> LoadResult<Vec<T>> {
        let (mut assets, mut failed, mut waiting) = (Vec::new(), LoadError::default(), false);
        for result in results {
            match result {
                Ok(asset) => assets.push(asset),
                Err(Interrupted::Waiting) => waiting = true,
                Err(Interrupted::Failed(error)) => failed.merge(&error),
                Err(broken) => return Err(broken),
            }
        }
        match (waiting, failed.failures.is_empty()) {
            (true, _) => Err(Interrupted::Waiting),
            (_, false) => Err(Interrupted::Failed(failed)),
            _ => Ok(assets),
        }
    }

    /// Keeps work that is done so far for the next call of the loader, such as a parsed file.
    pub fn keep(&mut self, work: impl Any + Send) {
        self.kept = Some(Box::new(work));
    }

    /// Takes back what was [kept](Load::keep).
    pub fn resume<T: Any>(&mut self) -> Option<T> {
        Some(*self.kept.take_if(|kept| kept.is::<T>())?.downcast().ok()?)
    }
}
