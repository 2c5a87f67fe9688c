//! The `lapwing` command.

mod play;
mod render;

use std::path::Path;
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use lapwing::platform::{Folder, load_now, log_to_stderr};
use lapwing::{Asset, Error, Result};

/// Plays and draws Tiled maps.
#[derive(Parser)]
#[command(name = "lapwing", version)]
enum Command {
    /// Walk a map and its doors, with no code
    Play(play::Play),
    /// Draw a whole map or world as Tiled does
    Render(render::Render),
}

fn main() -> ExitCode {
    log_to_stderr();
    let result = match Command::parse() {
        Command::Play(play) => play.run(),
        Command::Render(render) => render.run(),
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

/// Loads a file that is named on the command line.
fn load<T: Asset>(path: &Path) -> Result<T> {
    let name =
        path.to_str().ok_or_else(|| Error::Other(format!("{}: the name is not UTF-8", path.display())))?;
    Ok(load_now(Arc::new(Folder::anywhere()), name)?)
}
