//! Loading from a host that is slow, odd or broken.

use lapwing::Image;
use lapwing::platform::{Folder, load_now};

use super::browser::{Browser, NO_GPU};
use super::server::{Fault, Server};
use super::sites::{ODD_NAME, named, site, source};

const IN_PLAY: &str = "game?.state.screen[0] > 0";

pub fn probe() -> (Server, Browser) {
    (Server::new(site("probe")), Browser::new(NO_GPU))
}

#[track_caller]
pub fn start(browser: &mut Browser, address: &str) {
    browser.open(address);
    browser.until(IN_PLAY);
}

/// Has the probe obey a line, and gives what came of it.
#[track_caller]
pub fn ask(browser: &mut Browser, line: &str) -> String {
    let before = browser.eval("lapwing.report().state.events.length");
    browser.tell(line);
    let result = browser
        .until(&format!("game.state.events.slice({before}).includes(\"Typed(';')\") && game.state.result"));
    result.as_str().unwrap().to_owned()
}

/// What the probe would say of an image on disk.
fn natively(path: &str) -> String {
    let loaded = load_now::<Image>(std::sync::Arc::new(Folder::new(source("probe").join("data"))), path);
    loaded.map_or_else(|error| error.to_string(), |image| super::probe::describe(&image))
}

#[test]
#[ignore = "needs Chromium"]
fn every_kind_of_png_has_the_native_pixels() {
    let (server, mut browser) = probe();
    start(&mut browser, &server.address);
    let script = std::fs::read_to_string(site("probe").join(&named(&site("probe"), "game-")[0])).unwrap();
    assert_eq!(
        script.matches(",true]").count(),
        12,
        "the browser unpacks all but the grey and the broken one"
    );
    for name in named(&source("probe").join("data/kinds"), "") {
        assert_eq!(
            ask(&mut browser, &format!("load kinds/{name}")),
            natively(&format!("kinds/{name}")),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs Chromium"]
fn names_pixels_and_errors_are_those_of_a_folder_on_disk() {
    let (server, mut browser) = probe();
    start(&mut browser, &server.address);
    for path in [
        ODD_NAME,
        r"maps\..\art\Small.png",
        "art/small.png",
        "Art/Small.png",
        "../secret.png",
        "art/broken.png",
    ] {
        assert_eq!(ask(&mut browser, &format!("load {path}")), natively(path));
    }
    let missing =
        format!("art/no #.png: the file is missing (tried {}assets/art/no%20%23.png)", server.address);
    assert_eq!(ask(&mut browser, "load art/no #.png"), missing);
}

#[test]
#[ignore = "needs Chromium"]
fn a_403_a_404_and_a_page_in_place_of_an_image_are_missing_files() {
    let (server, mut browser) = probe();
    start(&mut browser, &server.address);
    for fault in [Fault::Status(403), Fault::Status(404), Fault::Page("<!doctype html><h1>Welcome".into())] {
        server.mend();
        server.spoil("small-", fault);
        let said = ask(&mut browser, "load art/Small.png");
        assert!(
            said.starts_with(&format!(
                "art/Small.png: the file is missing (tried {}assets/small-",
                server.address
            )),
            "{said}"
        );
    }
    server.mend();
    assert_eq!(
        ask(&mut browser, "load art/Small.png"),
        natively("art/Small.png"),
        "the cache keeps no bad reply"
    );
}

#[test]
#[ignore = "needs Chromium"]
fn replies_may_be_slow_compressed_or_without_a_length() {
    for fault in [Fault::Slow, Fault::Gzip, Fault::NoLength] {
        let (server, mut browser) = probe();
        server.spoil("", fault);
        start(&mut browser, &server.address);
        assert_eq!(ask(&mut browser, "load art/Small.png"), natively("art/Small.png"));
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_dropped_connection_or_a_busy_server_is_tried_again() {
    let (server, mut browser) = probe();
    server.spoil_times(".wasm", Fault::Drop, 1);
    server.spoil_times("level-", Fault::Status(503), 2);
    server.spoil("small-", Fault::Drop);
    start(&mut browser, &server.address);
    let said = ask(&mut browser, "load art/Small.png");
    assert!(
        said.starts_with("art/Small.png: the file cannot be read: the connection failed (tried http"),
        "{said}"
    );
    assert_eq!(server.requests("level-").len(), 3);
}

#[test]
#[ignore = "needs Chromium"]
fn a_stalled_download_times_out_and_the_error_screen_tries_again() {
    let (server, mut browser) = probe();
    server.spoil("wiese", Fault::Stall);
    browser.open(&server.address);
    let said = browser.until("game.texts.find(text => text.includes('timed out'))").to_string();
    assert!(said.contains(&format!("maps/level.tmx → sets/ground.tsx → {ODD_NAME}")), "{said}");
    browser.screenshot("stalled");
    server.mend();
    browser.tap("enter");
    browser.until(IN_PLAY);
}

#[test]
#[ignore = "needs Chromium"]
fn the_wasm_shows_progress_while_it_comes_and_a_cause_if_it_does_not() {
    let (server, mut browser) = probe();
    server.spoil(".wasm", Fault::Status(404));
    browser.visit(&server.address);
    assert!(browser.notice().contains(&format!("a file is missing (tried {}cpu-", server.address)));
    server.mend();
    server.spoil(".wasm", Fault::Stall);
    browser.eval("document.querySelector('[role=alert] button').click()");
    browser.until("Math.abs(document.querySelector('progress').value - 0.5) < 0.05");
    browser.screenshot("progress");
    server.mend();
    browser.until(&format!("{IN_PLAY} && !document.querySelector('progress')"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_large_image_is_decoded_in_a_worker_or_without_one_if_the_page_forbids_it() {
    let (server, mut browser) = probe();
    browser.inject(
        "globalThis.decoded = []; globalThis.Worker = class extends Worker { constructor(...given) {
            super(...given); this.addEventListener('message', ({ data }) => decoded.push(data.pixels?.length)) } }",
    );
    let strict = server
        .page("strict.html", r#"<meta http-equiv=Content-Security-Policy content="worker-src 'none'">GAME"#);
    let expected = natively("art/large.png");
    for (address, has_workers) in [(&server.address, true), (&strict, false)] {
        start(&mut browser, address);
        browser.eval(
            "globalThis.longest = 0; new PerformanceObserver(tasks =>
                longest = Math.max(longest, ...tasks.getEntries().map(task => task.duration))).observe({ type: 'longtask' })",
        );
        assert_eq!(ask(&mut browser, "load art/large.png"), expected);
        assert_eq!(browser.eval("decoded.some(length => length >= 4096 * 4096)"), has_workers);
        browser.pictures(2);
        eprintln!(
            "4096x4096 PNG, workers {has_workers}: longest task {} ms (0 is under 50)",
            browser.eval("longest")
        );
    }
}
