use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;

use lapwing_core::{Finished, Job, Loader, Source};

type Wake = Box<dyn Fn() + Send + Sync>;

/// Threads that read and decode files, one for each core.
pub struct Workers {
    jobs: Sender<Job>,
    /// One answer for each job: `None` if it was no longer wanted.
    answers: Receiver<Option<Finished>>,
    unanswered: usize,
    wake: Arc<OnceLock<Wake>>,
}

impl Workers {
    /// Starts the threads. They end when this is dropped.
    pub fn new(source: Arc<dyn Source>) -> Self {
        let ((jobs, queue), (answer, answers)) = (channel::<Job>(), channel());
        let (queue, wake) = (Arc::new(Mutex::new(queue)), Arc::new(OnceLock::<Wake>::new()));
        for _ in 0..thread::available_parallelism().map_or(2, |cores| cores.get().clamp(2, 8)) {
            let (queue, answer, source, wake) = (queue.clone(), answer.clone(), source.clone(), wake.clone());
            let next = move || queue.lock().ok()?.recv().ok();
            thread::spawn(move || {
                give_way();
                while let Some(job) = next() {
                    if answer.send(job.is_wanted().then(|| job.run(&*source))).is_err() {
                        return;
                    }
                    wake.get().inspect(|wake| wake());
                }
            });
        }
        Self { jobs, answers, unanswered: 0, wake }
    }

    /// Has `wake` called, on a worker's thread, whenever a job ends.
    pub(super) fn wake_with(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }

    /// Hands in what has finished and starts what may start, without waiting.
    pub fn exchange(&mut self, loader: &mut Loader) {
        while let Ok(answer) = self.answers.try_recv() {
            self.hand_in(answer, loader);
        }
        while let Some(job) = loader.next_job() {
            self.unanswered += usize::from(self.jobs.send(job).is_ok());
        }
    }

    /// Waits until every load has ended.
    pub fn settle(&mut self, loader: &mut Loader) {
        self.exchange(loader);
        while self.unanswered > 0
            && let Ok(answer) = self.answers.recv()
        {
            self.hand_in(answer, loader);
            self.exchange(loader);
        }
    }

    fn hand_in(&mut self, answer: Option<Finished>, loader: &mut Loader) {
        self.unanswered -= 1;
        answer.into_iter().for_each(|finished| loader.finish_job(finished));
    }
}

/// Lets the game's thread go first when every core is decoding.
fn give_way() {
    // Only on Linux does this apply to the calling thread alone. If it fails, loads merely compete.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(10);
}
