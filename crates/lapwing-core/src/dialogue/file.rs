//! Reading and checking a dialogue file, and laying a translation over it.

use std::collections::BTreeMap;
use std::sync::Arc;

use lapwing_draw::Image;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::flags::{Changes, Condition};
use crate::{Asset, Data, Load, LoadResult, SpriteSheet, did_you_mean};

/// All that a game's people say, from a TOML or JSON file of named entries. A [`DialogueBox`](crate::DialogueBox)
/// shows it.
///
/// ```toml
/// portraits = "portraits.sheet.json"
/// speakers = { tansy = "Tansy" }
///
/// [shop]
/// branches = [{ if = "lantern", to = "thanks" }]
/// who = "tansy"
/// say = ["Welcome!", "A lantern is 20 coins. You have {coins}."]
/// choices = [{ say = "Buy", if = "coins >= 20", set = "lantern, coins -= 20", to = "thanks" }, { say = "Leave" }]
///
/// [thanks]
/// who = "tansy"
/// say = "Mind the bats."
/// ```
///
/// A file with `translates = "en.toml"` gives only words, and keeps those of that file where it has none.
#[derive(Clone, Debug)]
pub struct Dialogue(Arc<Book>);

#[derive(Clone, Debug)]
struct Book {
    path: String,
    portraits: Option<SpriteSheet>,
    speakers: BTreeMap<String, String>,
    entries: BTreeMap<String, Entry>,
    untranslated: Vec<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Entry {
    pub branches: Vec<Branch>,
    who: Option<String>,
    portrait: Option<String>,
    pub say: Pages,
    pub set: Changes,
    pub signal: Option<String>,
    pub choices: Vec<Choice>,
    pub next: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a branch with `if` and `to`")]
pub(super) struct Branch {
    #[serde(rename = "if")]
    pub condition: Condition,
    pub to: String,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a choice with `say`")]
pub(super) struct Choice {
    pub say: String,
    #[serde(default, rename = "if")]
    pub condition: Condition,
    #[serde(default)]
    pub set: Changes,
    pub to: Option<String>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Value")]
pub(super) struct Pages(pub Vec<String>);

impl TryFrom<Value> for Pages {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        let pages = if value.is_array() { value } else { Value::Array(vec![value]) };
        serde_json::from_value(pages).map(Self).map_err(|_| "`say` must be a text or a list of texts")
    }
}

/// An entry of a translation.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Words {
    say: Pages,
    choices: Vec<String>,
}

#[derive(Deserialize)]
struct File {
    translates: Option<String>,
    portraits: Option<String>,
    #[serde(default)]
    speakers: BTreeMap<String, String>,
    #[serde(flatten)]
    entries: BTreeMap<String, Value>,
}

impl Dialogue {
    /// Whether there is an entry of this name.
    pub fn has(&self, entry: &str) -> bool {
        self.0.entries.contains_key(entry)
    }

    /// The first page of an entry, for a label that is translated with the dialogue. Where there is none, the
    /// name itself, so that the fault shows on screen.
    pub fn text<'a>(&'a self, entry: &'a str) -> &'a str {
        self.0.entries.get(entry).and_then(|entry| entry.say.0.first()).map_or(entry, String::as_str)
    }

    /// In a translation, the entries that keep some words of the file that it translates.
    pub fn untranslated(&self) -> &[String] {
        &self.0.untranslated
    }

    pub(super) fn entry(&self, name: &str) -> Result<&Entry, String> {
        find(&self.0.entries, "entry", name).map_err(|cause| format!("{}: {cause}", self.0.path))
    }

    pub(super) fn path(&self) -> &str {
        &self.0.path
    }

    pub(super) fn speaker(&self, entry: &Entry) -> Option<&str> {
        self.0.speakers.get(entry.who.as_ref()?).map(String::as_str)
    }

    pub(super) fn portrait(&self, entry: &Entry) -> Option<&Image> {
        self.0.portraits.as_ref()?.regions().get(entry.portrait.as_ref().or(entry.who.as_ref())?)
    }
}

impl Asset for Dialogue {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let file = Data::<File>::load(load)?;
        let portraits = file.portraits.as_ref().map(|path| load.need::<SpriteSheet>(path));
        let original = file.translates.as_ref().map(|path| load.need::<Self>(path));
        let (portraits, path) = (portraits.transpose()?, load.path().to_owned());
        let book = match original.transpose()? {
            Some(Self(original)) => {
                let portraits = portraits.or(original.portraits.clone());
                Book { path, portraits, ..Book::clone(&original) }.translated(&file)?
            }
            None => {
                let (speakers, entries) = (file.speakers.clone(), entries(&file)?);
                Book { path, portraits, speakers, entries, untranslated: Vec::new() }
            }
        };
        for (name, entry) in &book.entries {
            book.check(entry).map_err(|cause| in_entry(name, cause))?;
        }
        Ok(Self(Arc::new(book)))
    }
}

impl Book {
    fn check(&self, entry: &Entry) -> Result<(), String> {
        let chosen = entry.choices.iter().filter_map(|choice| choice.to.as_ref());
        for target in entry.branches.iter().map(|branch| &branch.to).chain(chosen).chain(&entry.next) {
            find(&self.entries, "entry", target)?;
        }
        if let Some(who) = &entry.who {
            find(&self.speakers, "speaker", who)?;
        }
        if let Some(portrait) = &entry.portrait {
            let sheet =
                self.portraits.as_ref().ok_or("it has a `portrait`, but the file has no `portraits`")?;
            sheet.regions().find(portrait).map_err(|cause| format!("among the portraits, {cause}"))?;
        }
        if entry.say.0.is_empty() && !entry.choices.is_empty() {
            return Err("it has `choices`, but no `say` that asks the question".into());
        }
        Ok(())
    }

    fn translated(mut self, file: &File) -> Result<Self, String> {
        let words: BTreeMap<String, Words> = entries(file)?;
        for name in words.keys() {
            find(&self.entries, "entry", name)
                .map_err(|cause| format!("in the file it translates, {cause}"))?;
        }
        for (who, name) in &file.speakers {
            find(&self.speakers, "speaker", who)
                .map_err(|cause| format!("in the file it translates, {cause}"))?;
            self.speakers.insert(who.clone(), name.clone());
        }
        self.untranslated.clear();
        let no_words = Words::default();
        for (name, entry) in &mut self.entries {
            let Words { say, choices } = words.get(name).unwrap_or(&no_words);
            let (given, wanted) = (choices.len(), entry.choices.len());
            // Choices match by their order, so a list of another length would put words on the wrong ones.
            if given != 0 && given != wanted {
                return Err(in_entry(name, format!("the original has {wanted} choices, not {given}")));
            }
            entry.choices.iter_mut().zip(choices).for_each(|(choice, say)| choice.say.clone_from(say));
            if given < wanted || (say.0.is_empty() && !entry.say.0.is_empty()) {
                self.untranslated.push(name.clone());
            }
            if !say.0.is_empty() {
                entry.say = say.clone();
            }
        }
        Ok(self)
    }
}

/// A bare text is short for an entry that only says it.
fn entries<T: DeserializeOwned>(file: &File) -> Result<BTreeMap<String, T>, String> {
    let read = |(name, value): (&String, &Value)| {
        let table = if value.is_object() { value.clone() } else { serde_json::json!({ "say": value }) };
        Ok((name.clone(), serde_json::from_value(table).map_err(|cause| in_entry(name, cause))?))
    };
    file.entries.iter().map(read).collect()
}

fn in_entry(name: &str, cause: impl std::fmt::Display) -> String {
    format!("in the entry `{name}`: {cause}")
}

fn find<'a, T>(all: &'a BTreeMap<String, T>, kind: &str, name: &str) -> Result<&'a T, String> {
    let hint = || did_you_mean(name, all.keys().map(String::as_str));
    all.get(name).ok_or_else(|| format!("there is no {kind} `{name}`{}", hint()))
}
