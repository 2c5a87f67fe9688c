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
    properties: String,
}

/// Names and values.
type Properties<'a> = &'a [(&'a str, &'a str)];

/// Properties in Tiled's order, each on a new line.
fn properties_xml(properties: Properties, indent: &str) -> String {
    let line = |(name, value): &(&str, &str)| {
        let kind = if value.parse::<bool>().is_ok() { r#" type="bool""# } else { "" };
        format!("\n{indent} <property name=\"{name}\"{kind} value=\"{value}\"/>")
    };
    let mut lines: Vec<_> = properties.iter().map(line).collect();
    lines.sort();
    if lines.is_empty() {
        return String::new();
    }
    format!("\n{indent}<properties>{}\n{indent}</properties>", lines.concat())
}

impl<'a> Map<'a> {
    pub fn new(width: i32, height: i32, tilesets: &[&'a Tileset]) -> Self {
        let tiles = TILE_LAYERS.map(|_| vec![0; (width * height) as usize]);
        Self {
            width,
            height,
            tilesets: tilesets.to_vec(),
            tiles,
            objects: Vec::new(),
            properties: String::new(),
        }
    }

    fn first_ids(&self) -> impl Iterator<Item = (usize, &Tileset)> {
        self.tilesets.iter().scan(1, |next, &set| Some((std::mem::replace(next, *next + set.count()), set)))
    }

    /// A tile's id in this map, and its size.
    fn find(&self, name: &str) -> (usize, (i32, i32)) {
        let found =
            self.first_ids().find_map(|(first, set)| set.id(name).map(|id| (first + id, set.size(id))));
        found.unwrap_or_else(|| panic!("no tileset has a tile named {name}"))
    }

    pub fn put(&mut self, layer: Layer, name: &str, cells: &[(i32, i32)]) {
        let (id, _) = self.find(name);
        for (x, y) in cells {
            assert!((0..self.width).contains(x) && (0..self.height).contains(y), "{name} is off the map");
            self.tiles[layer as usize][(y * self.width + x) as usize] = id;
        }
    }

    /// Gives the map itself some properties.
    pub fn describe(&mut self, properties: Properties) {
        self.properties = properties_xml(properties, " ");
    }

    fn object(&mut self, layer: &'static str, attributes: String, inside: String) {
        let end = if inside.is_empty() { "/>".into() } else { format!(">{inside}\n  </object>") };
        self.objects.push((layer, attributes + &end));
    }

    /// A tile as an object, with its bottom left corner at a point. It has its tile's class.
    pub fn thing(&mut self, tile: &str, x: i32, y: i32, properties: Properties) {
        let (id, (width, height)) = self.find(tile);
        let attributes = format!(r#"gid="{id}" x="{x}" y="{y}" width="{width}" height="{height}""#);
        self.object("things", attributes, properties_xml(properties, "   "));
    }

    /// A tile as an object in each of some cells.
    pub fn things(&mut self, tile: &str, cells: &[(i32, i32)]) {
        cells.iter().for_each(|(x, y)| self.thing(tile, x * CELL, (y + 1) * CELL, &[]));
    }

    /// A tile as an object in a cell, which starts a conversation.
    pub fn talker(&mut self, tile: &str, (x, y): (i32, i32), talk: &str) {
        self.thing(tile, x * CELL, (y + 1) * CELL, &[("talk", talk)]);
    }

    /// A coin centred on a point.
    pub fn coin(&mut self, x: i32, y: i32) {
        self.thing("coin", x - CELL / 2, y + CELL / 2, &[]);
    }

    pub fn point(&mut self, class: &str, name: &str, x: i32, y: i32, properties: Properties) {
        let name = if name.is_empty() { String::new() } else { format!(r#"name="{name}" "#) };
        let inside = properties_xml(properties, "   ") + "\n   <point/>";
        self.object("spawns", format!(r#"{name}type="{class}" x="{x}" y="{y}""#), inside);
    }

    pub fn spawn(&mut self, name: &str, x: i32, y: i32) {
        self.point("spawn", name, x, y, &[]);
    }

    /// A villager who starts the conversation of their own name.
    pub fn villager(&mut self, name: &str, x: i32, y: i32, facing: &str) {
        self.point("villager", name, x, y, &[("facing", facing), ("talk", name)]);
    }

    /// An enemy in the middle of each of some cells.
    pub fn enemies(&mut self, kind: &str, cells: &[(i32, i32)]) {
        for (x, y) in cells {
            self.point("enemy", "", x * CELL + CELL / 2, y * CELL + CELL / 2, &[("kind", kind)]);
        }
    }

    /// A door to the spawn of that name in `MAP.tmx`.
    pub fn door(&mut self, area: [i32; 4], map: &str, spawn: &str, facing: &str) {
        self.door_with(area, [map, spawn, facing], &[]);
    }

    /// As [`Map::door`], with more properties.
    pub fn door_with(&mut self, area: [i32; 4], [map, spawn, facing]: [&str; 3], more: Properties) {
        let ([x, y, width, height], file) = (area, format!("{map}.tmx"));
        let properties = [&[("facing", facing), ("map", &file), ("spawn", spawn)], more].concat();
        let attributes =
            format!(r#"name="to_{map}" type="door" x="{x}" y="{y}" width="{width}" height="{height}""#);
        self.object("transportation", attributes, properties_xml(&properties, "   "));
    }

    pub fn asset(&self) -> Asset {
        let size = format!(r#"width="{}" height="{}""#, self.width, self.height);
        let grid = format!(
            r#"orientation="orthogonal" renderorder="right-down" {size} tilewidth="{CELL}" tileheight="{CELL}""#
        );
        let next = format!(r#"nextlayerid="7" nextobjectid="{}""#, self.objects.len() + 1);
        let mut lines = vec![
            XML.into(),
            format!(r##"<map {VERSION} {grid} infinite="0" backgroundcolor="#241a2e" {next}>"##)
                + &self.properties,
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
