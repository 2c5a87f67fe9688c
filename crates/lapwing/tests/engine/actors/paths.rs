use WorldEvent::{Arrived, GaveUp};

use super::*;

const MAZE: [&str; 12] = [
    "P...........",
    "............",
    "#########...",
    "#########...",
    "............",
    "............",
    "............",
    "...#########",
    "...#########",
    "............",
    "............",
    "............",
];

fn length(from: Vec2, path: &[Vec2]) -> f32 {
    path.iter().fold((from, 0.0), |(last, sum), &point| (point, sum + last.distance(point))).1
}

#[test]
fn the_player_walks_a_maze_in_every_orientation_and_never_touches_a_wall() {
    for orientation in ORIENTATIONS {
        let mut stage = Stage::with(orientation, &MAZE, "");
        let goal = stage.world.map().grid().center((10, 10));
        let path = stage.world.find_path(PLAYER, goal).unwrap();
        assert!(path.len() > 2, "{orientation}: {path:?}");
        let ticks = length(stage.at(), &path).ceil() as u32;
        stage.world.player_mut().walk_to(goal, 60.0);
        assert_eq!(stage.run(ticks - 2), [], "{orientation}");
        assert_eq!(stage.run(3), [Arrived(PLAYER)], "{orientation}");
        assert_near(stage.at(), goal);
    }
}

#[test]
fn a_way_suits_the_size_of_the_box() {
    let rows =
        ["..........", "..........", "..........", "#.#####..#", "..........", "..........", ".........."];
    let stage = Stage::new(&rows);
    let (from, to) = (vec2(24.0, 24.0), vec2(24.0, 88.0));
    let way = |size: f32| stage.world.map().find_path(from, to, (size, size));
    assert_eq!(way(16.0).unwrap(), [to]);
    for size in [17.0, 32.0] {
        assert!(length(from, &way(size).unwrap()) > 200.0);
    }
    assert_eq!(way(33.0), None);
    for wild in [f32::NAN, f32::INFINITY, -1e30, 1e30] {
        assert_eq!(stage.world.map().find_path(from, (wild, 8.0), (4.0, 4.0)), None);
        assert_eq!(stage.world.map().find_path((wild, 8.0), to, (4.0, 4.0)), None);
    }
    assert_eq!(way(1e30), None);
    // Too near the wall for the box, the goal moves; in the wall, it is no goal.
    assert_eq!(stage.world.map().find_path(from, (56.0, 46.0), (8.0, 8.0)).unwrap(), [vec2(56.0, 44.0)]);
    assert_eq!(stage.world.map().find_path(from, (56.0, 56.0), (8.0, 8.0)), None);
}

#[test]
fn a_way_sees_removed_objects_and_edited_tiles() {
    let gate = r#"<object id="1" class="collision" x="32" y="16" width="16" height="16"/>"#;
    let mut stage = Stage::with(ORTHOGONAL, &["P.#..", ".....", "..#.."], gate);
    assert_eq!(stage.world.find_path(PLAYER, (72.0, 8.0)), None);
    stage.world.remove(1);
    assert!(stage.world.find_path(PLAYER, (72.0, 8.0)).is_some());
    stage.world.set_tile("ground", (2, 1), Tile(1));
    stage.world.player_mut().walk_to((72.0, 8.0), 60.0);
    assert_eq!(stage.run(2), [GaveUp(PLAYER)]);
}

#[test]
fn a_search_ends_on_a_huge_map_that_is_cut_in_two() {
    let row = format!("{0}#{0}", ".".repeat(300));
    let mut stage = Stage::with(ORTHOGONAL, &vec![row; 600], "");
    assert_eq!(stage.world.map().find_path((8.0, 8.0), (9000.0, 8.0), (8.0, 8.0)), None);
    stage.world.set_tile("ground", (300, 20), Tile::EMPTY);
    assert!(stage.world.map().find_path((8.0, 8.0), (9000.0, 8.0), (8.0, 8.0)).is_some());
}

#[test]
fn a_walker_goes_round_a_bystander_and_a_new_wall_and_gives_up_in_a_blocked_passage() {
    let mut stage = Stage::new(&["..........", "P.........", ".........."]);
    stage.world.player_mut().senses = Layers::NONE;
    stage.world.add_body(Body::new((40.0, 24.0), (12.0, 12.0)).solid());
    stage.world.player_mut().walk_to((152.0, 24.0), 60.0);
    stage.run(10);
    (0..2).for_each(|y| stage.world.set_tile("ground", (6, y), Tile(1)));
    stage.world.set_tile("ground", (4, 2), Tile(1));
    assert_eq!(stage.run(300), [Arrived(PLAYER)]);

    stage.world.add_body(Body::new((104.0, 40.0), (12.0, 12.0)).solid());
    stage.world.player_mut().walk_to((8.0, 24.0), 60.0);
    assert_eq!(stage.run(300), [GaveUp(PLAYER)]);
    assert!(!stage.world.player().has_route());
}

#[test]
fn a_chaser_finds_the_player_wherever_they_go() {
    let mut stage = Stage::new(&MAZE);
    let slime = stage.world.add_body(Body::new((168.0, 168.0), (12.0, 12.0)).solid());
    stage.world[slime].chase(PLAYER, 120.0);
    stage.hold(&[Key::Right], 30);
    assert_eq!(stage.run(300), [WorldEvent::Met(PLAYER, slime)]);
    stage.world.player_mut().chase(slime, 10.0);
    stage.world.remove_body(slime);
    assert!(stage.run(30).contains(&GaveUp(PLAYER)));
}

#[test]
fn a_patrol_keeps_its_speed_round_a_polyline() {
    let line = r#"<object id="1" name="beat" x="20" y="8"><polyline points="0,0 30.5,0"/></object>"#;
    let mut stage = Stage::with(ORTHOGONAL, &["P...."], line);
    let points = stage.world.map().object_named("beat").unwrap().shape().points();
    let guard = stage.world.add_body(Body::new(points[0], (4.0, 4.0)).patrolling(points, 60.0));
    stage.run(61 * 3 + 40);
    assert_near(stage.world[guard].position(), (41.0, 8.0));
    assert_eq!(stage.world[guard].facing, Facing::Left);
    stage.world[guard].follow([(60.0, 8.0), (70.0, 8.0)], 6000.0);
    assert_eq!(stage.run(1), [Arrived(guard)]);
}
