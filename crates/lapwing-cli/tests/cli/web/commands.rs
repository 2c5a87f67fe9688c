//! `lapwing build --web` and `lapwing serve`.

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};

use super::browser::{Browser, NO_GPU};
use super::loading::{ask, start};
use super::server::Server;
use super::sites::{named, program, put, scratch, site, source};

#[path = "../../../src/web/features.rs"]
mod features;

#[track_caller]
fn refuses(command: &mut Command, status: i32, words: &str) {
    let output = command.output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && said.contains(words), "{}: {said}", output.status);
}

fn build_in(folder: &Path) -> Command {
    let mut lapwing = program("lapwing");
    lapwing.current_dir(folder).args(["build", "--web"]);
    lapwing
}

#[test]
fn decoders_are_chosen_by_what_files_hold() {
    let cases: [(&str, &[u8], &[&str]); 13] = [
        ("a.wav", b"RIFF....WAVE", &["wav"]),
        ("a.mp3", b"\xff\xfb", &["mp3"]),
        ("a.tmx", b"<data compression='gzip'>", &["deflate"]),
        ("really-a-jpeg.png", b"\xff\xd8\xff\xe0", &["jpeg"]),
        ("a.webp", b"RIFF....WEBP", &["webp"]),
        ("a.woff2", b"wOF2", &["woff2"]),
        ("Lapwing.TOML", b"", &["toml"]),
        ("a.tmx", "<?xml version='1.0' encoding='UTF-8'?><map name='é'/>".as_bytes(), &[]),
        ("a.tmx", b"<?xml version='1.0' encoding='latin1'?><map name='\xe9'/>", &["encodings"]),
        ("a.tmx", b"\xff\xfe<\0z\0s\0t\0d\0", &["encodings", "zstd"]),
        ("a.tmj", br#" {"compression": "zstd"}"#, &["json", "zstd"]),
        ("a.world", br#"{"patterns": [{"regexp": "x"}]}"#, &["json", "world-patterns"]),
        (
            "a.tsx",
            b"<tileset><image><data encoding='base64'>\n iVBORw0KGgo</data></image></tileset>",
            &["png"],
        ),
    ];
    let png = lapwing::platform::encode_png(&lapwing::Pixels::filled((2, 2), lapwing::Color::RED)).unwrap();
    assert!(features::is_plain_png(&png) && !features::is_plain_png(&png[..png.len() - 13]));
    for (path, bytes, expected) in cases {
        assert_eq!(features::needed(path, bytes), expected, "{path}");
    }
}

#[test]
#[ignore = "needs the wasm target"]
fn a_build_that_cannot_work_says_what_to_do() {
    let (game, folder) = (source("adventure"), tempfile::tempdir().unwrap());
    refuses(program("lapwing").arg("build"), 2, "needs `--web`");
    refuses(&mut build_in(folder.path()), 1, "cannot read a game in this folder");
    refuses(&mut build_in(super::sites::workspace()), 1, "run this in a game's folder");
    refuses(build_in(&game).args(["--bin", "other"]), 1, "with `--bin`: adventure");
    refuses(build_in(&game).args(["-o", "assets/site"]), 1, "inside the game's assets");
    refuses(build_in(&game).args(["-o", "."]), 1, "files that are not from a build");
    // A Rust whose folder for the target is not there.
    let rustc = folder.path().join("rustc");
    put(&rustc, "#!/bin/sh\n[ \"$1\" = --print=target-libdir ] && echo /nowhere || exec rustc \"$@\"\n");
    assert!(Command::new("chmod").arg("+x").arg(&rustc).status().unwrap().success());
    refuses(build_in(&game).env("RUSTC", rustc), 1, "rustup target add wasm32-unknown-unknown");
}

#[test]
#[ignore = "needs Chromium"]
fn the_smallest_tile_map_game_plays_and_does_not_grow() {
    let site = site("smallest");
    let gzipped = |name: &String| {
        let file = fs::File::open(site.join(name)).unwrap();
        flate2::read::GzEncoder::new(file, flate2::Compression::best()).read_to_end(&mut Vec::new()).unwrap()
    };
    let size: usize = [named(&site, "webgpu-"), named(&site, "game-")].concat().iter().map(gzipped).sum();
    // This only guards today's size. The goal, which is not met yet, is under Phaser's 426 kB.
    assert!(size < 470_000, "{size} bytes");
    let (server, mut browser) = (Server::new(site), Browser::new(NO_GPU));
    browser.open(&format!("{}?clock=manual", server.address));
    browser.eval("lapwing.step(1)");
    let before = browser.screenshot("smallest");
    browser.key("down", true);
    browser.eval("lapwing.step(20)");
    assert!(browser.screenshot("smallest") != before && browser.console.is_empty(), "{:?}", browser.console);
}

#[test]
#[ignore = "needs the wasm target"]
fn the_zip_is_the_site_with_its_page_at_the_top_and_the_title_stays_text() {
    let site = site("probe");
    let zip = rawzip::ZipArchive::from_slice(fs::read(site.join("probe.zip")).unwrap()).unwrap();
    let (mut entries, mut names) = (zip.entries(), BTreeSet::new());
    while let Some(entry) = entries.next_entry().unwrap() {
        let (name, mut bytes) = (entry.file_path().try_normalize().unwrap().as_ref().to_owned(), Vec::new());
        let local = zip.get_entry(entry.wayfinder()).unwrap();
        local
            .verifying_reader(flate2::read::DeflateDecoder::new(local.data()))
            .read_to_end(&mut bytes)
            .unwrap();
        assert!(bytes == fs::read(site.join(&name)).unwrap(), "{name}");
        names.insert(name);
    }
    assert!(names.contains("index.html"));
    assert_eq!(names.len(), 4 + named(&site.join("assets"), "").len());
    let page = fs::read_to_string(site.join("index.html")).unwrap();
    assert!(page.contains("<title>&lt;/title&gt;&lt;script&gt;alert(1)&lt;/script&gt;</title>"), "{page}");
}

#[test]
#[ignore = "needs the wasm target"]
fn a_new_release_renames_just_what_changed_and_may_have_its_own_page() {
    let (game, site) = (source("probe"), scratch("releases"));
    let release = |note: &str| {
        put(&game.join("data/note.txt"), note);
        put(&game.join("index.html"), "<h1>Mine</h1>{{script}}");
        let built = build_in(&game).args(["--quick", "-o"]).arg(&site).status().unwrap();
        ["data/note.txt", "index.html"].iter().for_each(|file| fs::remove_file(game.join(file)).unwrap());
        assert!(built.success());
        BTreeSet::from_iter([named(&site, ""), named(&site.join("assets"), "")].concat())
    };
    let (old, new) = (release("one"), release("two"));
    let changed: Vec<_> = old.symmetric_difference(&new).map(|name| &name[..5]).collect();
    assert_eq!(changed, ["game-", "game-", "note-", "note-"]);
    let page = format!(r#"<h1>Mine</h1><script type="module" src="{}"></script>"#, named(&site, "game-")[0]);
    assert_eq!(fs::read_to_string(site.join("index.html")).unwrap(), page);
}

/// A process that ends with its test.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
#[ignore = "needs Chromium"]
fn serve_keeps_to_the_site_and_reloads_after_a_change() {
    let game = source("probe");
    _ = fs::remove_file(game.join("data/new.png"));
    let mut serve = Running(
        program("lapwing")
            .current_dir(&game)
            .args(["serve", "--port", "0"])
            .stderr(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut lines = BufReader::new(serve.0.stderr.take().unwrap()).lines().map_while(Result::ok);
    let host = lines
        .find_map(|line| Some(line.strip_prefix("Serving http://")?.split_once('/')?.0.to_owned()))
        .unwrap();
    std::thread::spawn(move || lines.count());
    assert!(host.starts_with("127.0.0.1:"));
    let status = |path: &str, name: &str| {
        let mut stream = TcpStream::connect(&host).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {name}\r\n\r\n").unwrap();
        BufReader::new(stream).lines().next().unwrap().unwrap()[9..12].to_owned()
    };
    assert_eq!([status("/", &host), status("/", "example.test")], ["200", "403"]);
    for path in [
        "/Cargo.toml",
        "/../Cargo.toml",
        "/assets/%2e%2e/%2e%2e/Cargo.toml",
        &format!("/{}/Cargo.toml", game.display()),
    ] {
        assert_eq!(status(path, &host), "404", "{path}");
    }
    let mut browser = Browser::new(NO_GPU);
    start(&mut browser, &format!("http://{host}/"));
    let small = ask(&mut browser, "load art/Small.png");
    browser.eval("globalThis.isOld = true");
    put(&game.join("data/new.png"), fs::read(game.join("data/art/Small.png")).unwrap());
    browser.until("!globalThis.isOld && game.state.screen[0] > 0");
    assert_eq!(ask(&mut browser, "load new.png"), small);
    put(&game.join("src/main.rs"), format!("{} not Rust", include_str!("games/probe.rs")));
    browser.until("document.body.innerText.includes('does not compile')");
    fs::remove_file(game.join("data/new.png")).unwrap();
}
