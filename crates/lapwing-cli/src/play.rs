use std::path::PathBuf;

use clap::Args;
use lapwing::platform::Flags;
use lapwing::prelude::*;
use lapwing::{Arrival, Error, Files, Result, file_name};

use crate::files::{Config, load};

/// About how many rows of cells fill the window's height.
const ROWS_IN_VIEW: f32 = 16.0;

#[derive(Args)]
pub struct Play {
    /// The map to start on. The arrow keys or WASD walk, + and - zoom, and Escape quits
    map: PathBuf,
    /// Start at the object of this name, or at X,Y in pixels
    #[arg(long, value_name = "SPAWN", allow_hyphen_values = true)]
    at: Option<String>,
    /// The walking speed [default: five cells a second]
    #[arg(long, value_name = "PX_PER_S", value_parser = speed)]
    speed: Option<f32>,
    #[command(flatten)]
    config: Config,
    #[command(flatten)]
    flags: Flags,
}

fn speed(text: &str) -> std::result::Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|speed: &f32| speed.is_finite() && *speed >= 0.0)
        .ok_or("it must be a number, 0 or more")
}

impl Play {
    pub fn run(self) -> Result {
        // Loaded before the window opens, so that a broken map is a message and nothing more.
        let source = self.config.source()?;
        let world: World = load(&source, &self.map)?;
        let start =
            self.at.as_deref().map(|at| world.map().arrival_point(&arrival(world.map(), at))).transpose();
        let start = start.map_err(|cause| Error::Other(format!("{}: {cause}", world.map().path())))?;
        Game::new("lapwing.play", ())
            .title(&format!("{} - Lapwing", file_name(world.map().path())))
            .screen(960, 540, ScaleMode::Native)
            .assets(Files::Source(source))
            .action("zoom in", [Key::Equal, Key::NumpadAdd])
            .action("zoom out", [Key::Minus, Key::NumpadSubtract])
            .frame("play", move |(), _| {
                let mut world = world.clone();
                start.into_iter().for_each(|start| world.teleport(start));
                Walk { world, speed: self.speed, closer: 0, trouble: None }
            })
            .run_with(self.flags.into())
    }
}

fn arrival(map: &TileMap, at: &str) -> Arrival {
    let point =
        at.split_once(',').and_then(|(x, y)| Some(vec2(x.trim().parse().ok()?, y.trim().parse().ok()?)));
    point
        .filter(|_| map.object_named(at).is_none())
        .map_or_else(|| Arrival::Spawn(at.to_owned()), Arrival::At)
}

struct Walk {
    world: World,
    speed: Option<f32>,
    /// How often the player has doubled the zoom.
    closer: i32,
    /// Why the last door led nowhere.
    trouble: Option<String>,
}

impl Frame for Walk {
    fn update(&mut self, cx: &mut Context) {
        if cx.input.pressed("cancel") {
            cx.story.quit();
        }
        if let Some(speed) = self.speed {
            self.world.player_mut().controller = Controller::TopDown { speed };
        }
        for event in self.world.update(cx) {
            match event {
                WorldEvent::TripFailed(error) => self.trouble = Some(error.to_string()),
                WorldEvent::Entered => self.trouble = None,
                _ => {}
            }
        }
        let steps = i32::from(cx.input.pressed("zoom in")) - i32::from(cx.input.pressed("zoom out"));
        self.closer = (self.closer + steps).clamp(-5, 3);
        let fit = cx.screen.size().y / (self.world.map().grid().cell_size().max_element() * ROWS_IN_VIEW);
        let whole = if fit >= 1.0 { fit.round() } else { fit.recip().round().recip() };
        self.world.camera.zoom = whole * 2f32.powi(self.closer);
    }

    fn draw(&self, (): &(), canvas: &mut Canvas) {
        canvas.world(&self.world);
        if let Some(trouble) = &self.trouble {
            let width = canvas.size().x - 24.0;
            canvas
                .text(trouble, (12.0, 12.0))
                .size(20.0)
                .wrap(width)
                .color(Color::hex(0xffb0a0))
                .outline(Color::BLACK, 2.0);
        }
    }
}
