//! A canvas in a page. The scripts in `page/` talk to the browser, and call what is exported here.

mod cpu;
mod display;
mod events;
mod host;
mod jobs;
mod running;
mod sound;
mod storage;
mod workers;

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, Ordering};

use lapwing_core::{Error, Result, Simulation};
use lapwing_draw::{DrawList, Pixels};
use wasm_bindgen::prelude::*;

pub use host::log_to_stderr;
pub use workers::Workers;

use crate::Options;

thread_local! {
    /// The game, between the end of its `main` and the page's call for it.
    static WAITING: Cell<Option<(Box<dyn Simulation>, Options)>> = const { Cell::new(None) };
}

/// Hands a game to the page, which runs it once `main` has returned.
///
/// # Errors
/// None here: whatever ends the game is shown in the page.
pub fn run(game: Box<dyn Simulation>, options: Options) -> Result {
    log_to_stderr();
    WAITING.set(Some((game, options)));
    Ok(())
}

/// Shows why a game cannot start, since nobody sees what `main` returns to a page.
#[doc(hidden)]
pub fn show_error(error: &Error) {
    host::fail(&error.to_string());
}

/// Runs before the game's `main`.
#[wasm_bindgen(start)]
fn show_panics() {
    std::panic::set_hook(Box::new(|panic| host::fail(&format!("The game {panic}"))));
}

/// Of the shared flags, a page has only the report. A game that never asks for them is built without it.
static REPORTS: AtomicBool = AtomicBool::new(false);

pub(crate) fn command_line() -> Options {
    REPORTS.store(true, Ordering::Relaxed);
    Options::default()
}

/// The CPU renderer's picture, if the page has that renderer yet.
#[doc(hidden)]
pub fn rasterize(list: &DrawList) -> Option<Pixels> {
    host::whole().then(|| cpu::render(list))
}

pub(crate) fn render_on_gpu(_: &DrawList) -> Result<Pixels> {
    Err(Error::Other("a page cannot wait for the GPU's picture; use the CPU renderer".into()))
}
