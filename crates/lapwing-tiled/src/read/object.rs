//! Reads objects and templates.

use super::{MAX_FLOAT, Reader, class_or_type};
use crate::loader::NeedKind;
use crate::problem::{ProblemKind, Result, quote};
use crate::syntax::Node;
use crate::{Color, GID_MASK, Object, Shape, Template, TemplateRef, Text};

impl Reader<'_> {
    pub(super) fn template(&mut self, node: &Node) -> Result<Template> {
        let Some(object) = node.child("object") else {
            return Err(self.problem(ProblemKind::Invalid, node.offset, "the template has no object".into()));
        };
        let tileset = node.child("tileset").map(|tileset| self.map_tileset(tileset)).transpose()?;
        Ok(Template { path: self.file.into(), object: self.object(object)?, tileset })
    }

    pub(super) fn objects(&mut self, group: &Node) -> Result<Vec<Object>> {
        group.all("object").map(|object| self.object(object)).collect()
    }

    fn object(&mut self, node: &Node) -> Result<Object> {
        let id = self.uint(node, "id").unwrap_or(0);
        let [x, y, width, height] =
            ["x", "y", "width", "height"].map(|name| self.float(node, name).unwrap_or(0.0));
        let (rotation, opacity, visible) =
            (self.float(node, "rotation"), self.opacity(node), self.flag(node, "visible"));
        // Some writers print a flipped tile's gid as a signed number.
        let gid =
            self.number(node, "gid", i32::MIN.into(), u32::MAX.into()).map_or(0, |gid| gid as i64 as u32);
        let template = node.get("template").filter(|path| !path.is_empty()).map(|path| TemplateRef {
            path: self.refer(path, NeedKind::Template),
            own_rotation: rotation.is_some(),
            own_opacity: opacity.is_some(),
            own_visibility: visible.is_some(),
        });
        Ok(Object {
            id,
            name: node.str("name").into(),
            class: class_or_type(node),
            x,
            y,
            width,
            height,
            rotation: rotation.unwrap_or(0.0),
            opacity: opacity.unwrap_or(1.0),
            visible: visible.unwrap_or(true),
            gid: if gid & GID_MASK == 0 { 0 } else { gid },
            shape: self.shape(node).map_err(|problem| problem.on_object(id))?,
            template,
            properties: self.properties(node),
        })
    }

    fn shape(&mut self, object: &Node) -> Result<Shape> {
        for node in object.children.iter().rev() {
            return Ok(match node.name {
                "ellipse" => Shape::Ellipse,
                "capsule" => Shape::Capsule,
                "point" => Shape::Point,
                "polygon" => Shape::Polygon(self.points(node)?),
                "polyline" => Shape::Polyline(self.points(node)?),
                "text" => Shape::Text(Box::new(self.text(node))),
                _ => continue,
            });
        }
        Ok(Shape::Rectangle)
    }

    fn points(&self, node: &Node) -> Result<Vec<[f32; 2]>> {
        let number = |text: &str| text.parse::<f64>().ok().filter(|n| n.abs() <= MAX_FLOAT).map(|n| n as f32);
        let point = |pair: &str| {
            pair.split_once(',').and_then(|(x, y)| Some([number(x)?, number(y)?])).ok_or_else(|| {
                let message =
                    format!("the {} has the point {}, which is not two numbers", node.name, quote(pair));
                self.problem(ProblemKind::Invalid, node.offset, message)
            })
        };
        node.str("points").split_ascii_whitespace().map(point).collect()
    }

    fn text(&mut self, node: &Node) -> Text {
        Text {
            text: node.text.to_string(),
            font_family: node
                .get("fontfamily")
                .filter(|name| !name.is_empty())
                .unwrap_or("sans-serif")
                .into(),
            pixel_size: self.uint(node, "pixelsize").filter(|&size| size > 0).unwrap_or(16),
            color: self.color(node, "color").unwrap_or(Color::BLACK),
            wrap: self.is_set(node, "wrap"),
            bold: self.is_set(node, "bold"),
            italic: self.is_set(node, "italic"),
            underline: self.is_set(node, "underline"),
            strikeout: self.is_set(node, "strikeout"),
            kerning: self.flag(node, "kerning").unwrap_or(true),
            horizontal_align: self.keyword(node, "halign"),
            vertical_align: self.keyword(node, "valign"),
        }
    }
}
