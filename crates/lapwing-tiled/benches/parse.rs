//! Times big maps from bytes in memory to the finished model, beside the `tiled` crate.
//!
//! `cargo bench -p lapwing-tiled` prints the best of several runs. Add `-- --large` for 2048 and 4096.

use std::io::Cursor;
use std::path::Path;
use std::time::Instant;

use base64::Engine;
use lapwing_tiled::{FLIP_HORIZONTAL, Loader};

const LAYERS: usize = 4;

#[derive(Clone, Copy, Debug)]
enum Content {
    /// Every cell of every layer is one of 256 tiles, at random: the worst case for compression.
    Noise,
    /// Ground in patches, then three sparse layers of detail, some of it flipped.
    Level,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Format {
    Csv,
    Json,
    Zlib,
}

fn cells(content: Content, side: usize, layer: usize) -> Vec<u32> {
    let hash = |n: usize| {
        let n = (n as u64 * 4 + layer as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((n ^ n >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 32) as u32
    };
    let cell = |i: usize| match (content, layer) {
        (Content::Noise, _) => 1 + hash(i) % 256,
        (Content::Level, 0) => {
            1 + hash(i / side / 8 * side + i % side / 8) % 16 * 4 + u32::from(hash(i) % 8 == 0)
        }
        (Content::Level, _) if hash(i) % 10 > 0 => 0,
        (Content::Level, _) => {
            (1 + (hash(i) >> 8) % 256) | if hash(i) >> 29 == 0 { FLIP_HORIZONTAL } else { 0 }
        }
    };
    (0..side * side).map(cell).collect()
}

fn file(content: Content, format: Format, side: usize) -> String {
    let layers = (0..LAYERS).map(|layer| {
        let cells = cells(content, side, layer);
        let rows = |comma: &str| {
            let rows =
                cells.chunks(side).map(|row| row.iter().map(u32::to_string).collect::<Vec<_>>().join(comma));
            rows.collect::<Vec<_>>().join(",\n")
        };
        let data = match format {
            Format::Json => {
                return format!(
                    r#"{{"data":[{}],"type":"tilelayer","width":{side},"height":{side}}}"#,
                    rows(", ")
                );
            }
            Format::Csv => format!("encoding=\"csv\">\n{}\n", rows(",")),
            Format::Zlib => {
                let bytes: Vec<u8> = cells.iter().flat_map(|gid| gid.to_le_bytes()).collect();
                let packed =
                    sirocco::compress(sirocco::Format::Zlib, sirocco::deflate::Level::DEFAULT, &bytes);
                let text = base64::engine::general_purpose::STANDARD.encode(packed);
                format!("encoding=\"base64\" compression=\"zlib\">\n{text}\n")
            }
        };
        format!(r#"<layer name="l" width="{side}" height="{side}"><data {data}</data></layer>"#)
    });
    let layers: Vec<_> = layers.collect();
    match format {
        Format::Json => format!(
            r#"{{"width":{side},"height":{side},"tilewidth":16,"tileheight":16,"layers":[{}]}}"#,
            layers.join(",")
        ),
        _ => format!(
            r#"<map version="1.10" orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">
<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="256" columns="16">
<image source="t.png" width="256" height="256"/></tileset>{}</map>"#,
            layers.concat()
        ),
    }
}

fn best_milliseconds<T>(runs: usize, run: impl Fn() -> T) -> f64 {
    let time = |_| {
        let start = Instant::now();
        let _kept_until_timed = std::hint::black_box(run());
        start.elapsed().as_secs_f64() * 1e3
    };
    (0..runs).map(time).fold(f64::MAX, f64::min)
}

struct InMemory<'a>(&'a [u8]);

impl<'a> tiled::ResourceReader for InMemory<'a> {
    type Resource = Cursor<&'a [u8]>;
    type Error = std::io::Error;

    fn read_from(&mut self, _: &Path) -> std::io::Result<Self::Resource> {
        Ok(Cursor::new(self.0))
    }
}

fn main() {
    let sides: &[usize] =
        if std::env::args().any(|a| a == "--large") { &[1024, 2048, 4096] } else { &[1024] };
    println!("content format  side  file MB       ms  ns/cell  bytes/cell  tiled ms  ratio");
    for content in [Content::Level, Content::Noise] {
        for format in [Format::Csv, Format::Json, Format::Zlib] {
            for &side in sides {
                let text = file(content, format, side);
                let load = || {
                    Loader::new("map", text.as_bytes())
                        .unwrap()
                        .finish()
                        .unwrap()
                        .document
                        .into_map()
                        .unwrap()
                };
                let (map, count) = (load(), (side * side * LAYERS) as f64);
                let tiles = map.layers.iter().filter_map(|layer| layer.as_tiles());
                let bytes: usize =
                    tiles.flat_map(|tiles| &tiles.chunks).map(|chunk| size_of_val(&*chunk.cells)).sum();
                let last = map.layers[LAYERS - 1].as_tiles().unwrap();
                let mut expected = cells(content, side, LAYERS - 1).into_iter().enumerate();
                assert!(expected.all(|(i, gid)| last.get((i % side) as i32, (i / side) as i32) == gid));
                drop(map);
                let ours = best_milliseconds(if side == 1024 { 15 } else { 3 }, load);
                let (content, name) = (format!("{content:?}"), format!("{format:?}"));
                let (size, per_cell) = (text.len() as f64 / 1e6, ours * 1e6 / count);
                print!(
                    "{content:7} {name:6} {side:5} {size:8.1} {ours:8.1} {per_cell:8.2} {:11.2}",
                    bytes as f64 / count
                );
                if format != Format::Json && side == 1024 {
                    let load =
                        || tiled::Loader::with_reader(InMemory(text.as_bytes())).load_tmx_map("map").unwrap();
                    let theirs = best_milliseconds(15, load);
                    print!(" {theirs:9.1} {:6.1}", theirs / ours);
                }
                println!();
            }
        }
    }
}
