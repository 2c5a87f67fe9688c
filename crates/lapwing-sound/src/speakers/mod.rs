//! The sound device, on a thread of its own.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "cpal.rs")]
mod system;

use std::fmt::Display;
use std::sync::Once;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use lapwing_core::SoundCommand;

/// How long to wait before trying again for a device.
const RETRY: Duration = Duration::from_secs(1);

/// The system's sound device. The first order opens it, and no order waits for it. While there is
/// none, there is silence, and one warning in the log.
#[derive(Default)]
pub struct Speakers {
    thread: Option<Thread>,
    paused: bool,
}

struct Thread {
    messages: Sender<Message>,
    /// Disconnects when the thread ends.
    ended: Receiver<()>,
}

struct Message {
    commands: Vec<SoundCommand>,
    paused: Option<bool>,
}

impl Speakers {
    /// Carries out orders, together.
    pub fn obey(&mut self, commands: Vec<SoundCommand>) {
        if !commands.is_empty() {
            let paused = (self.thread.is_none() && self.paused).then_some(true);
            self.thread.get_or_insert_with(Thread::start).send(Message { commands, paused });
        }
    }

    /// Holds every sound where it is, or lets go.
    pub fn set_paused(&mut self, paused: bool) {
        if std::mem::replace(&mut self.paused, paused) != paused
            && let Some(thread) = &self.thread
        {
            thread.send(Message { commands: Vec::new(), paused: Some(paused) });
        }
    }
}

/// Lets the sound fall silent without a click, but does not hang on a device that does.
impl Drop for Speakers {
    fn drop(&mut self) {
        self.set_paused(true);
        if let Some(Thread { messages, ended }) = self.thread.take() {
            drop(messages);
            ended.recv_timeout(Duration::from_millis(250)).ok();
        }
    }
}

impl Thread {
    fn start() -> Self {
        let ((messages, inbox), (running, ended)) = (channel(), channel());
        let started = std::thread::Builder::new().name("sound".into()).spawn(move || {
            system::play(&inbox);
            drop(running);
        });
        if let Err(cause) = started {
            warn_once(cause);
        }
        Self { messages, ended }
    }

    fn send(&self, message: Message) {
        // A thread that could not start has been warned of.
        self.messages.send(message).ok();
    }
}

fn warn_once(cause: impl Display) {
    static WARNED: Once = Once::new();
    WARNED.call_once(|| {
        log::warn!("there is no sound device, so the game is silent until there is one: {cause}")
    });
}
