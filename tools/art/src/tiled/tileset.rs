//! Tilesets (`.tsx`) and their images.

use super::{CELL, VERSION, XML};
use crate::asset::{Asset, Files};
use crate::paint::Picture;

const COLUMNS: usize = 16;

/// A tile, and what Tiled knows about it.
pub struct Tile {
    picture: Picture,
    /// The frames after the first, and each frame's milliseconds.
    animation: (Vec<Picture>, u32),
    class: Option<&'static str>,
    collides: bool,
    shapes: Vec<[i32; 4]>,
}

impl Tile {
    pub fn new(picture: Picture) -> Self {
        Self { picture, animation: (Vec::new(), 0), class: None, collides: false, shapes: Vec::new() }
    }

    pub fn animated(frames: usize, milliseconds: u32, frame: impl Fn(usize) -> Picture) -> Self {
        Self { animation: ((1..frames).map(&frame).collect(), milliseconds), ..Self::new(frame(0)) }
    }

    pub fn class(self, class: &'static str) -> Self {
        Self { class: Some(class), ..self }
    }

    /// Makes the whole tile solid.
    pub fn collides(self) -> Self {
        Self { collides: true, ..self }
    }

    /// Makes a box of the tile solid.
    pub fn solid(mut self, area: [i32; 4]) -> Self {
        self.shapes.push(area);
        self
    }
}

struct Entry {
    name: String,
    tile: Tile,
    frames: usize,
}

/// Named tiles, saved as one grid image or as a collection of images.
pub struct Tileset {
    pub name: &'static str,
    collection: bool,
    entries: Vec<Entry>,
    terrains: Vec<&'static str>,
}

impl Tileset {
    pub fn grid(name: &'static str) -> Self {
        Self { name, collection: false, entries: Vec::new(), terrains: Vec::new() }
    }

    pub fn collection(name: &'static str) -> Self {
        Self { collection: true, ..Self::grid(name) }
    }

    /// Adds a tile, followed by the rest of its animation.
    pub fn add(&mut self, name: &str, mut tile: Tile) {
        let later = std::mem::take(&mut tile.animation.0);
        self.entries.push(Entry { name: name.into(), tile, frames: later.len() + 1 });
        for (index, picture) in later.into_iter().enumerate() {
            self.add(&format!("{name}-{}", index + 2), Tile::new(picture));
        }
    }

    /// Adds a set for Tiled's terrain brush, as `NAME_0` to `NAME_15`. The number has a bit for each corner that
    /// the terrain covers: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
    pub fn add_terrain(&mut self, name: &'static str, tile: impl Fn(usize) -> Tile) {
        self.terrains.push(name);
        for corners in 0..16 {
            self.add(&format!("{name}_{corners}"), tile(corners));
        }
    }

    pub fn id(&self, name: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.name == name)
    }

    pub fn size(&self, id: usize) -> (i32, i32) {
        let picture = &self.entries[id].tile.picture;
        (picture.width, picture.height)
    }

    /// How many ids the set takes up in a map.
    pub fn count(&self) -> usize {
        if self.collection { self.entries.len() } else { self.entries.len().next_multiple_of(COLUMNS) }
    }

    pub fn files(&self) -> Files {
        let name = self.name;
        let pictures = || self.entries.iter().map(|entry| &entry.tile.picture);
        let width = pictures().map(|picture| picture.width).max().unwrap_or(CELL);
        let height = pictures().map(|picture| picture.height).max().unwrap_or(CELL);
        let (count, columns) = (self.count(), if self.collection { 0 } else { COLUMNS });
        let size =
            format!(r#"tilewidth="{width}" tileheight="{height}" tilecount="{count}" columns="{columns}""#);
        let mut lines = vec![XML.into(), format!(r#"<tileset {VERSION} name="{name}" {size}>"#)];
        let mut files = Files::new();
        let mut image = |path: String, picture: Picture| {
            let tag =
                format!(r#"<image source="{path}" width="{}" height="{}"/>"#, picture.width, picture.height);
            files.push((path, Asset::Picture(picture)));
            tag
        };
        if self.collection {
            lines.push(r#" <grid orientation="orthogonal" width="1" height="1"/>"#.into());
        } else {
            let mut grid = Picture::new(COLUMNS as i32 * CELL, (count / COLUMNS) as i32 * CELL);
            for (id, picture) in pictures().enumerate() {
                grid.stamp(picture, (id % COLUMNS) as i32 * CELL, (id / COLUMNS) as i32 * CELL);
            }
            lines.push(format!(" {}", image(format!("{name}.png"), grid)));
        }
        for (id, entry) in self.entries.iter().enumerate() {
            let own = self
                .collection
                .then(|| image(format!("{name}/{}.png", entry.name), entry.tile.picture.clone()));
            lines.extend(entry.lines(id, own));
        }
        lines.extend(self.terrain_lines());
        lines.push("</tileset>\n".into());
        files.push((format!("{name}.tsx"), Asset::Text(lines.join("\n"))));
        files
    }

    fn terrain_lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for name in &self.terrains {
            lines.push(format!(r#"  <wangset name="{name}" type="corner" tile="-1">"#));
            lines.push(format!(
                r##"   <wangcolor name="{name}" color="#ff7700" tile="-1" probability="1"/>"##
            ));
            lines.push(r##"   <wangcolor name="around" color="#00c000" tile="-1" probability="1"/>"##.into());
            for (corners, id) in
                (0..16).filter_map(|corners| Some((corners, self.id(&format!("{name}_{corners}"))?)))
            {
                // Tiled goes clockwise from the top edge, through edges and corners in turn.
                let colors = [2, 8, 4, 1].map(|bit| if corners & bit == 0 { "0,2" } else { "0,1" }).join(",");
                lines.push(format!(r#"   <wangtile tileid="{id}" wangid="{colors}"/>"#));
            }
            lines.push("  </wangset>".into());
        }
        wrapped(" <wangsets>", lines, " </wangsets>")
    }
}

impl Entry {
    fn lines(&self, id: usize, image: Option<String>) -> Vec<String> {
        let tile = &self.tile;
        let collides =
            tile.collides.then(|| r#"   <property name="collides" type="bool" value="true"/>"#.into());
        let mut lines = wrapped("  <properties>", Vec::from_iter(collides), "  </properties>");
        lines.extend(image.map(|tag| format!("  {tag}")));
        let shapes = tile.shapes.iter().zip(1..).map(|([x, y, width, height], id)| {
            format!(r#"   <object id="{id}" x="{x}" y="{y}" width="{width}" height="{height}"/>"#)
        });
        lines.extend(wrapped(
            r#"  <objectgroup draworder="index" id="2">"#,
            shapes.collect(),
            "  </objectgroup>",
        ));
        if self.frames > 1 {
            let frame = |id| format!(r#"   <frame tileid="{id}" duration="{}"/>"#, tile.animation.1);
            lines.extend(wrapped(
                "  <animation>",
                (id..id + self.frames).map(frame).collect(),
                "  </animation>",
            ));
        }
        let class = tile.class.map(|class| format!(r#" type="{class}""#)).unwrap_or_default();
        wrapped(&format!(r#" <tile id="{id}"{class}>"#), lines, " </tile>")
    }
}

/// Lines between two tags, or nothing where there are no lines.
fn wrapped(open: &str, lines: Vec<String>, close: &str) -> Vec<String> {
    if lines.is_empty() { lines } else { [vec![open.into()], lines, vec![close.into()]].concat() }
}
