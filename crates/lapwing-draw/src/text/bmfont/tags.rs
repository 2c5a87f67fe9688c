//! The text and XML forms, which hold the same tags and attributes.

use std::borrow::Cow;

use glam::IVec2;
use quick_xml::events::Event;
use quick_xml::{Reader, XmlVersion};

use super::{BmFont, FontError, Letter};
use crate::IRect;

type Attributes<'a> = Vec<(&'a str, Cow<'a, str>)>;

pub(super) fn read(text: &str) -> Result<BmFont, FontError> {
    let text = text.trim_start_matches('\u{feff}');
    let mut font = BmFont::default();
    let on_line = |line: usize, cause: String| FontError(format!("line {line}: {cause}"));
    if text.trim_start().starts_with('<') {
        let mut reader = Reader::from_str(text);
        read_xml(&mut reader, &mut font).map_err(|cause| {
            let read = text.bytes().take(reader.buffer_position() as usize);
            on_line(read.filter(|&byte| byte == b'\n').count() + 1, cause)
        })?;
    } else {
        for (index, line) in text.lines().enumerate() {
            let (tag, rest) = line.trim().split_once(char::is_whitespace).unwrap_or_default();
            add(&mut font, tag, &attributes(rest)).map_err(|cause| on_line(index + 1, cause))?;
        }
    }
    Ok(font)
}

fn read_xml(reader: &mut Reader<&[u8]>, font: &mut BmFont) -> Result<(), String> {
    loop {
        match reader.read_event().map_err(|error| error.to_string())? {
            Event::Start(tag) | Event::Empty(tag) => {
                let attributes = tag.attributes().map(|attribute| {
                    let attribute = attribute?;
                    Ok((attribute.key.into_inner(), attribute.normalized_value(XmlVersion::Implicit1_0)?))
                });
                let attributes =
                    attributes.collect::<quick_xml::Result<_>>().map_err(|error| error.to_string())?;
                add(font, tag.name().into_inner(), &attributes)?;
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn attributes(mut rest: &str) -> Attributes<'_> {
    let mut attributes = Vec::new();
    while let Some((before, after)) = rest.split_once('=') {
        let (value, after) = match after.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
            None => after.split_once(char::is_whitespace).unwrap_or((after, "")),
        };
        // Some tools write `letter="""`, which leaves a stray quote before the next name.
        attributes.push((before.split_whitespace().next_back().unwrap_or(""), value.into()));
        rest = after;
    }
    attributes
}

fn add(font: &mut BmFont, tag: &str, attributes: &Attributes) -> Result<(), String> {
    let find = |name: &str| attributes.iter().find(|pair| pair.0 == name).map(|pair| &*pair.1);
    let required = |name: &str| find(name).ok_or_else(|| format!("`{tag}` has no `{name}`"));
    // Some tools write fractions.
    let parse = |name: &str, value: &str| match value.parse::<f32>() {
        Ok(number) if number.abs() < 2e6 => Ok(libm::roundf(number) as i32),
        _ => Err(format!("`{name}` of `{tag}` is {value:?}, which is not a usable number")),
    };
    let number = |name| parse(name, required(name)?);
    let optional = |name| parse(name, find(name).unwrap_or("0"));
    match tag {
        "info" => font.size = optional("size")?,
        "common" => {
            (font.line, font.base) = (number("lineHeight")?, number("base")?);
            font.packed = optional("packed")? != 0;
        }
        "page" if number("id")? as usize == font.pages.len() => font.pages.push(required("file")?.into()),
        "page" => return Err(format!("pages are out of order: this one must have id {}", font.pages.len())),
        "char" => font.letters.push(Letter {
            code: number("id")? as u32,
            area: IRect::new(number("x")?, number("y")?, number("width")?, number("height")?),
            offset: IVec2::new(optional("xoffset")?, optional("yoffset")?),
            advance: number("xadvance")?,
            page: optional("page")? as usize,
        }),
        "kerning" => {
            font.kerning.push((number("first")? as u32, number("second")? as u32, number("amount")?))
        }
        _ => {}
    }
    Ok(())
}
