//! Colours.

use std::fmt;

/// A colour with straight (not premultiplied) alpha.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha: 255 is opaque.
    pub a: u8,
}

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self { r: 0, g: 0, b: 0, a: 255 };

    /// Reads `#RGB`, `#RRGGBB` or `#AARRGGBB`, with or without the `#`.
    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let n = u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))?;
        let [a, r, g, b] = match digits.len() {
            3 => 0xff00_0000 | (((n & 0xf00) << 8 | (n & 0xf0) << 4 | (n & 0xf)) * 0x11),
            6 => 0xff00_0000 | n,
            8 => n,
            _ => return None,
        }
        .to_be_bytes();
        Some(Self { r, g, b, a })
    }

    /// Red, green, blue and alpha, each from 0 to 1.
    pub fn to_f32(self) -> [f32; 4] {
        [self.r, self.g, self.b, self.a].map(|channel| f32::from(channel) / 255.0)
    }
}

/// Writes `#aarrggbb`, as Tiled does.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:08x}", u32::from_be_bytes([self.a, self.r, self.g, self.b]))
    }
}
