//! TrueType and OpenType fonts.

#[cfg(feature = "outline-fonts")]
mod face;
#[cfg(feature = "outline-fonts")]
mod file;
#[cfg(feature = "outline-fonts")]
mod raster;
#[cfg(feature = "outline-fonts")]
mod unicode;

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use super::face::Face;
use super::{Font, FontError};

/// A TTF, OTF or WOFF2 font. Use it wherever a [`Font`] goes.
///
/// Its text is shaped, runs in either direction, and is drawn at the resolution of the display,
/// while its measurements are the same on all. It is a type of its own so that a game which loads
/// none carries none of that code.
#[derive(Clone)]
pub struct OutlineFont {
    font: Font,
    cut: Cut,
    cutter: Cutter,
}

/// Which of the faces that one file can give.
#[derive(Clone, Copy, Default)]
struct Cut {
    pixel_size: Option<u8>,
    weight: Option<u16>,
}

type Cutter = Arc<dyn Fn(Cut) -> Arc<dyn Face> + Send + Sync>;

impl OutlineFont {
    /// Reads a font file, or the first font of a collection.
    ///
    /// # Errors
    /// If it is damaged, is not a font, or has no outlines.
    pub fn from_bytes(bytes: impl Into<Vec<u8>>) -> Result<Self, FontError> {
        Ok(Self::new(cutter(bytes.into())?, Cut::default()))
    }

    /// This font with no antialiasing, for a pixel font that was designed at `size`. Like a bitmap
    /// font, it is then enlarged only by whole numbers.
    pub fn pixelated(&self, size: u8) -> Self {
        Self::new(self.cutter.clone(), Cut { pixel_size: Some(size.max(1)), ..self.cut })
    }

    /// A variable font at another weight: 400 is regular and 700 is bold. Other fonts stay as they are.
    pub fn with_weight(&self, weight: u16) -> Self {
        Self::new(self.cutter.clone(), Cut { weight: Some(weight), ..self.cut })
    }

    fn new(cutter: Cutter, cut: Cut) -> Self {
        Self { font: Font::of(vec![cutter(cut)]), cut, cutter }
    }
}

#[cfg(feature = "outline-fonts")]
fn cutter(bytes: Vec<u8>) -> Result<Cutter, FontError> {
    let font = file::read(bytes)?;
    Ok(Arc::new(move |cut| Arc::new(face::OutlineFace::new(&font, cut))))
}

#[cfg(not(feature = "outline-fonts"))]
fn cutter(_: Vec<u8>) -> Result<Cutter, FontError> {
    Err(FontError::new("this build reads no outline fonts: turn on the `outline-fonts` feature"))
}

impl Deref for OutlineFont {
    type Target = Font;

    fn deref(&self) -> &Font {
        &self.font
    }
}

impl From<OutlineFont> for Font {
    fn from(outline: OutlineFont) -> Self {
        outline.font
    }
}

impl fmt::Debug for OutlineFont {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cut { pixel_size, weight } = self.cut;
        f.debug_struct("OutlineFont").field("pixel_size", &pixel_size).field("weight", &weight).finish()
    }
}
