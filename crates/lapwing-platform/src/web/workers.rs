use std::sync::Arc;

use lapwing_core::{Loader, Source};

/// Reads and decodes files for tools. In a page there are no threads, so the caller's does the work.
pub struct Workers(Arc<dyn Source>);

impl Workers {
    /// For the files of this source.
    pub fn new(source: Arc<dyn Source>) -> Self {
        Self(source)
    }

    /// The same as [`Workers::settle`].
    pub fn exchange(&mut self, loader: &mut Loader) {
        self.settle(loader);
    }

    /// Runs every load to its end.
    pub fn settle(&mut self, loader: &mut Loader) {
        while let Some(job) = loader.next_job() {
            loader.finish_job(job.run(&*self.0));
        }
    }
}
