use lapwing_sound::OfflineMixer;

use crate::{Request, TICKS_PER_SECOND};

/// Frames in a second of [`Harness::samples`](super::Harness::samples).
pub const SAMPLE_RATE: u32 = OfflineMixer::RATE;

/// Mixes what the speakers would play.
#[derive(Default)]
pub(super) struct Ear {
    mixer: OfflineMixer,
    pub heard: Vec<[f32; 2]>,
}

impl Ear {
    pub fn hear_tick(&mut self, requests: &[Request]) {
        self.mixer.obey(requests.iter().filter_map(|request| match request {
            Request::Sound(command) => Some(command.clone()),
            _ => None,
        }));
        let start = self.heard.len();
        self.heard.resize(start + (SAMPLE_RATE / TICKS_PER_SECOND) as usize, [0.0; 2]);
        self.mixer.render(&mut self.heard[start..]);
    }
}
