//! Reads the four kinds of layer.

use super::Reader;
use crate::problem::{ProblemKind, Result, quote};
use crate::syntax::Node;
use crate::{ImageLayer, Layer, LayerKind, ObjectLayer};

impl Reader<'_> {
    pub(super) fn layers(&mut self, parent: &Node, map_size: [u32; 2]) -> Result<Vec<Layer>> {
        let mut layers = Vec::new();
        for node in &parent.children {
            let kind = match node.name {
                "layer" => LayerKind::Tiles(self.tile_layer(node, map_size)?),
                "objectgroup" => LayerKind::Objects(ObjectLayer {
                    draw_order: self.keyword(node, "draworder"),
                    color: self.color(node, "color"),
                    objects: self.objects(node)?,
                }),
                "imagelayer" => LayerKind::Image(ImageLayer {
                    image: self.image(node)?,
                    repeat: ["repeatx", "repeaty"].map(|name| self.is_set(node, name)),
                }),
                "group" => LayerKind::Group(self.layers(node, map_size)?),
                "unknownlayer" => {
                    let (name, kind) = (quote(node.str("name")), quote(node.str("type")));
                    self.warn(
                        ProblemKind::Invalid,
                        node,
                        format!("layer {name} has the unknown type {kind}; it is skipped"),
                    );
                    continue;
                }
                _ => continue,
            };
            layers.push(self.layer(node, kind));
        }
        Ok(layers)
    }

    fn layer(&mut self, node: &Node, kind: LayerKind) -> Layer {
        // Before Tiled 0.15, an image layer's offset is its `x` and `y`.
        let is_old_image = node.name == "imagelayer" && node.get("offsetx").is_none();
        let has_position = node.get("x").or(node.get("y")).is_some();
        let offset = if is_old_image && has_position { ["x", "y"] } else { ["offsetx", "offsety"] };
        Layer {
            id: self.uint(node, "id").unwrap_or(0),
            name: node.str("name").into(),
            class: node.str("class").into(),
            visible: self.flag(node, "visible").unwrap_or(true),
            locked: self.is_set(node, "locked"),
            opacity: self.opacity(node).unwrap_or(1.0),
            tint: self.color(node, "tintcolor"),
            offset: offset.map(|name| self.float(node, name).unwrap_or(0.0)),
            parallax: ["parallaxx", "parallaxy"].map(|name| self.float(node, name).unwrap_or(1.0)),
            blend_mode: self.keyword(node, "mode"),
            properties: self.properties(node),
            kind,
        }
    }
}
