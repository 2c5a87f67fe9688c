//! Keys, the mouse, fingers and the clock.

use std::time::Duration;

use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Event, Pacer, Script, Story, TouchPhase, uvec2};

use crate::story_probe::*;

/// Frames that also log what polling says of Space: P for pressed, H for held and R for released.
fn polling() -> Harness<Log> {
    started("a b", |line, cx| {
        cx.state.retain(|line| line.contains(':'));
        if let Some(name) = line.strip_suffix(" update") {
            let input = &cx.input;
            let marks = [
                (input.pressed("confirm"), "P"),
                (input.held(Key::Space), "H"),
                (input.released(Key::Space), "R"),
            ];
            cx.state
                .push(marks.iter().filter(|mark| mark.0).fold(format!("{name}:"), |all, mark| all + mark.1));
        }
    })
}

#[test]
fn each_press_reaches_exactly_one_step_however_short() {
    let mut game = polling();
    for _ in 0..3 {
        game.press(Key::Space).release(Key::Space);
    }
    assert_eq!(log(game.tick(4)), "a:PHR, a:PHR, a:PHR, a:");
    game.press(Key::Space).tick(1).press(Key::Space).tick(1).release(Key::Space);
    assert_eq!(log(game.tick(2)), "a:PH, a:H, a:R, a:", "the system's repeats are no presses");
}

#[test]
fn the_press_that_caused_a_switch_is_not_fresh_in_the_next_frame() {
    let mut game = polling();
    assert_eq!(go(game.press(Key::Space), Story::next), "a:PH, b:H");
    assert_eq!(log(game.tick(1).release(Key::Space).tick(1)), "b:H, b:");
    assert_eq!(go(game.press(Key::Space), Story::restart), "b:PH, b:H");
}

#[test]
fn a_resumed_frame_sees_the_true_state_of_the_keys() {
    let mut game = started("play pause", idle);
    go(game.press(Key::A).press(Key::B).press(Key::C), |story| story.push("pause"));
    game.release(Key::A).release(Key::C).press(Key::D).tick(1).press(Key::C).tick(1);
    go(&mut game, Story::pop);
    assert_eq!(log(game.tick(2)), "play key_up A");
    assert_eq!(
        [Key::A, Key::B, Key::C, Key::D].map(|key| game.cx().input.held(key)),
        [false, true, true, true]
    );
    game.release(Key::B).release(Key::C).release(Key::D);
    assert_eq!(log(game.tick(1)), "play key_up B, play key_up C");
}

#[test]
fn losing_focus_releases_everything_and_clicks_nothing() {
    let mut game = started("a", idle);
    game.press(Key::Left).press(MouseButton::Right).tick(1);
    log(game.send(Event::Touch(1, TouchPhase::Started, Vec2::ZERO)).tick(1));
    assert_eq!(
        log(game.send(Event::FocusLost).tick(1)).replace(" Vec2(0.0, 0.0)", ""),
        "a touch 1 Cancelled, a mouse_up Left, a key_up Left, a mouse_up Right"
    );
    assert_eq!((game.cx().input.direction(), game.cx().input.touches().len()), (Vec2::ZERO, 0));
}

#[test]
fn keys_bind_by_position_and_text_arrives_separately() {
    let mut game = started("a", idle);
    game.send(Event::Label(Key::W, "Z".into()))
        .press(Key::W)
        .send(Event::Typed('z'))
        .send(Event::Typed('\u{8}'));
    assert_eq!(log(game.tick(1)), "a key_down W, a typed 'z'");
    let input = &game.cx().input;
    assert_eq!(
        (input.held("up"), input.typed(), input.label(Key::W), input.label(Key::Digit1)),
        (true, "z", "Z", "1")
    );
}

#[test]
fn actions_can_be_bound_and_a_wrong_name_is_a_mistake() {
    let mut game = Harness::new(probes("a", idle).action("jump", [Key::J]).action("left", [Key::H]));
    let input = &game.press(Key::J).press(Key::Left).press(Key::S).tick(1).cx().input;
    assert_eq!((input.pressed("jump"), input.direction()), (true, Vec2::Y));
    let (_, line) = (input.pressed("jmup"), line!());
    let error = game.try_tick(1).unwrap_err().to_string();
    assert!(
        error.contains(&format!("input.rs:{line}:")) && error.ends_with("did you mean `jump`?"),
        "{error}"
    );
}

#[test]
fn a_held_key_repeats_after_a_pause() {
    let mut game = started("a", idle);
    game.press(Key::Down);
    let repeats: Vec<_> = (0..33).filter(|_| game.tick(1).cx().input.repeated("down")).collect();
    assert_eq!(repeats, [0, 24, 28, 32]);
}

#[test]
fn the_mouse_is_heard_in_the_screens_units() {
    let mut game = started("a", idle);
    game.send(Event::Resized(uvec2(148, 96), 1.0)).send(Event::MouseAt(vec2(30.0, 10.0)));
    game.press(MouseButton::Left).release(MouseButton::Left).send(Event::MouseAt(vec2(90.0, 10.0)));
    assert_eq!(
        log(game.tick(1)).replace("Vec2(10.0, 5.0)", "here"),
        "a mouse_enter, a mouse_move here, a mouse_down Left here, a mouse_up Left here, a click Left here"
    );
    assert_eq!(game.cx().input.mouse(), vec2(10.0, 5.0), "polling finds it where it clicked");
    game.send(Event::Wheel(Vec2::Y)).send(Event::Wheel(Vec2::NAN)).send(Event::MouseGone);
    assert_eq!(log(game.tick(1)), "a mouse_move Vec2(40.0, 5.0), a wheel Vec2(0.0, 1.0), a mouse_leave");
    game.press(MouseButton::Left).send(Event::MouseAt(Vec2::ZERO)).release(MouseButton::Left);
    assert!(!log(game.tick(3)).contains("click"), "a drag is no click");
}

#[test]
fn the_first_finger_acts_as_the_mouse_unless_the_game_says_not() {
    let taps = |game: Game<Log>| {
        let mut game = Harness::new(game);
        log(&mut game);
        for phase in [TouchPhase::Started, TouchPhase::Ended] {
            game.send(Event::Touch(1, phase, vec2(5.0, 6.0))).send(Event::Touch(2, phase, vec2(40.0, 6.0)));
        }
        log(game.tick(3)).replace(" Vec2(5.0, 6.0)", "").replace("a ", "")
    };
    assert_eq!(
        taps(probes("a", idle)),
        "touch 1 Started, mouse_enter, mouse_move, mouse_down Left, touch 2 Started, \
         touch 1 Ended, mouse_up Left, click Left, touch 2 Ended"
    );
    assert_eq!(
        taps(probes("a", idle).touch_as_mouse(false)),
        "touch 1 Started, touch 2 Started, touch 1 Ended, touch 2 Ended"
    );
}

#[test]
fn a_script_holds_for_exactly_its_ticks_and_pauses_for_a_transition() {
    let mut game = polling();
    assert_eq!(log(game.play("space:2 wait:1 space")), "a:PH, a:H, a:R, a:PH, a:R");
    game.cx().story.next().transition(Transition::fade(0.5));
    assert!(log(game.play("space")).ends_with("b:, b:PH, b:R"));
    for (steps, cause) in [
        ("rihgt:3", "mean `right`"),
        ("up:-1", "not a number"),
        ("click:1", "not a place"),
        ("wait", "colon"),
    ] {
        assert!(steps.parse::<Script>().unwrap_err().contains(cause), "{steps}");
    }
}

#[test]
fn the_simulation_steps_sixty_times_a_second_on_any_display_and_catches_up_only_so_far() {
    for rate in [24, 30, 60, 75, 144, 1000] {
        let (mut pacer, mut ticks) = (Pacer::default(), 0);
        for picture in 1..=rate * 10 {
            ticks += pacer.advance(Duration::from_secs(1) / rate);
            let shown = ticks as f32 + pacer.fraction();
            assert!((shown - picture as f32 * 60.0 / rate as f32).abs() < 0.01, "at {rate} Hz");
        }
    }
    let mut pacer = Pacer::default();
    assert_eq!([Duration::MAX, Duration::ZERO].map(|passed| pacer.advance(passed)), [Pacer::MAX_TICKS, 0]);
}

#[test]
fn a_timer_pauses_with_its_frame_and_ends_with_it() {
    struct Clock(Timer);

    impl Frame<Log> for Clock {
        fn update(&mut self, cx: &mut Context<Log>) {
            cx.state.extend(self.0.tick().then(|| cx.time.tick.to_string()));
        }
    }

    let game = blank().frame("clock", |(), _| Clock(Timer::every(1.0))).frame("other", |(), _| ());
    let mut game = Harness::new(game);
    assert_eq!(go(game.tick(88), |story| story.push("other")), "60");
    go(game.tick(999), Story::pop);
    assert_eq!(go(game.tick(40), Story::next), "1120");
    assert_eq!(log(game.tick(200)), "");

    let mut once = Timer::once(0.05);
    assert_eq!([(); 4].map(|()| once.tick()), [false, false, true, false]);
    assert_eq!((once.is_done(), once.progress(), once.left()), (true, 1.0, 0.0));
}

#[test]
fn a_tap_that_starts_a_transition_is_not_held_through_it() {
    let mut game = started("a b", |line, cx| match line {
        "a key_down Space" => _ = cx.story.next().transition(Transition::fade(0.5)),
        "b update" if cx.input.held(Key::Space) => cx.state.push("held".into()),
        _ => {}
    });
    assert_eq!(log(game.play("space")).matches("held").count(), 1, "only on the tick of the tap");
}
