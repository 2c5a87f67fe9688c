//! Starting and stopping that span ticks.

use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Event, Story};

use crate::story_probe::*;

/// Frames whose listed hooks take a second. S skips, and P pops.
fn slow(frames: &str, hooks: &'static [&str]) -> Harness<Log> {
    started(frames, |line, cx| match line.split_once(" key_down ") {
        Some((_, "S")) => cx.story.skip(),
        Some((_, "P")) => _ = cx.story.pop(),
        _ if hooks.contains(&line) && cx.time.elapsed < 1.0 => cx.story.linger(),
        _ => {}
    })
}

#[test]
fn a_lingering_hook_is_called_once_a_tick_with_no_update() {
    let mut game = slow("a b", &["a stopping", "b starting"]);
    assert_eq!(go(&mut game, Story::next), "a stopping");
    assert_eq!(log(game.tick(59)), ["a stopping"; 59].join(", "));
    assert_eq!(game.texts(), ["a 2"]);
    assert_eq!(log(game.tick(1)), "a stopping, b initiating, b starting");
    assert_eq!(game.tick(59).texts(), ["b 0"]);
    assert_eq!(game.tick(1).texts(), ["b 1"]);
}

#[test]
fn a_skip_cuts_short_only_the_hook_that_is_under_way() {
    let mut game = slow("a b", &["a stopping", "b starting"]);
    go(&mut game, Story::next);
    assert_eq!(log(game.press(Key::S).tick(1)), "a key_down S, b initiating, b starting");
    assert_eq!(game.release(Key::S).tick(5).texts(), ["b 0"], "b takes its time");
    assert_eq!(game.press(Key::S).tick(1).texts(), ["b 1"]);
}

#[test]
fn a_move_cuts_a_lingering_hook_short() {
    let mut game = slow("a b c", &["b starting", "b stopping"]);
    go(&mut game, Story::next);
    assert_eq!(go(&mut game, |story| story.jump("a")), "b stopping");
    assert_eq!(go(&mut game, |story| story.jump("c")), "c initiating, c starting");
}

#[test]
fn a_move_that_leads_nowhere_leaves_a_lingering_hook_alone() {
    let mut game = started("a b", |line, cx| {
        if line == "b starting" {
            cx.story.linger();
            cx.story.up();
        }
    });
    go(&mut game, Story::next);
    assert_eq!(log(game.tick(2)), "b starting, b starting");
}

#[test]
fn pressing_again_while_an_overlay_closes_does_not_close_the_one_below() {
    let mut game = slow("play menu sure", &["sure stopping"]);
    go(&mut game, |story| story.push("menu"));
    go(&mut game, |story| story.push("sure"));
    game.press(Key::P).tick(2).release(Key::P).tick(2);
    assert_eq!(game.texts(), ["play 2", "menu 2", "sure 2"]);
    assert_eq!(game.press(Key::P).tick(1).frame(), "menu");
}

#[test]
fn quitting_waits_for_a_hook_but_closing_the_window_does_not() {
    let mut game = slow("a.b a", &["a stopping", "a.b stopping"]);
    game.cx().story.quit();
    assert!(!game.tick(30).has_quit());
    log(&mut game);
    assert!(game.send(Event::Close).tick(1).has_quit());
    assert_eq!(log(&mut game), "a stopping, a release, a.b release");
}

#[test]
fn a_script_gives_up_waiting_for_a_hook_that_waits_for_a_key() {
    let mut game = started("a", |line, cx| {
        if line == "a starting" && !cx.input.pressed(Key::X) {
            cx.story.linger();
        }
    });
    assert_eq!(game.texts(), ["a 0"]);
    assert_eq!(game.play("x").texts(), ["a 2"]);
}
