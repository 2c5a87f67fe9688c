//! Resource loading.

mod error;
mod job;
mod kinds;
mod list;
mod load;
mod loader;
mod path;
mod source;

pub use error::{Failure, LoadError};
pub use job::{Finished, Job, Need, Reply};
pub use kinds::*;
pub use list::{AssetList, Assets, Collection, Declared, Gather, Named, Single, declared, file, named};
pub(crate) use load::Want;
pub use load::{Asset, Interrupted, Load, LoadResult};
pub(crate) use loader::{Hold, Priority};
pub use loader::{Loader, Pending};
pub use path::{file_name, folder_of, resolve};
pub use source::{Bytes, Files, Memory, ReadError, Source, check_case};
