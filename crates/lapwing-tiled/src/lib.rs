//! Reads every Tiled map, tileset, template and world into one plain model, with no I/O of its own.
