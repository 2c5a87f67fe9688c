//! Which assets the storyboard waits for and fetches ahead, and what it shows while it waits.

use std::mem;

use super::Storyboard;
use super::board::Phase;
use super::tree::Id;
use super::wait::Wait;
use crate::Context;
use crate::assets::{Hold, Priority, Want};

/// Ticks that a load may take before the loading screen shows.
const SCREEN_DELAY: u32 = 15;
/// The fewest ticks for which the loading screen then stays.
const SCREEN_LEAST: u32 = 24;

impl<S: 'static> Storyboard<S> {
    /// The wait for the frames that must start. Wherever the game goes first, the screens' own assets
    /// come before all else, and then those of the resource frames.
    pub(super) fn wait_for_goal(&self, cx: &mut Context<S>) -> Wait {
        let (needed, frames) = (self.needed(&cx.story.tree), 0..self.registered);
        if self.kept.is_some() {
            return Wait::new([self.wants(needed.into_iter().filter(|id| !self.alive.contains(id)), cx)]);
        }
        let is_resource = |id: &Id| self.nodes[*id].resource;
        let rest = frames.clone().filter(|id| !is_resource(id) && (self.preload || needed.contains(id)));
        Wait::new([
            self.wants(self.registered..self.nodes.len(), cx),
            self.wants(frames.filter(is_resource), cx),
            self.wants(rest, cx),
        ])
    }

    /// One tick of waiting for assets.
    pub(super) fn wait(&mut self, mut wait: Wait, cx: &mut Context<S>) -> (Phase, bool) {
        let retries = mem::take(&mut cx.story.retries);
        if cx.assets.shown_error.is_some() {
            if !retries {
                return (Phase::Loading(wait), false);
            }
            wait.retry(&mut cx.assets);
            self.hide_screen(cx);
            wait.ticks = wait.ticks.max(SCREEN_DELAY);
        }
        let result = wait.poll(&mut cx.assets);
        cx.assets.shown_progress = wait.progress();
        match result {
            Some(Ok(())) if wait.shown_since.is_none_or(|since| wait.ticks - since >= SCREEN_LEAST) => {
                self.end_wait(&wait, cx);
                return (Phase::Entering(None), true);
            }
            Some(Err(error)) => {
                self.hide_screen(cx);
                (cx.assets.shown_error, wait.shown_since) = (Some(error), None);
                self.show_screen(&self.error_screens.clone(), cx);
            }
            None if wait.ticks >= SCREEN_DELAY => {
                wait.shown_since.get_or_insert(wait.ticks);
                self.show_screen(&self.loading_screens.clone(), cx);
            }
            _ => {}
        }
        wait.ticks = wait.ticks.saturating_add(1);
        (Phase::Loading(wait), false)
    }

    fn end_wait(&mut self, wait: &Wait, cx: &mut Context<S>) {
        // What follows starts from the loading screen, while `last_screen` stays the frame before.
        self.still = self.snapshot(cx).or(self.still.take());
        self.hide_screen(cx);
        self.awaited = wait.holds().collect();
        if self.kept.is_none() {
            let lasts = |id: &Id| self.preload || self.nodes[*id].resource || *id >= self.registered;
            let wants = self.wants((0..self.nodes.len()).filter(lasts), cx);
            self.kept = Some(hold_all(wants, Priority::Needed, cx));
        }
    }

    /// Starts on the frames that are likely to follow those that are open.
    pub(super) fn prefetch(&mut self, cx: &mut Context<S>) {
        let tree = &cx.story.tree;
        let likely = |&id: &Id| [self.followers[id], tree.sibling(id, 1, false), tree.down(id)];
        let frames = self.goal.iter().rev().flat_map(likely).flatten().flat_map(|id| tree.lineage(id));
        let unbuilt: Vec<_> = frames.filter(|&id| self.nodes[id].built.is_none()).collect();
        let handed = cx.story.value.take();
        let wants = self.wants(unbuilt, cx);
        cx.story.value = handed;
        self.prefetched = hold_all(wants, Priority::Prefetch, cx);
        self.awaited.clear();
    }

    fn wants(&self, frames: impl IntoIterator<Item = Id>, cx: &mut Context<S>) -> Vec<Want> {
        let wants = |id: Id| {
            self.speak_for(id, cx);
            self.nodes[id].wants(cx)
        };
        frames.into_iter().flat_map(wants).collect()
    }

    /// Shows the first of these screens whose own assets are in, unless it shows already.
    fn show_screen(&mut self, screens: &[Id], cx: &mut Context<S>) {
        self.speak_for(self.registered, cx);
        let ready = screens.iter().copied().find(|&id| self.nodes[id].build(cx));
        let Some(id) = ready.filter(|_| ready != self.focus) else { return };
        self.stop_screen(cx);
        self.playing = None;
        self.begin_visit(id, &[], cx);
        self.call(id, cx, |frame, cx| frame.starting(cx));
        self.update(id, cx);
    }

    pub(super) fn hide_screen(&mut self, cx: &mut Context<S>) {
        self.stop_screen(cx);
        cx.assets.shown_error = None;
    }

    fn stop_screen(&mut self, cx: &mut Context<S>) {
        if let Some(id) = self.focus.filter(|&id| id >= self.registered) {
            self.call(id, cx, |frame, cx| frame.stopping(cx));
            self.stopped(id, cx);
        }
    }
}

fn hold_all<S>(wants: Vec<Want>, priority: Priority, cx: &mut Context<S>) -> Vec<Hold> {
    wants.into_iter().map(|want| cx.assets.hold(want, priority)).collect()
}
