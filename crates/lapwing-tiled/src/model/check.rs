//! What can only be settled once the real sizes of a map's images are known.

use super::{GID_MASK, Image, Layer, LayerKind, Map, Tileset, map::locate};
use crate::limits::MAX_WARNINGS;
use crate::problem::{Problem, ProblemKind, quote};

type ImageSize<'a> = &'a dyn Fn(&Image) -> Option<[u32; 2]>;

impl Map {
    /// Warns of cells, objects and animation frames that use a tile which no tileset has. Tiled opens
    /// such a map all the same.
    ///
    /// `image_size` gives an image's real width and height. Where it gives `None`, the tiles of that
    /// image are taken to exist.
    pub fn check_tiles(&self, image_size: &dyn Fn(&Image) -> Option<[u32; 2]>) -> Vec<Problem> {
        let unknown = |gid: u32| match self.locate(gid) {
            Some((index, id)) => lacks(&self.tilesets[index].tileset, id, image_size),
            None => gid & GID_MASK != 0,
        };
        let warning = |place: String, gid: u32| {
            let cause = match self.locate(gid) {
                Some((index, id)) => {
                    format!("the tileset {} has no tile {id}", quote(&self.tilesets[index].tileset.name))
                }
                None => "no tileset starts at or below it".into(),
            };
            let message =
                format!("{place} uses the tile id {}, which no tileset has: {cause}", gid & GID_MASK);
            Problem::new(ProblemKind::UnknownTile, &self.path, message)
        };
        let mut warnings = Vec::new();
        for layer in self.flat_layers().into_iter().map(|flat| flat.layer) {
            let Some(tiles) = layer.as_tiles() else { continue };
            let gids: Vec<u32> = tiles.gids.iter().copied().filter(|&gid| unknown(gid)).collect();
            if gids.is_empty() {
                continue;
            }
            let mut cells = tiles.cells().filter(|(_, _, gid)| gids.binary_search(&(gid & GID_MASK)).is_ok());
            if let Some((x, y, gid)) = cells.next() {
                let mut problem = warning(format!("cell {x},{y} of layer {}", quote(&layer.name)), gid);
                if let more @ 1.. = cells.count() {
                    problem.message += &format!(" (cells with unknown tiles in this layer: {})", more + 1);
                }
                warnings.push(problem);
            }
        }
        for object in self.objects().filter(|object| unknown(object.gid)).take(MAX_WARNINGS) {
            warnings.push(warning(quote(&object.name), object.gid).on_object(object.id));
        }
        for tileset in self.tilesets.iter().map(|entry| &*entry.tileset) {
            let frames =
                tileset.tiles.iter().flat_map(|tile| tile.animation.iter().map(|f| (tile.id, f.tile)));
            for (id, frame) in frames.filter(|&(_, frame)| lacks(tileset, frame, image_size)).take(1) {
                let name = quote(&tileset.name);
                let message =
                    format!("the animation of tile {id} shows tile {frame}, which tileset {name} lacks");
                let file = tileset.path.as_ref().unwrap_or(&self.path);
                warnings.push(Problem::new(ProblemKind::UnknownTile, file, message));
            }
        }
        warnings.truncate(MAX_WARNINGS);
        warnings
    }

    /// Gives each tile object whose width or height is 0 that of its tile.
    ///
    /// Loading does this with the image sizes that the files state. Only objects from an image
    /// collection that states none are left for a call with the real sizes.
    pub fn size_tile_objects(&mut self, image_size: &dyn Fn(&Image) -> Option<[u32; 2]>) {
        Layer::visit(&mut self.layers, &mut |layer| {
            let LayerKind::Objects(layer) = &mut layer.kind else { return };
            for object in layer.objects.iter_mut().filter(|o| o.width == 0.0 || o.height == 0.0) {
                let Some((index, id)) = locate(&self.tilesets, object.gid) else { continue };
                let tileset = &self.tilesets[index].tileset;
                let size = match (&tileset.image, tileset.tile(id)) {
                    (Some(_), _) => Some([tileset.tile_width, tileset.tile_height]),
                    (None, Some(tile)) => (tile.rect.map(|rect| [rect.width, rect.height]))
                        .or_else(|| image_size(tile.image.as_ref()?)),
                    (None, None) => None,
                };
                for (side, pixels) in
                    [&mut object.width, &mut object.height].into_iter().zip(size.unwrap_or_default())
                {
                    if *side == 0.0 {
                        *side = pixels as f32;
                    }
                }
            }
        });
    }
}

fn lacks(tileset: &Tileset, id: u32, image_size: ImageSize) -> bool {
    match &tileset.image {
        Some(image) => image_size(image).is_some_and(|size| id >= tileset.tile_count(size)),
        None => tileset.tile(id).is_none(),
    }
}
