use log::{Level, LevelFilter, Log, Metadata, Record};

struct Stderr;

/// These report every backend that they try in vain, which tells a player nothing.
const CHATTY: [&str; 6] = ["wgpu", "naga", "winit", "sctk", "calloop", "tracing"];

impl Log for Stderr {
    fn enabled(&self, metadata: &Metadata) -> bool {
        !CHATTY.iter().any(|name| metadata.target().starts_with(name))
    }

    fn log(&self, record: &Record) {
        if self.enabled(record.metadata()) {
            eprintln!(
                "{}: {}",
                if record.level() == Level::Error { "error" } else { "warning" },
                record.args()
            );
        }
    }

    fn flush(&self) {}
}

/// Prints warnings and errors to standard error, unless the program has set a logger of its own.
pub fn log_to_stderr() {
    if log::set_logger(&Stderr).is_ok() {
        log::set_max_level(LevelFilter::Warn);
    }
}
