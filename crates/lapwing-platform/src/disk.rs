//! Saves on a disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use lapwing_core::{Storage, StorageError, StoredFiles};

/// Keeps each game's files in a folder of its own.
#[derive(Clone, Debug)]
pub struct DiskStorage(Option<PathBuf>);

impl DiskStorage {
    /// Storage under a folder, which is made when something is first written.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self(Some(root.into()))
    }

    /// Storage under `lapwing` in the user's data folder.
    pub fn of_user() -> Self {
        Self(choose_native_strategy().ok().map(|folders| folders.data_dir().join("lapwing")))
    }

    fn folder(&self, name: &str) -> Result<PathBuf, StorageError> {
        let homeless =
            || StorageError::Blocked("this user has no data folder; name one with `--saves DIR`".into());
        let folder = self.0.as_ref().ok_or_else(homeless)?.join(name);
        std::path::absolute(&folder).map_err(at(&folder))
    }
}

impl Storage for DiskStorage {
    fn read_all(&mut self, folder: &str) -> Result<StoredFiles, StorageError> {
        let (folder, mut files) = (self.folder(folder)?, StoredFiles::new());
        for entry in if_there(fs::read_dir(&folder)).map_err(at(&folder))?.into_iter().flatten() {
            let path = entry.map_err(at(&folder))?.path();
            let name = path.file_name().and_then(|name| name.to_str());
            if let Some(name) = name.filter(|name| !name.starts_with('.') && path.is_file()) {
                files.extend(if_there(fs::read(&path)).map_err(at(&path))?.map(|bytes| (name.into(), bytes)));
            }
        }
        Ok(files)
    }

    fn write(&mut self, folder: &str, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        let folder = self.folder(folder)?;
        let path = folder.join(name);
        make_folder(&folder).and_then(|()| replace(&folder, &path, bytes)).map_err(at(&path))
    }

    fn remove(&mut self, folder: &str, name: &str) -> Result<(), StorageError> {
        let folder = self.folder(folder)?;
        let path = folder.join(name);
        if_there(fs::remove_file(&path).and_then(|()| sync_folder(&folder))).map(drop).map_err(at(&path))
    }
}

fn replace(folder: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    // With one name for the draft, killed writers leave no pile of them. The lock lets two running
    // copies of a game share that name.
    let (draft, lock) = (folder.join(".draft"), File::create(folder.join(".lock"))?);
    lock.lock().or_else(unless_unsupported)?;
    let written =
        File::create(&draft).and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&draft, path)).inspect_err(|_| drop(fs::remove_file(&draft)))?;
    sync_folder(folder)
}

/// A new folder outlasts a power cut only once its parent is synced.
fn make_folder(folder: &Path) -> io::Result<()> {
    let missing = folder.ancestors().take_while(|folder| !folder.exists()).count();
    fs::create_dir_all(folder)?;
    folder.ancestors().skip(1).take(missing).try_for_each(sync_folder)
}

fn sync_folder(folder: &Path) -> io::Result<()> {
    // Windows cannot open a folder as a file.
    if cfg!(unix) { File::open(folder)?.sync_all().or_else(unless_unsupported) } else { Ok(()) }
}

/// Some network file systems can neither lock a file nor sync a folder.
fn unless_unsupported(error: io::Error) -> io::Result<()> {
    if matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput) { Ok(()) } else { Err(error) }
}

fn if_there<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    result.map(Some).or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(None) } else { Err(error) })
}

fn at(path: &Path) -> impl Fn(io::Error) -> StorageError {
    move |error| match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => StorageError::Full,
        _ => StorageError::Blocked(format!("{}: {error}", path.display())),
    }
}
