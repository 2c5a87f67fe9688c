use lapwing_draw::{Rect, Vec2};

use super::editor::Editor;
use super::items::{Id, Item, Kind};
use super::order::Order;
use super::pointer::Pointer;
use super::steer::Grab;
use super::{Anchor, Theme};
use crate::{Button, Context};

/// A column or a row of buttons, sliders, toggles and text fields, for keyboard, mouse and touch.
///
/// A frame owns one. In `update` it calls [`Menu::begin`] and lists the items, each of which works on
/// the game's own values. In `draw` it calls [`Menu::draw`]. To hide an item, leave it out.
///
/// ```
/// # use lapwing_core::*; use lapwing_draw::Canvas;
/// # struct Progress { has_save: bool, volume: f32, name: String }
/// #[derive(Default)]
/// struct Title { menu: Menu }
///
/// impl Frame<Progress> for Title {
///     fn update(&mut self, cx: &mut Context<Progress>) {
///         let menu = self.menu.begin(cx);
///         if menu.button("New game") { cx.story.next(); }
///         if menu.enabled(cx.state.has_save).button("Continue") { cx.story.jump("play"); }
///         menu.slider("Volume", &mut cx.state.volume, 0.0..=1.0, 0.1);
///         menu.text_field("Name", &mut cx.state.name, 12);
///     }
///     fn draw(&self, _: &Progress, canvas: &mut Canvas) { self.menu.draw(canvas); }
/// }
/// ```
#[derive(Debug, Default)]
pub struct Menu {
    /// How it looks.
    pub theme: Theme,
    /// Where it is on the screen.
    pub anchor: Anchor,
    pub(super) horizontal: bool,
    pub(super) stops_at_ends: bool,
    pub(super) ignores_keys: bool,
    pub(super) max_shown: Option<usize>,

    pub(super) title: Option<String>,
    pub(super) items: Vec<Item>,
    pub(super) next_is_disabled: bool,
    pub(super) screen: Vec2,

    pub(super) focus: Focus,
    pub(super) moved: bool,
    /// The first item in view, with the fraction that a wheel has turned on from there.
    pub(super) scroll: f32,
    /// Whether the player has scrolled, and so may have left the selected item out of view.
    pub(super) roams: bool,
    pub(super) pointer: Pointer,
    pub(super) grab: Option<Grab>,
    /// What the player has done on this tick, for the items to carry out as they are listed.
    pub(super) orders: Vec<Order>,
    /// When it last began.
    tick: u64,
    /// The text field that was selected last.
    pub(super) editor: Option<(Id, Editor)>,
    /// Ticks since the caret moved.
    pub(super) blink: u32,
    /// The letter key that led to a text field, and is not typed in it.
    pub(super) muted: Option<Button>,
}

/// What is known of the selected item, to find it again in a list that has changed.
#[derive(Debug, Default)]
pub(super) struct Focus {
    id: Option<Id>,
    label: Option<String>,
    index: usize,
}

impl Menu {
    /// A column in the middle of the screen, in the default theme.
    pub fn new() -> Self {
        Self::default()
    }

    /// The same at another place on the screen.
    pub fn at(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// The same in another theme.
    pub fn themed(self, theme: Theme) -> Self {
        Self { theme, ..self }
    }

    /// The same as a row. Left and right then move the selection, and up and down work a slider.
    pub fn horizontal(self) -> Self {
        Self { horizontal: true, ..self }
    }

    /// The same, with a selection that stops at the ends instead of going round.
    pub fn without_wrap(self) -> Self {
        Self { stops_at_ends: true, ..self }
    }

    /// The same with no panel behind the items.
    pub fn without_panel(mut self) -> Self {
        self.theme.panel = None;
        self
    }

    /// The same for mouse and touch alone, with nothing selected until it is pointed at. For buttons on a
    /// HUD, while the keys play the game. A text field that is clicked still takes typing.
    pub fn without_keys(self) -> Self {
        Self { ignores_keys: true, ..self }
    }

    /// The same, scrolling if it has more items than this. Any menu scrolls if the screen is too small.
    pub fn showing(self, items: usize) -> Self {
        Self { max_shown: Some(items), ..self }
    }

    /// Reads this tick's input, against the menu as the player sees it, and starts the list of items anew.
    /// Call it once in each `update`.
    pub fn begin<S>(&mut self, cx: &Context<S>) -> &mut Self {
        if cx.time.tick != self.tick + 1 {
            self.orders.clear();
        }
        (self.screen, self.tick) = (cx.screen.size(), cx.time.tick);
        self.steer(&cx.input);
        self.items.clear();
        (self.title, self.next_is_disabled) = (None, false);
        self
    }

    /// Selects the first item, as in a new menu. Call it in `starting` to forget the last visit.
    pub fn reset(&mut self) {
        self.items.clear();
        (self.focus, self.scroll, self.roams) = (Focus::default(), 0.0, false);
        (self.grab, self.editor) = (None, None);
    }

    /// Selects the item with this label, which may be one that is about to be listed.
    pub fn select(&mut self, label: &str) {
        self.focus = Focus { id: None, label: Some(label.to_owned()), index: self.focus.index };
        self.roams = false;
    }

    /// The label of the selected item.
    pub fn selected(&self) -> Option<&str> {
        self.selection().map(|index| self.items[index].label.as_str())
    }

    /// Whether the player moved the selection on this tick. For a sound.
    pub fn moved(&self) -> bool {
        self.moved
    }

    /// Whether a text field is selected, so that the game's own letter keys should rest.
    pub fn is_typing(&self) -> bool {
        self.selection().is_some_and(|index| matches!(self.items[index].kind, Kind::Field(_)))
    }

    /// Where the whole menu is on the screen. Test it to keep a click from reaching what is behind.
    pub fn bounds(&self) -> Rect {
        self.on_screen(self.layout(self.screen).panel)
    }

    /// Where the item with this label is on the screen, if it is in view.
    pub fn area_of(&self, label: &str) -> Option<Rect> {
        let layout = self.layout(self.screen);
        let index = layout.shown.clone().find(|&index| self.items[index].label == label)?;
        Some(self.on_screen(layout.cell(index)))
    }

    fn on_screen(&self, area: Rect) -> Rect {
        Rect { min: area.min * self.theme.zoom(), max: area.max * self.theme.zoom() }
    }

    /// The item that was selected, wherever it has gone and whatever it is called now; or else its neighbour.
    pub(super) fn selection(&self) -> Option<usize> {
        let Focus { id, label, index } = &self.focus;
        let usable = || (0..self.items.len()).filter(|&index| self.items[index].is_usable());
        let named = |item: &Item| Some(&item.label) == label.as_ref();
        let find = |test: &dyn Fn(&Item) -> bool| usable().find(|&index| test(&self.items[index]));
        find(&|item| named(item) && Some(item.id) == *id)
            .or_else(|| find(&|item| named(item) && id.is_none_or(|id| id.line == item.id.line)))
            .or_else(|| find(&|item| Some(item.id) == *id))
            .or_else(|| {
                let neighbour = usable().find(|other| other >= index).or_else(|| usable().next_back());
                neighbour.filter(|_| !self.ignores_keys)
            })
    }

    pub(super) fn set_focus(&mut self, index: Option<usize>) {
        self.focus = index.map_or_else(Focus::default, |index| {
            let item = &self.items[index];
            Focus { id: Some(item.id), label: Some(item.label.clone()), index }
        });
    }
}
