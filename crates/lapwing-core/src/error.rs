use std::fmt;
use std::panic::Location;

use crate::LoadError;

/// What a game's `main` returns.
pub type Result<T = ()> = std::result::Result<T, Error>;

/// Why a game could not start or go on.
#[derive(Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The game's code asked for something that cannot be, such as a frame that does not exist.
    #[error("{at}: {message}")]
    Mistake {
        /// The line that asked.
        at: &'static Location<'static>,
        /// What is wrong with it.
        message: String,
    },
    /// Files could not be loaded.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// There is no display to open a window on.
    #[error("cannot open a window: {0}")]
    NoDisplay(String),
    /// Anything else, in words.
    #[error("{0}")]
    Other(String),
}

/// The same as `Display`, because this is what a `main` that returns the error prints.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
