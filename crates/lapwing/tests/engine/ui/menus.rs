use lapwing::UVec2;

use super::*;

fn three(menu: &mut Menu, values: &mut Values) {
    for label in ["One", "Two", "Three"] {
        button(menu, values, label);
    }
}

fn forty(menu: &mut Menu, values: &mut Values) {
    for row in 0..40 {
        button(menu, values, &format!("Row {row}"));
    }
}

fn settings(menu: &mut Menu, values: &mut Values) {
    menu.slider("Level", &mut values.level, 0.0..=1.0, 0.1);
    menu.toggle("Flag", &mut values.flag);
}

#[test]
fn keys_move_the_selection_round_and_choose() {
    let mut test = start(Menu::new, three);
    assert_eq!(selected(&test), "One");
    test.play("enter down space s enter down enter up enter tab enter shift+tab enter home enter end enter");
    assert_eq!(test.state().chosen, ["One", "Two", "Three", "One", "Three", "One", "Three", "One", "Three"]);
    assert_eq!(test.state().moves, 8);
}

#[test]
fn a_menu_follows_the_named_actions() {
    let mut test = Harness::new(game(Menu::new, three).action("down", [Key::J]).action("confirm", [Key::X]));
    test.play("down enter j x");
    assert_eq!(test.state().chosen, ["Two"]);
}

#[test]
fn a_row_moves_sideways_and_may_stop_at_its_ends() {
    let mut test = start(|| Menu::new().horizontal().without_wrap(), three);
    assert_eq!(selected(test.play("left down")), "One");
    assert_eq!(selected(test.play("right right right")), "Three");
    let (one, two) = (area(&test, "One"), area(&test, "Two"));
    assert!(one.min.y == two.min.y && one.max.x < two.min.x);
}

#[test]
fn a_held_key_repeats_the_move_but_not_the_choice() {
    let mut test = start(Menu::new, forty);
    assert_eq!(selected(test.play("down:20 wait:1")), "Row 1");
    assert_eq!(selected(test.play("down:40 wait:1")), "Row 6");
    assert_eq!(test.play("enter:60").state().chosen, ["Row 6"]);
}

#[test]
fn the_report_holds_each_label_once_as_given() {
    let mut test = start(Menu::new, |menu, values| {
        menu.title("Options").label("> not a mark <");
        settings(menu, values);
        menu.text_field("Name", &mut values.name, 8);
        menu.enabled(false).button(" Été ");
    });
    let labels = ["Options", "> not a mark <", "Level", "Flag", "Name", " Été "];
    assert_eq!(test.play("down").report()["texts"], serde_json::json!(labels));
}

#[test]
fn a_disabled_item_shows_but_is_skipped_and_deaf() {
    let mut test = start(Menu::new, |menu, values| {
        button(menu, values, "One");
        button(menu.enabled(false), values, "Two");
        button(menu, values, "Three");
    });
    assert_eq!(selected(test.play("down")), "Three");
    let two = area(&test, "Two").center();
    assert!(click(&mut test, two).state().chosen.is_empty());
    assert_eq!(selected(&test), "Three");
}

#[test]
fn the_selection_keeps_to_its_item_as_others_come_and_go() {
    let in_lines: List = |menu, values| {
        if values.flag {
            button(menu, values, "One");
        }
        button(menu, values, "Two");
        button(menu, values, "Three");
    };
    let in_a_loop: List = |menu, values| {
        for label in &["One", "Two", "Three"][usize::from(!values.flag)..] {
            button(menu, values, label);
        }
    };
    for list in [in_lines, in_a_loop] {
        let mut test = start(Menu::new, list);
        assert_eq!(test.texts(), ["Two", "Three"]);
        test.cx().state.flag = true;
        // The press falls on the very tick on which the list changes.
        assert_eq!(test.play("enter").state().chosen, ["Two"]);
        assert_eq!(selected(test.play("up")), "One");
        test.cx().state.flag = false;
        assert_eq!(selected(test.tick(1)), "Two");
    }
}

#[test]
fn a_press_on_an_item_that_vanishes_does_not_fall_on_the_next() {
    let mut test = start(Menu::new, |menu, values| {
        for label in &["One", "Two"][usize::from(values.flag)..] {
            button(menu, values, label);
        }
    });
    test.cx().state.flag = true;
    assert!(test.play("enter wait:3").state().chosen.is_empty());
}

#[test]
fn an_item_whose_label_changes_all_the_time_still_works() {
    let mut test = start(Menu::new, |menu, values| {
        values.level += 1.0;
        menu.button("One");
        values.flag |= menu.button(format!("Continue ({})", values.level));
    });
    assert!(test.play("down wait:3 enter").state().flag);
}

#[test]
fn a_menu_with_nothing_to_choose_takes_any_input() {
    let lists: [List; 2] = [|_, _| {}, |menu, values| button(menu.enabled(false), values, "One")];
    for list in lists {
        let mut test = start(Menu::new, list);
        test.play("down enter end pageup click:160,90 type:x");
        assert!(test.state().selected.is_none() && test.state().chosen.is_empty());
    }
}

#[test]
fn the_mouse_selects_as_it_moves_and_leaves_the_keys_alone_at_rest() {
    let mut test = start(Menu::new, three);
    let two = area(&test, "Two").center();
    assert_eq!(selected(test.send(Event::MouseAt(two)).tick(1)), "Two");
    assert_eq!(selected(test.play("down wait:5")), "Three");
    assert_eq!(click(&mut test, two).state().chosen, ["Two"]);
}

#[test]
fn a_press_that_slides_off_its_button_or_is_cancelled_chooses_nothing() {
    let mut test = start(Menu::new, three);
    let (one, two) = (area(&test, "One"), area(&test, "Two"));
    drag(&mut test, one.center().with_y(one.max.y - 1.0), two.center().with_y(two.min.y + 1.0));
    swipe(&mut test, one.center(), one.center(), TouchPhase::Cancelled);
    test.press(MouseButton::Left).tick(1).send(Event::FocusLost).tick(1);
    assert!(test.state().chosen.is_empty());
}

#[test]
fn a_finger_taps_and_scrolls_whether_or_not_it_acts_as_the_mouse() {
    for as_mouse in [true, false] {
        let mut test = Harness::new(game(Menu::new, forty).touch_as_mouse(as_mouse));
        let (top, low) = (area(&test, "Row 0").center(), area(&test, "Row 3").center());
        swipe(&mut test, low, top, TouchPhase::Ended);
        assert_eq!(test.texts()[0], "Row 3");
        swipe(&mut test, top, top, TouchPhase::Ended);
        assert_eq!(test.state().chosen, ["Row 3"]);
    }
}

#[test]
fn a_long_menu_stays_on_screen_and_scrolls_to_its_selection() {
    let mut test = start(Menu::new, forty);
    let (bounds, screen) = (test.state().bounds, test.cx().screen.bounds());
    assert_eq!(bounds.intersection(screen), bounds);
    assert_eq!(test.play("up").texts().last().unwrap(), "Row 39");
    assert_eq!(test.play("down").texts()[0], "Row 0");
    assert_eq!(start(|| Menu::new().showing(2), forty).play("pagedown down").texts(), ["Row 2", "Row 3"]);
}

#[test]
fn the_wheel_and_the_bar_scroll() {
    let mut test = start(|| Menu::new().showing(4), forty);
    test.play("move:160,90");
    for _ in 0..10 {
        test.send(Event::Wheel(vec2(0.0, 0.3))).tick(1);
    }
    assert_eq!(test.texts()[0], "Row 3");
    let bar = test.state().bounds.max - 11.0;
    drag(&mut test, bar, bar + vec2(0.0, 500.0));
    assert_eq!(test.texts(), ["Row 36", "Row 37", "Row 38", "Row 39"]);
    assert!(test.state().chosen.is_empty());
}

#[test]
fn a_slider_steps_exactly_and_stops_at_its_ends() {
    let mut test = start(Menu::new, settings);
    assert_eq!(test.play("right right d").state().level, 0.3);
    assert_eq!(test.play("right:120").state().level, 1.0);
    assert_eq!(test.play("left enter").state().level, 0.9);
    let mut whole =
        start(Menu::new, |menu, values| _ = menu.slider("Level", &mut values.level, -3.0..=4.0, 1.0));
    for expected in [1.0, 2.0, 3.0, 4.0, 4.0] {
        assert_eq!(whole.play("right").state().level, expected);
    }
}

#[test]
fn a_slider_follows_a_drag_beyond_its_row() {
    let mut test = start(Menu::new, settings);
    let row = area(&test, "Level");
    let middle = vec2(row.max.x - 50.0, row.center().y);
    assert_eq!(click(&mut test, middle).state().level, 0.5);
    assert_eq!(click(&mut test, middle.with_x(row.min.x + 2.0)).state().level, 0.5);
    let beyond = area(&test, "Flag").center().with_x(319.0);
    drag(&mut test, middle, beyond);
    assert_eq!((test.state().level, test.state().flag, selected(&test)), (1.0, false, "Level"));
}

#[test]
fn a_toggle_flips_when_chosen_and_is_set_by_left_and_right() {
    let mut test = start(Menu::new, settings);
    assert!(test.play("down enter").state().flag);
    assert!(test.play("right").state().flag);
    assert!(!test.play("left").state().flag);
    let row = area(&test, "Flag").center();
    assert!(click(&mut test, row).state().flag);
}

#[test]
fn hud_buttons_leave_the_keys_to_the_game() {
    let mut test = start(|| Menu::new().without_keys().without_panel().at(Anchor::TOP_LEFT), three);
    assert_eq!(selected(test.play("down enter")), "");
    assert_eq!(selected(test.play("click:5,5 enter down")), "One");
    assert_eq!(selected(test.play("move:200,100")), "");
    swipe(&mut test, vec2(5.0, 5.0), vec2(5.0, 5.0), TouchPhase::Ended);
    assert_eq!(selected(&test), "");
    assert_eq!(test.state().chosen, ["One", "One"]);
}

#[test]
fn an_anchored_menu_follows_the_screen_and_is_hit_where_it_is_drawn() {
    let menu =
        || Menu::new().at(Anchor::BOTTOM_RIGHT.inset(8.0)).themed(Theme { scale: 2.0, ..Theme::default() });
    let mut test = Harness::new(game(menu, three).screen(320, 240, ScaleMode::Native));
    assert_eq!(test.state().bounds.max, vec2(312.0, 232.0));
    test.send(Event::Resized(UVec2::new(500, 400), 1.0)).tick(1);
    assert_eq!(test.state().bounds.max, vec2(492.0, 392.0));
    let spot = area(&test, "Two").min + 8.0;
    assert_eq!(click(&mut test, spot).state().chosen, ["Two"]);
    assert_eq!(test.picture().get(spot.x as u32, spot.y as u32), Theme::default().accent);
}

#[test]
fn wild_numbers_break_nothing() {
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -5.0, 0.0, 1e30, 1e-30] {
        let mut test = start(Menu::new, |menu, values| {
            let wild = values.name.parse().unwrap_or(1.0);
            let theme = &mut menu.theme;
            match values.moves % 6 {
                0 => {}
                1 => theme.scale = wild,
                2 => (theme.scale, theme.gap) = (1.0, wild),
                3 => (theme.padding, theme.margin) = (Vec2::splat(wild), wild),
                4 => (theme.control_width, theme.font_size) = (wild, Some(wild)),
                _ => menu.anchor = Anchor::new(wild, wild).inset(wild),
            }
            menu.slider("Level", &mut values.level, 0.0..=1.0, wild);
            menu.slider("One", &mut values.level, wild..=1.0, 0.5);
            menu.text_field("Name", &mut "text".into(), 9);
        });
        test.cx().state.name = wild.to_string();
        for _ in 0..8 {
            test.play("right left down click:190,90").send(Event::Wheel(Vec2::ONE)).picture();
            assert!(test.state().level.is_finite(), "{wild}");
        }
    }
}
