use std::str::FromStr;

use lapwing_draw::Vec2;
use serde::{Deserialize, Serialize};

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
