//! AngelCode's BMFont format.

mod binary;
mod tags;

use std::sync::Arc;

use glam::IVec2;

use super::bitmap::BitmapFace;
use super::face::{Metrics, Picture};
use super::{Font, FontError};
use crate::{Color, Content, IRect, Image, Pixels};

/// A BMFont file (`.fnt`) in its text, XML or binary form. It names the images that hold its
/// glyphs, and becomes a [`Font`] once it is given them.
///
/// ```
/// # use lapwing_draw::*;
/// # let load = |_: &String| Image::new(Pixels::filled((8, 8), Color::WHITE));
/// let file = BmFont::parse(
///     b"common lineHeight=8 base=7
///       page id=0 file=\"letters.png\"
///       char id=65 x=0 y=0 width=5 height=7 xadvance=6",
/// )?;
/// let pages: Vec<Image> = file.pages().iter().map(load).collect();
/// let font = file.build(&pages)?;
/// # Ok::<(), FontError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct BmFont {
    size: i32,
    line: i32,
    base: i32,
    packed: bool,
    pages: Vec<String>,
    letters: Vec<Letter>,
    kerning: Vec<(u32, u32, i32)>,
}

#[derive(Clone, Debug)]
struct Letter {
    code: u32,
    area: IRect,
    offset: IVec2,
    advance: i32,
    page: usize,
}

impl BmFont {
    /// Reads the file.
    ///
    /// # Errors
    /// If it is damaged or not a BMFont, or packs different glyphs into each colour channel.
    pub fn parse(bytes: &[u8]) -> Result<Self, FontError> {
        let font = match bytes.strip_prefix(b"BMF") {
            Some(rest) => binary::read(rest)?,
            None => tags::read(&String::from_utf8_lossy(bytes))?,
        };
        let stray = font.letters.iter().find(|letter| letter.page >= font.pages.len());
        Err(FontError(if font.line <= 0 {
            "this is not a BMFont file: it gives no `common` line height".into()
        } else if font.letters.is_empty() {
            "the font has no characters".into()
        } else if font.packed {
            "its glyphs are packed into colour channels: export it with packing turned off".into()
        } else if let Some(Letter { code, page, .. }) = stray {
            format!("character {code} is on page {page}, which the file does not name")
        } else {
            return Ok(font);
        }))
    }

    /// The image files that it needs, relative to its own.
    pub fn pages(&self) -> &[String] {
        &self.pages
    }

    /// The font, from one image for each of [`BmFont::pages`], in that order.
    ///
    /// # Errors
    /// If the number of images is wrong, or a glyph lies outside its image.
    pub fn build(&self, pages: &[Image]) -> Result<Font, FontError> {
        if pages.len() != self.pages.len() {
            let (needed, given) = (self.pages.len(), pages.len());
            return Err(FontError(format!("the font needs {needed} page images, and was given {given}")));
        }
        let pages: Vec<Image> =
            pages.iter().map(|page| as_mask(page).unwrap_or_else(|| page.clone())).collect();
        let size = if self.size == 0 { self.line } else { self.size.abs() };
        let mut face = BitmapFace::new(Metrics::new(size as f32, self.base as f32, self.line as f32, true));
        for Letter { code, area, offset, advance, page } in &self.letters {
            let (image, whole) = (pages[*page].region(*area), pages[*page].size());
            if !area.is_empty() && image.size().as_uvec2() != area.size() {
                let (name, width, height) = (&self.pages[*page], whole.x, whole.y);
                return Err(FontError(format!(
                    "character {code} lies outside {name}, which is {width}x{height} pixels"
                )));
            }
            let corner = (offset - IVec2::Y * self.base).as_vec2();
            if let Some(letter) = char::from_u32(*code) {
                face.add(letter, *advance as f32, (!area.is_empty()).then_some(Picture { image, corner }));
            }
        }
        face.kerning.extend(self.kerning.iter().filter_map(|&(first, second, amount)| {
            Some(((char::from_u32(first)?, char::from_u32(second)?), amount as f32))
        }));
        Ok(Font::of(vec![Arc::new(face)]))
    }
}

/// An 8-bit page has no alpha channel: its brightness is the glyphs' opacity.
fn as_mask(page: &Image) -> Option<Image> {
    let texture = page.texture();
    let Content::Pixels(pixels) = texture.content() else { return None };
    let is_grey = |pixel: &u32| *pixel == 0xff00_0000 | ((pixel & 0xff) * 0x01_0101);
    let white = |x, y| Color { a: page.pixel((x as i32, y as i32)).b, ..Color::WHITE };
    pixels.data().iter().all(is_grey).then(|| Image::new(Pixels::from_fn(page.size().as_uvec2(), white)))
}
