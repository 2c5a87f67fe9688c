//! Loops belong to the frame that started them.

use super::*;

type Hook = Box<dyn Fn(&mut Context)>;

struct Starts(Hook);

impl Frame for Starts {
    fn starting(&mut self, cx: &mut Context) {
        self.0(cx);
    }
}

fn silent() -> Hook {
    Box::new(|_| ())
}

fn loops(sound: Sound) -> Hook {
    Box::new(move |cx| _ = cx.audio.play(&sound).looped())
}

fn music(sound: &Sound) -> Hook {
    let sound = sound.clone();
    Box::new(move |cx| _ = cx.audio.music(&sound))
}

/// A game of these frames, each with what it does when it starts.
fn story<const N: usize>(frames: [(&str, Hook); N]) -> Harness<()> {
    Harness::listening(frames.into_iter().fold(Game::new("test.sound", ()), |game, (path, hook)| {
        let mut hook = Some(hook);
        game.frame(path, move |(), _| Starts(hook.take().unwrap()))
    }))
}

#[test]
fn loops_and_playlists_end_with_their_frame_without_a_click_and_other_sounds_play_out() {
    let mut game = story([("cave", loops(flat("drip", 0.4, 1))), ("field", silent())]);
    game.cx().audio.play(Playlist::new([&flat("song", 0.2, 100)]));
    game.cx().audio.play(&flat("bell", 0.1, 20));
    assert_near(level(&mut game, 2), 0.7);
    game.tick(1).cx().story.jump("field");
    let heard = game.tick(2).samples();
    assert_no_click(&heard);
    assert_near(heard[2 * TICK][0], 0.1);
    assert_near(level(&mut game, 20), 0.0);
}

#[test]
fn a_loop_waits_under_an_overlay_and_goes_on_from_where_it_was() {
    for overlay in ["menu", "cave.menu"] {
        let wind = noise(50 * TICK);
        let mut game =
            story([("cave", loops(mono("wind", wind.clone()))), (overlay, loops(flat("hum", 0.25, 1)))]);
        game.tick(4).cx().story.push(overlay);
        let played = game.tick(1).samples().len();
        assert_eq!(hear(&mut game, 30), vec![[0.25; 2]; 30 * TICK]);
        game.cx().story.pop();
        assert_alike(&left(&hear(game.tick(1), 2)), &wind[played + TICK..][..2 * TICK], 0.0);
    }
}

#[test]
fn a_parents_loop_goes_on_through_its_children_and_their_overlays() {
    let mut game = story([
        ("world", loops(flat("wind", 0.4, 1))),
        ("world.cave", loops(flat("drip", 0.2, 1))),
        ("world.menu", silent()),
        ("help", silent()),
    ]);
    game.cx().story.down();
    assert_near(level(&mut game, 2), 0.6);
    game.cx().story.push("world.menu");
    assert_near(level(&mut game, 2), 0.4);
    game.cx().story.push("help");
    assert_near(level(&mut game, 2), 0.0);
    game.cx().story.jump("world");
    assert_near(level(&mut game, 2), 0.4);
}

#[test]
fn restarts_do_not_pile_loops_up() {
    let mut game = story([("cave", loops(flat("drip", 0.25, 1)))]);
    for _ in 0..300 {
        game.tick(1).cx().story.jump("cave");
    }
    assert_near(level(&mut game, 3), 0.25);
}

#[test]
fn two_frames_with_the_same_music_hand_it_over_unbroken() {
    let samples = noise(200 * TICK);
    let tune = mono("tune", samples.clone());
    let mut game =
        story([("title", music(&tune)), ("play", music(&tune)), ("menu", music(&tune)), ("end", silent())]);
    game.tick(5).cx().story.next();
    game.tick(5).cx().story.push("menu");
    game.tick(5).cx().story.pop();
    let heard = left(&game.tick(100).samples());
    assert_alike(&heard, &samples[..heard.len()], 0.0);
    game.cx().story.jump("end");
    assert_eq!(hear(game.tick(60), 1), [[0.0; 2]; TICK]);
    assert_eq!(game.sounds(), ["tune"]);
}

#[test]
fn a_parents_music_gives_way_to_a_childs_and_comes_back() {
    let mut game =
        story([("map", music(&flat("calm", 0.2, 1))), ("map.fight", music(&flat("drums", 0.5, 1)))]);
    game.cx().story.down();
    let heard = game.tick(90).samples();
    assert_no_click(&heard);
    assert_near(heard.last().unwrap()[0], 0.5);
    game.cx().story.up();
    let heard = game.tick(90).samples();
    assert_no_click(&heard);
    assert_near(heard.last().unwrap()[0], 0.2);
    assert_eq!(game.sounds(), ["calm", "drums"]);
}

#[test]
fn an_overlays_music_leaves_the_music_below_it_for_later() {
    let mut game = story([("play", music(&flat("calm", 0.2, 1))), ("shop", music(&flat("jingle", 0.5, 1)))]);
    game.cx().story.push("shop");
    assert_near(level(&mut game, 90), 0.5);
    game.cx().story.pop();
    assert_near(level(&mut game, 90), 0.2);
}

#[test]
fn stopping_the_music_in_an_overlay_spares_the_music_below_it() {
    let mut game = story([("play", music(&flat("calm", 0.2, 1))), ("shop", music(&flat("jingle", 0.5, 1)))]);
    game.cx().story.push("shop");
    game.tick(90).cx().audio.stop_music(0.0);
    assert_near(level(&mut game, 2), 0.0);
    game.cx().story.pop();
    assert_near(level(&mut game, 2), 0.2);
}
