//! When files load, and for how long they are kept.

use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Memory, ReadError, Story};

use crate::story_probe::*;

#[test]
fn an_empty_load_ends_at_once() {
    let mut game = stalled(probes("a! b", idle).preload_all_frames());
    assert_eq!(game.tick(1).texts(), ["a 1"]);
}

#[test]
fn a_frames_files_load_together_and_may_arrive_in_any_order() {
    let mut game = stalled(probes("a.b=one,two a=three", idle));
    assert_eq!(game.tick(1).held_loads(), ["one", "two", "three"]);
    assert_eq!(log(game.deliver("two").deliver("three").tick(3)), "");
    assert_eq!(game.deliver("one").tick(1).texts(), ["a.b 1"]);
}

#[test]
fn no_other_load_starts_before_a_resource_frames_has_ended_at_any_depth() {
    for resource in ["r", "a.r", "a.b.r", "x.y.z.r"] {
        for preload in [false, true] {
            let game = probes(&format!("a.b=b a=a x=x a.c=c {resource}!=one,two"), idle);
            let mut game = stalled(if preload { game.preload_all_frames() } else { game });
            game.tick(100).deliver("two").tick(100);
            assert_eq!(game.reads(), ["one", "two"], "{resource}");
            let others: &[&str] = if preload { &["b", "a", "x", "c"] } else { &["b", "a"] };
            assert_eq!(game.deliver("one").tick(1).held_loads(), others, "{resource}");
        }
    }
}

#[test]
fn a_resource_frame_comes_first_even_if_the_game_goes_elsewhere_and_is_kept() {
    let mut game = stalled(probes("a=a other b=b r!~=r", idle));
    go(game.tick(2), |story| story.jump("b"));
    assert_eq!(game.tick(2).reads(), ["r"]);
    game.deliver("r").tick(1).deliver("b").tick(1);
    assert_eq!(log(&mut game), "b initiating, b starting");
    go(&mut game, Story::next);
    go(&mut game, |story| story.jump("other"));
    assert_eq!(go(game.tick(5), |story| story.jump("r")), "other stopping, r initiating, r starting");
    assert_eq!(game.reads(), ["r", "b"]);
}

#[test]
fn preloading_loads_everything_before_play_and_keeps_it() {
    let mut game = stalled(probes("a b c~=c", idle).preload_all_frames());
    assert_eq!(log(game.tick(5)), "");
    game.deliver("c").tick(1);
    for path in ["c", "a", "b", "a", "c"] {
        assert!(go(game.tick(3), |story| story.jump(path)).ends_with(&format!("{path} starting")));
    }
    assert_eq!(game.reads(), ["c"]);
}

#[test]
fn likely_frames_are_prefetched_and_the_others_load_on_demand() {
    let mut game = started("a b=next c=far a.x=child pause", idle);
    assert_eq!(game.reads(), ["next", "child"]);
    go(&mut game, |story| story.push("pause"));
    go(game.tick(5), Story::pop);
    assert_eq!(game.tick(5).reads(), ["next", "child"], "an overlay does not undo that");
    assert_eq!(go(&mut game, Story::next), "a stopping, b initiating, b starting");
    assert_eq!(game.reads(), ["next", "child", "far"]);
}

#[test]
fn a_needed_file_does_not_queue_behind_prefetches() {
    let mut game = stalled(probes("a b=1,2,3,4,5,6,7 c=needed", idle));
    assert_eq!(game.tick(1).held_loads(), ["1", "2", "3", "4"]);
    go(&mut game, |story| story.jump("c"));
    assert_eq!(game.deliver("1").held_loads(), ["2", "3", "4", "needed"]);
    go(&mut game, |story| story.jump("b"));
    assert_eq!(game.reads(), ["1", "2", "3", "4", "needed", "5", "6", "7"]);
}

#[test]
fn a_failed_prefetch_is_silent_and_is_tried_again_when_needed() {
    let mut game = stalled(probes("a b=b", idle));
    assert_eq!(game.tick(1).fail("b", ReadError::Outside).tick(1).texts(), ["a 2"]);
    go(&mut game, Story::next);
    assert_eq!(game.deliver("b").tick(1).texts(), ["b 1"]);
}

#[test]
fn a_file_is_shared_by_path_and_freed_when_nothing_holds_it() {
    let mut game = started("home stop p~=parent p.a~=shared,own p.b~=./x/../shared end", idle);
    go(&mut game, |story| story.jump("p.a"));
    go(game.tick(1), Story::next);
    go(&mut game, Story::restart);
    assert_eq!(game.reads(), ["parent", "shared", "own"]);
    assert_eq!(game.cx().assets.count(), 2, "the parent holds its own");
    go(&mut game, |story| story.jump("end"));
    assert_eq!(game.cx().assets.count(), 0);
}

#[test]
fn leaving_a_frame_that_is_loading_cancels_its_start_for_good() {
    for ticks in [1, 100] {
        let mut game = stalled(probes("a b slow=slow,both other=both", idle));
        go(game.tick(1), |story| story.jump("slow"));
        assert_eq!(go(game.tick(ticks), |story| story.jump("other")), "");
        assert_eq!(game.deliver("both").tick(1).texts(), ["other 1"]);
        assert_eq!(log(game.deliver("slow").tick(50)), "other initiating, other starting");
        assert_eq!((game.cx().assets.count(), game.reads().len()), (1, 2));
    }
}

#[test]
fn the_first_frame_can_be_left_while_it_loads() {
    let mut game = stalled(probes("slow=slow offline", idle));
    assert_eq!(go(game.tick(50), Story::next), "offline initiating, offline starting");
}

#[test]
fn a_list_may_depend_on_the_state_and_on_the_handed_value() {
    let list = |cx: &Context<Log>| {
        let chosen = cx.story.value::<&str>().copied().unwrap_or("one");
        file::<String>(if cx.state.iter().any(|line| line == "p starting") { "two" } else { chosen })
    };
    let game = probes("home spare p", idle)
        .assets(Memory::new([("one", "1"), ("two", "2"), ("three", "3")]))
        .frame_with("level", list, |text, _| Probe::new(&text))
        .frame_with("p.level", list, |text, _| Probe::new(&text));
    let mut game = Harness::new(game);
    for (value, shown) in [("one", "1 1"), ("three", "3 1"), ("three", "3 3")] {
        game.cx().story.jump("level").with(value);
        assert_eq!(game.play("").texts(), [shown]);
    }
    game.hold_loads(|path| path == "two").cx().story.jump("p.level");
    assert_eq!(game.tick(5).deliver("two").tick(1).texts(), ["2 1"], "the parent changed the list");
    go(&mut game, Story::up);
    assert_eq!(game.texts(), ["p 0"], "and did not tick while it waited");
}

#[test]
fn a_running_frame_can_load_and_drop_a_file() {
    let mut game = Harness::new(probes("a", idle).assets(Memory::new([("note", "hello")])));
    let pending = game.cx().assets.load::<String>("note");
    assert_eq!(game.cx().assets.get(&pending), None);
    assert_eq!(game.tick(1).cx().assets.get(&pending), Some(Ok(&"hello".to_owned())));
    drop(pending);
    assert_eq!(game.tick(1).cx().assets.count(), 0);
}
