use serde::{Deserialize, Serialize};

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is clear and 255 is opaque.
    pub a: u8,
}

impl Color {
    /// No colour at all.
    pub const CLEAR: Self = Self::rgba(0, 0, 0, 0);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white, which as a tint changes nothing.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Middle grey.
    pub const GRAY: Self = Self::hex(0x808080);
    /// Pure red.
    pub const RED: Self = Self::hex(0xff0000);
    /// Pure green.
    pub const GREEN: Self = Self::hex(0x00ff00);
    /// Pure blue.
    pub const BLUE: Self = Self::hex(0x0000ff);
    /// Pure yellow.
    pub const YELLOW: Self = Self::hex(0xffff00);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with an opacity.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self::rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
    }

    /// This colour with its opacity multiplied by `opacity`, from 0 to 1.
    #[inline]
    pub fn faded(self, opacity: f32) -> Self {
        Self { a: (f32::from(self.a) * opacity.clamp(0.0, 1.0) + 0.5) as u8, ..self }
    }

    /// The colour `share` of the way from this one (0) to `other` (1).
    pub fn mix(self, other: Self, share: f32) -> Self {
        let share = if share > 0.0 { share.min(1.0) } else { 0.0 };
        let mix = |a: u8, b: u8| (f32::from(a) + (f32::from(b) - f32::from(a)) * share + 0.5) as u8;
        Self::rgba(mix(self.r, other.r), mix(self.g, other.g), mix(self.b, other.b), mix(self.a, other.a))
    }

    /// The form that [`Pixels`](crate::Pixels) and the draw list hold: premultiplied `0xAARRGGBB`.
    #[inline]
    pub const fn premultiplied(self) -> u32 {
        const fn scale(channel: u8, alpha: u8) -> u32 {
            (channel as u32 * alpha as u32 + 127) / 255
        }
        let Self { r, g, b, a } = self;
        (a as u32) << 24 | scale(r, a) << 16 | scale(g, a) << 8 | scale(b, a)
    }

    /// The reverse of [`Color::premultiplied`].
    pub fn from_premultiplied(pixel: u32) -> Self {
        let [a, r, g, b] = pixel.to_be_bytes();
        let restore = |channel: u8| match a {
            0 => 0,
            255 => channel,
            _ => ((u32::from(channel) * 255 + u32::from(a) / 2) / u32::from(a)).min(255) as u8,
        };
        Self::rgba(restore(r), restore(g), restore(b), a)
    }
}
