//! One file a frame.

mod menu;
mod start;
mod title;
mod watch;

pub use menu::MainMenu;
pub use start::Start;
pub use title::Title;
pub use watch::Watch;
