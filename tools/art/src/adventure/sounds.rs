//! The adventure's effects, and the village's waltz.

use crate::synth::*;

pub fn all() -> Vec<(&'static str, Sound)> {
    vec![("coin", play(bell, 0.06, "D6 G6 B6:5").peaking(0.5)), ("door", door()), ("village", waltz())]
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
