//! Bytes to one tree of elements, spelled as in TMX whichever syntax the file has.

mod json;
mod respell;
mod text;
mod xml;

use std::borrow::Cow;

use crate::limits::MAX_DEPTH;
use crate::problem::{Problem, ProblemKind, Result};
pub(crate) use text::{decode, explain};

/// An element. Its strings borrow from the file, so tile data is never copied.
#[derive(Debug, Default)]
pub(crate) struct Node<'a> {
    pub name: &'a str,
    /// Where it starts in the file.
    pub offset: usize,
    pub attributes: Vec<(&'a str, Cow<'a, str>)>,
    pub children: Vec<Node<'a>>,
    pub text: Cow<'a, str>,
}

impl<'a> Node<'a> {
    fn new(name: &'a str, offset: usize) -> Self {
        Self { name, offset, ..Self::default() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| &**value)
    }

    /// An attribute, or the empty string.
    pub fn str(&self, name: &str) -> &str {
        self.get(name).unwrap_or("")
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Node<'a>> {
        self.children.iter().filter(move |child| child.name == name)
    }

    /// The child of this name. Of several, the last counts, as in Tiled.
    pub fn child(&self, name: &str) -> Option<&Node<'a>> {
        self.children.iter().rfind(|child| child.name == name)
    }
}

pub(crate) fn parse<'a>(file: &str, text: &'a str) -> Result<Node<'a>> {
    let fault = |kind, message| Err(Problem::new(kind, file, message));
    match text.trim_start().as_bytes().first() {
        Some(b'<') => xml::parse(file, text),
        Some(b'{' | b'[') if cfg!(feature = "json") => Ok(respell::document(json::parse(file, text)?)),
        Some(b'{' | b'[') => Err(Problem::needs_feature(file, "the file is JSON", "json")),
        Some(_) => fault(ProblemKind::WrongKind, "not a Tiled file: it is neither XML nor JSON"),
        None => fault(ProblemKind::Syntax, "the file is empty"),
    }
}

fn too_deep(file: &str) -> Problem {
    Problem::new(ProblemKind::Limit, file, format!("nested deeper than the limit of {MAX_DEPTH} levels"))
}

fn cut_short(file: &str, text: &str, inside: &str) -> Problem {
    let message = format!("the file is cut short: it ends inside {inside}");
    Problem::new(ProblemKind::Syntax, file, message).at(text.as_bytes(), text.trim_end().len())
}
