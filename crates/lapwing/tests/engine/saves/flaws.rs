//! Storage that fails, and files that cannot be used.

use super::*;

const FILE: &str = "test.purse/slot-one.save";
const PREVIOUS: &str = "test.purse/slot-one.previous";

fn holds(storage: &MemoryStorage, bytes: &[u8]) -> bool {
    storage.files.values().any(|file| file == bytes)
}

#[test]
fn full_storage_is_an_error_and_leaves_the_old_save_whole() {
    let mut first = in_level();
    save(first.play("space"), "one");
    let size = first.storage().files[FILE].len();
    // No room for the previous copy, and then none for the new one.
    for capacity in [size, 2 * size] {
        first.storage().capacity = Some(capacity);
        first.cx().state.coins = 1000;
        let (kind, words) = failure(&save(&mut first, "one"));
        assert_eq!(kind, SaveErrorKind::Full, "{words}");
        assert_eq!(coins_in(first.storage(), "one"), 1);
    }
    first.storage().capacity = None;
    assert_eq!(save(&mut first, "one"), [saved("one")]);
    assert_eq!(coins_in(first.storage(), "one"), 1000);
}

#[test]
fn blocked_storage_is_an_error_and_play_goes_on() {
    let mut game = in_level();
    game.storage().blocked = true;
    assert_eq!(failure(&save(&mut game, "one")).0, SaveErrorKind::Blocked);
    assert!(!game.cx().saves.has("one"));
    assert_eq!(game.play("space").state().coins, 1);
}

#[test]
fn saves_that_could_not_be_read_are_not_written_over() {
    let mut game = Harness::with_storage(game(), MemoryStorage { blocked: true, ..saved_twice() });
    assert_eq!(failure(game.cx().saves.events()).0, SaveErrorKind::Blocked);
    game.storage().blocked = false;
    assert_eq!(failure(&save(&mut game, "one")).0, SaveErrorKind::Blocked);
    assert_eq!(*game.storage(), saved_twice());
}

#[test]
fn any_flipped_byte_or_cut_is_found_and_the_previous_copy_stands_in() {
    let good = saved_twice();
    for (index, cuts) in (0..good.files[FILE].len()).flat_map(|index| [(index, false), (index, true)]) {
        let mut storage = good.clone();
        let bytes = storage.files.get_mut(FILE).unwrap();
        if cuts {
            bytes.truncate(index)
        } else {
            bytes[index] ^= 1 << (index % 8)
        }
        let mut game = Harness::with_storage(game(), storage);
        let flaw = game.cx().saves.list()[0].flaw.clone().unwrap();
        assert_eq!(flaw.kind, SaveErrorKind::Damaged);
        assert!(flaw.message.contains(FILE) && flaw.message.contains("previous copy"), "{flaw}");
        assert_eq!(game.cx().saves.events(), [SaveEvent::Warning(flaw.clone())]);
        assert_eq!(load(&mut game, "one"), [SaveEvent::Warning(flaw), SaveEvent::Loaded("one".into())]);
        assert_eq!(game.state().coins, 1);
    }
}

#[test]
fn damaged_files_outlast_later_saves_and_deletion() {
    for deletes in [false, true] {
        let mut storage = saved_twice();
        storage
            .files
            .extend([(FILE.into(), b"\xff scribble".to_vec()), (PREVIOUS.into(), b"scrawl".to_vec())]);
        let mut game = Harness::with_storage(game(), storage);
        assert!(!game.cx().saves.has("one") && game.cx().saves.latest().is_none());
        assert_eq!(failure(&load(&mut game, "one")).0, SaveErrorKind::Damaged);
        let mut said = 0;
        for _ in 0..3 {
            let events =
                if deletes { act(&mut game, |cx| cx.saves.delete("one")) } else { save(&mut game, "one") };
            let is_kept =
                |event: &&SaveEvent| matches!(event, SaveEvent::Warning(w) if w.message.contains("kept as"));
            said += events.iter().filter(is_kept).count();
        }
        assert_eq!((said, game.cx().saves.has("one")), (2, !deletes));
        assert!(holds(game.storage(), b"\xff scribble") && holds(game.storage(), b"scrawl"));
    }
}

#[test]
fn a_damaged_file_that_cannot_be_set_aside_is_not_replaced() {
    let mut storage = saved_twice();
    storage.files.get_mut(FILE).unwrap().push(b'!');
    storage.capacity = Some(storage.files.values().map(Vec::len).sum());
    let mut game = Harness::with_storage(game(), storage.clone());
    assert_eq!(failure(&save(&mut game, "one")).0, SaveErrorKind::Full);
    assert_eq!(*game.storage(), storage);
}

#[test]
fn a_save_from_a_newer_game_or_engine_stays_as_it_is_even_under_autosave() {
    let mut newer_game = Harness::new(game_of("test.purse", 2));
    save(&mut newer_game, AUTOSAVE);
    let mut newer_engine = MemoryStorage::default();
    newer_engine.files.insert("test.purse/slot-auto.save".into(), include_bytes!("format-99.save").into());

    for (storage, cause) in [(newer_game.storage().clone(), "version 2"), (newer_engine, "format 99")] {
        let mut game = Harness::with_storage(game(), storage.clone());
        assert!(
            matches!(game.cx().saves.events(), [SaveEvent::Warning(w)] if w.kind == SaveErrorKind::Newer)
        );
        for events in [load(&mut game, AUTOSAVE), act(&mut game, |cx| _ = cx.saves.autosave())] {
            let (kind, words) = failure(&events);
            assert!(kind == SaveErrorKind::Newer && words.contains(cause), "{words}");
        }
        assert_eq!(*game.storage(), storage);
    }
}

#[test]
fn a_save_that_no_longer_fits_is_not_offered_until_it_is_migrated() {
    #[derive(Default, Serialize, Deserialize)]
    struct Bank {
        pence: u32,
    }
    let later = |version| Game::new("test.purse", Bank::default()).saves(version).frame("cave", |(), _| Idle);
    let to_bank = |old: Purse| Bank { pence: old.coins * 100 };
    for (game, mend) in
        [(later(2), "`Game::migrate`"), (later(2).migrate(1, to_bank), "`Game::migrate_frame`")]
    {
        let mut game = Harness::with_storage(game, saved_twice());
        assert!(!game.cx().saves.has("one"));
        let (_, words) = failure(&load(&mut game, "one"));
        assert!(words.contains(mend), "{words}");
    }

    let interest = |bank: Bank| Bank { pence: bank.pence + 7 };
    let game = later(4).migrate(3, interest).migrate(1, to_bank).migrate_frame("level", "cave");
    let mut game = Harness::with_storage(game, saved_twice());
    load(&mut game, "one");
    assert_eq!(game.state().pence, 207);
    save(&mut game, "one");
    load(&mut game, "one");
    assert_eq!(game.state().pence, 207, "a save is migrated once");
}

#[test]
fn damaged_settings_give_way_to_the_previous_ones() {
    let with_settings = || game().stored_settings(0u8);
    let mut first = Harness::new(with_settings());
    for volume in [3u8, 4] {
        act(&mut first, |cx| *cx.saves.settings_mut() = volume);
    }
    first.storage().files.get_mut("test.purse/settings.save").unwrap().pop();
    let mut game = Harness::with_storage(with_settings(), first.storage().clone());
    assert!(matches!(game.cx().saves.events(), [SaveEvent::Warning(w)] if w.slot.is_none()));
    assert_eq!(*game.cx().saves.settings::<u8>(), 3);
}
