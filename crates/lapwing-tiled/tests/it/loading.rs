//! The loader's conversation with its caller, paths, worlds, and files as people save them.

use lapwing_tiled::{Document, Loader, NeedKind, ProblemKind, resolve_path};

use crate::{load, map, tmj, tmx};

const TILESET: &str =
    "<tileset name='rock' tilewidth='8' tileheight='8'><image source='img/rock.png'/></tileset>";

fn needed(loader: &Loader) -> Vec<String> {
    loader.needs().into_iter().map(|need| need.path).collect()
}

#[test]
fn the_loader_asks_for_all_it_knows_of_at_once_and_for_nothing_twice() {
    let text = tmx(r"<tileset firstgid='1' source='..\sets\A.TSX'/>
        <objectgroup><object template='bat.tx'/><object template='./bat.tx'/></objectgroup>");
    let mut loader = Loader::new("maps/cave.tmx", text.as_bytes()).unwrap();
    assert_eq!(needed(&loader), ["sets/A.TSX", "maps/bat.tx"]);

    let template = br#"{"object":{"gid":1},"tileset":{"firstgid":1,"source":"../sets/b.tsx"}}"#;
    loader.give_file("maps/bat.tx", template).unwrap();
    assert_eq!(needed(&loader), ["sets/A.TSX", "sets/b.tsx"]);

    let on_another_thread = std::thread::spawn(move || {
        loader.give_file("sets/b.tsx", TILESET.as_bytes())?;
        loader.give_file("sets/A.TSX", TILESET.as_bytes())?;
        loader.finish()?.document.into_map()
    });
    let map = on_another_thread.join().unwrap().unwrap();
    let image = map.images().last().unwrap();
    assert_eq!(image.path(), Some("sets/img/rock.png"));
    assert_eq!(map.chain_to(image), ["maps/cave.tmx", "maps/bat.tx", "sets/b.tsx"]);
}

#[test]
fn a_failure_deep_down_has_the_whole_chain() {
    let cave = tmx("<objectgroup><object template='bat.tx'/></objectgroup>");
    let mut files =
        vec![("cave.tmx", &*cave), ("bat.tx", "<template><tileset source='b.tsx'/><object/></template>")];
    let error = load(&files).unwrap_err();
    assert_eq!(error.kind, ProblemKind::Missing);
    assert!(error.to_string().starts_with("cave.tmx -> bat.tx -> b.tsx: cannot be read"), "{error}");

    files.push(("b.tsx", "<world/>"));
    let message = "cave.tmx -> bat.tx -> b.tsx: a tileset is needed here, but this file is a world";
    assert_eq!(load(&files).unwrap_err().to_string(), message);
    assert_eq!(Loader::new("cave.tmx", cave.as_bytes()).unwrap().finish().unwrap_err().file, "bat.tx");
}

#[test]
fn a_map_is_not_its_own_tileset() {
    let error = load(&[("m", &tmx("<tileset firstgid='1' source='m'/>"))]).unwrap_err();
    assert_eq!(error.kind, ProblemKind::WrongKind);
}

#[test]
fn references_resolve_by_spelling() {
    for (holder, reference, resolved) in [
        ("a/b/m.tmx", "../c//./d.png", "a/c/d.png"),
        ("a/m.tmx", "../../../d.png", "../../d.png"),
        ("../m.tmx", "../d.png", "../../d.png"),
        ("/a/m.tmx", "../ö #1%20.png", "/ö #1%20.png"),
        ("a/m.tmx", "/art/d.png", "/art/d.png"),
        ("a/m.tmx", r"C:\art\..\d.png", "C:/d.png"),
        (r"C:\a\m.tmx", "d.png", "C:/a/d.png"),
        ("a/m.tmx", r"\\server\share\d.png", "//server/share/d.png"),
        ("a/m.tmx", "https://example.com/d.png", "https://example.com/d.png"),
        ("m.tmx", ".", "."),
        ("a/m.tmx", "", ""),
    ] {
        assert_eq!(resolve_path(holder, reference), resolved);
    }
}

#[test]
fn a_file_as_people_save_it_equals_a_clean_one() {
    let xml = tmx("<properties><property name='sign'>Öl\nhere</property></properties>
        <layer><data encoding='csv'>\n1,2,\n3,4\n</data></layer>");
    let json = tmj(r#""layers":[{"type":"tilelayer","data":[1,2,3,4]}]"#);
    let newer_xml =
        xml.replace("<layer>", "<lights><light hue='3'/></lights><!-- a note --><layer glow='1'>");
    let newer_json = json.replace(r#""layers""#, r#""lights":[{"hue":[3,null]}],"fog":{},"layers""#);
    for (clean, newer) in [(xml, newer_xml), (json, newer_json)] {
        for saved in
            [format!("\u{feff}{clean}"), clean.replace('\n', "\r\n"), format!("\n {clean}\n\n"), newer]
        {
            assert_eq!(map(&[("m", &saved)]), map(&[("m", &clean)]));
        }
    }
}

#[test]
fn other_encodings_are_read_or_name_their_feature() {
    let text = tmx("<objectgroup name='Höhle'/>");
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin1: Vec<u8> =
        format!("<?xml version='1.0' encoding='ISO-8859-1'?>{text}").chars().map(|c| c as u8).collect();
    for bytes in [utf16, latin1] {
        let result = Loader::new("m", &bytes).and_then(Loader::finish);
        if cfg!(feature = "encodings") {
            assert_eq!(result.unwrap().document.into_map().unwrap().layers[0].name, "Höhle");
        } else {
            assert!(result.unwrap_err().message.contains("`encodings` cargo feature"));
        }
    }
}

#[test]
#[cfg(not(feature = "zstd"))]
fn zstd_data_names_its_feature() {
    let text = tmx("<layer><data encoding='base64' compression='zstd'>AAAA</data></layer>");
    assert!(load(&[("m", &text)]).unwrap_err().message.contains("`zstd` cargo feature"));
}

#[test]
fn a_world_places_listed_maps_then_those_that_its_patterns_find() {
    let text = br#"{"maps":[{"fileName":"../inn.tmx","x":-5,"y":6,"width":7,"height":8}],"patterns":[
        {"regexp":"p(-?\\d+)_(\\d+)\\.tmx","multiplierX":100,"multiplierY":50,"offsetY":1}, {"regexp":"(one)"}]}"#;
    let loader = Loader::new("land/all.world", text);
    if !cfg!(feature = "world-patterns") {
        return assert!(loader.unwrap_err().message.contains("`world-patterns` cargo feature"));
    }
    let mut loader = loader.unwrap();
    assert_eq!((&*loader.needs()[0].path, loader.needs()[0].kind), ("land", NeedKind::Folder));
    loader.give_folder("land", &["p2_3.tmx".into(), "notes.txt".into(), "p-1_0.tmx".into()]);
    let loaded = loader.finish().unwrap();
    assert!(loaded.warnings[0].message.contains("captures x and y"));
    let Document::World(world) = loaded.document else { panic!("a world") };
    let places: Vec<_> = world.maps.iter().map(|map| (&*map.path, map.x, map.y, map.width)).collect();
    assert_eq!(
        places,
        [("inn.tmx", -5, 6, 7), ("land/p-1_0.tmx", -100, 1, 100), ("land/p2_3.tmx", 200, 151, 100)]
    );
}
