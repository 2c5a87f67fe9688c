//! Renumbers the tiles of templates, which have gids of their own, for the map that uses them.

use std::sync::Arc;

use crate::{GID_MASK, MapTileset, Tileset};

/// A map's tilesets, to which those that only its templates name are added.
pub(super) struct Numbering {
    pub tilesets: Vec<MapTileset>,
    /// The highest gid in use.
    pub highest: u32,
}

impl Numbering {
    /// The gid for a tile of a template's tileset, unless the gids have run out.
    pub fn gid(&mut self, entry: MapTileset, id: u32) -> Option<u32> {
        let listed = self.tilesets.iter().rposition(|own| Arc::ptr_eq(&own.tileset, &entry.tileset));
        let in_range = listed.and_then(|index| {
            let end = self.tilesets.get(index + 1).map_or(GID_MASK + 1, |next| next.first_gid);
            Some(self.tilesets[index].first_gid + id).filter(|&gid| gid != 0 && gid < end)
        });
        // A tileset that has outgrown its range in the map is listed once more.
        let gid = in_range.or_else(|| self.append(entry, id))?;
        self.highest = self.highest.max(gid);
        Some(gid)
    }

    fn append(&mut self, entry: MapTileset, id: u32) -> Option<u32> {
        let end = self.tilesets.last().map_or(1, |last| last.first_gid + id_room(&last.tileset));
        let first_gid = end.max(self.highest + 1);
        let gid = Some(first_gid + id).filter(|&gid| gid <= GID_MASK)?;
        self.tilesets.push(MapTileset { first_gid, ..entry });
        Some(gid)
    }
}

/// How many ids to leave to a tileset, whose real image is not known.
fn id_room(tileset: &Tileset) -> u32 {
    let listed = tileset.tiles.last().map_or(1, |tile| tile.id + 1);
    let sheet = tileset
        .image
        .as_ref()
        .map(|image| image.stored_size.map_or(1 << 12, |size| tileset.tile_count(size)));
    listed.max(sheet.unwrap_or(0).min(1 << 20))
}
