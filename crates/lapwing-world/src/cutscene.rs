//! Cut-scenes: steps that run one after another.

use std::collections::VecDeque;
use std::panic::Location;

use lapwing_core::{Context, DialogueBox, DialogueEvent, Flags, Timer};
use lapwing_draw::Vec2;

use crate::{BodyId, Facing, World};

/// Steps that run one after another, while the player's keys move nobody.
///
/// Keep one in a frame, and put a new one there to start it. The default has no steps, and is done.
///
/// ```
/// # use lapwing_world::*;
/// # let gran = BodyId::PLAYER;
/// let scene = Cutscene::new().walk(gran, (160.0, 90.0)).say("hello").wait(0.5).set("met_gran", true);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cutscene {
    steps: VecDeque<Step>,
    /// In pixels a second.
    pace: Option<f32>,
}

#[derive(Clone, Debug)]
enum Step {
    Walk { body: BodyId, to: Vec2, pace: Option<f32> },
    Arrive(BodyId, Vec2),
    Face(BodyId, Facing),
    Say(String, &'static Location<'static>),
    Listen,
    Wait(Timer),
    Set(String, i32),
    Signal(String),
}

impl Cutscene {
    /// How fast bodies walk unless the game says, in cells a second.
    const CELLS_A_SECOND: f32 = 4.0;

    /// One with no steps yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Walks a body to a point, around walls. If it cannot get there, it is put there, so a scene never sticks.
    pub fn walk(self, body: BodyId, to: impl Into<Vec2>) -> Self {
        let (to, pace) = (to.into(), self.pace);
        self.then(Step::Walk { body, to, pace }).then(Step::Arrive(body, to))
    }

    /// Sets the speed of the walks that follow, in pixels a second. Anything but a positive number
    /// means the usual four cells a second.
    pub fn pace(self, speed: f32) -> Self {
        Self { pace: Some(speed).filter(|speed| speed.is_finite() && *speed > 0.0), ..self }
    }

    /// Turns a body.
    pub fn face(self, body: BodyId, facing: Facing) -> Self {
        self.then(Step::Face(body, facing))
    }

    /// Starts a conversation, and waits for its end. An unknown entry is a mistake, as in [`DialogueBox::start`].
    #[track_caller]
    pub fn say(self, entry: &str) -> Self {
        self.then(Step::Say(entry.to_owned(), Location::caller())).then(Step::Listen)
    }

    /// Lets some seconds pass.
    pub fn wait(self, seconds: f32) -> Self {
        self.then(Step::Wait(Timer::once(seconds)))
    }

    /// Sets a flag.
    pub fn set(self, flag: &str, value: impl Into<i32>) -> Self {
        self.then(Step::Set(flag.to_owned(), value.into()))
    }

    /// Gives the game a [`DialogueEvent::Signal`], for whatever no other step does.
    pub fn signal(self, name: &str) -> Self {
        self.then(Step::Signal(name.to_owned()))
    }

    fn then(mut self, step: Step) -> Self {
        self.steps.push_back(step);
        self
    }

    /// Whether every step has run.
    pub fn is_done(&self) -> bool {
        self.steps.is_empty()
    }

    /// Runs one tick of the scene and of the dialogue box, and returns what happened in both. Call it on every
    /// tick before [`World::update`], in place of [`DialogueBox::update`].
    ///
    /// The player stands still during any conversation, also one that is no part of a scene.
    pub fn update<S: AsMut<Flags>>(
        &mut self,
        world: &mut World,
        talk: &mut DialogueBox,
        cx: &mut Context<S>,
    ) -> Vec<DialogueEvent> {
        if !self.is_done() || talk.is_open() {
            world.hold_player();
        }
        let mut events = Vec::new();
        while let Some(step) = self.steps.front_mut()
            && step.run(world, talk, cx.state.as_mut(), &mut events)
        {
            self.steps.pop_front();
        }
        events.extend(talk.update(cx));
        events
    }
}

impl Step {
    /// Runs it for a tick, and says whether it is over. One whose body is gone is over at once.
    fn run(
        &mut self,
        world: &mut World,
        talk: &mut DialogueBox,
        flags: &mut Flags,
        events: &mut Vec<DialogueEvent>,
    ) -> bool {
        match self {
            Self::Walk { body, to, pace } => {
                let usual = world.map().grid().cell_size().min_element() * Cutscene::CELLS_A_SECOND;
                world.body_mut(*body).into_iter().for_each(|body| body.walk_to(*to, pace.unwrap_or(usual)));
            }
            Self::Arrive(id, to) => match world.body(*id) {
                Some(body) if body.has_route() => return false,
                // A goal beside a wall is moved clear of it, and that counts as arriving.
                Some(body) if body.bounds().grown(1.0).contains(*to) => {}
                Some(_) if *id == BodyId::PLAYER => world.teleport(*to),
                Some(_) => world[*id].place(*to),
                None => {}
            },
            Self::Face(body, facing) => {
                world.body_mut(*body).into_iter().for_each(|body| body.facing = *facing)
            }
            // A conversation that is under way is heard out first.
            Self::Say(..) | Self::Listen if talk.is_open() => return false,
            Self::Say(entry, at) => talk.start_from(entry, at),
            Self::Listen => {}
            Self::Wait(timer) => return timer.tick(),
            Self::Set(flag, value) => flags.set(flag, *value),
            Self::Signal(name) => events.push(DialogueEvent::Signal(std::mem::take(name))),
        }
        true
    }
}
