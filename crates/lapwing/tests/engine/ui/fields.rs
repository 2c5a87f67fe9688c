use super::*;

/// A field of at most 40 letters between two buttons, selected.
fn field(text: &str) -> Test {
    let mut test = start(Menu::new, |menu, values| {
        button(menu, values, "One");
        menu.text_field("Name", &mut values.name, 40);
        button(menu, values, "Two");
    });
    test.cx().state.name = text.into();
    test.play("down");
    test
}

fn name(test: &Test) -> &str {
    &test.state().name
}

/// Where the caret at `index` is, in a field that has not scrolled.
fn caret(test: &Test, index: usize) -> Vec2 {
    let row = area(test, "Name");
    vec2(row.max.x - 86.0 + TextStyle::default().layout(name(test)).caret(index).x, row.center().y)
}

#[test]
fn letters_that_are_also_actions_are_only_typed() {
    let mut test = field("");
    for (key, letter) in [(Key::W, 'w'), (Key::A, 'a'), (Key::Space, ' '), (Key::S, 's'), (Key::D, 'd')] {
        test.press(key).send(Event::Typed(letter)).tick(40).release(key).tick(1);
        assert_eq!(selected(&test), "Name");
    }
    assert_eq!(test.texts(), ["One", "Name", "wa sd", "Two"]);
}

#[test]
fn arrows_tab_and_enter_leave_a_field() {
    for (key, next) in [("up", "One"), ("down", "Two"), ("tab", "Two"), ("enter", "Two")] {
        let mut test = field("Ada");
        assert_eq!(selected(test.play(key)), next);
        assert_eq!(name(test.play("type:x backspace backspace")), "Ada");
        assert!(test.state().chosen.is_empty());
    }
}

#[test]
fn the_letter_that_leads_to_a_field_is_not_typed_in_it() {
    let mut test = field("");
    test.play("up").press(Key::S);
    for _ in 0..3 {
        test.send(Event::Typed('s')).tick(15);
    }
    assert_eq!(name(test.release(Key::S).play("type:ok")), "ok");
}

#[test]
fn the_caret_moves_and_edits_in_place() {
    let mut test = field("bd");
    assert_eq!(name(test.play("left type:c home type:a end type:e")), "abcde");
    assert_eq!(name(test.play("home backspace delete right right backspace end delete")), "bde");
    assert_eq!(name(test.play("backspace:60")), "");
}

#[test]
fn a_letter_with_its_accents_or_a_joined_emoji_goes_as_one() {
    let mut test = field("e\u{301}👨‍👩‍👧🇳🇴!");
    assert_eq!(name(test.play("left backspace")), "e\u{301}👨‍👩‍👧!");
    assert_eq!(name(test.play("left delete")), "e\u{301}!");
    assert_eq!(name(test.play("home delete")), "!");
}

#[test]
fn typing_replaces_the_selection() {
    let mut test = field("one two three");
    assert_eq!(name(test.play("shift+left shift+left type:ow")), "one two throw");
    assert_eq!(name(test.play("control+backspace control+left shift+home delete")), "two ");
    assert_eq!(name(test.play("shift+end right type:x")), "two x");
    assert_eq!(name(test.play("control+a type:z")), "z");
}

#[test]
fn the_limit_counts_letters_and_not_bytes() {
    let mut test = field(&"é".repeat(39));
    assert_eq!(name(test.play("type:ab\u{301}")), "é".repeat(39) + "a\u{301}");
    assert_eq!(name(test.play("shift+left type:cd")), "é".repeat(39) + "c");
}

#[test]
fn a_click_places_the_caret_and_a_drag_selects() {
    let mut test = field("lapwing");
    let place = caret(&test, 3);
    assert_eq!(name(click(test.play("up"), place).play("type:-")), "lap-wing");
    let (from, to) = (caret(&test, 4), caret(&test, 1));
    drag(&mut test, from, to);
    assert_eq!(name(test.play("type:o")), "lowing");
}

#[test]
fn a_mouse_that_strays_does_not_take_the_caret() {
    let mut test = field("");
    let two = area(&test, "Two").center();
    assert_eq!(name(test.send(Event::MouseAt(two)).play("type:hi")), "hi");
    assert_eq!(click(&mut test, two).state().chosen, ["Two"]);
}

#[test]
fn a_long_text_scrolls_inside_its_box() {
    let (mut test, empty) = (field("abcdefghijklmnopqrstuvwxyz"), field("").picture());
    let (picture, row) = (test.picture(), area(&test, "Name"));
    let text_box = Rect::new(row.max.x - 90.0, row.min.y, 80.0, row.size().y);
    let changed = IRect::sized(picture.size()).points().map(|at| at.as_uvec2());
    let changed = changed.filter(|at| picture.get(at.x, at.y) != empty.get(at.x, at.y));
    let changed = Rect::around(changed.map(|at| at.as_vec2()));
    assert!(changed.size().x > 60.0 && changed.intersection(text_box) == changed, "{changed:?}");
    let right_end = vec2(text_box.max.x - 4.0, row.center().y);
    assert!(name(click(&mut test, right_end).play("type:!")).ends_with("xyz!"));
    assert!(
        name(click(test.play("home"), right_end.with_x(text_box.min.x + 4.0)).play("type:!"))
            .starts_with("!abc")
    );
}

#[test]
fn the_game_may_change_the_text_under_the_caret() {
    let mut test = field("abcdef");
    test.play("left left left shift+left");
    test.cx().state.name = "€".into();
    assert_eq!(name(test.play("type:1")), "€1");
}
