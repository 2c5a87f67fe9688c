use std::f32::consts::TAU;

use glam::{Mat2, Vec2};

use crate::canvas::rotation;
use crate::{Moment, Rect, Smooth};

/// A view of a world that is larger than the screen. Draw through it with
/// [`Canvas::camera`](crate::Canvas::camera).
#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    /// Screen units for each world unit: 2 makes everything twice as large.
    pub zoom: f32,
    /// How far the camera is turned clockwise, in radians. The world appears turned the other way.
    pub rotation: f32,
    /// The part of the world that the view keeps inside. If that is too small, it is centred.
    pub bounds: Option<Rect>,
    /// The share of the distance to its target that [`Camera::follow`] leaves for later ticks:
    /// 0 sticks to the target, and 0.9 trails it softly.
    pub lag: f32,
    position: Smooth,
    /// The zoom and the rotation as [`Camera::follow`] saw them, if it has run.
    lens: Option<Smooth>,
}

impl Default for Camera {
    fn default() -> Self {
        Self::new(Vec2::ZERO)
    }
}

impl Camera {
    /// A camera with `center` in the middle of the screen.
    pub fn new(center: impl Into<Vec2>) -> Self {
        let position = Smooth::new(Vec2::ZERO);
        let mut camera = Self { zoom: 1.0, rotation: 0.0, bounds: None, lag: 0.0, position, lens: None };
        camera.jump(center);
        camera
    }

    /// The point that it aims at, whatever the bounds allow.
    pub fn position(&self) -> Vec2 {
        self.position.get()
    }

    /// Moves towards `target`. Call it once a tick, after any change of zoom or rotation, and all
    /// three are drawn interpolated.
    pub fn follow(&mut self, target: impl Into<Vec2>, tick: u64) {
        let target = target.into();
        let next = target + (self.position() - target) * self.lag.clamp(0.0, 0.999);
        if target.is_finite() {
            self.position.set(if next.is_finite() { next } else { target }, tick);
        }
        let now = self.lens_now();
        self.lens.get_or_insert(Smooth::new(now)).set(now, tick);
    }

    /// Goes to `center` at once, with no lag and nothing drawn on the way.
    pub fn jump(&mut self, center: impl Into<Vec2>) {
        let center = center.into();
        self.position.jump(if center.is_finite() { center } else { self.position() });
        if self.lens.is_some() {
            self.lens = Some(Smooth::new(self.lens_now()));
        }
    }

    /// Keeps the same view after everything in the world has been moved by `offset`.
    pub fn shift(&mut self, offset: Vec2) {
        self.position.shift(offset);
        self.bounds = self.bounds.map(|bounds| bounds.moved(offset));
    }

    /// The world's point under a point of a screen of this size.
    pub fn to_world(&self, point: impl Into<Vec2>, screen: Vec2) -> Vec2 {
        let (matrix, center) = self.view(screen, Moment::default());
        matrix.inverse() * (point.into() - screen / 2.0) + center
    }

    /// Where a point of the world is on a screen of this size.
    pub fn to_screen(&self, point: impl Into<Vec2>, screen: Vec2) -> Vec2 {
        let (matrix, center) = self.view(screen, Moment::default());
        matrix * (point.into() - center) + screen / 2.0
    }

    /// The upright rectangle around all that a screen of this size shows of the world.
    pub fn visible(&self, screen: Vec2) -> Rect {
        Rect::around(Rect::at(Vec2::ZERO, screen).corners().map(|corner| self.to_world(corner, screen)))
    }

    fn lens_now(&self) -> Vec2 {
        Vec2::new(self.zoom, self.rotation)
    }

    /// The zoom and the rotation at a moment. An angle that wraps around turns the short way.
    fn lens_at(&self, moment: Moment) -> Vec2 {
        let now = self.lens_now();
        let Some(mut lens) = self.lens.filter(|lens| lens.get() == now) else { return now };
        let before = lens.at(Moment { fraction: 0.0, ..moment });
        let turns = libm::roundf((now.y - before.y) / TAU);
        if turns != 0.0 && moment.fraction < 1.0 {
            lens.set(now - Vec2::Y * turns * TAU, moment.tick);
        }
        lens.at(moment)
    }

    /// The matrix from world to screen, and the world's point at the middle of the screen.
    pub(crate) fn view(&self, screen: Vec2, moment: Moment) -> (Mat2, Vec2) {
        let lens = self.lens_at(moment);
        let zoom = if lens.x.is_nan() { 1.0 } else { lens.x.clamp(1.0 / 4096.0, 4096.0) };
        let turn = rotation(if lens.y.is_finite() { -lens.y } else { 0.0 });
        let mut center = self.position.at(moment);
        if let Some(bounds) = self.bounds {
            let half = turn.abs() * screen / (2.0 * zoom);
            let (min, max) = (bounds.min + half, bounds.max - half);
            center = Vec2::select(min.cmple(max), center.max(min).min(max), bounds.center());
        }
        (turn * zoom, center)
    }
}
