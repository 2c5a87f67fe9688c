//! Loads files that are separated by zero bytes: the root, a project, then whatever is asked for.
#![no_main]

use std::collections::BTreeMap;
use std::sync::Arc;

use lapwing_tiled::{Loader, NeedKind, Problem, Project};

fn load(data: &[u8]) -> Result<(), Problem> {
    let mut files = data.split(|&byte| byte == 0);
    let mut loader = Loader::new("maps/root", files.next().unwrap_or_default())?;
    if let Ok(project) = Project::parse("project", files.next().unwrap_or_default()) {
        loader.set_project(Arc::new(project));
    }
    while let Some(need) = loader.needs().first() {
        match need.kind {
            NeedKind::Folder => loader.give_folder(&need.path, &["map_p1-n2.json".into()]),
            _ => loader.give_file(&need.path, files.next().unwrap_or_default())?,
        }
    }
    let map = loader.finish()?.document.into_map()?;
    map.bounds();
    map.check_tiles(&|image| image.stored_size);
    for tileset in map.tilesets.iter().map(|entry| &entry.tileset) {
        for (id, side) in [(0, 0), (7, 100), (u32::MAX, u32::MAX)] {
            tileset.tile_rect(id, [side; 2]);
        }
    }
    for object in map.objects() {
        assert!([object.x, object.y, object.width, object.height].iter().all(|number| number.is_finite()));
        let _ = object.deserialize::<BTreeMap<String, Vec<Option<f32>>>>();
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| drop(load(data).map_err(|problem| problem.to_string())));
