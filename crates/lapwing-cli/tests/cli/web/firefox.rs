//! The adventure in Firefox, where the page plays by itself and tells the server how it went.

use std::process::{Command, Stdio};

use super::commands::Running;
use super::eventually;
use super::server::Server;
use super::sites::{put, site};

const PLAYER: &str = "GAME<script type=module>
    const tell = news => fetch('news?' + news);
    console.error = console.warn = tell;
    onerror = tell;
    while (!globalThis.lapwing) await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('canvas');
    for (const [code, ticks] of [['F1', 1], ['Enter', 1], ['ArrowUp', 30], ['F1', 20]]) {
        canvas.dispatchEvent(new KeyboardEvent('keydown', { code }));
        await lapwing.step(ticks);
        canvas.dispatchEvent(new KeyboardEvent('keyup', { code }));
        await new Promise(requestAnimationFrame);
    }
    await new Promise(requestAnimationFrame);
    const copy = new OffscreenCanvas(64, 64).getContext('2d');
    copy.drawImage(canvas, 0, 0, 64, 64);
    const isDrawn = new Set(new Uint32Array(copy.getImageData(0, 0, 64, 64).data.buffer)).size > 20;
    tell([lapwing.renderer(), lapwing.report().world.map, isDrawn]);
</script>";

#[test]
#[ignore = "needs Firefox"]
fn the_adventure_goes_through_a_door() {
    let (server, profile) = (Server::new(site("adventure")), tempfile::tempdir().unwrap());
    // With no names to look up, Firefox reaches nothing but the server.
    let preferences = [
        ("network.dns.disabled", true),
        ("network.captive-portal-service.enabled", false),
        ("network.connectivity-service.enabled", false),
    ];
    put(
        &profile.path().join("user.js"),
        preferences.map(|(name, on)| format!("user_pref(\"{name}\", {on});\n")).concat(),
    );
    let mut firefox = Command::new(std::env::var_os("FIREFOX").unwrap_or("firefox-esr".into()));
    firefox.args(["--headless", "--no-remote", "--profile"]).arg(profile.path()).env("HOME", profile.path());
    firefox.arg(server.page("player.html", PLAYER) + "?renderer=cpu&clock=manual");
    let _firefox = Running(firefox.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());
    let news = eventually(|| server.requests("news?").into_iter().next().ok_or("no news".into()));
    assert!(news.ends_with("?cpu,cottage.tmx,true"), "{news}");
}
