use serde::Serialize;

use crate::{Engine, Game, Options, Result};

/// Running a [`Game`].
pub trait Run: Sized {
    /// Runs the game in a window until it ends.
    ///
    /// # Errors
    /// If its frames are registered wrongly, there is no display, or it ends in an error.
    fn run(self) -> Result {
        self.run_with(Options::default())
    }

    /// Runs the game in another way. With [`Options::from_args`], it takes the shared command-line flags.
    ///
    /// # Errors
    /// As [`Run::run`].
    fn run_with(self, options: Options) -> Result;
}

impl<S: Serialize + 'static> Run for Game<S> {
    fn run_with(self, options: Options) -> Result {
        lapwing_platform::run(Box::new(engine(self).inspect_err(lapwing_platform::show_error)?), options)
    }
}

pub(crate) fn engine<S: Serialize + 'static>(game: Game<S>) -> Result<Engine<S>> {
    Engine::new(game, lapwing_platform::rasterize)
}
