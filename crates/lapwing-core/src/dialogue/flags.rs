use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// Whole numbers by name, which dialogue and cut-scenes read and set. A flag that was never set is 0, and
/// any other value counts as true.
///
/// Keep one in the game's state, where it is saved, and implement `AsMut<Flags>` for the state.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Flags(BTreeMap<String, i32>);

impl Flags {
    /// A flag's value.
    pub fn get(&self, name: &str) -> i32 {
        self.0.get(name).copied().unwrap_or(0)
    }

    /// Whether a flag is other than 0.
    pub fn has(&self, name: &str) -> bool {
        self.get(name) != 0
    }

    /// Gives a flag a number, `true` or `false`.
    pub fn set(&mut self, name: &str, value: impl Into<i32>) {
        self.0.insert(name.to_owned(), value.into());
    }

    /// Adds to a flag, stopping at the ends of `i32`.
    pub fn add(&mut self, name: &str, amount: i32) {
        self.set(name, self.get(name).saturating_add(amount));
    }

    /// Whether a condition holds.
    pub fn meet(&self, condition: &Condition) -> bool {
        condition.0.iter().all(|(name, allowed, number)| allowed.contains(&self.get(name).cmp(number)))
    }

    /// A text with each `{name}` replaced by that flag's value. Other braces stay.
    pub(super) fn fill(&self, text: &str) -> String {
        let mut parts = text.split('{');
        let start = parts.next().unwrap_or_default().to_owned();
        parts.fold(start, |filled, part| match part.split_once('}').filter(|(name, _)| is_name(name)) {
            Some((name, rest)) => filled + &self.get(name).to_string() + rest,
            None => filled + "{" + part,
        })
    }
}

impl AsMut<Self> for Flags {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

/// Tests of [`Flags`] that must all hold, parted by commas: `sword, !key, coins >= 20`. An empty one holds.
///
/// It is read with `parse` or with serde, so it can be a property of a map's object.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Condition(Vec<(String, &'static [Ordering], i32)>);

impl FromStr for Condition {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        use Ordering::{Equal, Greater, Less};
        let test = |part: &str| {
            let (name, sign, number) = split(part)?;
            let allowed: &[Ordering] = match sign {
                "" | "!=" => &[Less, Greater],
                "!" | "==" => &[Equal],
                "<" => &[Less],
                "<=" => &[Less, Equal],
                ">" => &[Greater],
                ">=" => &[Greater, Equal],
                _ => return None,
            };
            Some((name.to_owned(), allowed, number))
        };
        each(text, test, "a condition such as `key`, `!key` or `coins >= 20`").map(Self)
    }
}

impl TryFrom<String> for Condition {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

/// Changes to flags, parted by commas: `lantern, !pie, coins -= 20, stage = 2`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Changes(Vec<(String, Change)>);

#[derive(Clone, Copy, Debug)]
enum Change {
    Set(i32),
    Add(i32),
}

impl Changes {
    pub fn apply(&self, flags: &mut Flags) {
        for (name, change) in &self.0 {
            match *change {
                Change::Set(value) => flags.set(name, value),
                Change::Add(amount) => flags.add(name, amount),
            }
        }
    }
}

impl TryFrom<String> for Changes {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let change = |part: &str| {
            let (name, sign, number) = split(part)?;
            let change = match sign {
                "" => Change::Set(1),
                "!" | "=" => Change::Set(number),
                "+=" => Change::Add(number),
                "-=" => Change::Add(number.saturating_neg()),
                _ => return None,
            };
            Some((name.to_owned(), change))
        };
        each(&text, change, "a change such as `key`, `!key`, `stage = 2` or `coins -= 20`").map(Self)
    }
}

fn each<T>(text: &str, read: impl Fn(&str) -> Option<T>, wanted: &str) -> Result<Vec<T>, String> {
    let parts = text.split(',').map(str::trim).filter(|part| !part.is_empty());
    parts.map(|part| read(part).ok_or_else(|| format!("`{part}` is not {wanted}"))).collect()
}

/// The name, the sign and the number of `name`, `!name` or `name SIGN number`. A missing number is 0.
fn split(part: &str) -> Option<(&str, &str, i32)> {
    let (name, sign, number) = match (part.strip_prefix('!'), part.find(['<', '>', '=', '!', '+', '-'])) {
        (Some(name), _) => (name, "!", 0),
        (None, None) => (part, "", 0),
        (None, Some(start)) => {
            let (name, rest) = part.split_at(start);
            let (sign, number) = rest.split_at(if rest[1..].starts_with('=') { 2 } else { 1 });
            (name, Some(sign).filter(|&sign| sign != "!")?, number.trim().parse().ok()?)
        }
    };
    is_name(name.trim()).then_some((name.trim(), sign, number))
}

fn is_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}
