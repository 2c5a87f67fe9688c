//! The game, as the page's clock drives it.

use std::sync::atomic::Ordering;
use std::time::Duration;

use lapwing_core::{Event, Files, Pacer, Request, Simulation};
use lapwing_draw::UVec2;
use wasm_bindgen::prelude::*;

use super::display::{Display, Gpu};
use super::jobs::Jobs;
use super::sound::Sounds;
use super::{REPORTS, WAITING, host, show_error};
use crate::Renderer;

#[wasm_bindgen]
pub struct Running {
    pub(super) game: Box<dyn Simulation>,
    pub(super) jobs: Jobs,
    /// The canvas's size, its pixel ratio, and whether it covers the display.
    pub(super) shape: (UVec2, f32, bool),
    sounds: Sounds,
    display: Display,
    pacer: Pacer,
    fraction: f32,
    wants_cpu: bool,
}

/// The game that `main` ran, given the folder that the site's assets came from, and their paths.
#[wasm_bindgen(js_name = takeGame)]
pub fn take_game(folder: &str, paths: &str, seed: f64) -> Option<Running> {
    let (mut game, options) = WAITING.take()?;
    let settings = game.settings();
    if let Files::Folder { name, .. } = settings.files
        && name != folder
    {
        host::fail(&format!("The game's assets are in `{name}`, but the site holds those of `{folder}`."));
        return None;
    }
    if settings.fullscreen {
        host::fullscreen(true);
    }
    let jobs = Jobs::new(&settings.files, paths);
    game.send(Event::Seed(seed as u64));
    game.play(options.input);
    let (display, wants_cpu) = (Display::new(None), options.renderer == Some(Renderer::Cpu));
    Some(Running {
        game,
        jobs,
        sounds: Sounds::default(),
        shape: Default::default(),
        display,
        pacer: Pacer::default(),
        fraction: 1.0,
        wants_cpu,
    })
}

#[wasm_bindgen]
impl Running {
    pub fn title(&self) -> String {
        self.game.settings().title.clone()
    }

    /// The width and the height that a canvas gets if the page gives it none.
    pub fn size(&self) -> Vec<u32> {
        self.game.settings().window.unwrap_or(self.game.settings().size).to_array().into()
    }

    #[wasm_bindgen(js_name = wantsCpu)]
    pub fn wants_cpu(&self) -> bool {
        self.wants_cpu
    }

    /// Runs the ticks that are due after this much time.
    pub fn advance(&mut self, milliseconds: f64) {
        let ticks = self.pacer.advance(Duration::from_micros((milliseconds * 1000.0) as u64));
        (0..ticks).for_each(|_| self.tick());
        self.fraction = self.pacer.fraction();
    }

    pub fn tick(&mut self) {
        self.game.tick();
        self.jobs.start(self.game.loader());
        for request in self.game.requests() {
            match request {
                Request::Fullscreen(on) => host::fullscreen(on),
                Request::Upload(texture) => self.display.upload_soon(&texture),
                Request::Sound(command) => self.sounds.obey(command),
            }
        }
        self.sounds.sweep();
    }

    /// Shows a picture, and says whether the renderer is still of use.
    pub fn draw(&mut self) -> bool {
        let viewport = self.game.viewport();
        let shown = self.display.show(self.game.draw(self.fraction), &viewport, self.shape.0);
        shown.inspect_err(|error| log::warn!("{error}")).is_ok()
    }

    /// Draws with this GPU from now on, or else with the CPU.
    #[wasm_bindgen(js_name = useGpu)]
    pub fn use_gpu(&mut self, gpu: Option<Gpu>) {
        self.display = Display::new(gpu);
    }

    /// Whether the game has ended. If an error ended it, that is shown.
    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.game.outcome().map(|outcome| outcome.inspect_err(show_error)).is_some()
    }

    #[wasm_bindgen(js_name = isBusy)]
    pub fn is_busy(&self) -> bool {
        self.game.is_busy()
    }

    #[wasm_bindgen(js_name = isLoading)]
    pub fn is_loading(&self) -> bool {
        !self.jobs.is_idle()
    }

    /// What `--report` prints, if the game takes the shared flags.
    pub fn report(&mut self) -> String {
        if REPORTS.load(Ordering::Relaxed) { self.game.report().to_string() } else { "null".into() }
    }
}
