//! From the game's source to a wasm file and its bindings.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use lapwing::Result;
use serde_json::{Value, json};

use super::project::Project;
use super::{at, fault, hash, read};

pub const TARGET: &str = "wasm32-unknown-unknown";

/// Whether the player's time or the maker's matters more.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Quick,
    Release,
}

impl Effort {
    /// The name of a cargo profile and its settings, so that a game's manifest needs none.
    fn profile(self) -> (&'static str, &'static [&'static str]) {
        match self {
            Self::Quick => (
                "lapwing-quick",
                &["inherits='dev'", "opt-level=1", "debug=false", "package.lapwing-cpu.opt-level='s'"],
            ),
            Self::Release => (
                "lapwing-web",
                &[
                    "inherits='release'",
                    "opt-level='z'",
                    "lto=true",
                    "codegen-units=1",
                    "panic='abort'",
                    "strip='debuginfo'",
                    "package.lapwing-cpu.opt-level='s'",
                    "package.lapwing-draw.opt-level='s'",
                    "package.lapwing-gpu.opt-level='s'",
                ],
            ),
        }
    }
}

pub fn check_target(project: &Project) -> Result {
    let rustc = env::var_os("RUSTC").unwrap_or("rustc".into());
    let asked = Command::new(rustc)
        .args(["--print=target-libdir", "--target", TARGET])
        .current_dir(&project.root)
        .output();
    let output = asked.map_err(|error| fault(format!("cannot run rustc: {error}")))?;
    if Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir() {
        return Ok(());
    }
    Err(fault(format!("Rust's wasm target is not installed; add it with `rustup target add {TARGET}`")))
}

/// Gives a folder with `game.js`, `game_bg.wasm`, perhaps `lean.wasm`, and any scripts that the game's own crates bring.
pub fn compile(project: &Project, effort: Effort, route: &str, features: &BTreeSet<&str>) -> Result<PathBuf> {
    let (profile, settings) = effort.profile();
    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--message-format=json-render-diagnostics", "--target", TARGET]);
    cargo.args(["--profile", profile, "--bin", &project.bin]);
    cargo.args(features.iter().chain([&route]).map(|feature| format!("--features=lapwing/{feature}")));
    cargo.args(settings.iter().map(|setting| format!("--config=profile.{profile}.{setting}")));
    cargo.arg(format!("--config=target.{TARGET}.rustflags={}", json!(flags())));
    let output =
        cargo.current_dir(&project.root).env_remove("LAPWING_EMBED").stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| fault(format!("cannot run cargo: {error}")))?;
    let messages = serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter::<Value>()
        .map_while(|message| message.ok());
    let wasm = messages.filter_map(|message| message["executable"].as_str().map(PathBuf::from)).last();
    let wasm = wasm.filter(|_| output.status.success());
    let wasm =
        wasm.ok_or_else(|| fault("the game does not compile; cargo's messages are in the terminal"))?;
    let (folder, stamp) = (wasm.with_extension(route), hash(&(read(&wasm)?, env!("CARGO_PKG_VERSION"))));
    if !folder.join(format!(".{stamp}")).exists() {
        // There may be nothing to remove.
        let _ = fs::remove_dir_all(&folder);
        bind(&wasm, &folder, effort, route)?;
        fs::write(folder.join(format!(".{stamp}")), "").map_err(at(&folder))?;
    }
    Ok(folder)
}

fn flags() -> Vec<String> {
    let cargo_home =
        env::var_os("CARGO_HOME").map(PathBuf::from).or(env::home_dir().map(|home| home.join(".cargo")));
    // The places of panics would otherwise publish the maker's home folder.
    let shorter = cargo_home
        .map(|home| format!("--remap-path-prefix={}=", home.join("registry").join("src").display()));
    ["-Ctarget-feature=+simd128".to_owned()].into_iter().chain(shorter).collect()
}

fn bind(wasm: &Path, folder: &Path, effort: Effort, route: &str) -> Result {
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(wasm).out_name("game").typescript(false).omit_default_module_path(true);
    bindgen.remove_producers_section(true);
    bindgen.web(true).and_then(|bindgen| bindgen.generate(folder)).map_err(at(wasm))?;
    if effort == Effort::Release { super::shrink::shrink(folder, route == "webgpu") } else { Ok(()) }
}
