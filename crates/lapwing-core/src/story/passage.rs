//! The way from one set of open frames to another: leave, load, enter.

use std::mem;

use super::board::{Phase, Playing};
use super::tree::Id;
use super::{Storyboard, Tree};
use crate::{Context, Error, Frame, Time};

/// Moves that one tick follows. Frames that jump to each other for ever still let pictures through.
const MOVES_PER_TICK: u32 = 8;

impl<S: 'static> Storyboard<S> {
    /// Goes as far as it can on this tick.
    pub(super) fn advance(&mut self, cx: &mut Context<S>) {
        let (mut moves, mut goes_on) = (0, true);
        while cx.story.fault.is_none() {
            cx.story.queued = cx.saves.depart().or(cx.story.queued.take());
            if moves >= MOVES_PER_TICK && cx.story.queued.is_some() && !cx.story.quits {
                break;
            }
            let moved = self.take_move(cx);
            if !(moved || goes_on) {
                break;
            }
            moves += u32::from(moved);
            (self.phase, goes_on) = match mem::replace(&mut self.phase, Phase::Over) {
                Phase::Leaving(lingering) => self.leave(lingering, cx),
                Phase::Loading(wait) => self.wait(wait, cx),
                Phase::Entering(lingering) => self.enter(lingering, cx),
                rest => (rest, false),
            };
        }
        self.abandoned.clear();
    }

    /// Sets out on the queued move, if there is one that leads anywhere, and says whether it did.
    fn take_move(&mut self, cx: &mut Context<S>) -> bool {
        let queued = cx.story.queued.take();
        if cx.story.quits {
            let is_news = !self.goal.is_empty();
            if is_news {
                if let Some(error) = cx.assets.shown_error.clone() {
                    cx.story.fail(Error::Load(error));
                }
                self.set_out(Vec::new(), cx);
            }
            return is_news;
        }
        // A move from a frame that is stopping takes the place of the one under way, and so starts
        // where that did. Otherwise a second `pop` from one overlay would close two.
        let replaces = matches!(self.phase, Phase::Leaving(_)) && !self.before.is_empty();
        let open = if replaces { &self.before } else { &self.goal };
        let Some(queued) = queued else { return false };
        let Some(goal) = queued.apply(&cx.story.tree, open, &self.before) else { return false };
        let top = goal.last().copied();
        self.renews = top.filter(|_| queued.fresh);
        self.restarts = top.filter(|_| queued.fresh || (top == self.focus && top == open.last().copied()));
        // A transition that has not begun goes along to wherever the game is sent on.
        self.next_transition = queued.transition.or(self.next_transition.take());
        cx.story.value = queued.value;
        self.set_out(goal, cx);
        true
    }

    fn set_out(&mut self, goal: Vec<Id>, cx: &mut Context<S>) {
        let left = mem::replace(&mut self.goal, goal);
        self.capture(cx);
        // The move itself cuts short a hook that lingers.
        self.take_skip(cx);
        let phase = mem::replace(&mut self.phase, Phase::Leaving(None));
        if let Some(from) = self.focus.filter(|&id| id < self.registered)
            && !matches!(phase, Phase::Leaving(_))
        {
            (cx.story.previous, self.before) = (Some(from), left);
            self.followers[from] = self.goal.last().copied();
        }
        match phase {
            Phase::Leaving(Some((id, _))) => self.stopped(id, cx),
            Phase::Loading(wait) => {
                self.abandoned.extend(wait.holds());
                self.hide_screen(cx);
            }
            _ => {}
        }
    }

    /// The frames that must be alive at the goal, in the order in which they start.
    pub(super) fn needed(&self, tree: &Tree) -> Vec<Id> {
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

    pub(super) fn stopped(&mut self, id: Id, cx: &mut Context<S>) {
        self.alive.retain(|&other| other != id);
        if self.focus == Some(id) {
            self.set_focus(None, &[], cx);
        }
        self.nodes[id].built.iter().for_each(|built| cx.input.end_visit(built.visit));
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
        if let Some(id) = self.renews.take() {
            self.release(id, cx);
        }
        Phase::Loading(self.wait_for_goal(cx))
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

    pub(super) fn begin_visit(&mut self, id: Id, below: &[Id], cx: &mut Context<S>) {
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
            if self.nodes[id].is_stale(cx) {
                self.release(id, cx);
            }
            cx.time.elapsed = 0.0;
            // A parent's hooks may have changed the state that this frame's list is made from.
            if !self.nodes[id].build(cx) {
                self.set_focus(None, &[], cx);
                return (Phase::Loading(self.wait_for_goal(cx)), false);
            }
            self.alive.push(id);
            self.begin_visit(id, &goal, cx);
            self.play_transition();
        }
        let lingers = self.lingers(id, calls, cx, |frame, cx| frame.starting(cx));
        (Phase::Entering(lingers.then_some((id, calls + 1))), !lingers)
    }

    fn arrive(&mut self, goal: &[Id], cx: &mut Context<S>) {
        let Some(&top) = goal.last() else { return };
        self.pause_all_but(Some(top), cx);
        self.set_focus(Some(top), goal, cx);
        self.play_transition();
        if self.set_paused(top, false) {
            self.call(top, cx, |frame, cx| frame.resume(cx));
        } else {
            // No frame is drawn before its first update, and one that moves on at once is never seen.
            self.update(top, cx);
        }
        self.prefetch(cx);
    }

    fn play_transition(&mut self) {
        if let Some((transition, old)) = self.next_transition.take().zip(self.still.clone()) {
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
        if calls > 0 && self.take_skip(cx) {
            return false;
        }
        cx.story.lingers = false;
        self.call(id, cx, |frame, cx| {
            cx.time.elapsed = Time::seconds(calls);
            hook(frame, cx);
        });
        !self.take_skip(cx) && cx.story.lingers
    }

    /// Says whether what is under way must be cut short, and ends the transition if so.
    pub(super) fn take_skip(&mut self, cx: &mut Context<S>) -> bool {
        let skips = mem::take(&mut cx.story.skips) || cx.story.closes;
        self.playing.take_if(|_| skips);
        skips
    }
}
