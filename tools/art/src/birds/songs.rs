//! Each species' song and call, as the strokes that they leave on a spectrogram.

use crate::asset::{Asset, Files};
use crate::chance::{ease, noise};
use crate::synth::{Sound, cycle};

/// The grain of a voice.
#[derive(Clone, Copy)]
pub struct Voice {
    harmonics: &'static [f32],
    /// How many times a second the pitch shakes, and by what share.
    buzz: (f32, f32),
    /// The share by which the pitch wanders at random, which makes a voice harsh.
    rasp: f32,
}

const PURE: Voice = Voice { harmonics: &[1.0, 0.05], buzz: (0.0, 0.0), rasp: 0.0 };
const FLUTE: Voice = Voice { harmonics: &[1.0, 0.1, 0.04], buzz: (26.0, 0.012), ..PURE };
const WARBLE: Voice = Voice { buzz: (42.0, 0.11), ..PURE };
const BUZZ: Voice = Voice { buzz: (125.0, 0.12), rasp: 0.04, ..PURE };
const WHEEZE: Voice = Voice { harmonics: &[0.45, 0.8, 0.35, 0.14, 0.06], buzz: (85.0, 0.015), rasp: 0.02 };
const HARSH: Voice =
    Voice { harmonics: &[0.12, 0.25, 0.45, 0.55, 0.5, 0.4, 0.3, 0.2, 0.1], buzz: (150.0, 0.1), rasp: 0.22 };
const CLICK: Voice = Voice { rasp: 0.25, ..PURE };

/// A voice, the pitches in kHz that it glides through, milliseconds sounding and then silent, and times sung.
type Syllable = (Voice, &'static [f32], u16, u16, u16);

#[rustfmt::skip]
const REPERTOIRE: &[(&str, &[Syllable])] = &[
    // The tumbling display: "pee-willuch-o-weep, weep weep, cheee-o-weep".
    ("lapwing_song", &[
        (WHEEZE, &[0.9, 1.45, 1.55, 1.5, 1.1], 380, 30, 1), (WHEEZE, &[0.8, 1.4, 0.8], 80, 20, 2),
        (WHEEZE, &[0.75, 0.9, 1.9], 170, 130, 1), (WHEEZE, &[0.9, 1.2, 2.0], 110, 70, 2),
        (WHEEZE, &[1.2, 1.65, 1.5, 0.85, 0.9, 2.05], 520, 0, 1),
    ]),
    // "Pee-wit".
    ("lapwing_call", &[(WHEEZE, &[1.0, 1.5, 1.6, 1.5, 1.0], 400, 35, 1), (WHEEZE, &[0.95, 1.4, 2.1], 160, 0, 1)]),
    // Thin high notes that spill into liquid runs.
    ("robin_song", &[
        (PURE, &[6.6, 7.2, 7.0], 220, 50, 1), (PURE, &[7.4, 6.0], 120, 40, 1), (WARBLE, &[3.6, 3.2], 200, 30, 1),
        (PURE, &[5.8, 4.2, 5.0], 60, 20, 3), (FLUTE, &[2.7, 3.1, 2.5], 140, 60, 1), (PURE, &[6.2, 6.8], 150, 30, 1),
        (PURE, &[4.8, 3.3], 42, 18, 4), (WARBLE, &[4.2, 3.4, 2.8], 280, 0, 1),
    ]),
    // "Tic, tic-ic-ic".
    ("robin_call", &[(CLICK, &[7.4, 4.4], 16, 190, 2), (CLICK, &[7.4, 4.4], 16, 65, 4)]),
    // "Tsee-tsee-tsee", then a lower trill.
    ("blue_tit_song", &[(PURE, &[7.8, 7.2, 7.1, 6.6], 170, 65, 3), (PURE, &[5.6, 4.1, 4.3], 44, 22, 12)]),
    // A scolding churr.
    ("blue_tit_call", &[(PURE, &[6.2, 7.2, 5.8], 55, 40, 2), (HARSH, &[0.8, 1.0, 0.85], 36, 20, 8)]),
    // Mellow fluting, with a squeaky flourish to end.
    ("blackbird_song", &[
        (FLUTE, &[1.65, 1.95, 1.9], 230, 45, 1), (FLUTE, &[2.5, 2.65, 2.1], 170, 30, 1),
        (FLUTE, &[1.7, 1.6, 2.3], 210, 60, 1), (WARBLE, &[2.3, 2.5], 170, 30, 1),
        (FLUTE, &[2.9, 2.8, 2.0, 1.85], 300, 80, 1), (PURE, &[4.5, 6.4, 5.0], 55, 25, 3), (BUZZ, &[5.8, 5.0], 150, 0, 1),
    ]),
    // "Chook chook, chink chink chink".
    ("blackbird_call", &[(WHEEZE, &[1.2, 0.8], 55, 130, 2), (CLICK, &[5.6, 4.6, 4.4], 60, 80, 3)]),
    // A fast tinkling twitter with a wheeze in it.
    ("goldfinch_song", &[
        (PURE, &[3.4, 6.0], 45, 35, 2), (PURE, &[6.2, 3.6, 5.0], 75, 40, 1), (PURE, &[5.6, 3.8], 28, 20, 6),
        (PURE, &[3.0, 5.2, 4.0], 60, 30, 3), (BUZZ, &[4.4, 4.7, 3.8], 260, 45, 1), (PURE, &[4.2, 6.6], 30, 22, 5),
        (PURE, &[5.8, 3.2], 70, 35, 1), (PURE, &[3.3, 4.0, 5.8], 110, 0, 1),
    ]),
    // "Tickelit".
    ("goldfinch_call", &[
        (PURE, &[5.8, 4.0], 40, 45, 1), (PURE, &[3.2, 4.6, 3.6], 55, 35, 1), (PURE, &[3.6, 6.0, 5.2], 80, 150, 1),
        (PURE, &[4.8, 3.3], 45, 35, 1), (PURE, &[3.6, 6.0, 5.2], 80, 0, 1),
    ]),
    // The rattling chatter.
    ("magpie_song", &[
        (HARSH, &[0.55, 0.72, 0.6], 110, 60, 1), (HARSH, &[0.62, 0.74, 0.55], 62, 42, 7),
        (HARSH, &[0.58, 0.7, 0.5], 70, 150, 1), (HARSH, &[0.62, 0.74, 0.55], 62, 42, 3),
    ]),
    // "Tchaa-chak".
    ("magpie_call", &[(HARSH, &[0.55, 0.8, 0.78, 0.62], 200, 70, 1), (HARSH, &[0.72, 0.55], 90, 0, 1)]),
    // Loud, hurried trills, one after another.
    ("wren_song", &[
        (PURE, &[5.0, 7.2, 6.2], 60, 30, 2), (PURE, &[7.0, 4.2], 40, 22, 6), (PURE, &[3.8, 5.6, 4.4], 55, 25, 4),
        (PURE, &[7.4, 6.6], 90, 25, 1), (PURE, &[6.0, 3.6], 16, 11, 20), (PURE, &[4.6, 7.0], 45, 25, 4),
        (PURE, &[6.8, 5.0, 5.6], 100, 0, 1),
    ]),
    // "Tek tek, trrrrt".
    ("wren_call", &[(CLICK, &[5.8, 3.2], 20, 130, 2), (CLICK, &[5.4, 3.6], 14, 16, 11)]),
];

fn syllable(&(voice, contour, milliseconds, ..): &Syllable, seed: i32) -> Sound {
    let seconds = f32::from(milliseconds) / 1000.0;
    // No bird sings a syllable quite the same twice.
    let whim = noise(0.0, 0.0, seed) - 0.5;
    let pitch = |t: f32| {
        let along = (t / seconds).min(0.999) * (contour.len() - 1) as f32;
        let (from, to) = (contour[along as usize], contour[along as usize + 1]);
        let grain =
            voice.buzz.1 * cycle(t * voice.buzz.0) + voice.rasp * (noise(t * 2400.0, 0.0, seed) * 2.0 - 1.0);
        (from + (to - from) * ease(along.fract())) * 1000.0 * (1.0 + grain + whim * 0.03)
    };
    // High notes are sung softer, or they would pierce.
    let gain = (1.0 + whim * 0.3) / (1.0 + contour[0] * 0.12);
    Sound::tone(seconds, voice.harmonics, pitch).faded(seconds * 0.22, seconds * 0.38).shaped(|_| gain)
}

fn sing(syllables: &[Syllable]) -> Sound {
    let (mut sound, mut now) = (Sound::new(), 0);
    for entry @ &(_, _, sounding, silent, times) in syllables {
        for _ in 0..times {
            sound.add(f32::from(now) / 1000.0, &syllable(entry, now.into()), 1.0);
            now += sounding + silent;
        }
    }
    sound.echoed(0.07, 0.07)
}

/// `songs.wav` and the JSON that slices it. Every cut falls in silence.
pub fn album() -> Files {
    const MARGIN: f32 = 0.01;
    let (mut album, mut slices) = (Sound::new(), Vec::new());
    for (name, syllables) in REPERTOIRE {
        let start = album.seconds();
        // A pure tone sounds much louder than a harsh one of the same peak.
        let peak = if syllables.iter().any(|syllable| syllable.0.rasp > 0.1) { 0.55 } else { 0.42 };
        album.add(start + MARGIN, &sing(syllables).peaking(peak), 1.0);
        let end = album.seconds() + MARGIN;
        album.add(end + MARGIN, &Sound::new(), 0.0);
        slices.push(format!(r#"    "{name}": [{start:.3}, {end:.3}]"#));
    }
    let json =
        format!("{{\n  \"sound\": \"songs.wav\",\n  \"slices\": {{\n{}\n  }}\n}}\n", slices.join(",\n"));
    vec![("songs.wav".into(), Asset::Sound(album)), ("songs.album.json".into(), Asset::Text(json))]
}
