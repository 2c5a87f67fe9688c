//! Mixes a period, writes it to ALSA, and so on.

use std::sync::mpsc::{Receiver, TryRecvError};
use std::time::{Duration, Instant};

use super::alsa::Alsa;
use super::{Message, RETRY, warn_once};
use crate::OfflineMixer;

const PERIOD: Duration = Duration::from_millis(10);
const PERIOD_FRAMES: usize = OfflineMixer::RATE as usize / 100;
/// How much sound the device holds, which is also how late it is heard.
const BUFFER: Duration = Duration::from_millis(40);
/// How much may be mixed at once, for a device with a larger buffer than was asked for.
const BURST: Duration = Duration::from_millis(250);

pub(super) fn play(inbox: &Receiver<Message>) {
    let Ok(alsa) = Alsa::load().map_err(warn_once) else { return };
    let (mut mixer, mut frames) = (OfflineMixer::new(), [[0.0; 2]; PERIOD_FRAMES]);
    let (mut device, mut next_try, mut due) = (None, Instant::now(), Instant::now());
    // Once the game has gone, there is time for its last sound to fall silent and be heard.
    let mut last_periods = 2 + BUFFER.as_millis() / PERIOD.as_millis();
    while last_periods > 0 {
        if device.is_none() && Instant::now() >= next_try {
            device = alsa.open(OfflineMixer::RATE, BUFFER).map_err(warn_once).ok();
            next_try = Instant::now() + RETRY;
        }
        let mut commands = Vec::new();
        let empty = loop {
            match inbox.try_recv() {
                Ok(message) => {
                    commands.extend(message.commands);
                    message.paused.into_iter().for_each(|paused| mixer.set_paused(paused));
                }
                Err(empty) => break empty,
            }
        };
        last_periods -= u128::from(empty == TryRecvError::Disconnected);
        mixer.obey(commands);
        // This goes on with no device, so that one that turns up joins in at the right place.
        mixer.render(&mut frames);
        device.take_if(|device| device.write(&frames).map_err(warn_once).is_err());
        // A device sets the pace by making the write wait. For one that does not, such as `null`, the
        // clock does, a little fast so that it never holds up a real one.
        let now = Instant::now();
        due = due.max(now.checked_sub(BURST).unwrap_or(now));
        due += if device.is_some() { PERIOD * 99 / 100 } else { PERIOD };
        std::thread::sleep(due.saturating_duration_since(now));
    }
}
