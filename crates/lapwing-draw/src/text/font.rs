use std::fmt;
use std::sync::Arc;

use super::builtin::BUILT_IN;
use super::face::Face;
use super::rules::{Rules, Simple, is_modifier};
use crate::texture::unique_id;

/// A typeface and its fallbacks. It is cheap to clone, and the default is the built-in pixel font.
///
/// Each character comes from the first font that has it. The built-in font is always the last, and
/// shows a box for what it lacks too.
#[derive(Clone, Default)]
pub struct Font {
    /// 0 for the built-in font.
    pub(super) id: u64,
    faces: Option<Arc<[Arc<dyn Face>]>>,
}

impl Font {
    pub(super) fn of(faces: Vec<Arc<dyn Face>>) -> Self {
        Self { id: unique_id(), faces: Some(faces.into()) }
    }

    /// This font, taking the characters that it lacks from `other`. Lines keep this font's height.
    ///
    /// Make it once and keep it: laid-out text is remembered by font.
    pub fn with_fallback(&self, other: &Font) -> Font {
        let built_in = self.faces.is_none().then(|| BUILT_IN.clone() as Arc<dyn Face>);
        let own = [self, other].into_iter().flat_map(|font| font.faces.as_deref().unwrap_or_default());
        Self::of(built_in.into_iter().chain(own.cloned()).take(usize::from(u16::MAX)).collect())
    }

    /// The size of text that names none: 10 for the built-in font, the size that a bitmap font was
    /// made at, and 16 for an outline font.
    pub fn natural_size(&self) -> f32 {
        self.face(0).metrics().size
    }

    /// Whether it, a fallback or the built-in font can draw this character.
    pub fn covers(&self, letter: char) -> bool {
        self.faces().any(|face| face.covers(letter, ""))
    }

    pub(super) fn face(&self, index: u16) -> &dyn Face {
        match self.faces.as_ref().and_then(|faces| faces.get(usize::from(index))) {
            Some(face) => &**face,
            None => &**BUILT_IN,
        }
    }

    fn last(&self) -> u16 {
        self.faces.as_ref().map_or(0, |faces| faces.len() as u16)
    }

    fn faces(&self) -> impl Iterator<Item = &dyn Face> {
        (0..=self.last()).map(|index| self.face(index))
    }

    /// The face that draws a character and the marks after it.
    pub(super) fn choose(&self, letter: char, marks: &str) -> u16 {
        if self.faces.is_none() {
            return 0;
        }
        let find = |marks| self.faces().position(|face| face.covers(letter, marks));
        find(marks.trim_matches(is_modifier)).or_else(|| find("")).map_or(self.last(), |index| index as u16)
    }

    pub(super) fn rules(&self) -> &'static dyn Rules {
        self.faces().find_map(Face::rules).unwrap_or(&Simple)
    }
}

/// Fonts are equal when one is a clone of the other.
impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Font(size {}, {} fallbacks)", self.natural_size(), self.last())
    }
}
