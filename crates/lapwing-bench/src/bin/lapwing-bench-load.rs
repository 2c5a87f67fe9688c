//! Loads 1,000 small PNG files from disk through the worker threads, while the game ticks sixty times a
//! second as it does in a window.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use cpu_time::ProcessTime;
use lapwing::platform::{Folder, Workers, save_png};
use lapwing::prelude::*;
use lapwing::{Engine, Error, Pixels, Random, Result, Simulation, TICKS_PER_SECOND};

const IMAGES: usize = 1000;
const SIDE: u32 = 64;
const RUNS: usize = 9;

fn main() -> Result {
    let folder = tempfile::tempdir().map_err(|error| Error::Other(error.to_string()))?;
    let mut random = Random::new(1);
    for image in 0..IMAGES {
        let speckled = |x, y| Color::rgb(x as u8 * 4, y as u8 * 4, random.int(0..32) as u8);
        save_png(&Pixels::from_fn((SIDE, SIDE), speckled), &folder.path().join(format!("{image}.png")))?;
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    println!("{IMAGES} images of {SIDE}x{SIDE} on {cores} cores");
    println!("all decoded, ms | share of the cores | frame starts, ms | longest frame, ms");
    for _ in 0..RUNS {
        run(Folder::new(folder.path()), cores)?;
    }
    Ok(())
}

fn run(folder: Folder, cores: usize) -> Result {
    let list = |_: &Context<usize>| named::<Image>((0..IMAGES).map(|n| (n.to_string(), format!("{n}.png"))));
    let count = |images: Collection<Image>, cx: &mut Context<usize>| cx.state = images.iter().count();
    let mut game = Engine::new(Game::new("org.lapwing.bench", 0).frame_with("all", list, count), |_| {
        Some(Pixels::filled((1, 1), Color::BLACK))
    })?;
    let mut workers = Workers::new(Arc::new(folder));
    let (start, cpu, mut longest, mut decoded) = (Instant::now(), ProcessTime::now(), Duration::ZERO, None);
    while game.context().state < IMAGES {
        // All that the game's thread does for one picture counts, short of rendering it.
        let begun = Instant::now();
        workers.exchange(game.loader());
        game.tick();
        workers.exchange(game.loader());
        game.requests();
        game.draw(1.0);
        let mut spent = begun.elapsed();
        game.loader().error().map_or(Ok(()), |error| Err(error.clone()))?;
        // A window also takes results in between its pictures.
        while game.context().state < IMAGES && begun.elapsed() < Duration::from_secs(1) / TICKS_PER_SECOND {
            thread::sleep(Duration::from_micros(500));
            let woken = Instant::now();
            workers.exchange(game.loader());
            spent += woken.elapsed();
            if game.loader().is_idle() {
                decoded.get_or_insert((start.elapsed(), cpu.elapsed()));
            }
        }
        longest = longest.max(spent);
    }
    let (wall, used) = decoded.unwrap_or((start.elapsed(), cpu.elapsed()));
    let [decoded, started, longest] = [wall, start.elapsed(), longest].map(|time| time.as_secs_f64() * 1e3);
    let share = used.div_duration_f64(wall) / cores as f64 * 100.0;
    println!("{decoded:15.1} | {share:17.0}% | {started:16.1} | {longest:17.2}");
    Ok(())
}
