//! Running, jumping and climbing, seen from the side.

use lapwing_core::{Facing, Input};
use lapwing_draw::{DVec2, Vec2};

use super::controller::DT;
use super::{Body, BodyId, Contacts, Pad, Walker};
use crate::Layers;
use crate::collision::{Hit, Mover, Solid};

/// The most changes of slope that are followed in one tick.
const MOST_SLOPES: usize = 32;
/// How far a body is put into a one-way platform to fall through it.
const DROP: f64 = 0.125;

/// The settings of the platformer [`Controller`](crate::Controller), in pixels and seconds. The
/// defaults suit cells of 16 pixels.
///
/// `left` and `right` run, `up` and `down` climb, and a jump with `down` held drops through a one-way
/// platform. The game may set the body's velocity at any time, for a spring or a wall jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Platformer {
    /// The speed of running. It is the same across on slopes as on the flat.
    pub speed: f32,
    /// How quickly it gains and loses speed on the ground.
    pub acceleration: f32,
    /// The same in the air.
    pub air_acceleration: f32,
    /// How quickly it gains speed downwards.
    pub gravity: f32,
    /// The speed at which it stops doing so.
    pub max_fall: f32,
    /// How high a jump goes while the button is held.
    pub jump_height: f32,
    /// How much further, at most, it rises once the button is let go.
    pub hop_height: f32,
    /// How long after running off an edge a jump still works.
    pub coyote_time: f32,
    /// How long before landing a press of the button still counts.
    pub jump_buffer: f32,
    /// The speed on ladders.
    pub climb_speed: f32,
    /// The steepest slope that it stands on, in degrees. It slides down steeper ones.
    pub max_slope: f32,
    /// The highest bump that it walks over.
    pub step_height: f32,
    /// The action that jumps: `confirm` unless the game names its own.
    pub jump_action: &'static str,
}

impl Default for Platformer {
    fn default() -> Self {
        Self {
            speed: 110.0,
            acceleration: 1200.0,
            air_acceleration: 800.0,
            gravity: 900.0,
            max_fall: 320.0,
            jump_height: 52.0,
            hop_height: 10.0,
            coyote_time: 0.1,
            jump_buffer: 0.1,
            climb_speed: 60.0,
            max_slope: 50.0,
            step_height: 2.0,
            jump_action: "confirm",
        }
    }
}

/// What a platformer keeps from tick to tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Stance {
    footing: Footing,
    /// The ticks left in which it may still jump, and in which a press still counts.
    coyote: u32,
    buffer: u32,
    /// Whether it is rising in a jump that letting go would cut short.
    is_jumping: bool,
    jump_was_held: bool,
    is_crushed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Footing {
    /// It has just been placed.
    #[default]
    Unknown,
    Air,
    Ladder,
    /// On the map, or on this body.
    Floor(Option<BodyId>),
}

impl Stance {
    pub fn is_in_air(&self) -> bool {
        self.footing == Footing::Air
    }
}

impl Body {
    /// Whether it stood on something at the end of its last step.
    pub fn is_grounded(&self) -> bool {
        self.contacts.down
    }

    /// Whether it ran against a wall in its last step. [`Body::contacts`] says on which side.
    pub fn is_on_wall(&self) -> bool {
        self.contacts.left || self.contacts.right
    }

    /// Whether it hit its head in its last step.
    pub fn is_on_ceiling(&self) -> bool {
        self.contacts.up
    }

    /// Whether it is a platformer on a ladder.
    pub fn is_climbing(&self) -> bool {
        self.stance.footing == Footing::Ladder
    }

    /// Whether it is a platformer that a solid platform pressed against something in its last step. It
    /// is never pushed into a wall: the platform passes through it.
    pub fn is_crushed(&self) -> bool {
        self.stance.is_crushed
    }
}

impl Platformer {
    /// Moves a body through one tick, and returns where that began once platforms had moved it.
    pub(super) fn step(&self, body: &mut Body, walker: &mut Walker, input: &Input) -> DVec2 {
        let keys = || Pad {
            direction: Vec2::new(input.axis("left", "right"), input.axis("up", "down")),
            jump: input.held(self.jump_action),
        };
        let (mut pad, mut stance) = (body.pad.unwrap_or_else(keys), body.stance);
        let pressed =
            body.pad.map_or_else(|| input.pressed(self.jump_action), |pad| pad.jump && !stance.jump_was_held);
        (stance.jump_was_held, pad.direction) = (pad.jump, pad.direction());
        stance.buffer =
            if pressed { ticks(self.jump_buffer).saturating_add(1) } else { stance.buffer.saturating_sub(1) };
        let mut velocity = if body.velocity.is_finite() { body.velocity.as_dvec2() } else { DVec2::ZERO };
        let is_knocked = body.knock.is_some();
        if let Some((knock, timer)) = &mut body.knock {
            // The blow sets its speed once, and then gravity has its way.
            if timer.progress() == 0.0 && knock.is_finite() {
                (velocity, stance.footing, stance.is_jumping) = (knock.as_dvec2(), Footing::Air, false);
            }
            (pad, stance.buffer) = (Pad::default(), 0);
            if timer.tick() {
                body.knock = None;
            }
        }
        walker.mover.lands = true;
        let mut run = Run { settings: self, walker, stance, velocity, floor_limit: self.floor_limit() };
        run.ride(body.layers);
        let from = run.walker.mover.center;
        run.choose_footing(pad);
        if run.stance.footing == Footing::Ladder {
            run.climb(pad.direction.as_dvec2());
        } else {
            run.run_and_fall(if is_knocked { None } else { Some(pad.direction.x) });
        }
        (body.stance, body.velocity) = (run.stance, run.velocity.as_vec2());
        let side = if body.facing == Facing::Left { Facing::Left } else { Facing::Right };
        body.facing = side.towards(Vec2::X * pad.direction.x);
        from
    }

    /// The least that a floor's normal points up.
    fn floor_limit(&self) -> f64 {
        f64::from(Vec2::from_angle(self.max_slope.clamp(0.0, 85.0).to_radians()).x) - 1e-4
    }

    /// The speed that carries it up this far.
    fn launch(&self, height: f32) -> f64 {
        f64::from(2.0 * self.gravity * height).max(0.0).sqrt()
    }
}

fn ticks(seconds: f32) -> u32 {
    (f64::from(seconds) / DT + 0.5) as u32
}

/// One tick of one platformer.
struct Run<'a, 'b> {
    settings: &'a Platformer,
    walker: &'a mut Walker<'b>,
    stance: Stance,
    velocity: DVec2,
    floor_limit: f64,
}

impl Run<'_, '_> {
    /// Goes along with the platform that it stands on, and gives way to those that have run into it.
    fn ride(&mut self, layers: Layers) {
        let (mover, mut platforms) = (self.walker.mover, Vec::new());
        mover.bodies(
            mover.area(mover.center, DVec2::ZERO).grown(1.0),
            mover.blocked_by | Layers::ONE_WAY,
            |other| {
                platforms.extend((other.motion != DVec2::ZERO).then_some(*other));
            },
        );
        platforms.sort_by_key(|other| (self.stance.footing != Footing::Floor(Some(other.id)), other.id));
        self.stance.is_crushed = false;
        for other in platforms {
            let (block, center, is_solid) =
                (other.block(), self.walker.mover.center, other.layers.meets(mover.blocked_by));
            // One that this body blocks cannot have run into it, and may only carry it.
            let pushes = !other.blocked_by.meets(layers);
            // Seen from the platform, it is the body that has moved.
            let (before, back) = (center + other.motion, -other.motion);
            let hit = if is_solid {
                block.stop(before, mover.half, back)
            } else {
                block.landing(before, mover.half, back)
            };
            let push = match hit {
                _ if self.stance.footing == Footing::Floor(Some(other.id)) => other.motion,
                Some(hit) if pushes && (is_solid || self.stance.footing != Footing::Ladder) => {
                    hit.normal * hit.normal.dot(other.motion) * (1.0 - hit.touch.max(0.0))
                }
                _ => continue,
            };
            self.walker.mover.ignored = pushes.then_some(other.id);
            self.walker.slide(push);
            self.walker.mover.ignored = None;
            self.stance.is_crushed |= is_solid && block.overlaps(self.walker.mover.center, mover.half);
        }
        self.walker.contacts = Contacts::default();
    }

    /// Jumps, drops through a platform, or takes hold of a ladder.
    fn choose_footing(&mut self, pad: Pad) {
        let Mover { center, half, .. } = self.walker.mover;
        if self.stance.footing == Footing::Unknown
            || matches!(self.stance.footing, Footing::Floor(_)) && self.velocity.y < 0.0
        {
            self.stance.footing = Footing::Air;
            if self.velocity.y >= 0.0 {
                self.settle(0.01);
            }
        }
        let is_held_up = self.stance.footing != Footing::Air;
        let stance = &mut self.stance;
        stance.coyote = if is_held_up {
            ticks(self.settings.coyote_time).saturating_add(1)
        } else {
            stance.coyote.saturating_sub(1)
        };
        let can_sink =
            || Mover { lands: false, ..self.walker.mover }.is_open(center, center + DVec2::Y * DROP);
        let on_floor = matches!(stance.footing, Footing::Floor(_));
        if stance.buffer > 0 && stance.coyote > 0 {
            let drops =
                pad.direction.y > 0.5 && (stance.footing == Footing::Ladder || on_floor && can_sink());
            (stance.buffer, stance.coyote, stance.footing, stance.is_jumping) = (0, 0, Footing::Air, !drops);
            if !drops {
                self.velocity.y = -self.settings.launch(self.settings.jump_height);
            } else if on_floor {
                self.walker.go(DVec2::Y * DROP);
            }
        } else if pad.direction.y.abs() > 0.5 && !stance.is_jumping && stance.footing != Footing::Ladder {
            // Going up takes a ladder at its middle, and going down one at its feet.
            let (goes_down, feet) = (pad.direction.y > 0.0, center + DVec2::Y * (half.y + DROP));
            if self.walker.mover.ladder(if goes_down { feet } else { center }, DVec2::ZERO).is_some()
                && (!goes_down || on_floor && can_sink())
            {
                stance.footing = Footing::Ladder;
            }
        }
        if self.stance.is_jumping && !pad.jump {
            self.velocity.y = self.velocity.y.max(-self.settings.launch(self.settings.hop_height));
        }
        self.stance.is_jumping &= pad.jump && self.velocity.y < 0.0;
    }

    fn climb(&mut self, direction: DVec2) {
        let speed = f64::from(self.settings.climb_speed);
        let ladder = |mover: &Mover| {
            mover.ladder(mover.center + DVec2::Y * DROP / 2.0, DVec2::Y * (mover.half.y + DROP / 2.0))
        };
        self.velocity = direction * speed;
        let mut across = self.velocity.x * DT;
        // It drifts to the ladder's middle, so as to fit through the hole that the ladder leads to.
        if let (Some(ladder), true) = (ladder(&self.walker.mover), direction.x == 0.0 && direction.y != 0.0) {
            across =
                (f64::from(ladder.center().x) - self.walker.mover.center.x).min(speed * DT).max(-speed * DT);
        }
        self.walker.mover.lands = false;
        self.walker.slide(DVec2::new(across, self.velocity.y * DT));
        self.walker.mover.lands = true;
        if self.walker.contacts.down || ladder(&self.walker.mover).is_none() {
            (self.stance.footing, self.velocity.y) = (Footing::Air, 0.0);
            self.settle(speed * DT + DROP);
        }
    }

    /// With no direction it keeps its speed.
    fn run_and_fall(&mut self, direction: Option<f32>) {
        let (settings, was_grounded) = (self.settings, matches!(self.stance.footing, Footing::Floor(_)));
        let most =
            f64::from(if was_grounded { settings.acceleration } else { settings.air_acceleration }) * DT;
        if let Some(direction) = direction {
            self.velocity.x += (f64::from(direction * settings.speed) - self.velocity.x).min(most).max(-most);
        }
        let from = self.walker.mover.center;
        self.cross(self.velocity.x * DT, was_grounded);
        self.stance.footing = Footing::Air;
        // Keeping to the floor is what stops it from bouncing down a slope, or off the top of one.
        let steepest = (1.0 - self.floor_limit * self.floor_limit).sqrt() / self.floor_limit;
        let went = (self.walker.mover.center - from).abs();
        if was_grounded && self.settle(went.x * steepest + went.y + f64::from(settings.step_height).max(0.01))
        {
            return;
        }
        let before = self.velocity.y;
        self.velocity.y =
            (before + f64::from(settings.gravity) * DT).min(f64::from(settings.max_fall).max(before));
        self.fall((before + self.velocity.y) / 2.0 * DT);
    }

    /// Moves sideways, up any slopes and bumps on the way.
    fn cross(&mut self, distance: f64, is_grounded: bool) {
        let (mut left, mut slope) = (self.walker.mover.limited(DVec2::X * distance).x, 0.0);
        for _ in 0..MOST_SLOPES {
            // It goes up a slope a little at a time, so as not to fly off the top.
            let piece = if slope == 0.0 {
                left
            } else {
                left.signum() * left.abs().min(self.walker.mover.half.x.max(4.0))
            };
            let hit = self.walker.advance(DVec2::new(piece, piece * slope));
            left -= piece * hit.map_or(1.0, |hit| hit.touch);
            match hit {
                None if left == 0.0 => return,
                None => slope = 0.0,
                Some(hit) if self.is_floor(hit) => slope = -hit.normal.x / hit.normal.y,
                Some(_) if is_grounded && self.step_up(left) => return,
                Some(_) => {
                    self.walker.contacts.note(DVec2::NEG_X * distance);
                    return self.velocity.x = 0.0;
                }
            }
        }
    }

    /// Gets onto a bump, if there is room above and a floor on top.
    fn step_up(&mut self, distance: f64) -> bool {
        let (mover, across) = (self.walker.mover, DVec2::X * distance);
        let up = mover.limited(DVec2::NEG_Y * f64::from(self.settings.step_height));
        let up = up * mover.probe(mover.center, up).map_or(1.0, |hit| hit.touch);
        let top = mover.center + up;
        let fits = mover.probe(top, across).is_none()
            && mover.probe(top + across, DVec2::Y * 0.01 - up).is_some_and(|hit| self.is_floor(hit));
        if fits {
            self.walker.go(up);
            self.walker.go(across);
        }
        fits
    }

    /// Stands on the floor if there is one within this far below.
    fn settle(&mut self, reach: f64) -> bool {
        let (mover, down) = (self.walker.mover, self.walker.mover.limited(DVec2::Y * reach));
        let Some(hit) = mover.probe(mover.center, down).filter(|&hit| self.is_floor(hit)) else {
            return false;
        };
        self.walker.go(down * hit.touch);
        self.land(hit);
        true
    }

    fn fall(&mut self, distance: f64) {
        let Some(hit) = self.walker.advance(DVec2::Y * distance) else { return };
        if self.is_floor(hit) {
            self.land(hit);
        } else if distance < 0.0 && hit.normal.y > 0.5 {
            (self.walker.contacts.up, self.velocity.y) = (true, 0.0);
        } else {
            let (contacts, from) = (self.walker.contacts, self.walker.mover.center);
            self.walker.slide(DVec2::Y * distance * (1.0 - hit.touch));
            self.walker.contacts = contacts;
            self.walker.contacts.note(hit.normal.with_y(0.0));
            // Wedged between two steep slopes, it must still be able to jump out.
            if distance > 0.0 && !self.settle(0.01) && self.walker.mover.center.y - from.y < 1e-6 {
                self.land(hit);
            }
        }
    }

    fn land(&mut self, hit: Hit) {
        (self.stance.footing, self.velocity.y, self.walker.contacts.down) =
            (Footing::Floor(hit.body), 0.0, true);
    }

    fn is_floor(&self, hit: Hit) -> bool {
        -hit.normal.y >= self.floor_limit
    }
}
