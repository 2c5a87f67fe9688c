//! Elements to the model, one file at a time. References to other files are noted, not followed.

mod layer;
mod map;
mod object;
mod project;
mod properties;
mod tileset;
mod wang;
mod world;

use crate::limits::{MAX_TILE_SIDE, MAX_WARNINGS};
use crate::loader::NeedKind;
use crate::problem::{Problem, ProblemKind, Result, quote};
use crate::syntax::{self, Node};
use crate::{Color, Document, resolve_path};
pub(crate) use world::Pattern;

/// An enum whose variants Tiled spells as keywords.
pub(crate) trait Keyword: Copy + 'static {
    const WORDS: &[&str];
    const VALUES: &[Self];
}

/// What reading a file leaves to be done or told.
#[derive(Debug, Default)]
pub(crate) struct Notes {
    pub references: Vec<(String, NeedKind)>,
    pub patterns: Vec<Pattern>,
    pub warnings: Vec<Problem>,
}

/// One file being read.
pub(crate) struct Reader<'a> {
    pub file: &'a str,
    text: &'a str,
    notes: Notes,
}

/// Reads a file. An external tileset is an empty stand-in, and objects lack their defaults, until `link`.
pub(crate) fn document(file: &str, bytes: &[u8]) -> Result<(Document, Notes)> {
    with_root(file, bytes, |reader, root| match root.name {
        "map" => reader.map(root).map(Document::Map),
        "tileset" => reader.tileset(root, Some(reader.file.into())).map(Document::Tileset),
        "template" => reader.template(root).map(Document::Template),
        "world" => reader.world(root).map(Document::World),
        _ => Err(reader.wrong_root(root, "a Tiled map, tileset, template or world")),
    })
}

fn with_root<T>(file: &str, bytes: &[u8], read: fn(&mut Reader, &Node) -> Result<T>) -> Result<(T, Notes)> {
    let text = syntax::decode(file, bytes)?;
    let mut reader = Reader { file, text: &text, notes: Notes::default() };
    let value = syntax::parse(file, &text).and_then(|root| read(&mut reader, &root));
    Ok((value.map_err(|problem| syntax::explain(problem, &text))?, reader.notes))
}

impl Reader<'_> {
    pub fn problem(&self, kind: ProblemKind, offset: usize, message: String) -> Problem {
        Problem::new(kind, self.file, message).at(self.text.as_bytes(), offset)
    }

    /// Where a piece of an element's text lies in the file, or else where the element starts.
    pub fn offset_of(&self, node: &Node, piece: &[u8]) -> usize {
        piece.first().and_then(|byte| self.text.as_bytes().element_offset(byte)).unwrap_or(node.offset)
    }

    pub fn warn(&mut self, kind: ProblemKind, node: &Node, message: String) {
        if self.notes.warnings.len() < MAX_WARNINGS {
            let id = if node.name == "object" { node.str("id").parse().unwrap_or(0) } else { 0 };
            self.notes.warnings.push(self.problem(kind, node.offset, message).on_object(id));
        }
    }

    fn wrong_root(&self, root: &Node, wanted: &str) -> Problem {
        let found = match root.name {
            "" | "objecttypes" => "some other kind of file".into(),
            name if name.eq_ignore_ascii_case("html") => "a web page".into(),
            name => format!("a {} file", quote(name)),
        };
        Problem::new(ProblemKind::WrongKind, self.file, format!("not {wanted}, but {found}"))
    }

    /// Warns that an attribute is passed over, as Tiled passes it over.
    fn ignore(&mut self, node: &Node, name: &str, wanted: &str) {
        let message = format!(
            "`{name}` of this {} is {}, not {wanted}; it is ignored",
            node.name,
            quote(node.str(name))
        );
        self.warn(ProblemKind::Invalid, node, message);
    }

    fn refer(&mut self, reference: &str, kind: NeedKind) -> String {
        let path = resolve_path(self.file, reference);
        self.notes.references.push((path.clone(), kind));
        path
    }

    /// A number between `min` and `max`. Anything else is ignored with a warning.
    fn number(&mut self, node: &Node, name: &str, min: f64, max: f64) -> Option<f64> {
        let text = node.get(name).map(str::trim_ascii).filter(|text| !text.is_empty())?;
        let number = text.parse().ok().filter(|number| (min..=max).contains(number));
        if number.is_none() {
            self.ignore(node, name, &format!("a number from {min} to {max}"));
        }
        number
    }

    fn float(&mut self, node: &Node, name: &str) -> Option<f32> {
        self.number(node, name, -MAX_FLOAT, MAX_FLOAT).map(|number| number as f32)
    }

    pub fn int(&mut self, node: &Node, name: &str) -> Option<i32> {
        self.number(node, name, i32::MIN.into(), i32::MAX.into()).map(|number| number.round() as i32)
    }

    fn uint(&mut self, node: &Node, name: &str) -> Option<u32> {
        self.number(node, name, 0.0, u32::MAX.into()).map(|number| number.round() as u32)
    }

    /// A size that is refused, not ignored, when it is too great.
    pub fn size(&mut self, node: &Node, name: &str, limit: u32) -> Result<Option<u32>> {
        if node.str(name).trim_ascii().parse().is_ok_and(|size: f64| size > f64::from(limit)) {
            let message = format!(
                "`{name}` of this {} is {}, over the limit of {limit}",
                node.name,
                quote(node.str(name))
            );
            return Err(self.problem(ProblemKind::Limit, node.offset, message));
        }
        Ok(self.uint(node, name))
    }

    fn pixels(&mut self, node: &Node, name: &str) -> Result<u32> {
        Ok(self.size(node, name, MAX_TILE_SIDE)?.unwrap_or(0))
    }

    fn opacity(&mut self, node: &Node) -> Option<f32> {
        self.float(node, "opacity").map(|opacity| opacity.clamp(0.0, 1.0))
    }

    fn flag(&mut self, node: &Node, name: &str) -> Option<bool> {
        match node.get(name)?.trim_ascii() {
            word if word.eq_ignore_ascii_case("true") => Some(true),
            word if word.eq_ignore_ascii_case("false") => Some(false),
            _ => self.int(node, name).map(|number| number != 0),
        }
    }

    fn is_set(&mut self, node: &Node, name: &str) -> bool {
        self.flag(node, name).unwrap_or(false)
    }

    /// A colour, which Tiled only takes with its `#`.
    fn color(&mut self, node: &Node, name: &str) -> Option<Color> {
        let text = node.get(name).filter(|text| !text.is_empty())?;
        let color = Color::parse(text).filter(|_| text.starts_with('#'));
        if color.is_none() {
            self.ignore(node, name, "a colour such as #RRGGBB");
        }
        color
    }

    fn keyword<K: Keyword>(&mut self, node: &Node, name: &str) -> K {
        K::VALUES[self.word_index(node, name, K::WORDS)]
    }

    fn word_index(&mut self, node: &Node, name: &str, words: &[&str]) -> usize {
        let text = node.str(name).trim_ascii();
        let index = words.iter().position(|word| word.eq_ignore_ascii_case(text));
        if index.is_none() && !text.is_empty() {
            self.ignore(node, name, &format!("one of {}", words.join(", ")));
        }
        index.unwrap_or(0)
    }
}

/// Far beyond any map, yet small enough that sums and products of positions stay finite as `f32`.
const MAX_FLOAT: f64 = 1e15;

/// The class of a tile or an object, which every version but Tiled 1.9 calls `type`.
fn class_or_type(node: &Node) -> String {
    node.get("class").filter(|class| !class.is_empty()).unwrap_or(node.str("type")).into()
}
