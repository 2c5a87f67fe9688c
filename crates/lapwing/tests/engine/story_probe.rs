//! A frame that writes down what happens to it, and files for it to load.

use std::io::Cursor;
use std::rc::Rc;

use image::{ImageFormat, RgbImage};
use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Memory, Pixels};

/// Lines such as `title starting`.
pub type Log = Vec<String>;

/// Called with each line, and with `NAME update`, which is not logged.
pub type Act = Rc<dyn Fn(&str, &mut Context<Log>)>;

/// Shows its name and how often it has been updated.
pub struct Probe {
    name: String,
    updates: u32,
    act: Act,
}

impl Probe {
    pub fn new(name: &str) -> Self {
        Self::acting(name, Rc::new(|_, _| {}))
    }

    pub fn acting(name: &str, act: Act) -> Self {
        Self { name: name.to_owned(), updates: 0, act }
    }

    fn note(&self, cx: &mut Context<Log>, what: &str) {
        let line = format!("{} {what}", self.name);
        cx.state.push(line.clone());
        (self.act)(&line, cx);
    }
}

macro_rules! noted {
    ($($hook:ident($($argument:ident: $kind:ty),*);)*) => {$(
        fn $hook(&mut self, cx: &mut Context<Log>, $($argument: $kind),*) {
            self.note(cx, &[stringify!($hook).to_owned(), $(format!("{:?}", $argument)),*].join(" "));
        }
    )*};
}

impl Frame<Log> for Probe {
    noted! {
        initiating(); starting(); stopping(); pause(); resume(); release(); resize(size: Vec2);
        key_down(key: Key); key_up(key: Key); typed(character: char); wheel(lines: Vec2);
        mouse_enter(); mouse_leave(); mouse_move(at: Vec2); mouse_down(button: MouseButton, at: Vec2);
        mouse_up(button: MouseButton, at: Vec2); click(button: MouseButton, at: Vec2);
    }

    fn touch(&mut self, cx: &mut Context<Log>, touch: Touch) {
        self.note(cx, &format!("touch {} {:?}", touch.id, touch.phase));
    }

    fn update(&mut self, cx: &mut Context<Log>) {
        self.updates += 1;
        (self.act)(&format!("{} update", self.name), cx);
    }

    fn draw(&self, _: &Log, canvas: &mut Canvas) {
        canvas.text(format!("{} {}", self.name, self.updates), (0.0, 0.0));
    }
}

/// A small game with no frames yet.
pub fn blank() -> Game<Log> {
    Game::new("org.lapwing.test", Log::new()).screen(64, 48, ScaleMode::Fit)
}

/// A game with a probe at each of these paths. `cave=a.txt,b.txt` is one that loads two files, each of
/// which holds its own name. A `!` after a path makes a resource frame, and a `~` a transient one.
pub fn probes(frames: &str, act: impl Fn(&str, &mut Context<Log>) + 'static) -> Game<Log> {
    let (mut game, mut files, act): (_, _, Act) = (blank(), Memory::default(), Rc::new(act));
    for frame in frames.split_whitespace() {
        let (marked, list) = frame.split_once('=').unwrap_or((frame, ""));
        let list: Vec<_> =
            list.split_terminator(',').map(|file| (file.to_owned(), file.to_owned())).collect();
        files = list.iter().fold(files, |files, (file, _)| files.with(file, file.as_str()));
        let (path, act) = (marked.trim_end_matches(['!', '~']).to_owned(), act.clone());
        game = game.frame_with(
            &path.clone(),
            move |_| named::<String>(list.clone()),
            move |_, _| Probe::acting(&path, act.clone()),
        );
        game = if marked.contains('!') { game.resource() } else { game };
        game = if marked.contains('~') { game.transient() } else { game };
    }
    game.assets(files)
}

/// Those probes, started, with an empty log.
pub fn started(frames: &str, act: impl Fn(&str, &mut Context<Log>) + 'static) -> Harness<Log> {
    let mut game = Harness::new(probes(frames, act));
    game.cx().state.clear();
    game
}

/// A game before its first tick, none of whose files arrive by themselves.
pub fn stalled(game: Game<Log>) -> Harness<Log> {
    let mut game = Harness::unstarted(game).unwrap();
    game.hold_loads(|_| true);
    game
}

/// For probes that do nothing of their own accord.
pub fn idle(_: &str, _: &mut Context<Log>) {}

/// What has been logged since the last call.
pub fn log(game: &mut Harness<Log>) -> String {
    std::mem::take(&mut game.cx().state).join(", ")
}

/// Makes a move, runs one tick, and gives what has been logged.
pub fn go(game: &mut Harness<Log>, make: impl FnOnce(&mut lapwing::Story) -> &mut lapwing::Move) -> String {
    make(&mut game.cx().story);
    log(game.tick(1))
}

/// The file of a plain picture.
pub fn encoded(format: ImageFormat, width: u32, height: u32, color: [u8; 3]) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    RgbImage::from_pixel(width, height, color.into()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

/// A red PNG file.
pub fn png(width: u32, height: u32) -> Vec<u8> {
    encoded(ImageFormat::Png, width, height, [255, 0, 0])
}

/// Saves a picture for a person to look at, if `LAPWING_SHOTS` names a folder.
pub fn shot(picture: &Pixels, name: &str) {
    if let Some(folder) = std::env::var_os("LAPWING_SHOTS") {
        lapwing::platform::save_png(picture, &std::path::Path::new(&folder).join(format!("{name}.png")))
            .unwrap();
    }
}
