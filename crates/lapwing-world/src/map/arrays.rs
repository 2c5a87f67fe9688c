//! Maps written as arrays in code. They become Tiled's model, and from there on are like any other map.

use std::collections::BTreeMap;
use std::sync::Arc;

use lapwing_core::{Error, Result, SpriteSheet};
use lapwing_draw::{IVec2, Vec2};
use lapwing_tiled::{self as tiled, ImageSource, LayerKind, Value};

use super::TileMap;
use super::art::Images;

const START: &str = "start";

/// Makes a [`TileMap`] from rows of codes, each tied to a cell of a sprite sheet.
///
/// Code 0 is nothing. In the finished map, a cell with code `n` holds `Tile(n)`.
///
/// ```
/// # use lapwing_world::*; use lapwing_draw::*; use lapwing_core::*;
/// # let sheet = SpriteSheet::grid(&Image::new(Pixels::filled((64, 16), Color::RED)), (16, 16));
/// let map = ArrayMap::new("cellar", &sheet)
///     .tile(1, 0)
///     .wall(2, 3)
///     .object(3, 1, "coin")
///     .tiles("ground", [[2, 2, 2], [1, 1, 1]])
///     .objects("things", [[0, 0, 0], [0, 0, 3]])
///     .spawn("start", (0, 1))
///     .build()?;
/// assert!(map.is_solid(Rect::new(4.0, 4.0, 8.0, 8.0)));
/// assert_eq!(map.objects_of("coin").next().unwrap().center(), vec2(40.0, 24.0));
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct ArrayMap {
    sheet: SpriteSheet,
    map: tiled::Map,
    /// By code: the tile, and its cell of the sheet.
    legend: BTreeMap<u32, (tiled::Tile, usize)>,
    /// The layers: their names, their rows, and whether they hold objects.
    layers: Vec<(String, Vec<Vec<u32>>, bool)>,
    marks: Vec<tiled::Object>,
}

impl ArrayMap {
    /// The highest code.
    pub const MAX_CODE: u32 = 65_535;

    /// An empty map, whose cells are the size of the sheet's. Doors find it by `name`.
    pub fn new(name: &str, sheet: &SpriteSheet) -> Self {
        let cell = sheet.cells().first().map_or(Vec2::ONE, |cell| cell.size()).as_uvec2();
        let map = tiled::Map {
            path: lapwing_core::resolve("", name),
            tile_width: cell.x,
            tile_height: cell.y,
            ..Default::default()
        };
        Self { sheet: sheet.clone(), map, legend: BTreeMap::new(), layers: Vec::new(), marks: Vec::new() }
    }

    /// Ties a code to a cell of the sheet.
    pub fn tile(self, code: u32, sprite: usize) -> Self {
        self.tie(code, sprite, tiled::Tile::default())
    }

    /// Ties a code to a cell of the sheet, and makes it solid.
    pub fn wall(self, code: u32, sprite: usize) -> Self {
        let mut tile = tiled::Tile::default();
        tile.properties.insert("solid", Value::Bool(true));
        self.tie(code, sprite, tile)
    }

    /// Ties a code to a cell of the sheet, and makes it solid inside these corners, in the cell's
    /// pixels: a slope, or the trunk of a tree.
    pub fn shaped(
        self,
        code: u32,
        sprite: usize,
        corners: impl IntoIterator<Item = impl Into<Vec2>>,
    ) -> Self {
        let shape =
            tiled::Shape::Polygon(corners.into_iter().map(|corner| corner.into().to_array()).collect());
        let shapes = vec![tiled::Object { shape, ..Default::default() }];
        self.tie(code, sprite, tiled::Tile { shapes, ..Default::default() })
    }

    /// Ties a code to a cell of the sheet, and makes it a platform that is jumped through from below.
    pub fn one_way(self, code: u32, sprite: usize) -> Self {
        self.object(code, sprite, "one_way")
    }

    /// Ties a code to a cell of the sheet, and makes it a ladder.
    pub fn ladder(self, code: u32, sprite: usize) -> Self {
        self.object(code, sprite, "ladder")
    }

    /// Ties a code to a cell of the sheet, and gives the objects made from it a class.
    pub fn object(self, code: u32, sprite: usize, class: &str) -> Self {
        self.tie(code, sprite, tiled::Tile { class: class.to_owned(), ..Default::default() })
    }

    /// Ties a code to the player. Its object is the spawn named `start`, and is not drawn, since the
    /// player stands there.
    pub fn player(self, code: u32, sprite: usize) -> Self {
        self.object(code, sprite, START)
    }

    /// Makes a code that is tied already show these cells of the sheet in a loop.
    pub fn animate(mut self, code: u32, sprites: impl IntoIterator<Item = usize>, fps: f32) -> Self {
        // Every cell of the sheet is also a tile of its own, above the codes.
        let frame = |sprite| tiled::Frame {
            tile: Self::MAX_CODE.saturating_add(sprite as u32),
            duration: (1000.0 / fps) as u32,
        };
        self.legend
            .entry(code)
            .and_modify(|(tile, _)| tile.animation = sprites.into_iter().map(frame).collect());
        self
    }

    /// Adds a tile layer on top. A layer named `actors` is sorted with the bodies, as in a Tiled map.
    pub fn tiles(self, name: &str, rows: impl IntoIterator<Item = impl AsRef<[u32]>>) -> Self {
        self.layer(name, rows, false)
    }

    /// Adds a layer on top with one object for each code that is not 0.
    pub fn objects(self, name: &str, rows: impl IntoIterator<Item = impl AsRef<[u32]>>) -> Self {
        self.layer(name, rows, true)
    }

    /// Names a cell, for doors to lead to. The player starts in the one named `start`.
    pub fn spawn(mut self, name: &str, cell: impl Into<IVec2>) -> Self {
        self.marks.push(tiled::Object { name: name.to_owned(), ..self.object_in(cell.into()) });
        self
    }

    /// Makes a cell a door to a spawn of another map, which may be a Tiled file.
    pub fn door(mut self, cell: impl Into<IVec2>, map: &str, spawn: &str) -> Self {
        let mut door = tiled::Object { class: "door".to_owned(), ..self.object_in(cell.into()) };
        door.properties.insert("map", Value::File(lapwing_core::resolve("", map)));
        door.properties.insert("spawn", Value::String(spawn.to_owned()));
        self.marks.push(door);
        self
    }

    /// The map.
    ///
    /// # Errors
    /// If a code is not tied to a cell that the sheet has, or the rows are not all of one size.
    pub fn build(self) -> Result<TileMap> {
        let name = self.map.path.clone();
        self.assemble().map_err(|cause| Error::Other(format!("the map `{name}`: {cause}")))
    }

    fn tie(mut self, code: u32, sprite: usize, tile: tiled::Tile) -> Self {
        self.legend.insert(code, (tile, sprite));
        self
    }

    fn layer(mut self, name: &str, rows: impl IntoIterator<Item = impl AsRef<[u32]>>, objects: bool) -> Self {
        self.layers.push((
            name.to_owned(),
            rows.into_iter().map(|row| row.as_ref().to_vec()).collect(),
            objects,
        ));
        self
    }

    fn object_in(&self, cell: IVec2) -> tiled::Object {
        let (width, height) = (self.map.tile_width as f32, self.map.tile_height as f32);
        tiled::Object {
            x: cell.x as f32 * width,
            y: cell.y as f32 * height,
            width,
            height,
            ..Default::default()
        }
    }

    fn assemble(mut self) -> std::result::Result<TileMap, String> {
        let first = &self.layers.first().ok_or("it has no layers")?.1;
        let (width, height) = (first.first().map_or(0, Vec::len), first.len());
        (self.map.width, self.map.height) = (width as u32, height as u32);
        let mut kinds = Vec::new();
        for (name, rows, objects) in &self.layers {
            if rows.len() != height || rows.iter().any(|row| row.len() != width) {
                return Err(format!(
                    "the layer `{name}` must have {height} rows of {width} codes, like the first row of the first"
                ));
            }
            let cells = (0..)
                .zip(rows)
                .flat_map(|(y, row)| (0..).zip(row).map(move |(x, &code)| (IVec2::new(x, y), code)));
            let cells = cells.filter(|&(_, code)| code != 0);
            if let Some((cell, code)) = cells.clone().find(|(_, code)| !self.legend.contains_key(code)) {
                return Err(format!(
                    "the code {code} at {},{} of the layer `{name}` is tied to no sprite",
                    cell.x, cell.y
                ));
            }
            kinds.push((
                name.clone(),
                if *objects {
                    object_layer(cells.map(|(cell, code)| self.tile_object(cell, code)))
                } else {
                    tile_layer(cells)
                },
            ));
        }
        kinds.push(("marks".to_owned(), object_layer(std::mem::take(&mut self.marks))));
        for (id, (name, mut kind)) in (1..).zip(kinds) {
            if let LayerKind::Objects(layer) = &mut kind {
                layer
                    .objects
                    .iter_mut()
                    .zip(self.map.next_object_id + 1..)
                    .for_each(|(object, id)| object.id = id);
                self.map.next_object_id += layer.objects.len() as u32;
            }
            self.map.layers.push(plain_layer(id, name, kind));
        }
        self.map.next_object_id += 1;
        let images = self.add_tileset()?;
        TileMap::build(Arc::new(self.map), images, Default::default(), Vec::new())
    }

    fn tile_object(&self, cell: IVec2, code: u32) -> tiled::Object {
        let tile = &self.legend[&code].0;
        tiled::Object {
            gid: code,
            name: if tile.class == START { START.to_owned() } else { String::new() },
            visible: tile.class != START,
            class: tile.class.clone(),
            properties: tile.properties.clone(),
            ..self.object_in(cell + IVec2::Y)
        }
    }

    fn add_tileset(&mut self) -> std::result::Result<Images, String> {
        if let Some(code) = self.legend.keys().find(|code| !(1..=Self::MAX_CODE).contains(code)) {
            return Err(format!(
                "the code {code} cannot be tied to a sprite: codes run from 1 to {}",
                Self::MAX_CODE
            ));
        }
        let frames = self.legend.values().flat_map(|(tile, _)| &tile.animation);
        let frames = frames
            .map(|frame| (frame.tile, (tiled::Tile::default(), (frame.tile - Self::MAX_CODE) as usize)));
        let all: BTreeMap<_, _> =
            self.legend.iter().map(|(code, tied)| (code - 1, tied.clone())).chain(frames).collect();
        let (mut images, mut tiles) = (Images::default(), Vec::new());
        for (id, (tile, sprite)) in all {
            let count = self.sheet.cells().len();
            let cell = self
                .sheet
                .cells()
                .get(sprite)
                .ok_or_else(|| format!("there is no sprite {sprite}: the sheet has {count}"))?;
            let source = ImageSource::File(format!("sprite {sprite}"));
            let image = tiled::Image {
                source,
                named_by: self.map.path.clone(),
                stored_size: None,
                transparent: None,
            };
            images.insert(&image, cell.clone());
            tiles.push(tiled::Tile { id, image: Some(image), ..tile });
        }
        let tileset = Arc::new(tiled::Tileset { name: "codes".to_owned(), tiles, ..Default::default() });
        self.map.tilesets.push(tiled::MapTileset { first_gid: 1, named_by: self.map.path.clone(), tileset });
        Ok(images)
    }
}

fn object_layer(objects: impl IntoIterator<Item = tiled::Object>) -> LayerKind {
    LayerKind::Objects(tiled::ObjectLayer { objects: objects.into_iter().collect(), ..Default::default() })
}

fn tile_layer(cells: impl Iterator<Item = (IVec2, u32)>) -> LayerKind {
    let side = tiled::CHUNK_SIDE as i32;
    let (mut chunks, mut gids) = (BTreeMap::new(), std::collections::BTreeSet::new());
    for (cell, code) in cells {
        let chunk = chunks.entry((cell.y / side, cell.x / side)).or_insert_with(|| [0; tiled::CHUNK_CELLS]);
        chunk[(cell.y % side * side + cell.x % side) as usize] = code;
        gids.insert(code);
    }
    let chunks =
        chunks.into_iter().map(|((y, x), cells)| tiled::Chunk { x, y, cells: Arc::new(cells) }).collect();
    LayerKind::Tiles(tiled::TileLayer { chunks, gids: gids.into_iter().collect(), bounds: None })
}

fn plain_layer(id: u32, name: String, kind: LayerKind) -> tiled::Layer {
    let (class, tint, offset, blend_mode, properties) = Default::default();
    tiled::Layer {
        id,
        name,
        class,
        visible: true,
        locked: false,
        opacity: 1.0,
        tint,
        offset,
        parallax: [1.0; 2],
        blend_mode,
        properties,
        kind,
    }
}
