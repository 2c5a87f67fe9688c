use std::cell::Cell;
use std::time::{SystemTime, UNIX_EPOCH};

use cpu_time::ProcessTime;
use lapwing::prelude::*;

/// What a picture shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Showing = 1,
    Switching = 2,
    Switched = 3,
}

/// The time at which each picture was finished.
#[derive(Default, Serialize, Deserialize)]
pub struct Log {
    frames: Vec<[f64; 3]>,
    /// How long to go on showing. With none, the run ends soon after a switch.
    seconds: Option<f64>,
    /// The first picture of the last stage.
    first: Option<usize>,
    pub done: bool,
    #[serde(skip)]
    drawn: Cell<Option<Stage>>,
}

impl Log {
    pub fn new(seconds: Option<f64>) -> Self {
        Self { seconds, ..Self::default() }
    }

    /// Call from `draw`.
    pub fn draw(&self, stage: Stage) {
        self.drawn.set(Some(stage));
    }

    /// Call first thing in `update`. In lockstep, the last picture's pixels are finished by then.
    pub fn update(&mut self) {
        let Some(stage) = self.drawn.take().filter(|_| !self.done) else { return };
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs_f64() * 1e3;
        self.frames.push([now, ProcessTime::now().as_duration().as_secs_f64() * 1e3, f64::from(stage as u8)]);
        if self.seconds.is_some() || stage == Stage::Switched {
            let first = *self.first.get_or_insert(self.frames.len() - 1);
            self.done = self.frames.len() - first >= 9
                && now - self.frames[first][0] >= self.seconds.unwrap_or(0.0) * 1e3;
        }
        if self.done {
            println!("{{\"frames\": {:?}}}", self.frames);
        }
    }
}
