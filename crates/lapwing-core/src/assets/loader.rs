//! The table of assets that are loaded or on their way.

use std::collections::{BTreeMap, VecDeque};
use std::marker::PhantomData;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Weak};

use lapwing_draw::Image;
use rustc_hash::FxHashMap;

use super::job::Outcome;
use super::load::{Key, Shared};
use super::{Asset, Finished, Job, Load, LoadError, Want, resolve};
use crate::{Request, TICKS_PER_SECOND};

/// Loads assets in the background, once for each path, and frees those that nothing holds.
pub struct Loader {
    ids: FxHashMap<Key, u64>,
    entries: FxHashMap<u64, Entry>,
    /// Entries that may be ready for a job: the needed ones, and the prefetched ones.
    queues: [VecDeque<u64>; 2],
    /// The entry of each job that is out, and the tick on which it went out.
    running: BTreeMap<u64, (u64, u64)>,
    next_id: u64,
    tick: u64,
    /// The tick on which a job last finished or made progress. A job that queues behind others that
    /// make progress has not stalled.
    last_life: u64,
    dropped: (Sender<u64>, Receiver<u64>),
    pub(crate) requests: Vec<Request>,
    pub(crate) shown_progress: f32,
    pub(crate) shown_error: Option<LoadError>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Priority {
    Needed,
    Prefetch,
}

/// Keeps an asset loading, and then loaded.
#[derive(Clone, Debug)]
pub(crate) struct Hold(Arc<Claim>);

#[derive(Debug)]
pub(super) struct Claim {
    entry: u64,
    dropped: Sender<u64>,
}

impl Drop for Claim {
    fn drop(&mut self) {
        // If the loader has gone, so has the entry.
        let _ = self.dropped.send(self.entry);
    }
}

/// An asset asked for with [`Loader::load`]. Dropping it cancels the load, or frees the asset.
#[derive(Clone, Debug)]
pub struct Pending<T>(Hold, PhantomData<fn() -> T>);

struct Entry {
    want: Want,
    claim: Weak<Claim>,
    priority: Priority,
    stage: Stage,
    /// The share of its own file that has arrived.
    read: f32,
    needs: Vec<Hold>,
    /// The entries that wait for this one.
    waiters: Vec<u64>,
}

enum Stage {
    Queued(Option<Load>),
    Running,
    /// For this many of its needs.
    Waiting(Load, usize),
    Ended(Result<Shared, LoadError>),
}

impl Loader {
    /// Seconds with no sign of life from any load, after which those that were under way for so long fail.
    pub const TIME_OUT: u32 = 30;
    /// How many prefetches are under way at once, so that a needed file never queues behind many.
    const PREFETCH_JOBS: usize = 4;
    /// How deep files may need other files.
    const MAX_DEPTH: usize = 64;

    /// An empty loader. An engine has its own; this is for tools that load without a game.
    pub fn new() -> Self {
        Self {
            ids: FxHashMap::default(),
            entries: FxHashMap::default(),
            queues: Default::default(),
            running: BTreeMap::new(),
            next_id: 0,
            tick: 0,
            last_life: 0,
            dropped: channel(),
            requests: Vec::new(),
            shown_progress: 0.0,
            shown_error: None,
        }
    }

    /// Starts to load an asset, unless it is loaded or on its way. One that failed is tried again.
    pub fn load<T: Asset>(&mut self, path: &str) -> Pending<T> {
        Pending(self.hold(Want::of::<T>(&resolve("", path)), Priority::Needed), PhantomData)
    }

    /// As [`Loader::load`], but only while nothing that is needed is loading.
    pub fn prefetch<T: Asset>(&mut self, path: &str) -> Pending<T> {
        Pending(self.hold(Want::of::<T>(&resolve("", path)), Priority::Prefetch), PhantomData)
    }

    /// The asset or its failure, once the load has ended.
    pub fn get<T: Asset>(&self, pending: &Pending<T>) -> Option<Result<&T, &LoadError>> {
        match self.ended(&pending.0)? {
            Ok(asset) => asset.downcast_ref().map(Ok),
            Err(error) => Some(Err(error)),
        }
    }

    /// The asset or its failure, for a tool that has run every job.
    ///
    /// # Errors
    /// The files that failed, or that the load has not ended.
    pub fn settled<T: Asset>(&self, pending: &Pending<T>) -> Result<T, LoadError> {
        let path = self.entries.get(&pending.0.0.entry).map_or("", |entry| &entry.want.key.path);
        self.get(pending).map_or_else(
            || Err(LoadError::new(path, "the load stopped")),
            |result| result.cloned().map_err(Clone::clone),
        )
    }

    /// For a loading screen: how much of what the game waits for is in. It never falls, and is 1
    /// only when all is usable.
    pub fn progress(&self) -> f32 {
        self.shown_progress
    }

    /// For an error screen: why the game cannot go on.
    pub fn error(&self) -> Option<&LoadError> {
        self.shown_error.as_ref()
    }

    /// How many assets are loaded or on their way.
    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// Whether no job is under way.
    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// The next job that should start, for a platform.
    pub fn next_job(&mut self) -> Option<Job> {
        let needed = |(id, _): &(u64, u64)| {
            self.entries.get(id).is_some_and(|entry| entry.priority == Priority::Needed)
        };
        let spare = self.running.len() < Self::PREFETCH_JOBS && !self.running.values().any(needed);
        loop {
            let [first, second] = &mut self.queues;
            let id = first.pop_front().or_else(|| second.pop_front_if(|_| spare))?;
            if let Some(entry) = self.entries.get_mut(&id)
                && let Stage::Queued(resumed) = &mut entry.stage
                && entry.claim.strong_count() > 0
            {
                let resumed = resumed.take();
                entry.stage = Stage::Running;
                self.next_id += 1;
                self.running.insert(self.next_id, (id, self.tick));
                return Some(Job {
                    id: self.next_id,
                    want: entry.want.clone(),
                    claim: entry.claim.clone(),
                    resumed,
                });
            }
        }
    }

    /// Takes the result of a job. One that comes after its load was cancelled is dropped.
    pub fn finish_job(&mut self, finished: Finished) {
        self.last_life = self.tick;
        let Some((id, _)) = self.running.remove(&finished.id) else { return };
        match finished.outcome {
            Outcome::Loaded(asset) => self.end(id, Ok(asset)),
            Outcome::Failed(error) => self.end(id, Err(error)),
            Outcome::Waiting(load) => self.wait(id, load),
        }
    }

    /// Notes that more of a job's file has arrived, and what share of it, if that is known.
    pub fn job_progress(&mut self, job: u64, share: Option<f32>) {
        if let Some(entry) = self.running.get(&job).and_then(|(id, _)| self.entries.get_mut(id)) {
            (self.last_life, entry.read) = (self.tick, entry.read.max(share.unwrap_or(0.0).min(1.0)));
        }
    }

    pub(crate) fn hold(&mut self, want: Want, priority: Priority) -> Hold {
        let known = self.ids.get(&want.key).and_then(|id| self.entries.get_mut(id).map(|entry| (*id, entry)));
        let id = match known {
            // A failure stays with those who saw it. Whoever asks now gets a fresh try.
            Some((id, entry)) if entry.is_reusable() => id,
            _ => {
                self.next_id += 1;
                self.ids.insert(want.key.clone(), self.next_id);
                let (claim, stage, needs, waiters) =
                    (Weak::new(), Stage::Queued(None), Vec::new(), Vec::new());
                self.entries
                    .insert(self.next_id, Entry { want, claim, priority, stage, read: 0.0, needs, waiters });
                self.queues[priority as usize].push_back(self.next_id);
                self.next_id
            }
        };
        self.hurry(id, priority);
        let known = self.entries.get(&id).and_then(|entry| entry.claim.upgrade());
        let claim = known.unwrap_or_else(|| Arc::new(Claim { entry: id, dropped: self.dropped.0.clone() }));
        self.entries.entry(id).and_modify(|entry| entry.claim = Arc::downgrade(&claim));
        Hold(claim)
    }

    pub(super) fn loaded(&self, want: &Want) -> Option<&Shared> {
        match &self.entries.get(self.ids.get(&want.key)?)?.stage {
            Stage::Ended(Ok(asset)) => Some(asset),
            _ => None,
        }
    }

    pub(crate) fn ended(&self, hold: &Hold) -> Option<&Result<Shared, LoadError>> {
        match &self.entries.get(&hold.0.entry)?.stage {
            Stage::Ended(result) => Some(result),
            _ => None,
        }
    }

    /// An estimate from 0 to 1, which may fall when more files turn out to be needed.
    pub(crate) fn share_done(&self, hold: &Hold) -> f32 {
        let Some(entry) = self.entries.get(&hold.0.entry) else { return 0.0 };
        match (&entry.stage, entry.needs.len()) {
            (Stage::Ended(_), _) => 1.0,
            (_, 0) => entry.read * 0.5,
            (_, count) => {
                0.5 + 0.45 * entry.needs.iter().map(|need| self.share_done(need)).sum::<f32>() / count as f32
            }
        }
    }

    /// Frees what nothing holds any more, and fails what has stalled.
    pub(crate) fn end_tick(&mut self) {
        while let Ok(id) = self.dropped.1.try_recv() {
            if self.entries.get(&id).is_some_and(|entry| entry.claim.strong_count() == 0)
                && let Some(entry) = self.entries.remove(&id)
                && self.ids.get(&entry.want.key) == Some(&id)
            {
                self.ids.remove(&entry.want.key);
            }
        }
        self.running.retain(|_, (id, _)| self.entries.contains_key(id));
        self.tick += 1;
        let patience = u64::from(Self::TIME_OUT * TICKS_PER_SECOND);
        if self.tick - self.last_life >= patience {
            while let Some(oldest) = self.running.first_entry()
                && self.tick - oldest.get().1 >= patience
            {
                let (id, _) = oldest.remove();
                self.fail(id, format!("the load timed out: nothing arrived for {} seconds", Self::TIME_OUT));
            }
        }
    }

    fn hurry(&mut self, id: u64, priority: Priority) {
        if let Some(entry) = self.entries.get_mut(&id).filter(|entry| priority < entry.priority) {
            entry.priority = priority;
            self.queues[priority as usize].push_back(id);
            entry.needs.clone().iter().for_each(|need| self.hurry(need.0.entry, priority));
        }
    }

    fn wait(&mut self, id: u64, mut load: Load) {
        let Some(priority) = self.entries.get(&id).map(|entry| entry.priority) else { return };
        let needs: Vec<_> = load.wanted.drain(..).map(|want| self.hold(want, priority)).collect();
        let Some(above) = self.waiting_for(id) else {
            return self.fail(id, format!("files need other files more than {} deep", Self::MAX_DEPTH));
        };
        let mut missing = 0;
        for need in &needs {
            let Some(entry) = self.entries.get_mut(&need.0.entry) else { continue };
            if let Stage::Ended(result) = &entry.stage {
                load.arrived.insert(entry.want.key.clone(), result.clone());
            } else if above.contains(&need.0.entry) {
                let cause = format!("it needs `{}`, which needs it in turn", entry.want.key.path);
                return self.fail(id, cause);
            } else {
                entry.waiters.push(id);
                missing += 1;
            }
        }
        self.entries.entry(id).and_modify(|entry| {
            entry.needs.extend(needs);
            entry.stage = Stage::Waiting(load, missing);
        });
        self.wake(id);
    }

    /// An entry and all that wait for it, however indirectly. `None` if they stand too deep.
    fn waiting_for(&self, id: u64) -> Option<Vec<u64>> {
        let (mut all, mut level) = (Vec::new(), vec![id]);
        for _ in 0..Self::MAX_DEPTH {
            all.extend(&level);
            level = level
                .iter()
                .filter_map(|id| self.entries.get(id))
                .flat_map(|entry| &entry.waiters)
                .copied()
                .collect();
            level.sort_unstable();
            level.dedup();
        }
        level.is_empty().then_some(all)
    }

    /// Queues an entry again if it waits for nothing more.
    fn wake(&mut self, id: u64) {
        if let Some(entry) =
            self.entries.get_mut(&id).filter(|entry| matches!(entry.stage, Stage::Waiting(_, 0)))
            && let Stage::Waiting(load, _) = std::mem::replace(&mut entry.stage, Stage::Running)
        {
            entry.stage = Stage::Queued(Some(load));
            self.queues[entry.priority as usize].push_front(id);
        }
    }

    fn fail(&mut self, id: u64, cause: String) {
        if let Some(entry) = self.entries.get(&id) {
            self.end(id, Err(LoadError::new(&*entry.want.key.path, cause)));
        }
    }

    fn end(&mut self, id: u64, result: Result<Shared, LoadError>) {
        let Some(entry) = self.entries.get_mut(&id) else { return };
        if let Some(image) = result.as_ref().ok().and_then(|asset| asset.downcast_ref::<Image>()) {
            self.requests.push(Request::Upload(image.texture()));
        }
        self.requests.extend(result.as_ref().ok().and_then(|asset| crate::audio::preparation(&**asset)));
        entry.stage = Stage::Ended(result.clone());
        let key = entry.want.key.clone();
        for waiter in std::mem::take(&mut entry.waiters) {
            if let Some(Entry { stage: Stage::Waiting(load, missing), .. }) = self.entries.get_mut(&waiter) {
                load.arrived.insert(key.clone(), result.clone());
                *missing -= 1;
                self.wake(waiter);
            }
        }
    }
}

impl Entry {
    /// Not if it failed, nor if it was let go while under way, since its job may have been dropped.
    fn is_reusable(&self) -> bool {
        match &self.stage {
            Stage::Ended(result) => result.is_ok(),
            _ => self.claim.strong_count() > 0,
        }
    }
}

impl Default for Loader {
    fn default() -> Self {
        Self::new()
    }
}
