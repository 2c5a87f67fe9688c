//! Opening a font file and checking that it can draw text.

use harfrust::Font;
use read_fonts::{FontRef, TableProvider};

use crate::text::FontError;

pub(super) fn read(bytes: Vec<u8>) -> Result<Font, FontError> {
    let bytes = match bytes.first_chunk() {
        Some(b"wOF2") => unpack(&bytes)?,
        Some(b"wOFF") => return Err(FontError::new("WOFF 1 cannot be read: use the WOFF2, TTF or OTF file")),
        _ => bytes,
    };
    let not_a_font = || FontError::new("this is not a TTF, OTF or WOFF2 font");
    let tables = FontRef::from_index(&bytes, 0).map_err(|_| not_a_font())?;
    for record in tables.table_directory().table_records() {
        let (tag, end) = (record.tag(), u64::from(record.offset()) + u64::from(record.length()));
        if end > bytes.len() as u64 {
            let length = bytes.len();
            return Err(FontError(format!(
                "the font is cut short: it has {length} bytes, and its `{tag}` table ends at byte {end}"
            )));
        }
    }
    let needed =
        [("head", tables.head().err()), ("hmtx", tables.hmtx().err()), ("cmap", tables.cmap().err())];
    if let Some((tag, cause)) = needed.into_iter().find_map(|(tag, cause)| Some((tag, cause?))) {
        return Err(FontError(format!("the font's `{tag}` table cannot be read: {cause}")));
    }
    let font = Font::new(bytes, 0).ok_or_else(not_a_font)?;
    if font.outline_glyphs().is_empty() {
        Err(FontError::new("the font has no outlines: fonts of embedded pictures cannot be drawn"))
    } else if !font.charmap().has_unicode() {
        Err(FontError::new("the font does not say which Unicode characters its glyphs show"))
    } else {
        Ok(font)
    }
}

#[cfg(feature = "woff2")]
fn unpack(bytes: &[u8]) -> Result<Vec<u8>, FontError> {
    wuff::decompress_woff2(bytes).map_err(|_| FontError::new("the WOFF2 font is damaged or cut short"))
}

#[cfg(not(feature = "woff2"))]
fn unpack(_: &[u8]) -> Result<Vec<u8>, FontError> {
    Err(FontError::new("this build reads no WOFF2 fonts: turn on the `woff2` feature"))
}
