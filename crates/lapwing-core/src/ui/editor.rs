//! The caret and the selection of a text field.

use std::ops::Range;

use lapwing_draw::TextStyle;
use unicode_segmentation::UnicodeSegmentation;

use crate::{Button, Input, InputEvent, Key};

/// One thing that the player does to a text.
#[derive(Clone, Copy, Debug)]
pub(super) enum Edit {
    Type(char),
    Key {
        key: Key,
        shift: bool,
        control: bool,
    },
    /// Puts the caret this far from the left of the box.
    Point {
        x: f32,
        extends: bool,
    },
}

impl Edit {
    const KEYS: [Key; 7] = [Key::Left, Key::Right, Key::Home, Key::End, Key::Backspace, Key::Delete, Key::A];

    /// The typing of this tick, in order.
    pub fn typed(input: &Input) -> impl Iterator<Item = Self> {
        let (shift, alt) = (shift(input), input.held(Key::Alt) || input.held(Key::RightAlt));
        // Some systems send AltGr as Control and Alt.
        let control = (input.held(Key::Control) || input.held(Key::RightControl)) && !alt;
        let edit = move |key| Self::Key { key, shift, control };
        let repeats = Self::KEYS.into_iter().filter(|&key| input.repeated(key) && !input.pressed(key));
        repeats.map(edit).chain(input.events().iter().filter_map(move |event| match *event {
            InputEvent::Typed(letter) => Some(Self::Type(letter)),
            InputEvent::Down(Button::Key(key)) if Self::KEYS.contains(&key) => Some(edit(key)),
            _ => None,
        }))
    }
}

pub(super) fn shift(input: &Input) -> bool {
    input.held(Key::Shift) || input.held(Key::RightShift)
}

/// Indices count bytes, and lie between graphemes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Editor {
    pub caret: usize,
    /// The other end of the selection.
    mark: usize,
    /// How much of the text is hidden to the left of the box.
    pub scroll: f32,
    /// The length of the text, as it was last seen.
    length: usize,
}

impl Editor {
    pub fn selection(&self) -> Range<usize> {
        self.caret.min(self.mark)..self.caret.max(self.mark)
    }

    /// Takes up a text that the game may have changed. A caret at the end stays at the end.
    pub fn follow(&mut self, text: &str) {
        if self.selection() == (self.length..self.length) {
            self.go(text.len(), false);
        }
        self.settle(text);
    }

    fn settle(&mut self, text: &str) {
        let stop = |index| stops(text).find(|&stop| stop >= index).unwrap_or(text.len());
        (self.caret, self.mark, self.length) = (stop(self.caret), stop(self.mark), text.len());
    }

    /// `limit` counts graphemes.
    pub fn apply(&mut self, edit: Edit, text: &mut String, limit: usize, style: &TextStyle) {
        match edit {
            Edit::Type(letter) => {
                let mut longer = text.clone();
                longer.replace_range(self.selection(), letter.encode_utf8(&mut [0; 4]));
                if longer.graphemes(true).count() <= limit {
                    *text = longer;
                    self.go(self.selection().start + letter.len_utf8(), false);
                }
            }
            Edit::Key { key, shift, control } => self.key(key, shift, control, text),
            Edit::Point { x, extends } => {
                self.go(style.layout(&text).index_at((x + self.scroll, 0.0)), extends);
            }
        }
        self.settle(text);
    }

    fn key(&mut self, key: Key, shift: bool, control: bool, text: &mut String) {
        let is_stop = |&stop: &usize| {
            let is_space = |letter: char| letter.is_whitespace();
            !control || (text[..stop].ends_with(is_space) && !text[stop..].starts_with(is_space))
        };
        let before = stops(text).filter(is_stop).take_while(|&stop| stop < self.caret).last().unwrap_or(0);
        let after = stops(text).filter(is_stop).find(|&stop| stop > self.caret).unwrap_or(text.len());
        let selection = self.selection();
        match key {
            Key::Left if !shift && !selection.is_empty() => self.go(selection.start, false),
            Key::Right if !shift && !selection.is_empty() => self.go(selection.end, false),
            Key::Left => self.go(before, shift),
            Key::Right => self.go(after, shift),
            Key::Home => self.go(0, shift),
            Key::End => self.go(text.len(), shift),
            Key::A if control => (self.mark, self.caret) = (0, text.len()),
            Key::Backspace | Key::Delete => {
                if selection.is_empty() {
                    self.go(if key == Key::Delete { after } else { before }, true);
                }
                text.replace_range(self.selection(), "");
                self.go(self.selection().start, false);
            }
            _ => {}
        }
    }

    /// Scrolls no further than it must for the caret to be in a box of this width.
    pub fn reveal(&mut self, text: &str, style: &TextStyle, width: f32) {
        let layout = style.layout(text);
        let (caret, room) = (layout.caret(self.caret).x, width - 1.0);
        self.scroll = self.scroll.min(caret).max(caret - room).min(layout.size().x - room).max(0.0).ceil();
    }

    fn go(&mut self, to: usize, extends: bool) {
        self.caret = to;
        if !extends {
            self.mark = to;
        }
    }
}

fn stops(text: &str) -> impl Iterator<Item = usize> {
    text.grapheme_indices(true).map(|(index, _)| index)
}
