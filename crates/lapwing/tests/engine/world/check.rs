use lapwing::Memory;
use lapwing::check::Severity::{self, Error, Warning};
use lapwing::testing::check_maps;

use super::kit::*;

type Found = (Severity, &'static str, String, Option<u32>);

fn found(files: Memory, path: &str) -> (Vec<Found>, String) {
    let report = check_maps(files, path);
    (
        report.problems.iter().map(|p| (p.severity, p.kind, p.file.clone(), p.object)).collect(),
        report.to_string(),
    )
}

fn pair(properties: &str) -> Memory {
    let first = room(&[spawn(1, "start", (0, 1)), door(7, (5, 1), properties)]);
    with_maps(&[
        ("a.tmx", first),
        ("b.tmx", map(&["..#", "..."], &[spawn(1, "entry", (0, 0)), door(2, (2, 1), "map=a.tmx")])),
    ])
}

#[test]
fn a_sound_world_has_no_problems() {
    for path in ["a.tmx", ""] {
        let files = pair("map=b.tmx spawn=entry").with("hero.sheet.json", r#"{"image": "tiles.png"}"#);
        assert_eq!(found(files, path), (vec![], "2 maps, 2 doors, 0 errors, 0 warnings".into()));
    }
}

#[test]
fn a_fault_in_a_doors_target_or_spawn_is_reported_on_the_door() {
    for (properties, severity, kind, words) in [
        ("map=bb.tmx", Error, "missing-map", "did you mean `b.tmx`?"),
        ("map=B.tmx", Error, "wrong-case", "the real name is `b.tmx`"),
        ("map=b.tmx spawn=entri", Error, "missing-spawn", "did you mean `entry`?"),
        ("map=b.tmx spawnX=49 spawnY=8", Error, "spawn-outside", "3x2 cells"),
        ("map=b.tmx spawnX=40 spawnY=8", Error, "spawn-in-wall", "40,8"),
        ("map=b.tmx spawnY=8", Error, "bad-door", "both"),
        ("map=b.tmx tileset=tile.png", Error, "missing-file", "did you mean `tiles.png`?"),
        ("map=b.tmx spwan=entry", Warning, "misspelt-property", "did you mean `spawn`?"),
    ] {
        let (problems, text) = found(pair(properties), "a.tmx");
        assert_eq!(problems, [(severity, kind, "a.tmx".into(), Some(7))], "{text}");
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_missing_image_is_the_fault_of_the_file_that_names_it() {
    let files = pair("map=b.tmx").with("b.tmx", room(&[]).replace("tiles.tsx", "b.tsx").as_str());
    let (problems, _) =
        found(files.with("b.tsx", TILESET.replace("tiles.png", "Tiles.png").as_str()), "a.tmx");
    assert_eq!(
        problems,
        [(Error, "broken-map", "a.tmx".into(), Some(7)), (Error, "wrong-case", "b.tsx".into(), None)]
    );
    assert_eq!(found(with_maps(&[]), "a.tmx").0, [(Error, "missing-file", "a.tmx".into(), None)]);
}

#[test]
fn unreachable_maps_and_dead_ends_are_warnings() {
    let files = pair("map=b.tmx").with("b.tmx", room(&[]).as_str());
    let orphan = room(&[spawn(1, "start", (0, 0))]).replace("tiles.tsx", "../tiles.tsx");
    let (problems, _) = found(files.with("Old/0.tmx", orphan.as_str()), "");
    assert_eq!(
        problems,
        [
            (Warning, "unreachable-map", "Old/0.tmx".into(), None),
            (Warning, "no-way-out", "b.tmx".into(), None)
        ]
    );
}

#[test]
fn a_door_must_be_walkable_from_some_arrival() {
    let walled = |rows: &[&str], more: &[String]| {
        let objects = [&[spawn(1, "start", (0, 0)), door(2, (4, 0), "spawn=start")], more].concat();
        found(with_maps(&[("a.tmx", map(rows, &objects))]), "a.tmx").0
    };
    assert_eq!(walled(&["..#..", "..#.."], &[]), [(Warning, "unreachable-door", "a.tmx".into(), Some(2))]);
    assert_eq!(walled(&["..#..", "....."], &[]), []);
    assert_eq!(walled(&["..#..", "..#.."], &[door(3, (1, 1), "spawnX=56 spawnY=24")]), []);
    // A gap of 11 pixels, which lies on no half cell.
    let gap = r#"<object id="3" class="collision" x="32" y="0" width="9" height="9"/><object id="4" class="collision" x="32" y="20" width="9" height="12"/>"#;
    assert_eq!(walled(&[".....", "....."], &[gap.into()]), []);
}

#[test]
fn the_maps_of_a_world_reach_each_other() {
    let (problems, text) = found(super::streaming::patchwork(4, 3), "land.world");
    assert_eq!((problems, text.as_str()), (vec![], "12 maps, 0 doors, 0 errors, 0 warnings"));
}
