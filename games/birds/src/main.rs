//! Runs the birds.

use lapwing::prelude::*;

/// With no display: through the menu to the meadow, and a while among the birds.
const TOUR: &str = "wait:30 click:240,135 enter wait:240";

fn main() -> lapwing::Result {
    birds::game().run_with(Options::from_args().or_tour(TOUR))
}
