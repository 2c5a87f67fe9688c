use std::collections::VecDeque;

use lapwing_draw::{Canvas, DrawList, Moment, Pixels, Viewport};
use serde::Serialize;
use serde_json::{Value, json};

use crate::story::Storyboard;
use crate::{
    Context, Error, Event, Game, Input, Key, Loader, Random, Request, Result, Saves, Screen, Script,
    Settings, Slots, StorageRequest, TICKS_PER_SECOND, Time,
};

/// A running game, as a platform drives it.
pub trait Simulation {
    /// The game's settings.
    fn settings(&self) -> &Settings;

    /// Queues an event for the next tick.
    fn send(&mut self, event: Event);

    /// Queues steps of input. They pause whenever the game [is busy](Simulation::is_busy).
    fn play(&mut self, script: Script);

    /// Runs one tick.
    fn tick(&mut self);

    /// The picture this far, from 0 to 1, between the last two ticks.
    fn draw(&mut self, fraction: f32) -> &DrawList;

    /// Where that picture goes in the window.
    fn viewport(&self) -> Viewport;

    /// The source of jobs to run, and where their results go. Loads go on between ticks, but frames
    /// only see what has ended before a tick.
    fn loader(&mut self) -> &mut Loader;

    /// The input, for the platform to learn which keys the game uses.
    fn input(&self) -> &Input;

    /// Takes what the game has asked of the platform.
    fn requests(&mut self) -> std::vec::Drain<'_, Request>;

    /// The next thing to do in the game's [`Storage`](crate::Storage). Each must be answered before there
    /// is another. A game that stores anything starts only once the first is answered, and may have
    /// more when it has ended. [`Storage::serve`](crate::Storage::serve) does all that.
    fn storage_request(&mut self) -> Option<StorageRequest>;

    /// Whether a load, a save, a move or a transition is under way.
    fn is_busy(&self) -> bool;

    /// Whether steps of input are still to be played.
    fn is_playing(&self) -> bool;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Result>;

    /// What `--report` prints.
    fn report(&mut self) -> Value;
}

/// A running game, with its state at hand.
pub struct Engine<S> {
    settings: Settings,
    cx: Context<S>,
    board: Storyboard<S>,
    canvas: Canvas,
    events: VecDeque<Event>,
    script: Script,
    /// For how many ticks the game has been busy with other things than loads.
    busy_ticks: u32,
}

impl<S: Serialize + 'static> Engine<S> {
    /// The longest that a script waits for a hook, which may itself be waiting for input.
    const MAX_BUSY_TICKS: u32 = 10 * TICKS_PER_SECOND;

    /// Starts a game. `rasterize` turns a draw list into pixels, for the rare captured screen that
    /// must not stay a list. If it cannot yet, the next capture asks again.
    ///
    /// # Errors
    /// If the game has no frames, or two at one path.
    pub fn new(game: Game<S>, rasterize: fn(&DrawList) -> Option<Pixels>) -> Result<Self> {
        let Game {
            settings,
            state,
            input,
            mut story,
            schema,
            nodes,
            loading_screen,
            error_screen,
            preload,
            background,
        } = game;
        story.fault.take().map_or(Ok(()), Err)?;
        if nodes.is_empty() {
            return Err(Error::Other("the game has no frames; add one with `Game::frame`".into()));
        }
        let mut board = Storyboard::new(nodes, loading_screen, error_screen);
        (board.preload, board.background, board.rasterize) = (preload, background, Some(rasterize));
        let (assets, time, screen) = (Loader::new(), Time::at(0), Screen::new(&settings));
        let cx = Context {
            saves: Saves::new(schema, &settings.id, &story.tree)?,
            state,
            input,
            story,
            assets,
            audio: crate::Audio::default(),
            time,
            screen,
            random: Random::new(0),
            slots: Slots::default(),
        };
        let (canvas, events, script) = (Canvas::new((0, 0)), VecDeque::new(), Script::default());
        Ok(Self { settings, cx, board, canvas, events, script, busy_ticks: 0 })
    }

    /// What the frames see.
    pub fn context(&self) -> &Context<S> {
        &self.cx
    }

    /// What the frames see, to change.
    pub fn context_mut(&mut self) -> &mut Context<S> {
        &mut self.cx
    }

    fn holds_script(&self) -> bool {
        let busy = self.board.is_busy(&self.cx) || self.cx.story.busy || self.cx.saves.is_busy();
        busy && self.busy_ticks < Self::MAX_BUSY_TICKS
    }

    fn take_events(&mut self) {
        let (size, cx) = (self.cx.screen.size(), &mut self.cx);
        cx.input.begin_tick();
        while let Some(event) = self.events.pop_front_if(|event| !cx.input.must_wait(event)) {
            match event {
                Event::Resized(window, ratio) => cx.screen.resize(&self.settings, window, ratio),
                Event::Fullscreen(on) => cx.screen.fullscreen = on,
                Event::Seed(seed) => cx.random = Random::new(seed),
                Event::Close => Storyboard::close(cx),
                input => cx.input.take(input, &cx.screen.viewport),
            }
        }
        if cx.input.pressed(Key::F11) && !cx.input.is_bound(Key::F11) {
            cx.screen.set_fullscreen(!cx.screen.is_fullscreen());
        }
        if cx.screen.size() != size {
            self.board.resize(cx, cx.screen.size());
        }
    }
}

impl<S: Serialize + 'static> Simulation for Engine<S> {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn send(&mut self, event: Event) {
        let Event::Stored(answer) = event else { return self.events.push_back(event) };
        // A write needs no tick to go on, so that it ends even when the game has.
        self.cx.saves.answer(answer);
        self.cx.saves.flush(self.outcome().is_some());
    }

    fn play(&mut self, script: Script) {
        self.script.append(script);
    }

    fn tick(&mut self) {
        if self.outcome().is_some() {
            return;
        }
        // The last picture lets go of its tile layers, so that a change to one need not copy it.
        self.canvas.begin(self.cx.screen.viewport, Moment::default());
        if self.holds_script() {
            self.script.end_step(&mut self.events);
        } else {
            self.script.play(&self.cx.screen.viewport, &mut self.events);
        }
        (self.cx.time, self.cx.story.busy) = (Time::at(self.cx.time.tick + 1), false);
        self.cx.saves.begin_tick();
        self.take_events();
        self.board.save(&mut self.cx);
        if !self.cx.saves.is_reading() || self.cx.story.quits {
            self.board.tick(&mut self.cx);
        }
        self.board.save(&mut self.cx);
        self.cx.saves.flush(self.outcome().is_some());
        let cx = &mut self.cx;
        cx.assets.end_tick();
        cx.assets.requests.extend(cx.screen.wish.take().map(Request::Fullscreen));
        if let Some(mistake) = cx.input.mistake.take() {
            cx.story.fail(mistake);
        }
        let busy = (self.board.is_busy(cx) || cx.story.busy || cx.saves.is_busy())
            && !self.board.is_loading(cx)
            && cx.assets.is_idle();
        self.busy_ticks = if busy { self.busy_ticks.saturating_add(1) } else { 0 };
    }

    fn draw(&mut self, fraction: f32) -> &DrawList {
        let moment = Moment { tick: self.cx.time.tick, fraction: fraction.clamp(0.0, 1.0) };
        self.canvas.begin(self.cx.screen.viewport, moment);
        self.board.draw(&self.cx, &mut self.canvas);
        self.canvas.finish()
    }

    fn viewport(&self) -> Viewport {
        self.cx.screen.viewport
    }

    fn loader(&mut self) -> &mut Loader {
        &mut self.cx.assets
    }

    fn input(&self) -> &Input {
        &self.cx.input
    }

    fn requests(&mut self) -> std::vec::Drain<'_, Request> {
        self.cx.assets.requests.drain(..)
    }

    fn storage_request(&mut self) -> Option<StorageRequest> {
        self.cx.saves.request()
    }

    fn is_busy(&self) -> bool {
        (self.holds_script() || self.cx.saves.needs_tick()) && self.outcome().is_none()
    }

    fn is_playing(&self) -> bool {
        !self.script.is_done() && self.outcome().is_none()
    }

    fn outcome(&self) -> Option<Result> {
        self.cx.story.fault.clone().map(Err).or(self.board.is_over().then_some(Ok(())))
    }

    fn report(&mut self) -> Value {
        let texts: Vec<_> = self.draw(1.0).texts().map(str::to_owned).collect();
        let cx = &self.cx;
        let state =
            serde_json::to_value(&cx.state).unwrap_or_else(|error| json!({ "error": error.to_string() }));
        let sounds: Vec<_> = cx.audio.played().collect();
        let mut report = json!({ "frame": cx.story.path(), "tick": cx.time.tick, "texts": texts, "sounds": sounds, "state": state });
        cx.slots.reports(cx.time.tick).for_each(|(name, value)| report[name] = value);
        report
    }
}
