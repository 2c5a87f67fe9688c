//! The Lost Bell: a ten-minute adventure across eight linked Tiled maps.
//!
//! The maps say what stands where, and `assets/dialogue.toml` holds the quest and every word. The code is the
//! rest: one file for each screen, and one in `play` for each part of the rules.

mod ending;
mod flock;
mod game_over;
mod notice;
mod pause;
mod play;
mod progress;
mod style;
mod title;

use lapwing::prelude::*;

pub use progress::Progress;

/// The game, ready to run.
pub fn game() -> Game<Progress> {
    Game::new("org.lapwing.adventure", Progress::default())
        .title("The Lost Bell")
        .screen(320, 180, ScaleMode::Fit)
        .assets(asset_folder!("assets"))
        .saves(1)
        .frame("title", |title: title::Title, _| title)
        .frame_with("play", |_| play::assets(), |assets, _| play::Play::new(assets))
        .frame("pause", |pause: pause::Pause, _| pause)
        .frame("game_over", |over: game_over::GameOver, _| over)
        .frame("ending", |ending: ending::Ending, _| ending)
}
