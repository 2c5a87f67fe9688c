use std::sync::Arc;

use lapwing::platform::load_now;
use lapwing::prelude::*;

use super::kit::*;

fn walk_with(config: &str, first: String, second: String) -> Walk {
    Walk::new(with_maps(&[("a.tmx", first), ("b.tmx", second)]).with("lapwing.toml", config), "a.tmx")
}

fn start() -> String {
    spawn(1, "start", (0, 1))
}

#[test]
fn tuxemons_packed_doors_and_walls_are_understood() {
    let config = include_str!("../../../../../conventions/tuxemon.toml");
    let act = |id, cell, value| thing(id, "event", cell, "act10=X").replace('X', value);
    let first = room(&[
        start(),
        act(2, (1, 1), "play_music town"),
        act(3, (3, 1), "transition_teleport b.tmx,6,2,0.3"),
    ]);
    let mut walk = walk_with(config, first, room(&[thing(1, "collision-line", (8, 2), "")]));
    assert_eq!(walk.world().doors().count(), 1);
    assert_eq!((walk.go("right:36").map().as_str(), walk.at()), ("b.tmx", (104.0, 40.0)));
    assert_eq!(walk.go("right:50").at(), (123.0, 40.0));
}

#[test]
fn source_of_manas_doors_find_their_map_by_its_name_property() {
    let config = include_str!("../../../../../conventions/sourceofmana.toml");
    let warp =
        |id, cell, name| thing(id, "Warp", cell, &format!("dest_map={name} dest_pos_x=4 dest_pos_y=0"));
    let hold = room(&[warp(1, (5, 0), "Hole")]).replacen(
        "<tileset",
        r#"<properties><property name="name" value="Hold"/></properties><tileset"#,
        1,
    );
    let mut walk = walk_with(config, room(&[start(), warp(2, (1, 1), "Hold")]), hold);
    assert_eq!((walk.go("right:4").map().as_str(), walk.at()), ("b.tmx", (72.0, 8.0)));
    let events = walk.go("right:4").events();
    assert!(events.last().unwrap().contains("`Hole`; did you mean `Hold`?"), "{events:?}");
}

#[test]
fn names_of_layers_starts_and_stems_can_be_chosen() {
    let config = r#"
        start.names = ["hero"]
        collision = { layers = ["Blocked"], properties = { kind = "rock" } }
        doors = { layers = ["Exits"], target = "stem", properties = { map = "to" } }"#;
    let exits = format!(r#"<objectgroup name="exits">{}</objectgroup>"#, thing(2, "", (0, 0), "to=b"));
    let things = format!("<objectgroup>{}</objectgroup>", spawn(1, "hero", (2, 0)));
    let first = layered(&["....."], &(layer(2, "blocked", &["    ."]) + &exits + &things));
    let mut walk = walk_with(config, first, room(&[start(), thing(2, "", (2, 1), "kind=Rock")]));
    assert_eq!(walk.go("right:50").at(), (59.0, 8.0));
    assert_eq!((walk.go("left:39 right:50").map().as_str(), walk.at()), ("b.tmx", (27.0, 24.0)));
}

#[test]
fn a_mistake_in_the_file_is_named() {
    for (config, words) in [
        ("[doors]\nclases = []", "unknown field `clases`"),
        ("[doors]\nunits = \"cells\"", "line 2"),
        ("doors.properties.spwn = \"to\"", "a door has no property `spwn`; did you mean `spawn`?"),
    ] {
        let files = with_maps(&[("a.tmx", room(&[]))]).with("lapwing.toml", config);
        let error = load_now::<TileMap>(Arc::new(files), "a.tmx").unwrap_err().to_string();
        assert!(error.starts_with("a.tmx → lapwing.toml: ") && error.contains(words), "{error}");
    }
}
