//! A real window on an X server, with a window manager and real key events.

use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use lapwing::testing::Difference;
use lapwing::{Pixels, decode_image};

use crate::{json, lapwing};

/// A room with two holes in its floor.
const ROOM: &str = r##"<map orientation="orthogonal" width="6" height="3" tilewidth="16" tileheight="16" backgroundcolor="#203040">
    <tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="t.png"/></tileset>
    <layer name="ground" width="6" height="3"><data encoding="csv">1,1,1,1,1,1,1,0,1,0,1,1,1,1,1,1,1,1</data></layer>
    <objectgroup><object id="1" name="start" x="24" y="24"/></objectgroup></map>"##;

/// A process that is ended when it is dropped.
struct Running(Option<Child>);

impl Drop for Running {
    fn drop(&mut self) {
        if let Some(mut child) = self.0.take() {
            let _ = (child.kill(), child.wait());
        }
    }
}

struct Window {
    id: String,
    game: Running,
    folder: tempfile::TempDir,
}

fn output(program: &str, arguments: &[&str]) -> Vec<u8> {
    Command::new(program).args(arguments).output().unwrap_or_else(|error| panic!("{program}: {error}")).stdout
}

fn xdotool(arguments: &str) -> String {
    String::from_utf8(output("xdotool", &arguments.split(' ').collect::<Vec<_>>())).unwrap().trim().to_owned()
}

#[track_caller]
fn until(what: &str, mut test: impl FnMut() -> bool) {
    let start = Instant::now();
    while !test() {
        assert!(start.elapsed() < Duration::from_secs(60), "gave up waiting until {what}");
        sleep(Duration::from_millis(100));
    }
}

impl Window {
    fn open(flags: &[&str], variables: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let tile = Pixels::from_fn((16, 16), |x, y| lapwing::Color::rgb(x as u8 * 16, y as u8 * 16, 99));
        lapwing::platform::save_png(&tile, &folder.path().join("t.png")).unwrap();
        std::fs::write(folder.path().join("room.tmx"), ROOM).unwrap();

        until("the window manager runs", || !xdotool("get_num_desktops").is_empty());
        let mut command = Command::new(env!("CARGO_BIN_EXE_lapwing"));
        command.current_dir(&folder).args(["play", "room.tmx", "--report"]).args(flags);
        command.env("WINIT_X11_SCALE_FACTOR", "1").envs(variables.iter().copied());
        let game = Running(Some(command.stdout(Stdio::piped()).spawn().unwrap()));
        let mut id = String::new();
        until("the window has the keyboard", || {
            id = xdotool("search --onlyvisible --name room.tmx");
            !id.is_empty() && xdotool("getactivewindow") == id
        });
        Self { id, game, folder }
    }

    fn picture(&self) -> Pixels {
        decode_image(&output("import", &["-silent", "-window", &self.id, "png32:-"])).unwrap_or_default()
    }

    /// Waits until the window shows what a headless run shows after these steps.
    #[track_caller]
    fn until_it_shows(&self, steps: &str) {
        lapwing(
            &self.folder,
            &["play", "room.tmx", "--headless", "--input", steps, "--screenshot", "headless.png"],
        );
        let headless =
            decode_image(&std::fs::read(self.folder.path().join("headless.png")).unwrap()).unwrap();
        until(&format!("the window shows the picture after `{steps}`"), || {
            Difference::between(&self.picture(), &headless, 2).pixels == 0
        });
    }

    /// Waits until the window is of this size, with the room drawn in its middle.
    #[track_caller]
    fn until_it_fills(&self, size: [u32; 2]) {
        until(&format!("the game fills {size:?}"), || {
            let (picture, [width, height]) = (self.picture(), size);
            let backdrop = picture.get(width - 1, height - 1);
            picture.size().to_array() == size
                && backdrop == lapwing::Color::hex(0x203040)
                && picture.get(width / 2 - 4, height / 2).b == 99
        });
    }

    fn quit(mut self) -> serde_json::Value {
        xdotool("key Escape");
        let mut child = self.game.0.take().unwrap();
        until("the game ends", || child.try_wait().unwrap().is_some());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success());
        json(&String::from_utf8(output.stdout).unwrap())
    }
}

#[test]
#[ignore = "needs an X server and a window manager"]
fn real_keys_walk_the_player_on_both_renderers_and_with_no_gpu() {
    let no_gpu = [("WGPU_BACKEND", "metal")];
    for (flags, variables) in
        [(&["--renderer", "cpu"][..], &[][..]), (&["--renderer", "gpu"], &[]), (&[], &no_gpu)]
    {
        let window = Window::open(flags, variables);
        window.until_it_shows("");
        xdotool("keydown Right");
        window.until_it_shows("right:99");
        xdotool("keyup Right keydown w");
        window.until_it_shows("right:99 up:99");
        xdotool("keyup w");
        let world = window.quit()["world"].take();
        assert_eq!((world["x"].as_f64(), world["y"].as_f64()), (Some(91.0), Some(4.0)));
    }
}

#[test]
#[ignore = "needs an X server and a window manager"]
fn the_window_can_be_resized_to_anything_and_cover_the_display() {
    for renderer in ["cpu", "gpu"] {
        let window = Window::open(&["--renderer", renderer], &[]);
        for size in ["1 1", "9000 200", "700 500"] {
            xdotool(&format!("windowsize {} {size}", window.id));
            sleep(Duration::from_millis(300));
        }
        window.until_it_fills([700, 500]);
        xdotool("key F11");
        window.until_it_fills([2000, 1200]);
        xdotool("key F11");
        window.until_it_fills([700, 500]);
        window.quit();
    }
}

#[test]
#[ignore = "needs an X server and a window manager"]
fn a_dense_display_gets_more_pixels() {
    let window = Window::open(&[], &[("WINIT_X11_SCALE_FACTOR", "1.5")]);
    window.until_it_fills([1440, 810]);
    window.quit();
}

#[test]
#[ignore = "needs an X server and a window manager"]
fn a_key_that_comes_up_in_another_window_is_not_left_held() {
    let window = Window::open(&[], &[]);
    xdotool("keydown Right");
    window.until_it_shows("right:99");
    xdotool(&format!("windowminimize --sync {0} keyup Right windowactivate --sync {0}", window.id));
    // With Right still held, the two would cancel out.
    xdotool("keydown Left");
    window.until_it_shows("left:99");
    xdotool("keyup Left");
    window.quit();
}
