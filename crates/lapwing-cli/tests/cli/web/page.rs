//! A game as one part of a page: focus, input, size, visibility and failure.

use lapwing::Color;
use serde_json::json;

use super::browser::Browser;
use super::loading::{probe, start};

/// A canvas at 50,50, among other things in a page that can scroll.
const ARTICLE: &str = "<title>Article</title><body style='margin:0;height:4000px'><input style='position:absolute;top:0'>
    <canvas id=lapwing-canvas width=200 height=100 style='position:absolute;left:40px;top:40px;border:4px solid;padding:6px'></canvas>GAME";

fn saw(browser: &mut Browser, event: &str) {
    browser.until(&format!("game.state.events.includes({})", json!(event)));
}

#[test]
#[ignore = "needs Chromium"]
fn a_click_gives_focus_and_only_the_games_keys_are_withheld() {
    let (server, mut browser) = probe();
    start(&mut browser, &server.page("article.html", ARTICLE));
    browser.eval("globalThis.withheld = []; addEventListener('keydown', key => key.defaultPrevented && withheld.push(key.code))");
    browser.tap("x");
    browser.click((80.0, 70.0));
    saw(&mut browser, "MouseMove(Vec2(30.0, 20.0))");
    saw(&mut browser, "Click(Left)");
    for key in ["down", "space", "x", "p", "f2", "w"] {
        browser.tap(key);
    }
    browser.call(
        "Input.dispatchKeyEvent",
        json!({ "type": "rawKeyDown", "code": "KeyA", "key": "a", "modifiers": 2 }),
    );
    saw(&mut browser, "Down(Key(A))");
    assert_eq!(
        browser.eval("[withheld, scrollY, document.title]"),
        json!([["ArrowDown", "Space", "KeyX", "KeyW"], 0, "Article"])
    );
    assert_eq!(
        browser.eval("lapwing.report().state.events.filter(event => event == 'Down(Key(X))').length"),
        1
    );
}

#[test]
#[ignore = "needs Chromium"]
fn keys_bind_by_place_and_come_up_when_focus_goes() {
    let (server, mut browser) = probe();
    start(&mut browser, &server.page("article.html", ARTICLE));
    browser.click((80.0, 70.0));
    browser.call(
        "Input.dispatchKeyEvent",
        json!({ "type": "keyDown", "code": "KeyQ", "key": "é", "text": "é" }),
    );
    browser.until("game.state.held == 'Q' && game.state.label == 'É'");
    saw(&mut browser, "Typed('é')");
    browser.call(
        "Input.dispatchMouseEvent",
        json!({ "type": "mousePressed", "x": 80, "y": 70, "button": "right", "buttons": 2 }),
    );
    saw(&mut browser, "Down(Mouse(Right))");
    browser.eval("document.querySelector('input').focus()");
    browser.until("game.state.held == ''");
    saw(&mut browser, "Up(Mouse(Right))");
}

#[test]
#[ignore = "needs Chromium"]
fn the_wheel_turns_in_lines() {
    let (server, mut browser) = probe();
    start(&mut browser, &server.address);
    browser.call(
        "Input.dispatchMouseEvent",
        json!({ "type": "mouseWheel", "x": 80, "y": 70, "deltaX": 0, "deltaY": 200 }),
    );
    saw(&mut browser, "Wheel(Vec2(0.0, 2.0))");
}

#[test]
#[ignore = "needs Chromium"]
fn a_game_in_an_iframe_plays_after_a_click() {
    let (server, mut browser) = probe();
    browser.visit(&server.page(
        "portal.html",
        "<iframe src=index.html width=400 height=200 sandbox='allow-scripts allow-same-origin'></iframe>",
    ));
    browser.until("frames[0].lapwing.report().state.screen == '400,200'");
    browser.click((100.0, 100.0));
    browser.key("right", true);
    browser.until("frames[0].lapwing.report().state.held == 'Right'");
}

#[test]
#[ignore = "needs Chromium"]
fn the_canvas_follows_its_box_at_any_ratio_and_never_grows() {
    let (server, mut browser) = probe();
    start(
        &mut browser,
        &server.page("plain.html", "<body style=margin:0><canvas id=lapwing-canvas></canvas>GAME"),
    );
    let canvas = "document.querySelector('canvas')";
    for ratio in [2.0, 1.25, 3.0, 1.0] {
        browser.resize(640, 360, ratio);
        browser.until(&format!("{canvas}.width == 320 * {ratio} && {canvas}.height == 180 * {ratio}"));
        browser.pictures(10);
        assert_eq!(
            browser.eval(&format!("[{canvas}.clientWidth, {canvas}.clientHeight]")),
            json!([320, 180])
        );
        let shot = browser.screenshot(&format!("ratio-{ratio}"));
        if ratio.fract() == 0.0 {
            let stripe =
                |x: u32| if (x / ratio as u32).is_multiple_of(2) { Color::WHITE } else { Color::BLACK };
            assert!((0..64).all(|x| shot.get(x, 9) == stripe(x)), "blurred at {ratio}");
        }
    }
    for (style, screen) in [
        ("'100%', ''", "640,360"),
        ("'0', '0'", "640,360"),
        ("'40000px', '10px'", "40000,"),
        ("'200px', '90px'", "200,90"),
    ] {
        browser.eval(&format!("[{canvas}.style.width, {canvas}.style.height] = [{style}]"));
        browser.pictures(5);
        browser.until(&format!("String(game.state.screen.map(Math.round)).startsWith('{screen}')"));
    }
    assert_eq!(browser.console, [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_hidden_tab_pauses_and_lets_go_of_the_keys() {
    let (server, mut browser) = probe();
    browser.inject(
        "globalThis.ticks = []; document.addEventListener('visibilitychange', () => {
            ticks.push(lapwing.report().tick); document.hidden || requestAnimationFrame(() => ticks.push(lapwing.report().tick)) })",
    );
    start(&mut browser, &server.address);
    browser.key("left", true);
    browser.until("game.state.held == 'Left'");
    browser.call("Target.createTarget", json!({ "url": "about:blank" }));
    browser.until("document.hidden");
    browser.eval("new Promise(wake => setTimeout(wake, 500))");
    browser.call("Page.bringToFront", json!({}));
    browser.until("game.state.held == '' && ticks.length == 3");
    assert_eq!(browser.eval("new Set(ticks).size"), 1, "no tick runs while hidden, and none is caught up");
}

#[test]
#[ignore = "needs Chromium"]
fn the_game_can_cover_the_display_and_come_back() {
    let (server, mut browser) = probe();
    start(&mut browser, &server.page("article.html", ARTICLE));
    browser.click((80.0, 70.0));
    browser.tell("fullscreen on");
    browser.until("game.state.fullscreen && game.state.screen[0] > 600");
    browser.tell("fullscreen off");
    browser.until("!game.state.fullscreen && game.state.screen == '200,100'");
}

#[test]
#[ignore = "needs Chromium"]
fn a_touch_screen_gets_fingers_a_stick_and_buttons() {
    let (server, mut browser) = probe();
    browser.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": true, "maxTouchPoints": 5 }));
    start(&mut browser, &server.address);
    browser.touch("Start", &[(300.0, 100.0), (350.0, 120.0)]);
    browser.until("game.state.fingers == 2");
    browser.touch("End", &[]);
    let mut middle = |action: &str| {
        let place = format!("document.querySelector('[data-action=\"{action}\"]').getBoundingClientRect()");
        serde_json::from_value::<(f32, f32)>(
            browser.eval(&format!("(box => [box.x + box.width / 2, box.y + box.height / 2])({place})")),
        )
        .unwrap()
    };
    let (stick, fire) = (middle(""), middle("fire"));
    browser.touch("Start", &[stick, fire]);
    browser.touch("Move", &[(stick.0 + 40.0, stick.1 - 40.0), fire]);
    browser.until("game.state.held == 'X,Right,Up' && game.state.fingers == 0");
    browser.screenshot("pad");
    browser.touch("End", &[]);
    browser.until("game.state.held == ''");
}

#[test]
#[ignore = "needs Chromium"]
fn a_panic_a_mistake_and_the_end_are_shown_as_text() {
    let (server, mut browser) = probe();
    let endings =
        [("quit", "The game has ended."), ("jump prob", "`probe`"), ("panic <b>no</b> more", "src/main.rs:")];
    for (line, expected) in endings {
        start(&mut browser, &server.address);
        assert_eq!(browser.eval("document.title"), "Probe <b>");
        browser.tell(line);
        let notice = browser.notice();
        assert!(notice.contains(expected), "{notice}");
    }
    assert!(browser.notice().ends_with("<b>no</b> more"));
    browser.screenshot("panic");
}
