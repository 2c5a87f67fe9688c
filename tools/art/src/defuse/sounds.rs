//! Defuse's effects and music, in A minor.

use crate::chance::ease;
use crate::synth::*;

pub fn all() -> Vec<(&'static str, Sound)> {
    let tick = Sound::tone(0.05, &[1.0, 0.3], |_| 1760.0).struck().with(0.0, rattle(3000.0, 0.015), 1.0);
    vec![
        ("step", thump(520.0, 0.06).with(0.0, rattle(1500.0, 0.03), 0.5).peaking(0.22)),
        ("push", push()),
        ("collect", play(chip, 0.05, "A5 C6 E6 A6:3").echoed(0.2, 0.18).peaking(0.36)),
        ("tick", tick.peaking(0.35)),
        ("open", open()),
        ("boom", boom()),
        ("win", win()),
        ("music", music()),
    ]
}

fn push() -> Sound {
    let scrape =
        Sound::noise(0.2, 1).band(0.4, |t| 620.0 - t * 900.0).shaped(|t| 1.0 + 0.6 * cycle(t * 38.0));
    thump(210.0, 0.12).with(0.0, scrape.faded(0.02, 0.08), 2.2).peaking(0.45)
}

/// A bolt, escaping air, a motor and a chime.
fn open() -> Sound {
    let air = Sound::noise(0.45, 2).band(0.6, |t| 3000.0 - t * 3500.0).faded(0.02, 0.35);
    let motor = Sound::tone(0.4, &[1.0, 0.5, 0.4, 0.2], |t| 110.0 + 110.0 * ease(t / 0.4)).faded(0.05, 0.1);
    thump(300.0, 0.08)
        .with(0.03, air, 0.8)
        .with(0.05, motor, 0.25)
        .with(0.38, play(bell, 0.1, "E5 A5:4"), 0.8)
        .peaking(0.5)
}

fn boom() -> Sound {
    let blast = Sound::noise(1.6, 3).band(1.0, |t| 70.0 + 1900.0 / (1.0 + t * 22.0)).struck();
    let rumble = Sound::noise(1.6, 4).band(0.9, |_| 110.0).struck();
    thump(140.0, 0.7).with(0.0, blast, 3.0).with(0.0, rumble, 5.0).echoed(0.25, 0.2).driven(4.0).peaking(0.75)
}

fn win() -> Sound {
    play(chip, 0.1, "C5 E5 G5 C6:2 A5 B5:2 D6 C6:7")
        .with(0.0, play(chip, 0.1, "G4 C5 E5 F5:2 F5 G5:2 G5 E5:7"), 0.5)
        .echoed(0.25, 0.15)
        .with(0.0, play(bass, 0.1, "C3:3 F3:3 G3:3 C3:7"), 0.9)
        .peaking(0.5)
}

/// Two beats a second, so that the countdown's ticks can fall on the beat.
fn music() -> Sound {
    const STEP: f32 = 0.125;
    let tune = "
        A4:2 - A4 C5:2 E5:2 D#5:2 E5:4 -:2 | F5:3 E5:3 C5:2 A4:6 -:2 |
        D5:2 - D5 F5:2 A5:2 G#5:2 A5:2 F5:2 D5:2 | E5:3 D5:3 B4:2 G#4:6 -:2 |
        A4:2 - A4 C5:2 E5:2 A5:3 G5:3 E5:2 | F5:3 A5:3 C6:2 A5:6 -:2 |
        D5:2 F5:2 A5:2 F5:2 E5:2 D5:2 C5:2 D5:2 | E5:6 -:2 G#4:2 B4:2 D5:2 B4:2";
    let chords = [
        ("A2", "A3", "A3 E4 C4 E4"),
        ("F2", "F3", "A3 F4 C4 F4"),
        ("D2", "D3", "A3 F4 D4 F4"),
        ("E2", "E3", "G#3 E4 B3 E4"),
    ];
    let line = chords
        .map(|(low, high, _)| format!("{low}:2 - {low} {high}:2 {low}:2 ").repeat(2))
        .concat()
        .repeat(2);
    let ripples = chords.map(|(_, _, notes)| format!("{notes} ").repeat(4)).concat().repeat(2);
    Sound::silent_loop(STEP * 16.0 * 8.0)
        .with(0.0, play(chip, STEP, tune), 0.6)
        .with(0.0, play(bell, STEP, &ripples), 0.3)
        .echoed(STEP * 6.0, 0.14)
        .with(0.0, play(bass, STEP, &line), 0.6)
        .with(0.0, play(thump, STEP, &"D3 -:7 D3 - D3 -:5 ".repeat(8)), 1.1)
        .with(0.0, play(rattle, STEP, &"-:4 A6 -:3 ".repeat(16)), 1.3)
        .with(0.0, play(rattle, STEP, &"-:2 G7:0.3 -:1.7 ".repeat(32)), 0.4)
        .peaking(0.29)
}
