//! Saves, written beside the game's thread.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use lapwing_core::{Event, MemoryStorage, Simulation, Storage, StorageRequest};
use winit::event_loop::EventLoopProxy;

use crate::{DiskStorage, Options};

/// Answers a game's storage requests on a thread, which starts with the first of them.
pub(super) struct Keeper {
    storage: Option<Box<dyn Storage + Send>>,
    thread: Option<(Sender<StorageRequest>, Receiver<Event>)>,
    unanswered: bool,
    /// Woken by each answer, so that a save goes on while the window is hidden.
    window: Option<EventLoopProxy<()>>,
}

impl Keeper {
    /// A run with no player stays away from the player's saves.
    pub fn headless(options: &Options) -> Self {
        match &options.saves {
            Some(root) => Self::new(DiskStorage::new(root), None),
            None => Self::new(MemoryStorage::default(), None),
        }
    }

    pub fn for_player(options: &Options, window: EventLoopProxy<()>) -> Self {
        Self::new(options.saves.as_ref().map_or_else(DiskStorage::of_user, DiskStorage::new), Some(window))
    }

    fn new(storage: impl Storage + Send + 'static, window: Option<EventLoopProxy<()>>) -> Self {
        Self { storage: Some(Box::new(storage)), thread: None, unanswered: false, window }
    }

    /// Hands in an answer if one is ready, and passes on the next request, without waiting.
    pub fn exchange(&mut self, game: &mut dyn Simulation) {
        let answer = self.thread.as_ref().and_then(|(_, answers)| answers.try_recv().ok());
        self.pass(answer, game);
    }

    /// Waits until the game asks for nothing more.
    pub fn settle(&mut self, game: &mut dyn Simulation) {
        self.pass(None, game);
        while self.unanswered
            && let Some(answer) = self.thread.as_ref().and_then(|(_, answers)| answers.recv().ok())
        {
            self.pass(Some(answer), game);
        }
    }

    fn pass(&mut self, answer: Option<Event>, game: &mut dyn Simulation) {
        if let Some(answer) = answer {
            self.unanswered = false;
            game.send(answer);
        }
        let Some(request) = game.storage_request() else { return };
        if let Some(mut storage) = self.storage.take() {
            let ((requests, queue), (answer, answers)) = (channel::<StorageRequest>(), channel());
            let window = self.window.take();
            thread::spawn(move || {
                for request in queue {
                    drop(answer.send(request.run(&mut *storage)));
                    window.as_ref().inspect(|window| window.send_event(()).unwrap_or(()));
                }
            });
            self.thread = Some((requests, answers));
        }
        self.unanswered = self.thread.as_ref().is_some_and(|(requests, _)| requests.send(request).is_ok());
    }
}
