use adventure::{Progress, game};
use lapwing::testing::Harness;

const COINS_THEN_COTTAGE: &str = "enter down:3 right:95 left:95 up:30 wait:1";

fn next_run(game_before: &mut Harness<Progress>) -> Harness<Progress> {
    Harness::with_storage(game(), game_before.storage().clone())
}

fn shows(game: &mut Harness<Progress>, words: &str) -> bool {
    game.texts().iter().any(|text| text.contains(words))
}

#[test]
fn a_door_saves_and_the_title_continues_or_starts_again() {
    let mut first = Harness::new(game());
    assert!(!shows(&mut first, "Continue"));
    assert_eq!(first.play(COINS_THEN_COTTAGE).state().flags.get("coins"), 3);

    let mut again = next_run(&mut first);
    assert!(shows(&mut again, "Continue"));
    assert_eq!(again.play("enter").state().flags.get("coins"), 3);
    assert_eq!(again.report()["world"]["map"], "cottage.tmx");

    let mut anew = next_run(&mut first);
    assert!(shows(anew.play("right enter"), "Erase and begin"), "the player is asked first");
    assert!(shows(anew.play("enter"), "Continue"));
    assert_eq!(anew.play("right enter right enter").state().flags.get("coins"), 0);
    assert_eq!(anew.report()["world"]["map"], "village.tmx");
}

#[test]
fn pausing_saves_the_very_place() {
    let mut first = Harness::new(game());
    let place = first.play("enter left:20 wait:1").report()["world"].clone();
    assert_eq!(next_run(first.play("escape")).play("enter").report()["world"], place);
}

#[test]
fn with_full_storage_the_player_is_told_and_loses_nothing_while_the_game_runs() {
    let mut game = Harness::new(game());
    game.storage().capacity = Some(0);
    assert!(shows(game.play(COINS_THEN_COTTAGE), "full"));
    assert!(shows(game.play("escape"), "full"));
    assert!(shows(game.play("down enter"), "Continue"));
    assert_eq!(game.play("enter").state().flags.get("coins"), 3);
}

#[test]
fn the_title_says_when_the_previous_save_stands_in() {
    let mut first = Harness::new(game());
    let files = &mut first.play(COINS_THEN_COTTAGE).play("escape").storage().files;
    files.get_mut("org.lapwing.adventure/slot-auto.save").unwrap().truncate(40);
    let mut game = next_run(&mut first);
    assert!(shows(&mut game, "Using the one before"));
    assert_eq!(game.play("enter").state().flags.get("coins"), 3);
}

/// Whether a headless run ends with three coins, and its messages.
#[cfg(target_os = "linux")]
fn headless(data: &std::path::Path, saves: Option<&std::path::Path>, steps: &str) -> (bool, String) {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_adventure"));
    command.env("XDG_DATA_HOME", data).args(["--headless", "--report", "--input", steps]);
    let output = command.args(saves.iter().flat_map(|saves| ["--saves".as_ref(), *saves])).output().unwrap();
    assert!(output.status.success());
    let [report, messages] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (report.contains(r#""coins":3"#), messages)
}

#[test]
#[cfg(target_os = "linux")]
fn a_headless_run_uses_only_the_folder_that_it_is_given() {
    let data = tempfile::tempdir().unwrap();
    let (data, players) = (data.path(), data.path().join("lapwing"));
    assert_eq!(headless(data, None, COINS_THEN_COTTAGE), (true, String::new()));
    assert!(!players.exists());
    headless(data, Some(&players), COINS_THEN_COTTAGE);
    assert!(headless(data, Some(&players), "enter").0);
    assert!(!headless(data, None, "enter").0);

    let file = data.join("a file");
    std::fs::write(&file, "").unwrap();
    let (played, messages) = headless(data, Some(&file), COINS_THEN_COTTAGE);
    assert!(played && messages.contains("is not stored") && messages.contains("a file"), "{messages}");
}
