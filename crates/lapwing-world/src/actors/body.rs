use lapwing_core::{Animator, Facing, Timer};
use lapwing_draw::{Canvas, DVec2, Rect, Smooth, Vec2};

use super::platformer::Stance;
use super::route::Route;
use super::{Controller, Look, Pad};
use crate::{Layers, Object, Shape};

/// A box that moves through a [`World`](crate::World) and slides along its walls.
///
/// ```
/// # use lapwing_world::*;
/// const ENEMIES: Layers = Layers::own(0);
/// let mut slime = Body::new((40.0, 40.0), (10.0, 8.0)).on(ENEMIES).blocked_by(ENEMIES).sensing(Layers::PLAYER);
/// slime.chase(BodyId::PLAYER, 30.0);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Body {
    /// The size of its collision box.
    pub size: Vec2,
    /// Pixels a second.
    pub velocity: Vec2,
    /// The way it looks, which follows its velocity.
    pub facing: Facing,
    /// What sets its velocity.
    pub controller: Controller,
    /// What its controller obeys in place of the player's keys. `Some(Pad::default())` holds it still.
    pub pad: Option<Pad>,
    /// How it is drawn.
    pub look: Look,
    /// The layers that it is on: [`Layers::ACTORS`] at first, or [`Layers::PLAYER`].
    pub layers: Layers,
    /// The layers that stop it: [`Layers::WALLS`] and [`Layers::SOLID`] at first.
    pub blocked_by: Layers,
    /// The layers whose bodies it reports meeting: none at first, or all for the player. With
    /// [`Layers::OBJECTS`], the map's objects too.
    pub senses: Layers,
    /// What meetings, rays and searches test in place of its box, with its position as the origin.
    pub hitbox: Option<Shape>,
    /// In double precision, so that rounding never adds up to a way into a wall.
    pub(crate) center: DVec2,
    shown: Smooth,
    pub(super) contacts: Contacts,
    /// Whether it is walking, and for how many ticks it has walked or stood.
    pub(crate) gait: (bool, u32),
    pub(super) stance: Stance,
    /// The two ends of the step from cell to cell that is under way.
    pub(super) grid_step: Option<[DVec2; 2]>,
    pub(super) route: Option<Box<Route>>,
    pub(super) knock: Option<(Vec2, Timer)>,
    pub(super) animator: Animator,
    pub(super) pose: Option<lapwing_core::Clip>,
    /// In order.
    pub(crate) touching: Vec<BodyId>,
    /// The ids of the objects that it is in. The player's are kept by the world.
    pub(crate) inside: Vec<u32>,
    pub(crate) object: Option<Object>,
}

/// One of a world's bodies. No other body of that world ever has the same id. The default is the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(crate) u64);

/// The sides on which a body was stopped in its last step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contacts {
    /// On its left.
    pub left: bool,
    /// On its right.
    pub right: bool,
    /// Above it.
    pub up: bool,
    /// Below it.
    pub down: bool,
}

impl Contacts {
    /// Notes a wall by the way that it faces.
    pub(super) fn note(&mut self, normal: DVec2) {
        let Self { left, right, up, down } = self;
        *[down, up, right, left][Facing::Up.towards(normal.as_vec2()) as usize] = true;
    }
}

impl Body {
    /// A body at rest, which the game moves and draws.
    pub fn new(position: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let (layers, blocked_by) = (Layers::ACTORS, Layers::WALLS | Layers::SOLID);
        let mut body = Self { size: size.into(), layers, blocked_by, ..Self::default() };
        body.place(position);
        body
    }

    /// The same, of another size.
    pub fn sized(self, size: impl Into<Vec2>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// The same, moving at this many pixels a second.
    pub fn moving(self, velocity: impl Into<Vec2>) -> Self {
        Self { velocity: velocity.into(), ..self }
    }

    /// The same, drawn like this: as a rule, with a `&SpriteSheet`.
    pub fn looking(self, look: impl Into<Look>) -> Self {
        Self { look: look.into(), ..self }
    }

    /// The same, with a controller.
    pub fn controlled_by(self, controller: impl Into<Controller>) -> Self {
        Self { controller: controller.into(), ..self }
    }

    /// The same, also on these layers.
    pub fn on(self, layers: Layers) -> Self {
        Self { layers: self.layers | layers, ..self }
    }

    /// The same, also stopped by these layers.
    pub fn blocked_by(self, layers: Layers) -> Self {
        Self { blocked_by: self.blocked_by | layers, ..self }
    }

    /// The same, no longer stopped by these layers.
    pub fn passing(self, layers: Layers) -> Self {
        Self { blocked_by: self.blocked_by - layers, ..self }
    }

    /// The same, also sensing these layers.
    pub fn sensing(self, layers: Layers) -> Self {
        Self { senses: self.senses | layers, ..self }
    }

    /// The same, with a [hitbox](Body::hitbox).
    pub fn with_hitbox(self, shape: impl Into<Shape>) -> Self {
        Self { hitbox: Some(shape.into()), ..self }
    }

    /// The same as a person or a crate is: it blocks other bodies, and the player blocks it.
    pub fn solid(self) -> Self {
        self.on(Layers::SOLID).blocked_by(Layers::PLAYER)
    }

    /// The same as a solid moving platform, which nothing stops. It carries and pushes platformers.
    pub fn platform(self) -> Self {
        self.on(Layers::SOLID).passing(Layers::ALL)
    }

    /// As [`Body::platform`], but one that is jumped through from below.
    pub fn one_way_platform(self) -> Self {
        self.on(Layers::ONE_WAY).passing(Layers::ALL)
    }

    /// The centre of its box, in the map's pixels.
    pub fn position(&self) -> Vec2 {
        self.center.as_vec2()
    }

    /// Its box.
    pub fn bounds(&self) -> Rect {
        Rect::centered(self.position(), self.size)
    }

    /// Its hitbox, or else its box, in the map's pixels.
    pub fn shape(&self) -> Shape {
        self.hitbox.as_ref().map_or(Shape::Rect(self.bounds()), |hitbox| hitbox.moved(self.position()))
    }

    /// The area just in front of it: as wide as its box, and this deep. For a sword, grow it.
    pub fn ahead(&self, reach: f32) -> Rect {
        let way = self.facing.vector();
        let size = Vec2::select(way.cmpeq(Vec2::ZERO), self.size, Vec2::splat(reach));
        Rect::centered(self.position() + way * (self.size + reach) / 2.0, size)
    }

    /// Where to draw the centre of its box in this picture.
    pub fn drawn_at(&self, canvas: &Canvas) -> Vec2 {
        canvas.smooth(&self.shown)
    }

    /// The sides on which it was stopped in its last step.
    pub fn contacts(&self) -> Contacts {
        self.contacts
    }

    /// Whether it moved in its last step, other than by being carried.
    pub fn is_walking(&self) -> bool {
        self.gait.0
    }

    /// The bodies that it senses and has met, and that it has not parted from.
    pub fn touching(&self) -> &[BodyId] {
        &self.touching
    }

    /// The object that it was [spawned](crate::World::spawn) from.
    pub fn object(&self) -> Option<&Object> {
        self.object.as_ref()
    }

    /// Turns it towards a point.
    pub fn face(&mut self, point: impl Into<Vec2>) {
        self.facing = self.facing.towards(point.into() - self.position());
    }

    /// Throws it for a moment, as a blow does, without turning it. Its controller and its route wait.
    pub fn knock(&mut self, velocity: impl Into<Vec2>, seconds: f32) {
        (self.knock, self.grid_step) = (Some((velocity.into(), Timer::once(seconds))), None);
    }

    /// Puts it somewhere at once, through any walls, and ends its route. For the player, use
    /// [`World::teleport`](crate::World::teleport), which brings the camera along.
    pub fn place(&mut self, position: impl Into<Vec2>) {
        let position = position.into();
        if position.is_finite() {
            self.center = position.as_dvec2();
            self.shown.jump(position);
            (self.stance, self.grid_step, self.knock) = Default::default();
            self.halt();
            if matches!(self.controller, Controller::Platformer(_)) {
                self.velocity = Vec2::ZERO;
            }
        }
    }

    /// Keeps it in the same place after the origin has moved.
    pub(crate) fn shift(&mut self, offset: DVec2) {
        self.center += offset;
        self.shown.shift(offset.as_vec2());
        self.grid_step.iter_mut().flatten().for_each(|end| *end += offset);
        self.route.iter_mut().for_each(|route| route.shift(offset));
    }

    pub(crate) fn half(&self) -> DVec2 {
        // A box with no size would slip between two tiles.
        self.size.max(Vec2::splat(0.125)).as_dvec2() / 2.0
    }

    /// Around its box and its hitbox.
    pub(crate) fn covered(&self) -> Rect {
        let own = Rect::centered(self.position(), (self.half() * 2.0).as_vec2());
        self.hitbox.as_ref().map_or(own, |hitbox| own.union(hitbox.bounds().moved(self.position())))
    }

    /// `from` is where its own part of the move began.
    pub(super) fn end_step(&mut self, from: DVec2, center: DVec2, tick: u64) {
        let walking = center.distance_squared(from) > 1e-9;
        self.gait = (walking, if walking == self.gait.0 { self.gait.1.wrapping_add(1) } else { 0 });
        self.center = center;
        self.shown.set(self.position(), tick);
    }
}
