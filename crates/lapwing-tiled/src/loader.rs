//! Gathers a file and all that it refers to, with no I/O of its own.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::sync::Arc;

use crate::limits::MAX_FILES;
use crate::problem::{Problem, ProblemKind};
use crate::read::{self, Notes, Pattern};
use crate::sort::sort_by;
use crate::{Map, Project, Template, Tileset, World, link};

/// What a file turned out to be.
#[derive(Debug, Clone, PartialEq)]
pub enum Document {
    /// A map.
    Map(Map),
    /// A tileset.
    Tileset(Tileset),
    /// An object template.
    Template(Template),
    /// A world.
    World(World),
}

impl Document {
    /// The map.
    ///
    /// # Errors
    /// If the file is something else.
    pub fn into_map(self) -> Result<Map, Problem> {
        match self {
            Self::Map(map) => Ok(map),
            other => Err(other.is_not("map")),
        }
    }

    fn kind_and_path(&self) -> (&'static str, &str) {
        match self {
            Self::Map(map) => ("map", &map.path),
            Self::Tileset(tileset) => ("tileset", tileset.path.as_deref().unwrap_or("")),
            Self::Template(template) => ("template", &template.path),
            Self::World(world) => ("world", &world.path),
        }
    }

    pub(crate) fn path(&self) -> &str {
        self.kind_and_path().1
    }

    fn is_not(&self, wanted: &str) -> Problem {
        let (kind, path) = self.kind_and_path();
        Problem::new(
            ProblemKind::WrongKind,
            path,
            format!("a {wanted} is needed here, but this file is a {kind}"),
        )
    }
}

/// The end of a load.
#[derive(Debug, Clone, PartialEq)]
pub struct Loaded {
    /// The root file, with everything that it refers to read in.
    pub document: Document,
    /// Faults that Tiled also lets pass. [`Map::check_tiles`] finds those that depend on images.
    pub warnings: Vec<Problem>,
}

/// What a loader needs at a path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NeedKind {
    /// A tileset file, for [`Loader::give_file`].
    Tileset,
    /// A template file, for [`Loader::give_file`].
    Template,
    /// The names of the files in a folder, for [`Loader::give_folder`]. The top folder is `.`.
    Folder,
}

/// A file or a folder listing that a loader waits for.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Need {
    /// The resolved path.
    pub path: String,
    /// What is expected there.
    pub kind: NeedKind,
    /// The file that first named it.
    pub named_by: String,
}

/// A load in progress. It is `Send + 'static`, and reads each file once, when it is given.
///
/// Fetch what [`needs`](Self::needs) lists, in any order or all at once, and give it. When the list is
/// empty, call [`finish`](Self::finish).
#[derive(Debug)]
pub struct Loader {
    root: Document,
    project: Option<Arc<Project>>,
    /// Everything that has been named so far, in order, and its place there by path.
    named: Vec<(Need, State)>,
    index: BTreeMap<String, usize>,
    patterns: Vec<Pattern>,
    warnings: Vec<Problem>,
}

#[derive(Debug)]
enum State {
    Waiting,
    Read(Box<Document>),
    /// A listed folder, or the root named by one of its own files.
    Done,
}

impl Loader {
    /// Reads the root file: a map, tileset, template or world, in either syntax, told apart by content.
    ///
    /// # Errors
    /// If the file is broken, is none of these, or passes a [limit](crate::limits).
    pub fn new(path: &str, bytes: &[u8]) -> Result<Self, Problem> {
        let path = crate::resolve_path("", path);
        let (root, notes) = read::document(&path, bytes)?;
        let (named, index, patterns, warnings) = Default::default();
        let mut loader = Self { root, project: None, named, index, patterns, warnings };
        loader.take_notes(&path, notes)?;
        Ok(loader)
    }

    /// Takes the types and defaults of custom properties from a project. Any time before `finish` will do.
    pub fn set_project(&mut self, project: Arc<Project>) {
        self.project = Some(project);
    }

    /// Everything that is known to be needed and has not been given. Giving a file may add to it.
    pub fn needs(&self) -> Vec<Need> {
        let waiting = self.named.iter().filter(|(_, state)| matches!(state, State::Waiting));
        waiting.map(|(need, _)| need.clone()).collect()
    }

    /// Reads a needed file. One that is not needed is ignored.
    ///
    /// # Errors
    /// If the file is broken or of the wrong kind. It then stays needed.
    pub fn give_file(&mut self, path: &str, bytes: &[u8]) -> Result<(), Problem> {
        let Some(index) = self.waiting(path) else { return Ok(()) };
        let (document, notes) = read::document(path, bytes).map_err(|problem| self.with_chain(problem))?;
        check_kind(&document, self.named[index].0.kind).map_err(|problem| self.with_chain(problem))?;
        self.take_notes(path, notes)?;
        self.named[index].1 = State::Read(Box::new(document));
        Ok(())
    }

    /// Gives the names, without their folder, of the files in a needed folder.
    pub fn give_folder(&mut self, path: &str, names: &[String]) {
        let (Some(index), Document::World(world)) = (self.waiting(path), &mut self.root) else { return };
        // Listings come in any order, and a world must not.
        let mut sorted = names.to_vec();
        sort_by(&mut sorted, Ord::cmp);
        for pattern in &self.patterns {
            world.maps.extend(sorted.iter().filter_map(|name| pattern.place(&world.path, name)));
        }
        self.named[index].1 = State::Done;
    }

    /// The error for a needed path that cannot be had, with the chain of files that leads to it.
    pub fn missing(&self, path: &str, cause: &dyn Display) -> Problem {
        self.with_chain(Problem::new(ProblemKind::Missing, path, format!("cannot be read: {cause}")))
    }

    /// Joins the files into one model.
    ///
    /// # Errors
    /// If something is still needed, templates form a cycle, or defaults pass a [limit](crate::limits).
    pub fn finish(mut self) -> Result<Loaded, Problem> {
        if let Some(need) = self.needs().first() {
            return Err(self.missing(&need.path, &"it was not given to the loader"));
        }
        let mut files = Vec::new();
        for (need, state) in &mut self.named {
            match std::mem::replace(state, State::Done) {
                State::Read(document) => files.push(*document),
                _ if need.kind != NeedKind::Folder => files.push(self.root.clone()),
                _ => {}
            }
        }
        let linked = link::link(&mut self.root, files, &self.index, self.project.as_deref());
        let warnings = linked.map_err(|problem| self.with_chain(problem))?;
        self.warnings.extend(warnings);
        Ok(Loaded { document: self.root, warnings: self.warnings })
    }

    /// Gets all that is needed from `source`, one thing after another, and finishes.
    ///
    /// # Errors
    /// The first failure of `source`, [`give_file`](Self::give_file) or [`finish`](Self::finish).
    pub fn finish_with(mut self, source: &mut dyn Source) -> Result<Loaded, Problem> {
        loop {
            let needs = self.needs();
            if needs.is_empty() {
                return self.finish();
            }
            for Need { path, kind, .. } in needs {
                if kind == NeedKind::Folder {
                    let names = source.list(&path).map_err(|cause| self.missing(&path, &cause))?;
                    self.give_folder(&path, &names);
                } else {
                    let bytes = source.read(&path).map_err(|cause| self.missing(&path, &cause))?;
                    self.give_file(&path, &bytes)?;
                }
            }
        }
    }

    fn waiting(&self, path: &str) -> Option<usize> {
        self.index.get(path).copied().filter(|&index| matches!(self.named[index].1, State::Waiting))
    }

    fn take_notes(&mut self, file: &str, notes: Notes) -> Result<(), Problem> {
        for (path, kind) in notes.references {
            if let Some(&index) = self.index.get(&path) {
                if self.named[index].0.kind != kind {
                    let message = format!("{path} is named both as a tileset and as a template");
                    return Err(self.with_chain(Problem::new(ProblemKind::WrongKind, file, message)));
                }
                continue;
            }
            if self.named.len() == MAX_FILES {
                let message = format!("the load needs more files than the limit of {MAX_FILES}");
                return Err(Problem::new(ProblemKind::Limit, self.root.path(), message));
            }
            let is_root = path == self.root.path() && kind != NeedKind::Folder;
            if is_root {
                check_kind(&self.root, kind)?;
            }
            self.index.insert(path.clone(), self.named.len());
            self.named.push((
                Need { path, kind, named_by: file.into() },
                if is_root { State::Done } else { State::Waiting },
            ));
        }
        self.patterns.extend(notes.patterns);
        for warning in notes.warnings {
            self.warnings.push(self.with_chain(warning));
        }
        Ok(())
    }

    fn with_chain(&self, mut problem: Problem) -> Problem {
        let mut path = &problem.file;
        while let Some(&index) = self.index.get(path).filter(|_| path != self.root.path()) {
            path = &self.named[index].0.named_by;
            problem.chain.push(path.clone());
        }
        problem.chain.reverse();
        problem
    }
}

fn check_kind(document: &Document, kind: NeedKind) -> Result<(), Problem> {
    match (kind, document) {
        (NeedKind::Tileset, Document::Tileset(_)) | (NeedKind::Template, Document::Template(_)) => Ok(()),
        (NeedKind::Tileset, _) => Err(document.is_not("tileset")),
        (NeedKind::Template, _) => Err(document.is_not("template")),
        (NeedKind::Folder, _) => Err(document.is_not("folder")),
    }
}

/// Where a blocking load gets its files. A closure from a path to its bytes is one.
pub trait Source {
    /// The bytes of a file.
    ///
    /// # Errors
    /// If it cannot be read.
    fn read(&mut self, path: &str) -> std::io::Result<Vec<u8>>;

    /// The names of the files in a folder. Only a world with patterns asks.
    ///
    /// # Errors
    /// If it cannot be listed, which is the default.
    fn list(&mut self, _folder: &str) -> std::io::Result<Vec<String>> {
        Err(std::io::Error::other("the world's patterns need a `Source` that lists folders"))
    }
}

impl<F: FnMut(&str) -> std::io::Result<Vec<u8>>> Source for F {
    fn read(&mut self, path: &str) -> std::io::Result<Vec<u8>> {
        self(path)
    }
}

/// Loads a file and all that it refers to, blocking on `source`.
///
/// # Errors
/// If a file cannot be read, is broken, or passes a [limit](crate::limits).
pub fn load(path: &str, mut source: impl Source) -> Result<Loaded, Problem> {
    let unreadable = |cause| Problem::new(ProblemKind::Missing, path, format!("cannot be read: {cause}"));
    let loader = Loader::new(path, &source.read(path).map_err(unreadable)?)?;
    loader.finish_with(&mut source)
}
