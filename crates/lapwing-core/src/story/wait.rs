use std::collections::VecDeque;

use crate::assets::{Hold, Priority, Want};
use crate::{LoadError, Loader};

/// A wait for assets, in stages. No load of one stage starts before the stage ahead of it is in.
#[derive(Default)]
pub(super) struct Wait {
    stages: VecDeque<Vec<Want>>,
    /// What has been asked for, in all stages so far.
    asked: Vec<(Want, Hold)>,
    /// How many of those are known to be in.
    done: usize,
    progress: f32,
    pub ticks: u32,
    /// The tick from which the loading screen has shown.
    pub shown_since: Option<u32>,
}

impl Wait {
    pub fn new(stages: impl IntoIterator<Item = Vec<Want>>) -> Self {
        Self { stages: stages.into_iter().collect(), ..Self::default() }
    }

    /// Starts what may start, and gives the result once the wait has ended.
    pub fn poll(&mut self, loader: &mut Loader) -> Option<Result<(), LoadError>> {
        loop {
            let pending = &self.asked[self.done..];
            if pending.iter().any(|(_, hold)| loader.ended(hold).is_none()) {
                let share: f32 = pending.iter().map(|(_, hold)| loader.share_done(hold)).sum();
                let all = self.asked.len() + self.stages.iter().map(Vec::len).sum::<usize>();
                self.progress = self.progress.max(((self.done as f32 + share) / all as f32).min(0.99));
                return None;
            }
            let mut failed = LoadError::default();
            pending
                .iter()
                .filter_map(|(_, hold)| loader.ended(hold)?.as_ref().err())
                .for_each(|e| failed.merge(e));
            if !failed.failures.is_empty() {
                return Some(Err(failed));
            }
            self.done = self.asked.len();
            let Some(stage) = self.stages.pop_front() else {
                self.progress = 1.0;
                return Some(Ok(()));
            };
            self.asked
                .extend(stage.into_iter().map(|want| (want.clone(), loader.hold(want, Priority::Needed))));
        }
    }

    pub fn retry(&mut self, loader: &mut Loader) {
        for (want, hold) in &mut self.asked[self.done..] {
            *hold = loader.hold(want.clone(), Priority::Needed);
        }
    }

    pub fn progress(&self) -> f32 {
        self.progress
    }

    pub fn holds(&self) -> impl Iterator<Item = Hold> {
        self.asked.iter().map(|(_, hold)| hold.clone())
    }
}
