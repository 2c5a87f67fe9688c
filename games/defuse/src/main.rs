//! Runs Defuse.

use lapwing::prelude::*;

/// With no display: two bombs, and the first box.
const TOUR: &str = "right:20 up:20 wait:5 right:20 down:40 up:30 right:40 wait:5";

fn main() -> lapwing::Result {
    defuse::game().run_with(Options::from_args().or_tour(TOUR))
}
