use WorldEvent::{Cue, Finished};
use lapwing::Pixels;

use super::*;

const SHEET: &str = r#"{ "image": "t.png", "grid": [16, 16], "animations": {
    "idle": { "frames": [0] },
    "walk_right": { "frames": [1, 2], "fps": 10, "events": { "1": "step" } },
    "walk_up": { "frames": [3] },
    "attack_down": { "frames": [4, 5, 6], "fps": 30, "events": { "0": "swing", "2": "strike" } },
    "blink": { "frames": [7, 8, 9], "fps": 1000, "events": { "1": "shut", "2": "open" } } } }"#;

fn sheet(text: &str) -> Result<SpriteSheet, LoadError> {
    load(&mut game_with("sheet.json", text), "sheet.json")
}

fn dressed() -> Stage {
    let mut stage = Stage::new(&["P........"]);
    stage.world.player_mut().look = Look::from(&sheet(SHEET).unwrap());
    stage
}

#[test]
fn a_clip_plays_once_with_its_events_and_then_the_loop_goes_on() {
    let sheet = sheet(SHEET).unwrap();
    let mut animator = Animator::default();
    animator.show(sheet.clip("idle"));
    animator.play(sheet.clip("attack"));
    let cell = |animator: &Animator| {
        sheet.cells().iter().position(|cell| Some(cell) == animator.image(Facing::Down))
    };
    let ticks: Vec<_> =
        (0..7).map(|_| (animator.tick(Facing::Down).len(), cell(&animator).unwrap())).collect();
    assert_eq!(ticks, [(1, 4), (0, 4), (0, 5), (0, 5), (1, 6), (0, 6), (1, 0)]);
}

#[test]
fn a_body_reports_the_events_of_what_it_plays_and_of_its_walk() {
    let (mut stage, cue) = (dressed(), |name: &str| Cue(PLAYER, name.into()));
    stage.world.player_mut().play("attack");
    assert_eq!(stage.world.player().playing(), Some("attack"));
    assert_eq!(stage.run(20), [cue("swing"), cue("strike"), Finished(PLAYER, "attack".into())]);
    assert_eq!(stage.hold(&[Key::Right], 24), [cue("step"), cue("step")]);
    stage.world.player_mut().play("blink");
    assert_eq!(stage.run(3), [cue("shut"), cue("open"), Finished(PLAYER, "blink".into())]);
    stage.world.player_mut().pose("walk");
    assert_eq!(stage.run(12), [cue("step")]);
    stage.world.player_mut().relax();
    assert_eq!(stage.run(24), []);
}

#[test]
#[should_panic = "`attack`"]
fn a_misspelt_clip_names_the_nearest() {
    dressed().world.player_mut().play("atack");
}

#[test]
fn an_event_past_the_last_frame_is_an_error() {
    let error = sheet(&SHEET.replace(r#""1": "step""#, r#""2": "step""#)).unwrap_err().to_string();
    assert!(
        error.contains("sheet.json") && error.contains("`walk_right`: the event `step` is on frame 2"),
        "{error}"
    );
}

#[test]
fn a_missing_side_is_mirrored_and_a_flash_fills_only_the_outline() {
    struct Show(Animator);
    impl Frame<()> for Show {
        fn update(&mut self, cx: &mut Context) {
            self.0.tick(Facing::Left);
            if cx.input.pressed("confirm") {
                self.0.flash(Color::WHITE, 0.2);
            }
        }
        fn draw(&self, (): &(), canvas: &mut Canvas) {
            self.0.draw(canvas, (1.0, 2.0), Facing::Left);
        }
    }
    let image = Image::new(Pixels::from_fn((2, 2), |x, _| if x == 0 { Color::BLACK } else { Color::CLEAR }));
    let mut animator = Animator::default();
    animator.show(SpriteSheet::grid(&image, (2, 2)).animated("walk_right", [0], 1.0).clip("walk"));
    let game =
        Game::new("org.lapwing.test", ()).screen(2, 2, ScaleMode::Fit).window(2, 2).background(Color::RED);
    let mut game = Harness::new(game.frame("show", move |(), _| Show(animator.clone())));
    for (steps, color) in [("", Color::BLACK), ("enter", Color::WHITE), ("wait:12", Color::BLACK)] {
        let picture = game.play(steps).picture();
        assert_eq!(
            [picture.get(0, 0), picture.get(picture.size().x - 1, 0)],
            [Color::RED, color],
            "after `{steps}`"
        );
    }
}
