use crate::{Audio, Input, Loader, Random, Saves, Screen, Slots, Story, Time};

/// All that a frame's hooks can see and do. `S` is the state that all frames share.
///
/// Its parts are fields, so that several can be borrowed at once.
#[non_exhaustive]
pub struct Context<S = ()> {
    /// The game's own state.
    pub state: S,
    /// Keys, mouse and touches, directly or through named actions.
    pub input: Input,
    /// Moves between frames.
    pub story: Story,
    /// Loads files while the game runs.
    pub assets: Loader,
    /// Plays sounds and music.
    pub audio: Audio,
    /// Saves and settings.
    pub saves: Saves<S>,
    /// The clock.
    pub time: Time,
    /// The screen's size, and full screen.
    pub screen: Screen,
    /// Random numbers, which are the same in every headless run.
    pub random: Random,
    /// The engine's own lasting state.
    pub slots: Slots,
}
