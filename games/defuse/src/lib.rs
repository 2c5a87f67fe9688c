//! An alien has four minutes to collect every bomb on a space station, and boxes are in the way.

mod art;
mod build_map;
mod effects;
pub mod levels;
mod over;
mod playing;
mod walker;

use lapwing::prelude::*;

use crate::levels::{LEVELS, Level};

/// How long the fuses burn, in seconds.
pub const FUSE: f32 = 240.0;

/// How far the alien has got.
#[derive(Serialize, Deserialize)]
pub struct Mission {
    /// The place of the present deck in [`LEVELS`].
    pub level: usize,
    /// The bombs collected, on all decks.
    pub defused: usize,
    /// The time that is left.
    pub timer: Timer,
    /// Whether the alien has left the last deck in time.
    pub won: bool,
}

impl Default for Mission {
    fn default() -> Self {
        Self { level: 0, defused: 0, timer: Timer::once(FUSE), won: false }
    }
}

impl Mission {
    fn deck(&self) -> &'static Level {
        &LEVELS[self.level]
    }

    /// The time that is left, as minutes and seconds.
    fn clock(&self) -> String {
        let seconds = self.timer.left().ceil() as u32;
        format!("{}:{:02}", seconds / 60, seconds % 60)
    }
}

/// The game, ready to run.
pub fn game() -> Game<Mission> {
    Game::new("org.lapwing.defuse", Mission::default())
        .title("Defuse")
        .screen(320, 180, ScaleMode::Fit)
        .assets(asset_folder!("assets"))
        .action("reset", [Key::R, Key::Backspace])
        .frame_with("loading", art::list, |_, _| Loading)
        .resource()
        .frame_with("build_map", art::list, |art, _| build_map::BuildMap(art.into()))
        .frame_with("playing", art::list, |art, cx| Ok(playing::Playing::new(art.into(), cx.story.need()?)))
        .transient()
        .frame_with("over", art::list, |art, _| over::Over::new(art.into()))
        .transient()
}

/// It starts once every file is in, which the built-in loading screen covers.
struct Loading;

impl Frame<Mission> for Loading {
    fn starting(&mut self, cx: &mut Context<Mission>) {
        cx.story.next().transition(Transition::iris(0.8));
    }
}
