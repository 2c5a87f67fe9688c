use super::*;

fn stepper(orientation: &str, rows: &[&str]) -> Stage {
    let mut stage = Stage::with(orientation, rows, "");
    stage.world.player_mut().controller = Controller::GridStep { speed: 90.0 };
    stage
}

#[test]
fn a_tap_is_one_whole_step_and_a_held_key_walks_evenly() {
    let mut stage = stepper(ORTHOGONAL, &["P......#", "........"]);
    stage.hold(&[Key::Right], 1);
    stage.run(30);
    assert_near(stage.at(), (24.0, 8.0));
    stage.hold(&[Key::Right], 40);
    assert_near(stage.at(), (84.0, 8.0));
    stage.hold(&[Key::Right], 40);
    assert_near(stage.at(), (104.0, 8.0));
    assert!(stage.world.player().contacts().right);
    stage.hold(&[Key::Up], 5);
    assert_eq!((stage.at(), stage.world.player().facing), (vec2(104.0, 8.0), Facing::Up));
}

#[test]
fn each_key_leads_to_a_neighbour_of_its_own_in_every_orientation() {
    for orientation in ORIENTATIONS {
        let mut stage = stepper(orientation, &[".....", ".....", "..P..", ".....", "....."]);
        let (grid, start, mut reached) = (*stage.world.map().grid(), stage.at(), Vec::new());
        for key in [Key::Up, Key::Down, Key::Left, Key::Right] {
            stage.world.teleport(start);
            stage.hold(&[key], 1);
            stage.run(30);
            let cell = grid.cell_at(stage.at());
            assert_near(stage.at(), grid.center(cell));
            assert!(
                grid.neighbors(ivec2(2, 2)).any(|next| next == cell) && !reached.contains(&cell),
                "{orientation}"
            );
            reached.push(cell);
        }
    }
}

#[test]
fn two_that_make_for_one_cell_both_end_on_centres() {
    let mut stage = stepper(ORTHOGONAL, &["P.."]);
    let other =
        Body::new((40.0, 8.0), (10.0, 8.0)).solid().controlled_by(Controller::GridStep { speed: 90.0 });
    let other = stage.world.add_body(other);
    stage.world[other].pad = Some(Pad::towards(Vec2::NEG_X));
    stage.hold(&[Key::Right], 1);
    stage.world[other].pad = Some(Pad::default());
    stage.run(60);
    for id in [PLAYER, other] {
        assert!((stage.world[id].position().x % 16.0 - 8.0).abs() < 1e-3);
    }
}
