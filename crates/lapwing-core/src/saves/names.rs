//! From users' text to names that are safe, and distinct, on every file system.

/// Leaves room for a prefix and an ending within the 255 bytes that file systems allow.
const MAX_ESCAPED: usize = 200;

/// What a pair of files holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Settings,
    Slot(String),
}

impl Key {
    pub const CURRENT: &str = "save";
    pub const PREVIOUS: &str = "previous";

    pub fn file(&self, ending: &str) -> String {
        match self {
            Self::Settings => format!("settings.{ending}"),
            Self::Slot(name) => format!("slot-{}.{ending}", escape(name, |_, _| false)),
        }
    }

    /// The key whose current or previous copy has this name.
    pub fn of_file(file: &str) -> Option<Self> {
        let (stem, _) = file.split_once('.')?;
        let key = stem.strip_prefix("slot-").and_then(unescape).map_or(Self::Settings, Self::Slot);
        [Self::CURRENT, Self::PREVIOUS].iter().any(|ending| key.file(ending) == file).then_some(key)
    }

    pub fn slot(&self) -> Option<&str> {
        match self {
            Self::Settings => None,
            Self::Slot(name) => Some(name),
        }
    }

    pub fn is_too_long(&self) -> bool {
        self.slot().is_some_and(|name| escape(name, |_, _| false).len() > MAX_ESCAPED)
    }
}

/// The folder of the game with this id.
pub(super) fn folder(id: &str) -> Result<String, String> {
    let mut folder = escape(id, |index, byte| byte == b'.' && index > 0 && index + 1 < id.len());
    // Windows takes these for devices, whatever follows the dot.
    if let b"con"
    | b"prn"
    | b"aux"
    | b"nul"
    | [b'c', b'o', b'm', b'0'..=b'9']
    | [b'l', b'p', b't', b'0'..=b'9'] = folder.split('.').next().unwrap_or_default().as_bytes()
    {
        folder = format!("_{:02x}{}", folder.as_bytes()[0], &folder[1..]);
    }
    if folder.is_empty() || folder.len() > MAX_ESCAPED {
        return Err(format!(
            "saves cannot be stored under the game id `{id}`: give `Game::new` one of 1 to 66 bytes, such as `com.example.cave`"
        ));
    }
    Ok(folder)
}

/// Capitals are escaped too, since many file systems take them for small letters.
fn escape(text: &str, also_plain: impl Fn(usize, u8) -> bool) -> String {
    let one = |(index, byte)| {
        if matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-') || also_plain(index, byte) {
            char::from(byte).to_string()
        } else {
            format!("_{byte:02x}")
        }
    };
    text.bytes().enumerate().map(one).collect()
}

fn unescape(text: &str) -> Option<String> {
    let mut parts = text.split('_');
    let mut bytes = Vec::from(parts.next()?);
    for part in parts {
        let (code, plain) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(code, 16).ok()?);
        bytes.extend(plain.bytes());
    }
    String::from_utf8(bytes).ok()
}
