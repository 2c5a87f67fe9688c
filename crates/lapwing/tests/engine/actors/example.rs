//! The platformer example, played to its end.

#[path = "../../../examples/platformer/main.rs"]
#[expect(dead_code, reason = "its `main` is not run")]
mod platformer;

use lapwing::testing::Harness;

use crate::story_probe::shot;

#[test]
fn the_level_can_be_won() {
    let mut game = Harness::new(platformer::game().unwrap());
    shot(&game.play(platformer::TOUR).picture(), "platformer");
    assert_eq!((game.state().has_won, game.state().coins), (true, 4));
    assert_eq!(game.texts(), ["Coins: 4", "You made it!"]);
}
