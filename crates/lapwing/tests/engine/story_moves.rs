//! Where each move leads, and which hooks it calls.

use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Event, Move, Story, uvec2};

use crate::story_probe::*;

#[test]
fn the_first_frame_runs_first_inside_its_parents() {
    let mut game = Harness::new(probes("a.b.c other a", idle));
    assert_eq!(log(&mut game), "a initiating, a starting, a pause, a.b.c initiating, a.b.c starting");
    game.play("x");
    assert_eq!(log(&mut game), "a.b.c key_down X, a.b.c key_up X");
    assert_eq!(game.texts(), ["a.b.c 3"]);
    go(&mut game, Story::up);
    assert_eq!(game.tick(1).texts(), ["a 1"], "the parent did not tick meanwhile");
}

#[test]
fn a_wrong_storyboard_is_refused_at_start_up() {
    let refusal = |game| Harness::unstarted(game).err().unwrap().to_string();
    let (twice, line) = (blank().frame("a", |(), _| ()).frame("a", |(), _| ()), line!());
    let twice = refusal(twice);
    assert!(twice.contains(&format!("story_moves.rs:{line}:")), "{twice}");
    assert!(twice.ends_with("there is already a frame `a`"), "{twice}");
    for path in ["", "a..b", ".a", "a b"] {
        assert!(refusal(blank().frame(path, |(), _| ())).contains("is not a frame's path"));
    }
    assert!(refusal(blank()).contains("no frames"));
    assert!(refusal(blank().resource()).contains("must come after"));
}

#[test]
fn every_move_leads_where_it_says() {
    type Make = fn(&mut Story) -> &mut Move;
    let mut game = started("m m.a m.b m.b.x m.b.y m.c g.one g.two end", idle);
    let tour: [(Make, &str); 18] = [
        (Story::down, "m.a"),
        (Story::previous, "m.a"),
        (|story| story.previous().looping(), "m.c"),
        (Story::next, "m.c"),
        (|story| story.next().looping(), "m.a"),
        (Story::next, "m.b"),
        (Story::down, "m.b.x"),
        (Story::down, "m.b.x"),
        (Story::next, "m.b.y"),
        (Story::first, "m.b.x"),
        (Story::up, "m.b"),
        (Story::back, "m.b.x"),
        (Story::top, "m"),
        (Story::next, "g.one"),
        (Story::up, "g.one"),
        (|story| story.jump("end"), "end"),
        (|story| story.jump("g"), "g.one"),
        (|story| story.jump("m.b.y"), "m.b.y"),
    ];
    for (step, (make, place)) in tour.into_iter().enumerate() {
        go(&mut game, make);
        assert_eq!(game.frame(), place, "at step {step}");
    }
}

#[test]
fn children_leave_first_and_parents_enter_first() {
    let mut game = started("a.x a a.y b b.x", idle);
    assert_eq!(go(&mut game, Story::next), "a.x stopping, a.y initiating, a.y starting");
    assert_eq!(
        go(&mut game, |story| story.jump("b.x")),
        "a.y stopping, a stopping, b initiating, b starting, b pause, b.x initiating, b.x starting"
    );
    assert_eq!(go(&mut game, Story::up), "b.x stopping, b resume");
    assert_eq!(go(&mut game, Story::previous), "b stopping, a starting");
    game.cx().story.quit();
    assert_eq!(log(game.tick(1)), "a stopping, b.x release, b release, a.y release, a release, a.x release");
    assert!(game.has_quit());
}

#[test]
fn a_frame_keeps_its_state_unless_it_is_transient_or_restarted() {
    let mut game = started("kept brief~", idle);
    go(game.tick(3), Story::next);
    assert_eq!(go(game.tick(3), Story::previous), "brief stopping, brief release, kept starting");
    assert_eq!(game.texts(), ["kept 6"]);
    assert_eq!(go(&mut game, Story::restart), "kept stopping, kept release, kept initiating, kept starting");
    assert_eq!(game.texts(), ["kept 1"]);
    go(&mut game, Story::next);
    assert_eq!(game.texts(), ["brief 1"]);
    go(&mut game, |story| story.previous().fresh());
    assert_eq!(game.texts(), ["kept 1"]);
}

#[test]
fn a_jump_to_the_active_frame_stops_and_starts_it_with_its_state() {
    let mut game = started("a", idle);
    assert_eq!(go(&mut game, |story| story.jump("a")), "a stopping, a starting");
    assert_eq!(game.texts(), ["a 3"]);
}

#[test]
fn of_two_jumps_in_a_tick_the_last_counts_but_nothing_overrides_quit() {
    let mut game = started("a b c", idle);
    game.cx().story.jump("b");
    assert_eq!(go(&mut game, |story| story.jump("c")), "a stopping, c initiating, c starting");
    game.cx().story.quit();
    assert_eq!(go(&mut game, |story| story.jump("b")), "c stopping, c release, a release");
}

#[test]
fn moves_that_lead_nowhere_do_nothing() {
    let mut game = started("a", idle);
    for make in [Story::up, Story::pop, Story::top, Story::down, Story::next, Story::previous, Story::back] {
        assert_eq!(go(&mut game, make), "");
    }
    assert_eq!(go(&mut game, |story| story.push("a")), "");
    assert_eq!(game.texts(), ["a 9"]);
}

#[test]
fn a_jump_from_starting_or_stopping_goes_there_and_skips_no_stopping() {
    let mut game = started("a b c d e", |line, cx| match line {
        "b starting" => _ = cx.story.jump("c"),
        "c stopping" => _ = cx.story.jump("e"),
        _ => {}
    });
    assert_eq!(
        go(&mut game, Story::next),
        "a stopping, b initiating, b starting, b stopping, c initiating, c starting"
    );
    assert_eq!(go(&mut game, Story::next), "c stopping, e initiating, e starting");
    assert_eq!(game.cx().story.came_from(), Some("c"));
}

#[test]
fn frames_that_jump_to_each_other_for_ever_do_not_freeze_the_game() {
    let mut game =
        started("a b", |line, cx| _ = line.ends_with("starting").then(|| cx.story.next().looping()));
    assert!(game.tick(3).state().len() > 6, "they go on");
    game.send(Event::Close).tick(1);
    assert!(game.has_quit());
    let count = |hook| game.state().iter().filter(|line| line.ends_with(hook)).count();
    assert_eq!(count("stopping"), count("starting") + 1);
}

#[test]
fn an_unknown_path_names_the_line_and_the_nearest_path() {
    for wrong in ["start.titel", "title", "Start.Title"] {
        let mut game = started("intro start.title start.options", idle);
        let (_, line) = (game.cx().story.jump(wrong), line!());
        let error = game.try_tick(1).unwrap_err().to_string();
        assert!(error.contains(&format!("story_moves.rs:{line}:")), "{error}");
        assert!(error.ends_with("did you mean `start.title`?"), "{error}");
    }
}

#[test]
fn an_overlay_is_drawn_over_the_frozen_frame() {
    let mut game = started("play pause sure title", idle);
    assert_eq!(go(&mut game, |story| story.push("pause")), "play pause, pause initiating, pause starting");
    go(&mut game, |story| story.push("sure"));
    assert_eq!(game.play("x").texts(), ["play 2", "pause 2", "sure 3"]);
    assert_eq!(log(&mut game), "sure key_down X, sure key_up X");
    assert_eq!(go(&mut game, Story::pop), "sure stopping, pause resume");
    assert_eq!(go(&mut game, Story::next), "pause stopping, sure starting");
    assert_eq!(game.texts(), ["play 2", "sure 5"]);
    assert_eq!(go(&mut game, |story| story.push("play")), "sure stopping, play resume");
    go(&mut game, |story| story.push("pause"));
    assert_eq!(
        go(&mut game, |story| story.jump("title")),
        "pause stopping, play stopping, title initiating, title starting"
    );
}

#[test]
fn a_typed_value_goes_to_the_next_frame_and_back_from_an_overlay() {
    let mut game = started("play ask", |line, cx| match line {
        "ask starting" => {
            assert_eq!(cx.story.take::<String>(), None);
            let question = cx.story.take::<u8>().unwrap();
            assert_eq!(cx.story.value::<u8>(), None);
            cx.story.pop().with(format!("twice {question}"));
        }
        "play resume" => cx.state.extend(cx.story.take::<String>()),
        _ => {}
    });
    assert!(go(&mut game, |story| story.push("ask").with(7u8)).ends_with("play resume, twice 7"));
}

#[test]
fn a_builder_that_fails_ends_the_game_with_its_error() {
    let named = |(), cx: &mut Context<Log>| Ok(Probe::new(cx.story.need::<&str>()?));
    let mut game = Harness::new(blank().frame("a", |(), _| ()).frame("b", named));
    assert_eq!(go(&mut game, |story| story.next().with("given")), "given initiating, given starting");
    game.cx().story.restart();
    let error = game.try_tick(1).unwrap_err().to_string();
    assert!(error.contains("story_moves.rs:") && error.contains("`b` needs a `&str`"), "{error}");
}

#[test]
fn hooks_know_the_time_and_the_previous_frame() {
    let mut game = started("a b c", |line, cx| {
        if line.starts_with("b key_down") {
            let (elapsed, total) = (cx.time.elapsed * 60.0, cx.time.total * 60.0);
            cx.state = vec![format!("{elapsed:.0} of {total:.0} after {:?}", cx.story.came_from())];
        }
    });
    go(game.tick(8), Story::next);
    assert_eq!(log(game.tick(29).press(Key::X).tick(1)), "30 of 40 after Some(\"a\")");
    go(&mut game, |story| story.push("c"));
    go(game.tick(100), Story::pop);
    assert_eq!(log(game.press(Key::Y).tick(1)), "32 of 143 after Some(\"c\")", "a pause does not count");
}

#[test]
fn every_built_frame_hears_of_a_new_size() {
    let mut game = Harness::new(probes("a b c", idle).screen(64, 48, ScaleMode::Native));
    go(&mut game, Story::next);
    game.send(Event::Resized(uvec2(200, 100), 2.0)).tick(1);
    assert_eq!(log(&mut game), "a resize Vec2(100.0, 50.0), b resize Vec2(100.0, 50.0)");
    assert_eq!(log(game.send(Event::Resized(uvec2(0, 0), 2.0)).tick(1)), "");
}

#[test]
fn a_game_that_has_quit_reports_the_frame_that_it_quit_from() {
    let mut game = started("a a.x", idle);
    go(&mut game, Story::down);
    game.cx().story.quit();
    assert_eq!(game.tick(1).report()["frame"], "a.x");
}
