use std::sync::Arc;

use lapwing_core::{Asset, LoadError, Loader, Source};

use crate::Workers;

/// Loads one asset and waits for it. For tools; a game never waits.
///
/// # Errors
/// The files that failed.
pub fn load_now<T: Asset>(source: Arc<dyn Source>, path: &str) -> Result<T, LoadError> {
    let mut loader = Loader::new();
    let pending = loader.load::<T>(path);
    Workers::new(source).settle(&mut loader);
    loader.settled(&pending)
}
