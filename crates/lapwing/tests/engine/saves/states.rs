//! A state comes back exactly, or is refused when it is saved.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Debug;

use lapwing::{Random, Slot};
use serde::de::DeserializeOwned;

use super::*;

fn holding<S: Serialize + DeserializeOwned + 'static>(state: S) -> Harness<S> {
    Harness::new(Game::new("test.state", state).saves(1).frame("only", |(), _| Idle))
}

#[track_caller]
fn comes_back<S: Serialize + DeserializeOwned + Default + Debug + PartialEq + 'static>(state: S) {
    let mut game = holding(state);
    assert_eq!(save(&mut game, "one"), [saved("one")]);
    let state = std::mem::take(&mut game.cx().state);
    load(&mut game, "one");
    assert_eq!(*game.state(), state);
}

#[track_caller]
fn refusal<S: Serialize + DeserializeOwned + 'static>(state: S) -> String {
    let mut game = holding(state);
    let (kind, words) = failure(&save(&mut game, "one"));
    assert_eq!((kind, game.storage().files.len()), (SaveErrorKind::Unsavable, 0));
    words
}

#[test]
fn numbers_keys_and_text_come_back_exactly() {
    let mut random = Random::new(7);
    let mut bits = || random.int(i32::MIN..i32::MAX) as u32;
    let wide = (0..3000).map(|_| f64::from_bits(u64::from(bits()) << 32 | u64::from(bits())));
    comes_back(wide.chain([f64::MAX, 5e-324]).filter(|number| number.is_finite()).collect::<Vec<_>>());
    let narrow = (0..3000).map(|_| f32::from_bits(bits()));
    comes_back(
        narrow.chain([f32::MAX, 7.038531e-26]).filter(|number| number.is_finite()).collect::<Vec<_>>(),
    );
    comes_back((u64::MAX, i64::MIN, u128::MAX, i128::MIN, "two\nlines\r\0\u{2028}é".to_owned()));
    comes_back((HashMap::from([(u64::MAX, 'a'), (3, '\n')]), BTreeMap::from([(true, Some(Some(1)))])));
}

#[test]
fn what_would_not_come_back_is_refused_with_its_place() {
    #[derive(Serialize, Deserialize)]
    struct Party {
        speeds: BTreeMap<String, Vec<Option<f32>>>,
    }
    let party = Party { speeds: [("Ada".into(), vec![None, Some(f32::NAN)])].into() };
    assert!(refusal(party).contains(r#"`speeds["Ada"][1]` is NaN"#));
    assert!(refusal(f64::INFINITY).contains("is inf"));
    assert!(refusal(Some(None::<u8>)).contains("would load as `None`"));
    assert!(refusal(BTreeMap::from([((1, 2), 3)])).contains("list of pairs"));

    #[derive(Serialize, Deserialize)]
    struct Chain(Vec<Chain>);
    let deep = (0..200).fold(Chain(Vec::new()), |inner, _| Chain(vec![inner]));
    assert!(refusal(deep).contains("would not load again"));
}

#[test]
fn a_slot_that_is_unused_or_unreadable_is_carried_into_the_next_save() {
    #[derive(Default, Serialize, Deserialize)]
    struct Diary(String);
    impl Slot for Diary {
        const NAME: &'static str = "diary";
    }
    #[derive(Default, Serialize, Deserialize)]
    struct Changed(u32);
    impl Slot for Changed {
        const NAME: &'static str = "diary";
    }
    let mut game = holding(());
    game.cx().slots.get_mut::<Diary>().0 = "rain".into();
    for _ in 0..2 {
        save(&mut game, "one");
        load(&mut game, "one");
    }
    assert_eq!(game.cx().slots.get::<Diary>().unwrap().0, "rain");

    load(&mut game, "one");
    assert_eq!(game.cx().slots.get_mut::<Changed>().0, 0);
    save(&mut game, "two");
    assert!(String::from_utf8_lossy(&game.storage().files["test.state/slot-two.save"]).contains("rain"));
}
