//! JSON to a tree that borrows from the file.
//!
//! `serde_json` reads the escapes in strings, but not the structure: it can neither say where a value
//! starts nor step over an array of millions of cells without visiting each.

use std::borrow::Cow;

use super::{cut_short, too_deep};
use crate::limits::MAX_DEPTH;
use crate::problem::{Problem, ProblemKind, Result};

pub(super) enum Json<'a> {
    Null,
    /// A number or a boolean, as written.
    Literal(&'a str),
    String(Cow<'a, str>),
    /// The inside of a `data` array of numbers, unread. It is CSV as it stands.
    Cells(&'a str),
    Array(Vec<Json<'a>>),
    /// Where it starts, and its members.
    Object(usize, Vec<(Cow<'a, str>, Json<'a>)>),
}

pub(super) fn parse<'a>(file: &str, text: &'a str) -> Result<Json<'a>> {
    let mut parser = Parser { file, text, at: 0 };
    let value = parser.value(0)?;
    match parser.peek() {
        Ok(_) => Err(parser.expected("the end of the file")),
        Err(_) => Ok(value),
    }
}

struct Parser<'f, 'a> {
    file: &'f str,
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'_, 'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn skip_space(&mut self) {
        self.at = self.text.len() - self.rest().trim_ascii_start().len();
    }

    fn peek(&mut self) -> Result<u8> {
        self.skip_space();
        self.rest().first().copied().ok_or_else(|| cut_short(self.file, self.text, "a JSON array or object"))
    }

    fn eat(&mut self, byte: u8) -> Result<bool> {
        let found = self.peek()? == byte;
        self.at += usize::from(found);
        Ok(found)
    }

    fn expected(&self, what: &str) -> Problem {
        let found = self.text[self.at..].chars().next().unwrap_or(' ');
        let message = format!("bad JSON: expected {what}, found {found:?}");
        Problem::new(ProblemKind::Syntax, self.file, message).at(self.text.as_bytes(), self.at)
    }

    fn value(&mut self, depth: usize) -> Result<Json<'a>> {
        if depth > MAX_DEPTH {
            return Err(too_deep(self.file).at(self.text.as_bytes(), self.at));
        }
        if self.eat(b'{')? {
            let (start, mut members) = (self.at, Vec::new());
            while self.has_more(b'}', members.is_empty())? {
                let key = self.string()?;
                if !self.eat(b':')? {
                    return Err(self.expected("`:`"));
                }
                let cells = if key == "data" { self.cells()? } else { None };
                members.push((key, cells.map_or_else(|| self.value(depth + 1), Ok)?));
            }
            Ok(Json::Object(start, members))
        } else if self.eat(b'[')? {
            let mut items = Vec::new();
            while self.has_more(b']', items.is_empty())? {
                items.push(self.value(depth + 1)?);
            }
            Ok(Json::Array(items))
        } else if self.peek()? == b'"' {
            self.string().map(Json::String)
        } else {
            self.literal()
        }
    }

    /// Steps over the comma before an item, or over the closing bracket. A last comma is let pass.
    fn has_more(&mut self, close: u8, first: bool) -> Result<bool> {
        if !first && !self.eat(b',')? && self.peek()? != close {
            return Err(self.expected(&format!("`,` or `{}`", char::from(close))));
        }
        Ok(!self.eat(close)?)
    }

    fn cells(&mut self) -> Result<Option<Json<'a>>> {
        let is_array = self.peek()? == b'[';
        if !is_array || !matches!(self.rest()[1..].trim_ascii_start(), [b'0'..=b'9' | b'-', ..]) {
            return Ok(None);
        }
        let length =
            memchr::memchr(b']', self.rest()).ok_or_else(|| cut_short(self.file, self.text, "tile data"))?;
        let cells = &self.text[self.at + 1..self.at + length];
        self.at += length + 1;
        Ok(Some(Json::Cells(cells)))
    }

    fn literal(&mut self) -> Result<Json<'a>> {
        let length =
            self.rest().iter().take_while(|b| b.is_ascii_alphanumeric() || b"+-.".contains(b)).count();
        let word = &self.text[self.at..self.at + length];
        let is_number =
            word.bytes().all(|byte| byte.is_ascii_digit()) && length > 0 || word.parse::<f64>().is_ok();
        if !is_number && !matches!(word, "true" | "false" | "null") && length < self.rest().len() {
            return Err(self.expected("a value"));
        }
        self.at += length;
        Ok(if word == "null" { Json::Null } else { Json::Literal(word) })
    }

    fn string(&mut self) -> Result<Cow<'a, str>> {
        if self.peek()? != b'"' {
            return Err(self.expected("a name in double quotes"));
        }
        let rest = self.rest();
        let is_escaped =
            |end: usize| rest[..end].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1;
        let end = memchr::memchr_iter(b'"', rest).skip(1).find(|&end| !is_escaped(end));
        let end = end.ok_or_else(|| cut_short(self.file, self.text, "a string"))?;
        let quoted = &self.text[self.at..=self.at + end];
        let string = match memchr::memchr(b'\\', quoted.as_bytes()) {
            None => Cow::Borrowed(&quoted[1..end]),
            Some(_) => Cow::Owned(serde_json::from_str(quoted).map_err(|_| {
                let message = r"bad JSON: a string has a broken escape; write a backslash as `\\`";
                Problem::new(ProblemKind::Syntax, self.file, message).at(self.text.as_bytes(), self.at)
            })?),
        };
        self.at += end + 1;
        Ok(string)
    }
}
