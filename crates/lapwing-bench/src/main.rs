//! The peer benchmarks' workloads, written as games on Lapwing's public API.
//!
//! Start it in the folder of the inputs, as `lapwing-bench KIND N ZOOM SECONDS VARIANT`. The variant is
//! `gpu` or `cpu`. With `-single` after it, sprites of one image are drawn one call each, not in bulk.

mod log;
mod maps;
mod sprites;

use std::str::FromStr;

use lapwing::platform::Folder;
use lapwing::prelude::*;
use lapwing::{Error, Renderer, Result};

use crate::log::Log;

const USAGE: &str =
    "usage: lapwing-bench sprites|sprites-mixed|tilemap|switch N ZOOM SECONDS gpu|cpu[-single]";

fn main() -> Result {
    let usage = || Error::Other(USAGE.into());
    let [kind, n, zoom, seconds, variant]: [String; 5] =
        std::env::args().skip(1).collect::<Vec<_>>().try_into().map_err(|_| usage())?;
    let mut options = Options::default();
    options.lockstep = true;
    options.renderer = Some(match variant.trim_end_matches("-single") {
        "gpu" => Renderer::Gpu,
        "cpu" => Renderer::Cpu,
        _ => return Err(usage()),
    });
    let log = Log::new(if kind == "switch" { None } else { Some(number(&seconds)?) });
    let game =
        Game::new("org.lapwing.bench", log).screen(1280, 720, ScaleMode::Native).assets(Folder::new("."));
    let game = match kind.as_str() {
        "sprites" => sprites::add(game, number(&n)?, 1, !variant.ends_with("-single")),
        "sprites-mixed" => sprites::add(game, number(&n)?, 8, false),
        "tilemap" | "switch" => maps::add(game, number(&n)?, number(&zoom)?, kind == "switch"),
        _ => return Err(usage()),
    };
    game.run_with(options)
}

fn number<T: FromStr>(text: &str) -> Result<T> {
    text.parse().map_err(|_| Error::Other(format!("`{text}` is not a number; {USAGE}")))
}
