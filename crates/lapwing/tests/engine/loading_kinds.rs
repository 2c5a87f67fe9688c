//! The kinds of asset, and files that need other files.

use image::ImageFormat;
use lapwing::prelude::*;
use lapwing::testing::Harness;
use lapwing::{Bytes, Memory};

use crate::story_probe::*;

/// A game's own type: a file that names others like it, and counts them all.
#[derive(Clone, Debug, PartialEq)]
pub struct Links(usize);

impl Asset for Links {
    fn load(load: &mut Load) -> LoadResult<Self> {
        let text = load.text()?;
        assert_ne!(text, "panic");
        let links = Load::all(text.split_whitespace().map(|link| load.need::<Self>(link)))?;
        Ok(Self(1 + links.iter().map(|link| link.0).sum::<usize>()))
    }
}

/// An asset, or the words of its failure.
pub fn load<T: Asset>(files: impl Into<lapwing::Files>, path: &str) -> Result<T, String> {
    let mut game = Harness::new(probes("a", idle).assets(files));
    let pending = game.cx().assets.load::<T>(path);
    game.tick(1).cx().assets.get(&pending).expect("every load ends").cloned().map_err(ToString::to_string)
}

#[test]
fn all_five_image_formats_load_whatever_the_file_is_called() {
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Gif, ImageFormat::Bmp, ImageFormat::WebP]
    {
        let bytes = encoded(format, 24, 10, [200, 100, 50]);
        let image: Image = load(Memory::new([("a.png", bytes.clone())]), "a.png").unwrap();
        let Color { r, g, b, a } = image.pixel((23, 9));
        assert_eq!((image.size(), a), (vec2(24.0, 10.0), 255));
        assert!(r.abs_diff(200) < 3 && g.abs_diff(100) < 3 && b.abs_diff(50) < 3, "{format:?}");
        let cut = load::<Image>(Memory::new([("a.png", bytes[..24].to_vec())]), "a.png").unwrap_err();
        assert!(cut.starts_with("a.png: the image cannot be decoded"), "{cut}");
    }
}

#[test]
fn a_file_that_is_no_image_says_what_it_is() {
    for (text, cause) in
        [("", "is empty"), ("hello", "not a PNG"), ("version https://git-lfs", "git lfs pull")]
    {
        assert!(load::<Image>(Memory::new([("a.png", text)]), "a.png").unwrap_err().contains(cause));
    }
}

fn sheet(rest: &str) -> Result<SpriteSheet, String> {
    let file = format!(r#"{{ "image": "../art/hero.png", "grid": [8, 8], {rest} }}"#);
    load(Memory::new([("art/hero.png", png(32, 20))]).with("sheets/hero.json", &*file), "sheets/hero.json")
}

#[test]
fn a_sheet_has_cells_regions_and_animations() {
    let sheet = sheet(
        r#""regions": { "face": [2, 3, 5, 6] },
           "animations": { "walk": { "frames": [1, "face"], "fps": 2 }, "fall": { "frames": [6, 7], "once": true } }"#,
    )
    .unwrap();
    assert_eq!(sheet.cells().len(), 8);
    assert_eq!(sheet[5], sheet.image().region(IRect::new(8, 8, 8, 8)));
    assert_eq!(sheet["face"], sheet.image().region(IRect::new(2, 3, 5, 6)));
    let walk = sheet.animation("walk");
    assert_eq!(
        [0.4, 0.6, 1.1, -1.0, f32::NAN].map(|at| walk.at(at)),
        [&sheet[1], &sheet["face"], &sheet[1], &sheet[1], &sheet[1]]
    );
    assert_eq!((walk.duration(), sheet.animation("fall").at(f32::INFINITY)), (1.0, &sheet[7]));
}

#[test]
fn a_wrong_sheet_says_what_is_wrong() {
    for (rest, cause) in [
        (
            r#""regions": { "face": [30, 0, 5, 6] }"#,
            "the region `face` is not inside the image, which is 32x20",
        ),
        (r#""regions": { "face": [2147483647, 0, 2147483647, 6] }"#, "is not inside the image"),
        (r#""animations": { "walk": { "frames": [8] } }"#, "in the animation `walk`: there is no cell 8"),
        (r#""animations": { "walk": { "frames": [] } }"#, "no frames"),
        (r#""animations": { "walk": { "frames": [1], "fps": 0 } }"#, "above 0"),
        (
            r#""regions": { "face": [0, 0, 1, 1] }, "animations": { "a": { "frames": ["fase"] } }"#,
            "mean `face`",
        ),
        (r#""animation": {}"#, "unknown field `animation`"),
    ] {
        let error = sheet(rest).unwrap_err();
        assert!(error.starts_with("sheets/hero.json: ") && error.contains(cause), "{error}");
    }
}

#[derive(Debug, Deserialize)]
struct Rules {
    lives: u8,
}

#[test]
fn data_comes_from_json_or_toml_and_a_fault_has_its_place() {
    let files =
        [("a.json", "\u{feff}{\"lives\": 3}"), ("a.TOML", "lives = 4"), ("b.json", "{\n\"lives\": -1}")];
    let lives = |path| load::<Data<Rules>>(Memory::new(files), path).map(|rules| rules.lives);
    assert_eq!((lives("a.json"), lives("a.TOML")), (Ok(3), Ok(4)));
    assert!(lives("b.json").unwrap_err().contains("at line 2"));
}

#[test]
fn a_derived_struct_and_a_named_collection_arrive_whole() {
    #[derive(Assets)]
    struct Inner(#[asset("raw")] Bytes);

    #[derive(Assets)]
    struct Outer {
        #[asset("hero.png")]
        hero: Image,
        #[assets]
        inner: Inner,
        score: u32,
    }

    let list =
        |_: &Context<Log>| (declared::<Outer>(), named::<Image>([("me", "hero.png"), ("foe", "foe.png")]));
    let game = blank()
        .assets(Memory::new([("hero.png", png(1, 1)), ("foe.png", png(2, 2)), ("raw", vec![7])]))
        .frame_with("a", list, |(outer, images), _| {
            assert_eq!((&outer.hero, outer.inner.0[0], outer.score), (&images["me"], 7, 0));
            assert_eq!(images["foe"].size().x, 2.0);
            assert!(images.find("foo").unwrap_err().ends_with("did you mean `foe`?"));
            Probe::new("built")
        });
    let mut game = Harness::new(game);
    assert_eq!(game.texts(), ["built 1"]);
    assert_eq!(game.reads(), ["hero.png", "raw", "foe.png"]);
}

#[test]
fn a_reference_resolves_once_against_the_file_that_holds_it() {
    let files = [("a/top", r"..\b\mid ./leaf"), ("b/mid", "leaf ../a/leaf"), ("b/leaf", ""), ("a/leaf", "")];
    assert_eq!(load(Memory::new(files), "a/top"), Ok(Links(5)));
}

#[test]
fn a_failure_deep_down_reaches_the_frame_with_the_whole_chain() {
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" source="../sets/cave.tsx"/></map>"#;
    let set = r#"<tileset name="cave" tilewidth="8" tileheight="8"><image source="rock.png"/></tileset>"#;
    let game = blank().assets(Memory::new([("maps/cave.tmx", map), ("sets/cave.tsx", set)]));
    let mut game =
        Harness::unstarted(game.frame_with("a", |_| file::<TileMap>("maps/cave.tmx"), |_, _| ())).unwrap();
    let shown = &game.play("").texts()[1];
    assert!(
        shown.starts_with("maps/cave.tmx → sets/cave.tsx → sets/rock.png: the file is missing"),
        "{shown}"
    );
}

#[test]
fn cycles_endless_chains_and_panics_all_end_in_an_error() {
    let files = [("a", "b"), ("b", "c"), ("c", "a"), ("self", "self"), ("bad", "panic"), ("two", "bad self")];
    let error = |path| load::<Links>(Memory::new(files), path).unwrap_err();
    assert_eq!(error("a"), "a → b → c: it needs `a`, which needs it in turn");
    assert_eq!(
        error("two"),
        "two → bad: its loader panicked\ntwo → self: it needs `self`, which needs it in turn"
    );
    let chain = Memory::new((0..200).map(|link| (link.to_string(), (link + 1).to_string().into_bytes())));
    assert!(load::<Links>(chain, "0").unwrap_err().ends_with("more than 64 deep"));
}
