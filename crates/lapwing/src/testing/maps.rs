use std::sync::Arc;

use lapwing_platform::open_files;

use crate::check::{Driver, Report};
use crate::{Files, Loader, Source};

/// What `lapwing check` finds among a game's assets. `path` is a map, a `.world` or a folder; `""` is
/// all of them.
///
/// ```no_run
/// let report = lapwing::testing::check_maps(lapwing::asset_folder!("assets"), "village.tmx");
/// assert!(report.problems.is_empty(), "{report}");
/// ```
pub fn check_maps(files: impl Into<Files>, path: &str) -> Report {
    struct Inline(Arc<dyn Source>);

    impl Driver for Inline {
        fn settle(&mut self, loader: &mut Loader) {
            while let Some(job) = loader.next_job() {
                loader.finish_job(job.run(&*self.0));
            }
        }
    }

    Report::new(path, &mut Inline(open_files(&files.into())))
}
