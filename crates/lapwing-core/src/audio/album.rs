use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use serde::Deserialize;

use super::{Sound, Whole};
use crate::{Asset, Collection, Load, LoadResult};

/// Named slices of one sound file: `album["robin_song"]` is a [`Sound`].
///
/// It loads from JSON, which gives each slice's start and end in seconds:
///
/// ```json
/// { "sound": "songs.ogg", "slices": { "robin_song": [0.0, 1.88], "robin_call": [1.9, 2.5] } }
/// ```
#[derive(Clone, Debug)]
pub struct Album(Arc<Collection<Sound>>);

#[derive(Deserialize)]
struct AlbumFile {
    sound: String,
    slices: BTreeMap<String, serde_json::Value>,
}

/// Seconds by which a slice may overshoot the file's end, since times are written rounded.
const SLACK: f64 = 0.01;

impl Deref for Album {
    type Target = Collection<Sound>;

    fn deref(&self) -> &Collection<Sound> {
        &self.0
    }
}

impl Asset for Album {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let file: AlbumFile = serde_json::from_slice(load.text()?.as_bytes())?;
        let Whole(whole) = load.need(&file.sound)?;
        let slices = file.slices.into_iter().map(|(name, times)| match slice(&whole, &name, &times) {
            Ok(sound) => Ok((name, sound)),
            Err(cause) => Err(format!("the slice `{name}` {cause}")),
        });
        Ok(Self(Arc::new(slices.collect::<Result<_, _>>()?)))
    }
}

fn slice(whole: &Sound, name: &str, times: &serde_json::Value) -> Result<Sound, String> {
    let times: Option<Vec<_>> =
        times.as_array().and_then(|times| times.iter().map(serde_json::Value::as_f64).collect());
    let Some(&[start, end]) = times.as_deref() else {
        return Err("must be two numbers: its start and its end, in seconds".into());
    };
    if start < 0.0 || end > whole.length() + SLACK {
        let (file, length) = (&whole.name, whole.length());
        return Err(format!("runs from {start} to {end} s, but `{file}` runs from 0 to {length:.3} s"));
    }
    let frame = |time: f64| ((time * f64::from(whole.recording.rate())).round() as u64).min(whole.frames.end);
    let frames = frame(start)..frame(end);
    if frames.is_empty() {
        return Err(format!("is empty: it starts at {start} s and ends at {end} s"));
    }
    Ok(Sound { name: name.into(), recording: whole.recording.clone(), frames })
}
