//! The menu's chime and the meadow's air. No bird sings in the meadow, so each song belongs to a click.

use crate::chance::Dice;
use crate::synth::*;

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![("select", play(bell, 0.06, "G5 D6:2").peaking(0.35)), ("meadow", meadow())]
}

/// Wind, rustling reeds, lapping water and a grasshopper.
fn meadow() -> Sound {
    const SECONDS: f32 = 8.5;
    let gust = |t: f32| 0.62 + 0.24 * cycle(t / SECONDS) + 0.14 * cycle(t / SECONDS * 3.0 + 0.2);
    let swell = |t| 200.0 + 380.0 * gust(t);
    let wind = Sound::noise(SECONDS, 1).into_loop().band(1.0, swell).band(1.2, swell).shaped(gust);
    let reeds = Sound::noise(SECONDS, 2).into_loop().band(0.8, |_| 2600.0).shaped(|t| gust(t) * gust(t));
    let mut air = wind.with(0.0, reeds, 0.05);
    let mut dice = Dice::new(4);
    for _ in 0..46 {
        let pitch = dice.range(450.0, 1300.0);
        let bubble = Sound::tone(dice.range(0.03, 0.07), &[1.0], |t| pitch * (1.0 + t * 11.0)).struck();
        air.add(dice.range(0.0, SECONDS), &bubble, dice.range(0.03, 0.16));
    }
    for start in [1.2, 1.9, 5.4, 6.1, 6.8] {
        let rasp = Sound::tone(0.32, &[1.0], |t| 5200.0 + 300.0 * cycle(t * 410.0));
        air.add(start, &rasp.shaped(|t| 0.5 + 0.5 * cycle(t * 32.0)).faded(0.1, 0.08), 0.025);
    }
    air.peaking(0.11)
}
