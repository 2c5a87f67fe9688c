use std::str::FromStr;

use lapwing_core::{Input, SpriteSheet, TICKS_PER_SECOND};
use lapwing_draw::{Canvas, Color, DVec2, Rect, Smooth, Vec2};
use serde::{Deserialize, Serialize};

/// A box that moves through a [`World`](crate::World) and slides along its walls.
#[derive(Clone, Debug)]
pub struct Body {
    /// The size of its collision box.
    pub size: Vec2,
    /// Pixels a second.
    pub velocity: Vec2,
    /// The way it looks, which follows its velocity.
    pub facing: Facing,
    /// What sets its velocity.
    pub controller: Controller,
    /// How it is drawn.
    pub look: Look,
    /// In double precision, so that rounding never adds up to a way into a wall.
    pub(super) center: DVec2,
    shown: Smooth,
    pub(super) contacts: Contacts,
    /// Whether it is walking, and for how many ticks it has walked or stood.
    pub(super) gait: (bool, u32),
}

/// One of a world's bodies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BodyId(pub(super) u64);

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
}

/// How a body is drawn.
#[derive(Clone, Debug, Default)]
pub enum Look {
    /// Not at all: the game draws it, at [`Body::drawn_at`].
    #[default]
    Hidden,
    /// As a simple figure, for trying maps before there is art.
    Figure,
    /// Standing on the bottom of its box, with the sheet's animation `walk_down`, `idle_left` and so on.
    /// Where the sheet lacks one, with `walk` or `idle`, and failing that its first cell.
    Sheet(SpriteSheet),
}

/// The sides on which a body was stopped by a wall in its last step.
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

/// One of the four ways to look, on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Facing {
    /// Away from the viewer.
    Up,
    /// Towards the viewer.
    #[default]
    Down,
    /// To the left.
    Left,
    /// To the right.
    Right,
}

impl Facing {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// `up`, `down`, `left` or `right`.
    pub fn name(self) -> &'static str {
        ["up", "down", "left", "right"][self as usize]
    }

    /// One pixel that way.
    pub fn vector(self) -> Vec2 {
        [Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X][self as usize]
    }

    /// The facing nearest to a direction. Where this one is as near as any, it stays.
    pub fn towards(self, direction: Vec2) -> Self {
        let nearer = |best: Self, other: Self| {
            if other.vector().dot(direction) > best.vector().dot(direction) { other } else { best }
        };
        Self::ALL.into_iter().rev().fold(self, nearer)
    }
}

impl FromStr for Facing {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let compass = ["north", "south", "west", "east"];
        let is = |facing: &Self| {
            [facing.name(), compass[*facing as usize]].iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        Self::ALL
            .into_iter()
            .find(is)
            .ok_or_else(|| format!("`facing` is `{name}`, not up, down, left or right"))
    }
}

impl Body {
    /// A body at rest, which the game moves and draws.
    pub fn new(position: impl Into<Vec2>, size: impl Into<Vec2>) -> Self {
        let (position, (velocity, facing, controller, look, contacts, gait)) =
            (position.into(), Default::default());
        let (center, shown) = (position.as_dvec2(), Smooth::new(position));
        Self { size: size.into(), velocity, facing, controller, look, center, shown, contacts, gait }
    }

    /// The centre of its box, in the map's pixels.
    pub fn position(&self) -> Vec2 {
        self.center.as_vec2()
    }

    /// Its box.
    pub fn bounds(&self) -> Rect {
        Rect::centered(self.position(), self.size)
    }

    /// Where to draw the centre of its box in this picture.
    pub fn drawn_at(&self, canvas: &Canvas) -> Vec2 {
        canvas.smooth(&self.shown)
    }

    /// The sides on which it was stopped in its last step.
    pub fn contacts(&self) -> Contacts {
        self.contacts
    }

    /// Whether it moved in its last step.
    pub fn is_walking(&self) -> bool {
        self.gait.0
    }

    /// Puts it somewhere at once, through any walls. For the player, use
    /// [`World::teleport`](crate::World::teleport), which brings the camera along.
    pub fn place(&mut self, position: impl Into<Vec2>) {
        let position = position.into();
        if position.is_finite() {
            self.center = position.as_dvec2();
            self.shown.jump(position);
        }
    }

    /// Keeps it in the same place after the origin has moved.
    pub(super) fn shift(&mut self, offset: DVec2) {
        self.center += offset;
        self.shown.shift(offset.as_vec2());
    }

    pub(super) fn half(&self) -> DVec2 {
        // A box with no size would slip between two tiles.
        self.size.max(Vec2::splat(0.125)).as_dvec2() / 2.0
    }

    /// How far it wants to move on this tick.
    pub(super) fn steer(&mut self, input: &Input) -> DVec2 {
        if let Controller::TopDown { speed } = self.controller {
            self.velocity = input.direction() * speed;
        }
        (self.facing, self.contacts) = (self.facing.towards(self.velocity), Contacts::default());
        self.velocity.as_dvec2() / f64::from(TICKS_PER_SECOND)
    }

    pub(super) fn note_wall(&mut self, normal: DVec2) {
        let Contacts { left, right, up, down } = &mut self.contacts;
        *[down, up, right, left][Facing::Up.towards(normal.as_vec2()) as usize] = true;
    }

    pub(super) fn end_step(&mut self, center: DVec2, tick: u64) {
        let walking = center.distance_squared(self.center) > 1e-9;
        self.gait = (walking, if walking == self.gait.0 { self.gait.1.wrapping_add(1) } else { 0 });
        self.center = center;
        self.shown.set(self.position(), tick);
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let at = self.drawn_at(canvas);
        canvas.standing_at(at.y + self.size.y / 2.0, |canvas| match &self.look {
            Look::Hidden => {}
            Look::Figure => canvas.translated(at, |canvas| self.draw_figure(canvas)),
            Look::Sheet(sheet) => {
                const NAMES: [[&str; 5]; 2] = [
                    ["idle_up", "idle_down", "idle_left", "idle_right", "idle"],
                    ["walk_up", "walk_down", "walk_left", "walk_right", "walk"],
                ];
                let named = |place: usize| sheet.animations().get(NAMES[usize::from(self.gait.0)][place]);
                let seconds = self.gait.1 as f32 / TICKS_PER_SECOND as f32;
                let animated =
                    named(self.facing as usize).or_else(|| named(4)).map(|animation| animation.at(seconds));
                let image = animated.or(sheet.cells().first()).unwrap_or(sheet.image());
                canvas
                    .sprite(image, at)
                    .origin(image.size() * Vec2::new(0.5, 1.0) - Vec2::Y * self.size.y / 2.0);
            }
        });
    }

    /// A pawn as wide as the box, standing on it.
    fn draw_figure(&self, canvas: &mut Canvas) {
        let (unit, ink) = (self.size.x / 10.0, Color::hex(0x20202c));
        let (feet, way) = (self.size.y / 2.0 - unit, self.facing.vector());
        let bob = if self.gait.0 && self.gait.1 / 8 % 2 == 1 { unit } else { 0.0 };
        canvas.ellipse(
            Rect::centered((0.0, feet - unit), Vec2::new(12.0, 5.0) * unit),
            Color::BLACK.faded(0.3),
        );
        let head = Vec2::new(0.0, feet - 12.0 * unit - bob);
        for (center, radius, color) in
            [(Vec2::Y * (feet - 5.0 * unit - bob), 4.0, 0xe0503c), (head, 4.0, 0xffdcb4)]
        {
            canvas.circle(center, (radius + 1.0) * unit, ink);
            canvas.circle(center, radius * unit, Color::hex(color));
        }
        for side in [-1.5, 1.5].into_iter().filter(|_| self.facing != Facing::Up) {
            canvas.rect(
                Rect::centered(head + Vec2::X * (side + way.x) * unit, Vec2::new(1.0, 2.0) * unit),
                ink,
            );
        }
    }
}
