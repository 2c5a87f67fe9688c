#![doc = include_str!("../README.md")]

// A file passes through the modules in this order: `syntax` makes one element tree of XML or JSON,
// `read` and `cells` turn that into the `model`, and `link` joins the files that `loader` gathered.
mod cells;
mod de;
pub mod limits;
mod link;
mod loader;
mod model;
mod path;
mod problem;
mod read;
mod sort;
mod syntax;

pub use loader::{Document, Loaded, Loader, Need, NeedKind, Source, load};
pub use model::*;
pub use path::resolve_path;
pub use problem::{Problem, ProblemKind};
pub use sort::sort_by;
