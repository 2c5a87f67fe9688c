//! The three games, played with real keys and clicks, against the same play on the native CPU renderer.

use std::fs;

use lapwing::testing::Difference;
use lapwing::{Pixels, decode_image};
use serde_json::Value;

use super::browser::{Browser, NO_GPU, WEBGL, WEBGPU};
use super::server::Server;
use super::sites::{program, scratch, site};

/// Each way of drawing, with a browser that has no better one.
const ROUTES: [(&str, &str); 3] = [("cpu", NO_GPU), ("webgl", WEBGL), ("webgpu", WEBGPU)];

fn native(game: &str, steps: &str) -> (Value, Pixels) {
    let (picture, saves) = (scratch(&format!("{game}-native.png")), tempfile::tempdir().unwrap());
    let mut command = program(game);
    command
        .args(["--headless", "--report", "--input", steps, "--screenshot"])
        .arg(&picture)
        .arg("--saves")
        .arg(saves.path());
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    (serde_json::from_slice(&output.stdout).unwrap(), decode_image(&fs::read(picture).unwrap()).unwrap())
}

/// Does by hand what `--input` does.
fn play(browser: &mut Browser, steps: &str) {
    let step = |browser: &mut Browser, ticks: &str| drop(browser.eval(&format!("lapwing.step({ticks})")));
    for (name, value) in steps.split_whitespace().map(|step| step.split_once(':').unwrap_or((step, ""))) {
        match (name, value.split_once(',').map(|(x, y)| (x.parse().unwrap(), y.parse().unwrap()))) {
            ("wait", _) => step(browser, value),
            (_, Some(point)) => {
                browser.mouse("Moved", point);
                if name == "click" {
                    browser.mouse("Pressed", point);
                    step(browser, "1");
                    browser.mouse("Released", point);
                }
                step(browser, "1");
            }
            (keys, None) => {
                keys.split('+').for_each(|key| browser.key(key, true));
                step(browser, if value.is_empty() { "1" } else { value });
                keys.split('+').for_each(|key| browser.key(key, false));
                step(browser, if value.is_empty() { "1" } else { "0" });
            }
        }
    }
}

/// After each stage's steps, its expression must hold, and the report and the picture must be the native ones.
fn play_on_every_route(game: &'static str, stages: &[(&str, &str)]) {
    let so_far = |count| stages[..=count].iter().map(|(steps, _)| *steps).collect::<Vec<_>>().join(" ");
    let expected: Vec<_> = (0..stages.len()).map(|count| native(game, &so_far(count))).collect();
    for (route, flags) in ROUTES.into_iter().filter(|(route, _)| *route != "webgl" || game == "adventure") {
        let (server, mut browser) = (Server::new(site(game)), Browser::new(flags));
        browser.resize(expected[0].1.size().x, expected[0].1.size().y, 1.0);
        browser.open(&format!("{}?renderer=gpu&clock=manual", server.address));
        browser.eval("lapwing.step(0)");
        for (number, ((steps, goal), (report, picture))) in stages.iter().zip(&expected).enumerate() {
            play(&mut browser, steps);
            assert_eq!(&browser.eval("lapwing.report()"), &as_in_a_page(report), "{route}, after {steps}");
            assert_eq!(
                browser.eval(&format!("(game => {goal})(lapwing.report())")),
                true,
                "{goal}: {report}"
            );
            let shot = browser.screenshot(&format!("{game}-{number}-{route}"));
            // A GPU rounds its blends in its own way.
            let difference = Difference::between(&shot, picture, if route == "cpu" { 0 } else { 2 });
            assert_eq!(difference.pixels, 0, "{route}, after {steps}: by up to {}", difference.largest);
        }
        assert_eq!(browser.eval("lapwing.renderer()"), route);
        assert_eq!(browser.console, [""; 0]);
        let [wasm] = &server.requests(".wasm")[..] else { panic!("one build is fetched") };
        assert!(wasm.contains(&format!("/{route}-")), "{wasm}");
    }
}

/// JavaScript has no whole numbers that are floats.
fn as_in_a_page(value: &Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(as_in_a_page).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name, as_in_a_page(field))).collect(),
        _ => value
            .as_f64()
            .filter(|number| number.fract() == 0.0)
            .map_or(value.clone(), |whole| (whole as i64).into()),
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_adventure_goes_through_a_door() {
    play_on_every_route(
        "adventure",
        &[
            ("wait:5", "game.frame == 'title'"),
            ("enter wait:5", "game.world.map == 'village.tmx'"),
            ("up:30 wait:20", "game.world.map == 'cottage.tmx' && game.world.doors_taken == 1"),
        ],
    );
}

#[test]
#[ignore = "needs Chromium"]
fn the_birds_go_from_the_title_to_a_song_and_back() {
    let (report, _) = native("birds", "wait:5 click:240,200 click:240,135 wait:2");
    let feet = |axis: usize| report["state"]["birds"][0]["feet"][axis].as_f64().unwrap().round();
    let on_a_bird = format!("move:{0},{1} click:{0},{1} wait:3", feet(0), feet(1) - 8.0);
    play_on_every_route(
        "birds",
        &[
            ("wait:5", "game.frame == 'start.title'"),
            ("click:240,200", "game.texts.includes('Start')"),
            ("click:240,135 wait:2", "game.frame == 'start.bird'"),
            (&on_a_bird, "game.sounds.at(-1).endsWith('_song')"),
            ("escape", "game.texts.includes('Resume')"),
            ("enter wait:60", "game.frame == 'start.bird'"),
            ("escape up enter", "game.frame == 'start.title'"),
        ],
    );
}

#[test]
#[ignore = "needs Chromium"]
fn the_alien_clears_the_first_deck() {
    let key = |letter| ["up", "down", "left", "right"].into_iter().find(|key| key.starts_with(letter));
    let taps =
        |route: &str| String::from_iter(route.chars().filter_map(key).map(|key| format!("{key} wait:15 ")));
    play_on_every_route(
        "defuse",
        &[
            (&taps("ururddddrruuu"), "game.state.level == 0 && game.state.defused > 0"),
            (&taps("rrrurrddddluurrrr"), "game.state.level == 1"),
        ],
    );
}

#[test]
#[ignore = "needs Chromium"]
fn a_gpu_that_draws_in_software_loses_to_the_cpu_renderer() {
    let (server, mut browser) = (Server::new(site("adventure")), Browser::new(WEBGPU));
    browser.open(&server.address);
    assert_eq!(browser.eval("lapwing.renderer()"), "cpu");
}

#[test]
#[ignore = "needs Chromium"]
fn a_lost_gpu_is_rebuilt_and_one_that_keeps_failing_gives_way_to_the_cpu() {
    let (_, picture) = native("adventure", "enter wait:5");
    let (_, moved) = native("adventure", "enter wait:5 down:5");
    let keep_device = "globalThis.devices = []; const ask = globalThis.GPUAdapter?.prototype.requestDevice;
        if (ask) GPUAdapter.prototype.requestDevice = async function (wish) {
            devices.unshift(await ask.call(this, wish)); return devices[0] }";
    let losses = [
        ("devices[0].destroy()", "devices[0]"),
        (
            "lost.getExtension('WEBGL_lose_context').loseContext()",
            "document.querySelector('canvas').getContext('webgl2')",
        ),
    ];
    for ((route, flags), (lose, current)) in [("webgpu", WEBGPU), ("webgl", WEBGL)].into_iter().zip(losses) {
        let (server, mut browser) = (Server::new(site("adventure")), Browser::new(flags));
        // The minute in which losses are counted must not pass, however slow the machine is.
        browser.inject(&format!("{keep_device}; const now = performance.now.bind(performance); performance.now = () => now() / 100"));
        browser.resize(picture.size().x, picture.size().y, 1.0);
        browser.open(&format!("{}?renderer=gpu&clock=manual", server.address));
        play(&mut browser, "wait:0 enter wait:5");
        let shows = |browser: &mut Browser, picture| {
            super::eventually(|| {
                match Difference::between(&browser.screenshot(&format!("lost-{route}")), picture, 2).pixels {
                    0 => Ok(()),
                    pixels => Err(format!("{route}: {pixels} pixels differ; {:?}", browser.console)),
                }
            });
        };
        for _ in 0..3 {
            browser.eval(&format!("globalThis.lost = {current}; {lose}"));
            browser.until(&format!("{current} != lost"));
            shows(&mut browser, &picture);
            assert_eq!(browser.eval("lapwing.renderer()"), route);
        }
        browser.eval(&format!("globalThis.lost = {current}; {lose}"));
        browser.until("lapwing.renderer() == 'cpu'");
        play(&mut browser, "down:5");
        shows(&mut browser, &moved);
    }
}
