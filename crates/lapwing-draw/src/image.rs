use std::fmt;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use glam::{IVec2, UVec2, Vec2};

use crate::texture::unique_id;
use crate::{Canvas, Color, Content, DrawList, Fill, IRect, Moment, Pixels, SizeError, Texture};

/// A picture to draw, or a region of one. Clones and regions share their pixels.
#[derive(Clone)]
pub struct Image {
    current: Arc<Mutex<Arc<Texture>>>,
    /// The same for all that share `current`.
    pub(crate) id: u64,
    /// `x, y, width, height` within the texture.
    pub(crate) source: [u16; 4],
    pub(crate) fill: Fill,
}

impl Image {
    /// An image of these pixels.
    pub fn new(pixels: Pixels) -> Self {
        Self::of(Content::Pixels(pixels))
    }

    /// An off-screen layer, which starts clear. `draw` runs once, now; the renderer turns what it
    /// drew into pixels on first use and keeps them for as long as the image lives.
    pub fn drawn(size: impl Into<UVec2>, draw: impl FnOnce(&mut Canvas)) -> Self {
        Self::from(Canvas::record(size.into(), Moment::default(), draw))
    }

    fn of(content: Content) -> Self {
        let texture = Texture::new(content);
        let source = [0, 0, texture.size().x as u16, texture.size().y as u16];
        Self { current: Arc::new(Mutex::new(texture)), id: unique_id(), source, fill: Fill::Nearest }
    }

    /// The width and the height.
    #[inline]
    pub fn size(&self) -> Vec2 {
        Vec2::new(self.source[2].into(), self.source[3].into())
    }

    /// A part of this image, measured from its top left corner and cut to fit inside it.
    pub fn region(&self, region: IRect) -> Self {
        Self { source: self.source_of(region), ..self.clone() }
    }

    /// This image, blending between its pixels when it is scaled or turned. For art that is not
    /// pixel art.
    pub fn smoothed(&self) -> Self {
        Self { fill: Fill::Smooth, ..self.clone() }
    }

    /// The colour at a point. It is clear outside the image, and everywhere in an off-screen layer,
    /// whose pixels only a renderer knows.
    pub fn pixel(&self, at: impl Into<IVec2>) -> Color {
        let at = at.into();
        let [x, y, width, height] = self.source_of(IRect::new(at.x, at.y, 1, 1));
        match self.texture().content() {
            Content::Pixels(pixels) if width > 0 && height > 0 => pixels.get(x.into(), y.into()),
            _ => Color::CLEAR,
        }
    }

    /// Gives new pixels to the whole picture behind this image, and so to every clone and region.
    ///
    /// # Errors
    /// If they are not the size of the old ones.
    pub fn replace(&self, pixels: Pixels) -> Result<(), SizeError> {
        let mut current = self.lock();
        if pixels.size() != current.size() {
            return Err(SizeError::Mismatch(current.size(), pixels.data().len() * 4));
        }
        *current = Texture::new(Content::Pixels(pixels));
        Ok(())
    }

    /// The present revision of the whole picture behind this image.
    pub fn texture(&self) -> Arc<Texture> {
        self.lock().clone()
    }

    pub(crate) fn source_of(&self, region: IRect) -> [u16; 4] {
        let [x, y, width, height] = self.source;
        let size = IVec2::new(width.into(), height.into());
        let min = region.min.clamp(IVec2::ZERO, size);
        let size = region.max.clamp(min, size) - min;
        [x + min.x as u16, y + min.y as u16, size.x as u16, size.y as u16]
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Texture>> {
        self.current.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl From<DrawList> for Image {
    fn from(list: DrawList) -> Self {
        Self::of(Content::Drawn(Box::new(list)))
    }
}

/// Images are equal when they are the same region of the same picture.
impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        (self.id, self.source, self.fill) == (other.id, other.source, other.fill)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [x, y, width, height] = self.source;
        write!(f, "Image({width}x{height} at {x},{y})")
    }
}
