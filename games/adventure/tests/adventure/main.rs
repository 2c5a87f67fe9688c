//! The adventure as a player meets it.

mod player;
mod quest;
mod saves;
