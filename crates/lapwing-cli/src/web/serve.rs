//! Trying a game in a browser while it is being written.

use std::net::Ipv4Addr;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use clap::Args;
use lapwing::Result;
use serde_json::json;
use tiny_http::{Header, Request, Response, Server};

use super::compile::Effort;
use super::project::Project;
use super::site::{PAGE, Site};
use super::{fault, files_under, hash};

/// How often the game's files are looked at.
const POLL: Duration = Duration::from_millis(300);

#[derive(Args)]
pub struct Serve {
    /// The port on 127.0.0.1, or 0 for any that is free
    #[arg(long, default_value_t = 8080)]
    port: u16,
    /// The game's program, in a package that has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
}

/// The last site that could be built, and why the build after it failed, if one did.
struct Latest {
    site: Site,
    error: Option<String>,
}

impl Serve {
    pub fn run(self) -> Result {
        let mut project = Project::here(self.bin.as_deref())?;
        let server = Server::http((Ipv4Addr::LOCALHOST, self.port)).map_err(|error| {
            fault(format!("cannot listen on port {}: {error}; choose another with `--port`", self.port))
        })?;
        let mut seen = fingerprint(&project);
        let latest =
            Arc::new(Mutex::new(Latest { site: Site::build(&project, Effort::Quick, false)?, error: None }));
        eprintln!("Serving http://{}/ until Ctrl+C", server.server_addr());
        let shared = latest.clone();
        thread::spawn(move || {
            for request in server.incoming_requests() {
                let response = respond(&request, &shared.lock().unwrap_or_else(PoisonError::into_inner));
                // A browser that has stopped listening must not hold up the others, and needs no answer.
                thread::spawn(move || _ = request.respond(response));
            }
        });
        loop {
            thread::sleep(POLL);
            let now = fingerprint(&project);
            if std::mem::replace(&mut seen, now) != seen {
                let built = Project::here(self.bin.as_deref()).and_then(|fresh| {
                    project = fresh;
                    Site::build(&project, Effort::Quick, false)
                });
                let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
                latest.error =
                    built.map(|site| latest.site = site).err().map(|error| format!("error: {error}"));
                eprintln!("{}", latest.error.as_deref().unwrap_or("Rebuilt"));
            }
        }
    }
}

/// Changes whenever a file that goes into the site does.
fn fingerprint(project: &Project) -> String {
    let code = project.local.iter().flat_map(|folder| [folder.join("src"), folder.join("Cargo.toml")]);
    let places =
        code.chain(project.asset_folder()).chain(project.embedded.clone()).chain([project.root.join(PAGE)]);
    let files = places.flat_map(|place| files_under(&place).unwrap_or_default());
    hash(&Vec::from_iter(
        files.map(|(_, file)| (file.metadata().ok().map(|about| (about.len(), about.modified().ok())), file)),
    ))
}

/// Answers from memory, so that no address can lead to a file outside the site.
fn respond(request: &Request, latest: &Latest) -> Response<std::io::Cursor<Vec<u8>>> {
    // Another site's name that has been pointed at this machine must not get to read the game.
    let host = request.headers().iter().find(|header| header.field.equiv("Host"));
    if !host
        .is_some_and(|host| matches!(host.value.as_str().split(':').next(), Some("127.0.0.1" | "localhost")))
    {
        return Response::from_string("This is served only as 127.0.0.1 or localhost.").with_status_code(403);
    }
    let (files, path) = (&latest.site.files, request.url().split('?').next().unwrap_or_default());
    let edition = hash(&files[PAGE]);
    let (kind, body) = match path.strip_prefix('/').unwrap_or(path) {
        ".lapwing" => {
            ("application/json", json!({ "edition": edition, "error": latest.error }).to_string().into())
        }
        "" | PAGE => {
            let reload = format!(
                "<script type=module>{}followBuilds('{edition}')</script>",
                include_str!("reload.js")
            );
            ("text/html; charset=utf-8", [&files[PAGE], reload.as_bytes()].concat())
        }
        path => match (files.get(path), path.rsplit('.').next()) {
            (Some(bytes), Some("js")) => ("text/javascript", bytes.clone()),
            (Some(bytes), Some("wasm")) => ("application/wasm", bytes.clone()),
            (Some(bytes), _) => ("application/octet-stream", bytes.clone()),
            (None, _) => return Response::from_string("The site has no such file.").with_status_code(404),
        },
    };
    let headers = [("Content-Type", kind), ("Cache-Control", "no-store")];
    let headers = headers.into_iter().filter_map(|(name, value)| Header::from_bytes(name, value).ok());
    headers.fold(Response::from_data(body), Response::with_header)
}
