//! Finding the faults of a world before a player does.

mod doors;
mod gather;
mod links;
mod reach;

use std::fmt;

use lapwing_core::Loader;
use lapwing_draw::{Rect, Vec2};
use serde::Serialize;

use crate::TileMap;

/// What a check found.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Report {
    /// Every map that was reached, by path.
    pub maps: Vec<CheckedMap>,
    /// Every door in them.
    pub doors: Vec<Link>,
    /// The faults: errors first, then by file.
    pub problems: Vec<Finding>,
    /// The place among `maps` of the one on which play starts.
    pub start: usize,
}

/// A map file that exists.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct CheckedMap {
    /// Its path.
    pub path: String,
    /// The map, unless it is broken.
    pub map: Option<TileMap>,
    /// The number of the `.world` that it is part of, in which the player walks from map to map.
    pub world: Option<usize>,
}

/// One door.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Link {
    /// The place among the maps of the one that it is in.
    pub from: usize,
    /// Its object's id in the file.
    pub object: u32,
    /// Where it is on that map.
    pub bounds: Rect,
    /// The place of the map that it leads to, if that exists.
    pub to: Option<usize>,
    /// Where it arrives on that map, if that is known.
    pub arrival: Option<Vec2>,
    /// Whether it leads back to wherever the player came from.
    pub leads_back: bool,
    /// Whether an error was found in it.
    pub is_broken: bool,
}

/// One fault.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// Whether it breaks the game.
    pub severity: Severity,
    /// The file that must be mended.
    pub file: String,
    /// The id of the object at fault.
    pub object: Option<u32>,
    /// A stable name for its sort, such as `missing-spawn`.
    pub kind: &'static str,
    /// What is wrong, and where known the mend.
    pub message: String,
}

/// How bad a fault is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// A player would be stopped by it.
    Error,
    /// It is probably a mistake.
    Warning,
}

/// What a check needs from outside.
pub trait Driver {
    /// Runs the loader's jobs until all have ended.
    fn settle(&mut self, loader: &mut Loader);

    /// Is told how many steps are done, and how many are known so far.
    fn progress(&mut self, _done: usize, _known: usize) {}
}

impl Report {
    /// Checks a map or a `.world` and all that its doors reach, or every map in a folder and below.
    pub fn new(path: &str, driver: &mut dyn Driver) -> Self {
        let mut report = Self::default();
        let mut files = gather::Files::new(driver);
        let root = files.gather(&lapwing_core::resolve("", path), &mut report);
        doors::check(&mut report, &mut files);
        report.start =
            root.and_then(|root| report.place_of(&root)).unwrap_or_else(|| links::likeliest_start(&report));
        links::check(&mut report);
        reach::check(&mut report, files.driver);
        report.problems.sort();
        report.problems.dedup();
        report
    }

    /// How many problems are of this severity.
    pub fn count(&self, severity: Severity) -> usize {
        self.problems.iter().filter(|problem| problem.severity == severity).count()
    }

    fn place_of(&self, path: &str) -> Option<usize> {
        self.maps.binary_search_by(|map| map.path.as_str().cmp(path)).ok()
    }
}

impl Finding {
    fn error(kind: &'static str, file: &str, object: Option<u32>, message: String) -> Self {
        Self { severity: Severity::Error, file: file.to_owned(), object, kind, message }
    }

    fn warning(kind: &'static str, file: &str, object: Option<u32>, message: String) -> Self {
        Self { severity: Severity::Warning, ..Self::error(kind, file, object, message) }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let severity = if self.severity == Severity::Error { "error" } else { "warning" };
        let object = self.object.map(|id| format!(" object {id}:")).unwrap_or_default();
        write!(f, "{severity}: {}:{object} {}", self.file, self.message)
    }
}

/// One line for each problem, then the totals.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.problems.iter().try_for_each(|problem| writeln!(f, "{problem}"))?;
        let counts =
            [self.maps.len(), self.doors.len(), self.count(Severity::Error), self.count(Severity::Warning)];
        let counted = |(count, thing)| format!("{count} {thing}{}", if count == 1 { "" } else { "s" });
        f.write_str(
            &counts
                .into_iter()
                .zip(["map", "door", "error", "warning"])
                .map(counted)
                .collect::<Vec<_>>()
                .join(", "),
        )
    }
}
