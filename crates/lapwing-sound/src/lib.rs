//! Carries out the core's [`SoundCommand`](lapwing_core::SoundCommand)s on kira: into memory with
//! [`OfflineMixer`], or to the system's sound device with `Speakers`.

mod mixer;
mod offline;
mod source;
#[cfg(not(target_arch = "wasm32"))]
mod speakers;
mod voice;

pub use offline::OfflineMixer;
#[cfg(not(target_arch = "wasm32"))]
pub use speakers::Speakers;
