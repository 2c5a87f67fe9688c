//! Applies a project's custom types: the types of members, the names of enum values, and defaults.

use super::{Ledger, visit};
use crate::limits::MAX_DEPTH;
use crate::problem::{Problem, ProblemKind, Result, quote};
use crate::{Document, EnumType, Project, Properties, Value, resolve_path};

/// Gives class members their declared types, which JSON does not store.
pub(super) fn retype(document: &mut Document, project: &Project) -> Result<()> {
    let file = document.path().to_owned();
    visit::document(document, &mut |_, properties| {
        properties.iter_mut().for_each(|(_, value)| retype_members(value, project, &file));
        Ok(())
    })
}

fn retype_members(value: &mut Value, project: &Project, file: &str) {
    match value {
        Value::List(items) => items.iter_mut().for_each(|item| retype_members(item, project, file)),
        Value::Class { type_name, members } => {
            let class = project.class(type_name);
            for (name, member) in members.iter_mut() {
                if let Some(declared) = class.and_then(|class| class.members.get(name)) {
                    convert(member, declared, file);
                }
                retype_members(member, project, file);
            }
        }
        _ => {}
    }
}

/// Converts a bare JSON value to the type of `declared`, where it fits.
fn convert(value: &mut Value, declared: &Value, file: &str) {
    let converted = match (&mut *value, declared) {
        (Value::Class { type_name, .. }, Value::Class { type_name: declared, .. })
            if type_name.is_empty() =>
        {
            return type_name.clone_from(declared);
        }
        (Value::String(text), Value::Enum { type_name, .. }) => {
            Some(Value::Enum { type_name: type_name.clone(), text: Some(std::mem::take(text)), number: None })
        }
        (Value::Int(number), Value::Enum { type_name, .. }) => {
            Some(Value::Enum { type_name: type_name.clone(), text: None, number: Some(*number) })
        }
        (Value::String(path), Value::File(_)) => Some(Value::File(resolve_path(file, path))),
        (Value::String(text), Value::Color(_)) if text.is_empty() => Some(Value::Color(None)),
        (Value::String(text), Value::Color(_)) => {
            crate::Color::parse(text).map(|color| Value::Color(Some(color)))
        }
        (Value::Int(number), Value::Float(_)) => Some(Value::Float(*number as f64)),
        (Value::Int(id), Value::Object(_)) => u32::try_from(*id).ok().map(Value::Object),
        _ => None,
    };
    if let Some(converted) = converted {
        *value = converted;
    }
}

impl Project {
    /// Types the defaults that one class gives to the members of another.
    pub(crate) fn retype_own_defaults(&mut self, file: &str) {
        let declared = self.clone();
        for class in &mut self.classes {
            class.members.iter_mut().for_each(|(_, value)| retype_members(value, &declared, file));
        }
    }
}

/// Adds the default of each member that has no value, and completes enums.
pub(super) fn fill_defaults(document: &mut Document, project: &Project, ledger: &mut Ledger) -> Result<()> {
    let mut filler = Filler { project, ledger };
    visit::document(document, &mut |class, properties| filler.class(class, properties, 0))
}

struct Filler<'a, 'b> {
    project: &'a Project,
    ledger: &'a mut Ledger<'b>,
}

impl Filler<'_, '_> {
    fn class(&mut self, name: &str, properties: &mut Properties, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            let message =
                format!("class {} holds itself, or classes nest deeper than {MAX_DEPTH} levels", quote(name));
            return Err(Problem::new(ProblemKind::Limit, self.ledger.root, message));
        }
        if let Some(class) = self.project.class(name) {
            self.ledger.spend(class.members.weight())?;
            inherit_deeply(properties, &class.members);
        }
        properties.iter_mut().try_for_each(|(_, value)| self.value(value, depth + 1))
    }

    fn value(&mut self, value: &mut Value, depth: usize) -> Result<()> {
        match value {
            Value::Class { type_name, members } => self.class(type_name, members, depth),
            Value::List(items) => items.iter_mut().try_for_each(|item| self.value(item, depth + 1)),
            Value::Enum { type_name, text, number } => {
                if let Some(definition) = self.project.enum_type(type_name) {
                    *number = number.or_else(|| enum_number(definition, text.as_deref()?));
                    *text = text.take().or_else(|| enum_text(definition, (*number)?));
                }
                self.ledger.spend(text.as_ref().map_or(0, String::len))
            }
            _ => Ok(()),
        }
    }
}

/// A class that sets some members of a class inside it keeps the outer class's defaults for the rest.
fn inherit_deeply(properties: &mut Properties, defaults: &Properties) {
    for (name, value) in properties.iter_mut() {
        if let (Value::Class { members, .. }, Some(inner)) =
            (value, defaults.get(name).and_then(Value::as_class))
        {
            inherit_deeply(members, inner);
        }
    }
    properties.inherit(defaults);
}

fn enum_number(definition: &EnumType, text: &str) -> Option<i64> {
    let index = |name: &str| definition.values.iter().position(|value| value == name);
    if !definition.flags {
        return index(text)?.try_into().ok();
    }
    let mut names = text.split(',').filter(|name| !name.is_empty());
    names.try_fold(0, |bits, name| Some(bits | 1 << index(name).filter(|&bit| bit < 63)?))
}

fn enum_text(definition: &EnumType, number: i64) -> Option<String> {
    if !definition.flags {
        return definition.values.get(usize::try_from(number).ok()?).cloned();
    }
    let set = (0..63).zip(&definition.values).filter(|(bit, _)| number >> bit & 1 == 1);
    Some(set.map(|(_, name)| name.as_str()).collect::<Vec<_>>().join(","))
}
