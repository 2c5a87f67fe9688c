//! Broken files give the file, the place and the cause.

use lapwing_tiled::ProblemKind::{self, *};
use lapwing_tiled::{Loader, Problem};
use proptest::prelude::*;

use crate::{load, pack, seeded, tiles, tmj, tmx, twins};

#[track_caller]
fn fails(text: &str, kind: ProblemKind, line: Option<u32>, says: &str) -> Problem {
    let error = load(&[("cave.tmx", text)]).unwrap_err();
    assert_eq!((error.kind, error.line, &*error.file), (kind, line, "cave.tmx"), "{error}");
    assert!(error.message.contains(says), "{error}");
    error
}

#[test]
fn a_file_that_is_cut_short_says_so_wherever_it_is_cut() {
    let xml = tmx("<layer name='é'><data encoding='csv'>1,2,3,4</data></layer><!-- note -->");
    let json = tmj(r#""layers":[{"data":[1,2,3,4],"name":"a\"b","type":"tilelayer","visible":true}]"#);
    for text in [xml, json] {
        for (end, _) in text.char_indices().skip(1) {
            let lines = text[..end].trim_end().lines().count() as u32;
            fails(&text[..end], Syntax, Some(lines), "cut short");
        }
    }
    fails("", Syntax, None, "empty");
}

#[test]
fn merge_conflict_marks_are_named() {
    let conflict = |ours: &str| format!("\n<<<<<<< HEAD\n{ours}\n=======\n{ours}\n>>>>>>> theirs\n");
    for text in [
        tmx(&conflict("<objectgroup/>")),
        tmx(&format!("<layer><data encoding='csv'>1,2,{}</data></layer>", conflict("3,4"))),
        tmj(&conflict(r#""layers":[]"#)),
        tmj(&format!(r#""layers":[{{"type":"tilelayer","data":[1,2,{}]}}]"#, conflict("3,4"))),
    ] {
        fails(&text, MergeConflict, Some(3), "resolve the conflict");
    }
}

#[test]
fn something_else_in_a_files_place_is_named() {
    fails(
        "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
        LfsPointer,
        None,
        "git lfs pull",
    );
    fails("<!DOCTYPE html><html><meta charset=utf-8><p>Not found</html>", WrongKind, None, "a web page");
    fails(r#"{"name":"package"}"#, WrongKind, None, "not a Tiled map");
    fails("hello", WrongKind, None, "neither XML nor JSON");
    assert_eq!(Loader::new("a.png", b"\x89PNG\r\n").unwrap_err().kind, Syntax);
}

#[test]
fn bad_syntax_has_its_line() {
    fails(&tmx("<layer>\n</group>"), Syntax, Some(3), "group");
    fails(&tmx("\n<layer name='a & b'/>"), Syntax, Some(3), "<layer>");
    fails(&tmj("\"a\":1\n\"b\":2"), Syntax, Some(3), "expected `,` or `}`");
    fails(&tmj(r#""source":"art\set.tsx""#), Syntax, Some(2), "backslash");
}

#[test]
fn damaged_tile_data_names_the_layer() {
    let layer =
        |format: &str, data: &str| tmx(&format!("<layer name='floor'><data {format}>{data}</data></layer>"));
    let zlib = "encoding='base64' compression='zlib'";
    fails(
        &layer("encoding='csv'", "1,2,3"),
        TileData,
        Some(2),
        r#""floor" should have 2x2 = 4 cells, but has 3"#,
    );
    fails(&layer("encoding='csv'", "1,2,3,4,5"), TileData, Some(2), "has more");
    fails(&layer("encoding='csv'", "\n1,2\n3,4"), TileData, Some(3), "is a comma missing?");
    fails(&layer("encoding='hex'", "00"), TileData, Some(2), "neither csv nor base64");
    fails(&layer("encoding='base64' compression='lzma'", "AAAA"), TileData, Some(2), "lzma");
    fails(&layer("encoding='base64'", "AA!A"), TileData, Some(2), "bad base64");
    fails(&layer("encoding='base64'", "AAAA"), TileData, Some(2), "middle of a cell");
    fails(&layer(zlib, &pack(&[1, 2, 3, 4], "zlib")[..16]), TileData, Some(2), "does not decompress");
    fails(&layer(zlib, &pack(&vec![0; 1 << 20], "zlib")), TileData, Some(2), "has more");
}

#[test]
fn values_that_tiled_refuses_are_errors() {
    fails(&tmx("").replace("orthogonal", "round"), Invalid, Some(1), "round");
    fails(&tmx("<tileset firstgid='1'><image source='a.png'/></tileset>"), Invalid, Some(2), "tilewidth");
    let polygon = tmx("<objectgroup><object id='9'><polygon points='0,0 NaN,1'/></object></objectgroup>");
    assert_eq!(fails(&polygon, Invalid, Some(2), "NaN,1").object, Some(9));
}

#[test]
fn values_that_tiled_passes_over_are_warnings() {
    let loaded = load(&[(
        "m",
        &tmx("<layer x='left' tintcolor='ff0000' mode='glow'><data><tile gid='3'/></data></layer>
        <objectgroup><object id='7' x='NaN' y='1e999' width='wide'/><object id='7'/></objectgroup>"),
    )])
    .unwrap();
    let places: Vec<_> = loaded.warnings.iter().map(|warning| (warning.line, warning.object)).collect();
    assert_eq!(
        places,
        [[(Some(2), None); 4].as_slice(), &[(Some(3), Some(7)); 3], &[(None, Some(7))]].concat()
    );
    let map = loaded.document.into_map().unwrap();
    assert_eq!((tiles(&map).get(0, 0), map.layers[0].tint), (3, None));
    assert!(map.objects().all(|object| (object.x, object.y, object.width) == (0.0, 0.0, 0.0)));
}

#[test]
fn limits_are_checked_before_any_cell_is_decoded() {
    // The data is damaged, so an error about a limit shows that it was never looked at.
    let layer = |width: u64, height: u64| {
        format!("<layer width='{width}' height='{height}'><data encoding='base64'>!</data></layer>")
    };
    fails(&tmx(&layer(4096, 4096).repeat(16)), TileData, Some(2), "base64");
    fails(&tmx(&layer(4096, 4096).repeat(17)), Limit, Some(2), "cells");
    fails(&tmx(&layer(1, 1 << 20).repeat(10)), Limit, Some(2), "chunks");
    fails(&tmx(&layer(1 << 40, 1)), Limit, Some(2), "width");
    fails(
        &tmx("<layer><data><chunk x='2147483640' y='0'>1</chunk></data></layer>"),
        Limit,
        Some(2),
        "origin",
    );
    fails(&tmx(&"<group>".repeat(100_000)), Limit, Some(2), "nested");
    fails(&tmj(&r#""layers":[{"#.repeat(100_000)), Limit, Some(2), "nested");
}

#[test]
fn groups_nested_as_deep_as_allowed_load() {
    let depth = lapwing_tiled::limits::MAX_DEPTH - 1;
    let map = crate::map(&[("m", &tmx(&("<group>".repeat(depth) + &"</group>".repeat(depth))))]);
    assert_eq!(map.flat_layers().len(), depth);
}

#[test]
fn a_template_cannot_be_copied_without_end() {
    let template = format!("<template><object name='{}'/></template>", "x".repeat(1 << 22));
    let objects = format!("<objectgroup>{}</objectgroup>", "<object name='own' template='t'/>".repeat(100));
    assert_eq!(load(&[("m", &tmx(&objects)), ("t", &template)]).unwrap_err().kind, Limit);
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn a_damaged_map_loads_or_names_its_file(
        sketch in twins::sketch(),
        json: bool,
        edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"09-e.,\"'<>[]{}\\&\xff"[..])), 1..4),
    ) {
        let mut bytes = if json { sketch.json() } else { sketch.xml() }.into_bytes();
        for (place, byte) in edits {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Err(error) = Loader::new("m", &bytes).and_then(Loader::finish) {
            prop_assert!(error.file == "m" || error.chain == ["m"], "{error}");
        }
    }
}
