use std::io::{IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Args;
use lapwing::check::{Driver, Report, Severity};
use lapwing::platform::Workers;
use lapwing::{Error, Loader, Result};
use serde_json::json;

use crate::files::{self, Config};

#[derive(Args)]
pub struct Check {
    /// A map or a .world file, with all that its doors reach, or a folder
    path: PathBuf,
    /// Print the result as JSON, on standard output
    #[arg(long)]
    json: bool,
    /// Draw the maps and their doors
    #[arg(long, value_name = "OUT.svg")]
    graph: Option<PathBuf>,
    #[command(flatten)]
    config: Config,
}

impl Check {
    /// Says whether the maps are free of errors.
    pub fn run(self) -> Result<bool> {
        let mut driver =
            Threads { workers: Workers::new(self.config.source()?), progress: Progress::new("Checking") };
        let report = Report::new(files::name(&self.path)?, &mut driver);
        drop(driver);
        if self.json {
            let json = json!({ "maps": report.maps.len(), "doors": report.doors.len(), "problems": report.problems });
            writeln!(std::io::stdout(), "{json}")
                .map_err(|error| Error::Other(format!("cannot print the result: {error}")))?;
        } else {
            eprintln!("{report}");
        }
        if let Some(path) = &self.graph {
            let svg = crate::graph::svg(&report, &mut Progress::new("Drawing"))?;
            std::fs::write(path, svg).map_err(|error| {
                Error::Other(format!("{}: cannot save the graph: {error}", path.display()))
            })?;
        }
        Ok(report.count(Severity::Error) == 0)
    }
}

struct Threads {
    workers: Workers,
    progress: Progress,
}

impl Driver for Threads {
    fn settle(&mut self, loader: &mut Loader) {
        self.workers.settle(loader);
    }

    fn progress(&mut self, done: usize, known: usize) {
        self.progress.show(done, known);
    }
}

/// A line on standard error, once a run has become long.
pub struct Progress {
    doing: &'static str,
    next: Instant,
    /// Whether a terminal's line must be cleared at the end.
    open: bool,
}

impl Progress {
    fn new(doing: &'static str) -> Self {
        Self { doing, next: Instant::now() + Duration::from_secs(1), open: false }
    }

    pub fn show(&mut self, done: usize, all: usize) {
        if Instant::now() >= self.next {
            self.open = std::io::stderr().is_terminal();
            self.next = Instant::now() + Duration::from_millis(if self.open { 100 } else { 2000 });
            eprint!("{}: {:3}%{}", self.doing, done * 100 / all.max(1), if self.open { '\r' } else { '\n' });
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.open {
            eprint!("{:20}\r", "");
        }
    }
}
