//! Defuse, played from start to end.

use std::process::Command;

use defuse::levels::{ALIEN, LEVELS};
use defuse::{FUSE, Mission, game};
use lapwing::testing::Harness;
use serde_json::{Value, json};

/// A way through each deck: up, down, left and right.
const ROUTES: [&str; 4] = [
    "ururddddrruuurrrurrddddluurrrr",
    "uuuddddddlluululldlluuddrruuludrdddlllldlllluurrruuull",
    "dddduuuurrrrrrudrrrddrrurudldddrululluulllllllllddddrrrrrrdullllluuluurrrrrrdd",
    "llllululdrrdddlduururrrrrrrrdrdduuuurudlddddlllullduuuuuu",
];

/// A tap for each letter, and time for even a push to end.
fn steps(route: &str) -> String {
    let key = |letter| ["up", "down", "left", "right"].into_iter().find(|key| key.starts_with(letter));
    route.chars().filter_map(key).map(|key| format!("{key} wait:15 ")).collect()
}

fn cell(game: &mut Harness<Mission>) -> (f64, f64) {
    let world = &game.report()["world"];
    let along = |axis: &str| ((world[axis].as_f64().unwrap() - 8.0) / 16.0 * 100.0).round() / 100.0;
    (along("x"), along("y"))
}

fn shows(game: &mut Harness<Mission>, words: &str) -> bool {
    game.texts().iter().any(|text| text.contains(words))
}

#[test]
fn the_alien_collects_every_bomb_on_every_deck_and_wins() {
    let mut game = Harness::new(game());
    for (level, route) in ROUTES.into_iter().enumerate() {
        assert_eq!((game.frame(), game.state().level), ("playing", level));
        assert_eq!(game.report()["world"]["doors_taken"], level);
        game.play(&steps(route));
    }
    assert_eq!((game.frame(), game.state().won, game.state().defused), ("over", true, 18));
    assert!(shows(&mut game, "Station saved!"));
    assert_eq!(game.sounds().last(), Some(&"win.wav"));

    game.play("space");
    assert_eq!((game.frame(), game.state().level, game.state().defused), ("playing", 0, 0));
    assert_eq!(game.play(&steps(ROUTES[0])).state().level, 1, "the bombs and the box are back");
}

#[test]
fn when_time_runs_out_it_is_over_until_a_key_is_pressed() {
    let mut game = Harness::new(game());
    game.tick(FUSE as u32 * 60 - 2);
    assert!(game.frame() == "playing" && shows(&mut game, "0:01"));
    assert_eq!(game.tick(1).frame(), "over");
    game.press(lapwing::Key::X).tick(5).release(lapwing::Key::X).play("wait:1000");
    assert!(
        game.frame() == "over" && shows(&mut game, "0 of 18 bombs"),
        "a key during the blast is not counted"
    );
    assert!(game.sounds().contains(&"tick.wav") && game.sounds().contains(&"boom.wav"));
    assert_eq!(game.play("x").frame(), "playing");
    assert!(shows(&mut game, "4:00"));
}

#[test]
fn each_exit_meets_the_next_entry() {
    for [deck, next] in LEVELS.array_windows() {
        assert_eq!(next.objects[deck.exit.y as usize][deck.exit.x as usize], ALIEN, "{}", next.name);
    }
}

#[test]
fn walls_stop_the_alien_and_its_box_and_the_hatch_waits_for_the_bombs() {
    let mut game = Harness::new(game());
    assert_eq!(cell(game.play("left:100")), (1.0, 4.0));
    assert_eq!(cell(game.play("up right:400")), (14.0, 3.0), "the box is against the far wall");
    assert_eq!(cell(game.play("down wait:60")), (14.0, 4.0));
    assert_eq!(game.state().level, 0);
}

#[test]
fn a_reset_puts_the_deck_back_but_not_the_clock() {
    let mut game = Harness::new(game());
    game.play(&steps(ROUTES[0])).play(&steps("uuu"));
    let (defused, left) = (game.state().defused, game.state().timer.left());
    assert_eq!(cell(game.play("r")), (14.0, 4.0));
    assert_eq!((defused, game.state().defused, game.state().level), (5, 4, 1));
    assert!(game.state().timer.left() < left);
    assert_eq!(game.play(&steps(ROUTES[1])).state().level, 2);
}

#[test]
fn a_click_walks_towards_it() {
    assert_eq!(cell(Harness::new(game()).play("click:300,90 wait:20")), (3.0, 4.0));
}

#[test]
fn a_slow_load_shows_the_loading_screen_and_play_begins_with_no_input() {
    let mut game = Harness::unstarted(game()).unwrap();
    game.hold_loads(|path| path == "music.wav").tick(60);
    assert_eq!((game.texts(), game.frame()), (vec!["Loading".to_owned()], "loading"));
    assert_eq!(game.deliver("music.wav").play("").frame(), "playing");
    assert_eq!(game.reads().len(), 11, "each file is read once");
}

#[test]
fn the_program_finds_its_assets_from_any_folder() {
    let elsewhere = tempfile::tempdir().unwrap();
    let mut program = Command::new(env!("CARGO_BIN_EXE_defuse"));
    let run = program.args(["--headless", "--report"]).current_dir(&elsewhere).output().unwrap();
    assert!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr));
    let report: Value = serde_json::from_slice(&run.stdout).unwrap();
    assert_eq!((&report["frame"], &report["world"]["map"]), (&json!("playing"), &json!("Airlock")));
}
