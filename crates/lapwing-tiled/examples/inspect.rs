//! Loads Tiled files from disk and says what is in them: `inspect [--model] FILE...`
//!
//! `--model` prints the whole model in place of a summary.

use std::process::ExitCode;
use std::{fs, io};

use lapwing_tiled::{Document, Source};

struct Disk;

impl Source for Disk {
    fn read(&mut self, path: &str) -> io::Result<Vec<u8>> {
        fs::read(path)
    }

    fn list(&mut self, folder: &str) -> io::Result<Vec<String>> {
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }
}

fn summary(document: &Document) -> String {
    match document {
        Document::Map(map) => {
            let (layers, objects) = (map.flat_layers().len(), map.objects().count());
            format!(
                "{:?} map, {}x{}, {layers} layers, {objects} objects",
                map.orientation, map.width, map.height
            )
        }
        Document::Tileset(tileset) => {
            format!("tileset {:?}, {} images", tileset.name, tileset.images().count())
        }
        Document::Template(template) => format!("template of class {:?}", template.object.class),
        Document::World(world) => format!("world of {} maps", world.maps.len()),
    }
}

fn main() -> ExitCode {
    let (flags, paths): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument == "--model");
    let mut status = ExitCode::SUCCESS;
    for path in paths {
        match lapwing_tiled::load(&path, Disk) {
            Ok(mut loaded) => {
                if let Document::Map(map) = &loaded.document {
                    loaded.warnings.extend(map.check_tiles(&|image| image.stored_size));
                }
                loaded.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
                if flags.is_empty() {
                    println!("{path}: {}", summary(&loaded.document));
                } else {
                    println!("{:#?}", loaded.document);
                }
            }
            Err(error) => {
                eprintln!("error: {error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}
