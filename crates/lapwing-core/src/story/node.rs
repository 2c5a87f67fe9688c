//! One registered frame: how to build it, and its value once it is built.

use crate::assets::{Hold, Priority, Want};
use crate::{AssetList, Context, Frame, Gather};

/// How a frame is made.
pub(crate) trait Recipe<S> {
    /// The assets that it would be built from now.
    fn wants(&self, cx: &Context<S>) -> Vec<Want>;

    /// The frame and the assets that it was built from, if those are in and its builder does not fail.
    fn build(&mut self, cx: &mut Context<S>) -> Option<(Box<dyn Frame<S>>, Vec<Want>)>;
}

impl<S, L, F, List, Build> Recipe<S> for (List, Build)
where
    L: AssetList,
    F: Frame<S>,
    List: Fn(&Context<S>) -> L,
    Build: FnMut(L::Loaded, &mut Context<S>) -> F,
{
    fn wants(&self, cx: &Context<S>) -> Vec<Want> {
        let mut gather = Gather { loader: None, wanted: Vec::new() };
        self.0(cx).gather(&mut gather);
        gather.wanted
    }

    fn build(&mut self, cx: &mut Context<S>) -> Option<(Box<dyn Frame<S>>, Vec<Want>)> {
        let mut gather = Gather { loader: Some(&cx.assets), wanted: Vec::new() };
        let assets = self.0(cx).gather(&mut gather)?;
        let wanted = gather.wanted;
        let frame = self.1(assets, cx).boxed();
        Some((frame.map_err(|error| cx.story.fail(error)).ok()?, wanted))
    }
}

pub(crate) struct Node<S> {
    recipe: Box<dyn Recipe<S>>,
    pub resource: bool,
    pub transient: bool,
    pub(super) built: Option<Built<S>>,
}

pub(super) struct Built<S> {
    pub frame: Box<dyn Frame<S>>,
    wanted: Vec<Want>,
    _holds: Vec<Hold>,
    /// Tells this visit from all others, of any frame.
    pub visit: u64,
    /// Updates so far in this visit.
    pub ticks: u64,
    pub paused: bool,
}

impl<S: 'static> Node<S> {
    pub fn new(recipe: impl Recipe<S> + 'static) -> Self {
        Self { recipe: Box::new(recipe), resource: false, transient: false, built: None }
    }

    pub(super) fn wants(&self, cx: &Context<S>) -> Vec<Want> {
        self.recipe.wants(cx)
    }

    /// Whether it was built from other assets than it would be now.
    pub(super) fn is_stale(&self, cx: &Context<S>) -> bool {
        self.built.as_ref().is_some_and(|built| built.wanted != self.wants(cx))
    }

    /// Builds it, unless it is built or its assets are not in, and says whether it is built.
    pub(super) fn build(&mut self, cx: &mut Context<S>) -> bool {
        if self.built.is_none()
            && let Some((mut frame, wanted)) = self.recipe.build(cx)
        {
            let holds = wanted.iter().map(|want| cx.assets.hold(want.clone(), Priority::Needed)).collect();
            frame.initiating(cx);
            self.built = Some(Built { frame, wanted, _holds: holds, visit: 0, ticks: 0, paused: false });
        }
        self.built.is_some()
    }

    pub(super) fn release(&mut self, cx: &mut Context<S>) {
        if let Some(mut built) = self.built.take() {
            built.frame.release(cx);
        }
    }
}
