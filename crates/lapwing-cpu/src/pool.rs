//! Threads that sleep between heavy frames.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// Memory, not arithmetic, limits more threads than this.
const MOST_THREADS: usize = 8;

/// Helps the calling thread with borrowed work, and allocates nothing once it has started.
/// Where threads cannot be made, the caller does it all.
pub struct Pool {
    /// How many threads to use, the caller's among them, if not one for each core.
    threads: Option<usize>,
    workers: Option<Vec<JoinHandle<()>>>,
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    posted: Condvar,
    finished: Condvar,
}

#[derive(Default)]
struct State {
    job: Option<&'static (dyn Fn() + Sync)>,
    /// Counts jobs, so that a worker takes each only once.
    round: u64,
    running: usize,
    panicked: bool,
    closed: bool,
}

/// Locks a mutex whose contents stay sound through a panic.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pool {
    pub fn new(threads: Option<usize>) -> Self {
        Self { threads, workers: None, shared: Arc::default() }
    }

    /// Runs `job` here, and on each worker that wakes before that run ends.
    #[expect(unsafe_code)]
    pub fn share(&mut self, job: &(dyn Fn() + Sync)) {
        self.workers.get_or_insert_with(|| {
            let threads =
                self.threads.unwrap_or_else(|| thread::available_parallelism().map_or(1, usize::from));
            let spawn = |_| {
                let shared = self.shared.clone();
                thread::Builder::new().name("lapwing-cpu".into()).spawn(move || shared.work()).ok()
            };
            (1..threads.min(MOST_THREADS)).map_while(spawn).collect()
        });
        // SAFETY: only the lifetime changes. A worker copies the reference out of `State::job` and
        // counts itself in `running` under one lock, and is done with it when it counts itself out.
        // Even if `job` panics, this function goes on to clear `State::job` and wait for `running`
        // to be zero, so no use outlives the borrow.
        let lent = unsafe { std::mem::transmute::<&(dyn Fn() + Sync), &'static (dyn Fn() + Sync)>(job) };
        let mut state = lock(&self.shared.state);
        (state.job, state.round) = (Some(lent), state.round + 1);
        drop(state);
        self.shared.posted.notify_all();

        let outcome = catch_unwind(AssertUnwindSafe(job));

        let mut state = lock(&self.shared.state);
        state.job = None;
        while state.running > 0 {
            state = self.shared.finished.wait(state).unwrap_or_else(PoisonError::into_inner);
        }
        let panicked = std::mem::take(&mut state.panicked);
        drop(state);
        outcome.unwrap_or_else(|panic| resume_unwind(panic));
        assert!(!panicked, "a thread of the renderer panicked");
    }
}

impl Shared {
    fn work(&self) {
        let (mut state, mut done) = (lock(&self.state), 0);
        while !state.closed {
            let Some(job) = state.job.filter(|_| state.round != done) else {
                state = self.posted.wait(state).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            (done, state.running) = (state.round, state.running + 1);
            drop(state);
            let outcome = catch_unwind(AssertUnwindSafe(job));
            state = lock(&self.state);
            state.panicked |= outcome.is_err();
            state.running -= 1;
            self.finished.notify_one();
        }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        lock(&self.shared.state).closed = true;
        self.shared.posted.notify_all();
        for worker in self.workers.take().into_iter().flatten() {
            // A worker catches every panic, so it has nothing to report.
            let _ = worker.join();
        }
    }
}
