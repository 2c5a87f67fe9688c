use lapwing::WorldMemory;
use lapwing::prelude::*;

use super::kit::*;

/// Each room's door is just to the right of its start, four ticks away.
fn linked(things: &[String]) -> [(&'static str, String); 3] {
    let room_to = |next: &str, things: &[String]| {
        room(&[&[spawn(1, "start", (0, 1)), door(2, (1, 1), &format!("map={next}"))], things].concat())
    };
    [("a.tmx", room_to("b.tmx", &[])), ("b.tmx", room_to("c.tmx", things)), ("c.tmx", room_to("a.tmx", &[]))]
}

fn change(world: &mut World) {
    world.remove(10);
    world.set_property(11, "Open", true);
    world.set_tile("ground", (7, 0), Tile(3 | Tile::FLIP_X));
}

#[track_caller]
fn assert_changed(walk: &Walk, gid: u32) {
    let world = walk.world();
    assert_eq!(world.map().path(), "b.tmx");
    assert!(world.map().object(10).is_none());
    assert_eq!(world.map().object(11).unwrap().properties().bool("open"), Some(true));
    assert_eq!(world.map().tile("ground", (7, 0)), Tile(gid | Tile::FLIP_X));
}

fn things() -> [String; 2] {
    [thing(10, "coin", (5, 0), ""), thing(11, "chest", (6, 0), "open=false")]
}

#[test]
fn a_map_remembers_its_changes_after_it_was_unloaded() {
    let mut walk = Walk::through(&linked(&things()));
    change(&mut walk.go("right:4").world());
    walk.world().memory_budget = 0;
    walk.go("right:4");
    assert_eq!(walk.world().ready_maps().collect::<Vec<_>>(), ["c.tmx"]);
    assert_changed(walk.go("right:8"), 3);
    assert_eq!(walk.reads().iter().filter(|path| *path == "b.tmx").count(), 2);
}

#[test]
fn changes_outlast_an_edit_of_the_file() {
    let mut walk = Walk::through(&linked(&things()));
    change(&mut walk.go("right:4 down:3").world());
    let saved = serde_json::to_string(walk.cx().slots.get_mut::<WorldMemory>()).unwrap();

    // The objects are moved and reordered, one is added, and another tileset takes the first ids.
    let mut edited = linked(&[
        thing(12, "coin", (4, 0), ""),
        thing(11, "chest", (8, 2), ""),
        thing(10, "coin", (9, 2), ""),
    ]);
    let other = TILESET.replace(r#"name="tiles""#, r#"firstgid="1" name="other""#);
    edited[1].1 =
        edited[1].1.replace(r#"<tileset firstgid="1""#, &format!(r#"{other}<tileset firstgid="6""#));
    let mut later = Walk::through(&edited);
    *later.cx().slots.get_mut::<WorldMemory>() = serde_json::from_str(&saved).unwrap();
    assert_changed(later.go("wait:1"), 8);
    assert_eq!((later.at(), later.events().last().unwrap().as_str()), ((8.0, 27.0), "entered b.tmx"));
    assert!(later.world().map().object(12).is_some());
}

#[test]
fn a_new_memory_is_a_new_game() {
    let mut walk = Walk::through(&linked(&things()));
    change(&mut walk.go("right:4").world());
    *walk.cx().slots.get_mut::<WorldMemory>() = WorldMemory::default();
    assert_eq!((walk.go("wait:1").map().as_str(), walk.at()), ("a.tmx", (8.0, 24.0)));
    assert!(walk.go("right:4").world().map().object(10).is_some());
}

#[test]
fn a_changed_property_opens_a_gate_and_turns_a_door() {
    let mut walk = Walk::on(room(&[
        spawn(1, "start", (0, 1)),
        thing(2, "gate", (2, 1), "solid=true"),
        door(3, (4, 1), "spawn=start"),
    ]));
    assert_eq!(walk.go("right:50").at(), (27.0, 24.0));
    walk.world().set_property(2, "solid", false);
    walk.world().set_property(3, "spawn", "");
    walk.world().set_property(3, "spawnX", 150);
    walk.world().set_property(3, "spawnY", 8.0);
    assert_eq!(walk.go("right:33").at(), (150.0, 8.0));
}

#[test]
fn objects_that_share_an_id_are_still_removed_one_by_one() {
    let walk = Walk::on(room(&[thing(4, "coin", (0, 0), ""), thing(4, "collision", (9, 0), "")]));
    walk.world().remove(4);
    let world = walk.world();
    assert_eq!(world.map().objects().map(|object| object.class()).collect::<Vec<_>>(), ["collision"]);
}
