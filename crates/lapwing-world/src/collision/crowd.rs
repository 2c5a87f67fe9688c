//! The broad phase: which bodies may be near one another during a tick.

use lapwing_draw::{DVec2, Rect};

use super::{Block, Index, Layers};
use crate::BodyId;

/// The boxes of all bodies, kept up to date as each in turn moves.
pub(crate) struct Crowd {
    /// In the order of their ids.
    pub members: Vec<Member>,
    /// Where each was expected to be.
    index: Index,
    /// Those that went further than that, in order, and so are always looked at.
    strays: Vec<usize>,
    /// All that any member is on.
    pub layers: Layers,
}

#[derive(Clone, Copy)]
pub(crate) struct Member {
    pub id: BodyId,
    pub center: DVec2,
    pub half: DVec2,
    /// How far it has come on this tick.
    pub motion: DVec2,
    pub layers: Layers,
    pub blocked_by: Layers,
    /// Whether it moved on the tick before.
    pub is_restless: bool,
}

impl Member {
    pub fn block(&self) -> Block {
        Block { min: self.center - self.half, max: self.center + self.half }
    }
}

impl Crowd {
    /// Each member comes with the area that it is likely to keep within.
    pub fn new(members: impl Iterator<Item = (Member, Rect)>) -> Self {
        let (members, areas): (Vec<Member>, _) = members.unzip();
        let layers = members.iter().fold(Layers::NONE, |all, member| all | member.layers);
        Self { members, index: Index::new(areas), strays: Vec::new(), layers }
    }

    /// The member that a body is.
    pub fn find(&self, id: BodyId) -> Option<usize> {
        self.members.binary_search_by_key(&id, |member| member.id).ok()
    }

    /// Notes where a member's move has ended, and what it covers there.
    pub fn moved(&mut self, place: usize, center: DVec2, covered: Rect) {
        let (member, expected) = (&mut self.members[place], self.index.area(place));
        (member.motion, member.center) = (center - member.center, center);
        if expected.union(covered) != expected {
            self.strays.insert(self.strays.partition_point(|&stray| stray < place), place);
        }
    }

    /// Calls `each` once with every member on these layers that may be in an area, or have crossed it.
    #[inline]
    pub fn near(&self, area: Rect, layers: Layers, mut each: impl FnMut(usize, &Member)) {
        if !self.layers.meets(layers) {
            return;
        }
        let mut offer = |place: usize| {
            if self.members[place].layers.meets(layers) {
                each(place, &self.members[place]);
            }
        };
        self.strays.iter().copied().for_each(&mut offer);
        self.index.near(area, |place| {
            if self.strays.binary_search(&place).is_err() {
                offer(place);
            }
        });
    }
}
