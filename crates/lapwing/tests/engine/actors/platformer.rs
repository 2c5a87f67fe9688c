use super::*;

const JUMP: Key = Key::Space;

/// The player is 10 by 12, and has come to rest.
fn level(rows: &[&str]) -> Stage {
    let mut stage = Stage::new(rows);
    let player = stage.world.player_mut();
    (player.size, player.controller) = (vec2(10.0, 12.0), Platformer::default().into());
    stage.run(30);
    stage
}

impl Stage {
    fn feet(&self) -> f32 {
        (self.world.player().bounds().max.y * 100.0).round() / 100.0
    }

    /// The player after each tick of holding keys.
    fn trace(&mut self, keys: &[Key], ticks: u32) -> Vec<Body> {
        keys.iter().for_each(|&key| _ = self.game.press(key));
        let trace = (0..ticks).map(|_| (self.run(1), self.world.player().clone()).1).collect();
        self.hold(keys, 0);
        trace
    }
}

const ROOM: [&str; 7] = ["....", "....", "....", "....", "....", ".P..", "####"];

#[test]
fn a_held_jump_is_as_high_as_set_and_a_tap_is_a_hop() {
    let height = |held| {
        let mut stage = level(&ROOM);
        let trace = [stage.trace(&[JUMP], held), stage.trace(&[], 60)].concat();
        assert!(stage.world.player().is_grounded() && !trace[0].is_grounded());
        trace.iter().map(|body| 96.0 - body.bounds().max.y).fold(0.0, f32::max)
    };
    assert!((height(100) - 52.0).abs() < 0.1, "{}", height(100));
    assert!(height(1) < 16.0 && height(1) + 10.0 < height(6) && height(6) < 42.0);
}

#[test]
fn flags_tell_of_floor_wall_and_ceiling() {
    let mut stage = level(&["####", "...#", ".P.#", "####"]);
    let flags = |body: &Body| (body.is_grounded(), body.is_on_wall(), body.is_on_ceiling());
    assert_eq!(flags(stage.world.player()), (true, false, false));
    assert!(stage.trace(&[Key::Right], 40)[20..].iter().all(|body| flags(body) == (true, true, false)));
    assert_near(stage.at(), (43.0, 42.0));
    let bumps = stage.trace(&[JUMP], 30).iter().filter(|body| flags(body) == (false, false, true)).count();
    assert_eq!(bumps, 1);
}

#[test]
fn it_keeps_its_feet_and_its_pace_over_slopes_and_bumps_and_rests_on_them() {
    let hills =
        ["....................", "......./#\\..........", "P...ab####\\/\\._....", "####################"];
    let hills = hills.map(|row| format!("{row:.<20}"));
    for speed in [40.0, 110.0, 400.0] {
        let mut stage = level(&hills.each_ref().map(String::as_str));
        stage.world.player_mut().controller =
            Platformer { speed, acceleration: 1e6, ..Platformer::default() }.into();
        for (key, way) in [(Key::Right, 1.0), (Key::Left, -1.0)] {
            let trace = stage.trace(&[key], (290.0 / speed * 60.0) as u32);
            assert!(trace.iter().any(|body| (body.bounds().max.y - 16.0).abs() < 0.01));
            for pair in trace.windows(2) {
                let pace = (pair[1].position() - pair[0].position()).x * way * 60.0;
                assert!(
                    pair[1].is_grounded() && (pace - speed).abs() < 0.1,
                    "{pace} at {}",
                    pair[1].position()
                );
            }
        }
        stage.world.teleport((114.0, 8.0));
        stage.run(60);
        assert!(stage.trace(&[], 60).iter().all(|body| body.is_grounded() && !body.is_walking()));
        assert_near(stage.at(), (114.0, 19.0));
    }
}

#[test]
fn it_cannot_climb_a_steep_slope_and_slides_down_it() {
    let mut stage = level(&["...#", "...#", "P.s#", "####"]);
    stage.hold(&[Key::Right], 60);
    assert_near(stage.at(), (35.0, 42.0));
    stage.world.teleport((42.0, 8.0));
    stage.run(60);
    assert_eq!(stage.feet(), 48.0);
}

#[test]
fn it_jumps_up_through_a_one_way_platform_and_drops_through_on_request() {
    let mut stage = level(&["...", "...", "---", "...", ".P.", "###"]);
    stage.hold(&[JUMP], 60);
    assert_eq!(stage.feet(), 32.0);
    stage.hold(&[Key::Down], 30);
    assert_eq!(stage.feet(), 32.0);
    stage.hold(&[Key::Down, JUMP], 60);
    assert_eq!(stage.feet(), 80.0);
    assert!(!stage.world.map().is_solid(Rect::new(4.0, 36.0, 8.0, 8.0)));
}

#[test]
fn a_jump_works_just_after_an_edge_and_just_before_a_landing() {
    let late_jump_works = |late: u32| {
        let mut stage = level(&["......", "P.....", "#.....", "......", "......", "......", "######"]);
        stage.game.press(Key::Right);
        while stage.world.player().is_grounded() {
            stage.run(1);
        }
        stage.run(late - 1);
        stage.hold(&[JUMP], 1);
        stage.world.player().velocity.y < 0.0
    };
    assert_eq!([1, 6, 7].map(late_jump_works), [true, true, false]);

    let early_jump_works = |early: u32| {
        let mut stage = level(&ROOM);
        stage.world.teleport((24.0, 8.0));
        let fall = stage.trace(&[], 60).iter().position(Body::is_grounded).unwrap() as u32 + 1;
        stage.world.teleport((24.0, 8.0));
        stage.run(fall - early);
        stage.hold(&[JUMP], early + 1);
        stage.world.player().velocity.y < 0.0
    };
    assert_eq!([1, 6, 7].map(early_jump_works), [true, true, false]);
}

#[test]
fn it_climbs_a_ladder_stands_on_top_and_climbs_down_again() {
    let mut stage = level(&["...", "#H#", ".H.", ".H.", "PH.", "###"]);
    stage.world.teleport((18.0, 74.0));
    stage.hold(&[Key::Up], 20);
    let halfway = stage.at();
    stage.run(30);
    assert!(stage.world.player().is_climbing() && stage.at() == halfway && halfway.y < 60.0);
    stage.hold(&[Key::Up], 90);
    assert!(stage.trace(&[Key::Up], 10).iter().all(|body| body.is_grounded() && !body.is_climbing()));
    assert_near(stage.at(), (24.0, 10.0));
    stage.hold(&[Key::Down], 90);
    assert_eq!((stage.feet(), stage.world.player().is_climbing()), (80.0, false));
}

#[test]
fn platforms_carry_it_every_way() {
    for make in [Body::platform, Body::one_way_platform] {
        let mut stage = level(&["P......."; 8]);
        let corners = [(90.0, 40.0), (90.0, 100.0), (30.0, 100.0), (30.0, 40.0)];
        let lift =
            stage.world.add_body(make(Body::new((30.0, 40.0), (32.0, 8.0))).patrolling(corners, 200.0));
        stage.world.teleport((30.0, 30.0));
        stage.run(2);
        let seat = stage.at() - stage.world[lift].position();
        for _ in 0..160 {
            stage.run(1);
            assert_near(stage.at() - stage.world[lift].position(), seat);
            assert!(stage.world.player().is_grounded() && !stage.world.player().is_walking());
        }
    }
}

#[test]
fn a_platform_pushes_it_as_far_as_a_wall_and_then_crushes_it() {
    let mut stage = level(&["....#", "..P.#", "#####"]);
    stage.world.add_body(Body::new((8.0, 24.0), (16.0, 16.0)).platform().moving((60.0, 0.0)));
    let trace = stage.trace(&[], 42);
    assert_near(trace[29].position(), (51.0, 26.0));
    assert!(!trace[29].is_crushed() && trace[41].is_crushed());
    assert_near(stage.at(), (59.0, 26.0));
}

#[test]
fn a_door_is_not_skipped_in_a_fall_of_any_speed() {
    let objects = r#"<object id="1" class="door" x="0" y="50" width="64" height="1"><properties>
        <property name="spawnX" value="56"/><property name="spawnY" value="90"/></properties></object>"#;
    let mut stage = Stage::with(ORTHOGONAL, &ROOM, objects);
    stage.world.player_mut().controller = Platformer::default().into();
    stage.world.teleport((8.0, 8.0));
    stage.world.player_mut().velocity.y = 1e9;
    stage.run(30);
    assert_near(stage.at(), (56.0, 92.0));
}
