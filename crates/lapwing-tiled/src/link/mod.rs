//! Joins the files of one load: tilesets into maps, and templates, tiles and classes into objects.

mod types;
mod visit;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::limits::{MAX_DEPTH, MAX_INHERITED_BYTES, MAX_WARNINGS};
use crate::problem::{Problem, ProblemKind, Result};
use crate::{
    Document, GID_MASK, Layer, LayerKind, Map, MapTileset, Object, Project, Shape, Template, Tileset,
};

/// What may still be copied as defaults. Without it, a small file could ask for any amount of memory.
struct Budget<'a> {
    root: &'a str,
    left: usize,
}

impl Budget<'_> {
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
    let budget = &mut Budget { root: &path, left: MAX_INHERITED_BYTES };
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
        library.complete_shapes(Arc::make_mut(tileset), budget)?;
    }
    library.tilesets = tilesets;
    let mut warnings = Vec::new();
    match root {
        Document::Map(map) => library.complete_map(map, budget, &mut warnings)?,
        Document::Tileset(tileset) => library.complete_shapes(tileset, budget)?,
        Document::Template(template) => {
            // A template is completed as the only object of a map.
            let mut numbering =
                Numbering { tilesets: template.tileset.take().into_iter().collect(), highest: None };
            library.fetch_tilesets(&mut numbering.tilesets, budget)?;
            library.complete_object(&mut template.object, &mut numbering, budget)?;
            template.tileset = numbering.tilesets.pop();
        }
        Document::World(_) => {}
    }
    // Class defaults come last, because they yield to everything else.
    if let Some(project) = project {
        types::fill_defaults(root, project, budget)?;
    }
    Ok(warnings)
}

/// A map's tilesets, to which those that only its templates name are added.
struct Numbering {
    tilesets: Vec<MapTileset>,
    /// The highest gid in use, where known.
    highest: Option<u32>,
}

impl Numbering {
    /// The gid for a tile of a template's tileset. 0 if the gids have run out.
    fn gid(&mut self, entry: MapTileset, id: u32) -> u32 {
        let same = |own: &&MapTileset| Arc::ptr_eq(&own.tileset, &entry.tileset);
        let found = self.tilesets.iter().enumerate().find(|(_, own)| same(own)).map(|(index, own)| {
            (own.first_gid + id, self.tilesets.get(index + 1).map_or(GID_MASK + 1, |next| next.first_gid))
        });
        let gid = match found {
            Some((gid, end)) if gid < end => gid,
            // A tileset that has outgrown its range in the map is listed once more.
            _ => {
                let end = self
                    .tilesets
                    .last()
                    .map_or(1, |last| last.first_gid.saturating_add(id_room(&last.tileset)));
                let first_gid = end.max(self.highest.unwrap_or(0) + 1);
                if first_gid.saturating_add(id) > GID_MASK {
                    return 0;
                }
                self.tilesets.push(MapTileset { first_gid, ..entry });
                first_gid + id
            }
        };
        self.highest = self.highest.max(Some(gid));
        gid
    }
}

/// How many ids to leave to a tileset, whose real image is not known.
fn id_room(tileset: &Tileset) -> u32 {
    let listed = tileset.tiles.last().map_or(1, |tile| tile.id + 1);
    let sheet = tileset
        .image
        .as_ref()
        .map(|image| image.stored_size.map_or(1 << 12, |size| tileset.tile_count(size)));
    listed.max(sheet.unwrap_or(0).min(1 << 20))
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

    fn fetch_tilesets(&self, entries: &mut [MapTileset], budget: &mut Budget) -> Result<()> {
        for entry in entries {
            match entry.tileset.path {
                Some(_) => *entry = self.fetched(entry),
                None => self.complete_shapes(Arc::make_mut(&mut entry.tileset), budget)?,
            }
        }
        Ok(())
    }

    fn complete_map(&self, map: &mut Map, budget: &mut Budget, warnings: &mut Vec<Problem>) -> Result<()> {
        let cells =
            map.flat_layers().into_iter().filter_map(|flat| flat.layer.as_tiles()?.gids.last().copied());
        let highest = cells.chain(map.objects().map(|object| object.gid & GID_MASK)).max();
        let mut numbering = Numbering { tilesets: std::mem::take(&mut map.tilesets), highest };
        self.fetch_tilesets(&mut numbering.tilesets, budget)?;
        let mut result = Ok(());
        Layer::visit(&mut map.layers, &mut |layer| {
            if let (LayerKind::Objects(layer), Ok(())) = (&mut layer.kind, &result) {
                result = layer
                    .objects
                    .iter_mut()
                    .try_for_each(|o| self.complete_object(o, &mut numbering, budget));
            }
        });
        result?;
        map.tilesets = numbering.tilesets;
        map.size_tile_objects(&|image| image.stored_size);
        let mut ids: Vec<u32> = map.objects().map(|object| object.id).collect();
        ids.sort_unstable();
        for same in ids.chunk_by(PartialEq::eq).filter(|same| same.len() > 1).take(MAX_WARNINGS) {
            let message =
                format!("{} objects share this id, so a reference to it may find the wrong one", same.len());
            warnings.push(Problem::new(ProblemKind::Invalid, &map.path, message).on_object(same[0]));
        }
        Ok(())
    }

    fn complete_shapes(&self, tileset: &mut Tileset, budget: &mut Budget) -> Result<()> {
        for shape in tileset.tiles.iter_mut().flat_map(|tile| &mut tile.shapes) {
            self.apply_templates(shape, budget)?;
            // A tileset has no gids for a shape to mean.
            shape.gid = 0;
        }
        Ok(())
    }

    fn complete_object(
        &self,
        object: &mut Object,
        numbering: &mut Numbering,
        budget: &mut Budget,
    ) -> Result<()> {
        if let Some(template) = self.apply_templates(object, budget)? {
            let entry = template.tileset.as_ref().map(|entry| self.fetched(entry));
            let tile =
                entry.and_then(|entry| Some(((object.gid & GID_MASK).checked_sub(entry.first_gid)?, entry)));
            let gid = tile.map_or(0, |(id, entry)| numbering.gid(entry, id));
            if gid == 0 {
                let message =
                    format!("the template uses the tile id {}, which no tileset has", object.gid & GID_MASK);
                return Err(Problem::new(ProblemKind::UnknownTile, &template.path, message));
            }
            object.gid = gid | (object.gid & !GID_MASK);
        }
        let located = crate::model::locate(&numbering.tilesets, object.gid);
        if let Some(tile) = located.and_then(|(index, id)| numbering.tilesets[index].tileset.tile(id)) {
            budget.spend(tile.class.len() + tile.properties.weight())?;
            if object.class.is_empty() {
                object.class.clone_from(&tile.class);
            }
            object.properties.inherit(&tile.properties);
        }
        Ok(())
    }

    /// Merges in an object's template, and that one's template in turn. Returns the template that its
    /// tile came from, in whose numbering the gid still is.
    fn apply_templates(&self, object: &mut Object, budget: &mut Budget) -> Result<Option<&Template>> {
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
            budget.spend(weight(base))?;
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

/// Takes from a template's object all that the instance does not set, but for its tile.
fn inherit(object: &mut Object, base: &Object, link: &crate::TemplateRef) {
    for (own, default) in [(&mut object.name, &base.name), (&mut object.class, &base.class)] {
        if own.is_empty() {
            own.clone_from(default);
        }
    }
    if object.width <= 0.0 || object.height <= 0.0 {
        (object.width, object.height) = (base.width, base.height);
    }
    if object.shape == Shape::Rectangle {
        object.shape = base.shape.clone();
    }
    if !link.own_rotation {
        object.rotation = base.rotation;
    }
    if !link.own_opacity {
        object.opacity = base.opacity;
    }
    if !link.own_visibility {
        object.visible = base.visible;
    }
    object.properties.inherit(&base.properties);
}

/// About how many bytes an instance copies from a template's object.
fn weight(object: &Object) -> usize {
    let shape = match &object.shape {
        Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
        Shape::Text(text) => text.text.len() + text.font_family.len(),
        _ => 0,
    };
    size_of::<Object>() + shape + object.name.len() + object.class.len() + object.properties.weight()
}
