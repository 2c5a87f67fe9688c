//! Reads worlds, and places the maps that their patterns find.

use super::Reader;
use crate::problem::{ProblemKind, Result};
use crate::syntax::Node;
use crate::{World, WorldMap, resolve_path};
pub(crate) use patterns::Pattern;

impl Reader<'_> {
    pub(super) fn world(&mut self, node: &Node) -> Result<World> {
        let mut maps = Vec::new();
        for entry in node.all("map") {
            let path = resolve_path(self.file, entry.str("fileName"));
            let [x, y] = ["x", "y"].map(|name| self.int(entry, name).unwrap_or(0));
            let [width, height] = ["width", "height"].map(|name| self.uint(entry, name).unwrap_or(0));
            if path.is_empty() {
                self.warn(
                    ProblemKind::Invalid,
                    entry,
                    "a map of the world has no `fileName`; it is skipped".into(),
                );
            } else {
                maps.push(WorldMap { path, x, y, width, height });
            }
        }
        for pattern in node.all("pattern") {
            self.pattern(pattern)?;
        }
        Ok(World {
            path: self.file.into(),
            maps,
            only_show_adjacent_maps: self.is_set(node, "onlyShowAdjacentMaps"),
            properties: self.properties(node),
        })
    }
}

#[cfg(feature = "world-patterns")]
mod patterns {
    use super::*;
    use crate::loader::NeedKind;

    /// Places each map whose file name holds two numbers.
    #[derive(Debug)]
    pub(crate) struct Pattern {
        regex: regex_lite::Regex,
        step: [i32; 2],
        offset: [i32; 2],
        size: [u32; 2],
    }

    impl Pattern {
        pub fn place(&self, world: &str, name: &str) -> Option<WorldMap> {
            let captures = self.regex.captures(name)?;
            let [x, y] = [0, 1].map(|axis| {
                let index: i32 = captures.get(axis + 1).and_then(|n| n.as_str().parse().ok()).unwrap_or(0);
                index.saturating_mul(self.step[axis]).saturating_add(self.offset[axis])
            });
            Some(WorldMap {
                path: resolve_path(world, name),
                x,
                y,
                width: self.size[0],
                height: self.size[1],
            })
        }
    }

    impl Reader<'_> {
        pub(super) fn pattern(&mut self, node: &Node) -> Result<()> {
            let regex = regex_lite::RegexBuilder::new(node.str("regexp")).size_limit(1 << 16).build();
            let step = ["multiplierX", "multiplierY"].map(|name| self.int(node, name).unwrap_or(1));
            let offset = ["offsetX", "offsetY"].map(|name| self.int(node, name).unwrap_or(0));
            let size = [("mapWidth", step[0]), ("mapHeight", step[1])]
                .map(|(name, step)| self.uint(node, name).unwrap_or(step.unsigned_abs()));
            match regex {
                Err(error) => self.ignore(node, "regexp", &format!("a regular expression ({error})")),
                Ok(regex) if regex.captures_len() != 3 => {
                    self.ignore(node, "regexp", "one that captures x and y")
                }
                Ok(_) if step.contains(&0) || size.contains(&0) => {
                    self.warn(
                        ProblemKind::Invalid,
                        node,
                        "the pattern has a multiplier or size of 0; it is ignored".into(),
                    );
                }
                Ok(regex) => {
                    self.refer(".", NeedKind::Folder);
                    self.notes.patterns.push(Pattern { regex, step, offset, size });
                }
            }
            Ok(())
        }
    }
}

#[cfg(not(feature = "world-patterns"))]
mod patterns {
    use super::*;

    #[derive(Debug)]
    pub(crate) enum Pattern {}

    impl Pattern {
        pub fn place(&self, _world: &str, _name: &str) -> Option<WorldMap> {
            match *self {}
        }
    }

    impl Reader<'_> {
        pub(super) fn pattern(&mut self, _: &Node) -> Result<()> {
            Err(crate::Problem::needs_feature(self.file, "the world has a pattern", "world-patterns"))
        }
    }
}
