//! Headless Chromium, driven through its DevTools protocol on a pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::{env, fs, thread};

use base64::Engine;
use lapwing::{Key, Pixels, decode_image};
use serde_json::{Value, json};

use super::sites::{put, scratch};
use super::{PATIENCE, eventually};

const FLAGS: &str = "--headless --remote-debugging-pipe --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --hide-scrollbars --force-color-profile=srgb --mute-audio \
    --autoplay-policy=document-user-activation-required";

/// Chromium's flags for a machine with no GPU, one with WebGL2 only, and one with WebGPU as well.
pub const NO_GPU: &str = "--disable-gpu --disable-software-rasterizer";
pub const WEBGL: &str = "--use-angle=swiftshader --enable-unsafe-swiftshader";
pub const WEBGPU: &str = "--enable-unsafe-webgpu --enable-features=Vulkan --use-vulkan=swiftshader \
    --use-angle=swiftshader --use-webgpu-adapter=swiftshader --enable-unsafe-swiftshader";

pub struct Browser {
    process: Child,
    messages: Receiver<Value>,
    calls: u64,
    session: Value,
    /// What the page has logged or thrown.
    pub console: Vec<String>,
    _profile: tempfile::TempDir,
}

impl Browser {
    pub fn new(flags: &str) -> Self {
        Self::with_preferences(flags, &json!({}))
    }

    pub fn with_preferences(flags: &str, preferences: &Value) -> Self {
        let profile = tempfile::tempdir().unwrap();
        put(&profile.path().join("Default/Preferences"), preferences.to_string());
        let is_root = Command::new("id").arg("-u").output().unwrap().stdout == b"0\n";
        // Chromium reads and writes the protocol on descriptors 3 and 4.
        let mut process = Command::new("sh")
            .args(["-c", r#"exec "$0" "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#])
            .arg(env::var_os("CHROMIUM").unwrap_or("chromium".into()))
            .args(
                FLAGS
                    .split_whitespace()
                    .chain(flags.split_whitespace())
                    .chain(is_root.then_some("--no-sandbox")),
            )
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .arg("about:blank")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let ((sender, messages), output) = (channel(), BufReader::new(process.stdout.take().unwrap()));
        thread::spawn(move || {
            output
                .split(0)
                .map_while(Result::ok)
                .try_for_each(|message| sender.send(serde_json::from_slice(&message).unwrap()))
        });
        let mut browser = Self {
            process,
            messages,
            calls: 0,
            session: Value::Null,
            console: Vec::new(),
            _profile: profile,
        };
        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        browser.session = browser.call("Target.attachToTarget", json!({ "targetId": tab["targetId"], "flatten": true }))["sessionId"].take();
        for domain in ["Runtime", "Page"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.resize(640, 360, 1.0);
        browser
    }

    #[track_caller]
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        let mut reply = self.try_call(method, params);
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].take()
    }

    #[track_caller]
    fn try_call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": params });
        if !self.session.is_null() {
            call["sessionId"] = self.session.clone();
        }
        self.process.stdin.as_mut().unwrap().write_all(format!("{call}\0").as_bytes()).unwrap();
        loop {
            let Ok(message) = self.messages.recv_timeout(PATIENCE) else {
                panic!("no answer to {call}: {:?}", self.console)
            };
            let about = &message["params"];
            match message["method"].as_str() {
                Some("Runtime.consoleAPICalled") => self.console.push(about["args"][0]["value"].to_string()),
                Some("Runtime.exceptionThrown") => {
                    self.console.push(about["exceptionDetails"]["exception"]["description"].to_string())
                }
                _ if message["id"] == self.calls => return message,
                _ => {}
            }
        }
    }

    /// Has each page from now on run this before its own scripts.
    pub fn inject(&mut self, source: &str) {
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({ "source": source }));
    }

    pub fn resize(&mut self, width: u32, height: u32, ratio: f32) {
        let metrics =
            json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    pub fn visit(&mut self, address: &str) {
        self.eval("globalThis.isOld = true");
        self.call("Page.navigate", json!({ "url": address }));
        self.until("!globalThis.isOld");
    }

    /// Visits a page, and waits for its game to start and learn the canvas's size.
    #[track_caller]
    pub fn open(&mut self, address: &str) {
        self.visit(address);
        self.until("globalThis.lapwing");
        self.pictures(2);
    }

    #[track_caller]
    pub fn eval(&mut self, code: &str) -> Value {
        self.try_eval(code).unwrap_or_else(|error| panic!("{code}: {error}"))
    }

    fn try_eval(&mut self, code: &str) -> Result<Value, String> {
        let mut reply = self.try_call(
            "Runtime.evaluate",
            json!({ "expression": code, "awaitPromise": true, "returnByValue": true }),
        );
        let failed = !reply["error"].is_null() || !reply["result"]["exceptionDetails"].is_null();
        if failed { Err(reply.to_string()) } else { Ok(reply["result"]["result"]["value"].take()) }
    }

    /// Waits for an expression to be true, and gives its value. In it, `game` is the report.
    #[track_caller]
    pub fn until(&mut self, code: &str) -> Value {
        let with_report = |code: &str| format!("(game => {code})(globalThis.lapwing?.report())");
        eventually(|| match self.try_eval(&with_report(&format!("({code}) || null"))) {
            Ok(value) if !value.is_null() => Ok(value),
            other => Err(format!(
                "{code}: {other:?}\n{:?}\n{:?}",
                self.try_eval(&with_report("game")),
                self.console
            )),
        })
    }

    /// Waits for the text that is shown in place of the game.
    #[track_caller]
    pub fn notice(&mut self) -> String {
        self.until("document.querySelector('[role=alert] pre')?.textContent").as_str().unwrap().to_owned()
    }

    pub fn pictures(&mut self, count: u32) {
        self.eval(&format!(
            "(async () => {{ for (let i = 0; i < {count}; i++) await new Promise(requestAnimationFrame) }})()"
        ));
    }

    /// What the browser shows, which is also saved under this name.
    pub fn screenshot(&mut self, name: &str) -> Pixels {
        self.pictures(3);
        let shot = self.call("Page.captureScreenshot", json!({}));
        let png = base64::engine::general_purpose::STANDARD.decode(shot["data"].as_str().unwrap()).unwrap();
        fs::write(scratch(&format!("{name}.png")), &png).unwrap();
        decode_image(&png).unwrap()
    }

    /// Puts a key down or lets it up, by its name in `--input`.
    pub fn key(&mut self, name: &str, down: bool) {
        macro_rules! codes {
            ($($key:ident = $code:ident,)*) => { [$((Key::$key, stringify!($code))),*] };
        }
        let key = Key::from_name(name).unwrap();
        let (_, code) = lapwing::with_keys!(codes).into_iter().find(|(other, _)| *other == key).unwrap();
        let number = ["left", "up", "right", "down"]
            .iter()
            .position(|arrow| *arrow == name)
            .map_or(0, |index| 37 + index);
        let kind = if down { "rawKeyDown" } else { "keyUp" };
        self.call(
            "Input.dispatchKeyEvent",
            json!({ "type": kind, "code": code, "key": code, "windowsVirtualKeyCode": number }),
        );
    }

    pub fn tap(&mut self, name: &str) {
        self.key(name, true);
        self.key(name, false);
    }

    /// Types a line for the probe to obey.
    pub fn tell(&mut self, line: &str) {
        for character in format!("${line};").chars() {
            self.call(
                "Input.dispatchKeyEvent",
                json!({ "type": "keyDown", "key": character, "text": character }),
            );
        }
    }

    /// `kind` is `Moved`, `Pressed` or `Released`.
    pub fn mouse(&mut self, kind: &str, (x, y): (f32, f32)) {
        let button = if kind == "Moved" { "none" } else { "left" };
        let event = json!({ "type": format!("mouse{kind}"), "x": x, "y": y, "button": button, "buttons": u8::from(kind == "Pressed"), "clickCount": 1 });
        self.call("Input.dispatchMouseEvent", event);
    }

    pub fn click(&mut self, at: (f32, f32)) {
        ["Moved", "Pressed", "Released"].into_iter().for_each(|kind| self.mouse(kind, at));
    }

    /// `kind` is `Start`, `Move` or `End`, and the fingers are all that are then on the screen.
    pub fn touch(&mut self, kind: &str, fingers: &[(f32, f32)]) {
        let points: Vec<_> =
            fingers.iter().enumerate().map(|(id, (x, y))| json!({ "id": id, "x": x, "y": y })).collect();
        self.call(
            "Input.dispatchTouchEvent",
            json!({ "type": format!("touch{kind}"), "touchPoints": points }),
        );
    }
}

impl Drop for Browser {
    /// Chromium ends, with its helpers, when its pipe closes.
    fn drop(&mut self) {
        self.process.stdin = None;
        _ = self.process.wait();
    }
}
