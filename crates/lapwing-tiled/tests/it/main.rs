//! The crate as its users meet it.

mod broken;
mod cells;
mod deserialize;
mod loading;
mod objects;
mod old;
mod properties;
mod twins;

use std::io;

use base64::Engine;
use lapwing_tiled::{Loaded, Map, Problem, TileLayer};
use proptest::test_runner::{Config, RngSeed};

/// Loads the first of some files, which may refer to the others.
fn load(files: &[(&str, &str)]) -> Result<Loaded, Problem> {
    lapwing_tiled::load(files[0].0, reader(files))
}

fn reader<'a>(files: &'a [(&str, &str)]) -> impl FnMut(&str) -> io::Result<Vec<u8>> + 'a {
    |path| {
        let file = files.iter().find(|(name, _)| *name == path);
        file.map(|(_, text)| text.as_bytes().to_vec()).ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

/// Loads a map that must give no warning.
fn map(files: &[(&str, &str)]) -> Map {
    let loaded = load(files).unwrap();
    assert_eq!(loaded.warnings, []);
    loaded.document.into_map().unwrap()
}

/// A 2x2 map whose content starts on line 2.
fn tmx(content: &str) -> String {
    format!(
        "<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>\n{content}\n</map>"
    )
}

fn tmj(members: &str) -> String {
    format!(
        "{{\"orientation\":\"orthogonal\",\"width\":2,\"height\":2,\"tilewidth\":16,\"tileheight\":16,\n{members}\n}}"
    )
}

fn tiles(map: &Map) -> &TileLayer {
    map.layers[0].as_tiles().unwrap()
}

/// Gids as base64, with one of Tiled's compressions or none.
fn pack(gids: &[u32], compression: &str) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let deflate = |format| sirocco::compress(format, sirocco::deflate::Level::DEFAULT, &bytes);
    base64::engine::general_purpose::STANDARD.encode(match compression {
        "zlib" => deflate(sirocco::Format::Zlib),
        "gzip" => deflate(sirocco::Format::Gzip),
        #[cfg(feature = "zstd")]
        "zstd" => ruzstd::encoding::compress_to_vec(&bytes[..], ruzstd::encoding::CompressionLevel::Fastest),
        _ => bytes,
    })
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2024), failure_persistence: None, ..Config::default() }
}
