use serde::{Deserialize, Serialize};

/// Calls a macro with the list of keys, as `Variant = W3cCode`. Platforms build their tables from it.
#[doc(hidden)]
#[macro_export]
macro_rules! with_keys {
    ($then:ident) => {
        $then! {
            A = KeyA, B = KeyB, C = KeyC, D = KeyD, E = KeyE, F = KeyF, G = KeyG, H = KeyH, I = KeyI,
            J = KeyJ, K = KeyK, L = KeyL, M = KeyM, N = KeyN, O = KeyO, P = KeyP, Q = KeyQ, R = KeyR,
            S = KeyS, T = KeyT, U = KeyU, V = KeyV, W = KeyW, X = KeyX, Y = KeyY, Z = KeyZ,
            Digit0 = Digit0, Digit1 = Digit1, Digit2 = Digit2, Digit3 = Digit3, Digit4 = Digit4,
            Digit5 = Digit5, Digit6 = Digit6, Digit7 = Digit7, Digit8 = Digit8, Digit9 = Digit9,
            F1 = F1, F2 = F2, F3 = F3, F4 = F4, F5 = F5, F6 = F6,
            F7 = F7, F8 = F8, F9 = F9, F10 = F10, F11 = F11, F12 = F12,
            Left = ArrowLeft, Right = ArrowRight, Up = ArrowUp, Down = ArrowDown,
            Enter = Enter, Space = Space, Escape = Escape, Tab = Tab, Backspace = Backspace,
            Delete = Delete, Insert = Insert, Home = Home, End = End, PageUp = PageUp, PageDown = PageDown,
            Shift = ShiftLeft, RightShift = ShiftRight, Control = ControlLeft, RightControl = ControlRight,
            Alt = AltLeft, RightAlt = AltRight, CapsLock = CapsLock, Pause = Pause,
            Minus = Minus, Equal = Equal, LeftBracket = BracketLeft, RightBracket = BracketRight,
            Backslash = Backslash, Semicolon = Semicolon, Quote = Quote, Backquote = Backquote,
            Comma = Comma, Period = Period, Slash = Slash, IntlBackslash = IntlBackslash,
            Numpad0 = Numpad0, Numpad1 = Numpad1, Numpad2 = Numpad2, Numpad3 = Numpad3, Numpad4 = Numpad4,
            Numpad5 = Numpad5, Numpad6 = Numpad6, Numpad7 = Numpad7, Numpad8 = Numpad8, Numpad9 = Numpad9,
            NumpadAdd = NumpadAdd, NumpadSubtract = NumpadSubtract, NumpadMultiply = NumpadMultiply,
            NumpadDivide = NumpadDivide, NumpadDecimal = NumpadDecimal, NumpadEnter = NumpadEnter,
        }
    };
}

macro_rules! keys {
    ($($key:ident = $code:ident,)*) => {
        /// A key, known by its place: [`Key::W`] is above [`Key::S`] whatever is printed on them.
        /// The names are those of a US keyboard; [`Input::label`](crate::Input::label) gives the player's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("The key whose W3C code is `", stringify!($code), "`.")] $key,)*
        }

        impl Key {
            /// Every key.
            pub const ALL: &[Self] = &[$(Self::$key,)*];

            /// Its name on a US keyboard, such as `Enter`, `W` or `1`.
            pub fn name(self) -> &'static str {
                match self { $(Self::$key => stringify!($key),)* }.trim_start_matches("Digit")
            }

            /// The key with this W3C code, as a page's `KeyboardEvent.code` gives it.
            pub fn from_code(code: &str) -> Option<Self> {
                [$((stringify!($code), Self::$key),)*].iter().find(|(known, _)| *known == code).map(|&(_, key)| key)
            }
        }
    };
}

with_keys!(keys);

impl Key {
    /// The key with this [name](Key::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name))
    }
}

/// A button of the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum MouseButton {
    /// The main button, which a finger on a touch screen also works.
    Left,
    /// The second button.
    Right,
    /// The wheel, pressed.
    Middle,
}

/// Anything that is up or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Button {
    /// A key.
    Key(Key),
    /// A button of the mouse.
    Mouse(MouseButton),
}

impl From<Key> for Button {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<MouseButton> for Button {
    fn from(button: MouseButton) -> Self {
        Self::Mouse(button)
    }
}
