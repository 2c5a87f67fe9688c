use std::path::Path;

use lapwing_platform::save_png;

use crate::{Color, Pixels, decode_image};

/// How two pictures differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// How many pixels differ by more than the tolerance. One that only one picture has always does.
    pub pixels: usize,
    /// The largest difference in any premultiplied channel.
    pub largest: u8,
    /// The first picture in dim grey, with those pixels in red.
    pub picture: Pixels,
}

impl Difference {
    /// Compares two pictures, letting each channel be off by `tolerance`.
    pub fn between(a: &Pixels, b: &Pixels, tolerance: u8) -> Self {
        let (mut pixels, mut largest, shared) = (0, 0, a.size().min(b.size()));
        let picture = Pixels::from_fn(a.size().max(b.size()), |x, y| {
            let [p, q] = [a, b].map(|picture| picture.get(x, y).premultiplied().to_be_bytes());
            let gap = (0..4).map(|channel| p[channel].abs_diff(q[channel])).max().unwrap_or(0);
            let differs = gap > tolerance || x >= shared.x || y >= shared.y;
            (pixels, largest) = (pixels + usize::from(differs), largest.max(gap));
            if differs { Color::RED } else { Color::rgb(p[2] / 3, p[2] / 3, p[2] / 3) }
        });
        Self { pixels, largest, picture }
    }
}

/// Checks a picture against a PNG file. With the environment variable `LAPWING_UPDATE` set, it writes
/// the file instead.
///
/// # Panics
/// If they differ, after saving `NAME.actual.png` and `NAME.diff.png` beside the file.
#[track_caller]
pub fn assert_picture(picture: &Pixels, file: impl AsRef<Path>) {
    let file = file.as_ref();
    let save = |picture, path: &Path| save_png(picture, path).unwrap_or_else(|error| panic!("{error}"));
    if std::env::var_os("LAPWING_UPDATE").is_some() {
        return save(picture, file);
    }
    let expected = match std::fs::read(file)
        .map_err(|error| error.to_string())
        .and_then(|bytes| decode_image(&bytes))
    {
        Ok(expected) => expected,
        Err(cause) => panic!("{}: {cause}; to make it, run the test with LAPWING_UPDATE=1", file.display()),
    };
    let difference = Difference::between(picture, &expected, 0);
    if difference.pixels > 0 {
        save(picture, &file.with_extension("actual.png"));
        save(&difference.picture, &file.with_extension("diff.png"));
        panic!(
            "{} pixels differ from {}; see the .actual.png and .diff.png beside it, or accept with LAPWING_UPDATE=1",
            difference.pixels,
            file.display()
        );
    }
}
