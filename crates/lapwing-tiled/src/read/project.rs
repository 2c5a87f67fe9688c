//! Reads the custom types of a project.

use super::{Reader, with_root};
use crate::problem::{Problem, Result};
use crate::syntax::Node;
use crate::{ClassType, EnumType, Project};

impl Project {
    /// Reads a `.tiled-project`, a file of exported custom types, or the `objecttypes.xml` of Tiled
    /// before 1.9. Defaults that are files are resolved against `path`.
    ///
    /// # Errors
    /// If the file is broken or of another kind.
    pub fn parse(path: &str, bytes: &[u8]) -> std::result::Result<Self, Problem> {
        Ok(with_root(path, bytes, |reader, root| reader.project(root))?.0)
    }
}

impl Reader<'_> {
    fn project(&mut self, root: &Node) -> Result<Project> {
        if !matches!(root.name, "project" | "objecttypes") {
            return Err(self.wrong_root(root, "a Tiled project"));
        }
        let mut project = Project::default();
        for node in root.all("propertyType").chain(root.all("objecttype")) {
            let name = node.str("name").to_owned();
            if node.str("type") == "enum" || node.child("value").is_some() {
                let values = node.all("value").map(|value| value.text.to_string()).collect();
                project.enums.push(EnumType { name, values, flags: self.is_set(node, "valuesAsFlags") });
            } else if !name.is_empty() {
                project.classes.push(ClassType { name, members: self.properties(node) });
            }
        }
        project.retype_own_defaults(self.file);
        Ok(project)
    }
}
