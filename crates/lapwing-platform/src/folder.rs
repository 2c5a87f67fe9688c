use std::collections::HashMap;
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::SystemTime;
use std::{env, fs};

use lapwing_core::{Bytes, Files, ReadError, Source, check_case};

/// Assets in a folder on disk. Letter case counts on every system, as it does on the web.
#[derive(Debug)]
pub struct Folder {
    root: PathBuf,
    confined: bool,
    listings: Mutex<HashMap<String, Listed>>,
}

/// A folder's names, and its time of change when they were read.
type Listed = (Option<SystemTime>, Arc<[String]>);

impl Folder {
    /// The largest file that is read: a gibibyte.
    pub const MAX_FILE_BYTES: u64 = 1 << 30;

    /// The files inside a folder. A path that leads out of it is an error.
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into(), confined: true, listings: Mutex::default() }
    }

    /// All files, named as on a command line. For tools.
    pub fn anywhere() -> Self {
        Self { confined: false, ..Self::new("") }
    }

    fn place(&self, path: &str) -> Result<PathBuf, ReadError> {
        if self.confined {
            ReadError::keep_inside(path)?;
        }
        Ok(self.root.join(if path.is_empty() { "." } else { path }))
    }

    fn names(&self, folder: &str, fresh: bool) -> Result<Arc<[String]>, ReadError> {
        let place = self.place(folder)?;
        let listings = || self.listings.lock().unwrap_or_else(PoisonError::into_inner);
        let changed = fs::metadata(&place).and_then(|about| about.modified()).ok();
        if let Some((_, names)) = listings().get(folder).filter(|(then, _)| !fresh && *then == changed) {
            return Ok(names.clone());
        }
        let name = |entry: fs::DirEntry| {
            let is_folder = entry
                .file_type()
                .is_ok_and(|kind| kind.is_dir() || kind.is_symlink() && entry.path().is_dir());
            format!("{}{}", entry.file_name().to_string_lossy(), if is_folder { "/" } else { "" })
        };
        let entries = fs::read_dir(&place).map_err(|error| explain(&error, place.clone()))?;
        let mut names: Vec<_> = entries.flatten().map(name).collect();
        names.sort_unstable();
        Ok(listings().entry(folder.to_owned()).insert_entry((changed, names.into())).get().1.clone())
    }
}

impl Source for Folder {
    fn read(&self, path: &str) -> Result<Bytes, ReadError> {
        let place = self.place(path)?;
        let bytes = read_file(&place);
        // A folder's time of change is too coarse to trust once something is amiss.
        check_case(path, &|folder| self.names(folder, bytes.is_err()).ok())?;
        Ok(bytes.map_err(|error| explain(&error, place))?.into())
    }

    fn list(&self, folder: &str) -> Result<Arc<[String]>, ReadError> {
        self.names(folder, true)
    }
}

fn read_file(place: &PathBuf) -> io::Result<Vec<u8>> {
    let about = fs::metadata(place)?;
    // Opening a pipe or a device could wait for ever.
    if !about.is_file() {
        return Err(io::Error::other(if about.is_dir() {
            "it is a folder"
        } else {
            "it is not a plain file"
        }));
    }
    if about.len() > Folder::MAX_FILE_BYTES {
        return Err(io::Error::other("it is larger than the limit of 1 GiB"));
    }
    let mut bytes = Vec::new();
    fs::File::open(place)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn explain(error: &io::Error, place: PathBuf) -> ReadError {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => {
            ReadError::Missing(std::path::absolute(&place).unwrap_or(place).display().to_string())
        }
        _ => ReadError::Unreadable(error.to_string()),
    }
}

/// The source behind a game's [`Files`]. A folder is looked for beside the program, and then in the
/// crate that the game was compiled in.
pub fn open_files(files: &Files) -> Arc<dyn Source> {
    match files {
        Files::Source(source) => source.clone(),
        Files::Folder { crate_dir, name } => {
            let beside = env::current_exe().ok().map(|program| program.with_file_name(name));
            let in_crate = PathBuf::from(crate_dir).join(name);
            // If neither is there, the messages should name the place that a player can mend.
            Arc::new(Folder::new(
                beside.filter(|beside| beside.is_dir() || !in_crate.is_dir()).unwrap_or(in_crate),
            ))
        }
    }
}
