//! Maps in play.

mod check;
mod conventions;
mod doors;
mod drawing;
mod files;
mod kit;
mod memory;
mod streaming;
mod walking;
