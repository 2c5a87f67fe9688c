//! kira's own backend, which follows the system's default device once it has had one.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use kira::DefaultBackend;

use super::{Message, RETRY, warn_once};
use crate::mixer::Mixer;

pub(super) fn play(inbox: &Receiver<Message>) {
    let (mut mixer, mut next_try) = (None, Instant::now());
    for message in inbox {
        if mixer.is_none() && Instant::now() >= next_try {
            mixer = Mixer::<DefaultBackend>::new().map_err(|cause| warn_once(format!("{cause:?}"))).ok();
            next_try = Instant::now() + RETRY;
        }
        if let Some(mixer) = &mut mixer {
            message.paused.into_iter().for_each(|paused| mixer.set_paused(paused));
            mixer.obey(message.commands);
        }
    }
    // The game has gone. Its last sound has this long to fall silent.
    std::thread::sleep(Duration::from_millis(60));
}
