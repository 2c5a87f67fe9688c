//! Bytes to text, and the accidents that leave something else in a file's place.

use std::borrow::Cow;

use crate::problem::{Problem, ProblemKind, Result};

/// The encoding that an XML declaration names.
fn declared_encoding(bytes: &[u8]) -> Option<String> {
    match quick_xml::Reader::from_reader(bytes.strip_prefix(b"<?xml").and(Some(bytes))?).read_event() {
        Ok(quick_xml::events::Event::Decl(declaration)) => Some(declaration.encoding()?.ok()?.into_owned()),
        _ => None,
    }
}

fn not_text(file: &str, bytes: &[u8], encoding: &str) -> Problem {
    let message = format!("not valid {encoding} text; if this is a Tiled file, save it as UTF-8");
    let valid = std::str::from_utf8(bytes).map_or_else(|error| error.valid_up_to(), |_| 0);
    Problem::new(ProblemKind::Syntax, file, message).at(bytes, valid)
}

#[cfg(feature = "encodings")]
pub(crate) fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    use encoding_rs::{Encoding, UTF_8};

    // A declaration that reads as ASCII is not in UTF-16, whatever it says: hence `output_encoding`.
    let declared = declared_encoding(bytes).and_then(|label| Encoding::for_label(label.as_bytes()));
    match declared.map_or(UTF_8, Encoding::output_encoding).decode(bytes) {
        (text, _, false) => Ok(text),
        (_, encoding, true) => Err(not_text(file, bytes, encoding.name())),
    }
}

#[cfg(not(feature = "encodings"))]
pub(crate) fn decode<'a>(file: &str, bytes: &'a [u8]) -> Result<Cow<'a, str>> {
    let foreign = declared_encoding(bytes).is_some_and(|label| !label.eq_ignore_ascii_case("utf-8"));
    if (foreign && !bytes.is_ascii()) || matches!(bytes, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]) {
        return Err(Problem::needs_feature(file, "the text is not UTF-8", "encodings"));
    }
    let text = std::str::from_utf8(bytes).map_err(|_| not_text(file, bytes, "UTF-8"))?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// Replaces a failure with its real cause, where the file shows one.
pub(crate) fn explain(problem: Problem, text: &str) -> Problem {
    if text.starts_with("version https://git-lfs") {
        let message = "this is a Git LFS pointer, not the file itself; run `git lfs pull`";
        return Problem::new(ProblemKind::LfsPointer, &problem.file, message);
    }
    let starts_line = |offset: usize| offset == 0 || text.as_bytes()[offset - 1] == b'\n';
    let first = |mark| text.match_indices(mark).map(|(offset, _)| offset).find(|&offset| starts_line(offset));
    match ["<<<<<<<", "=======", ">>>>>>>"].into_iter().filter_map(first).min() {
        Some(offset)
            if matches!(
                problem.kind,
                ProblemKind::Syntax | ProblemKind::TileData | ProblemKind::WrongKind
            ) =>
        {
            let message = "the file has merge-conflict marks; resolve the conflict and remove them";
            Problem::new(ProblemKind::MergeConflict, &problem.file, message).at(text.as_bytes(), offset)
        }
        _ => problem,
    }
}
