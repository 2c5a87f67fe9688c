//! What is on screen between two frames.

use lapwing::Memory;
use lapwing::prelude::*;
use lapwing::testing::Harness;

use crate::story_probe::*;

struct Plain(Color);

impl Frame<Log> for Plain {
    fn draw(&self, _: &Log, canvas: &mut Canvas) {
        canvas.fill(self.0);
    }
}

/// Moves on in its first update.
struct Passage(Option<Transition>);

impl Frame<Log> for Passage {
    fn update(&mut self, cx: &mut Context<Log>) {
        let onward = cx.story.jump("blue");
        self.0.take().map(|transition| onward.transition(transition));
    }

    fn draw(&self, _: &Log, _: &mut Canvas) {
        panic!("a frame that moves on at once is never drawn");
    }
}

/// Shows the last screen in its top half.
struct Echo(Option<Image>);

impl Frame<Log> for Echo {
    fn starting(&mut self, cx: &mut Context<Log>) {
        self.0 = cx.story.last_screen();
    }

    fn draw(&self, _: &Log, canvas: &mut Canvas) {
        canvas.fill(Color::GREEN);
        self.0.iter().for_each(|last| canvas.stretched(last, Rect::new(0.0, 0.0, 64.0, 24.0), Color::WHITE));
    }
}

fn colors() -> Harness<Log> {
    let game = blank()
        .assets(Memory::default().with("late.txt", ""))
        .frame("red", |(), _| Plain(Color::RED))
        .frame("blue", |(), _| Plain(Color::BLUE))
        .frame("passage", |(), cx| Passage(cx.story.take()))
        .frame("echo", |(), _| Echo(None))
        .frame_with("late", |_| file::<String>("late.txt"), |_, _| Plain(Color::BLUE));
    Harness::new(game)
}

/// The left, top, middle, bottom and right of the screen.
fn spots(game: &mut Harness<Log>) -> [Color; 5] {
    let picture = game.picture();
    [(1, 24), (32, 1), (32, 24), (32, 46), (62, 24)].map(|(x, y)| picture.get(x, y))
}

/// Those spots at each quarter of a transition of a second from red to blue.
fn quarters(name: &str, transition: Transition) -> [[Color; 5]; 3] {
    let mut game = colors();
    game.cx().story.next().transition(transition);
    assert_eq!(game.tick(1).picture_at(0.0).get(1, 1), Color::RED, "{name} starts on the old screen");
    let seen = [14, 15, 15].map(|ticks| {
        let tick = game.tick(ticks).cx().time.tick;
        shot(&game.picture(), &format!("transition-{name}-{tick}"));
        spots(&mut game)
    });
    assert_eq!(spots(game.tick(15)), [Color::BLUE; 5], "{name} ends on the new screen");
    seen
}

const R: Color = Color::RED;
const B: Color = Color::BLUE;
const K: Color = Color::BLACK;

#[track_caller]
fn assert_near(seen: [[Color; 5]; 3], expected: [u32; 3]) {
    for (spots, expected) in seen.into_iter().zip(expected.map(Color::hex)) {
        let near = |spot: &Color| {
            [(spot.r, expected.r), (spot.g, expected.g), (spot.b, expected.b)]
                .iter()
                .all(|(a, b)| a.abs_diff(*b) <= 2)
        };
        assert!(spots.iter().all(near), "{spots:?} is not {expected:?}");
    }
}

#[test]
fn a_fade_goes_through_a_colour_and_a_cross_fade_does_not() {
    assert_near(quarters("fade", Transition::fade(1.0)), [0x800000, 0x000000, 0x000080]);
    assert_near(
        quarters("white", Transition::fade_through(Color::WHITE, 1.0)),
        [0xff8080, 0xffffff, 0x8080ff],
    );
    assert_near(quarters("cross", Transition::cross_fade(1.0)), [0xbf0040, 0x800080, 0x4000bf]);
}

#[test]
fn a_slide_comes_in_from_its_side() {
    for (side, early, late) in [
        (Side::Left, [B, R, R, R, R], [B, B, B, B, R]),
        (Side::Right, [R, R, R, R, B], [R, B, B, B, B]),
        (Side::Top, [R, B, R, R, R], [B, B, B, R, B]),
        (Side::Bottom, [R, R, R, B, R], [B, R, B, B, B]),
    ] {
        let seen = quarters(&format!("{side:?}"), Transition::slide(side, 1.0));
        assert_eq!((seen[0], seen[2]), (early, late), "{side:?}");
    }
}

#[test]
fn an_iris_closes_on_the_middle_and_opens_again() {
    assert_eq!(quarters("iris", Transition::iris(1.0)), [[K, K, R, K, K], [K; 5], [K, K, B, K, K]]);
}

#[test]
fn a_game_can_have_a_transition_of_its_own() {
    let wipe = Transition::new(1.0, |canvas, old, new, share| {
        canvas.background(old);
        canvas.clipped(Rect::new(0.0, 0.0, 64.0 * share, 48.0), |canvas| canvas.background(new));
    });
    assert_eq!(quarters("wipe", wipe)[0], [B, R, R, R, R]);
}

#[test]
fn a_transition_can_be_skipped_and_takes_any_length() {
    for seconds in [0.0, -1.0, f32::NAN] {
        let mut game = colors();
        game.cx().story.next().transition(Transition::fade(seconds));
        assert_eq!(spots(game.tick(1)), [B; 5]);
    }
    let mut game = colors();
    game.cx().story.skip();
    game.cx().story.next().transition(Transition::fade(f32::INFINITY));
    assert_eq!(spots(game.tick(5)), [R; 5], "a skip is for what was under way");
    game.cx().story.skip();
    assert_eq!(spots(game.tick(1)), [B; 5]);
}

#[test]
fn a_transition_passes_over_a_frame_that_moves_on_at_once() {
    let fade = || Transition::cross_fade(1.0);
    let [mut direct, mut before, mut after] = [(); 3].map(|()| colors());
    direct.cx().story.jump("blue").transition(fade());
    before.cx().story.jump("passage").transition(fade());
    after.cx().story.jump("passage").with(fade());
    assert_near([direct, before, after].map(|mut game| spots(game.tick(30))), [0x800080; 3]);
}

#[test]
fn the_old_screen_stays_through_a_short_load_and_the_transition_follows() {
    let mut game = colors();
    game.hold_loads(|_| true).cx().story.jump("late").transition(Transition::fade(1.0));
    assert_eq!(spots(game.tick(10)), [R; 5]);
    assert_eq!(spots(game.deliver("late.txt").tick(30)), [K; 5]);
}

#[test]
fn the_old_frame_does_not_come_back_after_the_loading_screen() {
    let mut game =
        stalled(probes("a spare b=b c=c", |line, cx| _ = (line == "b update").then(|| cx.story.next())));
    go(game.tick(1), |story| story.jump("b"));
    let loading = game.tick(100).picture().get(63, 47);
    assert_ne!(loading, Color::BLACK);
    let after = game.deliver("b").tick(1).picture().get(63, 47);
    assert!(game.frame() == "c" && after.g.abs_diff(loading.g) <= 2, "{after:?}");
}

#[test]
fn a_frame_can_take_the_last_screen() {
    let mut game = colors();
    game.cx().story.jump("echo");
    assert_eq!(spots(game.tick(9))[1..4], [R, Color::GREEN, Color::GREEN]);
    assert_eq!(game.cx().story.last_screen(), None, "the engine does not keep it");
}

#[test]
fn screens_that_each_show_the_last_do_not_pile_up() {
    let mut game = colors();
    for _ in 0..200 {
        game.cx().story.jump("echo").transition(Transition::cross_fade(1.0));
        game.tick(1).picture();
        assert!(game.textures() < 10, "{} textures", game.textures());
    }
}
