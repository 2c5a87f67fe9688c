use lapwing::prelude::*;

use crate::log::{Log, Stage};

/// The furthest that a sprite's corner goes before it turns back.
const LIMIT: Vec2 = vec2(1264.0, 704.0);

/// The lines of `sprites.txt`: a position and a velocity each.
#[derive(Clone)]
struct Starts(Vec<[f32; 4]>);

impl Asset for Starts {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let numbers: Vec<f32> =
            load.text()?.split_ascii_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self(numbers.as_chunks().0.to_vec()))
    }
}

struct Sprites {
    images: Vec<Image>,
    positions: Vec<Vec2>,
    velocities: Vec<Vec2>,
    bulk: bool,
}

pub fn add(game: Game<Log>, count: usize, images: usize, bulk: bool) -> Game<Log> {
    let files = move |_: &Context<Log>| {
        (
            file::<Starts>("sprites.txt"),
            named::<Image>((0..images).map(|i| (i.to_string(), format!("sprite-{i}.png")))),
        )
    };
    game.frame_with("sprites", files, move |(starts, images), _| {
        let (positions, velocities) =
            starts.0.iter().take(count).map(|&[x, y, vx, vy]| (vec2(x, y), vec2(vx, vy))).unzip();
        Sprites {
            images: images.iter().map(|(_, image)| image.clone()).collect(),
            positions,
            velocities,
            bulk,
        }
    })
}

impl Frame<Log> for Sprites {
    fn update(&mut self, cx: &mut Context<Log>) {
        cx.state.update();
        for (at, velocity) in self.positions.iter_mut().zip(&mut self.velocities) {
            *at += *velocity;
            *velocity = Vec2::select(at.cmplt(Vec2::ZERO) | at.cmpgt(LIMIT), -*velocity, *velocity);
        }
    }

    fn draw(&self, log: &Log, canvas: &mut Canvas) {
        log.draw(Stage::Showing);
        let one_by_one = |canvas: &mut Canvas| {
            for (&at, image) in self.positions.iter().zip(self.images.iter().cycle()) {
                canvas.sprite(image, at);
            }
        };
        match &self.images[..] {
            [image] if self.bulk => canvas.sprites(image, self.positions.iter().copied()),
            [_] => one_by_one(canvas),
            _ => canvas.y_sorted(one_by_one),
        }
    }
}
