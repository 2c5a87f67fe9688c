//! Tiled's files as assets.

use std::sync::Arc;

use lapwing_core::{
    Asset, Bytes, Failure, Interrupted, Listing, Load, LoadError, LoadResult, decode_image, resolve,
};
use lapwing_draw::{Image, Vec2};
use lapwing_tiled::{self as tiled, Document, ImageSource, Loaded, NeedKind, Problem};

use super::art::Images;
use super::build::Rules;
use super::names::Siblings;
use super::{Conventions, TileMap};

/// How many folders above a map are searched for a file that applies to it, such as a Tiled project.
const FOLDERS_ABOVE: usize = 5;

/// What a map file or a `.world` file shows: maps, each with the place of its origin.
#[derive(Clone, Debug)]
pub struct Scene {
    /// The maps. That of a map file is at 0,0.
    pub maps: Vec<(Vec2, TileMap)>,
    /// Whether the file is a `.world`.
    pub is_world: bool,
}

impl Asset for Scene {
    fn load(load: &mut Load) -> LoadResult<Self> {
        with_document(load, |load, loaded| match &loaded.document {
            Document::World(world) => {
                let maps = world
                    .maps
                    .iter()
                    .map(|map| Ok((Vec2::new(map.x as f32, map.y as f32), load.need_path(&map.path)?)));
                Ok(Self { maps: Load::all(maps)?, is_world: true })
            }
            _ => Ok(Self { maps: vec![(Vec2::ZERO, map_of(load, loaded)?)], is_world: false }),
        })
    }
}

impl Asset for TileMap {
    fn load(load: &mut Load) -> LoadResult<Self> {
        with_document(load, map_of)
    }
}

/// How far the reading of a file has come.
enum Reading {
    /// Tilesets and templates are still coming in.
    Gathering(Box<tiled::Loader>),
    Read(Box<Loaded>),
}

/// Reads the file and all that it refers to, once, however often `then` has to wait for more.
pub(crate) fn with_document<T>(
    load: &mut Load,
    then: impl FnOnce(&mut Load, &Loaded) -> LoadResult<T>,
) -> LoadResult<T> {
    let bytes = load.take_bytes();
    let reading = match load.resume() {
        Some(reading) => reading,
        None => Reading::Gathering(tiled::Loader::new(load.path(), &bytes).map_err(failure)?.into()),
    };
    drop(bytes);
    let loaded = match reading {
        Reading::Read(loaded) => loaded,
        Reading::Gathering(mut loader) => {
            let project = project(load);
            match (gather(load, &mut loader), project) {
                (Ok(()), Ok(project)) => {
                    project.into_iter().for_each(|project| loader.set_project(project.0));
                    loader.finish().map_err(failure)?.into()
                }
                (Err(stop), _) | (_, Err(stop)) => {
                    load.keep(Reading::Gathering(loader));
                    return Err(stop);
                }
            }
        }
    };
    let result = then(load, &loaded);
    load.keep(Reading::Read(loaded));
    result
}

fn gather(load: &mut Load, loader: &mut tiled::Loader) -> LoadResult<()> {
    loop {
        let needs = loader.needs();
        if needs.is_empty() {
            return Ok(());
        }
        Load::all(needs.iter().map(|need| {
            if need.kind == NeedKind::Folder {
                loader.give_folder(&need.path, &load.need_path::<Listing>(&resolve("", &need.path))?.0);
                return Ok(());
            }
            let bytes = via(load.need_path::<Bytes>(&need.path), &loader.missing(&need.path, &"").chain)?;
            loader.give_file(&need.path, &bytes).map_err(failure)
        }))?;
    }
}

#[derive(Clone)]
struct Project(Arc<tiled::Project>);

impl Asset for Project {
    fn load(load: &mut Load) -> LoadResult<Self> {
        Ok(Self(Arc::new(tiled::Project::parse(load.path(), &load.bytes()).map_err(failure)?)))
    }
}

/// The nearest Tiled project. Tiled opens a map without one, so a broken one is only a warning.
fn project(load: &mut Load) -> LoadResult<Option<Project>> {
    let Some(path) = nearest_file(load, |name| {
        name.rsplit_once('.').is_some_and(|(_, end)| end.eq_ignore_ascii_case("tiled-project"))
    })?
    else {
        return Ok(None);
    };
    match load.need_path(&path) {
        Err(Interrupted::Failed(error)) => {
            log::warn!("{error}; the project's defaults are not used");
            Ok(None)
        }
        other => other.map(Some),
    }
}

/// The path of the nearest file whose name passes a test, in the loading file's folder or above it.
fn nearest_file(load: &mut Load, test: impl Fn(&str) -> bool) -> LoadResult<Option<String>> {
    let folders: Vec<_> = (0..=FOLDERS_ABOVE).map(|up| "../".repeat(up)).collect();
    // The folders that the path names are listed at the same time. Those above may be out of bounds.
    for folder in folders.iter().take(load.path().split('/').count()) {
        _ = load.need::<Listing>(folder);
    }
    for folder in &folders {
        match load.need::<Listing>(folder).map(|listing| listing.0.iter().find(|name| test(name)).cloned()) {
            Ok(Some(name)) => return Ok(Some(resolve(load.path(), &format!("{folder}{name}")))),
            Ok(None) => {}
            Err(Interrupted::Waiting) => return Err(Interrupted::Waiting),
            Err(_) => break,
        }
    }
    Ok(None)
}

fn rules(load: &mut Load) -> LoadResult<Rules> {
    let Some(path) = nearest_file(load, |name| name == Conventions::FILE_NAME)? else {
        return Ok(Rules::default());
    };
    let conventions: Conventions = load.need_path(&path)?;
    Ok(Rules { siblings: Siblings::of(load, conventions.target())?, conventions })
}

pub(crate) fn map_of(load: &mut Load, loaded: &Loaded) -> LoadResult<TileMap> {
    let rules = rules(load);
    let mut map = match &loaded.document {
        Document::Map(map) => map.clone(),
        other => other.clone().into_map().map_err(failure)?,
    };
    let files = Load::all(map.images().map(|named| match named.path() {
        Some(path) => via(load.need_path::<Image>(path), &map.chain_to(named)).map(Some),
        None => Ok(None),
    }))?;
    let (mut images, rules) = (Images::default(), rules?);
    for (named, file) in map.images().zip(files) {
        match (&named.source, file) {
            _ if images.get(named).is_some() => {}
            (ImageSource::Embedded(bytes), _) => {
                let broken =
                    |cause| LoadError::new(&named.named_by, format!("in an embedded image: {cause}"));
                images.insert(named, Image::new(decode_image(bytes).map_err(broken)?));
            }
            (_, file) => file.into_iter().for_each(|image| images.insert(named, image)),
        }
    }
    map.size_tile_objects(&|named| images.size(named));
    let warnings: Vec<_> =
        loaded.warnings.iter().cloned().chain(map.check_tiles(&|named| images.size(named))).collect();
    Ok(TileMap::build(Arc::new(map), images, rules, warnings)?)
}

/// Adds the files that lie between the map and a file that failed.
fn via<T>(result: LoadResult<T>, chain: &[String]) -> LoadResult<T> {
    result.map_err(|stop| match stop {
        Interrupted::Failed(error) => {
            Interrupted::Failed(chain.iter().rev().fold(error, |error, file| error.needed_by(file)))
        }
        other => other,
    })
}

fn failure(problem: Problem) -> Interrupted {
    let line = problem.line.map(|line| format!("line {line}: ")).unwrap_or_default();
    let object = problem.object.map(|id| format!("object {id}: ")).unwrap_or_default();
    let cause = format!("{line}{object}{}", problem.message);
    Interrupted::Failed(LoadError {
        failures: vec![Failure { path: problem.file, chain: problem.chain, cause, unread: None }],
    })
}
