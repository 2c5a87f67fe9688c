//! One small font in each of BMFont's three forms.

use lapwing_draw::*;
use proptest::prelude::*;

use crate::support::*;

const TEXT: &str = r#"info face="Two words" size=-4 padding=0,0,0,0
common lineHeight=4 base=3 pages=2 packed=0
page id=0 file="first page.png"
page id=1 file="a&b.png"
chars count=3
char id=65   x=0 y=0 width=2 height=3 xoffset=0 yoffset=0 xadvance=3 page=0 letter="""
char id=66   x=1 y=1 width=1 height=2 xoffset=1 yoffset=2 xadvance=3 page=1
char id=32   x=0 y=0 width=0 height=0 xoffset=0 yoffset=0 xadvance=2 page=0
kerning first=65 second=66 amount=-1
"#;

const XML: &str = r#"<?xml version="1.0"?>
<font>
  <info face="Two words" size="-4"/><common lineHeight="4" base="3"/>
  <!-- <char id="67"/> -->
  <pages><page id="0" file="first page.png"/><page id='1' file='a&amp;b.png'></page></pages>
  <chars>
    <char id="65" x="0" y="0" width="2" height="3" xoffset="0" yoffset="0" xadvance="3" page="0"/>
    <char id="66" x="1" y="1" width="1" height="2" xoffset="1" yoffset="2" xadvance="3" page="1"/>
    <char id="32" x="0" y="0" width="0" height="0" xoffset="0" yoffset="0" xadvance="2" page="0"/>
  </chars>
  <kernings><kerning first="65" second="66" amount="-1"/></kernings>
</font>"#;

fn binary() -> Vec<u8> {
    let words = |words: &[i16]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let letters =
        [[65, 0, 0, 0, 2, 3, 0, 0, 3, 0], [66, 0, 1, 1, 1, 2, 1, 2, 3, 1], [32, 0, 0, 0, 0, 0, 0, 0, 2, 0]];
    let blocks = [
        words(&[-4, 0, 100, 1, 0, 0, 0, 0]),
        words(&[4, 3, 4, 4, 2, 0, 0, 0])[..15].to_vec(),
        b"first page.png\0a&b.png\0".to_vec(),
        words(letters.as_flattened()),
        words(&[65, 0, 66, 0, -1]),
    ];
    let mut file = b"BMF\x03".to_vec();
    for (kind, block) in (1..).zip(blocks) {
        file.extend([&[kind][..], &(block.len() as u32).to_le_bytes(), &block].concat());
    }
    file
}

fn load(bytes: &[u8]) -> Result<Font, FontError> {
    BmFont::parse(bytes)?.build(&[block((4, 4), Color::RED), block((4, 4), Color::BLUE)])
}

#[test]
fn all_three_forms_draw_the_same_kerned_text_from_two_pages() {
    let with_mark = format!("\u{feff}{}", TEXT.replace('\n', "\r\n"));
    for bytes in [TEXT.as_bytes(), with_mark.as_bytes(), XML.as_bytes(), &binary()] {
        assert_eq!(BmFont::parse(bytes).unwrap().pages(), ["first page.png", "a&b.png"]);
        let font = load(bytes).unwrap();
        let pixels = picture((13, 4), |canvas| drop(canvas.text("AB BA", (0.0, 0.0)).font(&font)));
        assert_eq!(rows(&pixels), ["rr........rr.", "rr........rr.", "rr.b....b.rr.", "...b....b...."]);
        assert_eq!(TextStyle { size: Some(8.0), ..in_font(&font) }.measure("AB"), vec2(10.0, 8.0));
    }
}

#[test]
fn what_the_font_lacks_comes_from_the_built_in_one_on_the_same_baseline() {
    let font = load(TEXT.as_bytes()).unwrap();
    let pixels = picture((5, 4), |canvas| drop(canvas.text("A.", (0.0, 0.0)).font(&font)));
    assert_eq!(rows(&pixels), ["rr...", "rr...", "rr.#.", "....."]);
    assert_eq!(
        written("AB", &in_font(&Font::default().with_fallback(&font))),
        written("AB", &TextStyle::default())
    );
}

#[test]
fn a_grey_page_with_no_alpha_is_a_mask() {
    let page = Image::new(Pixels::from_fn((4, 4), |x, _| if x == 0 { Color::WHITE } else { Color::BLACK }));
    let font = BmFont::parse(TEXT.as_bytes()).unwrap().build(&[page.clone(), page]).unwrap();
    let pixels = picture((3, 1), |canvas| drop(canvas.text("A", (0.0, 0.0)).font(&font).color(Color::GREEN)));
    assert_eq!(rows(&pixels), ["g.."]);
}

#[test]
fn a_broken_file_gives_the_place_and_the_cause() {
    let cause = |bytes: &[u8]| load(bytes).unwrap_err().to_string();
    let edited = |text: &str, from, to| cause(text.replace(from, to).as_bytes());
    assert_eq!(
        edited(TEXT, "x=1", "x=one"),
        "line 7: `x` of `char` is \"one\", which is not a usable number"
    );
    assert_eq!(edited(XML, "base=\"3\"", ""), "line 3: `common` has no `base`");
    assert_eq!(edited(TEXT, "page=1", "page=2"), "character 66 is on page 2, which the file does not name");
    assert_eq!(edited(TEXT, "x=1", "x=4"), "character 66 lies outside a&b.png, which is 4x4 pixels");
    assert!(edited(TEXT, "packed=0", "packed=1").contains("packing turned off"));
    assert_eq!(cause(&binary()[..100]), "byte 73: block 4 is cut short");
    assert!(cause(b"BMF\x02").contains("version 3"));
    assert!(cause(b"<html>Not found</html>").starts_with("this is not a BMFont file"));
    let no_pages = BmFont::parse(TEXT.as_bytes()).unwrap().build(&[]);
    assert_eq!(no_pages.unwrap_err().to_string(), "the font needs 2 page images, and was given 0");
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn a_damaged_file_is_refused_or_draws(form in 0..3_usize, damage: [(prop::sample::Index, u8); 2]) {
        let mut bytes = [TEXT.into(), XML.into(), binary()][form].clone();
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        match load(&bytes) {
            Ok(font) => keeps_its_promises(&record((32, 32), |canvas| {
                canvas.text("AB BA", (4.0, 4.0)).font(&font).wrap(9.0).outline(Color::RED, 1.0);
            })),
            Err(error) => prop_assert!(error.to_string().len() > 10),
        }
    }
}
