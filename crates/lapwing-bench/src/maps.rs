use lapwing::prelude::*;
use lapwing::{Error, Pending};

use crate::log::{Log, Stage};

/// The picture on which `switch` asks for the second map.
const SWITCH_FRAME: u32 = 30;

struct Maps {
    map: TileMap,
    camera: Camera,
    frame: u32,
    switches: bool,
    next: Option<Pending<TileMap>>,
    stage: Stage,
}

pub fn add(game: Game<Log>, side: u32, zoom: f32, switches: bool) -> Game<Log> {
    game.frame_with(
        "maps",
        move |_| file::<TileMap>(format!("map-{side}.tmx")),
        move |map, _| {
            let mut camera = Camera::default();
            camera.zoom = zoom;
            Maps { map, camera, frame: 0, switches, next: None, stage: Stage::Showing }
        },
    )
}

impl Frame<Log> for Maps {
    fn update(&mut self, cx: &mut Context<Log>) {
        cx.state.update();
        if self.switches && self.frame == SWITCH_FRAME {
            (self.next, self.stage) = (Some(cx.assets.load("map-256b.tmx")), Stage::Switching);
        }
        match self.next.as_ref().and_then(|next| cx.assets.get(next)) {
            Some(Ok(map)) => (self.map, self.next, self.stage) = (map.clone(), None, Stage::Switched),
            Some(Err(error)) => cx.story.fail(Error::Load(error.clone())),
            None => {}
        }
        let (sin, cos) = (if cx.state.done { 0.0 } else { self.frame as f32 / 128.0 }).sin_cos();
        self.camera.jump((self.map.bounds().center() + 1024.0 * vec2(sin, cos)).round());
        self.frame += 1;
    }

    fn draw(&self, log: &Log, canvas: &mut Canvas) {
        log.draw(self.stage);
        canvas.camera(&self.camera, |canvas| canvas.map(&self.map));
    }
}
