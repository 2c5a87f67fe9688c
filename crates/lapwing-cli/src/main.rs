//! The `lapwing` command.

mod check;
mod files;
mod graph;
mod play;
mod render;
mod web;

use std::process::ExitCode;

use clap::Parser;
use lapwing::platform::log_to_stderr;

/// Plays, draws and checks Tiled maps.
#[derive(Parser)]
#[command(name = "lapwing", version)]
enum Command {
    /// Walk a map and its doors, with no code
    Play(play::Play),
    /// Draw a whole map or world as Tiled does
    Render(render::Render),
    /// Find missing files, and doors that lead nowhere
    Check(check::Check),
    /// Build the game in this folder for others to play
    Build(web::Build),
    /// Play the game in this folder in a browser, and reload it after each change
    Serve(web::Serve),
}

fn main() -> ExitCode {
    log_to_stderr();
    let result = match Command::parse() {
        Command::Play(play) => play.run(),
        Command::Render(render) => render.run(),
        Command::Check(check) => match check.run() {
            Ok(false) => return ExitCode::FAILURE,
            other => other.map(drop),
        },
        Command::Build(build) => build.run(),
        Command::Serve(serve) => serve.run(),
    };
    result.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
