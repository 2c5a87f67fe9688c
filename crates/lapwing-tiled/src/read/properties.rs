//! Reads custom properties.

use super::Reader;
use crate::problem::{ProblemKind, quote};
use crate::syntax::Node;
use crate::{Color, Properties, Value, resolve_path};

impl Reader<'_> {
    pub(super) fn properties(&mut self, owner: &Node) -> Properties {
        self.property_list(owner).into()
    }

    pub(super) fn property_list(&mut self, owner: &Node) -> Vec<(String, Value)> {
        let mut entries = Vec::new();
        for node in &owner.children {
            // The earliest maps and object type files have no wrapper around their properties.
            let list =
                if node.name == "properties" { &node.children[..] } else { std::slice::from_ref(node) };
            for property in list.iter().filter(|property| property.name == "property") {
                entries.push((property.str("name").into(), self.value(property)));
            }
        }
        entries
    }

    fn value(&mut self, node: &Node) -> Value {
        let type_name = node.str("propertytype").to_owned();
        let written = node.get("value").or(node.get("default")).filter(|value| !value.is_empty());
        let text = written.unwrap_or(if node.text.trim_ascii().is_empty() { "" } else { &node.text });
        let kind = node.get("type").unwrap_or("string");
        let plain = Value::String(text.into());
        let or_zero = if text.is_empty() { &Value::Int(0) } else { &plain };
        let typed = match kind {
            "class" => Some(Value::Class { type_name, members: self.properties(node) }),
            "list" => Some(Value::List(node.all("item").map(|item| self.value(item)).collect())),
            "string" if !type_name.is_empty() => {
                Some(Value::Enum { type_name, text: Some(text.into()), number: None })
            }
            "int" if !type_name.is_empty() => {
                or_zero.as_i64().map(|n| Value::Enum { type_name, text: None, number: Some(n) })
            }
            "int" => or_zero.as_i64().map(Value::Int).or_else(|| plain.as_f64().map(Value::Float)),
            "float" => or_zero.as_f64().map(Value::Float),
            "bool" => or_zero.as_bool().map(Value::Bool),
            "color" if text.is_empty() => Some(Value::Color(None)),
            "color" => Color::parse(text).map(|color| Value::Color(Some(color))),
            "file" => Some(Value::File(resolve_path(self.file, text))),
            "object" => or_zero.as_i64().and_then(|id| id.try_into().ok()).map(Value::Object),
            _ => return plain,
        };
        typed.unwrap_or_else(|| {
            let (name, text) = (quote(node.str("name")), quote(text));
            self.warn(
                ProblemKind::Invalid,
                node,
                format!("property {name} is {text}, not a valid {kind}; it is kept as a string"),
            );
            plain
        })
    }
}
