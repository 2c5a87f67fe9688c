//! The window and its loop.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::time::{Duration, Instant};

use lapwing_core::{Error, Event, Pacer, Request, Result, Settings, Simulation};
use lapwing_draw::{ScaleMode, UVec2, Vec2};
use lapwing_sound::Speakers;
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalSize, Size};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop};
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window, WindowId};

use super::display::Display;
use super::storage::Keeper;
use super::{Workers, events};
use crate::Options;

struct App<'a> {
    game: &'a mut dyn Simulation,
    workers: &'a mut Workers,
    keeper: Keeper,
    options: &'a Options,
    open: Option<Open>,
    speakers: Speakers,
    result: Result,
}

struct Open {
    display: Display,
    window: Arc<Window>,
    size: UVec2,
    occluded: bool,
    pacer: Pacer,
    /// When the last picture began, and when the next is due.
    last: Instant,
    due: Instant,
    /// The time between the display's pictures.
    refresh: Duration,
}

pub(super) fn run(game: &mut dyn Simulation, workers: &mut Workers, options: &Options) -> Result {
    let event_loop = EventLoop::new().map_err(|error| {
        // winit starts its message with the place in its own source.
        Error::NoDisplay(error.to_string().rsplit(": ").next().unwrap_or_default().to_owned())
    })?;
    let proxy = event_loop.create_proxy();
    let keeper = Keeper::for_player(options, proxy.clone());
    workers.wake_with(move || proxy.send_event(()).unwrap_or(()));
    let mut app =
        App { game, workers, keeper, options, open: None, speakers: Speakers::default(), result: Ok(()) };
    let ran = event_loop.run_app(&mut app);
    // However the game ended, what it saved last is still written.
    app.keeper.settle(app.game);
    ran.map_err(|error| Error::Other(format!("the window failed: {error}")))?;
    app.result
}

impl App<'_> {
    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Open> {
        let settings = self.game.settings();
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let attributes = Window::default_attributes()
            .with_title(&settings.title)
            .with_inner_size(first_size(settings, monitor))
            .with_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        let window = Arc::new(
            event_loop.create_window(attributes).map_err(|error| Error::NoDisplay(error.to_string()))?,
        );
        self.game.send(Event::Seed(RandomState::new().hash_one(0)));
        let size = announce_size(self.game, &window);
        self.keeper.settle(self.game);
        // The first files load while the renderer starts.
        self.game.tick();
        self.workers.exchange(self.game.loader());
        let display = Display::new(window.clone(), self.options)?;
        let (now, refresh) = (Instant::now(), refresh_time(&window));
        Ok(Open {
            display,
            window,
            size,
            occluded: false,
            pacer: Pacer::default(),
            last: now,
            due: now,
            refresh,
        })
    }

    fn picture(&mut self) -> Result {
        let Some(open) = self.open.as_mut().filter(|open| open.is_seen()) else { return Ok(()) };
        let now = Instant::now();
        let ticks = open.pacer.advance(now - std::mem::replace(&mut open.last, now));
        let (ticks, fraction) = if self.options.lockstep { (1, 1.0) } else { (ticks, open.pacer.fraction()) };
        for _ in 0..ticks {
            self.workers.exchange(self.game.loader());
            self.game.tick();
        }
        self.workers.exchange(self.game.loader());
        let mut sounds = Vec::new();
        for request in self.game.requests() {
            match request {
                Request::Fullscreen(on) => {
                    open.window.set_fullscreen(on.then_some(Fullscreen::Borderless(None)))
                }
                Request::Upload(texture) => open.display.upload_soon(&texture),
                Request::Sound(command) => sounds.push(command),
            }
        }
        self.speakers.obey(sounds);
        // With vsync, the timer only keeps a driver that does not wait from taking a whole core.
        open.due = if open.display.has_vsync() {
            now + open.refresh / 2
        } else {
            (open.due + open.refresh).max(now)
        };
        if self.game.outcome().is_some() {
            return Ok(());
        }
        if !self.options.lockstep {
            open.window.pre_present_notify();
        }
        let viewport = self.game.viewport();
        open.display.show(self.game.draw(fraction), &viewport, open.size)
    }
}

impl Open {
    /// A game that cannot be seen is paused.
    fn is_seen(&self) -> bool {
        !self.occluded && self.size.min_element() > 0
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            self.result = self.open(event_loop).map(|open| self.open = Some(open));
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(open) = &mut self.open else { return };
        if !open.is_seen() {
            open.last = Instant::now();
        }
        match event {
            WindowEvent::RedrawRequested if self.result.is_ok() => self.result = self.picture(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                open.size = announce_size(self.game, &open.window);
            }
            WindowEvent::Moved(_) => open.refresh = refresh_time(&open.window),
            WindowEvent::Occluded(occluded) => open.occluded = occluded,
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.game.send(Event::Close);
                while self.game.outcome().is_none() {
                    self.game.tick();
                }
            }
            input => {
                events::translate(&input, open.window.scale_factor() as f32, |event| self.game.send(event))
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.workers.exchange(self.game.loader());
        self.keeper.exchange(self.game);
        if self.result.is_err() || self.game.outcome().is_some() {
            return event_loop.exit();
        }
        self.speakers.set_paused(!self.open.as_ref().is_some_and(Open::is_seen));
        event_loop.set_control_flow(match self.open.as_ref().filter(|open| open.is_seen()) {
            Some(open) if !self.options.lockstep && Instant::now() < open.due => {
                ControlFlow::WaitUntil(open.due)
            }
            Some(open) => {
                open.window.request_redraw();
                ControlFlow::Wait
            }
            None => ControlFlow::Wait,
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // A surface must go before the connection to its display does.
        self.open = None;
    }
}

fn announce_size(game: &mut dyn Simulation, window: &Window) -> UVec2 {
    let size = UVec2::new(window.inner_size().width, window.inner_size().height);
    game.send(Event::Resized(size, window.scale_factor() as f32));
    game.send(Event::Fullscreen(window.fullscreen().is_some()));
    size
}

fn refresh_time(window: &Window) -> Duration {
    let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
    Duration::from_secs(1000) / millihertz.filter(|&rate| rate >= 24_000).unwrap_or(60_000)
}

fn first_size(settings: &Settings, monitor: Option<MonitorHandle>) -> Size {
    let limited = |size: UVec2| size.clamp(UVec2::ONE, UVec2::splat(8192)).to_array();
    if let Some(points) = settings.window.or((settings.scale == ScaleMode::Native).then_some(settings.size)) {
        return LogicalSize::<u32>::from(limited(points)).into();
    }
    let room = monitor.map_or(Vec2::new(1920.0, 1080.0), |monitor| <[f32; 2]>::from(monitor.size()).into());
    let times = (room * 0.8 / settings.size.as_vec2()).min_element();
    let times = if times >= 1.0 { times.floor() } else { times.max(0.25) };
    PhysicalSize::<u32>::from(limited((settings.size.as_vec2() * times).as_uvec2())).into()
}
