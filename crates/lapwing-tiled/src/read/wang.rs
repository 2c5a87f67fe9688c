//! Reads terrain sets in their three historical forms.

use super::Reader;
use crate::sort::sort_by;
use crate::syntax::Node;
use crate::{WangColor, WangKind, WangSet, WangTile};

impl Reader<'_> {
    pub(super) fn wang_sets(&mut self, tileset: &Node) -> Vec<WangSet> {
        let mut sets: Vec<_> = self.terrains(tileset).into_iter().collect();
        sets.extend(
            tileset.all("wangsets").flat_map(|list| list.all("wangset")).map(|set| self.wang_set(set)),
        );
        // Old JSON lists tiles by the spelling of their ids.
        sets.iter_mut().for_each(|set| sort_by(&mut set.tiles, |a, b| a.tile.cmp(&b.tile)));
        sets
    }

    /// The terrains of Tiled before 1.5, which mark corners only.
    fn terrains(&mut self, tileset: &Node) -> Option<WangSet> {
        let colors: Vec<_> =
            tileset.child("terraintypes")?.all("terrain").map(|n| self.wang_color(n)).collect();
        let mut tiles = Vec::new();
        for node in tileset.all("tile") {
            let mut corners = [0; 8];
            for (slot, terrain) in [7, 1, 5, 3].into_iter().zip(node.str("terrain").split(',')) {
                let index =
                    terrain.trim().parse::<u8>().ok().filter(|&index| usize::from(index) < colors.len());
                corners[slot] = index.map_or(0, |index| index.wrapping_add(1));
            }
            if corners != [0; 8] {
                tiles.push(WangTile { tile: node.str("id").parse().unwrap_or(0), colors: corners });
            }
        }
        let set =
            WangSet { name: "Terrains".into(), kind: WangKind::Corner, colors, tiles, ..WangSet::default() };
        (!set.colors.is_empty()).then_some(set)
    }

    fn wang_set(&mut self, node: &Node) -> WangSet {
        // Before Tiled 1.5, edges and corners have a list of colours each, both counted from 1.
        let (edges, corners) = (node.all("wangedgecolor").count(), node.all("wangcornercolor").count());
        let colors =
            node.all("wangedgecolor").chain(node.all("wangcornercolor")).chain(node.all("wangcolor"));
        let colors: Vec<_> = colors.map(|color| self.wang_color(color)).collect();
        let mut tiles = Vec::new();
        for tile in node.all("wangtile") {
            let mut indexes = wang_id(tile.str("wangid"));
            for corner in indexes.iter_mut().flatten().skip(1).step_by(2).filter(|corner| **corner > 0) {
                *corner = corner.saturating_add(edges.try_into().unwrap_or(u8::MAX));
            }
            match indexes.filter(|indexes| indexes.iter().all(|&index| usize::from(index) <= colors.len())) {
                Some(colors) => tiles.push(WangTile { tile: self.uint(tile, "tileid").unwrap_or(0), colors }),
                None => self.ignore(tile, "wangid", "eight colours of its set"),
            }
        }
        WangSet {
            name: node.str("name").into(),
            class: node.str("class").into(),
            kind: match (edges, corners) {
                (0, 1..) => WangKind::Corner,
                (1.., 0) => WangKind::Edge,
                _ => self.keyword(node, "type"),
            },
            tile: self.icon(node),
            colors,
            tiles,
            properties: self.properties(node),
        }
    }

    fn wang_color(&mut self, node: &Node) -> WangColor {
        WangColor {
            name: node.str("name").into(),
            class: node.str("class").into(),
            color: self.color(node, "color"),
            tile: self.icon(node),
            probability: self.float(node, "probability").unwrap_or(1.0),
            properties: self.properties(node),
        }
    }

    /// Tiled writes -1 for no tile.
    fn icon(&mut self, node: &Node) -> Option<u32> {
        self.int(node, "tile")?.try_into().ok()
    }
}

/// Eight numbers, or the eight hexadecimal digits of Tiled before 1.5, last first.
fn wang_id(text: &str) -> Option<[u8; 8]> {
    if text.contains(',') {
        return text
            .split(',')
            .map(|index| index.trim().parse().ok())
            .collect::<Option<Vec<u8>>>()?
            .try_into()
            .ok();
    }
    let digits = u32::from_str_radix(text.trim_start_matches("0x"), 16).ok()?;
    Some(std::array::from_fn(|slot| (digits >> (4 * slot)) as u8 & 0xf))
}
