use WorldEvent::{BodyLeft, BodyTouched, Met, Parted};

use super::*;

const GHOSTS: Layers = Layers::own(0);
const HALL: [&str; 3] = ["............", "P.........#.", "............"];

#[test]
fn a_solid_body_stops_the_player_and_is_not_pushed() {
    let mut stage = Stage::new(&HALL);
    let guard = stage.world.add_body(Body::new((60.0, 24.0), (10.0, 10.0)).solid());
    assert_eq!(stage.hold(&[Key::Right], 60), [Met(PLAYER, guard)]);
    assert_near(stage.at(), (50.0, 24.0));
    assert_near(stage.world[guard].position(), (60.0, 24.0));
    assert!(stage.world.player().contacts().right);
    assert_eq!(stage.hold(&[Key::Left], 2), [Parted(PLAYER, guard)]);
}

#[test]
fn masks_choose_what_stops_a_body() {
    let mut stage = Stage::new(&HALL);
    stage.world.add_body(Body::new((100.0, 24.0), (10.0, 10.0)).on(GHOSTS));
    let runner = Body::new((40.0, 24.0), (4.0, 4.0)).moving((120.0, 0.0));
    let kinds = [runner.clone(), runner.clone().blocked_by(GHOSTS), runner.passing(Layers::WALLS)];
    let ids = kinds.map(|body| stage.world.add_body(body));
    stage.run(90);
    assert_eq!(ids.map(|id| stage.world[id].position().x), [158.0, 93.0, 220.0]);
}

#[test]
fn a_queue_against_a_wall_presses_nobody_into_it() {
    let mut stage = Stage::new(&HALL);
    let queuer = |x| Body::new((x, 24.0), (10.0, 10.0)).solid().moving((5000.0, 0.0));
    let ids = [40.0, 80.0, 120.0].map(|x| stage.world.add_body(queuer(x)));
    stage.run(30);
    assert_eq!(ids.map(|id| stage.world[id].position().x), [135.0, 145.0, 155.0]);
}

#[test]
fn a_meeting_is_reported_once_at_any_speed_and_always_has_its_parting() {
    for speed in [60.0, 100_000.0] {
        let mut stage = Stage::new(&HALL);
        let target = stage.world.add_body(Body::new((100.0, 24.0), (2.0, 2.0)).on(GHOSTS));
        stage.world.add_body(Body::new((80.0, 24.0), (2.0, 2.0)));
        let arrow =
            stage.world.add_body(Body::new((40.0, 24.0), (2.0, 2.0)).moving((speed, 0.0)).sensing(GHOSTS));
        assert_eq!(stage.run(120), [Met(arrow, target), Parted(arrow, target)]);
    }
    let mut stage = Stage::new(&HALL);
    let cloud = stage.world.add_body(Body::new(stage.at(), (4.0, 4.0)));
    assert_eq!(stage.run(5), [Met(PLAYER, cloud)]);
    assert_eq!(stage.world.player().touching(), [cloud]);
    stage.world.remove_body(cloud);
    assert_eq!(stage.run(5), [Parted(PLAYER, cloud)]);
}

#[test]
fn a_hitbox_meets_in_place_of_the_box() {
    let mut stage = Stage::new(&HALL);
    let eye = stage
        .world
        .add_body(Body::new((100.0, 24.0), (2.0, 2.0)).with_hitbox(Shape::circle(Vec2::ZERO, 40.0)));
    assert_eq!(stage.hold(&[Key::Right], 35), []);
    assert_eq!(stage.hold(&[Key::Right], 1), [Met(PLAYER, eye)]);
}

#[test]
fn a_body_that_senses_objects_reports_them_and_takes_no_door() {
    let door = r#"<object id="7" class="door" x="64" y="16" width="4" height="16"/>"#;
    let mut stage = Stage::with(ORTHOGONAL, &HALL, door);
    let runner = Body::new((40.0, 24.0), (4.0, 4.0)).moving((6000.0, 0.0));
    stage.world.add_body(runner.clone());
    let id = stage.world.add_body(runner.sensing(Layers::OBJECTS));
    let door = stage.world.map().object(7).unwrap().clone();
    assert_eq!(stage.run(3), [BodyTouched(id, door.clone()), BodyLeft(id, door)]);
}

#[test]
fn a_ray_meets_the_nearest_wall_or_body() {
    let mut stage = Stage::new(&["....#.", "P...#.", "../..."]);
    let ghost = stage.world.add_body(Body::new((40.0, 24.0), (8.0, 8.0)).on(GHOSTS));
    let world = &stage.world;
    let hit = world.raycast(stage.at(), (1e30, 24.0), Layers::WALLS).unwrap();
    assert_eq!((hit.point, hit.normal, hit.distance, hit.body), (vec2(64.0, 24.0), Vec2::NEG_X, 56.0, None));
    let hit = world.raycast(stage.at(), (90.0, 24.0), Layers::ALL).unwrap();
    assert_near(hit.point, (36.0, 24.0));
    assert_eq!((hit.normal, hit.body), (Vec2::NEG_X, Some(ghost)));
    assert_eq!(world.raycast(stage.at(), (30.0, 24.0), Layers::ALL), None);
    // Along the very join of two tiles, and onto a slope.
    assert_near(world.map().raycast((8.0, 16.0), (90.0, 16.0)).unwrap().point, (64.0, 16.0));
    let slope = world.map().raycast((40.0, 8.0), (40.0, 47.0)).unwrap();
    assert_near(slope.point, (40.0, 40.0));
    assert_near(slope.normal, Vec2::NEG_ONE.normalize());
    assert_eq!(world.map().raycast((70.0, 8.0), (8.0, 8.0)).unwrap().distance, 0.0);
    assert_eq!(world.raycast(Vec2::NAN, Vec2::ZERO, Layers::ALL), None);

    assert!(world.can_see(PLAYER, ghost));
    stage.world[ghost].place((88.0, 24.0));
    assert!(!stage.world.can_see(PLAYER, ghost));
}

#[test]
fn a_sword_finds_what_is_ahead_and_knocks_it_back_without_turning_it() {
    let mut stage = Stage::new(&HALL);
    let [ahead, _] = [(24.0, 24.0), (8.0, 40.0)].map(|at| stage.world.add_body(Body::new(at, (8.0, 8.0))));
    stage.world.player_mut().face((100.0, 24.0));
    assert_eq!(stage.world.bodies_in(stage.world.player().ahead(12.0), Layers::ACTORS), [ahead]);
    stage.world[ahead].knock((120.0, 0.0), 0.25);
    stage.run(60);
    assert_near(stage.world[ahead].position(), (54.0, 24.0));
    assert_eq!(stage.world[ahead].facing, Facing::Down);
}

#[test]
fn a_pad_takes_the_place_of_the_keys() {
    let mut stage = Stage::new(&HALL);
    stage.world.player_mut().pad = Some(Pad::default());
    stage.hold(&[Key::Right], 10);
    assert_near(stage.at(), (8.0, 24.0));
    stage.world.player_mut().pad = Some(Pad::towards(Vec2::X));
    stage.run(30);
    assert_near(stage.at(), (48.0, 24.0));
}

#[test]
fn walls_follow_edits_at_once_and_clones_keep_their_own() {
    let crate_ = r#"<object id="3" x="64" y="16" width="16" height="16"/>"#;
    let mut stage = Stage::with(ORTHOGONAL, &HALL, crate_);
    let before = stage.world.map().clone();
    let mut stop = |change: &dyn Fn(&mut World)| {
        stage.world.teleport((8.0, 24.0));
        change(&mut stage.world);
        stage.hold(&[Key::Right], 150);
        stage.at().x.round()
    };
    assert_eq!(stop(&|_| {}), 155.0);
    assert_eq!(stop(&|world| world.set_tile("ground", (7, 1), Tile(1))), 107.0);
    assert_eq!(stop(&|world| world.set_property(3, "solid", true)), 59.0);
    assert_eq!(stop(&|world| world.remove(3)), 107.0);
    assert_eq!(stop(&|world| world.set_tile("ground", (7, 1), Tile::EMPTY)), 155.0);
    assert_eq!(stop(&|world| world.set_tile("ground", (10, 1), Tile::EMPTY)), 187.0);
    assert!(before.is_solid(Rect::new(164.0, 20.0, 4.0, 4.0)));
}
