use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::asset::Asset;
use crate::synth::Sound;

static FILES: LazyLock<Vec<(PathBuf, Asset)>> = LazyLock::new(crate::catalogue);

fn sounds() -> impl Iterator<Item = (&'static Path, &'static Sound)> {
    FILES.iter().filter_map(|(path, asset)| match asset {
        Asset::Sound(sound) => Some((path.as_path(), sound)),
        _ => None,
    })
}

#[test]
fn the_committed_files_are_what_the_generator_makes() {
    let stale = FILES.iter().filter(|(path, asset)| !asset.is_in(path).unwrap_or(false));
    let stale: Vec<_> = stale.map(|(path, _)| path).collect();
    assert!(stale.is_empty(), "missing or out of date; run `cargo run -p lapwing-art`: {stale:#?}");
}

#[test]
fn no_sound_clips() {
    for (path, sound) in sounds() {
        assert!(sound.samples.iter().all(|sample| sample.abs() < 0.9), "{path:?}");
    }
}

#[test]
fn effects_start_and_end_in_silence() {
    for (path, Sound { samples, .. }) in sounds().filter(|(_, sound)| !sound.looped) {
        assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1].abs() < 0.001, "{path:?}");
    }
}

#[test]
fn a_loop_joins_as_smoothly_as_it_runs() {
    let bend = |three: &[f32]| (three[0] - 2.0 * three[1] + three[2]).abs();
    for (path, Sound { samples, .. }) in sounds().filter(|(_, sound)| sound.looped) {
        let (head, tail) = (&samples[..200], &samples[samples.len() - 200..]);
        let nearby = head.windows(3).chain(tail.windows(3)).map(bend).fold(0.0, f32::max);
        assert!(bend(&[tail[199], head[0], head[1]]) <= nearby, "{path:?}");
    }
}
