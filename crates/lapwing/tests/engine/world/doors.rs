use lapwing::ReadError;
use lapwing::prelude::*;

use super::kit::*;

/// Two rooms. The door of the first is at x = 80, so a walk to the right meets it on tick 68.
fn rooms(properties: &str, second: &[String]) -> [(&'static str, String); 2] {
    [("a.tmx", room(&[spawn(1, "start", (0, 1)), door(2, (5, 1), properties)])), ("b.tmx", room(second))]
}

fn entry() -> [String; 1] {
    [spawn(1, "Entry", (2, 2))]
}

#[test]
fn a_door_leads_to_a_named_spawn_or_to_coordinates() {
    let mut walk = Walk::through(&rooms("Map=b.tmx SPAWN=entry facing=up", &entry()));
    assert_eq!(walk.go("right:67").map(), "a.tmx");
    let report = walk.go("right:1").report();
    assert_eq!(
        report["world"],
        serde_json::json!({"map": "b.tmx", "x": 40.0, "y": 40.0, "facing": "up", "doors_taken": 1})
    );
    let traveller = walk.world().traveller().clone();
    assert_eq!(
        (traveller.previous_map.as_deref(), traveller.previous_position),
        (Some("a.tmx"), vec2(76.0, 24.0))
    );
    assert_eq!(traveller.gait, (true, 67), "the walk's animation goes on where it was");

    assert_eq!(
        Walk::through(&rooms("map=b.tmx spawnX=100 spawnY=12.5", &[])).go("right:68").at(),
        (100.0, 12.5)
    );
    assert_eq!(
        Walk::through(&rooms("map=b.tmx", &[spawn(1, "start", (7, 0))])).go("right:68").at(),
        (120.0, 8.0)
    );
}

#[test]
fn any_object_on_the_transportation_layer_is_a_door() {
    let objects = format!(
        r#"<objectgroup name="Transportation">{}</objectgroup>"#,
        thing(2, "", (9, 1), "spawnX=8 spawnY=8")
    );
    let mut walk = Walk::on(layered(&[".........."; 3], &objects));
    walk.world().teleport((130.0, 24.0));
    assert_eq!(walk.go("right:10").at(), (8.0, 8.0));
    assert_eq!(walk.world().doors().count(), 1);
}

#[test]
fn a_held_key_stays_held_through_a_door_and_loses_no_tick() {
    let mut walk = Walk::through(&rooms("map=b.tmx spawn=entry", &entry()));
    assert_eq!(walk.go("right:78").at(), (50.0, 40.0));
}

#[test]
fn no_speed_skips_a_door_or_touches_what_lies_behind_it() {
    let thin = r#"<object id="2" class="door" x="80" y="24"><properties><property name="map" value="b.tmx"/></properties><point/></object>"#;
    for speed in [600.0, 9000.0, 1e12] {
        let first = room(&[spawn(1, "start", (0, 1)), thin.into(), thing(3, "coin", (7, 1), "")]);
        let mut walk = Walk::through(&[("a.tmx", first), ("b.tmx", room(&[]))]);
        walk.speed(speed);
        while walk.map() == "a.tmx" && walk.at().0 < 150.0 {
            walk.go("right:1");
        }
        assert_eq!(walk.map(), "b.tmx", "{speed}");
        assert!(!walk.events().contains(&"touched 3".into()));
    }
}

#[test]
fn a_door_that_the_player_arrives_on_sleeps_until_they_have_left_it() {
    let back = [spawn(1, "entry", (2, 1)), door(2, (2, 1), "map=a.tmx spawn=start")];
    let mut walk = Walk::through(&rooms("map=b.tmx spawn=entry", &back));
    assert_eq!(walk.go("right:68 wait:30 left:5 right:20").map(), "b.tmx");
    assert_eq!(walk.go("left:3").map(), "a.tmx");
}

#[test]
fn the_player_is_placed_before_anything_on_the_new_map_is_tested() {
    // One thing lies where the player stood on the last map, and one where they arrive.
    let second = [spawn(1, "entry", (2, 2)), thing(5, "trap", (4, 1), ""), thing(6, "coin", (2, 2), "")];
    let mut walk = Walk::through(&rooms("map=b.tmx spawn=entry", &second));
    walk.go("right:60").events();
    assert_eq!(walk.go("right:8 wait:1").events(), ["door 2", "entered b.tmx", "touched 1", "touched 6"]);
}

#[test]
fn a_trip_or_a_teleport_is_never_drawn_on_the_way() {
    let wide = ["..............................."; 9];
    let mut walk =
        Walk::on(map(&wide, &[spawn(1, "start", (6, 4)), door(2, (7, 4), "spawnX=400 spawnY=72")]));
    (walk.world().fade_seconds, walk.world().camera.lag) = (0.0, 0.9);
    walk.world().set_tile("ground", (24, 3), Tile(2));
    walk.press(Key::Right);
    while walk.world().traveller().doors_taken == 0 {
        walk.tick(1);
    }
    assert_eq!(walk.world().camera.position(), vec2(400.0, 72.0));
    assert_eq!(walk.picture_at(0.0), walk.picture_at(1.0));
    walk.tick(5);
    assert_ne!(walk.picture_at(0.0), walk.picture_at(1.0));
    walk.world().teleport((200.0, 72.0));
    assert_eq!(walk.picture_at(0.0), walk.picture_at(1.0));
}

#[test]
fn a_door_that_leads_nowhere_leaves_the_player_at_it_with_the_cause() {
    for (properties, cause) in [
        ("map=c.tmx", "a.tmx → c.tmx: the file is missing"),
        ("map=B.tmx", "the real name is `b.tmx`"),
        ("map=b.tmx spawn=entyr", "b.tmx: there is no spawn named `entyr`; did you mean `Entry`?"),
        ("map=b.tmx spawnX=900 spawnY=8", "is outside the map, which is 10x3 cells"),
        ("map=b.tmx spawnX=9", "`spawnX` and `spawnY` must both be given"),
        ("map=b.tmx spawnX=nine spawnY=9", "`spawnX` is `nine`, not a number"),
        ("map=b.tmx facing=sideways", "`facing` is `sideways`"),
        ("map=b.tmx tileset=night.png", "night.png: the file is missing"),
        ("back=true", "nowhere to go back to"),
    ] {
        let mut walk = Walk::through(&rooms(properties, &entry()));
        let events = walk.go("right:68").events();
        assert!(events.last().unwrap().contains(cause), "{properties}: {events:?}");
        assert_eq!((walk.map().as_str(), walk.at()), ("a.tmx", (76.0, 24.0)));
        assert_eq!(walk.color_at(8.0, 8.0), FLOOR, "the screen is not left dark");
        assert_eq!(walk.go("left:10").at(), (66.0, 24.0));
    }
}

#[test]
fn a_door_whose_map_failed_works_once_the_file_arrives() {
    let mut walk = Walk::through(&[
        ("a.tmx", room(&[spawn(1, "start", (0, 1)), door(2, (5, 1), "map=b.tmx")])),
        ("b.tmx", room(&[spawn(1, "start", (0, 1)), door(2, (1, 1), "map=c.tmx")])),
        ("c.tmx", room(&[])),
    ]);
    walk.hold_loads(|path| path == "c.tmx").play("right:68");
    walk.fail("c.tmx", ReadError::Unreadable("no network".into())).hold_loads(|_| false);
    assert_eq!(walk.go("right:4").map(), "c.tmx");
}

#[test]
fn the_game_can_refuse_a_trip_or_send_it_elsewhere() {
    let mut walk = Walk::through(&rooms("map=b.tmx spawn=entry", &entry()));
    walk.on_event(|world, _| world.stay());
    assert_eq!((walk.go("right:100").map().as_str(), walk.at()), ("a.tmx", (108.0, 24.0)));
    walk.on_event(|world, event| {
        if let WorldEvent::Door(_) = event {
            world.travel(Destination::map("b.tmx").at((99.0, 9.0)).facing(Facing::Up));
        }
    });
    assert_eq!((walk.go("left:8").map().as_str(), walk.at()), ("b.tmx", (99.0, 9.0)));
}

#[test]
fn a_door_may_need_a_press() {
    let mut walk = Walk::through(&rooms("map=b.tmx spawn=entry press=true", &entry()));
    assert_eq!(walk.go("enter right:80 wait:5").map(), "a.tmx");
    assert_eq!(walk.go("enter").map(), "b.tmx");
}

#[test]
fn a_door_may_lead_back_to_where_the_player_came_from() {
    let mut walk = Walk::through(&rooms(
        "map=b.tmx spawn=entry",
        &[spawn(1, "entry", (2, 2)), door(2, (1, 2), "back=true")],
    ));
    assert_eq!((walk.go("right:68 left:4 wait:20").map().as_str(), walk.at()), ("a.tmx", (76.0, 24.0)));
    assert_eq!(walk.world().traveller().doors_taken, 2);
}

#[test]
fn a_door_may_draw_its_map_with_another_image() {
    let maps = rooms(
        "map=b.tmx spawn=entry tileset=night.png",
        &[spawn(1, "entry", (2, 2)), door(2, (1, 2), "map=a.tmx")],
    );
    let mut walk = Walk::new(with_maps(&maps).with("night.png", png((80, 16), |_, _| Color::BLUE)), "a.tmx");
    assert!(walk.tick(2).reads().contains(&"night.png".into()), "the image is prefetched");
    assert_eq!(walk.go("right:68").color_at(150.0, 8.0), Color::BLUE);
    assert_eq!(walk.go("left:4").color_at(150.0, 8.0), FLOOR);
}

#[test]
fn the_screen_fades_out_and_in_and_never_shows_a_loading_screen() {
    let mut walk = Walk::through(&rooms("map=b.tmx spawn=entry", &entry()));
    assert!(walk.reads().contains(&"b.tmx".into()), "the map behind the door is prefetched");
    walk.hold_loads(|_| true).play("right:67 wait:1").press(Key::Right);
    let greens: Vec<_> = (0..20)
        .map(|_| {
            walk.tick(1);
            walk.color_at(150.0, 8.0).g
        })
        .collect();
    let darkest = greens.iter().position(|&green| green == 0).unwrap();
    assert!(greens[..=darkest].is_sorted_by(|a, b| a > b) && greens[darkest..].is_sorted(), "{greens:?}");
    assert_eq!((greens[0], greens[19], walk.map().as_str()), (FLOOR.g, FLOOR.g, "b.tmx"));
}

#[test]
fn doors_join_maps_from_arrays_and_from_tiled() {
    let mut walk = Walk::through(&rooms("map=cellar spawn=stairs", &entry()));
    let sheet = SpriteSheet::grid(&Image::new(lapwing::Pixels::filled((8, 8), Color::RED)), (8, 8));
    let cellar =
        ArrayMap::new("cellar", &sheet).tile(1, 0).tiles("floor", [[1, 1, 1]]).spawn("stairs", (0, 0));
    walk.world().add_map(cellar.door((2, 0), "b.tmx", "entry").build().unwrap());
    assert_eq!((walk.go("right:68").map().as_str(), walk.at()), ("cellar", (4.0, 4.0)));
    assert_eq!(walk.world().player().size, vec2(5.0, 4.0), "the default box still fits a cell");
    assert_eq!(walk.go("right:10").map(), "b.tmx");
}
