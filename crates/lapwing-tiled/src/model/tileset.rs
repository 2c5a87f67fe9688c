//! Tilesets, their tiles and their images.

use std::sync::Arc;

use super::{Color, Object, Orientation, Properties, Rect, WangSet};

keywords! {
    /// The point of a tile object that lies at its `x` and `y`.
    Alignment {
        Unspecified = "unspecified",
        TopLeft = "topleft",
        Top = "top",
        TopRight = "topright",
        Left = "left",
        Center = "center",
        Right = "right",
        BottomLeft = "bottomleft",
        Bottom = "bottom",
        BottomRight = "bottomright",
    }
}

impl Alignment {
    /// The point as fractions of the width and height, from the top left. `Unspecified` is the bottom
    /// centre on an isometric map, and the bottom left on any other.
    pub fn anchor(self, orientation: Orientation) -> [f32; 2] {
        match self {
            Self::TopLeft => [0.0, 0.0],
            Self::Top => [0.5, 0.0],
            Self::TopRight => [1.0, 0.0],
            Self::Left => [0.0, 0.5],
            Self::Center => [0.5, 0.5],
            Self::Right => [1.0, 0.5],
            Self::Unspecified if orientation == Orientation::Isometric => [0.5, 1.0],
            Self::BottomLeft | Self::Unspecified => [0.0, 1.0],
            Self::Bottom => [0.5, 1.0],
            Self::BottomRight => [1.0, 1.0],
        }
    }
}

keywords! {
    /// Whether a cell's tile is drawn at its own size or at that of the map's grid.
    RenderSize { Tile = "tile", Grid = "grid" }
}

keywords! {
    /// How a tile fills a box of another size.
    FillMode { Stretch = "stretch", PreserveAspectFit = "preserve-aspect-fit" }
}

/// Where an image's bytes are.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum ImageSource {
    /// In a file, at this resolved path.
    File(String),
    /// In the map or tileset. These are the bytes of a whole image file, such as a PNG.
    Embedded(Arc<[u8]>),
}

/// An image that a file names or embeds. This crate does not decode it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Image {
    /// Where the bytes are.
    pub source: ImageSource,
    /// The map or tileset that names or embeds it.
    pub named_by: String,
    /// The width and height when that file was saved. The real image may differ, and then it is right.
    pub stored_size: Option<[u32; 2]>,
    /// The colour key: pixels of this colour are transparent.
    pub transparent: Option<Color>,
}

impl Image {
    /// The path, unless the image is embedded.
    pub fn path(&self) -> Option<&str> {
        if let ImageSource::File(path) = &self.source { Some(path) } else { None }
    }
}

/// Tiles cut from one sheet, or a collection of tiles with an image each.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Tileset {
    /// The tileset's own file. `None` if a map embeds it.
    pub path: Option<String>,
    /// The tileset's name.
    pub name: String,
    /// The tileset's class, or empty.
    pub class: String,
    /// A tile's width in pixels, at least 1 on a sheet. In a collection, the greatest.
    pub tile_width: u32,
    /// A tile's height in pixels, at least 1 on a sheet. In a collection, the greatest.
    pub tile_height: u32,
    /// Pixels between tiles on the sheet.
    pub spacing: u32,
    /// Pixels above and to the left of the first tile on the sheet.
    pub margin: u32,
    /// The sheet. `None` for a collection.
    pub image: Option<Image>,
    /// Pixels by which every tile is moved when drawn.
    pub offset: [i32; 2],
    /// How tile objects are anchored.
    pub object_alignment: Alignment,
    /// The size at which cells draw these tiles.
    pub render_size: RenderSize,
    /// How a tile fills a box of another size.
    pub fill_mode: FillMode,
    /// The grid that collision shapes are drawn on, where the file gives one.
    pub grid: Option<TileGrid>,
    /// What the editor's terrain tools may do with a tile.
    pub transformations: Transformations,
    /// Sorted by id. A sheet lists only the tiles that have something to say.
    pub tiles: Vec<Tile>,
    /// Terrain sets, old-style terrains among them.
    pub wang_sets: Vec<WangSet>,
    /// Custom properties.
    pub properties: Properties,
}

/// The grid of the editor's collision and terrain views.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TileGrid {
    /// Orthogonal or isometric. On an isometric grid, collision shapes are in isometric coordinates.
    pub orientation: Orientation,
    /// A cell's width in pixels.
    pub width: u32,
    /// A cell's height in pixels.
    pub height: u32,
}

/// The variations that the editor's terrain tools may make of a tile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Transformations {
    /// Mirroring left to right.
    pub flip_horizontally: bool,
    /// Mirroring top to bottom.
    pub flip_vertically: bool,
    /// Quarter turns.
    pub rotate: bool,
    /// Whether a tile that fits as drawn is preferred.
    pub prefer_untransformed: bool,
}

/// What a tileset says about one tile.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Tile {
    /// Counted from 0 in the tileset.
    pub id: u32,
    /// The tile's class, or empty.
    pub class: String,
    /// The tile's own image, in a collection.
    pub image: Option<Image>,
    /// The part of that image that is the tile. `None` for all of it.
    pub rect: Option<Rect>,
    /// Its weight when the editor picks a tile at random.
    pub probability: f32,
    /// Empty for a still tile.
    pub animation: Vec<Frame>,
    /// Collision shapes, in pixels from the tile's top left.
    pub shapes: Vec<Object>,
    /// Custom properties.
    pub properties: Properties,
}

/// One step of a tile's animation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Frame {
    /// The id of the tile to show, in the same tileset.
    pub tile: u32,
    /// In milliseconds. It may be 0.
    pub duration: u32,
}

impl Tileset {
    /// What the tileset says about a tile, if anything.
    pub fn tile(&self, id: u32) -> Option<&Tile> {
        Some(&self.tiles[self.tiles.binary_search_by_key(&id, |tile| tile.id).ok()?])
    }

    /// The image that a tile is on: the sheet, or its own.
    pub fn tile_image(&self, id: u32) -> Option<&Image> {
        self.image.as_ref().or_else(|| self.tile(id)?.image.as_ref())
    }

    /// The sheet, or the images of a collection.
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        self.image.iter().chain(self.tiles.iter().filter_map(|tile| tile.image.as_ref()))
    }

    /// The columns and rows of whole tiles on a sheet of this width and height.
    pub fn columns_and_rows(&self, image_size: [u32; 2]) -> [u32; 2] {
        let fit = |length: u32, tile: u32| {
            let after_first = length.checked_sub(self.margin)?.checked_sub(tile)?;
            Some(after_first.checked_div(tile.checked_add(self.spacing)?)?.saturating_add(1))
        };
        [fit(image_size[0], self.tile_width), fit(image_size[1], self.tile_height)].map(|n| n.unwrap_or(0))
    }

    /// The tiles on a sheet of this width and height.
    pub fn tile_count(&self, image_size: [u32; 2]) -> u32 {
        let [columns, rows] = self.columns_and_rows(image_size);
        columns.saturating_mul(rows)
    }

    /// A tile's pixels in its [image](Self::tile_image), given that image's real width and height.
    /// `None` if there is no such tile. A collection's sub-rectangle is cut to the image.
    pub fn tile_rect(&self, id: u32, image_size: [u32; 2]) -> Option<Rect> {
        let [x, y, width, height] = if self.image.is_some() {
            let [columns, rows] = self.columns_and_rows(image_size);
            let row = id.checked_div(columns).filter(|&row| row < rows)?;
            let start = |index: u32, tile: u32| self.margin + index * (tile + self.spacing);
            [
                start(id % columns, self.tile_width),
                start(row, self.tile_height),
                self.tile_width,
                self.tile_height,
            ]
        } else {
            let tile = self.tile(id).filter(|tile| tile.image.is_some())?;
            let rect = tile.rect.unwrap_or(Rect { x: 0, y: 0, width: u32::MAX, height: u32::MAX });
            let (x, y) = (u32::try_from(rect.x).ok()?, u32::try_from(rect.y).ok()?);
            [
                x,
                y,
                rect.width.min(image_size[0].saturating_sub(x)),
                rect.height.min(image_size[1].saturating_sub(y)),
            ]
        };
        (width > 0 && height > 0).then_some(Rect {
            x: x.try_into().ok()?,
            y: y.try_into().ok()?,
            width,
            height,
        })
    }
}
