use std::ops::{BitOr, BitOrAssign, Sub};

/// A set of collision layers. A body is on some, is blocked by some, and senses some. Join sets with
/// `|`, and take one from another with `-`.
///
/// ```
/// # use lapwing_world::Layers;
/// const ENEMIES: Layers = Layers::own(0);
/// assert!((Layers::WALLS | ENEMIES).meets(ENEMIES));
/// assert!(!(Layers::ALL - ENEMIES).meets(ENEMIES));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Layers(u32);

impl Layers {
    /// No layer.
    pub const NONE: Self = Self(0);
    /// The map's walls and its edge.
    pub const WALLS: Self = Self(1);
    /// The map's objects, which can be sensed.
    pub const OBJECTS: Self = Self(2);
    /// The player.
    pub const PLAYER: Self = Self(4);
    /// Where every other body starts.
    pub const ACTORS: Self = Self(8);
    /// Bodies that block all others unless told otherwise.
    pub const SOLID: Self = Self(16);
    /// Bodies that a platformer lands on, and jumps up through.
    pub const ONE_WAY: Self = Self(32);
    /// Every layer.
    pub const ALL: Self = Self(u32::MAX);

    /// One of a game's own 24 layers, from 0.
    ///
    /// # Panics
    /// If the number is 24 or more. In a `const`, that is an error at compile time.
    pub const fn own(number: u32) -> Self {
        assert!(number < 24, "a game's own layers run from 0 to 23");
        Self(256 << number)
    }

    /// Both sets, as `|` gives, for use in a `const`.
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Whether the two share a layer.
    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl BitOr for Layers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.and(other)
    }
}

impl BitOrAssign for Layers {
    fn bitor_assign(&mut self, other: Self) {
        *self = self.and(other);
    }
}

impl Sub for Layers {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
