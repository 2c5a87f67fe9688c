//! Runs the adventure.

use lapwing::prelude::*;

/// With no display: into the cottage, out again, along the road for three coins, and a word with Pip.
const TOUR: &str = "enter up:30 wait:20 down:30 right:95 down:14 left:60 enter wait:200";

fn main() -> lapwing::Result {
    adventure::game().run_with(Options::from_args().or_tour(TOUR))
}
