//! A web host on loopback that misbehaves on demand. It keeps the site under a sub-path.

use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::sites::named;

const SUB_PATH: &str = "/games/my%20game/";

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    Status(u16),
    /// This HTML with status 200.
    Page(String),
    NoLength,
    Gzip,
    /// In twenty pieces, with pauses.
    Slow,
    /// Half of the file, and then nothing until the server is mended or the browser hangs up.
    Stall,
    /// Half of the file, and then the end of the connection.
    Drop,
}

#[derive(Default)]
struct State {
    /// For paths that hold this text: what goes wrong, and how many more times.
    faults: Vec<(String, Fault, u32)>,
    requests: Vec<String>,
}

pub struct Server {
    /// The address of the site's folder.
    pub address: String,
    site: PathBuf,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub fn new(site: PathBuf) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}{SUB_PATH}", listener.local_addr().unwrap());
        let server = Self { address, site: site.clone(), state: Arc::default() };
        let state = server.state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (site, state) = (site.clone(), state.clone());
                thread::spawn(move || answer(&stream, &site, &state));
            }
        });
        server
    }

    pub fn spoil(&self, part: &str, fault: Fault) {
        self.spoil_times(part, fault, u32::MAX);
    }

    pub fn spoil_times(&self, part: &str, fault: Fault, times: u32) {
        self.state.lock().unwrap().faults.push((part.to_owned(), fault, times));
    }

    pub fn mend(&self) {
        self.state.lock().unwrap().faults.clear();
    }

    /// The paths asked for so far that hold this text.
    pub fn requests(&self, part: &str) -> Vec<String> {
        self.state.lock().unwrap().requests.iter().filter(|path| path.contains(part)).cloned().collect()
    }

    /// Adds a page, in which `GAME` stands for the game's script, and gives its address.
    pub fn page(&self, name: &str, html: &str) -> String {
        let script = format!("<script type=module src={}></script>", named(&self.site, "game-")[0]);
        self.spoil(name, Fault::Page(format!("<!doctype html>{}", html.replace("GAME", &script))));
        format!("{}{name}", self.address)
    }
}

fn answer(mut stream: &TcpStream, site: &Path, state: &Mutex<State>) -> io::Result<()> {
    let head: Vec<_> =
        BufReader::new(stream).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
    let Some(target) = head.first().and_then(|line| line.split(' ').nth(1)) else { return Ok(()) };
    let path = target.split('?').next().and_then(|path| path.strip_prefix(SUB_PATH)).unwrap_or("outside");
    let path = if path.is_empty() { "index.html" } else { path };
    let fault = {
        let mut state = state.lock().unwrap();
        state.requests.push(target.to_owned());
        let found = state.faults.iter_mut().find(|(part, _, times)| path.contains(part) && *times > 0);
        found.map(|(_, fault, times)| (*times -= 1, fault.clone()).1)
    };
    // As on many hosts, a wasm file does not get its proper type.
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html",
        Some("js") => "text/javascript",
        _ => "application/octet-stream",
    };
    let (status, kind, mut body) = match (&fault, fs::read(site.join(path))) {
        (Some(Fault::Status(status)), _) => (*status, "text/plain", b"No.".to_vec()),
        (Some(Fault::Page(html)), _) => (200, "text/html", html.clone().into()),
        (_, Ok(bytes)) => (200, kind, bytes),
        (_, Err(_)) => (404, "text/plain", Vec::new()),
    };
    let mut head = format!(
        "HTTP/1.1 {status} X\r\nContent-Type: {kind}\r\nConnection: close\r\nCache-Control: max-age=9999\r\n"
    );
    if fault == Some(Fault::Gzip) {
        let plain = std::mem::take(&mut body);
        flate2::read::GzEncoder::new(&*plain, flate2::Compression::fast()).read_to_end(&mut body)?;
        head += "Content-Encoding: gzip\r\n";
    }
    if fault != Some(Fault::NoLength) {
        head += &format!("Content-Length: {}\r\n", body.len());
    }
    write!(stream, "{head}\r\n")?;
    let (first, second) = body.split_at(body.len() / 2);
    match fault {
        Some(Fault::Drop) => stream.write_all(first),
        Some(Fault::Stall) => {
            stream.write_all(first)?;
            stream.set_read_timeout(Some(Duration::from_millis(50)))?;
            while state.lock().unwrap().faults.iter().any(|(_, fault, _)| *fault == Fault::Stall) {
                if stream.read(&mut [0]).is_ok() {
                    return Ok(());
                }
            }
            stream.write_all(second)
        }
        Some(Fault::Slow) => body.chunks(body.len().div_ceil(20)).try_for_each(|piece| {
            thread::sleep(Duration::from_millis(40));
            stream.write_all(piece)
        }),
        _ => stream.write_all(&body),
    }
}
