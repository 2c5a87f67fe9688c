use std::collections::BTreeSet;

use lapwing_draw::Cells;

use super::TileMap;

/// About how much memory a map takes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Weight {
    own: usize,
    /// The image files, which it may share with other maps.
    images: Vec<(String, usize)>,
}

impl Weight {
    /// The bytes that it adds to maps which hold these images. Its own images join them.
    pub fn beside(&self, images: &mut BTreeSet<String>) -> usize {
        self.own
            + self
                .images
                .iter()
                .filter(|(path, _)| images.insert(path.clone()))
                .map(|(_, bytes)| bytes)
                .sum::<usize>()
    }
}

impl TileMap {
    pub(crate) fn weight(&self) -> Weight {
        const OBJECT_BYTES: usize = 1024;
        const TILE_BYTES: usize = 40;
        let layers = self.tiled().flat_layers();
        let chunks: usize =
            layers.iter().filter_map(|flat| flat.layer.as_tiles()).map(|tiles| tiles.chunks.len()).sum();
        let own = chunks * size_of::<Cells>()
            + self.data.objects.len() * OBJECT_BYTES
            + self.data.tileset.id_limit() as usize * TILE_BYTES;
        let mut weight = Weight { own, images: Vec::new() };
        for named in self.tiled().images() {
            let bytes = self
                .data
                .images
                .size(named)
                .map_or(0, |[width, height]| width as usize * height as usize * 4);
            match named.path().filter(|_| named.transparent.is_none()) {
                Some(path) => weight.images.push((path.to_owned(), bytes)),
                None => weight.own += bytes,
            }
        }
        weight
    }
}
