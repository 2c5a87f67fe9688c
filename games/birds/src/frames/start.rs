//! `start`: the resource frame, which loads what the others share and is never seen.

use lapwing::prelude::*;

use crate::Meadow;
use crate::art::Art;

#[derive(Assets)]
pub struct Start {
    #[assets]
    _art: Art,
    #[asset("meadow.wav")]
    ambience: Sound,
}

impl Frame<Meadow> for Start {
    fn starting(&mut self, cx: &mut Context<Meadow>) {
        // A parent stays alive while its children run, and so does its music.
        cx.audio.music(&self.ambience).fade_in(1.5);
        cx.story.jump("start.title");
    }
}
