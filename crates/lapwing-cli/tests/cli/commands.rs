use std::fs;

use lapwing::platform::encode_png;
use lapwing::{Color, Pixels, decode_image};
use serde_json::json;
use tempfile::TempDir;

use crate::{json, lapwing};

/// Two rooms of four cells by one. The door of `a.tmx` leads to the other, whose name is hard to show.
fn rooms() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let room = |objects: &str| {
        format!(
            r#"<map orientation="orthogonal" width="4" height="1" tilewidth="16" tileheight="16">
            <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>
            <layer name="ground" width="4" height="1"><data encoding="csv">1,1,0,1</data></layer>
            <objectgroup name="transportation">{objects}</objectgroup>
            <objectgroup><object id="1" name="start" x="8" y="8"/><object id="2" name="far" x="30" y="8"/></objectgroup></map>"#
        )
    };
    let door = |to| {
        format!(
            r#"<object id="3" x="48" width="16" height="16"><properties><property name="map" value="{to}"/></properties></object>"#
        )
    };
    fs::write(folder.path().join("a.tmx"), room(&door("b &amp; é#.tmx"))).unwrap();
    fs::write(folder.path().join("b & é#.tmx"), room(&door("&lt;script&gt;.tmx"))).unwrap();
    fs::write(folder.path().join("t.png"), encode_png(&Pixels::filled((16, 16), Color::GREEN)).unwrap())
        .unwrap();
    folder
}

#[test]
fn play_walks_through_a_door_and_reports() {
    let folder = rooms();
    let play =
        ["play", "a.tmx", "--headless", "--report", "--at", "far", "--speed", "120", "--saves", "saves"];
    let (status, out, _) =
        lapwing(&folder, &[&play[..], &["--input", "right:10 down:1", "--screenshot", "out.png"]].concat());
    let world = json!({"map": "b & é#.tmx", "x": 14.0, "y": 10.0, "facing": "down", "doors_taken": 1});
    assert_eq!((status, &json(&out)["frame"], &json(&out)["world"]), (0, &json!("play"), &world));
    let picture = decode_image(&fs::read(folder.path().join("out.png")).unwrap()).unwrap();
    assert_eq!((picture.size().to_array(), picture.get(530, 270)), ([960, 540], Color::GREEN));
}

#[test]
fn render_draws_the_whole_map_on_nothing() {
    let folder = rooms();
    assert_eq!(lapwing(&folder, &["render", "a.tmx", "-o", "out.png"]), (0, String::new(), String::new()));
    let picture = decode_image(&fs::read(folder.path().join("out.png")).unwrap()).unwrap();
    assert_eq!(
        picture,
        Pixels::from_fn((64, 16), |x, _| if x / 16 == 2 { Color::CLEAR } else { Color::GREEN })
    );
}

#[test]
fn a_fault_in_the_input_is_status_1_with_the_path_and_the_cause() {
    let folder = rooms();
    fs::write(folder.path().join("cut.tmx"), "<map width=\"4\">\n<layer").unwrap();
    for (arguments, words) in [
        (&["render", "none.tmx", "-o", "out.png"][..], "none.tmx: the file is missing"),
        (&["render", "cut.tmx", "-o", "out.png"], "cut.tmx: line 2"),
        (&["render", "a.tmx", "-o", "no/such/out.png"], "no/such/out.png: cannot save"),
        (&["play", "t.png"], "t.png: "),
        (&["play", "A.tmx"], "the real name is `a.tmx`"),
        (&["play", "a.tmx", "--at", "fra"], "did you mean `far`?"),
        (&["play", "a.tmx", "--config", "none.toml"], "none.toml: the file is missing"),
        (&["play", "a.tmx"], "cannot open a window"),
    ] {
        let (status, out, errors) = lapwing(&folder, arguments);
        assert!(
            status == 1 && out.is_empty() && errors.contains(words),
            "{arguments:?} gave {status}: {errors}"
        );
    }
}

#[test]
fn a_wrong_call_is_status_2() {
    for arguments in [
        &["play"][..],
        &["play", "a.tmx", "--input", "rihgt:3"],
        &["play", "a.tmx", "--speed", "NaN"],
        &["render", "a.tmx"],
    ] {
        assert_eq!(lapwing(".", arguments).0, 2, "{arguments:?}");
    }
}

#[test]
fn check_prints_json_and_draws_names_as_text() {
    let folder = rooms();
    let (status, out, _) = lapwing(&folder, &["check", ".", "--json", "--graph", "out.svg"]);
    let mut report = json(&out);
    assert!(report["problems"][0]["message"].take().as_str().unwrap().contains("<script>.tmx"));
    let problem = json!({"severity": "error", "kind": "missing-map", "file": "b & é#.tmx", "object": 3, "message": null});
    assert_eq!((status, report), (1, json!({"maps": 2, "doors": 2, "problems": [problem]})));

    let svg = fs::read_to_string(folder.path().join("out.svg")).unwrap();
    let mut reader = quick_xml::Reader::from_str(&svg);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    assert!(svg.contains("b &amp; é#.tmx") && svg.contains("&lt;script&gt;") && !svg.contains("<script"));
    assert_eq!(
        [r#"<image "#, r#"class="door""#, r#"class="door error""#].map(|part| svg.matches(part).count()),
        [2, 1, 1]
    );
}
