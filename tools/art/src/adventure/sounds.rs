//! The adventure's effects and music.

use crate::synth::*;

pub fn all() -> Vec<(&'static str, Sound)> {
    let swish = Sound::noise(0.16, 5).band(0.5, |t| 900.0 + t * 12_000.0).faded(0.04, 0.1);
    let poof = Sound::noise(0.28, 6).band(0.8, |t| 1500.0 - t * 4000.0).struck();
    let yelp = Sound::tone(0.24, &[1.0, 0.1, 0.4, 0.0, 0.2], |t| 520.0 - t * 1300.0).struck();
    let fanfare =
        play(chip, 0.09, "G4 B4 D5 G5:2 F#5 G5:5").with(0.0, play(harp, 0.09, "G3:3 D4:3 B4:3"), 0.8);
    vec![
        ("coin", play(bell, 0.06, "D6 G6 B6:5").peaking(0.5)),
        ("door", door()),
        ("swing", swish.peaking(0.35)),
        ("hit", thump(420.0, 0.12).with(0.0, rattle(1300.0, 0.07), 1.5).peaking(0.55)),
        ("poof", thump(700.0, 0.1).with(0.0, poof, 2.0).peaking(0.5)),
        ("hurt", yelp.with(0.0, thump(180.0, 0.15), 1.0).peaking(0.55)),
        ("heal", play(flute, 0.07, "G5 C6 E6:3").peaking(0.35)),
        ("fanfare", fanfare.peaking(0.45)),
        ("faint", play(flute, 0.18, "B4 G4 F#4 E4:3").peaking(0.4)),
        ("blip", Sound::tone(0.035, &[1.0, 0.2], |_| 660.0).struck().peaking(0.14)),
        ("bell", toll()),
        ("village", waltz()),
        ("forest", jig()),
        ("cave", drips()),
    ]
}

/// A cast bell's partials are no harmonic series, and the high ones die first.
fn toll() -> Sound {
    let partials = [
        (0.5, 2.0, 0.6),
        (1.0, 1.8, 1.0),
        (1.19, 1.3, 0.5),
        (1.5, 0.9, 0.3),
        (2.0, 1.1, 0.7),
        (3.01, 0.4, 0.4),
    ];
    let ring = |sound: Sound, (ratio, seconds, gain): (f32, f32, f32)| {
        sound.with(0.0, Sound::tone(seconds, &[1.0], |_| 784.0 * ratio).struck(), gain)
    };
    partials.into_iter().fold(Sound::new(), ring).peaking(0.6)
}

/// The forest's jig, in E Dorian.
fn jig() -> Sound {
    const QUAVER: f32 = 0.165;
    let tune = "
        E5:2 B4 E5 F#5 G5 | F#5:2 D5 A4:3 | E5:2 B4 E5 F#5 G5 | A5:2 F#5 B5:3 |
        G5:2 B5 G5 F#5 E5 | F#5:2 A5 F#5 E5 D5 | E5 C#5 A4 C#5:2 D5 | B4:5 - |
        E5:2 B4 E5 F#5 G5 | F#5:2 D5 A4:3 | G4 B4 D5 G5:2 A5 | B5:3 A5:3 |
        G5 F#5 E5 B5:2 G5 | F#5 E5 D5 A5:2 F#5 | E5:2 C#5 D5:2 F#5 | E5:5 -";
    let [em, d, g, a, bm] = [
        ("E2", "G3 B3 E4"),
        ("D2", "A3 D4 F#4"),
        ("G2", "G3 B3 D4"),
        ("A2", "A3 C#4 E4"),
        ("B2", "F#3 B3 D4"),
    ];
    let chords = [em, d, em, bm, em, d, a, bm, em, d, g, d, em, d, a, em];
    let roots = chords.map(|(root, _)| format!("{root}:2 - {root}:2 - ")).concat();
    let ripples = chords.map(|(_, notes)| format!("{notes} {notes} ")).concat();
    Sound::silent_loop(QUAVER * 6.0 * chords.len() as f32)
        .with(0.0, play(flute, QUAVER, tune), 0.75)
        .with(0.0, play(harp, QUAVER, &ripples), 0.4)
        .echoed(0.33, 0.14)
        .with(0.0, play(bass, QUAVER, &roots), 0.6)
        .with(0.0, play(thump, QUAVER, &"D3 -:2 A2 - A2 ".repeat(chords.len())), 0.5)
        .peaking(0.24)
}

/// The cave's slow chimes, in D minor.
fn drips() -> Sound {
    const BEAT: f32 = 0.42;
    let tune = "A5:2 F5 E5 D5:3 - | F5:2 A#5 A5 F5:3 - | G5:2 D5 G5 A#5:2 A5 G5 | E5:3 C#5 A4:3 -";
    let ripples = "D3 A3 D4 F4 E4 D4 A3 F3 | A#2 F3 A#3 D4 F4 D4 A#3 F3 | G2 D3 G3 A#3 D4 A#3 G3 D3 | A2 E3 A3 C#4 E4 C#4 A3 E3";
    Sound::silent_loop(BEAT * 32.0)
        .with(0.0, play(bell, BEAT, tune), 0.7)
        .with(0.0, play(harp, BEAT, ripples), 0.5)
        .with(0.0, play(bell, BEAT, "-:6.5 D7:0.2 -:8 A6:0.2 -:12.6 E7:0.2"), 0.25)
        .echoed(BEAT * 3.0, 0.3)
        .with(0.0, play(bass, BEAT, "D2:8 A#1:8 G2:8 A2:8"), 0.6)
        .peaking(0.24)
}

/// A latch, a creaking hinge and a wooden thud.
fn door() -> Sound {
    let hinge = Sound::tone(0.26, &[1.0; 28], |t| 70.0 + t * 190.0 + 5.0 * cycle(t * 13.0));
    let creak = hinge.band(0.3, |t| 750.0 + t * 900.0).faded(0.06, 0.08).peaking(0.4);
    rattle(2400.0, 0.03)
        .with(0.05, creak, 1.0)
        .with(0.33, thump(230.0, 0.16), 1.0)
        .with(0.33, rattle(520.0, 0.1), 1.6)
        .peaking(0.55)
}

fn waltz() -> Sound {
    const QUAVER: f32 = 0.25;
    let tune = "
        B4:2 D5:2 G5:2 | F#5:3 E5 D5:2    | E5:2 G5 E5 B4:2 | C5:2 E5:4  |
        D5:2 B4 C5 D5:2 | E5:3 C5 A4:2    | G4 A4 C5:2 B4 G4 | A4:4 - A4 |
        B4:2 D5:2 G5:2 | F#5:3 G5 F#5 D5  | E5:2 G5:2 A5:2  | B5:3 A5 G5:2 |
        E5:2 G5 E5 C5:2 | D5:2 A4 C5 F#5:2 | G5:6            | -:2 D5 C5 A4:2";
    let [g, d, em, c, am, bm] = [
        ("G2", "G3 B3 D4 G4 D4"),
        ("D3", "A3 D4 F#4 D4 A3"),
        ("E3", "G3 B3 E4 G4 E4"),
        ("C3", "G3 C4 E4 G4 E4"),
        ("A2", "A3 C4 E4 C4 A3"),
        ("B2", "F#3 B3 D4 F#4 D4"),
    ];
    let chords = [g, d, em, c, g, am, c, d, g, bm, c, g, c, d, g, d];
    let roots = chords.map(|(root, _)| format!("{root}:5 - ")).concat();
    let ripples = chords.map(|(_, notes)| format!("- {notes} ")).concat();
    let descant = "-:18 -:3 G5 C6 E6 | -:18 -:2 D6 F#6 A6:2 | G6:6 | D6:6 | C6:6 | D6:6 | E6:6 | F#6:6 | G6:2 D6 B5 G6:2";
    Sound::silent_loop(QUAVER * 6.0 * chords.len() as f32)
        .with(0.0, play(flute, QUAVER, tune), 0.8)
        .with(0.0, play(harp, QUAVER, &ripples), 0.5)
        .with(0.0, play(bell, QUAVER, descant), 0.25)
        .echoed(0.37, 0.14)
        .with(0.0, play(bass, QUAVER, &roots), 0.7)
        .peaking(0.24)
}
