//! Games in a page: `lapwing build --web` and `lapwing serve`.

mod compile;
mod features;
mod output;
mod project;
mod serve;
mod shrink;
mod site;

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::Args;
use clap::error::ErrorKind;
use lapwing::{Error, Result};

pub use serve::Serve;

use compile::Effort;
use project::Project;
use site::Site;

#[derive(Args)]
pub struct Build {
    /// Write a static site, and a zip of it for itch.io
    #[arg(long)]
    web: bool,
    /// The folder to write [default: web/NAME in cargo's target folder]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// Build as `lapwing serve` does: sooner, but larger and without WebGL2
    #[arg(long)]
    quick: bool,
    /// Leave out the WebGL2 build, so that a browser without WebGPU draws with the CPU
    #[arg(long)]
    no_webgl: bool,
    /// The game's program, in a package that has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
}

impl Build {
    pub fn run(self) -> Result {
        if !self.web {
            let message = "`lapwing build` needs `--web`; for one desktop program that holds its assets, \
                run `cargo build --release` with LAPWING_EMBED=1\n";
            clap::Error::raw(ErrorKind::MissingRequiredArgument, message).exit();
        }
        let project = Project::here(self.bin.as_deref())?;
        let folder = self.output.unwrap_or_else(|| project.target.join("web").join(&project.bin));
        output::check(&folder, &project)?;
        let site = Site::build(
            &project,
            if self.quick { Effort::Quick } else { Effort::Release },
            !self.quick && !self.no_webgl,
        )?;
        output::write(&site, &folder, &project.bin)
    }
}

fn fault(message: impl Into<String>) -> Error {
    Error::Other(message.into())
}

/// For `map_err`: an error that names the file.
fn at<E: Display>(path: &Path) -> impl Fn(E) -> Error {
    move |cause| fault(format!("{}: {cause:#}", path.display()))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(at(path))
}

fn read_text(path: &Path) -> Result<String> {
    std::fs::read_to_string(path).map_err(at(path))
}

/// The files in and under a folder, sorted, each with its path from there. Hidden ones are left out.
fn files_under(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let shown = |entry: &walkdir::DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    for entry in
        walkdir::WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter().filter_entry(shown)
    {
        let entry = entry.map_err(|error| fault(error.to_string()))?;
        if entry.file_type().is_file() {
            let path = entry.path().strip_prefix(folder).unwrap_or(entry.path());
            files.push((path.to_string_lossy().replace('\\', "/"), entry.into_path()));
        }
    }
    Ok(files)
}

/// Twelve hexadecimal digits that change with the contents.
fn hash(contents: &(impl std::hash::Hash + ?Sized)) -> String {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    format!("{:012x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(contents) >> 16)
}
