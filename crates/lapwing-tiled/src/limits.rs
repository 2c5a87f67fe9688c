//! What a file may ask for. Past a limit, loading ends with [`ProblemKind::Limit`](crate::ProblemKind::Limit).

/// Cells in all the tile layers of one map: sixteen layers of 4096x4096. Of an infinite map, only the
/// stored chunks count. No more is ever decompressed than these cells take, which is 1 GiB.
pub const MAX_CELLS: u64 = 1 << 28;
/// Chunks that the cells of one map may lie in. It stops scattered cells from costing more than packed ones.
pub const MAX_CHUNKS: u64 = 300_000;
/// Width or height of a map or a tile layer, in cells.
pub const MAX_SIDE: u32 = 1 << 20;
/// Distance from the origin to the start of a layer or chunk, in cells. Any span of cells fits an `i32`.
pub const MAX_COORDINATE: i32 = 1_000_000_000;
/// A tile's width or height, a margin or a spacing, in pixels.
pub const MAX_TILE_SIDE: u32 = 1 << 16;
/// Nesting of XML elements, of JSON arrays and objects, of templates and of classes.
pub const MAX_DEPTH: usize = 200;
/// Tileset and template files in one load, and tilesets in one map.
pub const MAX_FILES: usize = 16_384;
/// Bytes that one load may copy out of templates, tiles and classes as defaults.
pub const MAX_INHERITED_BYTES: usize = 1 << 28;
/// Warnings kept for one file. Later ones are dropped.
pub const MAX_WARNINGS: usize = 100;
