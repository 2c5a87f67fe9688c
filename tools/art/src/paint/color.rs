//! Colours, and the one palette of all three games.

/// Red, green, blue and straight alpha.
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct Color(pub [u8; 4]);

/// Six tones of one material, from its cool shadow to its warm highlight.
pub type Ramp = [Color; 6];

pub const fn rgb(hex: u32) -> Color {
    Color([(hex >> 16) as u8, (hex >> 8) as u8, hex as u8, 255])
}

pub const fn ramp([a, b, c, d, e, f]: [u32; 6]) -> Ramp {
    [rgb(a), rgb(b), rgb(c), rgb(d), rgb(e), rgb(f)]
}

/// The tone nearest to a fractional step of a ramp.
pub fn tone(tones: &[Color], step: f32) -> Color {
    tones[((step + 0.5).max(0.0) as usize).min(tones.len() - 1)]
}

impl Color {
    pub const fn alpha(self, alpha: u8) -> Self {
        Self([self.0[0], self.0[1], self.0[2], alpha])
    }

    pub fn is_solid(self) -> bool {
        self.0[3] == 255
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(
            [0, 1, 2, 3]
                .map(|i| (f32::from(self.0[i]) * (1.0 - share) + f32::from(other.0[i]) * share + 0.5) as u8),
        )
    }

    /// This colour laid over `below`.
    pub fn over(self, below: Self) -> Self {
        match self.0[3] {
            0 => below,
            255 => self,
            alpha => {
                let top = f32::from(alpha);
                let total = top + f32::from(below.0[3]) * (1.0 - top / 255.0);
                below.mix(self, top / total).alpha((total + 0.5) as u8)
            }
        }
    }
}

pub const CLEAR: Color = Color([0; 4]);
pub const INK: Color = rgb(0x241a2e);
pub const WHITE: Color = rgb(0xfffdf4);
pub const SHADOW: Color = rgb(0x1c2447).alpha(72);

pub const GRASS: Ramp = ramp([0x2c5f48, 0x43834a, 0x5ca04b, 0x6fb04f, 0x8cc657, 0xb9dd6e]);
pub const LEAF: Ramp = ramp([0x17353a, 0x1f5042, 0x2c7045, 0x449447, 0x72b84c, 0xaad862]);
pub const PINE: Ramp = ramp([0x142c38, 0x1a4243, 0x225c4c, 0x337a55, 0x549b5e, 0x86bd6c]);
pub const PINK: Ramp = ramp([0x5c2d52, 0x94456e, 0xc96789, 0xe98fa4, 0xf8b9c0, 0xffe3dc]);
pub const AMBER: Ramp = ramp([0x522432, 0x8c3a30, 0xc25a2e, 0xe4842f, 0xf4b141, 0xfbdc74]);
pub const SAND: Ramp = ramp([0x5e3c38, 0x87593f, 0xb08353, 0xcda56b, 0xdebb7f, 0xeed69e]);
pub const WOOD: Ramp = ramp([0x3b2430, 0x5a3434, 0x7d4b38, 0xa36a42, 0xc48f55, 0xe0b676]);
pub const STONE: Ramp = ramp([0x35334d, 0x53556e, 0x757a8f, 0x9aa1ad, 0xc0c5c6, 0xe3e4da]);
pub const WATER: Ramp = ramp([0x24477d, 0x2f6ca6, 0x3a8bc0, 0x4fa9d1, 0x86d0e3, 0xdaf6f2]);
pub const RED: Ramp = ramp([0x4f2036, 0x7f2b3a, 0xae3d3c, 0xd25a42, 0xea8352, 0xf7b072]);
pub const BLUE: Ramp = ramp([0x232649, 0x30396b, 0x3e5691, 0x5077b3, 0x709ccd, 0xa3c6e4]);
pub const GOLD: Ramp = ramp([0x66392e, 0x9c6030, 0xcb8d35, 0xebb943, 0xf9dd68, 0xfff6b8]);
pub const CREAM: Ramp = ramp([0x6b5560, 0x9a7f78, 0xbfa48e, 0xdcc5a6, 0xf0dfbe, 0xfdf4dc]);
