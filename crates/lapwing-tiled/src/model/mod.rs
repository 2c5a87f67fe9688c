//! The plain data that every syntax and version is read into.

/// Declares an enum whose variants Tiled spells as keywords. The first is the default.
macro_rules! keywords {
    ($(#[$doc:meta])* $name:ident { $first:ident = $first_word:literal $(, $variant:ident = $word:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
        pub enum $name {
            #[doc = concat!("Tiled's `", $first_word, "`.")]
            #[default]
            $first,
            $(#[doc = concat!("Tiled's `", $word, "`.")] $variant,)*
        }

        impl $crate::read::Keyword for $name {
            const WORDS: &[&str] = &[$first_word, $($word),*];
            const VALUES: &[Self] = &[Self::$first, $(Self::$variant),*];
        }
    };
}

mod check;
mod color;
mod layer;
mod map;
mod object;
mod project;
mod properties;
mod tile_layer;
mod tileset;
mod value;
mod wang;
mod world;

pub use color::Color;
pub use layer::{BlendMode, DrawOrder, FlatLayer, ImageLayer, Layer, LayerKind, ObjectLayer};
pub(crate) use map::locate;
pub use map::{Map, MapTileset, Orientation, RenderOrder, StaggerAxis, StaggerIndex};
pub use object::{HorizontalAlign, Object, Shape, Template, TemplateRef, Text, VerticalAlign};
pub use project::{ClassType, EnumType, Project};
pub use properties::Properties;
pub(crate) use properties::compare_names;
pub use tile_layer::{
    CHUNK_CELLS, CHUNK_SIDE, Chunk, FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL, GID_MASK, ROTATE_HEX_120,
    Rect, TileLayer,
};
pub use tileset::{
    Alignment, FillMode, Frame, Image, ImageSource, RenderSize, Tile, TileGrid, Tileset, Transformations,
};
pub use value::Value;
pub use wang::{WangColor, WangKind, WangSet, WangTile};
pub use world::{World, WorldMap};
