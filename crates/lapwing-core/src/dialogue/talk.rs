//! Running a conversation.

use std::panic::Location;

use super::file::Entry;
use super::{Dialogue, Flags};
use crate::{Anchor, Asset, Context, Error, Load, LoadResult, Menu, MouseButton, Sound, Theme};

/// The most entries that a conversation passes through without a word.
const MOST_SILENT_ENTRIES: usize = 1000;

/// Shows a [`Dialogue`]: types out each page, waits for `confirm` or a click, and offers the choices.
///
/// As an asset, it shows the dialogue of that path.
///
/// ```
/// # use lapwing_core::*; use lapwing_draw::Canvas;
/// struct Shop { talk: DialogueBox }
///
/// impl Frame<Flags> for Shop {
///     fn update(&mut self, cx: &mut Context<Flags>) {
///         if !self.talk.is_open() && cx.input.pressed("confirm") { self.talk.start("shop"); }
///         self.talk.update(cx);
///     }
///     fn draw(&self, _: &Flags, canvas: &mut Canvas) { self.talk.draw(canvas); }
/// }
/// ```
#[derive(Debug)]
pub struct DialogueBox {
    /// What it says. Another language may take its place at any time, and shows from the next conversation.
    pub dialogue: Dialogue,
    /// How the box and its choices look.
    pub theme: Theme,
    /// Where it is on the screen.
    pub anchor: Anchor,
    /// Letters a second. Anything but a positive number shows each page at once.
    pub speed: f32,
    /// How many lines it holds. A longer page goes on in another boxful.
    pub lines: usize,
    /// A short sound, played every few letters.
    pub voice: Option<Sound>,
    asked: Option<(String, &'static Location<'static>)>,
    pub(super) talk: Option<Talk>,
}

/// Something that happened in a conversation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DialogueEvent {
    /// It reached an entry with this `signal`.
    Signal(String),
    /// It is over.
    Closed,
}

/// The entry that is on screen.
#[derive(Debug)]
pub(super) struct Talk {
    pub dialogue: Dialogue,
    pub entry: Entry,
    /// The text in the box.
    pub shown: String,
    /// What is still to come, last page first.
    pages: Vec<String>,
    /// Letters so far.
    pub typed: f32,
    pub menu: Option<Menu>,
}

impl Talk {
    pub fn is_typed(&self) -> bool {
        self.typed >= self.shown.chars().count() as f32
    }
}

impl DialogueBox {
    /// A closed box at the bottom of the screen, in the default theme.
    pub fn new(dialogue: Dialogue) -> Self {
        let (theme, anchor) = (Theme::default(), Anchor::BOTTOM.inset(4.0));
        Self { dialogue, theme, anchor, speed: 45.0, lines: 3, voice: None, asked: None, talk: None }
    }

    /// Starts a conversation at an entry, in place of any other. The press that led to this turns no page.
    ///
    /// An unknown entry ends the game with an error that names this line, the file and the nearest entry.
    #[track_caller]
    pub fn start(&mut self, entry: &str) {
        self.start_from(entry, Location::caller());
    }

    /// As [`DialogueBox::start`], with the line to blame for an unknown entry.
    #[doc(hidden)]
    pub fn start_from(&mut self, entry: &str, at: &'static Location<'static>) {
        self.asked = Some((entry.to_owned(), at));
    }

    /// Whether a conversation is under way. Meanwhile the game should leave the keys to it.
    pub fn is_open(&self) -> bool {
        self.asked.is_some() || self.talk.is_some()
    }

    /// Breaks off the conversation, with no event.
    pub fn close(&mut self) {
        (self.asked, self.talk) = (None, None);
    }

    /// Runs one tick, and returns what happened in it.
    pub fn update<S: AsMut<Flags>>(&mut self, cx: &mut Context<S>) -> Vec<DialogueEvent> {
        let mut events = Vec::new();
        let (dialogue, next) = match (self.asked.take(), self.talk.take()) {
            (Some((entry, at)), _) => {
                if let Err(message) = self.dialogue.entry(&entry) {
                    cx.story.fail(Error::Mistake { at, message });
                    return events;
                }
                (self.dialogue.clone(), Some(entry))
            }
            (None, Some(mut talk)) => match self.go_on(&mut talk, cx) {
                Some(next) => (talk.dialogue, next),
                None => {
                    self.talk = Some(talk);
                    return events;
                }
            },
            (None, None) => return events,
        };
        match follow(&dialogue, next, cx.state.as_mut(), &mut events) {
            Ok(Some(entry)) => {
                let pages = entry.say.0.iter().rev().map(|page| cx.state.as_mut().fill(page)).collect();
                let mut talk = Talk { dialogue, entry, shown: String::new(), pages, typed: 0.0, menu: None };
                self.turn_page(&mut talk, cx);
                self.talk = Some(talk);
            }
            Ok(None) => events.push(DialogueEvent::Closed),
            Err(message) => cx.story.fail(Error::Other(message)),
        }
        events
    }

    /// Runs one tick of an entry. Once that is over, gives the entry that follows, if any does.
    fn go_on<S: AsMut<Flags>>(&self, talk: &mut Talk, cx: &mut Context<S>) -> Option<Option<String>> {
        let pressed = cx.input.pressed("confirm") || cx.input.clicked(MouseButton::Left);
        let was_typed = talk.is_typed();
        if !was_typed {
            let before = talk.typed;
            talk.typed = if pressed { f32::INFINITY } else { before + self.speed * cx.time.dt };
            if let Some(voice) = &self.voice
                && !pressed
                && (talk.typed / 4.0).ceil() > (before / 4.0).ceil()
            {
                cx.audio.play(voice);
            }
        }
        let flags = cx.state.as_mut();
        let offered = talk.entry.choices.iter().filter(|choice| flags.meet(&choice.condition));
        let offered: Vec<_> = offered.map(|choice| (flags.fill(&choice.say), choice)).collect();
        if talk.is_typed() && talk.pages.is_empty() && !offered.is_empty() {
            let anchor = self.choices_anchor(talk, cx.screen.size());
            let menu = talk.menu.get_or_insert_with(|| Menu::new().themed(self.theme.clone()));
            menu.anchor = anchor;
            menu.begin(cx);
            let (_, chosen) = offered.into_iter().find(|(label, _)| menu.button(label))?;
            chosen.set.apply(cx.state.as_mut());
            return Some(chosen.to.clone().or(talk.entry.next.clone()));
        }
        talk.menu = None;
        if was_typed && pressed {
            if talk.pages.is_empty() {
                return Some(talk.entry.next.clone());
            }
            self.turn_page(talk, cx);
        }
        None
    }

    /// Shows as much of the next page as fits, and keeps the rest for later.
    fn turn_page<S>(&self, talk: &mut Talk, cx: &Context<S>) {
        let mut page = talk.pages.pop().unwrap_or_default();
        let layout = self.style(&self.layout(talk, cx.screen.size())).layout(&page);
        if let Some((overflow, _)) = layout.lines().nth(self.lines.max(1)) {
            talk.pages.extend(Some(page.split_off(overflow.start)).filter(|rest| !rest.trim().is_empty()));
        }
        talk.shown = page.trim_end().to_owned();
        talk.typed = if self.speed > 0.0 { 0.0 } else { f32::INFINITY };
    }
}

/// Goes from an entry to the first one that has something to say, and carries out each on the way.
fn follow(
    dialogue: &Dialogue,
    mut next: Option<String>,
    flags: &mut Flags,
    events: &mut Vec<DialogueEvent>,
) -> Result<Option<Entry>, String> {
    for _ in 0..MOST_SILENT_ENTRIES {
        let Some(name) = &next else { return Ok(None) };
        let entry = dialogue.entry(name)?;
        if let Some(branch) = entry.branches.iter().find(|branch| flags.meet(&branch.condition)) {
            next = Some(branch.to.clone());
            continue;
        }
        entry.set.apply(flags);
        events.extend(entry.signal.clone().map(DialogueEvent::Signal));
        if !entry.say.0.is_empty() {
            return Ok(Some(entry.clone()));
        }
        next.clone_from(&entry.next);
    }
    let (path, name) = (dialogue.path(), next.unwrap_or_default());
    Err(format!("{path}: in the entry `{name}`: the conversation goes round in a circle, and says nothing"))
}

/// A clone is closed, with the same dialogue and settings.
impl Clone for DialogueBox {
    fn clone(&self) -> Self {
        let (dialogue, theme, voice) = (self.dialogue.clone(), self.theme.clone(), self.voice.clone());
        Self { dialogue, theme, voice, asked: None, talk: None, ..*self }
    }
}

impl Asset for DialogueBox {
    fn load(load: &mut Load) -> LoadResult<Self> {
        Ok(Self::new(Dialogue::load(load)?))
    }
}
