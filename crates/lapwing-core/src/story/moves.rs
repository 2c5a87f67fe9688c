//! What a frame can ask of the storyboard.

use std::any::{Any, type_name};
use std::panic::Location;

use lapwing_draw::Image;

use super::tree::Id;
use super::{Transition, Tree};
use crate::{Error, Result};

/// Moves between frames, and tells a frame where it came from.
///
/// A move waits until the tick ends. Of several in one tick the last counts, except that nothing
/// overrides [`Story::quit`]. A move that leads nowhere, such as `up` from the top level, does nothing.
/// A move from `starting` or `stopping`, or during a load, cuts that short and goes to the new place;
/// every frame that has started still gets its `stopping`. A move from `stopping` takes the place of
/// the one that was under way.
pub struct Story {
    pub(crate) tree: Tree,
    /// The frame whose hook is running, or else the one that is active or loading.
    pub(super) current: Id,
    pub(super) previous: Option<Id>,
    pub(super) queued: Option<Move>,
    pub(super) value: Option<Box<dyn Any>>,
    pub(super) last_screen: Option<Image>,
    pub(super) lingers: bool,
    pub(super) skips: bool,
    pub(super) retries: bool,
    pub(crate) quits: bool,
    /// Whether the window has been closed, after which nothing lingers.
    pub(super) closes: bool,
    pub(crate) busy: bool,
    pub(crate) fault: Option<Error>,
}

/// A move that has been asked for. Chain calls to say more about it.
pub struct Move {
    pub(super) way: Way,
    from: Id,
    looping: bool,
    pub(super) fresh: bool,
    pub(super) value: Option<Box<dyn Any>>,
    pub(super) transition: Option<Transition>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Way {
    Jump(Id),
    Push(Id),
    Pop,
    Sibling(isize),
    First,
    Up,
    Down,
    Top,
    Restart,
    Back,
    Nowhere,
}

impl Story {
    pub(crate) fn new() -> Self {
        Self {
            tree: Tree::default(),
            current: 0,
            previous: None,
            queued: None,
            value: None,
            last_screen: None,
            lingers: false,
            skips: false,
            retries: false,
            quits: false,
            closes: false,
            busy: false,
            fault: None,
        }
    }

    /// Goes to a frame, closing all overlays. A jump to the active frame stops it and starts it again,
    /// with its state kept.
    ///
    /// An unknown path ends the game with an error that names this line and the nearest real path.
    #[track_caller]
    pub fn jump(&mut self, path: &str) -> &mut Move {
        let way = self.find(path).map_or(Way::Nowhere, Way::Jump);
        self.queue(way)
    }

    /// Opens a frame as an overlay. The present one is paused, and drawn frozen below it. Pushing a
    /// frame that is already open closes the overlays above it.
    #[track_caller]
    pub fn push(&mut self, path: &str) -> &mut Move {
        let way = self.find(path).map_or(Way::Nowhere, Way::Push);
        self.queue(way)
    }

    /// Closes the top overlay, and resumes the frame below.
    pub fn pop(&mut self) -> &mut Move {
        self.queue(Way::Pop)
    }

    /// Goes to the next sibling, in the order of registration. Like all moves that name no path, it
    /// takes the place of the top overlay, if there is one.
    #[allow(clippy::should_implement_trait)]
    pub fn next(&mut self) -> &mut Move {
        self.queue(Way::Sibling(1))
    }

    /// Goes to the previous sibling.
    pub fn previous(&mut self) -> &mut Move {
        self.queue(Way::Sibling(-1))
    }

    /// Goes to the first sibling.
    pub fn first(&mut self) -> &mut Move {
        self.queue(Way::First)
    }

    /// Goes to the parent, which is alive, and so resumes.
    pub fn up(&mut self) -> &mut Move {
        self.queue(Way::Up)
    }

    /// Goes to the first child.
    pub fn down(&mut self) -> &mut Move {
        self.queue(Way::Down)
    }

    /// Goes to the outermost ancestor.
    pub fn top(&mut self) -> &mut Move {
        self.queue(Way::Top)
    }

    /// Returns to where the last move began.
    pub fn back(&mut self) -> &mut Move {
        self.queue(Way::Back)
    }

    /// Stops this frame, releases it, and builds it anew.
    pub fn restart(&mut self) -> &mut Move {
        self.queue(Way::Restart).fresh()
    }

    /// Stops and releases every frame, and ends the game.
    pub fn quit(&mut self) {
        self.quits = true;
    }

    /// Ends the game at once, with an error.
    pub fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    /// In `starting` or `stopping`: asks for the same hook to be called again on the next tick. The
    /// frame is drawn and gets input meanwhile, but no `update`.
    pub fn linger(&mut self) {
        self.lingers = true;
    }

    /// Cuts short a hook that lingers, and a transition.
    pub fn skip(&mut self) {
        self.skips = true;
    }

    /// On an error screen: tries the failed files again.
    pub fn retry(&mut self) {
        self.retries = true;
    }

    /// Says that the game takes no input on the next tick, as during a door's fade. A
    /// [`Script`](crate::Script) waits for that to pass.
    pub fn hold_script(&mut self) {
        self.busy = true;
    }

    /// The path of the frame whose hook is running. On a loading or error screen, of the one awaited.
    pub fn path(&self) -> &str {
        self.tree.path(self.current)
    }

    /// The path of the frame that was active before the last move.
    pub fn came_from(&self) -> Option<&str> {
        self.previous.map(|id| self.tree.path(id))
    }

    /// The value that the last move was made [`with`](Move::with), if it is of this type.
    pub fn value<T: Any>(&self) -> Option<&T> {
        self.value.as_ref()?.downcast_ref()
    }

    /// As [`Story::value`], taking it.
    pub fn take<T: Any>(&mut self) -> Option<T> {
        Some(*self.value.take_if(|value| value.is::<T>())?.downcast().ok()?)
    }

    /// As [`Story::take`], for a frame that cannot be built without the value.
    ///
    /// # Errors
    /// If the move brought no value of this type.
    #[track_caller]
    pub fn need<T: Any>(&mut self) -> Result<T> {
        let at = Location::caller();
        self.take().ok_or_else(|| {
            let (path, kind) = (self.path(), type_name::<T>());
            let message = format!("`{path}` needs a `{kind}`; hand it one with `.with(…)` on the move");
            Error::Mistake { at, message }
        })
    }

    /// The screen as it was before the move, while a frame is being built, started or resumed. Draw it
    /// with [`Canvas::background`](lapwing_draw::Canvas::background).
    pub fn last_screen(&self) -> Option<Image> {
        self.last_screen.clone()
    }

    #[track_caller]
    fn find(&mut self, path: &str) -> Option<Id> {
        let at = Location::caller();
        self.tree.find(path).map_err(|message| self.fail(Error::Mistake { at, message })).ok()
    }

    fn queue(&mut self, way: Way) -> &mut Move {
        self.queued.insert(Move::new(way, self.current))
    }
}

impl Move {
    pub(super) fn new(way: Way, from: Id) -> Self {
        Self { way, from, looping: false, fresh: false, value: None, transition: None }
    }

    /// Hands a value to the frame that is reached, which reads it with [`Story::take`].
    pub fn with(&mut self, value: impl Any) -> &mut Self {
        self.value = Some(Box::new(value));
        self
    }

    /// Shows a transition.
    pub fn transition(&mut self, transition: Transition) -> &mut Self {
        self.transition = Some(transition);
        self
    }

    /// Lets [`Story::next`] and [`Story::previous`] go round from one end to the other.
    pub fn looping(&mut self) -> &mut Self {
        self.looping = true;
        self
    }

    /// Builds the frame that is reached anew, even if it has kept a state.
    pub fn fresh(&mut self) -> &mut Self {
        self.fresh = true;
        self
    }

    /// The open frames, from the bottom one to the top overlay, after this move from `open`. `before`
    /// is what they were before the last move.
    pub(super) fn apply(&self, tree: &Tree, open: &[Id], before: &[Id]) -> Option<Vec<Id>> {
        let below = &open[..open.len().checked_sub(1)?];
        let onto =
            |below: &[Id], top: Id| below.iter().copied().take_while(|&id| id != top).chain([top]).collect();
        let top = match self.way {
            Way::Jump(id) => return Some(vec![id]),
            Way::Push(id) => return Some(onto(open, id)).filter(|new| new != open),
            Way::Pop => return Some(below.to_vec()).filter(|new| !new.is_empty()),
            Way::Back => return Some(before.to_vec()).filter(|new| !new.is_empty()),
            Way::Sibling(step) => tree.sibling(self.from, step, self.looping),
            Way::First => tree.first_sibling(self.from),
            Way::Up => tree.up(self.from),
            Way::Down => tree.down(self.from),
            Way::Top => Some(tree.top(self.from)).filter(|&top| top != self.from),
            Way::Restart => Some(self.from),
            Way::Nowhere => None,
        }?;
        // A parent that also holds a frame further down is not opened over that frame.
        let holds_lower = |id: &Id| *id != top && tree.lineage(*id).contains(&top);
        Some(onto(&below[..below.iter().position(holds_lower).unwrap_or(below.len())], top))
    }
}
