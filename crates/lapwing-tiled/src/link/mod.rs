//! Joins the files of one load: tilesets into maps, and templates, tiles and classes into objects.

mod instance;
mod numbering;
mod types;
mod visit;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::limits::{MAX_DEPTH, MAX_INHERITED_BYTES, MAX_WARNINGS};
use crate::problem::{Problem, ProblemKind, Result};
use crate::sort::sort_by;
use crate::{Document, GID_MASK, Layer, LayerKind, Map, MapTileset, Object, Project, Template, Tileset};
use instance::{inherit, weight};
use numbering::Numbering;

/// The running account of one link.
struct Ledger<'a> {
    root: &'a str,
    /// Bytes that may still be copied as defaults. Without it, a small file could ask for any amount.
    left: usize,
    warnings: Vec<Problem>,
}

impl Ledger<'_> {
    fn warn(&mut self, warning: Problem) {
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    fn spend(&mut self, bytes: usize) -> Result<()> {
        self.left = self.left.checked_sub(bytes).ok_or_else(|| {
            let message = format!(
                "the defaults from templates, tiles and classes pass the limit of {MAX_INHERITED_BYTES} bytes"
            );
            Problem::new(ProblemKind::Limit, self.root, message)
        })?;
        Ok(())
    }
}

/// The files that the root refers to, each at the place that `index` gives for its path.
struct Library<'a> {
    index: &'a BTreeMap<String, usize>,
    templates: Vec<Option<Template>>,
    tilesets: Vec<Option<Arc<Tileset>>>,
}

/// Completes `root`, and returns warnings.
pub(crate) fn link(
    root: &mut Document,
    mut files: Vec<Document>,
    index: &BTreeMap<String, usize>,
    project: Option<&Project>,
) -> Result<Vec<Problem>> {
    let path = root.path().to_owned();
    let ledger = &mut Ledger { root: &path, left: MAX_INHERITED_BYTES, warnings: Vec::new() };
    // Types come first, while each value still lies in the file that its paths are relative to.
    if let Some(project) = project {
        for document in files.iter_mut().chain([&mut *root]) {
            types::retype(document, project)?;
        }
    }
    let mut library = Library { index, templates: Vec::new(), tilesets: Vec::new() };
    for file in files {
        let (template, tileset) = match file {
            Document::Template(template) => (Some(template), None),
            Document::Tileset(tileset) => (None, Some(Arc::new(tileset))),
            Document::Map(_) | Document::World(_) => (None, None),
        };
        library.templates.push(template);
        library.tilesets.push(tileset);
    }
    let mut tilesets = std::mem::take(&mut library.tilesets);
    for tileset in tilesets.iter_mut().flatten() {
        library.complete_shapes(Arc::make_mut(tileset), ledger)?;
    }
    library.tilesets = tilesets;
    match root {
        Document::Map(map) => library.complete_map(map, ledger)?,
        Document::Tileset(tileset) => library.complete_shapes(tileset, ledger)?,
        Document::Template(template) => {
            // A template is completed as the only object of a map.
            let mut numbering =
                Numbering { tilesets: template.tileset.take().into_iter().collect(), highest: 0 };
            library.fetch_tilesets(&mut numbering.tilesets, ledger)?;
            library.complete_object(&mut template.object, &mut numbering, ledger)?;
            template.tileset = numbering.tilesets.pop();
        }
        Document::World(_) => {}
    }
    // Class defaults come last, because they yield to everything else.
    if let Some(project) = project {
        types::fill_defaults(root, project, ledger)?;
    }
    Ok(std::mem::take(&mut ledger.warnings))
}

impl Library<'_> {
    fn template(&self, path: &str) -> Option<&Template> {
        self.templates.get(*self.index.get(path)?)?.as_ref()
    }

    /// The entry with the real tileset in place of a stand-in.
    fn fetched(&self, entry: &MapTileset) -> MapTileset {
        let external =
            entry.tileset.path.as_ref().and_then(|path| self.tilesets.get(*self.index.get(path)?)?.clone());
        MapTileset { tileset: external.unwrap_or_else(|| entry.tileset.clone()), ..entry.clone() }
    }

    fn fetch_tilesets(&self, entries: &mut [MapTileset], ledger: &mut Ledger) -> Result<()> {
        for entry in entries {
            match entry.tileset.path {
                Some(_) => *entry = self.fetched(entry),
                None => self.complete_shapes(Arc::make_mut(&mut entry.tileset), ledger)?,
            }
        }
        Ok(())
    }

    fn complete_map(&self, map: &mut Map, ledger: &mut Ledger) -> Result<()> {
        let cells =
            map.flat_layers().into_iter().filter_map(|flat| flat.layer.as_tiles()?.gids.last().copied());
        let highest = cells.chain(map.objects().map(|object| object.gid & GID_MASK)).fold(0, u32::max);
        let mut numbering = Numbering { tilesets: std::mem::take(&mut map.tilesets), highest };
        self.fetch_tilesets(&mut numbering.tilesets, ledger)?;
        let mut result = Ok(());
        Layer::visit(&mut map.layers, &mut |layer| {
            if let (LayerKind::Objects(layer), Ok(())) = (&mut layer.kind, &result) {
                result = layer
                    .objects
                    .iter_mut()
                    .try_for_each(|o| self.complete_object(o, &mut numbering, ledger));
            }
        });
        result?;
        map.tilesets = numbering.tilesets;
        map.size_tile_objects(&|image| image.stored_size);
        let mut ids: Vec<u32> = map.objects().map(|object| object.id).collect();
        sort_by(&mut ids, Ord::cmp);
        for same in ids.chunk_by(PartialEq::eq).filter(|same| same.len() > 1) {
            let message =
                format!("{} objects share this id, so a reference to it may find the wrong one", same.len());
            ledger.warn(Problem::new(ProblemKind::Invalid, &map.path, message).on_object(same[0]));
        }
        Ok(())
    }

    fn complete_shapes(&self, tileset: &mut Tileset, ledger: &mut Ledger) -> Result<()> {
        for shape in tileset.tiles.iter_mut().flat_map(|tile| &mut tile.shapes) {
            self.apply_templates(shape, ledger)?;
            // A tileset has no gids for a shape to mean.
            shape.gid = 0;
        }
        Ok(())
    }

    fn complete_object(
        &self,
        object: &mut Object,
        numbering: &mut Numbering,
        ledger: &mut Ledger,
    ) -> Result<()> {
        if let Some(template) = self.apply_templates(object, ledger)? {
            let entry = template.tileset.as_ref().map(|entry| self.fetched(entry));
            let tile =
                entry.and_then(|entry| Some(((object.gid & GID_MASK).checked_sub(entry.first_gid)?, entry)));
            let gid = tile.and_then(|(id, entry)| numbering.gid(entry, id));
            if gid.is_none() {
                let message =
                    format!("the template uses the tile id {}, which no tileset has", object.gid & GID_MASK);
                ledger.warn(Problem::new(ProblemKind::UnknownTile, &template.path, message));
            }
            object.gid = gid.map_or(0, |gid| gid | (object.gid & !GID_MASK));
        }
        let located = crate::model::locate(&numbering.tilesets, object.gid);
        if let Some(tile) = located.and_then(|(index, id)| numbering.tilesets[index].tileset.tile(id)) {
            ledger.spend(tile.class.len() + tile.properties.weight())?;
            if object.class.is_empty() {
                object.class.clone_from(&tile.class);
            }
            object.properties.inherit(&tile.properties);
        }
        Ok(())
    }

    /// Merges in an object's template, and that one's template in turn. Returns the template that its
    /// tile came from, in whose numbering the gid still is.
    fn apply_templates(&self, object: &mut Object, ledger: &mut Ledger) -> Result<Option<&Template>> {
        let Some(mut link) = object.template.clone() else { return Ok(None) };
        let mut chain: Vec<&str> = Vec::new();
        let mut tile_from = None;
        while let Some(template) = self.template(&link.path) {
            let is_cycle = chain.contains(&template.path.as_str());
            chain.push(&template.path);
            if is_cycle {
                let message = format!("templates form a cycle: {}", chain.join(" -> "));
                return Err(Problem::new(ProblemKind::TemplateCycle, &template.path, message));
            } else if chain.len() > MAX_DEPTH {
                let message = format!("templates are nested deeper than the limit of {MAX_DEPTH} levels");
                return Err(Problem::new(ProblemKind::Limit, chain[0], message));
            }
            let base = &template.object;
            ledger.spend(weight(base))?;
            if object.gid == 0 && base.gid != 0 {
                (object.gid, tile_from) = (base.gid, Some(template));
            }
            inherit(object, base, &link);
            let Some(next) = &base.template else { break };
            link.path.clone_from(&next.path);
            link.own_rotation |= next.own_rotation;
            link.own_opacity |= next.own_opacity;
            link.own_visibility |= next.own_visibility;
        }
        Ok(tile_from)
    }
}
