//! One generated map, written as TMX and as JSON, gives one model: the one that was generated.

use std::collections::BTreeSet;

use lapwing_tiled::{GID_MASK, Shape, Value};
use proptest::prelude::*;
use quick_xml::escape::escape;
use serde_json::{Value as Json, json};

use crate::cells::gid;
use crate::{map, pack, seeded, tiles};

const FORMATS: &[&str] = &[
    "csv",
    "elements",
    "",
    "zlib",
    "gzip",
    #[cfg(feature = "zstd")]
    "zstd",
];

#[derive(Debug, Clone)]
pub struct Sketch {
    orientation: &'static str,
    format: &'static str,
    /// Where the one stored chunk of an infinite map lies.
    origin: Option<(i32, i32)>,
    width: usize,
    gids: Vec<u32>,
    opacity: f32,
    objects: Vec<(String, f32, Shape, Value)>,
}

fn value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        "[a-zé<>&\"'\\\\/ \n]{0,8}".prop_map(Value::String),
        any::<i64>().prop_map(Value::Int),
        (-1e9..1e9).prop_map(Value::Float),
        any::<bool>().prop_map(Value::Bool),
    ];
    leaf.prop_recursive(3, 8, 3, |inner| prop::collection::vec(inner, 0..3).prop_map(Value::List))
}

pub fn sketch() -> impl Strategy<Value = Sketch> {
    let points = || prop::collection::vec([-99f32..99.0, -99f32..99.0], 0..4);
    let plain = prop::sample::select(vec![Shape::Rectangle, Shape::Ellipse, Shape::Capsule, Shape::Point]);
    let shape = prop_oneof![plain, points().prop_map(Shape::Polygon), points().prop_map(Shape::Polyline)];
    let objects = prop::collection::vec(("[a-zÖ洞<&\" ]{0,6}", -1e4f32..1e4, shape, value()), 0..4);
    let orientation =
        prop::sample::select(&["orthogonal", "isometric", "staggered", "hexagonal", "oblique"][..]);
    let cells =
        (1..70usize, 1..40usize).prop_flat_map(|(w, h)| (Just(w), prop::collection::vec(gid(), w * h)));
    let origin = prop::option::of((-70..70, -70..70));
    (orientation, prop::sample::select(FORMATS), origin, cells, 0f32..1.0, objects).prop_map(
        |(orientation, format, origin, (width, gids), opacity, objects)| Sketch {
            orientation,
            format,
            origin,
            width,
            gids,
            opacity,
            objects,
        },
    )
}

fn type_and_json(value: &Value) -> (&'static str, Json) {
    match value {
        Value::Int(number) => ("int", json!(number)),
        Value::Float(number) => ("float", json!(number)),
        Value::Bool(flag) => ("bool", json!(flag)),
        Value::List(items) => ("list", items.iter().map(property_json).collect()),
        other => ("string", json!(other.as_str())),
    }
}

fn property_json(value: &Value) -> Json {
    let (kind, value) = type_and_json(value);
    json!({"name": "p", "type": kind, "value": value})
}

fn property_xml(tag: &str, value: &Value) -> String {
    let start = format!("<{tag} name='p' type='{}'", type_and_json(value).0);
    match (value.to_text(), value.as_list().unwrap_or(&[])) {
        (Some(text), _) if text.contains('\n') && !text.trim().is_empty() => {
            format!("{start}>{}</{tag}>", escape(text))
        }
        (Some(text), _) => format!("{start} value='{}'/>", escape(text).replace('\n', "&#10;")),
        (None, items) => format!(
            "{start}>\n{}</{tag}>",
            items.iter().map(|item| property_xml("item", item)).collect::<String>()
        ),
    }
}

fn shape_name(shape: &Shape) -> String {
    format!("{shape:?}").split('(').next().unwrap().to_lowercase()
}

impl Sketch {
    pub fn xml(&self) -> String {
        let Self { orientation, format, width, opacity, .. } = self;
        let size = format!("width='{width}' height='{}'", self.gids.len() / width);
        let (encoding, mut data) = match *format {
            "csv" => {
                ("encoding='csv'".into(), self.gids.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
            }
            "elements" => {
                (String::new(), self.gids.iter().map(|gid| format!("<tile gid='{gid}'/>\n")).collect())
            }
            _ => (format!("encoding='base64' compression='{format}'"), pack(&self.gids, format)),
        };
        if let Some((x, y)) = self.origin {
            data = format!("<chunk x='{x}' y='{y}' {size}>\n{data}\n</chunk>");
        }
        let objects = self.objects.iter().map(|(name, x, shape, value)| {
            let points = if let Shape::Polygon(points) | Shape::Polyline(points) = shape { &points[..] } else { &[] };
            let points: String = points.iter().map(|[x, y]| format!("{x},{y} ")).collect();
            let (name, shape, value) = (escape(name), shape_name(shape), property_xml("property", value));
            format!("<object name='{name}' x='{x}'><properties>{value}</properties><{shape} points='{points}'/></object>")
        });
        format!(
            "<?xml version='1.0' encoding='UTF-8'?>
            <map orientation='{orientation}' {size} tilewidth='8' tileheight='4' infinite='{}'>
             <tileset firstgid='1' name='t' tilewidth='8' tileheight='8'>
              <tileoffset x='1' y='-2'/><image source='art/t.png' trans='ff00ff' width='64' height='32'/>
              <tile id='3' type='lava'><animation><frame tileid='4' duration='90'/></animation>
               <objectgroup><object id='1' width='8' height='2'/></objectgroup></tile>
             </tileset>
             <layer {size} opacity='{opacity}' mode='add'><data {encoding}>\n{data}\n</data></layer>
             <group tintcolor='#80112233'><objectgroup draworder='index'>{}</objectgroup>
              <imagelayer repeatx='1' offsetx='2.5'><image source='sky.png'/></imagelayer></group>
            </map>",
            u8::from(self.origin.is_some()),
            objects.collect::<String>(),
        )
    }

    pub fn json(&self) -> String {
        let (width, height) = (self.width, self.gids.len() / self.width);
        let mut layer = json!({"type": "tilelayer", "width": width, "height": height, "opacity": self.opacity, "mode": "add"});
        let mut data = json!(self.gids);
        if !matches!(self.format, "csv" | "elements") {
            (layer["encoding"], layer["compression"]) = (json!("base64"), json!(self.format));
            data = json!(pack(&self.gids, self.format));
        }
        match self.origin {
            Some((x, y)) => {
                layer["chunks"] = json!([{"x": x, "y": y, "width": width, "height": height, "data": data}])
            }
            None => layer["data"] = data,
        }
        let objects = self.objects.iter().map(|(name, x, shape, value)| {
            let mark = match shape {
                Shape::Polygon(points) | Shape::Polyline(points) => {
                    points.iter().map(|[x, y]| json!({"x": x, "y": y})).collect()
                }
                _ => json!(true),
            };
            json!({"name": name, "x": x, "properties": [property_json(value)], shape_name(shape): mark})
        });
        let map = json!({
            "orientation": self.orientation, "width": width, "height": height, "tilewidth": 8, "tileheight": 4,
            "infinite": self.origin.is_some(),
            "tilesets": [{
                "firstgid": 1, "name": "t", "tilewidth": 8, "tileheight": 8, "tileoffset": {"x": 1, "y": -2},
                "image": "art/t.png", "transparentcolor": "#ff00ff", "imagewidth": 64, "imageheight": 32,
                "tiles": [{"id": 3, "type": "lava", "animation": [{"tileid": 4, "duration": 90}],
                    "objectgroup": {"objects": [{"id": 1, "width": 8, "height": 2}]}}],
            }],
            "layers": [layer, {"type": "group", "tintcolor": "#80112233", "layers": [
                {"type": "objectgroup", "draworder": "index", "objects": objects.collect::<Json>()},
                {"type": "imagelayer", "repeatx": true, "offsetx": 2.5, "image": "sky.png"},
            ]}],
        });
        // Tiled escapes its slashes.
        if width % 2 == 0 { format!("{map:#}") } else { map.to_string().replace('/', "\\/") }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn both_syntaxes_give_the_generated_map(sketch in sketch()) {
        let model = map(&[("m", &sketch.xml())]);
        prop_assert_eq!(&model, &map(&[("m", &sketch.json())]));

        let ((left, top), width) = (sketch.origin.unwrap_or((0, 0)), sketch.width as i32);
        let filled = (0..).zip(&sketch.gids).filter(|(_, gid)| *gid & GID_MASK != 0);
        let cells: BTreeSet<_> = filled.map(|(i, &gid)| (left + i % width, top + i / width, gid)).collect();
        prop_assert_eq!(&tiles(&model).cells().collect::<BTreeSet<_>>(), &cells);
        let gids: BTreeSet<_> = cells.iter().map(|cell| cell.2 & GID_MASK).collect();
        prop_assert_eq!(&tiles(&model).gids, &Vec::from_iter(gids));
        let blocks = cells.iter().map(|&(x, y, _)| lapwing_tiled::Rect { x: x & !15, y: y & !15, width: 16, height: 16 });
        prop_assert_eq!(tiles(&model).bounds, blocks.reduce(lapwing_tiled::Rect::union));

        let objects = model.objects().map(|o| (o.name.clone(), o.x, o.shape.clone(), o.properties.get("P").unwrap().clone()));
        prop_assert_eq!(objects.collect::<Vec<_>>(), sketch.objects);
    }
}
