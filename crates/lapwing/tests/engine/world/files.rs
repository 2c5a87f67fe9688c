//! Maps as assets.

use std::sync::Arc;

use lapwing::Memory;
use lapwing::platform::load_now;
use lapwing::prelude::*;

use super::kit::*;

fn load(files: Memory, path: &str) -> Result<TileMap, String> {
    load_now(Arc::new(files), path).map_err(|error| error.to_string())
}

#[test]
fn a_failure_deep_down_comes_with_the_whole_chain() {
    let files =
        Memory::default().with("maps/a.tmx", room(&[]).replace("tiles.tsx", r"..\art\tiles.tsx").as_str());
    let error = load(files.clone(), "maps/a.tmx").unwrap_err();
    assert!(error.starts_with("maps/a.tmx → art/tiles.tsx: the file is missing"), "{error}");

    let files = files.with("art/tiles.tsx", TILESET);
    let error = load(files.clone(), "maps/a.tmx").unwrap_err();
    assert!(error.starts_with("maps/a.tmx → art/tiles.tsx → art/tiles.png: the file is missing"), "{error}");

    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n";
    let error = load(files.clone().with("art/tiles.png", pointer), "maps/a.tmx").unwrap_err();
    assert!(error.contains("art/tiles.tsx → art/tiles.png: the file is a Git LFS pointer"), "{error}");

    let error = load(files.with("art/tiles.tsx", &TILESET[..130]), "maps/a.tmx").unwrap_err();
    assert!(error.starts_with("maps/a.tmx → art/tiles.tsx: line 3: "), "{error}");
}

#[test]
fn a_tile_that_no_tileset_has_is_a_warning() {
    let map = load(with_maps(&[("a.tmx", room(&[]).replacen(">1,", ">77,", 1))]), "a.tmx").unwrap();
    assert!(map.warnings()[0].to_string().contains("77"), "{:?}", map.warnings());
}

#[test]
fn an_object_takes_defaults_from_the_project_above_its_map() {
    #[derive(Debug, Deserialize, PartialEq)]
    struct Chest {
        gold: u32,
        locked: bool,
    }
    let project = r#"{"propertyTypes": [{"id": 1, "name": "chest", "type": "class", "useAs": ["object"],
        "members": [{"name": "gold", "type": "int", "value": 5}, {"name": "locked", "type": "bool", "value": true}]}]}"#;
    let text = room(&[thing(1, "chest", (0, 0), "Gold=9"), thing(2, "chest", (1, 0), "gold=lots")])
        .replace("tiles.tsx", "../tiles.tsx");
    let map =
        load(with_maps(&[("maps/a.tmx", text)]).with("game.tiled-project", project), "maps/a.tmx").unwrap();
    assert_eq!(map.object(1).unwrap().deserialize(), Ok(Chest { gold: 9, locked: true }));
    let error = map.object(2).unwrap().deserialize::<Chest>().unwrap_err().to_string();
    assert!(error.starts_with("maps/a.tmx: object 2: ") && error.contains("gold"), "{error}");
}

#[test]
fn objects_are_picked_by_their_shapes() {
    let round = r#"<object id="1" x="0" y="0" width="32" height="32"><ellipse/></object>"#;
    let hook = r#"<object id="2" x="40" y="0"><polygon points="0,0 30,0 30,30 20,30 20,10 0,10"/></object>"#;
    let pill = r#"<object id="3" x="80" y="0" width="60" height="20"><capsule/></object>"#;
    let map =
        load(with_maps(&[("a.tmx", room(&[round.into(), hook.into(), pill.into()]))]), "a.tmx").unwrap();
    let picked = |x, y| map.objects_in(Rect::new(x, y, 0.0, 0.0)).first().map(|object| object.id());
    assert_eq!([picked(16.0, 2.0), picked(2.0, 2.0)], [Some(1), None]);
    assert_eq!([picked(65.0, 25.0), picked(45.0, 25.0)], [Some(2), None]);
    assert_eq!([picked(92.0, 1.0), picked(138.0, 10.0), picked(81.0, 1.0)], [Some(3), Some(3), None]);
}
