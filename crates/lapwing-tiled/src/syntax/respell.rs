//! JSON respelled as TMX elements, so that each rule is written once. Only spelling is dealt with here.

use std::borrow::Cow;

use super::Node;
use super::json::Json;
use crate::sort::sort_by;

type Members<'a> = Vec<(Cow<'a, str>, Json<'a>)>;

/// Names the root by its content. Files from before Tiled 1.0 do not state their type.
pub(super) fn document(json: Json<'_>) -> Node<'_> {
    let Json::Object(offset, members) = json else {
        return Node { children: elements("objecttype", json), ..Node::new("objecttypes", 0) };
    };
    let has = |keys: &[&str]| members.iter().any(|(key, _)| keys.contains(&&**key));
    let name = match members.iter().find(|(key, _)| key == "type").and_then(|(_, kind)| scalar_ref(kind)) {
        Some("map") => "map",
        Some("tileset") => "tileset",
        Some("template") => "template",
        Some("world") => "world",
        _ if has(&["layers", "orientation"]) => "map",
        _ if has(&["tilewidth"]) => "tileset",
        _ if has(&["object"]) => "template",
        _ if has(&["maps", "patterns"]) => "world",
        _ if has(&["propertyTypes", "folders"]) => "project",
        _ => "",
    };
    element(name, Json::Object(offset, members))
}

fn scalar_ref<'j>(json: &'j Json) -> Option<&'j str> {
    match json {
        Json::Literal(text) | Json::Cells(text) => Some(text),
        Json::String(text) => Some(text),
        _ => None,
    }
}

/// A scalar's text. An array becomes its scalars joined with commas.
fn text(json: Json<'_>) -> Cow<'_, str> {
    match json {
        Json::Literal(text) | Json::Cells(text) => text.into(),
        Json::String(text) => text,
        Json::Array(items) => {
            items.iter().map(|i| scalar_ref(i).unwrap_or("0")).collect::<Vec<_>>().join(",").into()
        }
        Json::Null | Json::Object(..) => "".into(),
    }
}

fn take<'a>(members: &mut Members<'a>, name: &str) -> Json<'a> {
    let member = members.iter_mut().rfind(|(key, _)| key == name);
    member.map_or(Json::Null, |(_, value)| std::mem::replace(value, Json::Null))
}

fn items(json: Json<'_>) -> Vec<Json<'_>> {
    if let Json::Array(items) = json { items } else { Vec::new() }
}

fn members(json: Json<'_>) -> Members<'_> {
    if let Json::Object(_, members) = json { members } else { Vec::new() }
}

fn elements<'a>(name: &'a str, json: Json<'a>) -> Vec<Node<'a>> {
    items(json).into_iter().map(|item| element(name, item)).collect()
}

fn wrap<'a>(name: &'a str, offset: usize, children: Vec<Node<'a>>) -> Node<'a> {
    Node { children, ..Node::new(name, offset) }
}

/// Moves members that belong to a child element in TMX, each given as JSON's name and TMX's.
fn move_members<'a>(from: &mut Members<'a>, to: &mut Node<'a>, names: &[(&str, &'a str)]) {
    for &(key, attribute) in names {
        match take(from, key) {
            Json::Null => {}
            value => to.attributes.push((attribute, text(value))),
        }
    }
}

fn element<'a>(name: &'a str, json: Json<'a>) -> Node<'a> {
    let Json::Object(offset, mut members) = json else { return Node::new(name, 0) };
    let mut node = Node::new(name, offset);
    if name == "layer" {
        layer(&mut node, &mut members);
    } else if name == "tileset" {
        old_tiles(&mut node, &mut members);
    }
    if let image @ Json::String(_) = take(&mut members, "image") {
        let mut child = Node { attributes: vec![("source", text(image))], ..Node::new("image", offset) };
        let names = [("imagewidth", "width"), ("imageheight", "height"), ("transparentcolor", "trans")];
        move_members(&mut members, &mut child, &names);
        node.children.push(child);
    }
    match take(&mut members, "properties") {
        Json::Null => {}
        list => node.children.push(properties(offset, list, take(&mut members, "propertytypes"))),
    }
    node.attributes.reserve_exact(members.len());
    for (key, value) in members {
        // No name that Tiled writes has an escape in it.
        if let Cow::Borrowed(key) = key {
            member(&mut node, key, value);
        }
    }
    node
}

fn member<'a>(node: &mut Node<'a>, key: &'a str, value: Json<'a>) {
    let offset = node.offset;
    match (key, value) {
        (_, Json::Null) => {}
        ("data", value) => node.text = text(value),
        ("text", value @ Json::String(_)) => node.text = text(value),
        ("ellipse" | "capsule" | "point", Json::Literal("true")) => {
            node.children.push(Node::new(key, offset))
        }
        ("polygon" | "polyline", Json::Array(points)) => {
            let mut list = String::new();
            for mut point in points.into_iter().map(members) {
                for (axis, after) in [("x", ','), ("y", ' ')] {
                    list += scalar_ref(&take(&mut point, axis)).unwrap_or("0");
                    list.push(after);
                }
            }
            node.children.push(Node { attributes: vec![("points", list.into())], ..Node::new(key, offset) });
        }
        ("animation", list) => node.children.push(wrap(key, offset, elements("frame", list))),
        ("wangsets", list) => node.children.push(wrap(key, offset, elements("wangset", list))),
        ("terrains", list) => node.children.push(wrap("terraintypes", offset, elements("terrain", list))),
        ("members", list) => node.children.push(properties(offset, list, Json::Null)),
        ("values", list) => {
            let values =
                items(list).into_iter().map(|item| Node { text: text(item), ..Node::new("value", offset) });
            node.children.extend(values);
        }
        ("terrain" | "wangid", value) => node.attributes.push((key, text(value))),
        (_, list @ Json::Array(_)) => {
            let name = match key {
                "colors" => "wangcolor",
                "cornercolors" => "wangcornercolor",
                "edgecolors" => "wangedgecolor",
                _ => key.strip_suffix('s').unwrap_or(key),
            };
            node.children.extend(elements(name, list));
        }
        (_, object @ Json::Object(..)) => node.children.push(element(key, object)),
        (_, value) => node.attributes.push((key, text(value))),
    }
}

fn layer<'a>(node: &mut Node<'a>, members: &mut Members<'a>) {
    match &*text(take(members, "type")) {
        "objectgroup" => node.name = "objectgroup",
        "group" => node.name = "group",
        "imagelayer" => {
            node.name = "imagelayer";
            // Tiled takes an old image layer's position from `x` and `y` in TMX only.
            members.retain(|(key, _)| key != "x" && key != "y");
        }
        "tilelayer" => {
            let mut data = Node::new("data", node.offset);
            let (cells, chunks) = (take(members, "data"), take(members, "chunks"));
            let names =
                [("encoding", "encoding"), ("compression", "compression"), ("startx", "x"), ("starty", "y")];
            move_members(members, &mut data, &names);
            data.attributes.retain(|(_, value)| !value.is_empty());
            data.attributes
                .push(("encoding", if matches!(cells, Json::String(_)) { "base64" } else { "csv" }.into()));
            data.text = text(cells);
            data.children = elements("chunk", chunks);
            node.children.push(data);
        }
        other => {
            node.name = "unknownlayer";
            node.attributes.push(("type", other.to_owned().into()));
        }
    }
}

/// Before Tiled 1.2, tiles and their properties stand in dictionaries keyed by id.
fn old_tiles<'a>(node: &mut Node<'a>, tileset: &mut Members<'a>) {
    match take(tileset, "tiles") {
        Json::Object(_, tiles) => node.children.extend(tiles.into_iter().map(|(id, tile)| {
            let mut tile = element("tile", tile);
            tile.attributes.insert(0, ("id", id));
            tile
        })),
        list => node.children.extend(elements("tile", list)),
    }
    let mut types = Dictionary::new(take(tileset, "tilepropertytypes"));
    for (id, values) in members(take(tileset, "tileproperties")) {
        let children = vec![properties(node.offset, values, types.take(&id))];
        node.children.push(Node { attributes: vec![("id", id)], ..wrap("tile", node.offset, children) });
    }
}

/// An object that may have many members, each to be taken once.
struct Dictionary<'a>(Members<'a>);

impl<'a> Dictionary<'a> {
    fn new(json: Json<'a>) -> Self {
        let mut members = members(json);
        sort_by(&mut members, |a, b| a.0.cmp(&b.0));
        Self(members)
    }

    fn take(&mut self, name: &str) -> Json<'a> {
        let found = self.0.binary_search_by(|(key, _)| (**key).cmp(name));
        found.map_or(Json::Null, |index| std::mem::replace(&mut self.0[index].1, Json::Null))
    }
}

/// A list of properties, or a dictionary of them: a class's members, or a file from before Tiled 1.2.
fn properties<'a>(offset: usize, json: Json<'a>, types: Json<'a>) -> Node<'a> {
    let mut types = Dictionary::new(types);
    let children = match json {
        Json::Object(offset, values) => (values.into_iter())
            .map(|(name, value)| {
                let kind = text(types.take(&name));
                let attributes = vec![("name", name), ("type", kind)];
                with_value(Node { attributes, ..Node::new("property", offset) }, value)
            })
            .collect(),
        list => items(list).into_iter().map(|item| property("property", offset, item)).collect(),
    };
    wrap("properties", offset, children)
}

fn property<'a>(name: &'a str, offset: usize, json: Json<'a>) -> Node<'a> {
    match json {
        Json::Object(offset, mut members)
            if name == "property" || members.iter().any(|(key, _)| key == "value") =>
        {
            let mut node = Node::new(name, offset);
            let names = [
                ("name", "name"),
                ("type", "type"),
                ("propertytype", "propertytype"),
                ("propertyType", "propertytype"),
            ];
            move_members(&mut members, &mut node, &names);
            with_value(node, take(&mut members, "value"))
        }
        bare => with_value(Node::new(name, offset), bare),
    }
}

/// Gives a property its value and, if it states no type, the type that the JSON value has.
fn with_value<'a>(mut node: Node<'a>, value: Json<'a>) -> Node<'a> {
    let kind = match value {
        Json::Literal("true" | "false") => "bool",
        Json::Literal(number) if number.parse::<i64>().is_ok() => "int",
        Json::Literal(_) => "float",
        Json::Object(..) => "class",
        Json::Array(_) | Json::Cells(_) => "list",
        Json::String(_) | Json::Null => "string",
    };
    let offset = node.offset;
    node.attributes.retain(|(_, value)| !value.is_empty());
    node.attributes.push(("type", kind.into()));
    match value {
        Json::Object(..) => node.children.push(properties(offset, value, Json::Null)),
        Json::Array(items) => {
            node.children.extend(items.into_iter().map(|item| property("item", offset, item)))
        }
        Json::Cells(list) => {
            node.children
                .extend(list.split(',').map(|item| property("item", offset, Json::Literal(item.trim()))));
        }
        scalar => node.attributes.push(("value", text(scalar))),
    }
    node
}
