//! The custom types of a `.tiled-project`.

use super::{Properties, compare_names};

/// The classes and enums of a `.tiled-project`, which give properties their types and defaults.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Project {
    /// The custom classes.
    pub classes: Vec<ClassType>,
    /// The custom enums.
    pub enums: Vec<EnumType>,
}

/// A custom class.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct ClassType {
    /// The class's name.
    pub name: String,
    /// Its members with their default values.
    pub members: Properties,
}

/// A custom enum.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct EnumType {
    /// The enum's name.
    pub name: String,
    /// The names of its values.
    pub values: Vec<String>,
    /// Whether several values can be set at once, one bit each.
    pub flags: bool,
}

impl Project {
    /// The class with this name, in any letter case.
    pub fn class(&self, name: &str) -> Option<&ClassType> {
        let exact = self.classes.iter().find(|class| class.name == name);
        exact.or_else(|| self.classes.iter().find(|class| compare_names(&class.name, name).is_eq()))
    }

    /// The enum with this name.
    pub fn enum_type(&self, name: &str) -> Option<&EnumType> {
        self.enums.iter().find(|candidate| candidate.name == name)
    }
}
