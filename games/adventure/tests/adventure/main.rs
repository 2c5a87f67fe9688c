//! The adventure as a player meets it.

mod saves;
