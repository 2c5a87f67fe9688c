//! What reaches the speakers.

use super::browser::Browser;
use super::loading::{probe, start};

/// Keeps each channel's samples in `heard`, in 2048ths, from a worklet before the speakers.
const LISTEN: &str = r#"globalThis.heard = [[], []];
    globalThis.AudioContext = class extends AudioContext {
        constructor() {
            super({ sampleRate: 48000 });
            const [speakers, tap] = [this.destination, this.createGain()];
            Object.defineProperty(globalThis.context = this, 'destination', { value: tap });
            const code = `registerProcessor('ear', class extends AudioWorkletProcessor {
                process([input]) { this.port.postMessage(input); return true } })`;
            this.audioWorklet.addModule(URL.createObjectURL(new Blob([code], { type: 'text/javascript' }))).then(() => {
                tap.connect(globalThis.ear = new AudioWorkletNode(this, 'ear')).connect(speakers);
                ear.port.onmessage = ({ data }) => heard.forEach((all, side) =>
                    all.push(...Array.from(data[side] ?? new Float32Array(128), sample => Math.round(sample * 2048))));
            });
        }
    }"#;

/// Types a line in a way that is no gesture.
fn whisper(browser: &mut Browser, line: &str) {
    browser.eval(&format!("[...'${line};'].forEach(key => document.querySelector('canvas').dispatchEvent(new KeyboardEvent('keydown', {{ key }})))"));
}

#[test]
#[ignore = "needs Chromium"]
fn sound_starts_on_a_gesture_and_loops_to_the_sample_through_a_slow_frame() {
    let (server, mut browser) = probe();
    browser.inject(LISTEN);
    start(&mut browser, &server.address);
    whisper(&mut browser, "loop");
    browser.until("globalThis.ear && game.sounds == 'saw.wav'");
    assert_eq!(browser.eval("context.state"), "suspended");
    browser.click((9.0, 9.0));
    browser.until("heard[0].length > 9000");
    browser.eval("for (const start = Date.now(); Date.now() < start + 500; );");
    browser.until("heard[0].length > 48000");
    let breaks = "heard[0].slice(heard[0].indexOf(1)).filter((sample, at) => sample != at % 1000 + 1).length";
    assert_eq!(browser.eval(breaks), 0, "{}", browser.eval("heard[0].slice(900, 1100).join()"));
    assert_eq!(browser.eval("heard[1].some(Boolean)"), false, "it is panned to the left");

    // As a phone call does.
    browser.eval("context.suspend()");
    browser.tap("p");
    browser.until("context.state == 'running'");
    browser.tell("pause on");
    browser.until("!heard[0].slice(-4000).some(Boolean)");
    browser.tell("make");
    browser.until("heard[1].filter(sample => sample == 512).length == 500");
    browser.tell("pause off");
    browser.until("heard[0].slice(-1000).includes(1000)");
}

#[test]
#[ignore = "needs Chromium"]
fn with_no_web_audio_there_is_silence_and_one_warning() {
    let (server, mut browser) = probe();
    browser.inject("delete globalThis.AudioContext");
    start(&mut browser, &server.address);
    browser.tell("make");
    browser.until("game.sounds == 'made'");
    assert!(
        matches!(&browser.console[..], [warning] if warning.contains("there is no sound")),
        "{:?}",
        browser.console
    );
}
