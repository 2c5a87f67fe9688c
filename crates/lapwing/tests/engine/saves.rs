//! Saves and settings, played with a game of a title, a level and a pause menu.

mod disk;
mod flaws;
mod states;
mod worlds;

use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Event, MemoryStorage, SaveErrorKind};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Purse {
    coins: u32,
    /// What the frames have seen since the last load.
    #[serde(skip)]
    seen: Vec<String>,
}

/// Calls a function on each update.
struct Does<F>(F);

impl<S, F: FnMut(&mut Context<S>) + 'static> Frame<S> for Does<F> {
    fn update(&mut self, cx: &mut Context<S>) {
        self.0(cx);
    }
}

struct Idle;

impl<S> Frame<S> for Idle {}

/// Space gives a coin, and leaving autosaves.
struct Level {
    built_with: u32,
}

impl Frame<Purse> for Level {
    fn update(&mut self, cx: &mut Context<Purse>) {
        cx.state.coins += u32::from(cx.input.pressed(Key::Space));
        cx.state.seen.extend(cx.saves.events().iter().map(|event| format!("{event:?}")));
    }

    fn stopping(&mut self, cx: &mut Context<Purse>) {
        cx.saves.autosave();
    }

    fn draw(&self, _: &Purse, canvas: &mut Canvas) {
        canvas.text(format!("built with {}", self.built_with), (0.0, 0.0));
    }
}

fn game_of(id: &str, version: u32) -> Game<Purse> {
    Game::new(id, Purse::default())
        .saves(version)
        .frame("title", |(), _| Idle)
        .frame("level", |(), cx| Level { built_with: cx.state.coins })
        .frame("pause", |(), _| Idle)
}

fn game() -> Game<Purse> {
    game_of("test.purse", 1)
}

fn act<S: Serialize + 'static>(game: &mut Harness<S>, deed: impl FnOnce(&mut Context<S>)) -> Vec<SaveEvent> {
    deed(game.cx());
    game.play("").cx().saves.events().to_vec()
}

fn save<S: Serialize + 'static>(game: &mut Harness<S>, slot: &str) -> Vec<SaveEvent> {
    act(game, |cx| _ = cx.saves.save(slot))
}

fn load<S: Serialize + 'static>(game: &mut Harness<S>, slot: &str) -> Vec<SaveEvent> {
    act(game, |cx| _ = cx.saves.load(slot))
}

fn saved(slot: &str) -> SaveEvent {
    SaveEvent::Saved(slot.into())
}

#[track_caller]
fn failure(events: &[SaveEvent]) -> (SaveErrorKind, String) {
    let [SaveEvent::Failed(error)] = events else { panic!("not one failure: {events:?}") };
    (error.kind, error.to_string())
}

fn in_level() -> Harness<Purse> {
    let mut game = Harness::new(game());
    act(&mut game, |cx| _ = cx.story.jump("level"));
    game
}

/// The slot `one` with two coins, and its previous copy with one.
fn saved_twice() -> MemoryStorage {
    let mut game = in_level();
    for _ in 0..2 {
        assert_eq!(save(game.play("space"), "one"), [saved("one")]);
    }
    game.storage().clone()
}

fn coins_in(storage: &MemoryStorage, slot: &str) -> u32 {
    let storage = MemoryStorage { files: storage.files.clone(), ..MemoryStorage::default() };
    let mut game = Harness::with_storage(game(), storage);
    assert_eq!(load(&mut game, slot).last(), Some(&SaveEvent::Loaded(slot.into())));
    game.state().coins
}

#[test]
fn a_later_run_resumes_in_the_saved_frame() {
    let mut game = Harness::with_storage(game(), saved_twice());
    assert_eq!((game.frame(), game.state().coins), ("title", 0));
    load(&mut game, "one");
    assert_eq!((game.frame(), game.state().coins), ("level", 2));
    assert_eq!(game.play("wait:5").state().seen, [r#"Loaded("one")"#]);
}

#[test]
fn the_first_frame_is_built_knowing_the_saves_however_slow_the_storage() {
    let game = Game::new("test.purse", Purse::default())
        .saves(1)
        .frame("title", |(), cx| Level { built_with: u32::from(cx.saves.has("one")) })
        .frame("level", |(), _| Idle);
    let mut game = Harness::unstarted(game).unwrap();
    *game.storage() = saved_twice();
    assert!(game.hold_storage(true).tick(30).texts().is_empty());
    assert_eq!(game.hold_storage(false).tick(1).texts(), ["built with 1"]);
}

#[test]
fn a_save_from_an_overlay_resumes_below_it_and_every_frame_is_built_anew() {
    let mut game = in_level();
    act(game.play("space"), |cx| _ = cx.story.push("pause"));
    save(&mut game, "one");
    game.cx().state.coins = 9;
    load(&mut game, "one");
    assert_eq!((game.frame(), game.state().coins), ("level", 1));
    assert_eq!(game.texts(), ["built with 1"]);
    assert_eq!(coins_in(game.storage(), AUTOSAVE), 9, "the old frame stops with the old state");
}

#[test]
fn going_back_to_the_autosave_does_not_replace_it() {
    let mut game = in_level();
    save(game.play("space"), AUTOSAVE);
    load(game.play("space space"), AUTOSAVE);
    assert_eq!((game.state().coins, coins_in(game.storage(), AUTOSAVE)), (1, 1));
}

#[test]
fn a_frame_that_saves_as_it_stops_is_the_one_saved_even_when_the_game_ends() {
    let endings: [fn(&mut Harness<Purse>); 3] = [
        |game| _ = game.cx().story.jump("title"),
        |game| game.cx().story.quit(),
        |game| _ = game.send(Event::Close),
    ];
    for end in endings {
        let mut first = in_level();
        end(first.play("space"));
        let mut next = Harness::with_storage(game(), first.tick(1).storage().clone());
        load(&mut next, AUTOSAVE);
        assert_eq!((next.frame(), next.state().coins), ("level", 1));
    }
}

#[test]
fn a_new_game_starts_afresh_and_leaves_the_saves() {
    let mut game = Harness::with_storage(game(), saved_twice());
    load(&mut game, "one");
    act(&mut game, |cx| _ = cx.saves.new_game(Purse::default(), "level"));
    assert_eq!(game.texts(), ["built with 0"]);
    assert_eq!(coins_in(game.storage(), "one"), 2);
}

#[test]
fn slots_are_listed_newest_first_and_can_be_deleted() {
    let mut first = Harness::with_storage(game(), saved_twice());
    load(&mut first, "one");
    let before = first.cx().saves.list()[0].seconds;
    act(first.play("wait:119"), |cx| _ = cx.saves.save("two").label("Cave\nmouth").resume_at("pause"));

    let mut game = Harness::with_storage(game(), first.storage().clone());
    let list = game.cx().saves.list().to_vec();
    let words: Vec<_> = list.iter().map(|info| [&info.slot, &info.label, &info.frame]).collect();
    assert_eq!(words, [["two", "Cave\nmouth", "pause"], ["one", "", "level"]]);
    assert!((list[0].seconds - before - 2.0).abs() < 1e-9);

    assert_eq!(act(&mut game, |cx| cx.saves.delete("one")), [SaveEvent::Deleted("one".into())]);
    assert_eq!(Vec::from_iter(game.storage().files.keys()), ["test.purse/slot-two.save"]);
    assert_eq!(game.cx().saves.latest(), Some(&list[0]));
    assert_eq!(failure(&load(&mut game, "one")).0, SaveErrorKind::Missing);
    assert_eq!(game.frame(), "title");
}

#[test]
fn success_the_script_and_a_load_all_wait_for_the_storage() {
    let mut game = in_level();
    game.hold_storage(true).cx().saves.save("one");
    game.tick(20).cx().state.coins = 5;
    game.cx().saves.load("one");
    assert_eq!((game.tick(20).state().coins, game.state().seen.len()), (5, 0));
    assert!(game.cx().saves.has("one") && game.cx().saves.list().is_empty());
    game.hold_storage(false).play("space");
    assert_eq!(game.state().coins, 1, "the key is pressed after the load");
}

#[test]
fn a_script_pauses_while_a_save_is_under_way() {
    let mut game = in_level();
    let start = game.cx().time.tick;
    game.hold_storage(true).cx().saves.save("one");
    // A script gives up waiting after ten seconds.
    assert!(game.play("space").cx().time.tick >= start + 600);
    assert!(game.state().seen.is_empty());
    assert_eq!(game.hold_storage(false).tick(5).state().seen, [r#"Saved("one")"#]);
}

#[test]
fn saves_that_come_faster_than_the_storage_do_not_pile_up() {
    let mut game = in_level();
    game.hold_storage(true);
    for coins in 1..=100 {
        game.cx().state.coins = coins;
        game.cx().saves.save("one");
        game.tick(1);
    }
    assert_eq!(game.hold_storage(false).tick(1).cx().saves.events(), [saved("one"), saved("one")]);
    assert_eq!(coins_in(game.storage(), "one"), 100);
}

#[test]
fn a_frame_that_loads_as_it_starts_does_not_freeze_the_game() {
    struct Again;
    impl Frame<u32> for Again {
        fn starting(&mut self, cx: &mut Context<u32>) {
            cx.saves.new_game(cx.state + 1, "again");
        }
    }
    let mut game = Harness::unstarted(Game::new("test.again", 0).frame("again", |(), _| Again)).unwrap();
    assert!((1..100).contains(game.tick(2).state()));
}

#[test]
fn a_game_without_saves_needs_no_storage_and_no_way_to_read_its_state() {
    #[derive(Serialize)]
    struct WriteOnly;
    let mut game = Harness::unstarted(Game::new("", WriteOnly).frame("only", |(), _| Idle)).unwrap();
    game.storage().blocked = true;
    assert_eq!(game.tick(1).cx().saves.events(), []);
    game.cx().saves.save("one");
    let error = game.try_tick(1).unwrap_err().to_string();
    assert!(error.contains("saves.rs") && error.contains("Game::saves"), "{error}");
}

#[test]
fn an_unknown_frame_is_a_mistake_at_the_line_that_names_it() {
    let mistakes: [fn(&mut Context<Purse>); 2] = [
        |cx| _ = cx.saves.save("one").resume_at("levle"),
        |cx| _ = cx.saves.new_game(Purse::default(), "levle"),
    ];
    for mistake in mistakes {
        let mut game = Harness::new(game());
        mistake(game.cx());
        let error = game.try_tick(1).unwrap_err().to_string();
        assert!(error.contains("saves.rs") && error.contains("`level`"), "{error}");
        assert!(game.storage().files.is_empty());
    }
}

#[test]
fn settings_are_there_from_the_start_and_gain_fields() {
    #[derive(Serialize, Deserialize)]
    struct Old {
        volume: f32,
    }
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct New {
        volume: f32,
        hints: bool,
    }
    let bare = || Game::new("test.settings", 0.0f32);
    let mut old = Harness::new(bare().stored_settings(Old { volume: 1.0 }).frame("only", |(), _| Idle));
    assert_eq!(act(&mut old, |cx| cx.saves.settings_mut::<Old>().volume = 1.0), []);
    assert_eq!(act(&mut old, |cx| cx.saves.settings_mut::<Old>().volume = 0.3), [SaveEvent::SettingsSaved]);

    let new = bare().stored_settings(New { volume: 1.0, hints: true }).frame("only", |(), cx| {
        cx.state = cx.saves.settings::<New>().volume;
        Idle
    });
    let mut new = Harness::with_storage(new, old.storage().clone());
    assert_eq!(*new.state(), 0.3);
    act(&mut new, |cx| _ = cx.saves.new_game(0.0, "only"));
    assert_eq!(new.cx().saves.settings::<New>(), &New { volume: 0.3, hints: true });
}
