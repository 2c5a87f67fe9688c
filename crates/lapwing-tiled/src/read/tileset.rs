//! Reads tilesets, tiles and images.

use std::sync::Arc;

use super::{Reader, class_or_type};
use crate::cells::decode_base64;
use crate::loader::NeedKind;
use crate::problem::{ProblemKind, Result, quote};
use crate::sort::sort_by;
use crate::syntax::Node;
use crate::{
    Color, Frame, GID_MASK, Image, ImageSource, MapTileset, Properties, Rect, Tile, TileGrid, Tileset,
    Transformations, resolve_path,
};

impl Reader<'_> {
    pub(super) fn map_tileset(&mut self, node: &Node) -> Result<MapTileset> {
        let tileset = match node.str("source") {
            "" => self.tileset(node, None)?,
            source => Tileset { path: Some(self.refer(source, NeedKind::Tileset)), ..Tileset::default() },
        };
        let first_gid = self.size(node, "firstgid", GID_MASK)?.unwrap_or_else(|| {
            self.warn(ProblemKind::Invalid, node, "the tileset has no `firstgid`; 1 is used".into());
            1
        });
        Ok(MapTileset { first_gid, named_by: self.file.into(), tileset: Arc::new(tileset) })
    }

    pub(super) fn tileset(&mut self, node: &Node, path: Option<String>) -> Result<Tileset> {
        let absent = Node::default();
        let [offset, allowed] =
            ["tileoffset", "transformations"].map(|name| node.child(name).unwrap_or(&absent));
        let mut tileset = Tileset {
            path,
            name: node.str("name").into(),
            class: node.str("class").into(),
            tile_width: self.pixels(node, "tilewidth")?,
            tile_height: self.pixels(node, "tileheight")?,
            spacing: self.pixels(node, "spacing")?,
            margin: self.pixels(node, "margin")?,
            image: self.image(node)?,
            offset: ["x", "y"].map(|name| self.int(offset, name).unwrap_or(0)),
            object_alignment: self.keyword(node, "objectalignment"),
            render_size: self.keyword(node, "tilerendersize"),
            fill_mode: self.keyword(node, "fillmode"),
            grid: node.child("grid").map(|grid| self.grid(grid)).transpose()?,
            transformations: Transformations {
                flip_horizontally: self.is_set(allowed, "hflip"),
                flip_vertically: self.is_set(allowed, "vflip"),
                rotate: self.is_set(allowed, "rotate"),
                prefer_untransformed: self.is_set(allowed, "preferuntransformed"),
            },
            tiles: self.tiles(node)?,
            wang_sets: self.wang_sets(node),
            properties: self.properties(node),
        };
        if tileset.image.is_some() {
            if tileset.tile_width == 0 || tileset.tile_height == 0 {
                let message = format!(
                    "tileset {} needs a `tilewidth` and a `tileheight` above 0",
                    quote(&tileset.name)
                );
                return Err(self.problem(ProblemKind::Invalid, node.offset, message));
            }
            // Tiled draws every tile of a sheet from the sheet.
            tileset.tiles.iter_mut().for_each(|tile| (tile.image, tile.rect) = (None, None));
        }
        Ok(tileset)
    }

    fn grid(&mut self, node: &Node) -> Result<TileGrid> {
        let orientation = self.keyword(node, "orientation");
        Ok(TileGrid { orientation, width: self.pixels(node, "width")?, height: self.pixels(node, "height")? })
    }

    /// Reads the tiles in order of id. Elements with the same id add to one tile.
    fn tiles(&mut self, tileset: &Node) -> Result<Vec<Tile>> {
        let mut order = Vec::new();
        for node in tileset.all("tile") {
            if let Some(id) =
                if node.get("id").is_some() { self.size(node, "id", GID_MASK)? } else { Some(0) }
            {
                order.push((id, node));
            }
        }
        sort_by(&mut order, |a, b| a.0.cmp(&b.0));
        let mut tiles = Vec::new();
        for parts in order.chunk_by(|a, b| a.0 == b.0) {
            let mut tile = Tile { id: parts[0].0, probability: 1.0, ..Tile::default() };
            let mut properties = Vec::new();
            for &(_, node) in parts {
                self.add_to_tile(&mut tile, node)?;
                // Before Tiled 1.1, a tile's collision layer has properties, which count as the tile's.
                for owner in node.child("objectgroup").into_iter().chain([node]) {
                    properties.extend(self.property_list(owner));
                }
            }
            tile.properties = properties.into();
            if tile.animation.is_empty() {
                tile.animation = frames_from_properties(&tile.properties);
            }
            tiles.push(tile);
        }
        Ok(tiles)
    }

    fn add_to_tile(&mut self, tile: &mut Tile, node: &Node) -> Result<()> {
        if tile.class.is_empty() {
            tile.class = class_or_type(node);
        }
        tile.probability = self.float(node, "probability").unwrap_or(tile.probability);
        tile.image = self.image(node)?.or(tile.image.take());
        let [x, y] = ["x", "y"].map(|name| self.int(node, name).unwrap_or(0));
        if let [Some(width @ 1..), Some(height @ 1..)] = ["width", "height"].map(|name| self.uint(node, name))
        {
            tile.rect = Some(Rect { x, y, width, height });
        }
        if let Some(group) = node.child("objectgroup") {
            tile.shapes = self.objects(group)?;
        }
        for frame in node.child("animation").into_iter().flat_map(|animation| animation.all("frame")) {
            let [id, duration] = ["tileid", "duration"].map(|name| self.uint(frame, name).unwrap_or(0));
            tile.animation.push(Frame { tile: id, duration });
        }
        Ok(())
    }

    pub(super) fn image(&mut self, owner: &Node) -> Result<Option<Image>> {
        let Some(node) = owner.child("image") else { return Ok(None) };
        let source = match (node.str("source"), node.child("data")) {
            ("", None) => return Ok(None),
            ("", Some(data)) => {
                ImageSource::Embedded(decode_base64(&data.text).map(Arc::from).map_err(|cause| {
                    self.problem(
                        ProblemKind::Invalid,
                        data.offset,
                        format!("the embedded image is damaged: {cause}"),
                    )
                })?)
            }
            (path, _) => ImageSource::File(resolve_path(self.file, path)),
        };
        // Tiled writes -1 or 0 for the size of an image that it could not find.
        let stored_size = match ["width", "height"].map(|name| self.int(node, name)) {
            [Some(width @ 1..), Some(height @ 1..)] => Some([width as u32, height as u32]),
            _ => None,
        };
        Ok(Some(Image {
            source,
            named_by: self.file.into(),
            stored_size,
            transparent: Color::parse(node.str("trans")),
        }))
    }
}

/// Animation as games wrote it before Tiled had any, which Tiled still plays. Delays are in hundredths.
fn frames_from_properties(properties: &Properties) -> Vec<Frame> {
    let number =
        |name: &str, index: usize| u32::try_from(properties.int(&format!("animation-{name}{index}"))?).ok();
    let frame = |index| {
        Some(Frame { tile: number("frame", index)?, duration: number("delay", index)?.saturating_mul(10) })
    };
    (0..properties.len()).map_while(frame).collect()
}
