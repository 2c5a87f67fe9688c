//! The format of a stored file.
//!
//! The first line is `lapwing-save FORMAT CHECKSUM` in every format, so that any release can tell a
//! newer file from a damaged one. In format 1 each further line is one JSON value: the [`About`], the
//! state, and then each of the engine's slots.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

const MARK: &str = "lapwing-save";
const FORMAT: u32 = 1;

#[derive(Clone, Default)]
pub(super) struct Record {
    pub about: About,
    pub state: String,
    pub slots: BTreeMap<String, String>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct About {
    /// Of the game's state.
    pub version: u32,
    /// Greater than that of every file stored before it.
    pub serial: u64,
    pub frame: String,
    pub label: String,
    pub ticks: u64,
}

/// Why a file cannot be used.
pub(super) enum Flaw {
    Damaged(String),
    Newer(String),
}

fn checksum(format: &str, body: &str) -> String {
    let mut hasher = crc32fast::Hasher::new();
    [format, body].iter().for_each(|part| hasher.update(part.as_bytes()));
    format!("{:08x}", hasher.finalize())
}

impl Record {
    pub fn encode(&self) -> Vec<u8> {
        let mut about = serde_json::json!(self.about);
        about["slots"] = self.slots.keys().cloned().collect();
        let about = about.to_string();
        let lines = [&about, &self.state].into_iter().chain(self.slots.values());
        let body: String = lines.flat_map(|line| [line, "\n"]).collect();
        format!("{MARK} {FORMAT} {}\n{body}", checksum(&FORMAT.to_string(), &body)).into_bytes()
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Flaw> {
        let damaged = |cause: &str| Flaw::Damaged(cause.into());
        let parts = str::from_utf8(bytes).ok().and_then(|text| {
            let (head, body) = text.strip_prefix(MARK)?.strip_prefix(' ')?.split_once('\n')?;
            Some((head.split_once(' ')?, body))
        });
        let ((format, sum), body) = parts.ok_or_else(|| damaged("it is not in the form of a save"))?;
        if sum != checksum(format, body) {
            return Err(damaged("its checksum does not match"));
        }
        match format.parse() {
            Ok(FORMAT) => Self::from_lines(body).ok_or_else(|| damaged("a part of it is missing")),
            Ok(later) if later > FORMAT => {
                Err(Flaw::Newer(format!("it has format {later}, and this engine reads up to {FORMAT}")))
            }
            _ => Err(damaged("its format is unknown")),
        }
    }

    fn from_lines(body: &str) -> Option<Self> {
        #[derive(Deserialize)]
        struct Contents {
            slots: Vec<String>,
        }
        let mut lines = body.lines().map(str::to_owned);
        let (about, state) = (lines.next()?, lines.next()?);
        let names = serde_json::from_str::<Contents>(&about).ok()?.slots;
        let slots = names.into_iter().map(|name| Some((name, lines.next()?))).collect::<Option<_>>()?;
        Some(Self { about: serde_json::from_str(&about).ok()?, state, slots })
    }
}
