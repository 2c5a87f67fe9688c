use lapwing_draw::{Affine2, DVec2, Rect, Vec2};

use crate::BodyId;

/// How far a box may dip into a shape and still count as only touching it. This is what lets a box
/// slide over the join between two tiles. It is no round number, so that no map lands on it exactly.
pub(super) const SKIN: f64 = 0.0031;

/// A convex polygon, a segment or a point.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Convex {
    corners: [Vec2; Self::MAX_CORNERS],
    count: usize,
}

/// Where a moving box meets a shape.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    /// The share of the motion at which the box touches the shape. Negative if it is already in it.
    pub touch: f64,
    /// The share at which it is a skin deep. Hits are ordered by this.
    pub enter: f64,
    /// Out of the face that is met.
    pub normal: DVec2,
    /// The body that is met, unless it is the map.
    pub body: Option<BodyId>,
}

/// Along one axis: how far the box must move, backwards and forwards, to be just clear of the shape.
#[derive(Clone, Copy)]
pub(crate) struct Slab {
    axis: DVec2,
    near: f64,
    far: f64,
}

impl Convex {
    pub const MAX_CORNERS: usize = 18;

    /// Of at least one corner, in order.
    pub fn new(corners: impl IntoIterator<Item = Vec2>) -> Self {
        let mut shape = Self { corners: [Vec2::ZERO; Self::MAX_CORNERS], count: 0 };
        for (place, corner) in shape.corners.iter_mut().zip(corners) {
            (*place, shape.count) = (corner, shape.count + 1);
        }
        shape
    }

    pub fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count]
    }

    pub fn transformed(&self, transform: Affine2) -> Self {
        Self::new(self.corners().iter().map(|&corner| transform.transform_point2(corner)))
    }

    pub fn bounds(&self) -> Rect {
        Rect::around(self.corners().iter().copied())
    }

    /// Whether it is exactly its bounds.
    pub fn is_upright_box(&self) -> bool {
        let (own, corners) = (self.corners(), self.bounds().corners());
        own.len() == 4
            && corners.iter().all(|corner| own.contains(corner))
            && own.windows(2).all(|ends| ends[0].cmpeq(ends[1]).any())
    }
}

impl Solid for Convex {
    fn slabs(&self, center: DVec2, half: DVec2) -> impl Iterator<Item = Slab> {
        let corners = self.corners();
        let edges =
            corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| (to - from).as_dvec2());
        let slanted = edges.filter(|edge| edge.x != 0.0 && edge.y != 0.0).map(|edge| edge.perp().normalize());
        [DVec2::X, DVec2::Y].into_iter().chain(slanted).map(move |axis| {
            let along = corners.iter().map(|corner| (corner.as_dvec2() - center).dot(axis));
            let (min, max) =
                along.fold((f64::INFINITY, f64::NEG_INFINITY), |(a, b), at| (a.min(at), b.max(at)));
            let reach = half.dot(axis.abs());
            Slab { axis, near: min - reach, far: max + reach }
        })
    }
}

/// An upright box.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub min: DVec2,
    pub max: DVec2,
}

impl Block {
    pub fn bounds(self) -> Rect {
        Rect { min: self.min.as_vec2(), max: self.max.as_vec2() }
    }
}

impl Solid for Block {
    #[inline]
    fn slabs(&self, center: DVec2, half: DVec2) -> impl Iterator<Item = Slab> {
        let (near, far) = (self.min - center - half, self.max - center + half);
        [Slab { axis: DVec2::X, near: near.x, far: far.x }, Slab { axis: DVec2::Y, near: near.y, far: far.y }]
            .into_iter()
    }
}

/// Something convex that a box can run into.
pub(crate) trait Solid {
    /// Along each axis that could part it from a box.
    fn slabs(&self, center: DVec2, half: DVec2) -> impl Iterator<Item = Slab>;

    /// Whether a box is in it by more than a skin.
    #[inline]
    fn overlaps(&self, center: DVec2, half: DVec2) -> bool {
        self.slabs(center, half).all(|slab| slab.near < -SKIN && slab.far > SKIN)
    }

    /// Where a box first enters it on a motion. A box that is already in it has entered at 0.
    #[inline]
    fn entry(&self, center: DVec2, half: DVec2, motion: DVec2) -> Option<f64> {
        match self.approach(center, half, motion) {
            Some(hit) => (hit.enter < 1.0).then_some(hit.enter),
            None => self.overlaps(center, half).then_some(0.0),
        }
    }

    /// Where it stops a box on a motion. A box that starts partly inside may leave but not go deeper,
    /// and one whose centre is inside is not stopped at all.
    #[inline]
    fn stop(&self, center: DVec2, half: DVec2, motion: DVec2) -> Option<Hit> {
        if let Some(hit) = self.approach(center, half, motion) {
            return (hit.touch < 1.0).then_some(hit);
        }
        if !self.overlaps(center, half) || self.overlaps(center, DVec2::ZERO) {
            return None;
        }
        let ways_out =
            self.slabs(center, half).flat_map(|slab| [(-slab.near, -slab.axis), (slab.far, slab.axis)]);
        let (_, normal) = ways_out.min_by(|a, b| a.0.total_cmp(&b.0))?;
        (motion.dot(normal) < -1e-9).then_some(Hit { touch: 0.0, enter: 0.0, normal, body: None })
    }

    /// Where a box that is outside would meet it, if the motion went on for ever.
    #[inline]
    fn approach(&self, center: DVec2, half: DVec2, motion: DVec2) -> Option<Hit> {
        let mut hit = Hit { touch: 0.0, enter: f64::NEG_INFINITY, normal: DVec2::ZERO, body: None };
        let mut leave = f64::INFINITY;
        for Slab { axis, near, far } in self.slabs(center, half) {
            let speed = motion.dot(axis);
            if speed.abs() < 1e-9 {
                if near >= -SKIN || far <= SKIN {
                    return None;
                }
                continue;
            }
            let (first, last, normal) = if speed > 0.0 { (near, far, -axis) } else { (far, near, axis) };
            let (touch, skin) = (first / speed, SKIN / speed.abs());
            if touch + skin > hit.enter {
                hit = Hit { touch, enter: touch + skin, normal, body: None };
            }
            leave = leave.min(last / speed - skin);
        }
        (hit.enter >= 0.0 && hit.enter < leave).then_some(hit)
    }

    /// Where a box comes down on it from above, as on a one-way platform.
    fn landing(&self, center: DVec2, half: DVec2, motion: DVec2) -> Option<Hit> {
        self.approach(center, half, motion).filter(|hit| hit.touch < 1.0 && hit.normal.y < -0.1)
    }
}
