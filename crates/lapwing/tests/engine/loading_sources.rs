//! A folder and embedded files behave alike.

use std::fs;
use std::sync::{Arc, Barrier};
use std::thread;

use lapwing::platform::{Folder, Workers, load_now};
use lapwing::prelude::*;
use lapwing::{Bytes, Files, Listing, Loader, Memory, ReadError, Source};

use crate::loading_kinds::load;

const NAMES: [&str; 6] =
    ["Art/Hero.txt", "a b/c d.txt", "no#1.txt", "100%25.txt", "été/鳥.txt", "what+&=.txt"];

/// What a folder and embedded files both make of a path. Only the place that was tried may differ.
#[track_caller]
fn both<T: Asset>(path: &str, show: fn(T) -> String) -> String {
    let root = tempfile::tempdir().unwrap();
    for name in NAMES {
        let place = root.path().join("assets").join(name);
        fs::create_dir_all(place.parent().unwrap()).unwrap();
        fs::write(place, name).unwrap();
    }
    fs::write(root.path().join("beside.txt"), "").unwrap();
    let sources: [Files; 2] =
        [Folder::new(root.path().join("assets")).into(), Memory::new(NAMES.map(|name| (name, name))).into()];
    let [folder, embedded] = sources.map(|files| {
        load(files, path).map_or_else(|error| error.split(" (tried ").next().unwrap().to_owned(), show)
    });
    assert_eq!(folder, embedded);
    folder
}

fn text(path: &str) -> String {
    both::<String>(path, |text| text)
}

#[test]
fn odd_names_and_spellings_work() {
    NAMES.into_iter().for_each(|name| assert_eq!(text(name), name));
    for path in [r"Art\Hero.txt", "./Art//Hero.txt", r"a b\..\Art/Hero.txt", "nowhere/../Art/Hero.txt"] {
        assert_eq!(text(path), "Art/Hero.txt");
    }
}

#[test]
fn the_wrong_letter_case_is_an_error_that_gives_the_real_name() {
    for (path, real) in [("art/Hero.txt", NAMES[0]), ("Art/hero.TXT", NAMES[0]), ("ÉTÉ/鳥.txt", NAMES[4])]
    {
        assert_eq!(text(path), format!("{path}: the letter case is wrong: the real name is `{real}`"));
    }
}

#[test]
fn what_is_not_there_is_the_same_error() {
    for path in ["gone.txt", "art/gone.txt", "gone/a.txt", "no#1.txt/a", "100%.txt", "no"] {
        assert_eq!(text(path), format!("{path}: the file is missing"));
    }
    assert_eq!(text("Art"), "Art: the file cannot be read: it is a folder");
    for path in ["../beside.txt", "Art/../../beside.txt", "/beside.txt", r"C:\beside.txt"] {
        assert!(text(path).ends_with("outside the asset folder; move it inside"), "{path}");
    }
}

#[test]
fn folders_list_alike() {
    let names = |path| both::<Listing>(path, |listing| listing.0.join("|"));
    assert_eq!(names(""), "100%25.txt|Art/|a b/|no#1.txt|what+&=.txt|été/");
    assert_eq!(names("Art"), "Hero.txt");
    assert_eq!(names("gone"), "gone: the file is missing");
    assert!(names("..").contains("outside"));
}

#[test]
fn the_macros_find_a_folder_from_the_crate_and_not_from_the_working_directory() {
    let elsewhere =
        Files::Folder { crate_dir: concat!(env!("CARGO_MANIFEST_DIR"), "/tests"), name: "engine" };
    for files in [asset_folder!("tests/engine"), embedded_folder!("tests/engine"), elsewhere] {
        assert_eq!(load(files, "loading_sources.rs"), Ok(include_str!("loading_sources.rs").to_owned()));
    }
}

/// Answers no read until two are under way.
struct Pairs(Barrier);

impl Source for Pairs {
    fn read(&self, path: &str) -> Result<Bytes, ReadError> {
        assert_ne!(path, "panic");
        self.0.wait();
        Ok(format!("{:?}", thread::current().id()).as_str().into())
    }

    fn list(&self, _: &str) -> Result<Arc<[String]>, ReadError> {
        Err(ReadError::Outside)
    }
}

#[test]
fn loads_run_in_parallel_off_the_games_thread() {
    let mut loader = Loader::new();
    let pending = ["a", "b"].map(|path| loader.load::<String>(path));
    Workers::new(Arc::new(Pairs(Barrier::new(2)))).settle(&mut loader);
    let [a, b] = pending.map(|pending| loader.get(&pending).unwrap().unwrap().clone());
    let own = format!("{:?}", thread::current().id());
    assert!(a != b && a != own && b != own);
}

#[test]
fn a_source_that_panics_fails_the_load_and_hangs_nothing() {
    let error = load_now::<String>(Arc::new(Pairs(Barrier::new(1))), "panic").unwrap_err();
    assert_eq!(error.to_string(), "panic: the file cannot be read: its source panicked");
}
