//! Loading every map that a check must look at.

use std::collections::{BTreeMap, BTreeSet};

use lapwing_core::{
    Asset, Bytes, Failure, Listing, LoadError, Loader, Pending, ReadError, did_you_mean, file_name,
    folder_of, resolve,
};

use super::{CheckedMap, Driver, Finding, Report};
use crate::TileMap;
use crate::map::{Atlas, is_json_map, is_map_name};

/// How many maps are loaded between two reports of progress.
const BATCH: usize = 64;
/// How deep folders are searched. Links between folders could go on for ever.
const MAX_DEPTH: usize = 16;

pub(super) struct Files<'a> {
    pub driver: &'a mut dyn Driver,
    loader: Loader,
    /// Why each map that could not be loaded could not.
    pub failed: BTreeMap<String, LoadError>,
    /// Keeps all that was loaded shared.
    held: Vec<Box<dyn std::any::Any>>,
}

impl<'a> Files<'a> {
    pub fn new(driver: &'a mut dyn Driver) -> Self {
        Self { driver, loader: Loader::new(), failed: BTreeMap::new(), held: Vec::new() }
    }

    /// Fills in the report's maps, and returns the path of the first, unless `path` is a folder.
    pub fn gather(&mut self, path: &str, report: &mut Report) -> Option<String> {
        let is_folder = self.load::<Listing>(path).is_ok();
        let (mut queue, mut worlds) = (Vec::new(), BTreeMap::new());
        let named = if is_folder { self.search(path, 0) } else { vec![path.to_owned()] };
        if named.is_empty() {
            report.problems.push(Finding::error(
                "no-maps",
                path,
                None,
                "there is no map in this folder".into(),
            ));
        }
        for (number, file) in named.iter().enumerate() {
            let is_world = is_world_name(file);
            match is_world.then(|| self.load::<Atlas>(file)) {
                None => queue.push((file.clone(), Some(file.clone()))),
                Some(Err(error)) => report.problems.extend(self.findings(&error)),
                Some(Ok(atlas)) => {
                    queue.extend(atlas.places.iter().map(|(map, _)| (map.clone(), Some(file.clone()))));
                    worlds.extend(atlas.places.iter().map(|(map, _)| (map.clone(), number)));
                }
            }
        }
        let first = queue.first().map(|(path, _)| path.clone()).filter(|_| !is_folder);
        let mut seen = BTreeSet::new();
        queue.retain(|(path, _)| seen.insert(path.clone()));
        let mut done = 0;
        while done < queue.len() {
            let batch = queue[done..].iter().take(BATCH).cloned().collect::<Vec<_>>();
            let maps = self.load_all::<TileMap>(batch.iter().map(|(path, _)| path));
            for ((path, named_by), map) in batch.into_iter().zip(maps) {
                let targets =
                    map.iter().flat_map(TileMap::doors).filter_map(|door| door.to.as_ref().ok()?.map.clone());
                queue.extend(
                    targets.filter(|target| seen.insert(target.clone())).map(|target| (target, None)),
                );
                self.note(
                    CheckedMap { world: worlds.get(&path).copied(), path, map: None },
                    map,
                    named_by,
                    report,
                );
                done += 1;
            }
            self.driver.progress(done, queue.len() * 2);
        }
        report.maps.sort_by(|a, b| a.path.cmp(&b.path));
        first
    }

    /// A map that only doors name has no `named_by`: if it is missing, each of those doors says so.
    fn note(
        &mut self,
        mut entry: CheckedMap,
        map: Result<TileMap, LoadError>,
        named_by: Option<String>,
        report: &mut Report,
    ) {
        match map {
            Ok(map) => {
                let warning = |problem: &lapwing_tiled::Problem| {
                    let line = problem.line.map(|line| format!("line {line}: ")).unwrap_or_default();
                    Finding::warning(
                        problem.kind.name(),
                        &problem.file,
                        problem.object,
                        format!("{line}{}", problem.message),
                    )
                };
                report.problems.extend(map.warnings().iter().map(warning));
                entry.map = Some(map);
                report.maps.push(entry);
            }
            Err(error) => {
                let exists = !error
                    .failures
                    .iter()
                    .any(|failure| failure.path == entry.path && failure.unread.is_some());
                if exists || named_by.is_some() {
                    let error = named_by
                        .into_iter()
                        .filter(|_| !exists)
                        .fold(error.clone(), |error, holder| error.needed_by(&holder));
                    report.problems.extend(self.findings(&error));
                }
                self.failed.insert(entry.path.clone(), error);
                report.maps.extend(exists.then_some(entry));
            }
        }
    }

    /// A file that is not there is the fault of the one that names it.
    fn findings(&mut self, error: &LoadError) -> Vec<Finding> {
        let finding = |failure: &Failure| match (self.describe(failure), failure.chain.last()) {
            ((kind, cause), Some(holder)) if failure.unread.is_some() => {
                Finding::error(kind, holder, None, format!("{}: {cause}", failure.path))
            }
            ((kind, cause), _) => Finding::error(kind, &failure.path, None, cause),
        };
        error.failures.iter().map(finding).collect()
    }

    /// The kind of a failure, and its cause with the nearest name.
    pub fn describe(&mut self, failure: &Failure) -> (&'static str, String) {
        match &failure.unread {
            Some(ReadError::Missing(_)) => {
                let names = self
                    .load::<Listing>(folder_of(&failure.path))
                    .map(|listing| listing.0)
                    .unwrap_or_default();
                let files = names.iter().map(String::as_str).filter(|name| !name.ends_with('/'));
                (
                    "missing-file",
                    format!("the file is missing{}", did_you_mean(file_name(&failure.path), files)),
                )
            }
            Some(ReadError::WrongCase(_)) => ("wrong-case", failure.cause.clone()),
            _ => ("broken-file", failure.cause.clone()),
        }
    }

    /// The maps and worlds in a folder and below it. Hidden folders and cargo's are passed over.
    fn search(&mut self, folder: &str, depth: usize) -> Vec<String> {
        let names = self.load::<Listing>(folder).map(|listing| listing.0).unwrap_or_default();
        let mut found = Vec::new();
        for name in names.iter().filter(|name| !name.starts_with('.') && !names_a_cache(&names)) {
            let path = resolve(&format!("{folder}{}_", if folder.is_empty() { "" } else { "/" }), name);
            if name.ends_with('/') && depth < MAX_DEPTH {
                found.extend(self.search(&path, depth + 1));
            } else if is_world_name(name)
                || is_map_name(name)
                    .unwrap_or_else(|| self.load::<Bytes>(&path).is_ok_and(|bytes| is_json_map(&bytes)))
            {
                found.push(path);
            }
        }
        found
    }

    pub fn load<T: Asset>(&mut self, path: &str) -> Result<T, LoadError> {
        self.load_all([path]).swap_remove(0)
    }

    fn load_all<T: Asset>(
        &mut self,
        paths: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Vec<Result<T, LoadError>> {
        let pending: Vec<Pending<T>> =
            paths.into_iter().map(|path| self.loader.load(path.as_ref())).collect();
        self.driver.settle(&mut self.loader);
        let results = pending.iter().map(|pending| self.loader.settled(pending)).collect();
        self.held.push(Box::new(pending));
        results
    }
}

fn is_world_name(name: &str) -> bool {
    name.to_ascii_lowercase().ends_with(".world")
}

/// Whether these are the names in a folder of build products, such as cargo's `target`.
fn names_a_cache(names: &[String]) -> bool {
    names.binary_search_by(|name| name.as_str().cmp("CACHEDIR.TAG")).is_ok()
}
