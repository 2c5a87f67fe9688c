//! Windows, macOS and Linux.

mod display;
mod events;
mod logger;
mod storage;
mod window;
mod workers;

use std::io::Write;
use std::path::PathBuf;

use clap::Parser;
use lapwing_core::{Error, Result, Simulation};

pub use display::rasterize;
pub use logger::log_to_stderr;
pub use workers::Workers;

pub(crate) use display::render_on_gpu;

use crate::{Flags, Options, open_files, render, save_png};

/// Runs a game to its end.
///
/// # Errors
/// Whatever ended the game, or kept it from being shown.
pub fn run(mut game: Box<dyn Simulation>, mut options: Options) -> Result {
    log_to_stderr();
    let game = &mut *game;
    let mut workers = Workers::new(open_files(&game.settings().files));
    game.play(std::mem::take(&mut options.input));
    if !options.headless {
        match (window::run(game, &mut workers, &options), options.tour) {
            (Err(Error::NoDisplay(_)), Some(tour)) => return take_tour(game, &mut workers, tour, options),
            (shown, _) => return shown.and_then(|()| finish(game, &options)),
        }
    }
    run_headless(game, &mut workers, &options)
}

/// Does nothing, since `main` prints the error that it returns.
#[doc(hidden)]
pub fn show_error(_: &Error) {}

pub(crate) fn command_line() -> Options {
    #[derive(Parser)]
    #[command(about = "A game made with Lapwing")]
    struct Game {
        #[command(flatten)]
        flags: Flags,
    }
    Game::parse().flags.into()
}

fn take_tour(game: &mut dyn Simulation, workers: &mut Workers, tour: &str, mut options: Options) -> Result {
    eprintln!("There is no display to open a window on, so a short scripted tour plays headless instead.");
    if !game.is_playing() {
        game.play(tour.parse().map_err(Error::Other)?);
    }
    let name = game.settings().id.rsplit('.').next().unwrap_or_default();
    let path = options.screenshot.get_or_insert(PathBuf::from(format!("{name}-tour.png"))).clone();
    run_headless(game, workers, &options)?;
    eprintln!("Its last picture is saved as {}", std::path::absolute(&path).unwrap_or(path).display());
    Ok(())
}

fn run_headless(game: &mut dyn Simulation, workers: &mut Workers, options: &Options) -> Result {
    let mut keeper = storage::Keeper::headless(options);
    keeper.settle(game);
    while game.is_busy() || game.is_playing() {
        game.tick();
        // Every load ends within the tick after it began, so that a run never depends on timing.
        workers.settle(game.loader());
        keeper.settle(game);
        game.requests();
        if let Some(error) = game.loader().error() {
            return Err(error.clone().into());
        }
    }
    finish(game, options)
}

fn finish(game: &mut dyn Simulation, options: &Options) -> Result {
    game.outcome().unwrap_or(Ok(()))?;
    if let Some(path) = &options.screenshot {
        save_png(&render(game.draw(1.0), options.renderer)?, path)?;
    }
    if options.report {
        let printed = writeln!(std::io::stdout(), "{}", game.report());
        printed.map_err(|error| Error::Other(format!("cannot print the report: {error}")))?;
    }
    Ok(())
}
