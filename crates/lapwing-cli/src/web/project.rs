//! What cargo and the source say about the game in the current folder.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use lapwing::Result;
use serde_json::Value;

use super::compile::TARGET;
use super::{fault, files_under, read_text};

pub struct Project {
    /// The folder of the game's `Cargo.toml`.
    pub root: PathBuf,
    pub bin: String,
    pub title: String,
    /// Cargo's target folder.
    pub target: PathBuf,
    /// The page's scripts, from the version of Lapwing that the game uses.
    pub scripts: PathBuf,
    /// The folders of the packages that are not from a registry: all that an edit may change.
    pub local: Vec<PathBuf>,
    /// What the game passes to `asset_folder!`.
    pub assets: Option<String>,
    /// The files and folders that the game compiles into itself.
    pub embedded: Vec<PathBuf>,
    /// Whether the game calls `decode_image` itself, which the browser cannot do for it.
    pub decodes_images: bool,
}

impl Project {
    pub fn here(bin: Option<&str>) -> Result<Self> {
        let manifest = PathBuf::from(cargo(&["locate-project"])?["root"].as_str().unwrap_or_default());
        let metadata = cargo(&["metadata", "--format-version=1", "--filter-platform", TARGET])?;
        let packages = list(&metadata["packages"]);
        let game = packages.iter().find(|package| path(&package["manifest_path"]) == manifest);
        let game = game
            .filter(|game| list(&game["dependencies"]).iter().any(|used| used["name"] == "lapwing"))
            .ok_or_else(|| {
                fault(format!(
                    "{}: this is not a package that depends on `lapwing`; run this in a game's folder",
                    manifest.display()
                ))
            })?;
        let platform = packages.iter().find(|package| package["name"] == "lapwing-platform");
        let platform = platform.ok_or_else(|| fault("the game does not depend on `lapwing` on the web"))?;
        let (root, bin) = (folder(game), program(game, bin)?);
        let mut project = Self {
            title: game["metadata"]["lapwing"]["title"].as_str().unwrap_or(&bin).to_owned(),
            target: path(&metadata["target_directory"]),
            scripts: folder(platform).join("src/web/page"),
            local: local_folders(game, packages),
            assets: None,
            embedded: Vec::new(),
            decodes_images: false,
            root,
            bin,
        };
        project.find_assets()?;
        Ok(project)
    }

    /// The assets decide how the game is compiled, so they are found before it is: in its source.
    fn find_assets(&mut self) -> Result {
        for (_, file) in files_under(&self.root.join("src"))?.iter().filter(|(name, _)| name.ends_with(".rs"))
        {
            let source = read_text(file)?;
            self.decodes_images |= source.contains("decode_image");
            for name in arguments(&source, "asset_folder!") {
                if let Some(other) = self.assets.replace(name.to_owned()).filter(|other| other != name) {
                    let place = file.display();
                    return Err(fault(format!(
                        "{place}: a site has one asset folder, not `{other}` and `{name}`"
                    )));
                }
            }
            self.embedded.extend(arguments(&source, "embedded_folder!").map(|name| self.root.join(name)));
            self.embedded.extend(arguments(&source, "include_bytes!").map(|name| file.with_file_name(name)));
        }
        self.embedded.retain(|path| path.exists());
        if self.assets.is_none() && self.embedded.is_empty() && self.root.join("assets").is_dir() {
            self.assets = Some("assets".into());
        }
        Ok(())
    }

    pub fn asset_folder(&self) -> Option<PathBuf> {
        self.assets.as_ref().map(|name| self.root.join(name))
    }
}

/// The string in each call of a macro, outside line comments.
fn arguments<'a>(source: &'a str, call: &'a str) -> impl Iterator<Item = &'a str> {
    source.match_indices(call).filter_map(move |(start, _)| {
        let is_code = !source[..start].rsplit('\n').next()?.trim_start().starts_with("//");
        let inside = source[start + call.len()..].strip_prefix('(')?.trim_start().strip_prefix('"')?;
        inside.split('"').next().filter(|_| is_code)
    })
}

fn program(game: &Value, chosen: Option<&str>) -> Result<String> {
    let programs = list(&game["targets"]).iter().filter(|target| target["kind"][0] == "bin");
    let names: Vec<_> = programs.filter_map(|target| target["name"].as_str()).collect();
    match (chosen.or(game["default_run"].as_str()), &names[..]) {
        (_, []) => Err(fault("the package has no program; a game needs a `src/main.rs`")),
        (Some(name), _) if names.contains(&name) => Ok(name.to_owned()),
        (None, [name]) => Ok((*name).to_owned()),
        _ => Err(fault(format!("choose one of the package's programs with `--bin`: {}", names.join(", ")))),
    }
}

fn local_folders(game: &Value, packages: &[Value]) -> Vec<PathBuf> {
    let (mut folders, mut todo) = (Vec::new(), vec![game]);
    while let Some(package) = todo.pop() {
        if !folders.contains(&folder(package)) {
            folders.push(folder(package));
            let used = |other: &&Value| {
                list(&package["dependencies"]).iter().any(|used| path(&used["path"]) == folder(other))
            };
            todo.extend(packages.iter().filter(used));
        }
    }
    folders
}

fn cargo(arguments: &[&str]) -> Result<Value> {
    let output = Command::new("cargo").args(arguments).stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| fault(format!("cannot run cargo: {error}")))?;
    serde_json::from_slice(&output.stdout).map_err(|_| fault("cargo cannot read a game in this folder"))
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn path(value: &Value) -> PathBuf {
    value.as_str().unwrap_or_default().into()
}

fn folder(package: &Value) -> PathBuf {
    path(&package["manifest_path"]).parent().map(Path::to_owned).unwrap_or_default()
}
