//! The way from one set of open frames to another: leave, load, enter.

use std::mem;

use super::board::{Phase, Playing};
use super::tree::Id;
use super::wait::Wait;
use super::{Storyboard, Tree};
use crate::assets::{Priority, Want};
use crate::{Context, Error, Frame, Time};

/// Moves that one tick follows. Frames that jump to each other for ever still let pictures through.
const MOVES_PER_TICK: u32 = 8;
/// Ticks that a load may take before the loading screen shows, and the least for which it then stays.
const LOADING_SCREEN: (u32, u32) = (15, 24);

impl<S: 'static> Storyboard<S> {
    /// Goes as far as it can on this tick.
    pub(super) fn advance(&mut self, cx: &mut Context<S>) {
        let mut moves = 0;
        loop {
            cx.story.queued = cx.saves.depart().or(cx.story.queued.take());
            if cx.story.queued.is_some() && moves == MOVES_PER_TICK {
                return;
            }
            moves += u32::from(self.take_move(cx));
            let (phase, goes_on) = match mem::replace(&mut self.phase, Phase::Over) {
                Phase::New => (Phase::Booting(self.boot(cx)), true),
                Phase::Booting(wait) => self.wait(wait, true, cx),
                Phase::Leaving(lingering) => self.leave(lingering, cx),
                Phase::Loading(wait) => self.wait(wait, false, cx),
                Phase::Entering(lingering) => self.enter(lingering, cx),
                rest => (rest, false),
            };
            self.phase = phase;
            let asked = cx.story.queued.is_some() || (cx.story.quits && !self.goal.is_empty());
            if !(goes_on || asked) || self.is_over() || cx.story.fault.is_some() {
                return;
            }
        }
    }

    /// Sets out on the queued move, if there is one, and says whether there was.
    fn take_move(&mut self, cx: &mut Context<S>) -> bool {
        let queued = cx.story.queued.take();
        let asked = queued.is_some();
        if cx.story.quits {
            if !self.goal.is_empty() {
                if let Some(error) = cx.assets.shown_error.clone() {
                    cx.story.fail(Error::Load(error));
                }
                self.set_out(Vec::new(), cx);
            }
        } else if let Some(queued) = queued
            && let Some(goal) = queued.apply(&cx.story.tree, &self.goal, &self.before)
        {
            let top = goal.last().copied();
            self.renews = top.filter(|_| queued.fresh);
            self.restarts =
                top.filter(|_| queued.fresh || (top == self.focus && top == self.goal.last().copied()));
            (cx.story.value, self.next_transition) = (queued.value, queued.transition);
            self.set_out(goal, cx);
        }
        asked
    }

    fn set_out(&mut self, goal: Vec<Id>, cx: &mut Context<S>) {
        let left = mem::replace(&mut self.goal, goal);
        if let Some(from) = self.focus.filter(|&id| id < self.registered) {
            self.capture(cx);
            if !matches!(self.phase, Phase::Leaving(_)) {
                (cx.story.previous, self.before) = (Some(from), left);
                self.followers[from] = self.goal.last().copied();
            }
        }
        match self.phase {
            // The resource frames come first wherever the game goes.
            Phase::Booting(_) if !self.goal.is_empty() => return,
            Phase::Leaving(Some((id, _))) => self.stopped(id, cx),
            _ => self.hide_screen(cx),
        }
        self.phase = Phase::Leaving(None);
    }

    /// The frames that must be alive at the goal, in the order in which they start.
    fn needed(&self, tree: &Tree) -> Vec<Id> {
        let mut needed = Vec::new();
        for id in self.goal.iter().flat_map(|&id| tree.lineage(id)) {
            if !needed.contains(&id) {
                needed.push(id);
            }
        }
        needed
    }

    /// Stops one frame that the goal has no use for, or finds that there is none left.
    fn leave(&mut self, lingering: Option<(Id, u64)>, cx: &mut Context<S>) -> (Phase, bool) {
        let tree = &cx.story.tree;
        let needed = if cx.saves.is_leaving() { Vec::new() } else { self.needed(tree) };
        let must_stop =
            |id: &Id| !needed.contains(id) || self.restarts.is_some_and(|r| tree.lineage(*id).contains(&r));
        let Some((id, calls)) = lingering.or_else(|| Some((self.alive.iter().copied().rfind(must_stop)?, 0)))
        else {
            return (self.left(cx), true);
        };
        if calls > 0 {
            self.capture(cx);
        }
        if self.lingers(id, calls, cx, |frame, cx| frame.stopping(cx)) {
            self.set_focus(Some(id), &self.before.clone(), cx);
            return (Phase::Leaving(Some((id, calls + 1))), false);
        }
        self.stopped(id, cx);
        (Phase::Leaving(None), true)
    }

    fn stopped(&mut self, id: Id, cx: &mut Context<S>) {
        self.alive.retain(|&other| other != id);
        if self.focus == Some(id) {
            self.set_focus(None, &[], cx);
        }
        if self.nodes[id].transient {
            self.release(id, cx);
        }
        cx.audio.disown(id);
    }

    pub(super) fn release(&mut self, id: Id, cx: &mut Context<S>) {
        self.speak_for(id, cx);
        self.nodes[id].release(cx);
        self.save(cx);
    }

    /// All that had to stop has stopped.
    fn left(&mut self, cx: &mut Context<S>) -> Phase {
        self.set_focus(None, &[], cx);
        self.restarts = None;
        self.turn_page(cx);
        if self.goal.is_empty() {
            (0..self.nodes.len()).rev().for_each(|id| self.release(id, cx));
            return Phase::Over;
        }
        self.pause_all_but(self.goal.last().copied(), cx);
        let mut wants = Vec::new();
        for id in self.needed(&cx.story.tree) {
            if self.alive.contains(&id) {
                continue;
            }
            self.speak_for(id, cx);
            if self.renews.take_if(|renewed| *renewed == id).is_some() || self.nodes[id].is_stale(cx) {
                self.release(id, cx);
            }
            wants.extend(self.nodes[id].wants(cx));
        }
        Phase::Loading(Wait::new([wants]))
    }

    fn pause_all_but(&mut self, active: Option<Id>, cx: &mut Context<S>) {
        for id in self.alive.clone().into_iter().rev().filter(|&id| Some(id) != active) {
            if self.set_paused(id, true) {
                self.call(id, cx, |frame, cx| frame.pause(cx));
            }
        }
    }

    /// Says whether that changed anything.
    fn set_paused(&mut self, id: Id, paused: bool) -> bool {
        self.nodes[id].built.as_mut().is_some_and(|built| mem::replace(&mut built.paused, paused) != paused)
    }

    fn boot(&mut self, cx: &Context<S>) -> Wait {
        let wants = |pick: &dyn Fn(Id) -> bool| -> Vec<Want> {
            (0..self.nodes.len()).filter(|&id| pick(id)).flat_map(|id| self.nodes[id].wants(cx)).collect()
        };
        let first = cx.story.tree.lineage(0);
        Wait::new([
            wants(&|id| id >= self.registered),
            wants(&|id| self.nodes[id].resource),
            wants(&|id| {
                id < self.registered && !self.nodes[id].resource && (self.preload || first.contains(&id))
            }),
        ])
    }

    /// One tick of waiting for assets.
    fn wait(&mut self, mut wait: Wait, booting: bool, cx: &mut Context<S>) -> (Phase, bool) {
        let (delay, least) = LOADING_SCREEN;
        if mem::take(&mut cx.story.retries) && cx.assets.shown_error.is_some() {
            wait.retry(&mut cx.assets);
            self.hide_screen(cx);
            wait.ticks = wait.ticks.max(delay);
        }
        let result = wait.poll(&mut cx.assets);
        cx.assets.shown_progress = wait.progress();
        match result {
            Some(Ok(())) if wait.shown_since.is_none_or(|since| wait.ticks >= since + least) => {
                if self.focus.is_some() {
                    // A transition starts from what is on screen, not from the frame before.
                    let frame_screen = cx.story.last_screen.take();
                    self.capture(cx);
                    self.play_transition(cx);
                    cx.story.last_screen = frame_screen;
                }
                self.hide_screen(cx);
                // Held until the frames are built, and hold them for themselves.
                self.prefetched = wait.holds().collect();
                if booting {
                    self.keep_assets(cx);
                    return (Phase::Leaving(None), true);
                }
                return (Phase::Entering(None), true);
            }
            Some(Err(error)) if cx.assets.shown_error.is_none() => {
                self.hide_screen(cx);
                (cx.assets.shown_error, wait.shown_since) = (Some(error), None);
                self.show_screen(&self.error_screens.clone(), cx);
            }
            None if wait.ticks >= delay && wait.shown_since.is_none() => {
                wait.shown_since = Some(wait.ticks);
                self.show_screen(&self.loading_screens.clone(), cx);
            }
            _ => {}
        }
        wait.ticks = wait.ticks.saturating_add(1);
        (if booting { Phase::Booting(wait) } else { Phase::Loading(wait) }, false)
    }

    fn keep_assets(&mut self, cx: &mut Context<S>) {
        let lasting = self
            .nodes
            .iter()
            .enumerate()
            .filter(|(id, node)| self.preload || node.resource || *id >= self.registered);
        let wants: Vec<_> = lasting.flat_map(|(_, node)| node.wants(cx)).collect();
        self.kept = wants.into_iter().map(|want| cx.assets.hold(want, Priority::Needed)).collect();
    }

    /// Shows the first of these screens whose own assets are in.
    fn show_screen(&mut self, screens: &[Id], cx: &mut Context<S>) {
        let Some(id) = screens.iter().copied().find(|&id| self.nodes[id].build(cx)) else { return };
        self.playing = None;
        self.begin_visit(id, &[], cx);
        self.call(id, cx, |frame, cx| frame.starting(cx));
        self.update(id, cx);
    }

    fn hide_screen(&mut self, cx: &mut Context<S>) {
        if let Some(id) = self.focus.filter(|&id| id >= self.registered) {
            self.call(id, cx, |frame, cx| frame.stopping(cx));
            self.set_focus(None, &[], cx);
        }
        cx.assets.shown_error = None;
    }

    fn begin_visit(&mut self, id: Id, below: &[Id], cx: &mut Context<S>) {
        self.visits += 1;
        if let Some(built) = &mut self.nodes[id].built {
            (built.visit, built.ticks, built.paused) = (self.visits, 0, false);
        }
        self.set_focus(Some(id), below, cx);
    }

    /// Starts one frame that the goal needs, or finds that there is none left.
    fn enter(&mut self, lingering: Option<(Id, u64)>, cx: &mut Context<S>) -> (Phase, bool) {
        let goal = self.goal.clone();
        let missing = || self.needed(&cx.story.tree).into_iter().find(|id| !self.alive.contains(id));
        let Some((id, calls)) = lingering.or_else(|| Some((missing()?, 0))) else {
            self.arrive(&goal, cx);
            return (Phase::Running, false);
        };
        if calls == 0 {
            self.pause_all_but(None, cx);
            self.speak_for(id, cx);
            cx.time.elapsed = 0.0;
            // A parent's hooks may have changed the state that this frame's list is made from.
            if !self.nodes[id].build(cx) {
                return (Phase::Loading(Wait::new([self.nodes[id].wants(cx)])), false);
            }
            self.alive.push(id);
            self.begin_visit(id, &goal, cx);
            self.play_transition(cx);
        }
        let lingers = self.lingers(id, calls, cx, |frame, cx| frame.starting(cx));
        (Phase::Entering(lingers.then_some((id, calls + 1))), !lingers)
    }

    fn arrive(&mut self, goal: &[Id], cx: &mut Context<S>) {
        let Some(&top) = goal.last() else { return };
        self.pause_all_but(Some(top), cx);
        self.set_focus(Some(top), goal, cx);
        self.play_transition(cx);
        if self.set_paused(top, false) {
            self.call(top, cx, |frame, cx| frame.resume(cx));
        } else {
            // No frame is drawn before its first update, and one that moves on at once is never seen.
            self.update(top, cx);
        }
        cx.story.last_screen = None;
        let tree = &cx.story.tree;
        let likely = [self.followers[top], tree.sibling(top, 1, false), tree.down(top)];
        let unbuilt = likely
            .into_iter()
            .flatten()
            .flat_map(|id| tree.lineage(id))
            .filter(|&id| self.nodes[id].built.is_none());
        let handed = cx.story.value.take();
        let wants: Vec<_> = unbuilt.flat_map(|id| self.nodes[id].wants(cx)).collect();
        cx.story.value = handed;
        self.prefetched = wants.into_iter().map(|want| cx.assets.hold(want, Priority::Prefetch)).collect();
    }

    fn play_transition(&mut self, cx: &Context<S>) {
        if let Some((transition, old)) = self.next_transition.take().zip(cx.story.last_screen()) {
            self.playing = Some(Playing { transition, old, ticks: 0 });
        }
    }

    /// Calls `starting` or `stopping`, and says whether it must be called again.
    fn lingers(
        &mut self,
        id: Id,
        calls: u64,
        cx: &mut Context<S>,
        hook: fn(&mut dyn Frame<S>, &mut Context<S>),
    ) -> bool {
        if calls > 0 && cx.story.skips {
            return false;
        }
        cx.story.lingers = false;
        self.call(id, cx, |frame, cx| {
            cx.time.elapsed = Time::seconds(calls);
            hook(frame, cx);
        });
        cx.story.lingers && !cx.story.skips && cx.story.queued.is_none()
    }
}
