//! Prints the share of one core that 64 voices take, in the core and the mixer together.

use cpu_time::ProcessTime;
use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Error, Result, TICKS_PER_SECOND};

const VOICES: usize = 64;
const SECONDS: u32 = 10;

/// Stereo loops at 44.1 kHz, each at a pitch of its own and panned anew on every tick.
struct Choir(Vec<Voice>);

impl Frame for Choir {
    fn update(&mut self, cx: &mut Context) {
        for (index, &voice) in self.0.iter().enumerate() {
            cx.audio.change(voice).pan((cx.time.elapsed + index as f32).sin());
        }
    }
}

fn main() -> Result {
    let tone = |index| (0..2 * 44_100).map(|at| (at as f32 * (index + 1) as f32 / 500.0).sin()).collect();
    let sounds = (0..VOICES).map(|index| Sound::from_samples("tone", 44_100, 2, tone(index)));
    let sounds = sounds.collect::<std::result::Result<Vec<_>, _>>().map_err(Error::Other)?;
    let mut game = Harness::listening(Game::new("org.lapwing.bench", ()).frame("choir", move |(), cx| {
        let start = |(index, sound)| {
            cx.audio.play(sound).looped().volume(0.05).pitch(0.7 + index as f32 / 100.0).voice()
        };
        Choir(sounds.iter().enumerate().map(start).collect())
    }));
    let mut best = f64::INFINITY;
    for _ in 0..3 {
        let start = ProcessTime::now();
        let samples = game.tick(SECONDS * TICKS_PER_SECOND).samples();
        best = best.min(start.elapsed().as_secs_f64() / f64::from(SECONDS));
        if samples.last() == Some(&[0.0; 2]) {
            return Err(Error::Other("the mix is silent".into()));
        }
    }
    println!("{VOICES} voices take {:.2}% of one core (CPU time, best of three runs)", best * 100.0);
    Ok(())
}
