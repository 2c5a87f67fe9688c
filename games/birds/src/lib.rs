//! Seven birds in a water meadow. Point at one for its name, and click it for its song.

mod art;
mod bird;
mod frames;
mod meadow;

use lapwing::prelude::*;

pub use bird::{Bird, Doing};
use frames::{MainMenu, Start, Title, Watch};
pub use meadow::Meadow;

/// The game, ready to run.
pub fn game() -> Game<Meadow> {
    Game::new("org.lapwing.birds", Meadow::default())
        .title("Birds")
        .screen(480, 270, ScaleMode::Fit)
        .assets(asset_folder!("assets"))
        .preload_all_frames()
        .frame("start", |start: Start, _| start)
        .resource()
        .frame("start.title", |title: Title, _| title)
        .frame("start.menu", |menu: MainMenu, _| menu)
        .frame("start.bird", |watch: Watch, _| watch)
}
