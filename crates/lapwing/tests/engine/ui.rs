//! Menus, panels, anchors, hit tests, the HUD, and fonts as assets.

mod fields;
mod fonts;
mod menus;
mod pictures;

use std::collections::BTreeSet;

use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Event, TouchPhase};

/// What the items of a test's menu work on, and what the menu says of itself.
#[derive(Default, Serialize)]
struct Values {
    chosen: Vec<String>,
    flag: bool,
    level: f32,
    name: String,
    selected: Option<String>,
    moves: u32,
    areas: Vec<(String, Rect)>,
    bounds: Rect,
}

type List = fn(&mut Menu, &mut Values);
type Test = Harness<Values>;

struct Screen(Menu, List);

impl Frame<Values> for Screen {
    fn update(&mut self, cx: &mut Context<Values>) {
        let menu = self.0.begin(cx);
        let values = &mut cx.state;
        self.1(menu, values);
        values.selected = menu.selected().map(str::to_owned);
        values.moves += u32::from(menu.moved());
        values.bounds = menu.bounds();
        let labels = ["One", "Two", "Three", "Level", "Flag", "Name"].map(String::from);
        let labels: BTreeSet<_> = labels.into_iter().chain((0..40).map(|row| format!("Row {row}"))).collect();
        values.areas =
            labels.into_iter().filter_map(|label| Some((label.clone(), menu.area_of(&label)?))).collect();
    }

    fn draw(&self, _: &Values, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }
}

fn game(menu: fn() -> Menu, list: List) -> Game<Values> {
    Game::new("test.ui", Values::default())
        .screen(320, 180, ScaleMode::Fit)
        .frame("menu", move |(), _| Screen(menu(), list))
}

fn start(menu: fn() -> Menu, list: List) -> Test {
    Harness::new(game(menu, list))
}

#[track_caller]
fn button(menu: &mut Menu, values: &mut Values, label: &str) {
    if menu.button(label) {
        values.chosen.push(label.into());
    }
}

fn selected(test: &Test) -> &str {
    test.state().selected.as_deref().unwrap_or_default()
}

#[track_caller]
fn area(test: &Test, label: &str) -> Rect {
    test.state().areas.iter().find(|(known, _)| known == label).expect("the item is in view").1
}

fn click(test: &mut Test, at: Vec2) -> &mut Test {
    test.play(&format!("click:{},{}", at.x, at.y))
}

fn drag(test: &mut Test, from: Vec2, to: Vec2) {
    test.send(Event::MouseAt(from)).press(MouseButton::Left).tick(1);
    test.send(Event::MouseAt(to)).tick(1).release(MouseButton::Left).tick(1);
}

fn swipe(test: &mut Test, from: Vec2, to: Vec2, end: TouchPhase) {
    for (phase, at) in [(TouchPhase::Started, from), (TouchPhase::Moved, to), (end, to)] {
        test.send(Event::Touch(7, phase, at)).tick(1);
    }
}
