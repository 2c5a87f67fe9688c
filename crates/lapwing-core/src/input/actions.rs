//! Named actions.

use std::panic::Location;

use super::{Button, Input, Key, MouseButton};
use crate::{Error, did_you_mean};

/// What [`Input`] can be asked about: a [`Key`], a [`MouseButton`], or the name of an action.
///
/// An action that was never bound is a mistake that ends the game, with the line that asked.
pub trait Control: Copy {
    /// Whether `test` holds for any of its buttons.
    #[doc(hidden)]
    #[track_caller]
    fn any(self, input: &Input, test: impl Fn(Button) -> bool) -> bool;
}

macro_rules! single_button {
    ($($kind:ty),*) => {$(
        impl Control for $kind {
            fn any(self, _: &Input, test: impl Fn(Button) -> bool) -> bool {
                test(self.into())
            }
        }
    )*};
}

single_button!(Key, MouseButton, Button);

impl Control for &str {
    fn any(self, input: &Input, test: impl Fn(Button) -> bool) -> bool {
        input.bindings(self).iter().any(|&button| test(button))
    }
}

/// The actions that every game has, and that the engine's own walkers and menus use.
pub(super) fn defaults() -> Vec<(String, Vec<Button>)> {
    let actions: [(&str, &[Key]); 6] = [
        ("left", &[Key::Left, Key::A]),
        ("right", &[Key::Right, Key::D]),
        ("up", &[Key::Up, Key::W]),
        ("down", &[Key::Down, Key::S]),
        ("confirm", &[Key::Enter, Key::Space, Key::NumpadEnter]),
        ("cancel", &[Key::Escape]),
    ];
    actions.map(|(name, keys)| (name.to_owned(), keys.iter().map(|&key| key.into()).collect())).into()
}

impl Input {
    /// Makes these the buttons of an action, which need not exist yet.
    pub fn bind(&mut self, action: &str, buttons: impl IntoIterator<Item = impl Into<Button>>) {
        self.actions.retain(|(name, _)| name != action);
        self.actions.push((action.to_owned(), buttons.into_iter().map(Into::into).collect()));
    }

    /// The names of the actions.
    pub fn actions(&self) -> impl Iterator<Item = &str> {
        self.actions.iter().map(|(name, _)| name.as_str())
    }

    /// The buttons of an action.
    #[track_caller]
    pub fn bindings(&self, action: &str) -> &[Button] {
        if let Some((_, buttons)) = self.actions.iter().find(|(name, _)| name == action) {
            return buttons;
        }
        let hint = did_you_mean(action, self.actions.iter().map(|(name, _)| name.as_str()));
        let at = Location::caller();
        self.mistake
            .get_or_init(|| Error::Mistake { at, message: format!("there is no action `{action}`{hint}") });
        &[]
    }

    /// Whether any action uses this button.
    pub fn is_bound(&self, button: impl Into<Button>) -> bool {
        let button = button.into();
        self.actions.iter().any(|(_, buttons)| buttons.contains(&button))
    }
}
