//! Reads `<map>`.

use super::{Keyword, Reader};
use crate::limits::{MAX_FILES, MAX_SIDE};
use crate::problem::{ProblemKind, Result, quote};
use crate::sort::sort_by;
use crate::syntax::Node;
use crate::{Layer, LayerKind, Map, Orientation};

impl Reader<'_> {
    pub(super) fn map(&mut self, node: &Node) -> Result<Map> {
        let orientation = self.orientation(node)?;
        let hexagonal = orientation == Orientation::Hexagonal;
        let mut map = Map {
            path: self.file.into(),
            class: node.str("class").into(),
            orientation,
            render_order: self.keyword(node, "renderorder"),
            width: self.size(node, "width", MAX_SIDE)?.unwrap_or(0),
            height: self.size(node, "height", MAX_SIDE)?.unwrap_or(0),
            tile_width: self.cell_side(node, "tilewidth")?,
            tile_height: self.cell_side(node, "tileheight")?,
            infinite: self.is_set(node, "infinite"),
            hex_side_length: self.int(node, "hexsidelength").filter(|_| hexagonal).unwrap_or(0),
            stagger_axis: self.keyword(node, "staggeraxis"),
            stagger_index: self.keyword(node, "staggerindex"),
            skew: ["skewx", "skewy"].map(|name| self.int(node, name).unwrap_or(0)),
            parallax_origin: ["parallaxoriginx", "parallaxoriginy"]
                .map(|name| self.float(node, name).unwrap_or(0.0)),
            background: self.color(node, "backgroundcolor"),
            properties: self.properties(node),
            ..Map::default()
        };
        let size = [map.width, map.height];
        // The check looks at the same attributes as the reading does, which alone should warn of them.
        let warned = self.notes.warnings.len();
        self.check_cell_limits(node, size)?;
        self.notes.warnings.truncate(warned);
        if let Some(excess) = node.all("tileset").nth(MAX_FILES) {
            let message = format!("the map has more tilesets than the limit of {MAX_FILES}");
            return Err(self.problem(ProblemKind::Limit, excess.offset, message));
        }
        for tileset in node.all("tileset") {
            let entry = self.map_tileset(tileset)?;
            map.tilesets.push(entry);
        }
        // Of two tilesets with one first gid, the later stays later, and is the one that Tiled uses.
        sort_by(&mut map.tilesets, |a, b| a.first_gid.cmp(&b.first_gid));
        map.layers = self.layers(node, size)?;
        let next_ids = ["nextlayerid", "nextobjectid"].map(|name| self.uint(node, name).unwrap_or(1));
        give_ids(&mut map, next_ids);
        Ok(map)
    }

    fn orientation(&mut self, node: &Node) -> Result<Orientation> {
        let word = node.str("orientation").trim_ascii();
        if !word.is_empty() && !Orientation::WORDS.iter().any(|known| known.eq_ignore_ascii_case(word)) {
            let message =
                format!("the orientation {} is not one of {}", quote(word), Orientation::WORDS.join(", "));
            return Err(self.problem(ProblemKind::Invalid, node.offset, message));
        }
        Ok(self.keyword(node, "orientation"))
    }

    fn cell_side(&mut self, node: &Node, name: &str) -> Result<u32> {
        let pixels = self.pixels(node, name)?;
        if pixels == 0 {
            self.warn(ProblemKind::Invalid, node, format!("the map has no `{name}` above 0; 1 is used"));
        }
        Ok(pixels.max(1))
    }
}

/// Numbers the layers and objects that have no id, in file order, as Tiled does on opening an old map.
fn give_ids(map: &mut Map, [next_layer, next_object]: [u32; 2]) {
    let mut last_layer =
        map.flat_layers().iter().map(|f| f.layer.id).fold(next_layer.saturating_sub(1), u32::max);
    let mut last_object = map.objects().map(|object| object.id).fold(next_object.saturating_sub(1), u32::max);
    let give = |id: &mut u32, last: &mut u32| {
        if *id == 0 {
            *last = last.saturating_add(1);
            *id = *last;
        }
    };
    Layer::visit(&mut map.layers, &mut |layer| {
        give(&mut layer.id, &mut last_layer);
        if let LayerKind::Objects(layer) = &mut layer.kind {
            layer.objects.iter_mut().for_each(|object| give(&mut object.id, &mut last_object));
        }
    });
    map.next_object_id = last_object.saturating_add(1);
}
