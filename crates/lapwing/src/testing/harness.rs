use std::sync::Arc;

use lapwing_cpu::CpuRenderer;
use lapwing_platform::open_files;
use serde::Serialize;

use super::ear::Ear;
use crate::{
    Button, Context, Engine, Event, Game, Job, MemoryStorage, Pixels, ReadError, Result, Simulation, Source,
    Storage,
};

/// The real engine, stepped by a test.
///
/// Loads end between one tick and the next, unless they are [held](Harness::hold_loads). If the game
/// ends in an error, the call that ran it panics with that error.
pub struct Harness<S> {
    engine: Engine<S>,
    source: Arc<dyn Source>,
    renderer: CpuRenderer,
    holds: Box<dyn Fn(&str) -> bool>,
    held: Vec<Job>,
    reads: Vec<String>,
    storage: MemoryStorage,
    holds_storage: bool,
    ear: Option<Ear>,
}

impl<S: Serialize + 'static> Harness<S> {
    /// Starts a game, and runs it until its first frame is loaded and has had a tick.
    ///
    /// # Panics
    /// If the game cannot start, or its first assets fail to load.
    #[track_caller]
    pub fn new(game: Game<S>) -> Self {
        Self::with_storage(game, MemoryStorage::default())
    }

    /// As [`Harness::new`], with saves that are already there, such as another harness's.
    #[track_caller]
    pub fn with_storage(game: Game<S>, storage: MemoryStorage) -> Self {
        Self::start(game, storage, None)
    }

    /// As [`Harness::new`], and also mixes the game's sound, for [`Harness::samples`].
    #[track_caller]
    pub fn listening(game: Game<S>) -> Self {
        Self::start(game, MemoryStorage::default(), Some(Ear::default()))
    }

    #[track_caller]
    fn start(game: Game<S>, storage: MemoryStorage, ear: Option<Ear>) -> Self {
        let mut harness = match Self::unstarted(game) {
            Ok(harness) => Self { ear, ..harness },
            Err(error) => panic!("{error}"),
        };
        harness.storage = storage;
        harness.play("");
        if let Some(error) = harness.cx().assets.error() {
            panic!("{error}");
        }
        harness
    }

    /// A game before its first tick, for tests of how it starts.
    ///
    /// # Errors
    /// If its frames are registered wrongly.
    pub fn unstarted(game: Game<S>) -> Result<Self> {
        let (source, engine) = (open_files(&game.settings().files), crate::run::engine(game)?);
        let (held, reads, storage, holds_storage, ear) = Default::default();
        Ok(Self {
            engine,
            source,
            renderer: CpuRenderer::new(),
            holds: Box::new(|_| false),
            held,
            reads,
            storage,
            holds_storage,
            ear,
        })
    }

    /// Plays steps of input as `--input` does, such as `"enter right:60 click:10,20"`, and waits for
    /// any load or transition that they lead to. See [`Script`](crate::Script).
    ///
    /// # Panics
    /// If a step is wrong.
    #[track_caller]
    pub fn play(&mut self, steps: &str) -> &mut Self {
        match steps.parse() {
            Ok(script) => self.engine.play(script),
            Err(cause) => panic!("{cause}"),
        }
        while self.engine.is_busy() || self.engine.is_playing() {
            self.tick(1);
        }
        self
    }

    /// Runs exactly this many ticks, whatever is under way.
    #[track_caller]
    pub fn tick(&mut self, ticks: u32) -> &mut Self {
        if let Err(error) = self.try_tick(ticks) {
            panic!("{error}");
        }
        self
    }

    /// As [`Harness::tick`].
    ///
    /// # Errors
    /// If the game has ended in an error.
    pub fn try_tick(&mut self, ticks: u32) -> Result {
        for _ in 0..ticks {
            self.serve_storage();
            self.engine.tick();
            self.serve_storage();
            let requests: Vec<_> = self.engine.requests().collect();
            self.ear.iter_mut().for_each(|ear| ear.hear_tick(&requests));
            self.run_jobs();
        }
        self.engine.outcome().unwrap_or(Ok(()))
    }

    /// Puts a key or button down, from the next tick on.
    pub fn press(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(Event::Down(button.into()))
    }

    /// Lets a key or button up, from the next tick on.
    pub fn release(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(Event::Up(button.into()))
    }

    /// Sends any event, as a platform would.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.engine.send(event);
        self
    }

    /// The path of the active frame, or of the one that is loading.
    pub fn frame(&self) -> &str {
        self.engine.context().story.path()
    }

    /// The game's state.
    pub fn state(&self) -> &S {
        &self.engine.context().state
    }

    /// All that a frame sees and can do, such as `story` and `state`.
    pub fn cx(&mut self) -> &mut Context<S> {
        self.engine.context_mut()
    }

    /// Whether the game has ended.
    pub fn has_quit(&self) -> bool {
        self.engine.outcome().is_some()
    }

    /// The strings on screen, in the order of drawing.
    pub fn texts(&mut self) -> Vec<String> {
        self.engine.draw(1.0).texts().map(str::to_owned).collect()
    }

    /// The sounds played so far, oldest first: a file's path, or the name of an album's slice.
    pub fn sounds(&self) -> Vec<&str> {
        self.engine.context().audio.played().collect()
    }

    /// What the speakers would have played since the last call: 800 frames for each tick, each left
    /// and right.
    ///
    /// # Panics
    /// If the harness is not [listening](Harness::listening).
    #[track_caller]
    pub fn samples(&mut self) -> Vec<[f32; 2]> {
        let Some(ear) = &mut self.ear else { panic!("only `Harness::listening` keeps samples") };
        std::mem::take(&mut ear.heard)
    }

    /// What `--report` would print.
    pub fn report(&mut self) -> serde_json::Value {
        self.engine.report()
    }

    /// The screen, from the CPU renderer.
    pub fn picture(&mut self) -> Pixels {
        self.picture_at(1.0)
    }

    /// The screen this far, from 0 to 1, between the last two ticks.
    pub fn picture_at(&mut self, fraction: f32) -> Pixels {
        self.renderer.render(self.engine.draw(fraction))
    }

    /// How many textures the renderer keeps something for.
    pub fn textures(&self) -> usize {
        self.renderer.cached_textures()
    }

    /// Where the saves are, to inspect, damage or fill. The game reads it once, before its first tick.
    pub fn storage(&mut self) -> &mut MemoryStorage {
        &mut self.storage
    }

    /// Sets whether the storage keeps the game waiting for its answers.
    pub fn hold_storage(&mut self, holds: bool) -> &mut Self {
        self.holds_storage = holds;
        self
    }

    /// From now on, files whose path passes the test do not arrive until the test says so.
    pub fn hold_loads(&mut self, which: impl Fn(&str) -> bool + 'static) -> &mut Self {
        self.holds = Box::new(which);
        self
    }

    /// The files that are asked for and held back, oldest first.
    pub fn held_loads(&self) -> Vec<String> {
        self.held.iter().map(|job| job.path().to_owned()).collect()
    }

    /// Every file that has been asked for so far, in order.
    pub fn reads(&self) -> &[String] {
        &self.reads
    }

    /// Starts the list of [`Harness::reads`] afresh.
    pub fn forget_reads(&mut self) -> &mut Self {
        self.reads = Vec::new();
        self
    }

    /// Lets a held file arrive.
    ///
    /// # Panics
    /// If it is not held.
    #[track_caller]
    pub fn deliver(&mut self, path: &str) -> &mut Self {
        let finished = self.take_held(path).run(&*self.source);
        self.engine.loader().finish_job(finished);
        self.run_jobs()
    }

    /// Makes a held file fail.
    ///
    /// # Panics
    /// If it is not held.
    #[track_caller]
    pub fn fail(&mut self, path: &str, error: ReadError) -> &mut Self {
        let finished = self.take_held(path).answer(Err(error));
        self.engine.loader().finish_job(finished);
        self.run_jobs()
    }

    #[track_caller]
    fn take_held(&mut self, path: &str) -> Job {
        match self.held.iter().position(|job| job.path() == path) {
            Some(index) => self.held.remove(index),
            None => panic!("`{path}` is not held; these are: {:?}", self.held_loads()),
        }
    }

    fn serve_storage(&mut self) {
        if !self.holds_storage {
            self.storage.serve(&mut self.engine);
        }
    }

    fn run_jobs(&mut self) -> &mut Self {
        while let Some(job) = self.engine.loader().next_job() {
            let reads = job.need() == crate::Need::File;
            self.reads.extend(reads.then(|| job.path().to_owned()));
            if reads && (self.holds)(job.path()) {
                self.held.push(job);
            } else {
                self.engine.loader().finish_job(job.run(&*self.source));
            }
        }
        self
    }
}
