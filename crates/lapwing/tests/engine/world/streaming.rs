//! `.world` files, prefetching and the memory budget.

use lapwing::prelude::*;
use lapwing::{Memory, Random};

use super::kit::*;

/// A world of `columns` by `rows` maps of 160 by 96 pixels, named `m-X-Y.tmx`.
pub fn patchwork(columns: u32, rows: u32) -> Memory {
    let world = r#"{"type": "world", "patterns": [{"regexp": "m-(\\d+)-(\\d+)\\.tmx", "multiplierX": 160, "multiplierY": 96,
        "mapWidth": 160, "mapHeight": 96}]}"#;
    let text = map(
        &["..........", "..........", "..........", "..........", "..........", "#........."],
        &[thing(1, "coin", (0, 2), "")],
    );
    let places = (0..columns).flat_map(|x| (0..rows).map(move |y| format!("m-{x}-{y}.tmx")));
    places.fold(files().with("land.world", world), |files, path| files.with(&path, text.as_str()))
}

#[test]
fn the_player_walks_across_borders_with_no_door_and_no_jolt() {
    let mut walk = Walk::new(patchwork(3, 1), "land.world");
    walk.world().teleport((150.0, 8.0));
    assert_eq!(walk.color_at(168.0, 88.0), WALL, "the next map shows");
    walk.press(Key::Right);
    // The next map's wall moves one pixel a tick on screen, also on the tick of the crossing.
    for tick in 1..20 {
        let picture = walk.tick(1).picture_at(0.0);
        assert_eq!((0..160).find(|&x| picture.get(x, 88) == WALL), Some(91 - tick), "tick {tick}");
    }
    assert_eq!((walk.map().as_str(), walk.at()), ("m-1-0.tmx", (9.0, 8.0)));
    assert_eq!(walk.report()["world"]["doors_taken"], 0);
    assert_eq!(walk.events(), ["entered m-0-0.tmx", "entered m-1-0.tmx"]);
}

#[test]
fn the_next_maps_walls_and_the_worlds_edge_stop_the_player() {
    let mut walk = Walk::new(patchwork(2, 1), "land.world");
    assert_eq!(walk.go("down:99 right:200").at(), (155.0, 92.0));
    assert_eq!((walk.go("up:99 right:400").map().as_str(), walk.at()), ("m-1-0.tmx", (155.0, 4.0)));
}

#[test]
fn a_map_that_has_not_arrived_is_a_wall_until_it_does() {
    let mut walk = Walk::new(patchwork(6, 1), "land.world");
    walk.hold_loads(|path| path == "m-4-0.tmx").press(Key::Right).tick(700);
    assert_eq!((walk.map().as_str(), walk.at().0), ("m-3-0.tmx", 155.0));
    walk.deliver("m-4-0.tmx").tick(20);
    assert_eq!(walk.map(), "m-4-0.tmx");
}

#[test]
fn a_world_of_a_thousand_maps_plays_within_its_budget_and_remembers() {
    let mut walk = Walk::new(patchwork(40, 25), "land.world");
    walk.world().memory_budget = 100_000;
    walk.world().remove(1);
    walk.speed(600.0).go("up:3 right:30");
    walk.world().remove(1);
    let (changed, mut most) = (walk.map(), 0);
    for steps in ["right:16", "down:10", "left:16", "up:10"] {
        for _ in 0..40 {
            most = most.max(walk.go(steps).cx().assets.count());
            assert!(walk.world().memory_used() <= 100_000);
        }
    }
    assert!(
        walk.reads().len() > 200 && most < 60,
        "{} files were read, and {most} held at once",
        walk.reads().len()
    );
    walk.world().travel(Destination::map(&changed));
    assert!(walk.go("wait:1").world().map().object(1).is_none());
}

/// A hall whose doors lead to rooms 1 to 8, each further from the start than the last.
fn hall() -> Memory {
    let doors: Vec<_> = (1..9)
        .rev()
        .map(|n| door(n, (n as i32 + 1, 0), &format!("map=r{n}.tmx")))
        .chain([spawn(9, "start", (0, 2))])
        .collect();
    let inside = room(&[spawn(1, "start", (0, 2)), door(2, (9, 0), "map=a.tmx")]);
    (1..9).fold(with_maps(&[("a.tmx", room(&doors))]), |files, n| {
        files.with(&format!("r{n}.tmx"), inside.as_str())
    })
}

#[test]
fn the_maps_behind_doors_are_fetched_nearest_first_until_the_budget_is_spent() {
    let mut walk = Walk::new(hall(), "a.tmx");
    walk.tick(10);
    let rooms: Vec<_> = walk.reads().iter().filter(|path| path.starts_with('r')).cloned().collect();
    assert_eq!(rooms, (1..9).map(|n| format!("r{n}.tmx")).collect::<Vec<_>>());

    let all = walk.world().memory_used();
    walk.world().memory_budget = all / 2;
    walk.world().teleport((152.0, 40.0));
    walk.tick(10);
    assert_eq!(walk.world().ready_maps().collect::<Vec<_>>(), ["r6.tmx", "r7.tmx", "r8.tmx"]);
    let reads = walk.reads().len();
    assert_eq!(walk.tick(100).reads().len(), reads, "what does not fit is not loaded again and again");
}

#[test]
fn ten_thousand_trips_leave_memory_flat() {
    let (mut walk, mut random) = (Walk::new(hall(), "a.tmx"), Random::new(1));
    (walk.world().fade_seconds, walk.world().memory_budget) = (0.0, 30_000);
    let mut trips = |walk: &mut Walk, count| {
        for _ in 0..count {
            let doors: Vec<_> = walk.world().doors().map(|door| door.bounds.center()).collect();
            walk.world().teleport(*random.pick(&doors).unwrap() + vec2(0.0, 12.5));
            walk.go("up:1").events();
        }
        walk.tick(10);
        // Less the harness's own list of the files that were read.
        let listed = walk.reads().iter().map(String::len).sum::<usize>()
            + walk.reads().len().next_power_of_two() * size_of::<String>();
        crate::story_memory::live_bytes() - listed as isize
    };
    let (early, late) = (trips(&mut walk, 200), trips(&mut walk, 10_000));
    assert_eq!(walk.world().traveller().doors_taken, 10_200);
    assert!(late - early < 20_000, "{early} bytes became {late}");
}
