use lapwing::Memory;

use super::*;

const BITMAP: &str = "common lineHeight=9 base=7\npage id=0 file=\"page.png\"\n\
                      char id=65 x=0 y=0 width=5 height=7 xadvance=11";

#[derive(Assets)]
struct Fonts {
    #[asset("fonts/sans.ttf")]
    outline: OutlineFont,
    #[asset("fonts/score.fnt")]
    bitmap: Font,
}

impl Frame<Vec<Vec2>> for Fonts {
    fn starting(&mut self, cx: &mut Context<Vec<Vec2>>) {
        for font in [&self.outline, &self.bitmap] {
            cx.state.push(TextStyle { font: font.clone(), ..TextStyle::default() }.measure("AAA"));
        }
    }
}

fn files() -> Memory {
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("page.png");
    lapwing::platform::save_png(&lapwing::Pixels::filled((8, 8), Color::WHITE), &page).unwrap();
    Memory::default()
        .with("fonts/sans.ttf", dejavu::sans::regular())
        .with("fonts/score.fnt", BITMAP)
        .with("fonts/page.png", std::fs::read(page).unwrap())
}

fn unstarted(files: Memory) -> Harness<Vec<Vec2>> {
    Harness::unstarted(Game::new("test.fonts", Vec::new()).assets(files).frame("a", |fonts: Fonts, _| fonts))
        .unwrap()
}

fn failure(files: Memory) -> String {
    unstarted(files).play("").cx().assets.error().expect("the load fails").to_string()
}

#[test]
fn a_frame_waits_for_its_fonts_and_measures_truly_at_once() {
    let mut test = unstarted(files());
    test.hold_loads(|path| path.ends_with(".png")).tick(5);
    assert!(test.state().is_empty());
    test.deliver("fonts/page.png").play("");
    let sans = OutlineFont::from_bytes(dejavu::sans::regular()).unwrap();
    let expected = TextStyle { font: sans.into(), ..TextStyle::default() }.measure("AAA");
    assert_ne!(expected, TextStyle::default().measure("AAA"));
    assert_eq!(test.state(), &[expected, vec2(33.0, 9.0)]);
}

#[test]
fn a_broken_font_gives_its_path_and_cause() {
    let cut = &dejavu::sans::regular()[..2000];
    let cause = OutlineFont::from_bytes(cut).unwrap_err();
    assert_eq!(failure(files().with("fonts/sans.ttf", cut)), format!("fonts/sans.ttf: {cause}"));
    let error = failure(files().with("fonts/score.fnt", "hello"));
    assert!(error.starts_with("fonts/score.fnt: this is not a BMFont file"), "{error}");
    let error = failure(files().with("fonts/page.png", ""));
    assert_eq!(error, "fonts/score.fnt → fonts/page.png: the file is empty");
}
