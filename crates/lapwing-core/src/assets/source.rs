use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use super::{file_name, folder_of};

/// The contents of a file. It is also an asset: the file as it is.
#[derive(Clone, Debug, Default)]
pub struct Bytes(Arc<Cow<'static, [u8]>>);

impl Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        self
    }
}

impl From<Vec<u8>> for Bytes {
    fn from(bytes: Vec<u8>) -> Self {
        Self(Arc::new(bytes.into()))
    }
}

impl From<&'static [u8]> for Bytes {
    fn from(bytes: &'static [u8]) -> Self {
        Self(Arc::new(bytes.into()))
    }
}

impl From<&str> for Bytes {
    fn from(text: &str) -> Self {
        text.as_bytes().to_vec().into()
    }
}

/// Why a source could not give a file. The words are the same on every platform.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// There is no such file at this place or address.
    #[error("the file is missing (tried {0})")]
    Missing(String),
    /// There is such a file, but in another letter case: this one.
    #[error("the letter case is wrong: the real name is `{0}`")]
    WrongCase(String),
    /// The path leads out of the game's assets, so a shipped game would not have the file.
    #[error("the file is outside the asset folder; move it inside")]
    Outside,
    /// The file is there, and cannot be read.
    #[error("the file cannot be read: {0}")]
    Unreadable(String),
}

impl ReadError {
    /// Refuses a resolved path that leads out of the assets.
    ///
    /// # Errors
    /// [`ReadError::Outside`].
    pub fn keep_inside(path: &str) -> Result<(), Self> {
        let first = path.split('/').next().unwrap_or_default();
        if path.starts_with('/') || first == ".." || first.ends_with(':') {
            Err(Self::Outside)
        } else {
            Ok(())
        }
    }
}

/// Somewhere that files come from at once. It is called off the game's thread, where there are threads.
pub trait Source: Send + Sync {
    /// The contents of a file.
    ///
    /// # Errors
    /// If it is not there under exactly that name, or cannot be read.
    fn read(&self, path: &str) -> Result<Bytes, ReadError>;

    /// The sorted names in a folder, with a `/` after those of folders. The top one is `""`.
    ///
    /// # Errors
    /// If the folder cannot be read.
    fn list(&self, folder: &str) -> Result<Arc<[String]>, ReadError>;
}

/// Refuses a path whose letter case is not that of the file, given a way to list folders as
/// [`Source::list`] does. A file that is not listed in any case is let through.
///
/// # Errors
/// [`ReadError::WrongCase`].
pub fn check_case(path: &str, list: &dyn Fn(&str) -> Option<Arc<[String]>>) -> Result<(), ReadError> {
    fn real(path: &str, mark: &str, list: &dyn Fn(&str) -> Option<Arc<[String]>>) -> String {
        let (folder, name) = (folder_of(path), file_name(path));
        if matches!(name, "" | "..") {
            return path.to_owned();
        }
        let folder = real(folder, "/", list);
        let (names, marked) = (list(&folder).unwrap_or_default(), format!("{name}{mark}"));
        let other = || names.iter().find(|other| other.to_lowercase() == marked.to_lowercase());
        let name = names
            .binary_search(&marked)
            .err()
            .and_then(|_| other())
            .map_or(name, |other| other.trim_end_matches('/'));
        format!("{folder}{}{name}", if folder.is_empty() || folder.ends_with('/') { "" } else { "/" })
    }
    let real = real(path, "", list);
    let exists =
        || list(folder_of(&real)).is_some_and(|names| names.iter().any(|name| name == file_name(&real)));
    if real != path && exists() { Err(ReadError::WrongCase(real)) } else { Ok(()) }
}

/// Files in memory: those embedded in a program, or made up by a test.
#[derive(Clone, Debug, Default)]
pub struct Memory(BTreeMap<String, Bytes>);

impl Memory {
    /// From pairs of path and contents.
    pub fn new(files: impl IntoIterator<Item = (impl Into<String>, impl Into<Bytes>)>) -> Self {
        Self(files.into_iter().map(|(path, bytes)| (path.into(), bytes.into())).collect())
    }

    /// With one more file.
    pub fn with(mut self, path: &str, bytes: impl Into<Bytes>) -> Self {
        self.0.insert(path.to_owned(), bytes.into());
        self
    }

    fn missing() -> ReadError {
        ReadError::Missing("the embedded files".into())
    }
}

impl Source for Memory {
    fn read(&self, path: &str) -> Result<Bytes, ReadError> {
        if let Some(bytes) = self.0.get(path) {
            return Ok(bytes.clone());
        }
        ReadError::keep_inside(path)?;
        if self.list(path).is_ok() {
            return Err(ReadError::Unreadable("it is a folder".into()));
        }
        check_case(path, &|folder| self.list(folder).ok())?;
        Err(Self::missing())
    }

    fn list(&self, folder: &str) -> Result<Arc<[String]>, ReadError> {
        ReadError::keep_inside(folder)?;
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let inside = self.0.range(prefix.clone()..).map_while(|(path, _)| path.strip_prefix(&prefix));
        let mut names: Vec<_> = inside.filter_map(|rest| rest.split_inclusive('/').next()).collect();
        names.dedup();
        if names.is_empty() && !folder.is_empty() {
            return Err(Self::missing());
        }
        Ok(names.into_iter().map(str::to_owned).collect())
    }
}

/// Where a game's files are. `asset_folder!` and `embedded_folder!` make one.
#[derive(Clone)]
pub enum Files {
    /// A folder that the platform finds: beside the program, or else in the game's crate.
    Folder {
        /// The folder of the game's `Cargo.toml`, where it was compiled.
        crate_dir: &'static str,
        /// The folder's path from there.
        name: &'static str,
    },
    /// A source of the game's own.
    Source(Arc<dyn Source>),
}

impl<T: Source + 'static> From<T> for Files {
    fn from(source: T) -> Self {
        Self::Source(Arc::new(source))
    }
}
