//! The way to a real device.

use lapwing::{Engine, Request, Simulation};
use lapwing_sound::OfflineMixer;

use super::*;

#[test]
fn a_hidden_window_holds_every_sound_where_it_is() {
    let game = Game::new("test.sound", ()).frame("studio", |(), _| Quiet);
    let (mut engine, samples) = (Engine::new(game, |_| unreachable!()).unwrap(), noise(10 * TICK));
    engine.context_mut().audio.play(&mono("bell", samples.clone()));
    engine.tick();
    let mut mixer = OfflineMixer::new();
    mixer.obey(engine.requests().filter_map(|request| match request {
        Request::Sound(command) => Some(command),
        _ => None,
    }));
    let mut second_tick = |paused| {
        let mut frames = [[0.0; 2]; 2 * TICK];
        mixer.set_paused(paused);
        mixer.render(&mut frames);
        left(&frames[TICK..])
    };
    assert_eq!(second_tick(false), samples[TICK..2 * TICK]);
    assert_eq!(second_tick(true), [0.0; TICK]);
    assert_eq!(second_tick(true), [0.0; TICK]);
    assert_eq!(second_tick(false), samples[4 * TICK..5 * TICK]);
}

/// Each file that `LAPWING_HEARD` lists is raw 16-bit stereo at 48 kHz, taken from a device while the
/// file `LAPWING_TUNE` looped. A second of each must be what the mixer makes offline, to the last bit.
#[test]
#[ignore = "`.ci/steps/sound` runs this on what it records"]
fn the_device_got_what_the_mixer_makes() {
    let variable = |name| std::env::var(name).expect(name);
    let tune = files::load::<Sound>(&[("tune", &std::fs::read(variable("LAPWING_TUNE")).unwrap())]).unwrap();
    let mut game = studio();
    game.cx().audio.music(&tune);
    let mixed = hear(&mut game, (tune.seconds() * 60.0) as u32 + 60);
    let mixed: Vec<_> = mixed.iter().map(|frame| frame.map(|x| (x * 32767.0).round() as i16)).collect();
    for path in variable("LAPWING_HEARD").split(':') {
        let bytes = std::fs::read(path).unwrap();
        let samples: Vec<_> = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let tenths = samples.as_chunks::<2>().0.chunks_exact(6 * TICK);
        let loud = tenths.filter(|tenth| tenth.iter().any(|frame| frame[0] > 300));
        let right = loud.filter(|&tenth| mixed.windows(tenth.len()).any(|part| part == tenth));
        assert_eq!(right.take(10).count(), 10, "tenths of a second of the tune in {path}");
    }
}
