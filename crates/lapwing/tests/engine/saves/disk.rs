//! Real files and real processes.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use lapwing::platform::DiskStorage;
use lapwing::{Random, Storage};

use super::*;

fn run<S: Serialize + 'static>(game: Game<S>, root: &Path, steps: &str) {
    let mut options = Options::default();
    (options.headless, options.saves, options.input) = (true, Some(root.into()), steps.parse().unwrap());
    game.run_with(options).unwrap();
}

fn on_disk(root: &Path, folder: &str) -> MemoryStorage {
    let files = DiskStorage::new(root).read_all(folder).unwrap();
    let files = files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)).collect();
    MemoryStorage { files, ..MemoryStorage::default() }
}

fn names_in(folder: &Path) -> Vec<String> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_game_that_quits_as_it_saves_finishes_the_write_and_one_that_never_saves_writes_nothing() {
    let root = tempfile::tempdir().unwrap();
    run(game(), root.path(), "wait:3");
    assert_eq!(names_in(root.path()), [""; 0]);

    let hasty = |cx: &mut Context<Purse>| {
        cx.state.coins = 4;
        cx.saves.save("one").resume_at("level");
        cx.saves.save("two").resume_at("level");
        cx.story.quit();
    };
    let game = Game::new("test.purse", Purse::default()).saves(1).frame("level", move |(), _| Does(hasty));
    run(game, root.path(), "");
    assert_eq!(["one", "two"].map(|slot| coins_in(&on_disk(root.path(), "test.purse"), slot)), [4, 4]);
}

#[test]
fn no_name_leaves_its_folder_or_meets_another_on_any_file_system() {
    const NAMES: [&str; 20] = [
        "a",
        "A",
        "_41",
        "a.",
        "a ",
        ".",
        "..",
        "../up",
        "a/b",
        "a\\b",
        "a:b",
        "con",
        "CON",
        "nul.txt",
        "com1",
        "é",
        "e\u{301}",
        "settings",
        "a.previous",
        "a\0",
    ];
    let outer = tempfile::tempdir().unwrap();
    let root = outer.path().join("saves");
    for (index, id) in NAMES.into_iter().enumerate() {
        let once = move |cx: &mut Context<usize>| {
            assert_eq!(cx.saves.list(), [], "`{id}` sees another game's saves");
            NAMES.iter().take(if index == 0 { 20 } else { 1 }).for_each(|slot| _ = cx.saves.save(slot));
            cx.story.quit();
        };
        run(Game::new(id, index).saves(1).frame("only", move |(), _| Does(once)), &root, "");
    }
    assert_eq!(names_in(outer.path()), ["saves"]);
    let files = on_disk(&root, "a");
    for names in [names_in(&root), files.files.keys().map(|path| path[2..].to_owned()).collect()] {
        assert_eq!(names.len(), NAMES.len());
        for name in names {
            let is_plain =
                name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'.'));
            let is_device = ["con", "nul", "com1"].contains(&name.split('.').next().unwrap());
            assert!(is_plain && !is_device && name.trim_matches('.') == name, "{name}");
        }
    }
    let mut game = Harness::with_storage(Game::new("a", 0).saves(1).frame("only", |(), _| Idle), files);
    let slots: BTreeSet<_> = game.cx().saves.list().iter().map(|info| info.slot.as_str()).collect();
    assert_eq!(slots, NAMES.into());

    assert_eq!(save(&mut game, ""), [saved("")]);
    assert_eq!(failure(&save(&mut game, &"é".repeat(34))).0, SaveErrorKind::Unsavable);
    assert!(["", &"X".repeat(67)].iter().all(|id| Harness::unstarted(game_of(id, 1)).is_err()));
}

/// A count, with enough bulk that a write takes a while.
type Tally = (u32, String);

fn tally(update: impl FnMut(&mut Context<Tally>) + Copy + 'static) -> Game<Tally> {
    Game::new("test.tally", (0, "bulk".repeat(1500))).saves(1).frame("only", move |(), _| Does(update))
}

/// Goes on from the save, counts and saves until it is killed, and prints each count that is stored.
fn count_for_ever(cx: &mut Context<Tally>) {
    match cx.saves.events().last() {
        None if cx.saves.has("one") => {
            cx.saves.load("one");
            return;
        }
        Some(SaveEvent::Saved(_)) => println!("\nstored {}", cx.state.0),
        _ => {}
    }
    cx.state.0 += 1;
    cx.saves.save("one");
}

#[test]
fn a_process_killed_while_saving_leaves_the_old_save_or_the_new() {
    const ROOT: &str = "LAPWING_TEST_COUNT_INTO";
    if let Some(root) = env::var_os(ROOT) {
        return run(tally(count_for_ever), root.as_ref(), "wait:100000");
    }
    let (root, mut random) = (tempfile::tempdir().unwrap(), Random::new(1));
    for _ in 0..200 {
        let mut child = Command::new(env::current_exe().unwrap())
            .args(["a_process_killed_while_saving", "--nocapture"])
            .env(ROOT, root.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut stored = lines.filter_map(|line| line.ok()?.strip_prefix("stored ")?.parse::<u32>().ok());
        let first = stored.next().unwrap();
        thread::sleep(Duration::from_micros(random.int(0..4000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();
        let last = stored.last().unwrap_or(first);

        let mut game = Harness::with_storage(tally(|_| {}), on_disk(root.path(), "test.tally"));
        assert_eq!(load(&mut game, "one"), [SaveEvent::Loaded("one".into())]);
        assert!([last, last + 1].contains(&game.state().0), "{} after {last} was reported", game.state().0);
    }
    assert!(names_in(&root.path().join("test.tally")).len() <= 4, "drafts pile up");
}
