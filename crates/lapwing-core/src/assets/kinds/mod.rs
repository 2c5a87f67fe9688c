//! The asset types that come with the core.

mod data;
mod font;
mod image;
mod sheet;

pub use data::{Data, Listing};
pub use image::decode_image;
pub use sheet::SpriteSheet;
