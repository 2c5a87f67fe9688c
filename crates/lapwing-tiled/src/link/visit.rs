//! Walks over everything in a file that has a class and properties.

use std::sync::Arc;

use crate::problem::Result;
use crate::{Document, Layer, LayerKind, MapTileset, Properties, Tileset};

pub(super) type Visitor<'a> = &'a mut dyn FnMut(&str, &mut Properties) -> Result<()>;

pub(super) fn document(document: &mut Document, visit: Visitor) -> Result<()> {
    match document {
        Document::Map(map) => {
            visit(&map.class, &mut map.properties)?;
            entries(&mut map.tilesets, visit)?;
            layers(&mut map.layers, visit)
        }
        Document::Tileset(own) => tileset(own, visit),
        Document::Template(template) => {
            visit(&template.object.class, &mut template.object.properties)?;
            entries(template.tileset.as_mut_slice(), visit)
        }
        Document::World(world) => visit("", &mut world.properties),
    }
}

fn entries(entries: &mut [MapTileset], visit: Visitor) -> Result<()> {
    for index in 0..entries.len() {
        let (done, rest) = entries.split_at_mut(index);
        let own = &mut rest[0].tileset;
        // A tileset that is listed twice stays one tileset.
        match done.iter().find(|entry| own.path.is_some() && entry.tileset.path == own.path) {
            Some(earlier) => *own = earlier.tileset.clone(),
            None => tileset(Arc::make_mut(own), visit)?,
        }
    }
    Ok(())
}

fn layers(list: &mut [Layer], visit: Visitor) -> Result<()> {
    for layer in list {
        visit(&layer.class, &mut layer.properties)?;
        match &mut layer.kind {
            LayerKind::Group(children) => layers(children, visit)?,
            LayerKind::Objects(layer) => {
                layer.objects.iter_mut().try_for_each(|o| visit(&o.class, &mut o.properties))?
            }
            LayerKind::Tiles(_) | LayerKind::Image(_) => {}
        }
    }
    Ok(())
}

fn tileset(tileset: &mut Tileset, visit: Visitor) -> Result<()> {
    visit(&tileset.class, &mut tileset.properties)?;
    for tile in &mut tileset.tiles {
        visit(&tile.class, &mut tile.properties)?;
        tile.shapes.iter_mut().try_for_each(|shape| visit(&shape.class, &mut shape.properties))?;
    }
    for set in &mut tileset.wang_sets {
        visit(&set.class, &mut set.properties)?;
        set.colors.iter_mut().try_for_each(|color| visit(&color.class, &mut color.properties))?;
    }
    Ok(())
}
