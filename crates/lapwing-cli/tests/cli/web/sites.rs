//! The sites under test, each built once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, PoisonError};
use std::{env, fs};

use lapwing::platform::save_png;
use lapwing::{Color, Pixels};

/// An image of the probe's, whose name is trouble in an address.
pub const ODD_NAME: &str = "art/grüne Wiese #1 100%.png";

pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// Where sites and pictures go.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("web");
    fs::create_dir_all(&folder).unwrap();
    folder.join(name)
}

/// `lapwing` or a game, from the folder that `LAPWING_BIN` names, or else from this build.
pub fn program(name: &str) -> Command {
    let built = Path::new(env!("CARGO_BIN_EXE_lapwing")).with_file_name(name);
    let mut command =
        Command::new(env::var_os("LAPWING_BIN").map_or(built, |folder| workspace().join(folder).join(name)));
    command.env("CARGO_TARGET_DIR", scratch("target"));
    // Where the Rust that runs the tests has no wasm target, another one builds the sites.
    command.envs(env::var_os("LAPWING_WASM_PATH").map(|path| ("PATH", path)));
    command
}

/// The folder of a game of the workspace, or of one from `games/` here, which is put outside it.
pub fn source(name: &str) -> PathBuf {
    let (own, code) = (workspace().join("games").join(name), format!("tests/cli/web/games/{name}.rs"));
    if own.exists() {
        return own;
    }
    // The same place each time, so that cargo compiles only what has changed.
    let folder = env::temp_dir().join(format!("lapwing-web-{name}"));
    let manifest = format!(
        "[package]\nname = '{name}'\nedition = '2024'\nmetadata.lapwing.title = '</title><script>alert(1)</script>'\n\
         [dependencies]\nlapwing.path = '{}'\nserde = {{ version = '1', features = ['derive'] }}\n",
        workspace().join("crates/lapwing").display()
    );
    put(&folder.join("Cargo.toml"), manifest);
    put(&folder.join("Cargo.lock"), fs::read(workspace().join("Cargo.lock")).unwrap());
    put(&folder.join("src/main.rs"), fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(code)).unwrap());
    if name == "probe" {
        put_probe_assets(&folder.join("data"));
    } else {
        let assets = workspace().join("games/adventure/assets");
        for file in walkdir::WalkDir::new(&assets).into_iter().flatten().map(walkdir::DirEntry::into_path) {
            if file.extension().is_some_and(|kind| ["png", "tmx", "tsx"].iter().any(|known| kind == *known)) {
                put(
                    &folder.join("assets").join(file.strip_prefix(&assets).unwrap()),
                    fs::read(&file).unwrap(),
                );
            }
        }
    }
    folder
}

/// Leaves a file alone if it is right already.
pub fn put(file: &Path, contents: impl AsRef<[u8]>) {
    if fs::read(file).ok().as_deref() != Some(contents.as_ref()) {
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }
}

fn put_probe_assets(folder: &Path) {
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="..\sets\ground.tsx"/>
        <layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer></map>"#;
    let set = format!(
        r#"<tileset name="ground" tilewidth="8" tileheight="8" tilecount="1" columns="1">
        <image source="../{ODD_NAME}" width="8" height="8"/></tileset>"#
    );
    put(&folder.join("maps/level.tmx"), map);
    put(&folder.join("sets/ground.tsx"), set);
    put(&folder.join("art/broken.png"), b"\x89PNG\r\n\x1a\n and no more");
    put(&folder.join("saw.wav"), saw());
    put_png_kinds(&folder.join("kinds"));
    for (name, side) in [(ODD_NAME, 8), ("art/Small.png", 64), ("art/large.png", 4096)] {
        if !folder.join(name).exists() {
            let pixels =
                Pixels::from_fn((side, side), |x, y| Color::rgba(x as u8, (x ^ y) as u8, 77, y as u8));
            save_png(&pixels, &folder.join(name)).unwrap();
        }
    }
}

/// A thousand frames of mono at 48 kHz, which count from 1 to 1000 in steps of 1/2048.
fn saw() -> Vec<u8> {
    let header = [2036, 16, 1 | 1 << 16, 48_000, 96_000, 2 | 16 << 16, 2000].map(u32::to_le_bytes);
    let samples = (1..=1000i16).flat_map(|count| (count * 16).to_le_bytes());
    let [length, format @ .., data] = &header;
    [b"RIFF", &length[..], b"WAVEfmt ", format.as_flattened(), b"data", data, &Vec::from_iter(samples)]
        .concat()
}

fn put_png_kinds(folder: &Path) {
    use png::BitDepth::{Eight, Four, One, Two};
    use png::ColorType::{Grayscale, Indexed, Rgb, Rgba};
    use png::Filter::{Avg, NoFilter, Paeth, Sub, Up};
    let noise = |count: usize| {
        Vec::from_iter((0..count as u32).map(|at| (at.pow(2).wrapping_mul(2_654_435_761) >> 13) as u8))
    };
    let kinds = [
        (Rgba, Eight, Paeth),
        (Rgba, Eight, Avg),
        (Rgba, Eight, Sub),
        (Rgb, Eight, Paeth),
        (Rgb, Eight, Up),
        (Indexed, Eight, Paeth),
        (Indexed, Four, Avg),
        (Indexed, Two, NoFilter),
        (Indexed, One, Sub),
        (Grayscale, Eight, Up),
    ];
    for (number, (color, depth, filter)) in kinds.into_iter().enumerate() {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 37, 21);
        encoder.set_color(color);
        encoder.set_depth(depth);
        encoder.set_filter(filter);
        if color == Indexed {
            encoder.set_palette(noise(3 << depth as u8));
            encoder.set_trns(noise(1 << (depth as u8 - 1)));
        }
        let row = (37 * color.samples() * depth as usize).div_ceil(8);
        encoder.write_header().unwrap().write_image_data(&noise(row * 21)).unwrap();
        put(&folder.join(format!("{number}.png")), file);
    }
}

/// A game's site. To spare minutes, only the adventure's has WebGL2, and the probe's is a quick build.
pub fn site(name: &'static str) -> PathBuf {
    static BUILT: Mutex<BTreeMap<&str, PathBuf>> = Mutex::new(BTreeMap::new());
    let build = || {
        let (mut lapwing, site) = (program("lapwing"), scratch(name));
        lapwing.current_dir(source(name)).args(["build", "--web", "-o"]).arg(&site);
        assert!(
            lapwing
                .args((name != "adventure").then_some(if name == "probe" { "--quick" } else { "--no-webgl" }))
                .status()
                .unwrap()
                .success()
        );
        site
    };
    BUILT.lock().unwrap_or_else(PoisonError::into_inner).entry(name).or_insert_with(build).clone()
}

/// The names of the files in a folder that start so.
pub fn named(folder: &Path, start: &str) -> Vec<String> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names.filter(|name| name.starts_with(start)).collect()
}
