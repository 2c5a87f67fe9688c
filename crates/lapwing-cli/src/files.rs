//! The files that the command reads.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use lapwing::platform::{Folder, load_now};
use lapwing::{Asset, Bytes, Conventions, Error, ReadError, Result, Source, file_name};

#[derive(Args, Default)]
pub struct Config {
    /// Read another game's conventions from this file [default: the nearest lapwing.toml]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl Config {
    /// All files, named as on the command line.
    pub fn source(&self) -> Result<Arc<dyn Source>> {
        let disk: Arc<dyn Source> = Arc::new(Folder::anywhere());
        let Some(path) = &self.config else { return Ok(disk) };
        // Loaded once under its own name, so that a fault in it is reported there.
        load::<Conventions>(&disk, path)?;
        Ok(Arc::new(Configured { config: load(&disk, path)?, disk }))
    }
}

pub fn name(path: &Path) -> Result<&str> {
    path.to_str().ok_or_else(|| Error::Other(format!("{}: the name is not UTF-8", path.display())))
}

pub fn load<T: Asset>(source: &Arc<dyn Source>, path: &Path) -> Result<T> {
    Ok(load_now(source.clone(), name(path)?)?)
}

/// The disk, as if every folder held the chosen file as its `lapwing.toml`.
struct Configured {
    disk: Arc<dyn Source>,
    config: Bytes,
}

impl Source for Configured {
    fn read(&self, path: &str) -> std::result::Result<Bytes, ReadError> {
        if file_name(path) == Conventions::FILE_NAME { Ok(self.config.clone()) } else { self.disk.read(path) }
    }

    fn list(&self, folder: &str) -> std::result::Result<Arc<[String]>, ReadError> {
        let mut names = self.disk.list(folder)?.to_vec();
        if let Err(place) = names.binary_search_by(|name| name.as_str().cmp(Conventions::FILE_NAME)) {
            names.insert(place, Conventions::FILE_NAME.to_owned());
        }
        Ok(names.into())
    }
}
