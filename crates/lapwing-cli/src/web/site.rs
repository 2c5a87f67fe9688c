//! A game's static site, in memory. Every file but the page is named after its contents.

use std::collections::{BTreeMap, BTreeSet};

use lapwing::{Result, file_name};
use serde_json::{Value, json};

use super::compile::{Effort, check_target, compile};
use super::project::Project;
use super::{features, files_under, hash, read, read_text};

pub const PAGE: &str = "index.html";

#[derive(Default)]
pub struct Site {
    pub files: BTreeMap<String, Vec<u8>>,
    /// For each route, the files of code that a player fetches.
    pub downloads: Vec<(&'static str, Vec<String>)>,
    pub features: BTreeSet<&'static str>,
}

impl Site {
    pub fn build(project: &Project, effort: Effort, webgl: bool) -> Result<Self> {
        check_target(project)?;
        let mut site = Self::default();
        let assets = site.add_assets(project)?;
        let mut builds = json!({});
        for route in ["webgpu"].into_iter().chain(webgl.then_some("webgl")) {
            builds[route] = site.add_code(project, effort, route)?;
        }
        let folder = project.assets.as_deref().unwrap_or_default();
        let mut script =
            format!("const SITE = {};\n", json!({ "builds": builds, "folder": folder, "assets": assets }));
        for (_, file) in files_under(&project.scripts)?.iter().filter(|(name, _)| name.ends_with(".js")) {
            script += &trimmed(&read_text(file)?);
        }
        let script = site.add("", "game.js", (script + "begin(import.meta.url);\n").into());
        site.downloads.iter_mut().for_each(|(_, files)| files.push(script.clone()));
        let own = project.root.join(PAGE);
        let template = if own.exists() { read_text(&own)? } else { include_str!("index.html").to_owned() };
        site.files.insert(PAGE.into(), page(&template, &project.title, &script).into());
        Ok(site)
    }

    fn add_assets(&mut self, project: &Project) -> Result<Vec<Value>> {
        for embedded in &project.embedded {
            for (_, file) in files_under(embedded)? {
                self.features.extend(features::needed(&file.to_string_lossy(), &read(&file)?));
            }
        }
        let folder = project.asset_folder().filter(|folder| folder.exists());
        let mut assets = Vec::new();
        for (path, file) in folder.map(|folder| files_under(&folder)).transpose()?.unwrap_or_default() {
            let bytes = read(&file)?;
            let (size, is_plain) = (bytes.len(), !project.decodes_images && features::is_plain_png(&bytes));
            if !is_plain {
                self.features.extend(features::needed(&path, &bytes));
            }
            assets.push(json!([path, self.add("assets/", file_name(&path), bytes), size, is_plain]));
        }
        Ok(assets)
    }

    fn add_code(&mut self, project: &Project, effort: Effort, route: &'static str) -> Result<Value> {
        let folder = compile(project, effort, route, &self.features)?;
        let wasm = read(&folder.join("game_bg.wasm"))?;
        let (size, snippets) = (wasm.len(), format!("snippets-{}/", hash(&wasm)));
        for (path, file) in files_under(&folder)? {
            if let Some(rest) = path.strip_prefix("snippets/") {
                self.files.insert(format!("{snippets}{rest}"), read(&file)?);
            }
        }
        let script =
            trimmed(&read_text(&folder.join("game.js"))?).replace("./snippets/", &format!("./{snippets}"));
        let script = self.add("", &format!("{route}.js"), script.into());
        // The whole WebGPU build is what a browser with no GPU fetches.
        let name = if route == "webgpu" { "cpu" } else { route };
        let whole = self.add("", &format!("{name}.wasm"), wasm);
        let mut build = json!({ "script": script, "whole": [whole, size] });
        if let Ok(lean) = std::fs::read(folder.join("lean.wasm")) {
            let (size, lean) = (lean.len(), self.add("", "webgpu.wasm", lean));
            build["lean"] = json!([lean, size]);
            self.downloads.push((route, vec![lean, script.clone()]));
        }
        self.downloads.push((name, vec![whole, script]));
        Ok(build)
    }

    /// Adds a file under a name that no host, address or file system has trouble with, and gives that.
    fn add(&mut self, folder: &str, name: &str, bytes: Vec<u8>) -> String {
        let plain = |text: &str| -> String {
            text.chars()
                .take(40)
                .map(|c| if c.is_ascii_alphanumeric() { c.to_ascii_lowercase() } else { '-' })
                .collect()
        };
        let (stem, kind) =
            name.rsplit_once('.').filter(|(_, kind)| !kind.is_empty()).unwrap_or((name, "bin"));
        let path = format!("{folder}{}-{}.{}", plain(stem), hash(&bytes), plain(kind));
        self.files.insert(path.clone(), bytes);
        path
    }
}

/// A script without its indents and its lines of comment.
fn trimmed(script: &str) -> String {
    let mut in_comment = false;
    let is_code = |line: &&str| {
        let is_comment =
            in_comment || line.starts_with("/**") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        in_comment = is_comment && !line.ends_with("*/");
        !is_comment && !line.is_empty() && !line.starts_with("//")
    };
    script.lines().map(str::trim).filter(is_code).flat_map(|line| [line, "\n"]).collect()
}

fn page(template: &str, title: &str, script: &str) -> String {
    let tag = format!(r#"<script type="module" src="{script}"></script>"#);
    let page = if template.contains("{{script}}") {
        template.replace("{{script}}", &tag)
    } else {
        format!("{template}{tag}\n")
    };
    let escapes = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    page.replace(
        "{{title}}",
        &escapes.iter().fold(title.to_owned(), |text, (mark, safe)| text.replace(*mark, safe)),
    )
}
