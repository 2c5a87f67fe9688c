//! Games in a real browser. `.ci/steps/web` runs these, since they need Chromium and the wasm target.

mod browser;
mod commands;
mod firefox;
mod games;
mod loading;
mod page;
#[path = "games/probe.rs"]
#[expect(dead_code, reason = "it is a program of its own")]
mod probe;
mod saves;
mod server;
mod sites;
mod sound;

use std::time::{Duration, Instant};

/// Far longer than anything takes, even on a busy machine.
const PATIENCE: Duration = Duration::from_secs(120);

/// Looks again and again until there is something, and otherwise fails with the last complaint.
#[track_caller]
fn eventually<T>(mut look: impl FnMut() -> Result<T, String>) -> T {
    let start = Instant::now();
    loop {
        match look() {
            Ok(found) => return found,
            Err(complaint) => assert!(start.elapsed() < PATIENCE, "gave up waiting: {complaint}"),
        }
        std::thread::sleep(Duration::from_millis(50));
    }
}
