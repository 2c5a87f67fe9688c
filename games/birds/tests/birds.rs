//! Plays the game from the title to the last song.

use birds::{Doing, Meadow};
use lapwing::prelude::*;
use lapwing::testing::{Difference, Harness};

fn among_the_birds() -> Harness<Meadow> {
    let mut game = Harness::new(birds::game());
    game.play("click:5,5 enter");
    game
}

fn shows(game: &mut Harness<Meadow>, text: &str) -> bool {
    game.texts().iter().any(|shown| shown == text)
}

fn places(game: &Harness<Meadow>) -> Vec<Vec2> {
    game.state().birds.iter().map(|bird| bird.feet.get()).collect()
}

/// Follows a bird with the mouse until it is the one pointed at, and stands still.
fn point_at(game: &mut Harness<Meadow>, index: usize) -> Vec2 {
    for _ in 0..2000 {
        let body = places(game)[index] - vec2(0.0, 8.0);
        let meadow = game.play(&format!("move:{},{}", body.x, body.y)).state();
        if meadow.watched == Some(index) && meadow.birds[index].doing == Doing::Idle {
            return body;
        }
    }
    panic!("bird {index} never settles under the mouse");
}

#[test]
fn every_file_is_loaded_before_the_title() {
    let mut game = Harness::new(birds::game());
    assert_eq!(game.frame(), "start.title");
    let reads = game.reads().to_vec();
    assert_eq!(game.play("click:5,5 enter escape escape").reads(), reads);
}

#[test]
fn escape_on_the_title_quits() {
    assert!(Harness::new(birds::game()).play("escape").has_quit());
}

#[test]
fn the_title_waits_for_the_mouse_to_come_up() {
    let mut game = Harness::new(birds::game());
    assert_eq!(game.press(MouseButton::Left).play("wait:30 move:400,20").frame(), "start.title");
    assert_eq!(game.release(MouseButton::Left).play("wait:1").frame(), "start.menu");
}

#[test]
fn the_menu_offers_start_and_later_resume_and_always_selects_it() {
    let mut game = Harness::new(birds::game());
    game.play("click:240,200");
    assert!(shows(&mut game, "Start") && !shows(&mut game, "Resume"));
    assert_eq!(game.play("down down click:240,135").frame(), "start.bird");
    assert_eq!(game.play("escape").frame(), "start.menu");
    assert!(shows(&mut game, "Resume") && !shows(&mut game, "Start"));
    assert_eq!(game.play("up enter").frame(), "start.title");
    assert_eq!(game.play("click:5,5 enter").frame(), "start.bird");
    assert_eq!(game.state().birds.len(), 7, "the title places the birds once");
}

#[test]
fn the_birds_are_behind_the_menu_only_when_it_comes_from_them() {
    let mut game = Harness::new(birds::game());
    let terrain = game.play("click:5,5").picture();
    let feet = places(game.play("enter escape"))[0].as_uvec2();
    let paused = game.picture();
    assert_ne!(paused.get(feet.x, feet.y - 8), terrain.get(feet.x, feet.y - 8));
    assert_eq!(game.play("wait:60").picture(), paused);
    let again = game.play("escape click:5,5").picture();
    assert_eq!(again.get(feet.x, feet.y - 8), terrain.get(feet.x, feet.y - 8));
}

#[test]
fn every_bird_hops_pecks_and_flies_without_a_jump_and_stays_in_view() {
    let mut game = among_the_birds();
    let (mut seen, screen) = (Vec::new(), game.cx().screen.bounds());
    for _ in 0..3 * 60 * 60 {
        let before = places(&game);
        for (index, bird) in game.tick(1).state().birds.iter().enumerate() {
            assert!(screen.grown(-12.0).contains(bird.feet.get()), "{} at {}", bird.name, bird.feet.get());
            assert!(bird.feet.get().distance(before[index]) < 4.0, "{} jumps", bird.name);
            if !seen.contains(&(index, bird.doing)) {
                seen.push((index, bird.doing));
            }
        }
    }
    assert_eq!(seen.len(), 7 * 4, "{seen:?}");
}

#[test]
fn a_flying_bird_is_drawn_between_ticks() {
    let mut game = among_the_birds();
    let is_flying = (0..600).any(|_| game.tick(1).state().birds.iter().any(|bird| bird.doing == Doing::Fly));
    game.tick(30);
    assert!(is_flying && Difference::between(&game.picture_at(0.0), &game.picture_at(1.0), 0).pixels > 100);
}

#[test]
fn each_bird_shows_its_name_and_sings_its_own_song() {
    let mut game = among_the_birds();
    for index in 0..7 {
        let name = game.play("move:300,5").state().birds[index].name.clone();
        assert!(!shows(&mut game, &name));
        let body = point_at(&mut game, index);
        assert!(shows(&mut game, &name));
        for voice in ["song", "call"] {
            let report = game.play(&format!("click:{},{}", body.x, body.y)).report();
            let played = report["sounds"].as_array().unwrap().last().unwrap().to_string();
            assert!(played.contains(&format!("{name}_{voice}").to_lowercase().replace(' ', "_")), "{played}");
        }
    }
    assert!(shows(&mut game, "You have heard every song!"));
}
