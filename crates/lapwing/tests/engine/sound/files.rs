//! Formats, streaming, albums and broken files. `files/make` writes the Ogg and MP3 files.

use std::sync::Arc;

use lapwing::{Loader, Memory, Recording, Reply};

use super::*;

const SHORT: [(&str, &[u8]); 2] =
    [("short.ogg", include_bytes!("files/short.ogg")), ("short.mp3", include_bytes!("files/short.mp3"))];
const LONG: [(&str, &[u8]); 2] =
    [("long.ogg", include_bytes!("files/long.ogg")), ("long.mp3", include_bytes!("files/long.mp3"))];

/// `format` is 1 for whole numbers and 3 for floats.
fn wav(format: u16, bits: u16, channels: u16, rate: u32, data: &[u8]) -> Vec<u8> {
    let (size, frame) = (data.len() as u32, channels * bits / 8);
    let head: [&[u8]; 11] = [
        b"RIFF",
        &(size + 36).to_le_bytes(),
        b"WAVEfmt \x10\0\0\0",
        &format.to_le_bytes(),
        &channels.to_le_bytes(),
        &rate.to_le_bytes(),
        &(rate * u32::from(frame)).to_le_bytes(),
        &frame.to_le_bytes(),
        &bits.to_le_bytes(),
        b"data",
        &size.to_le_bytes(),
    ];
    [&head.concat(), data].concat()
}

fn mono_wav(samples: &[f32]) -> Vec<u8> {
    let data: Vec<_> = samples.iter().flat_map(|sample| ((sample * 32768.0) as i16).to_le_bytes()).collect();
    wav(1, 16, 1, SAMPLE_RATE, &data)
}

/// Loads the first of these files.
pub fn load<T: Asset>(files: &[(&str, &[u8])]) -> Result<T, String> {
    let source = Memory::new(files.iter().map(|&(path, bytes)| (path, bytes.to_vec())));
    let mut loader = Loader::new();
    let pending = loader.load::<T>(files[0].0);
    while let Some(job) = loader.next_job() {
        loader.finish_job(job.run(&source));
    }
    loader.get(&pending).unwrap().cloned().map_err(ToString::to_string)
}

fn album(slices: &str, sound: &[u8]) -> Result<Album, String> {
    let json = format!(r#"{{ "sound": "all.wav", "slices": {{ {slices} }} }}"#);
    load(&[("birds/songs.album.json", json.as_bytes()), ("birds/all.wav", sound)])
}

#[test]
fn wav_files_of_every_depth_are_read_to_scale() {
    for file in [
        wav(1, 8, 2, SAMPLE_RATE, &[192, 96]),
        wav(1, 16, 2, SAMPLE_RATE, &[0, 0x40, 0, 0xe0]),
        wav(1, 24, 2, SAMPLE_RATE, &[0, 0, 0x40, 0, 0, 0xe0]),
        wav(1, 32, 2, SAMPLE_RATE, &[0, 0, 0, 0x40, 0, 0, 0, 0xe0]),
        wav(3, 32, 2, SAMPLE_RATE, [0.5_f32, -0.25].map(f32::to_le_bytes).as_flattened()),
    ] {
        let mut game = studio();
        game.cx().audio.play(&load::<Sound>(&[("fx/named wrongly.ogg", &file)]).unwrap());
        assert_eq!(hear(&mut game, 1)[..2], [[0.5, -0.25], [0.0, 0.0]]);
        assert_eq!(game.sounds(), ["fx/named wrongly.ogg"]);
    }
}

#[test]
fn ogg_and_mp3_play_what_was_encoded_with_no_padding() {
    for file in SHORT {
        let (mut game, sound) = (studio(), load::<Sound>(&[file]).unwrap());
        assert_eq!((sound.seconds(), sound.is_streamed()), (0.5, false), "{}", file.0);
        game.cx().audio.play(&sound).looped();
        // The second time round, less the ends, which lossy encoders blur.
        let (heard, middle) = (hear(&mut game, 60), 32 * TICK..58 * TICK);
        for (channel, hertz) in [(0, 440.0), (1, 660.0)] {
            let wanted = sine(hertz, SAMPLE_RATE, 60 * TICK);
            assert_alike(&side(&heard, channel)[middle.clone()], &wanted[middle.clone()], 0.02);
        }
    }
}

#[test]
fn long_ogg_and_mp3_files_are_streamed_and_loop_exactly() {
    for file in LONG {
        let (mut game, sound) = (studio(), load::<Sound>(&[file]).unwrap());
        assert_eq!((sound.seconds(), sound.is_streamed()), (21.0, true), "{}", file.0);
        // At this pitch, each sample of the 8 kHz file is one of the output.
        game.cx().audio.music(&sound).pitch(6.0);
        let heard = left(&hear(&mut game, 420));
        let (first, second) = heard.split_at(21 * 8000);
        assert_alike(second, first, 0.0);
        // The encoders are this far out. To be one sample late is to be 0.078 out.
        assert_alike(&first[8000..16_000], &sine(200.0, 8000, 8000), 0.04);
        assert_alike(&first[162_000..166_000], &sine(400.0, 8000, 4000), 0.04);
    }
}

#[test]
fn a_streamed_wav_is_the_file_to_the_sample_for_each_of_two_voices() {
    let samples = noise(20 * SAMPLE_RATE as usize + 123);
    let (mut game, sound) = (studio(), load::<Sound>(&[("long.wav", &mono_wav(&samples))]).unwrap());
    assert!(sound.is_streamed());
    game.cx().audio.play(&sound).looped().pan(-1.0);
    game.tick(1).cx().audio.play(&sound).pan(1.0);
    let heard = game.tick(1209).samples();
    assert_alike(&side(&heard, 0), &samples.repeat(2)[..heard.len()], 0.0);
    let mut once = [&[0.0; TICK][..], &samples].concat();
    once.resize(heard.len(), 0.0);
    assert_alike(&side(&heard, 1), &once, 0.0);
}

#[test]
fn a_slice_plays_and_loops_exactly_with_nothing_of_its_neighbours() {
    let mut samples = vec![0.9; 21 * SAMPLE_RATE as usize];
    samples[480..1008].copy_from_slice(&noise(528));
    samples[2400..4800].fill(0.0);
    let slices = r#""song": [0.01, 0.021], "rest": [0.05, 0.1], "last": [20.5, 21.004]"#;
    let (mut game, album) = (studio(), album(slices, &mono_wav(&samples)).unwrap());
    assert_eq!(album["last"].seconds(), 0.5);
    game.cx().audio.play(&album["song"]).looped();
    game.cx().audio.play(&album["rest"]).pitch(0.37);
    assert_alike(&left(&hear(&mut game, 12)), &noise(528).repeat(20)[..12 * TICK], 0.0);
    assert_eq!(game.sounds(), ["song", "rest"]);
    assert_eq!(album.find("snog").unwrap_err(), "nothing is named `snog`; did you mean `song`?");
}

#[test]
fn a_wrong_slice_is_named() {
    let second = mono_wav(&[0.0; 48_000]);
    for (times, cause) in [
        ("[0.5, 2]", "runs from 0.5 to 2 s, but `birds/all.wav` runs from 0 to 1.000 s"),
        ("[-1, 0.5]", "runs from -1 to 0.5 s"),
        ("[0.5, 0.25]", "is empty"),
        ("[1e300, 0.5]", "is empty"),
        ("[0.5]", "must be two numbers"),
        (r#""soon""#, "must be two numbers"),
    ] {
        let error = album(&format!(r#""fine": [0, 1], "wren": {times}"#), &second).unwrap_err();
        assert!(error.starts_with(&format!("birds/songs.album.json: the slice `wren` {cause}")), "{error}");
    }
    assert_eq!(album("", b"").unwrap_err(), "birds/songs.album.json → birds/all.wav: the file is empty");
}

#[test]
fn a_broken_file_gives_its_path_and_cause_when_it_loads() {
    let (ogg, mut scratched) = (LONG[0].1, LONG[0].1.to_vec());
    scratched[ogg.len() - 100] ^= 1;
    for (bytes, cause) in [
        (&b"<html>"[..], "not an Ogg Vorbis, WAV or MP3"),
        (b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
        (&mono_wav(&[0.0; 100])[..101], "cut short"),
        (&mono_wav(&[]), "no samples"),
        (&wav(2, 8, 1, 8000, &[0; 8]), "export it as PCM"),
        (&wav(1, 16, 6, 8000, &[0; 12]), "6 channels"),
        (&wav(1, 16, 1, 1, &[0; 2]), "1 samples a second"),
        (&wav(3, 32, 1, 8000, &f32::NAN.to_le_bytes()), "a sample of NaN"),
        (&ogg[..40], "cut short"),
        (&ogg[..ogg.len() - 10], "cut short"),
        (&LONG[1].1[..10_000], "MP3 file is cut short"),
        (&scratched, "damaged"),
        (&[ogg, SHORT[0].1].concat(), "joined end to end"),
        (&[ogg, ogg].concat(), "Ogg file"),
        (b"ID3\x03\0\0\0\0\0\0 and then no sound", "no sound in it"),
    ] {
        let error = load::<Sound>(&[("fx/bad.snd", bytes)]).map(|sound| sound.seconds()).expect_err(cause);
        assert!(error.starts_with("fx/bad.snd: ") && error.contains(cause), "{error} does not say {cause}");
    }
}

#[test]
fn files_with_random_damage_play_or_fail_but_never_panic() {
    let (mut random, mut game) = (lapwing::Random::new(1), studio());
    for whole in [SHORT[0].1, SHORT[1].1, &mono_wav(&noise(100))] {
        for round in 0..40 {
            let mut bytes = whole.to_vec();
            let reach = if round % 2 == 0 { 48 } else { bytes.len() as i32 };
            bytes[random.int(0..reach) as usize] = random.int(0..256) as u8;
            match load::<Sound>(&[("bad", &bytes)]) {
                Ok(sound) => _ = game.cx().audio.play(&sound),
                Err(error) => assert!(!error.contains("panicked"), "{error}"),
            }
            assert!(hear(&mut game, 1).as_flattened().iter().all(|sample| sample.abs() <= 1.0));
        }
    }
}

#[test]
fn a_platform_can_decode_in_the_engines_place() {
    let mut loader = Loader::new();
    let pending = loader.load::<Sound>("tune.opus");
    let job = loader.next_job().unwrap();
    assert!(job.is_sound());
    let recording = Recording::from_platform(44_100, 2, 88_200, "the platform's buffer").unwrap();
    loader.finish_job(job.answer(Ok(Reply::Sound(Arc::new(recording)))));
    assert_eq!(loader.get(&pending).unwrap().unwrap().seconds(), 2.0);
}
