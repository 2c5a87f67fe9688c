//! What steers a body through one tick.

use lapwing_core::{Input, TICKS_PER_SECOND};
use lapwing_draw::{DVec2, Rect, Vec2};

use super::{Body, Platformer, Walker};
use crate::{BodyId, WorldEvent};

/// The seconds of one tick.
pub(super) const DT: f64 = 1.0 / TICKS_PER_SECOND as f64;

/// What sets a body's velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Controller {
    /// The game's own code.
    #[default]
    Game,
    /// The actions `left`, `right`, `up` and `down`, at full speed at once.
    TopDown {
        /// Pixels a second.
        speed: f32,
    },
    /// The same actions, from the centre of one cell to that of a neighbour. A step that has begun is
    /// finished.
    GridStep {
        /// Pixels a second.
        speed: f32,
    },
    /// Running, jumping and climbing, seen from the side.
    Platformer(Platformer),
}

impl From<Platformer> for Controller {
    fn from(platformer: Platformer) -> Self {
        Self::Platformer(platformer)
    }
}

/// What is held down, for a controller that the game steers: an enemy's, or the player's in a cut-scene.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pad {
    /// Where to go, from -1 to 1 on each axis.
    pub direction: Vec2,
    /// Whether the jump button is down.
    pub jump: bool,
}

impl Pad {
    /// Pushed one way, with no jump.
    pub fn towards(direction: impl Into<Vec2>) -> Self {
        Self { direction: direction.into(), jump: false }
    }

    pub(super) fn direction(self) -> Vec2 {
        if self.direction.is_finite() { self.direction.clamp(Vec2::NEG_ONE, Vec2::ONE) } else { Vec2::ZERO }
    }
}

impl Body {
    /// The area that it is likely to keep within on this tick.
    pub(crate) fn likely_area(&self) -> Rect {
        let own = match self.controller {
            Controller::TopDown { speed } | Controller::GridStep { speed } => speed,
            Controller::Game => 0.0,
            Controller::Platformer(platformer) => platformer.max_fall,
        };
        let route = self.route.as_ref().map_or(0.0, |route| route.speed);
        let knock = self.knock.map_or(0.0, |(velocity, _)| velocity.abs().element_sum());
        let speed = own.max(route).max(knock).max(self.velocity.abs().element_sum());
        self.covered().grown(speed.min(1e6) * DT as f32 + 0.25)
    }

    /// Whether others must move before it, because they may carry it.
    pub(crate) fn is_carried(&self) -> bool {
        matches!(self.controller, Controller::Platformer(_))
    }

    /// Moves it through one tick, and says if its route has ended.
    pub(crate) fn step(
        &mut self,
        id: BodyId,
        walker: &mut Walker,
        input: &Input,
        tick: u64,
    ) -> Option<WorldEvent> {
        let (mut from, mut news) = (self.center, None);
        match (self.controller, &mut self.knock) {
            (Controller::Platformer(platformer), _) if self.route.is_none() => {
                from = platformer.step(self, walker, input)
            }
            (_, Some((velocity, timer))) => {
                walker.slide(per_tick(*velocity));
                if timer.tick() {
                    self.knock = None;
                }
            }
            _ if self.route.is_some() => news = self.go_on_route(id, walker),
            (Controller::GridStep { speed }, _) => {
                let direction = self.pad.map_or_else(|| input.direction(), Pad::direction);
                self.step_on_grid(walker, direction, speed)
            }
            _ => self.glide(walker, input),
        }
        self.contacts = walker.contacts;
        self.end_step(from, walker.mover.center, tick);
        news
    }

    fn glide(&mut self, walker: &mut Walker, input: &Input) {
        if let Controller::TopDown { speed } = self.controller {
            let direction =
                self.pad.map_or_else(|| input.direction(), |pad| pad.direction().clamp_length_max(1.0));
            self.velocity = direction * speed;
        }
        if self.velocity != Vec2::ZERO {
            self.facing = self.facing.towards(self.velocity);
            walker.slide(per_tick(self.velocity));
        }
    }
}

fn per_tick(velocity: Vec2) -> DVec2 {
    velocity.as_dvec2() / f64::from(TICKS_PER_SECOND)
}
