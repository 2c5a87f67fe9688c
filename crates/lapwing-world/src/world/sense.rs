//! Bodies meeting bodies.

use lapwing_draw::{DVec2, Vec2};

use super::{World, WorldEvent};
use crate::collision::{Crowd, Member, Solid};
use crate::{Body, Layers};

/// How near two bodies must be to have met, when one blocks the other and so they cannot overlap.
const TOUCH: f64 = 0.02;
/// The most places along a tick's motion at which hitboxes are compared.
const MOST_SAMPLES: f32 = 64.0;

impl World {
    /// Reports what each body has met and parted from on this tick.
    pub(super) fn sense(&mut self, crowd: &Crowd) {
        let bodies: Vec<_> = self.bodies().map(|(_, body)| body).collect();
        let (mut events, mut changes, mut met) = (Vec::new(), Vec::new(), Vec::new());
        for (own, body) in crowd.members.iter().zip(&bodies) {
            if !body.senses.meets(crowd.layers) && body.touching.is_empty() {
                continue;
            }
            let swept = body.covered().union(body.covered().moved(-own.motion.as_vec2()));
            met.clear();
            crowd.near(swept.grown(0.25), body.senses, |place, other| {
                if other.id != own.id {
                    met.extend(meeting((body, own), (bodies[place], other)).map(|stays| (other.id, stays)));
                }
            });
            met.sort_unstable();
            let (known, id) = (&body.touching, own.id);
            let now = || met.iter().filter(|(_, stays)| *stays).map(|(other, _)| *other);
            let fresh =
                met.iter().map(|(other, _)| *other).filter(|other| known.binary_search(other).is_err());
            events.extend(fresh.clone().map(|other| WorldEvent::Met(id, other)));
            let gone = known
                .iter()
                .copied()
                .chain(fresh)
                .filter(|&other| met.binary_search(&(other, true)).is_err());
            events.extend(gone.map(|other| WorldEvent::Parted(id, other)));
            changes.extend((!now().eq(known.iter().copied())).then(|| (id, now().collect())));
        }
        self.events.append(&mut events);
        changes.into_iter().for_each(|(id, touching)| self[id].touching = touching);
    }
}

/// If two bodies were together at any time in the tick: whether they still are. Each is taken to have
/// moved in a straight line.
fn meeting((body, own): (&Body, &Member), (other_body, other): (&Body, &Member)) -> Option<bool> {
    let motion = own.motion - other.motion;
    let blocks = |a: &Body, b: &Body| (a.blocked_by - Layers::WALLS).meets(b.layers);
    let can_bump = blocks(body, other_body) || blocks(other_body, body);
    let (block, half) = (other.block(), own.half + if can_bump { TOUCH } else { 0.0 });
    let boxes_meet = block.overlaps(own.center, half);
    if body.hitbox.is_none() && other_body.hitbox.is_none() {
        let entry = || block.entry(own.center - motion, half, motion).filter(|&share| share > 0.0);
        return (boxes_meet || motion != DVec2::ZERO && entry().is_some()).then_some(boxes_meet);
    }
    let (shape, other_shape, motion) = (body.shape(), other_body.shape(), motion.as_vec2());
    let thickness = (shape.bounds().size() + other_shape.bounds().size()).max(Vec2::ONE).min_element();
    let samples = (motion.length() * 4.0 / thickness).clamp(0.0, MOST_SAMPLES) as u32 + 1;
    let met = |sample: &u32| shape.moved(-motion * *sample as f32 / samples as f32).overlaps(&other_shape);
    (can_bump && boxes_meet).then_some(0).or_else(|| (0..samples).find(met)).map(|sample| sample == 0)
}
