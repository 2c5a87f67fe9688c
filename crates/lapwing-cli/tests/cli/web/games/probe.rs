//! A game that puts what it sees in its state, and does what a typed line says.

use lapwing::Pending;
use lapwing::prelude::*;

#[derive(Default, Serialize, Deserialize)]
struct Seen {
    events: Vec<String>,
    held: Vec<String>,
    label: String,
    fingers: usize,
    screen: [f32; 2],
    fullscreen: bool,
    /// What came of the last line.
    result: String,
    note: String,
}

#[derive(Assets)]
struct Probe {
    #[asset("maps/level.tmx")]
    _map: TileMap,
    #[asset("saw.wav")]
    saw: Sound,
    voice: Option<Voice>,
    line: String,
    image: Option<Pending<Image>>,
}

impl Probe {
    fn obey(&mut self, line: &str, cx: &mut Context<Seen>) {
        cx.state.result.clear();
        match line.split_once(' ').unwrap_or((line, "")) {
            ("load", path) => self.image = Some(cx.assets.load(path)),
            ("fullscreen", on) => cx.screen.set_fullscreen(on == "on"),
            ("jump", path) => _ = cx.story.jump(path),
            ("loop", _) => self.voice = Some(cx.audio.play(&self.saw).looped().pan(-1.0).voice()),
            ("pause", on) => self.voice.into_iter().for_each(|voice| cx.audio.set_paused(voice, on == "on")),
            ("make", _) => {
                _ = cx.audio.play(&Sound::from_samples("made", 48_000, 2, [0.0, 0.25].repeat(500)).unwrap())
            }
            ("note", note) => cx.state.note = note.into(),
            ("fill", _) => cx.state.note = (0..500_000).map(|_| cx.random.int(0..10).to_string()).collect(),
            ("save", slot) => _ = cx.saves.save(slot),
            ("restore", slot) => _ = cx.saves.load(slot),
            ("quit", _) => cx.story.quit(),
            (_, text) => panic!("{text}"),
        }
    }
}

impl Frame<Seen> for Probe {
    fn update(&mut self, cx: &mut Context<Seen>) {
        self.line += cx.input.typed();
        if self.line.ends_with(';') {
            let line = std::mem::take(&mut self.line);
            self.obey(line.trim_end_matches(';').rsplit('$').next().unwrap_or_default(), cx);
        }
        let (seen, input) = (&mut cx.state, &cx.input);
        if let Some(loaded) = self.image.as_ref().and_then(|image| cx.assets.get(image)) {
            seen.result = loaded.map_or_else(ToString::to_string, describe);
            self.image = None;
        }
        cx.saves.events().iter().for_each(|event| seen.result = format!("{event:?}"));
        seen.events.extend(input.events().iter().map(|event| format!("{event:?}")));
        seen.held = Key::ALL.iter().filter(|&&key| input.held(key)).map(|key| key.name().into()).collect();
        (seen.label, seen.fingers) = (input.label(Key::Q).to_owned(), input.touches().len());
        (seen.screen, seen.fullscreen) = (cx.screen.size().into(), cx.screen.is_fullscreen());
    }

    fn stopping(&mut self, cx: &mut Context<Seen>) {
        cx.saves.save("last");
    }

    /// Stripes of one pixel each, which turn grey if anything stretches them.
    fn draw(&self, _: &Seen, canvas: &mut Canvas) {
        for x in 0..32 {
            canvas.rect(Rect::new(x as f32 * 2.0, 0.0, 1.0, 64.0), Color::WHITE);
        }
    }
}

/// Its size, and a checksum of the pixels in its last 64 rows and columns.
pub fn describe(image: &Image) -> String {
    let pixels =
        (0..64 * 64).map(|index| image.pixel(image.size().as_ivec2() - 1 - ivec2(index % 64, index / 64)));
    format!(
        "{} {}",
        image.size(),
        pixels.fold(0u32, |sum, color| sum.wrapping_mul(31) ^ color.premultiplied())
    )
}

fn main() -> lapwing::Result {
    Game::new("org.lapwing.probe", Seen::default())
        .title("Probe <b>")
        .screen(320, 180, ScaleMode::Native)
        .assets(asset_folder!("data"))
        .saves(1)
        .action("fire", [Key::X])
        .frame("probe", |probe: Probe, _| probe)
        .run_with(Options::from_args())
}
