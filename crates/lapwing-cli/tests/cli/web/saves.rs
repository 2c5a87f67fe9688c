//! Saves in a browser's storage.

use serde_json::json;

use super::browser::{Browser, NO_GPU};
use super::loading::{ask, probe, start};
use super::server::Server;
use super::sites::site;

#[track_caller]
fn restores(browser: &mut Browser, slot: &str, note: &str) {
    browser.tell(&format!("restore {slot}"));
    // Not the `Loaded` event: the probe saves as it stops, and that result soon takes its place.
    browser.until(&format!("game.state.note == '{note}'"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_save_outlasts_the_page_even_one_made_as_the_page_closes() {
    let (server, mut browser) = probe();
    start(&mut browser, &server.address);
    browser.tell("note über");
    browser.until("game.state.note");
    assert_eq!(ask(&mut browser, "save one"), r#"Saved("one")"#);
    browser.tell("note parting");
    browser.until("game.state.note == 'parting'");
    browser.eval("globalThis.isOld = true; location.reload()");
    browser.until("!globalThis.isOld && game.state.screen[0] > 0");
    restores(&mut browser, "last", "parting");
    restores(&mut browser, "one", "über");
    assert_eq!(browser.eval("localStorage.length"), 0);
}

#[test]
#[ignore = "needs Chromium"]
fn full_storage_is_an_error_that_the_game_sees() {
    let (server, mut browser) = probe();
    let origin = server.address.split("/games").next();
    browser.call("Storage.overrideQuotaForOrigin", json!({ "origin": origin, "quotaSize": 100_000 }));
    start(&mut browser, &server.address);
    browser.tell("note small");
    browser.until("game.state.note");
    assert_eq!(ask(&mut browser, "save one"), r#"Saved("one")"#);
    browser.tell("fill");
    browser.until("game.state.note.length > 9");
    let said = ask(&mut browser, "save one");
    assert!(said.starts_with("Failed") && said.contains("kind: Full"), "{said}");
    restores(&mut browser, "one", "small");
}

#[test]
#[ignore = "needs Chromium"]
fn blocked_storage_is_an_error_that_the_game_sees() {
    let no_cookies = json!({ "profile": { "default_content_setting_values": { "cookies": 2 } } });
    let (server, mut browser) = (Server::new(site("probe")), Browser::with_preferences(NO_GPU, &no_cookies));
    start(&mut browser, &server.address);
    let said = ask(&mut browser, "save one");
    assert!(said.starts_with("Failed") && said.contains("kind: Blocked"), "{said}");
}
