//! XML to elements.

use std::borrow::Cow;

use quick_xml::events::attributes::Attributes;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion, escape};

use super::{Node, cut_short, too_deep};
use crate::limits::MAX_DEPTH;
use crate::problem::{Problem, ProblemKind, Result};

pub(super) fn parse<'a>(file: &str, text: &'a str) -> Result<Node<'a>> {
    let fault = |offset: usize, cause: &dyn std::fmt::Display| {
        Problem::new(ProblemKind::Syntax, file, format!("bad XML: {cause}")).at(text.as_bytes(), offset)
    };
    // The reader skips a byte-order mark without counting it, which would put its positions off.
    let body = text.trim_start_matches('\u{feff}');
    let skipped = text.len() - body.len();
    let mut reader = Reader::from_str(body);
    let mut open: Vec<Node> = Vec::new();
    loop {
        let offset = skipped + reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| match error {
            // No tag ends after the one that the reader fails on.
            quick_xml::Error::Syntax(_)
                if !text.as_bytes()[offset..].contains(&b'>')
                    || reader.buffer_position() as usize >= body.len() =>
            {
                cut_short(
                    file,
                    text,
                    &format!("a tag that starts on line {}", fault(offset, &"").line.unwrap_or(1)),
                )
            }
            _ => fault(skipped + reader.error_position() as usize, &root_cause(&error)),
        })?;
        let closes = matches!(event, Event::Empty(_) | Event::End(_));
        match (event, open.last_mut()) {
            (Event::Start(tag) | Event::Empty(tag), _) => {
                // A web page in a file's place is seldom XML, and its name says all there is to say.
                if open.is_empty() && tag.name().0.eq_ignore_ascii_case("html") {
                    return Ok(Node::new("html", offset));
                }
                if open.len() == MAX_DEPTH {
                    return Err(too_deep(file).at(text.as_bytes(), offset));
                }
                open.push(element(text, offset, &tag).map_err(|cause| fault(offset, &cause))?);
            }
            (Event::Text(part), Some(node)) => {
                // Tile data is large, and its line ends mean nothing.
                let part = if holds_cells(node) { part.into_inner() } else { part.xml10_content() };
                append(node, part);
            }
            (Event::CData(part), Some(node)) => append(node, part.xml10_content()),
            (Event::GeneralRef(name), Some(node)) => {
                let reference = format!("&{};", &*name);
                *node.text.to_mut() +=
                    &escape::unescape(&reference).map_err(|error| fault(offset, &error))?;
            }
            (Event::Eof, node) => {
                return Err(cut_short(
                    file,
                    text,
                    &node.map_or("its header".into(), |n| format!("<{}>", n.name)),
                ));
            }
            _ => {}
        }
        if closes && let Some(node) = open.pop() {
            match open.last_mut() {
                Some(parent) if node.name == "tile" && holds_cells(parent) => append_cell(parent, &node),
                Some(parent) => {
                    // Most elements have one child at most, and a first push would make room for four.
                    parent.children.reserve_exact(usize::from(parent.children.is_empty()));
                    parent.children.push(node);
                }
                None => return Ok(node),
            }
        }
    }
}

/// Reads a tag from the file's own text, so that the element can borrow from it.
fn element<'a>(text: &'a str, offset: usize, tag: &BytesStart) -> std::result::Result<Node<'a>, String> {
    let content = text.get(offset + 1..offset + 1 + tag.len()).ok_or("a broken tag")?;
    let name = content.get(..tag.name().0.len()).filter(|name| !name.contains('<')).ok_or("a stray `<`")?;
    let mut node = Node::new(name.rsplit(':').next().unwrap_or(name), offset);
    // The check for repeated attributes is quadratic, and the first of them will do.
    for attribute in Attributes::new(content, name.len()).with_checks(false) {
        let attribute = attribute.map_err(|error| format!("in <{name}>: {error}"))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        node.attributes
            .push((attribute.key.0, value.map_err(|error| format!("in <{name}>: {}", root_cause(&error)))?));
    }
    Ok(node)
}

/// The inner error, which is the one that says what is wrong.
fn root_cause(error: &quick_xml::Error) -> String {
    match error {
        quick_xml::Error::Syntax(cause) => cause.to_string(),
        quick_xml::Error::IllFormed(cause) => cause.to_string(),
        quick_xml::Error::Escape(cause) => cause.to_string(),
        _ => "it cannot be decoded".into(),
    }
}

fn holds_cells(node: &Node) -> bool {
    matches!(node.name, "data" | "chunk")
}

fn append<'a>(node: &mut Node<'a>, part: Cow<'a, str>) {
    let has_words = matches!(node.name, "property" | "item" | "text");
    if !has_words && part.trim_ascii_start().is_empty() {
        return;
    }
    if node.text.is_empty() {
        node.text = part;
    } else {
        *node.text.to_mut() += &part;
    }
}

/// Writes a `<tile>` of the oldest data format as CSV, so that a cell costs bytes and not an element.
fn append_cell(data: &mut Node, tile: &Node) {
    let text = data.text.to_mut();
    *text += tile.get("gid").unwrap_or("0");
    text.push(',');
}
