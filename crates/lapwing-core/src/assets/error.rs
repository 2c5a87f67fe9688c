use std::fmt;

/// Why a load ended without its assets: every file that failed, with its cause.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LoadError {
    /// The files, in the order in which they were asked for.
    pub failures: Vec<Failure>,
}

/// One file that could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    /// The file.
    pub path: String,
    /// The files that led to it, outermost first: a map, then its tileset.
    pub chain: Vec<String>,
    /// What is wrong.
    pub cause: String,
    /// What the source said, if the file could not even be read.
    pub unread: Option<super::ReadError>,
}

impl LoadError {
    /// The failure of one file.
    pub fn new(path: impl Into<String>, cause: impl ToString) -> Self {
        Self {
            failures: vec![Failure {
                path: path.into(),
                chain: Vec::new(),
                cause: cause.to_string(),
                unread: None,
            }],
        }
    }

    /// The same failures, as they are seen from a file that needed those files.
    pub fn needed_by(mut self, holder: &str) -> Self {
        for failure in &mut self.failures {
            if failure.chain.first().unwrap_or(&failure.path) != holder {
                failure.chain.insert(0, holder.to_owned());
            }
        }
        self
    }

    /// Adds the failures of files that are not listed yet.
    pub fn merge(&mut self, other: &Self) {
        for failure in &other.failures {
            if !self.failures.iter().any(|known| known.path == failure.path) {
                self.failures.push(failure.clone());
            }
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.chain.iter().try_for_each(|holder| write!(f, "{holder} → "))?;
        write!(f, "{}: {}", self.path, self.cause)
    }
}

impl fmt::Display for LoadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.failures.iter().map(Failure::to_string).collect::<Vec<_>>().join("\n"))
    }
}

impl std::error::Error for LoadError {}
