//! Sound as the game sees it. Albums, playlists, buses, fades and owners are all settled here, and a
//! platform is left with the few plain orders of [`SoundCommand`].

mod album;
mod bus;
mod command;
mod decode;
mod desk;
mod playback;
mod playing;
mod playlist;
mod ramp;
mod recording;
mod sound;

pub use album::Album;
pub use bus::Bus;
pub use command::{Mix, SoundCommand};
pub use decode::Stream;
pub use desk::Audio;
pub(crate) use playback::Presence;
pub use playing::{Playing, Voice};
pub use playlist::Playlist;
pub use recording::{Contents, Recording, Streamed};
pub use sound::Sound;
use sound::Whole;
pub(crate) use sound::{is_sound, preparation};
