//! Playlists and cross-fades.

use super::*;

const HALF_POWER: f32 = std::f32::consts::FRAC_1_SQRT_2;

/// Two flat tracks, one on each side, so that each one's gain shows by itself.
fn sides(ticks: usize) -> [Sound; 2] {
    [("left", [0.5, 0.0]), ("right", [0.0, 0.5])]
        .map(|(name, frame)| Sound::from_samples(name, SAMPLE_RATE, 2, frame.repeat(ticks * TICK)).unwrap())
}

#[track_caller]
fn assert_cross_fade(heard: &[[f32; 2]]) {
    assert_alike(&heard[heard.len() / 2 - 1], &[0.5 * HALF_POWER; 2], 1e-3);
    assert_alike(&heard[heard.len() - 1], &[0.0, 0.5], 1e-3);
    let power: Vec<_> = heard.iter().map(|[left, right]| left.hypot(*right)).collect();
    assert_alike(&power, &vec![0.5; heard.len()], 1e-3);
}

#[test]
fn a_playlist_plays_its_tracks_in_order_and_ends() {
    let (mut game, tracks) = (studio(), [flat("a", 0.1, 2), flat("b", 0.2, 1), flat("c", 0.3, 3)]);
    let voice = game.cx().audio.play(Playlist::new(&tracks)).voice();
    let wanted: Vec<_> = [0.1, 0.1, 0.2, 0.3, 0.3, 0.3, 0.0].into_iter().flat_map(|x| [x; TICK]).collect();
    assert_alike(&left(&hear(&mut game, 7)), &wanted, 0.0);
    assert_eq!(game.sounds(), ["a", "b", "c"]);
    assert!(!game.cx().audio.is_playing(voice));
}

#[test]
fn tracks_cross_fade_at_even_power_and_come_round_again() {
    let mut game = studio();
    game.cx().audio.music(Playlist::new(&sides(120)).cross_fade(0.5));
    assert_eq!(hear(&mut game, 90), vec![[0.5, 0.0]; 90 * TICK]);
    assert_cross_fade(&hear(&mut game, 30));
    assert_eq!(hear(&mut game, 60), vec![[0.0, 0.5]; 60 * TICK]);
    assert_near(level(&mut game, 30), 0.5);
    assert_eq!(game.sounds(), ["left", "right", "left"]);
}

#[test]
fn a_cross_fade_takes_at_most_half_of_a_track() {
    let mut game = studio();
    game.cx().audio.play(Playlist::new(&sides(60)).cross_fade(100.0));
    assert_eq!(hear(&mut game, 30), vec![[0.5, 0.0]; 30 * TICK]);
    assert_cross_fade(&hear(&mut game, 30));
}

#[test]
fn music_cross_fades_from_whatever_plays() {
    let (mut game, [first, second]) = (studio(), sides(1));
    let old = game.cx().audio.music(&first).voice();
    assert_near(level(&mut game, 1), 0.5);
    game.cx().audio.music(&second).fade_in(0.5);
    assert_cross_fade(&hear(&mut game, 30));
    assert!(!game.cx().audio.is_playing(old));
    game.cx().audio.stop_music(0.5);
    assert_near(hear(&mut game, 15).last().unwrap()[1], 0.5 * HALF_POWER);
    assert_eq!(hear(game.tick(15), 1), [[0.0; 2]; TICK]);
}

#[test]
fn music_that_is_asked_for_on_every_tick_goes_on_unbroken() {
    let (mut game, samples) = (studio(), noise(20 * TICK));
    let tune = mono("tune", samples.clone());
    for _ in 0..20 {
        game.cx().audio.music(&tune);
        game.tick(1);
    }
    assert_alike(&left(&game.samples()), &samples, 0.0);
}

#[test]
fn a_shuffle_keeps_every_track_and_an_empty_playlist_is_silence() {
    let mut game = studio();
    let names = ["a", "b", "c", "d", "e", "f"];
    let list = Playlist::new(&names.map(|name| flat(name, 0.1, 1))).shuffled(&mut game.cx().random);
    game.cx().audio.play(&list);
    let empty = game.cx().audio.music(Playlist::new([])).voice();
    assert!(!game.tick(10).cx().audio.is_playing(empty));
    let mut played = game.sounds();
    assert_ne!(played, names);
    played.sort_unstable();
    assert_eq!(played, names);
}
