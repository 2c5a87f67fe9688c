//! Errors and warnings.

use std::fmt;

/// What sort of thing is wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProblemKind {
    /// A file or folder could not be had.
    Missing,
    /// The file is not well-formed XML or JSON, or it is cut short.
    Syntax,
    /// The file holds the marks of an unresolved merge.
    MergeConflict,
    /// A Git LFS pointer stands in place of the file.
    LfsPointer,
    /// The file is not the kind that was expected, or none of Tiled's.
    WrongKind,
    /// A value makes no sense.
    Invalid,
    /// A layer's cells cannot be decoded.
    TileData,
    /// A cell, an object or an animation uses a tile that no tileset has.
    UnknownTile,
    /// Templates are instances of each other.
    TemplateCycle,
    /// One of the [`limits`](crate::limits) is passed.
    Limit,
    /// The file needs a cargo feature that this build lacks.
    Feature,
    /// A property does not fit the type that it is deserialised into.
    Property,
}

impl ProblemKind {
    /// A stable name for reports, such as `unknown-tile`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Missing => "missing-file",
            Self::Syntax => "syntax",
            Self::MergeConflict => "merge-conflict",
            Self::LfsPointer => "lfs-pointer",
            Self::WrongKind => "wrong-kind",
            Self::Invalid => "invalid-value",
            Self::TileData => "tile-data",
            Self::UnknownTile => "unknown-tile",
            Self::TemplateCycle => "template-cycle",
            Self::Limit => "limit",
            Self::Feature => "feature",
            Self::Property => "property",
        }
    }
}

/// An error or a warning: the file, the place in it and the cause.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    /// What sort of thing is wrong.
    pub kind: ProblemKind,
    /// The file at fault. Empty when the problem comes from a value that does not know its file.
    pub file: String,
    /// The line, counted from 1.
    pub line: Option<u32>,
    /// The id of the object at fault.
    pub object: Option<u32>,
    /// The cause and, where known, the mend.
    pub message: String,
    /// The files that lead to `file`, the root first. Empty for the root itself.
    pub chain: Vec<String>,
}

pub(crate) type Result<T> = std::result::Result<T, Problem>;

impl Problem {
    pub(crate) fn new(kind: ProblemKind, file: &str, message: impl Into<String>) -> Self {
        Self { kind, file: file.into(), line: None, object: None, message: message.into(), chain: Vec::new() }
    }

    pub(crate) fn at(self, text: &[u8], offset: usize) -> Self {
        let breaks = memchr::memchr_iter(b'\n', &text[..offset.min(text.len())]).count();
        Self { line: u32::try_from(breaks + 1).ok(), ..self }
    }

    pub(crate) fn on_object(self, id: u32) -> Self {
        Self { object: (id != 0).then_some(id), ..self }
    }

    pub(crate) fn needs_feature(file: &str, what: &str, feature: &str) -> Self {
        let message = format!("{what}, which needs the `{feature}` cargo feature; this build leaves it out");
        Self::new(ProblemKind::Feature, file, message)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for file in &self.chain {
            write!(f, "{file} -> ")?;
        }
        match self.line {
            Some(line) => write!(f, "{}:{line}: ", self.file)?,
            None if self.file.is_empty() => {}
            None => write!(f, "{}: ", self.file)?,
        }
        if let Some(id) = self.object {
            write!(f, "object {id}: ")?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

/// Quotes a user's text for a message, cut to a length that fits a line.
pub(crate) fn quote(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
