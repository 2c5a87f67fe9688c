//! Sprites that move: animations, clips by direction, and the animator that plays them.

mod animator;
mod clip;
mod facing;
mod frames;

pub use animator::{AnimationEvent, Animator};
pub use clip::Clip;
pub use facing::Facing;
pub use frames::Animation;
