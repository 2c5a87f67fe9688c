//! Draws and composes everything in the games' `assets` folders. `cargo run -p lapwing-art` rewrites them.
//!
//! The output is the same on every machine: chance comes from fixed seeds and maths from `libm`.

mod adventure;
mod asset;
mod birds;
mod chance;
mod defuse;
mod paint;
mod sheet;
mod synth;
#[cfg(test)]
mod tests;
mod tiled;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use asset::{Asset, Files};

type Maker = fn() -> Files;

const GAMES: &[(&str, Maker)] =
    &[("adventure", adventure::assets), ("defuse", defuse::assets), ("birds", birds::assets)];

/// Every file of every game, with the path where it belongs.
fn catalogue() -> Vec<(PathBuf, Asset)> {
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games");
    let mut files = Vec::new();
    for (game, assets) in GAMES {
        let folder = games.join(game).join("assets");
        files.extend(assets().into_iter().map(|(name, asset)| (folder.join(name), asset)));
    }
    files
}

fn main() -> ExitCode {
    let files = catalogue();
    for (path, asset) in &files {
        if let Err(cause) = asset.write(path) {
            eprintln!("cannot write {}: {cause}", path.display());
            return ExitCode::FAILURE;
        }
    }
    println!("Wrote {} files.", files.len());
    ExitCode::SUCCESS
}
