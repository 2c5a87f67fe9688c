use std::fmt;

use glam::UVec2;

use crate::Color;

/// A picture in memory: rows from the top, each pixel premultiplied `0xAARRGGBB`.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Pixels {
    size: UVec2,
    data: Vec<u32>,
}

/// A picture was asked for in a size that cannot be.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    /// Past [`Pixels::MAX_SIDE`] or [`Pixels::MAX_AREA`].
    #[error(
        "a picture of {}x{} pixels is too large: the limits are {} a side and {} in all",
        .0.x, .0.y, Pixels::MAX_SIDE, Pixels::MAX_AREA
    )]
    TooLarge(UVec2),
    /// The data does not fit the size.
    #[error("{} bytes are not the data of a picture of {}x{} pixels", .1, .0.x, .0.y)]
    Mismatch(UVec2, usize),
}

impl Pixels {
    /// The most pixels along either side.
    pub const MAX_SIDE: u32 = 65_535;
    /// The most pixels in all: 16,384 by 16,384, which take a gibibyte.
    pub const MAX_AREA: u64 = 1 << 28;

    /// The number of pixels in a picture of this size.
    ///
    /// # Errors
    /// If the size is past the limits.
    pub fn area(size: UVec2) -> Result<usize, SizeError> {
        let area = u64::from(size.x) * u64::from(size.y);
        if size.max_element() > Self::MAX_SIDE || area > Self::MAX_AREA {
            return Err(SizeError::TooLarge(size));
        }
        Ok(area as usize)
    }

    /// The size nearest to this one that is within the limits.
    pub fn limited(size: UVec2) -> UVec2 {
        let width = size.x.min(Self::MAX_SIDE);
        UVec2::new(width, size.y.min(Self::MAX_SIDE).min((Self::MAX_AREA / u64::from(width.max(1))) as u32))
    }

    /// A picture of one colour. A size past the limits is cut down to them.
    pub fn filled(size: impl Into<UVec2>, color: Color) -> Self {
        let size = Self::limited(size.into());
        Self { size, data: vec![color.premultiplied(); size.element_product() as usize] }
    }

    /// A picture whose pixel at `x, y` is `color(x, y)`. A size past the limits is cut down to them.
    pub fn from_fn(size: impl Into<UVec2>, mut color: impl FnMut(u32, u32) -> Color) -> Self {
        let size = Self::limited(size.into());
        let data = (0..size.element_product()).map(|i| color(i % size.x, i / size.x).premultiplied());
        Self { size, data: data.collect() }
    }

    /// From red, green, blue and straight alpha bytes, as image files hold them.
    ///
    /// # Errors
    /// If the size is past the limits, or there are not four bytes for each pixel.
    pub fn from_rgba(size: impl Into<UVec2>, rgba: &[u8]) -> Result<Self, SizeError> {
        let size = size.into();
        if Self::area(size)? * 4 != rgba.len() {
            return Err(SizeError::Mismatch(size, rgba.len()));
        }
        let pixel = |&[r, g, b, a]: &[u8; 4]| Color::rgba(r, g, b, a).premultiplied();
        Ok(Self { size, data: rgba.as_chunks().0.iter().map(pixel).collect() })
    }

    /// The reverse of [`Pixels::from_rgba`].
    pub fn to_rgba(&self) -> Vec<u8> {
        let colors = self.data.iter().map(|&pixel| Color::from_premultiplied(pixel));
        colors.flat_map(|Color { r, g, b, a }| [r, g, b, a]).collect()
    }

    /// The width and the height.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The colour at `x, y`, which is clear outside the picture.
    pub fn get(&self, x: u32, y: u32) -> Color {
        self.index(x, y).map_or(Color::CLEAR, |index| Color::from_premultiplied(self.data[index]))
    }

    /// Sets the colour at `x, y`, if that is inside the picture.
    pub fn set(&mut self, x: u32, y: u32, color: Color) {
        if let Some(index) = self.index(x, y) {
            self.data[index] = color.premultiplied();
        }
    }

    /// Every pixel.
    pub fn data(&self) -> &[u32] {
        &self.data
    }

    /// Every pixel, to change.
    pub fn data_mut(&mut self) -> &mut [u32] {
        &mut self.data
    }

    fn index(&self, x: u32, y: u32) -> Option<usize> {
        (x < self.size.x && y < self.size.y).then(|| (y * self.size.x + x) as usize)
    }
}

impl fmt::Debug for Pixels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Pixels({}x{})", self.size.x, self.size.y)
    }
}
