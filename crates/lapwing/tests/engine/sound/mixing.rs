//! Volume, pan, pitch, fades, loops and buses.

use lapwing::Audio;

use super::*;

#[test]
fn a_sound_comes_out_as_it_is_and_then_there_is_silence() {
    let (mut game, mut wanted) = (studio(), noise(1000));
    game.cx().audio.play(&mono("hiss", wanted.clone()));
    let heard = hear(&mut game, 3);
    wanted.resize(3 * TICK, 0.0);
    assert_eq!((side(&heard, 0), side(&heard, 1)), (wanted.clone(), wanted));
    assert_eq!(game.report()["sounds"], serde_json::json!(["hiss"]));
}

#[test]
fn volume_and_pan_hold_from_the_first_sample() {
    let stereo = Sound::from_samples("two", SAMPLE_RATE, 2, [0.4, -0.2].repeat(TICK)).unwrap();
    let half_power = 0.5_f32.sqrt();
    for (volume, pan, wanted) in [
        (0.5, 0.0, [0.2, -0.1]),
        (2.0, -1.0, [0.8, 0.0]),
        (1.0, 1.0, [0.0, -0.2]),
        (1.0, 0.5, [0.4 * half_power, -0.2]),
    ] {
        let mut game = studio();
        game.cx().audio.play(&stereo).volume(volume).pan(pan);
        assert_alike(hear(&mut game, 1).as_flattened(), &wanted.repeat(TICK), 1e-6);
    }
}

#[test]
fn pitch_and_any_sample_rate_give_the_right_clean_tone() {
    for (rate, pitch) in
        [(48_000, 2.0), (48_000, 0.5), (44_100, 1.0), (22_050, 1.5), (8000, 1.0), (96_000, 1.0)]
    {
        let mut game = studio();
        let tone = Sound::from_samples("tone", rate, 1, sine(200.0, rate, rate as usize / 10)).unwrap();
        game.cx().audio.play(&tone).pitch(pitch).looped();
        // This runs over the seam several times. The first samples follow silence, not the loop's end.
        let wanted = sine(200.0 * f64::from(pitch), SAMPLE_RATE, 60 * TICK);
        assert_alike(&left(&hear(&mut game, 60))[8..], &wanted[8..], 1e-4);
    }
}

#[test]
fn loops_are_exact_to_the_sample_at_any_length() {
    for length in [1, 2, 3, 127, 800, 1001] {
        let (mut game, once) = (studio(), noise(length));
        game.cx().audio.play(&mono("loop", once.clone())).looped();
        assert_alike(&left(&hear(&mut game, 10)), &once.repeat(10 * TICK)[..10 * TICK], 0.0);
        assert_eq!(game.sounds(), ["loop"]);
    }
}

#[test]
fn fades_go_in_straight_lines() {
    let mut game = studio();
    let line = |from: f32, to: f32| -> Vec<f32> {
        (1..=30 * TICK).map(|at| from + (to - from) * at as f32 / (30 * TICK) as f32).collect()
    };
    let voice = game.cx().audio.play(&flat("hum", 0.8, 1)).looped().fade_in(0.5).voice();
    assert_alike(&left(&hear(&mut game, 30)), &line(0.0, 0.8), 1e-4);
    game.cx().audio.change(voice).fade_to(0.25, 0.5);
    assert_alike(&left(&hear(&mut game, 30)), &line(0.8, 0.2), 1e-4);
    game.cx().audio.fade_out(voice, 0.5);
    assert_alike(&left(&hear(&mut game, 30)), &line(0.2, 0.0), 1e-4);
    assert!(!game.cx().audio.is_playing(voice));
    assert_eq!(hear(&mut game, 2), [[0.0; 2]; 2 * TICK]);
}

#[test]
fn a_fade_that_is_asked_for_on_every_tick_still_ends_on_time() {
    let mut game = studio();
    let voice = game.cx().audio.play(&flat("hum", 0.8, 1)).looped().voice();
    for _ in 0..10 {
        game.tick(1).cx().audio.change(voice).fade_to(0.5, 0.1);
        game.cx().audio.fade_bus(Bus::EFFECTS, 0.5, 0.1);
    }
    assert_near(level(&mut game, 1), 0.2);
    for _ in 0..10 {
        game.tick(1).cx().audio.fade_out(voice, 0.1);
    }
    assert!(!game.cx().audio.is_playing(voice));
}

#[test]
fn no_sudden_change_clicks() {
    let mut game = studio();
    let voice = game.cx().audio.play(&flat("hum", 0.9, 1)).looped().voice();
    game.tick(2).cx().audio.change(voice).volume(0.1);
    game.tick(2).cx().audio.change(voice).volume(1.0).pan(1.0);
    game.tick(2).cx().audio.change(voice).pan(0.0);
    game.tick(2).cx().audio.set_muted(Bus::MASTER, true);
    game.tick(2).cx().audio.set_muted(Bus::MASTER, false);
    game.tick(2).cx().audio.set_paused(voice, true);
    game.tick(2).cx().audio.set_paused(voice, false);
    game.tick(2).cx().audio.stop(voice);
    let heard = game.tick(2).samples();
    assert_no_click(&heard);
    let levels: Vec<_> = heard.chunks(2 * TICK).map(|two| two[2 * TICK - 1][0]).collect();
    assert_alike(&levels, &[0.9, 0.09, 0.0, 0.9, 0.0, 0.9, 0.0, 0.9, 0.0], 1e-6);
}

#[test]
fn a_voice_plays_for_as_many_ticks_as_it_is_heard_with_or_without_a_mixer() {
    for (pitch, ticks) in [(1.0, 30), (2.0, 15), (0.5, 60)] {
        let deaf = Harness::new(Game::new("test.sound", ()).frame("studio", |(), _| Quiet));
        let mut games = [deaf, studio()];
        for game in &mut games {
            let voice = game.cx().audio.play(&flat("hum", 0.5, 30)).pitch(pitch).voice();
            assert!(game.tick(ticks - 1).cx().audio.is_playing(voice));
            assert!(!game.tick(1).cx().audio.is_playing(voice));
            assert_eq!(game.cx().audio.change(voice).volume(2.0).voice(), Voice::default());
        }
        let loud = games[1].tick(5).samples().iter().filter(|frame| frame[0] > 0.3).count();
        assert!(loud.abs_diff(ticks as usize * TICK) <= 1, "{loud}");
    }
}

#[test]
fn buses_scale_their_own_sounds_and_the_master_scales_all() {
    let mut game = studio();
    let audio = &mut game.cx().audio;
    audio.play(&flat("effect", 0.4, 60));
    audio.music(&flat("tune", 0.2, 60));
    audio.play(&flat("line", 0.1, 60)).bus("speech");
    assert_near(level(&mut game, 1), 0.7);
    game.cx().audio.set_volume(Bus::EFFECTS, 0.25);
    assert_near(level(&mut game, 1), 0.4);
    game.cx().audio.set_muted("music", true);
    assert_near(level(&mut game, 1), 0.2);
    assert!(game.cx().audio.is_muted(Bus::MUSIC) && game.cx().audio.volume(Bus::MUSIC) == 1.0);
    game.cx().audio.set_volume(Bus::named("speech"), 3.0);
    assert_near(level(&mut game, 1), 0.4);
    game.cx().audio.fade_bus(Bus::MASTER, 0.0, 0.5);
    assert_near(level(&mut game, 15), 0.2);
    assert_near(level(&mut game, 15), 0.0);
}

#[test]
fn a_flood_of_sounds_ends_the_oldest_and_spares_loops_and_music() {
    let mut game = studio();
    let tune = game.cx().audio.music(&flat("tune", 0.1, 1)).voice();
    let rain = game.cx().audio.play(&flat("rain", 0.1, 1)).looped().voice();
    let (drop, mut drops) = (flat("drop", 0.001, 600), Vec::new());
    for _ in 0..30 {
        drops.extend((0..50).map(|_| game.cx().audio.play(&drop).voice()));
        game.tick(1);
    }
    let room = Audio::MAX_VOICES - 2;
    assert_near(level(&mut game, 2), 0.2 + 0.001 * room as f32);
    let audio = &game.cx().audio;
    assert!(audio.is_playing(tune) && audio.is_playing(rain));
    assert_eq!(drops.iter().position(|&drop| audio.is_playing(drop)), Some(drops.len() - room));
    assert_eq!(game.sounds().len(), Audio::REMEMBERED);
}

#[test]
fn a_mix_that_is_too_loud_is_turned_down_and_keeps_its_shape() {
    let (mut game, tone) = (studio(), sine(400.0, SAMPLE_RATE, 1200));
    for _ in 0..20 {
        game.cx().audio.play(&mono("tone", tone.clone())).looped();
    }
    let wanted: Vec<_> = tone.iter().map(|sample| sample * 2.0).collect();
    assert_alike(&left(&game.tick(6).samples())[3600..], &wanted, 0.02);
}

#[test]
fn wild_numbers_neither_break_the_mix_nor_outlast_their_sound() {
    let hum = flat("hum", 0.5, 2);
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0, 1e-40] {
        let mut game = studio();
        let audio = &mut game.cx().audio;
        audio.play(&hum).volume(wild).looped();
        audio.play(&hum).pan(wild).pitch(wild).looped();
        audio.play(&hum).fade_in(wild).fade_to(wild, wild).bus("odd");
        audio.fade_bus("odd", wild, wild);
        audio.music(Playlist::new([&hum, &hum]).cross_fade(wild)).fade_in(wild);
        let voice = audio.play(&hum).looped().voice();
        game.tick(1).cx().audio.fade_out(voice, wild);
        assert!(game.tick(5).samples().as_flattened().iter().all(|sample| sample.abs() <= 1.0), "{wild}");
        game.cx().audio.stop_all();
        game.tick(120).cx().audio.play(&hum);
        assert_near(level(&mut game, 1), 0.5);
    }
}

#[test]
fn samples_that_cannot_be_played_are_refused() {
    let cause = |rate, channels, samples: &[f32]| {
        Sound::from_samples("own", rate, channels, samples.into()).unwrap_err()
    };
    assert_eq!(cause(48_000, 1, &[]), "own: the sound has no samples");
    assert!(cause(48_000, 1, &[f32::NAN]).contains("a sample of NaN"));
    assert!(cause(48_000, 1, &[1e38]).contains("a sample of 1e38"));
    assert!(cause(48_000, 0, &[0.0]).contains("0 channels"));
    assert!(cause(0, 1, &[0.0]).contains("0 samples a second"));
}
