//! What the player sees of slow and failed loads.

use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Loader, Memory, ReadError, Story, TICKS_PER_SECOND};

use crate::story_probe::*;

const TIME_OUT: u32 = Loader::TIME_OUT * TICKS_PER_SECOND;

fn missing() -> ReadError {
    ReadError::Missing("https://example.com/games/cave/assets/b".into())
}

#[test]
fn the_loading_screen_never_flickers() {
    for ticks in 1..60 {
        let mut game = stalled(probes("a=a", idle));
        let mut shown = 0;
        for tick in 0..100 {
            if tick == ticks {
                game.deliver("a");
            }
            shown += u32::from(game.tick(1).texts() == ["Loading"]);
        }
        assert_eq!(shown, if ticks <= 15 { 0 } else { (ticks - 15).max(24) }, "for a load of {ticks} ticks");
    }
}

#[test]
fn the_loading_screen_breathes_from_dark_to_light_without_flashing() {
    let mut game = stalled(probes("a=a", idle));
    game.tick(16);
    let light: Vec<_> = (0..400).map(|_| game.tick(1).picture().get(0, 0).g).collect();
    assert!(light[0] < 40 && light[180] > 160 && light[360] < 40, "{light:?}");
    assert!(light.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 2));
}

#[test]
fn the_built_in_screens_fit_any_size() {
    for (width, height) in [(128, 96), (320, 180), (360, 640), (640, 360), (1920, 1080)] {
        let mut game = stalled(probes("a=a,b,c,d,e,f,g", idle).screen(width, height, ScaleMode::Fit));
        game.tick(1).deliver("a").tick(100);
        let loading = game.picture();
        shot(&loading, &format!("loading-{width}"));
        let bar = (0..width).filter(|&x| loading.get(x, height / 2) == Color::hex(0x6fd08c)).count();
        assert!((bar as f32 - width as f32 / 14.0).abs() < 2.0, "a seventh of half the width, not {bar}");
        game.held_loads().iter().for_each(|path| _ = game.fail(path, missing()));
        let error = game.tick(1).picture();
        shot(&error, &format!("error-{width}"));
        assert!(game.texts()[1].ends_with("and 2 more"));
        let mut edge = (0..height).map(|y| (width - 2, y)).chain((0..width).map(|x| (x, height - 2)));
        assert!(edge.all(|(x, y)| error.get(x, y) == error.get(0, 0)), "text runs off a screen {width} wide");
    }
}

#[test]
fn progress_never_falls_when_more_files_turn_up_and_full_means_usable() {
    let files = Memory::new([("a", "b c"), ("b", "d e f g")]);
    let files = ["c", "d", "e", "f", "g", "r"].into_iter().fold(files, |files, path| files.with(path, ""));
    let game = (blank().assets(files))
        .frame_with("a", |_| file::<crate::loading_kinds::Links>("a"), |_, _| Probe::new("a"))
        .frame_with("r", |_| file::<String>("r"), |_, _| ())
        .resource();
    let (mut game, mut seen) = (stalled(game), vec![]);
    for path in ["r", "a", "c", "b", "g", "f", "e", "d"] {
        seen.push(game.tick(1).cx().assets.progress());
        game.deliver(path);
    }
    assert!(seen.is_sorted_by(|a, b| a < b) && seen[7] < 1.0, "{seen:?}");
    assert_eq!(game.tick(1).cx().assets.progress(), 1.0);
    assert_eq!(game.texts(), ["a 1"]);
}

#[test]
fn the_error_screen_lists_every_path_and_cause_and_retries_only_those() {
    let mut game = stalled(probes("a=a,b,c", idle));
    game.tick(1).fail("c", ReadError::Outside).deliver("a").fail("b", missing()).tick(1);
    assert_eq!(game.texts()[1], format!("b: {}\nc: {}", missing(), ReadError::Outside));
    assert_eq!(game.press(Key::Enter).tick(1).texts(), ["Loading"]);
    assert_eq!(game.held_loads(), ["b", "c"]);
    game.deliver("b").fail("c", missing()).tick(5);
    assert_eq!(game.texts()[1], format!("c: {}", missing()), "the held key is no new press");
    game.hold_loads(|_| false).play("click:5,5");
    assert_eq!(log(&mut game), "a initiating, a starting");
}

#[test]
fn a_stalled_load_times_out_and_can_be_retried() {
    let mut game = stalled(probes("a=a,b", idle));
    game.tick(TIME_OUT - 10).deliver("a").tick(TIME_OUT - 10);
    assert_eq!(game.texts(), ["Loading"], "any sign of life counts");
    assert_eq!(game.tick(20).texts()[1], "b: the load timed out: nothing arrived for 30 seconds");
    assert_eq!(log(game.deliver("b").tick(5)), "", "a late file revives nothing");
    game.hold_loads(|_| false).play("enter");
    assert_eq!(log(&mut game), "a initiating, a starting");
}

#[test]
fn a_stalled_prefetch_takes_no_time_from_a_new_load() {
    let mut game = stalled(probes("a b=stalls c=c", idle));
    go(game.tick(TIME_OUT - 10), |story| story.jump("c"));
    assert_eq!(game.tick(100).deliver("c").tick(1).texts(), ["c 1"]);
}

#[test]
fn escape_on_the_error_screen_goes_back_or_else_ends_the_game_with_the_error() {
    let mut game = stalled(probes("a b c=c", idle));
    go(game.tick(1), |story| story.push("c"));
    assert_eq!(log(game.fail("c", missing()).tick(1).press(Key::Escape).tick(1)), "a resume");

    let mut game = stalled(probes("a=a", idle));
    let ended = game.tick(1).fail("a", missing()).tick(1).press(Key::Escape).try_tick(1);
    assert_eq!(ended.unwrap_err().to_string(), format!("a: {}", missing()));
}

#[derive(Assets)]
struct Tip {
    #[asset("tip")]
    text: String,
    progress: f32,
}

impl Frame<Log> for Tip {
    fn update(&mut self, cx: &mut Context<Log>) {
        self.progress = cx.assets.progress();
    }

    fn draw(&self, _: &Log, canvas: &mut Canvas) {
        canvas.text(format!("{} {:.1}", self.text, self.progress), (0.0, 0.0));
    }
}

fn with_tip() -> Harness<Log> {
    stalled(probes("a!=tip2 b=tip", idle).loading_screen(|tip: Tip, _| tip))
}

#[test]
fn a_games_own_loading_screen_loads_first_and_shows_as_soon_as_it_can() {
    let mut game = with_tip();
    assert_eq!(game.tick(1).held_loads(), ["tip"]);
    assert_eq!(game.deliver("tip").tick(20).texts(), ["tip 0.5"]);
    assert_eq!(game.deliver("tip2").tick(2).texts(), ["tip 1.0"]);

    let mut game = with_tip();
    assert_eq!(game.tick(20).texts(), ["Loading"]);
    assert_eq!(game.deliver("tip").tick(1).texts(), ["tip 0.5"]);
}

#[test]
fn a_games_own_error_screen_can_retry_or_go_elsewhere() {
    let act = |line: &str, cx: &mut Context<Log>| match line {
        "oops starting" => {
            cx.state.push(format!("{} for {}", cx.assets.error().unwrap().failures[0].path, cx.story.path()))
        }
        "oops key_down R" => cx.story.retry(),
        "oops key_down N" => _ = Story::next(&mut cx.story),
        _ => {}
    };
    let oops = move |(), _: &mut Context<Log>| Probe::acting("oops", std::rc::Rc::new(act));
    let mut game = stalled(probes("a=file offline", idle).error_screen(oops));
    assert_eq!(
        log(game.tick(1).fail("file", missing()).tick(1)),
        "oops initiating, oops starting, file for a"
    );
    assert_eq!(log(game.press(Key::R).tick(1)), "oops key_down R, oops stopping");
    assert_eq!(game.fail("file", missing()).tick(1).press(Key::N).tick(1).texts(), ["offline 1"]);
    assert_eq!(game.cx().assets.error(), None);
}
