//! Takes random doors of a world in a window, and prints how long its pictures take.
//!
//! `lapwing-bench-doors MAP [--renderer cpu|gpu]`

use std::time::Instant;

use lapwing::platform::Folder;
use lapwing::prelude::*;
use lapwing::{Error, Renderer, Result};

const TRIPS: u64 = 100;
/// The pictures on each map before the next door is taken.
const STAY: u32 = 60;

struct Tour {
    world: World,
    stayed: u32,
    last: Option<Instant>,
    /// The milliseconds of each picture.
    times: Vec<f32>,
    /// Of each trip: its longest picture.
    longest: Vec<f32>,
}

impl Frame for Tour {
    fn update(&mut self, cx: &mut Context) {
        let time = self.last.replace(Instant::now()).map_or(0.0, |last| last.elapsed().as_secs_f32() * 1e3);
        self.times.push(time);
        if let (true, Some(longest)) = (self.world.is_travelling(), self.longest.last_mut()) {
            *longest = longest.max(time);
        }
        self.stayed = if self.world.is_travelling() { 0 } else { self.stayed + 1 };
        if self.stayed == STAY {
            self.stayed = 0;
            let ways: Vec<_> = self.world.doors().filter_map(|door| door.to.clone().ok()).collect();
            self.world.travel(cx.random.pick(&ways).cloned().unwrap_or_else(Destination::back));
            self.longest.push(0.0);
        }
        self.world.update(cx);
        if self.longest.len() as u64 > TRIPS {
            self.longest.pop();
            [&mut self.times, &mut self.longest].into_iter().for_each(|times| times.sort_by(f32::total_cmp));
            let at = |times: &[f32], share: f32| times[((times.len() - 1) as f32 * share) as usize];
            let [median, most, worst] = [0.5, 0.95, 1.0].map(|share| at(&self.longest, share));
            println!("median picture: {:.2} ms", at(&self.times, 0.5));
            println!(
                "longest picture of each of {TRIPS} trips: median {median:.2} ms, 95% {most:.2} ms, worst {worst:.2} ms"
            );
            cx.story.quit();
        }
    }

    fn draw(&self, (): &(), canvas: &mut Canvas) {
        canvas.world(&self.world);
    }
}

fn main() -> Result {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let map = arguments
        .first()
        .cloned()
        .ok_or(Error::Other("usage: lapwing-bench-doors MAP [--renderer cpu|gpu]".into()))?;
    let mut options = Options::default();
    options.lockstep = true;
    options.renderer =
        Some(if arguments.last().is_some_and(|last| last == "gpu") { Renderer::Gpu } else { Renderer::Cpu });
    Game::new("org.lapwing.bench", ())
        .screen(320, 180, ScaleMode::Fit)
        .window(1280, 720)
        .assets(Folder::anywhere())
        .frame_with(
            "tour",
            move |_| file::<World>(&map),
            |world, _| Tour { world, stayed: 0, last: None, times: Vec::new(), longest: Vec::new() },
        )
        .run_with(options)
}
