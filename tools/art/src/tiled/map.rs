//! Maps (`.tmx`), with the layers that all of the adventure's maps share.

use super::{CELL, Tileset, VERSION, XML};
use crate::asset::Asset;

/// The tile layers, from the bottom up.
#[derive(Clone, Copy)]
pub enum Layer {
    Ground,
    Detail,
    /// Tiles that sort with the player by their bottom edge.
    Actors,
}

const TILE_LAYERS: [&str; 3] = ["ground", "detail", "actors"];
const OBJECT_LAYERS: [&str; 3] = ["things", "spawns", "transportation"];

/// A map under construction. Tiles are placed by name in cells, and objects in pixels.
pub struct Map<'a> {
    width: i32,
    height: i32,
    tilesets: Vec<&'a Tileset>,
    tiles: [Vec<usize>; 3],
    /// Each object's layer, and its XML after the id.
    objects: Vec<(&'static str, String)>,
}

impl<'a> Map<'a> {
    pub fn new(width: i32, height: i32, tilesets: &[&'a Tileset]) -> Self {
        let tiles = TILE_LAYERS.map(|_| vec![0; (width * height) as usize]);
        Self { width, height, tilesets: tilesets.to_vec(), tiles, objects: Vec::new() }
    }

    fn first_ids(&self) -> impl Iterator<Item = (usize, &Tileset)> {
        self.tilesets.iter().scan(1, |next, &set| Some((std::mem::replace(next, *next + set.count()), set)))
    }

    fn global_id(&self, name: &str) -> usize {
        let found = self.first_ids().find_map(|(first, set)| Some(first + set.id(name)?));
        found.unwrap_or_else(|| panic!("no tileset has a tile named {name}"))
    }

    pub fn put(&mut self, layer: Layer, name: &str, cells: &[(i32, i32)]) {
        let id = self.global_id(name);
        for (x, y) in cells {
            assert!((0..self.width).contains(x) && (0..self.height).contains(y), "{name} is off the map");
            self.tiles[layer as usize][(y * self.width + x) as usize] = id;
        }
    }

    /// A coin centred on a point.
    pub fn coin(&mut self, x: i32, y: i32) {
        let (id, x, y) = (self.global_id("coin"), x - CELL / 2, y + CELL / 2);
        let xml = format!(r#"type="coin" gid="{id}" x="{x}" y="{y}" width="{CELL}" height="{CELL}"/>"#);
        self.objects.push(("things", xml));
    }

    pub fn spawn(&mut self, name: &str, x: i32, y: i32) {
        let xml = format!("name=\"{name}\" type=\"spawn\" x=\"{x}\" y=\"{y}\">\n   <point/>\n  </object>");
        self.objects.push(("spawns", xml));
    }

    /// A door to the spawn of that name in `MAP.tmx`.
    pub fn door(&mut self, [x, y, width, height]: [i32; 4], map: &str, spawn: &str, facing: &str) {
        let xml = format!(
            r#"name="to_{map}" type="door" x="{x}" y="{y}" width="{width}" height="{height}">
   <properties>
    <property name="facing" value="{facing}"/>
    <property name="map" value="{map}.tmx"/>
    <property name="spawn" value="{spawn}"/>
   </properties>
  </object>"#
        );
        self.objects.push(("transportation", xml));
    }

    pub fn asset(&self) -> Asset {
        let size = format!(r#"width="{}" height="{}""#, self.width, self.height);
        let grid = format!(
            r#"orientation="orthogonal" renderorder="right-down" {size} tilewidth="{CELL}" tileheight="{CELL}""#
        );
        let next = format!(r#"nextlayerid="7" nextobjectid="{}""#, self.objects.len() + 1);
        let mut lines = vec![
            XML.into(),
            format!(r##"<map {VERSION} {grid} infinite="0" backgroundcolor="#241a2e" {next}>"##),
        ];
        for (first, set) in self.first_ids() {
            lines.push(format!(r#" <tileset firstgid="{first}" source="{}.tsx"/>"#, set.name));
        }
        for ((name, tiles), id) in TILE_LAYERS.iter().zip(&self.tiles).zip(1..) {
            let row = |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
            let rows = tiles.chunks(self.width as usize).map(row).collect::<Vec<_>>().join(",\n");
            lines.push(format!(r#" <layer id="{id}" name="{name}" {size}>"#));
            lines.push(format!("  <data encoding=\"csv\">\n{rows}\n</data>\n </layer>"));
        }
        for (name, id) in OBJECT_LAYERS.into_iter().zip(4..) {
            lines.push(format!(r#" <objectgroup id="{id}" name="{name}">"#));
            let objects = self.objects.iter().zip(1..).filter(|((layer, _), _)| *layer == name);
            lines.extend(objects.map(|((_, xml), id)| format!(r#"  <object id="{id}" {xml}"#)));
            lines.push(" </objectgroup>".into());
        }
        lines.push("</map>\n".into());
        Asset::Text(lines.join("\n"))
    }
}
