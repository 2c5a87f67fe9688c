use lapwing_draw::{BmFont, Font, Image, OutlineFont};

use crate::{Asset, Load, LoadResult};

/// A BMFont file, and the pages that it names.
impl Asset for Font {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let font = BmFont::parse(&load.bytes())?;
        let pages = Load::all(font.pages().iter().map(|page| load.need::<Image>(page)))?;
        Ok(font.build(&pages)?)
    }
}

impl Asset for OutlineFont {
    fn load(load: &mut Load) -> LoadResult<Self> {
        Ok(OutlineFont::from_bytes(&*load.bytes())?)
    }
}
