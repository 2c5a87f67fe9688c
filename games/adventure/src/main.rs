//! Runs the adventure.

use lapwing::prelude::*;

/// With no display: into the cottage, out again, and along the road for three coins.
const TOUR: &str = "enter up:30 wait:20 down:30 down:6 right:95 left:60 wait:10";

fn main() -> lapwing::Result {
    adventure::game().run_with(Options::from_args().or_tour(TOUR))
}
