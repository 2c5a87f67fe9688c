//! The frames of a running game: which of them tick and which are drawn. `passage` moves between them,
//! and `loading` waits for their assets.

use lapwing_draw::{Canvas, Color, DrawList, Image, Moment, Pixels, Vec2};

use super::frame::dispatch;
use super::screens::{ErrorScreen, LoadingScreen};
use super::tree::Id;
use super::wait::Wait;
use super::{Node, Transition};
use crate::assets::Hold;
use crate::{Context, Frame, Time, declared};

pub(crate) struct Storyboard<S> {
    /// The registered frames, and after them the loading and error screens.
    pub(super) nodes: Vec<Node<S>>,
    pub(super) registered: usize,
    /// The screens to try, the game's own before the built-in one.
    pub(super) loading_screens: Vec<Id>,
    pub(super) error_screens: Vec<Id>,
    pub(super) phase: Phase,
    /// The open frames that the game is at or on its way to: the bottom one, then the overlays.
    pub(super) goal: Vec<Id>,
    /// The open frames before the last move.
    pub(super) before: Vec<Id>,
    /// The frames that have started and not stopped, in the order in which they started.
    pub(super) alive: Vec<Id>,
    /// A frame that must stop although the goal has it.
    pub(super) restarts: Option<Id>,
    /// A frame that must be built anew.
    pub(super) renews: Option<Id>,
    /// The frame that a save resumes at.
    pub(super) resumes_at: Id,
    /// The frame or screen that gets the input and is drawn on top.
    pub(super) focus: Option<Id>,
    /// The frozen frames that are drawn below it.
    pub(super) below: Vec<Id>,
    pub(super) visits: u64,
    pub(super) next_transition: Option<Transition>,
    pub(super) playing: Option<Playing>,
    /// During a move, the last picture that was seen: of the frame before, or of the loading screen.
    pub(super) still: Option<Image>,
    /// Whether the focus was on screen when this tick began.
    seen: bool,
    /// The assets of the screens, the resource frames and the preloaded frames, once they are in.
    pub(super) kept: Option<Vec<Hold>>,
    /// The assets of the last wait, until their frames are built and hold them for themselves.
    pub(super) awaited: Vec<Hold>,
    /// Those of a wait that was left on this tick, which go on loading if the next wait wants them too.
    pub(super) abandoned: Vec<Hold>,
    pub(super) prefetched: Vec<Hold>,
    /// For each frame, the one that last followed it.
    pub(super) followers: Vec<Option<Id>>,

    pub preload: bool,
    pub background: Color,
    pub rasterize: Option<fn(&DrawList) -> Option<Pixels>>,
}

pub(super) enum Phase {
    /// With the frame whose `stopping` lingers, and how often that has been called.
    Leaving(Option<(Id, u64)>),
    Loading(Wait),
    /// With the frame whose `starting` lingers, and how often that has been called.
    Entering(Option<(Id, u64)>),
    Running,
    Over,
}

pub(super) struct Playing {
    pub transition: Transition,
    pub old: Image,
    pub ticks: u64,
}

impl<S: 'static> Storyboard<S> {
    /// How deep captured screens may show other captured screens before one is turned into pixels.
    const MAX_CAPTURE_DEPTH: usize = 3;

    pub fn new(mut nodes: Vec<Node<S>>, loading: Option<Node<S>>, error: Option<Node<S>>) -> Self {
        fn plain<S: 'static, F: Frame<S> + Default>() -> Node<S> {
            Node::new((|_: &Context<S>| declared::<()>(), |(), _: &mut Context<S>| F::default()))
        }
        let registered = nodes.len();
        let mut add = |own: Option<Node<S>>, built_in| {
            let first = nodes.len();
            nodes.extend(own.into_iter().chain([built_in]));
            (first..nodes.len()).collect()
        };
        let loading_screens = add(loading, plain::<S, LoadingScreen>());
        let error_screens = add(error, plain::<S, ErrorScreen>());
        Self {
            nodes,
            registered,
            loading_screens,
            error_screens,
            phase: Phase::Leaving(None),
            goal: vec![0],
            before: Vec::new(),
            alive: Vec::new(),
            restarts: None,
            renews: None,
            resumes_at: 0,
            focus: None,
            below: Vec::new(),
            visits: 0,
            next_transition: None,
            playing: None,
            still: None,
            seen: false,
            kept: None,
            awaited: Vec::new(),
            abandoned: Vec::new(),
            prefetched: Vec::new(),
            followers: vec![None; registered],

            preload: false,
            background: Color::BLACK,
            rasterize: None,
        }
    }

    pub fn tick(&mut self, cx: &mut Context<S>) {
        if let Some(playing) = &mut self.playing {
            playing.ticks += 1;
        }
        self.seen = self.focus.is_some();
        if let Some(id) = self.focus {
            self.call(id, cx, dispatch);
            if !matches!(self.phase, Phase::Leaving(_) | Phase::Entering(_)) {
                self.update(id, cx);
            }
        }
        // A skip is for what is under way, and not for a move that is asked for along with it.
        if !matches!(self.phase, Phase::Leaving(Some(_)) | Phase::Entering(Some(_))) {
            self.take_skip(cx);
        }
        self.advance(cx);
        self.take_skip(cx);
        self.playing.take_if(|playing| playing.ticks >= playing.transition.ticks);
        if matches!(self.phase, Phase::Running) {
            (cx.story.last_screen, self.still) = (None, None);
        }
        // A game that has quit is reported as being in the frame that it quit from.
        if let Some(top) = self.goal.last().copied().or(cx.story.previous) {
            (cx.story.current, cx.audio.speaker) = (top, top);
        }
        cx.audio.end_tick(|id| self.presence(id, &cx.story.tree), &mut cx.assets.requests);
    }

    pub fn resize(&mut self, cx: &mut Context<S>, size: Vec2) {
        (0..self.nodes.len()).for_each(|id| self.call(id, cx, |frame, cx| frame.resize(cx, size)));
    }

    /// Ends the game without waiting for any hook.
    pub fn close(cx: &mut Context<S>) {
        (cx.story.quits, cx.story.closes) = (true, true);
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Over)
    }

    pub fn is_loading(&self, cx: &Context<S>) -> bool {
        matches!(self.phase, Phase::Loading(_)) && cx.assets.error().is_none()
    }

    /// Whether a move, a load or a transition is under way.
    pub fn is_busy(&self, cx: &Context<S>) -> bool {
        match self.phase {
            Phase::Running => self.playing.is_some() || cx.story.queued.is_some(),
            Phase::Over => false,
            _ => cx.assets.error().is_none(),
        }
    }

    pub fn draw(&self, cx: &Context<S>, canvas: &mut Canvas) {
        let Some(Playing { transition, old, ticks }) = &self.playing else {
            return self.draw_frames(cx, canvas);
        };
        let new = canvas.capture(|canvas| self.draw_frames(cx, canvas));
        let share = (*ticks as f32 + canvas.moment().fraction) / transition.ticks as f32;
        canvas.fill(self.background);
        (transition.effect)(canvas, old, &new, share.clamp(0.0, 1.0));
    }

    fn draw_frames(&self, cx: &Context<S>, canvas: &mut Canvas) {
        canvas.fill(self.background);
        match (self.focus, &self.still) {
            (None, Some(screen)) => canvas.background(screen),
            _ => {
                for built in
                    self.below.iter().chain(&self.focus).filter_map(|&id| self.nodes[id].built.as_ref())
                {
                    canvas.group(|canvas| built.frame.draw(&cx.state, canvas));
                }
            }
        }
    }

    /// Keeps the screen as it is now for [`Story::last_screen`](crate::Story::last_screen).
    pub(super) fn capture(&mut self, cx: &mut Context<S>) {
        if let Some(screen) = self.snapshot(cx) {
            (cx.story.last_screen, self.still) = (Some(screen.clone()), Some(screen));
        }
    }

    /// The screen as it is now, unless the frame that would be on it has never been seen.
    pub(super) fn snapshot(&self, cx: &Context<S>) -> Option<Image> {
        if !self.seen {
            return None;
        }
        let mut canvas = Canvas::new((0, 0));
        canvas.begin(cx.screen.viewport, Moment { tick: cx.time.tick, fraction: 1.0 });
        self.draw(cx, &mut canvas);
        let list = canvas.finish();
        // Without this, frames that each show the one before would hold every screen there ever was.
        let flatten = self.rasterize.filter(|_| list.depth() >= Self::MAX_CAPTURE_DEPTH);
        Some(flatten.and_then(|flatten| flatten(list)).map_or_else(|| list.clone().into(), Image::new))
    }

    pub(super) fn update(&mut self, id: Id, cx: &mut Context<S>) {
        self.call(id, cx, |frame, cx| frame.update(cx));
        if let Some(built) = &mut self.nodes[id].built {
            built.ticks += 1;
        }
        if id < self.registered {
            cx.saves.updated();
        }
    }

    /// Calls a hook of a frame, if it is built.
    pub(super) fn call(
        &mut self,
        id: Id,
        cx: &mut Context<S>,
        hook: impl FnOnce(&mut dyn Frame<S>, &mut Context<S>),
    ) {
        self.speak_for(id, cx);
        if let Some(built) = &mut self.nodes[id].built {
            cx.time.elapsed = Time::seconds(built.ticks);
            hook(&mut *built.frame, cx);
            self.save(cx);
        }
    }

    /// Makes moves count from this frame. A screen speaks for the frame that it waits for.
    pub(super) fn speak_for(&self, id: Id, cx: &mut Context<S>) {
        cx.audio.speaker = id;
        if let Some(id) = Some(id).filter(|&id| id < self.registered).or(self.goal.last().copied()) {
            cx.story.current = id;
        }
    }

    /// Gives the input and the top of the screen to a frame, over those of `open` that started before it.
    pub(super) fn set_focus(&mut self, id: Option<Id>, open: &[Id], cx: &mut Context<S>) {
        (self.seen, self.focus) = (self.seen && self.focus == id, id);
        self.below = open.iter().copied().take_while(|&other| Some(other) != id).collect();
        self.below.retain(|other| self.alive.contains(other));
        cx.input.hand_to(id.and_then(|id| self.nodes[id].built.as_ref()).map_or(0, |built| built.visit));
    }
}
