//! TrueType, OpenType and WOFF2 fonts.

use std::sync::Arc;

use font_test_data::AHEM;
use lapwing_draw::*;
use proptest::prelude::*;

use crate::support::*;

fn dejavu() -> OutlineFont {
    OutlineFont::from_bytes(dejavu::sans::regular()).unwrap()
}

/// Ahem's `X` is a square of one em that reaches a fifth of an em below the baseline.
fn ahem() -> OutlineFont {
    OutlineFont::from_bytes(AHEM).unwrap()
}

/// Wraps a small font as WOFF2, with plain tables in one stored Brotli block.
fn as_woff2(font: &[u8]) -> Vec<u8> {
    let number = |bytes: &[u8]| u32::from_be_bytes(bytes[..4].try_into().unwrap()) as usize;
    let (mut directory, mut tables) = (Vec::new(), Vec::<u8>::new());
    for record in font[12..].chunks(16).take(font[5].into()) {
        let (tag, start, length) = (&record[..4], number(&record[8..]), number(&record[12..]));
        directory.push(if tag == b"glyf" || tag == b"loca" { 0xff } else { 0x3f });
        directory.extend(tag);
        let digits = (1..3).rev().map(|place| length >> (7 * place)).filter(|&rest| rest > 0);
        directory.extend(digits.map(|rest| rest as u8 | 0x80).chain([length as u8 & 0x7f]));
        tables.extend(&font[start..start + length]);
    }
    let stream = [&((tables.len() as u32 - 1) << 4 | 1 << 20).to_le_bytes()[..3], &tables, &[3]].concat();
    let length = (48 + directory.len() + stream.len()).next_multiple_of(4);
    let header =
        [number(b"wOF2"), number(font), length, usize::from(font[5]) << 16, font.len(), stream.len()];
    let mut file: Vec<u8> = header.iter().flat_map(|&word| (word as u32).to_be_bytes()).collect();
    file.resize(48, 0);
    file.extend([directory, stream].concat());
    file.resize(length, 0);
    file
}

#[test]
fn glyphs_land_where_the_font_says() {
    let style = TextStyle { size: Some(20.0), ..in_font(&ahem()) };
    assert_eq!(style.measure("XX"), vec2(40.0, 20.0));
    assert_eq!(style.layout("XX").baseline(), 16.0);
    let pixels = written("XX", &style);
    assert_eq!(inked(&pixels), IRect::new(4, 4, 40, 20));
    assert_eq!(find(&pixels, |color| color == Color::WHITE).len(), 800);
    let outlined = written("XX", &TextStyle { outline: Some((Color::RED, 3.0)), ..style });
    assert_eq!(around(&outlined, |color| color == Color::RED), IRect::new(1, 1, 46, 26));
}

#[test]
fn woff2_draws_as_the_font_inside_it() {
    let packed = OutlineFont::from_bytes(as_woff2(AHEM)).unwrap();
    assert_eq!(written("Xp É", &in_font(&packed)), written("Xp É", &in_font(&ahem())));
}

#[test]
fn a_variable_opentype_font_draws_at_any_weight() {
    let font = OutlineFont::from_bytes(font_test_data::CANTARELL_VF_TRIMMED).unwrap();
    let ink = |weight| {
        let pixels = written("ijkl", &in_font(&font.with_weight(weight)));
        pixels.data().iter().map(|pixel| pixel >> 24).sum::<u32>()
    };
    assert!(0 < ink(100) && ink(100) < ink(400) && ink(400) < ink(800));
}

#[test]
fn text_is_drawn_at_the_resolution_of_the_display() {
    let font = dejavu();
    let enlarged = picture((120, 48), |canvas| {
        canvas.scaled(4.0, |canvas| drop(canvas.text("Sharp", (1.0, 1.0)).font(&font).size(8.0)));
    });
    assert_eq!(enlarged, written("Sharp", &TextStyle { size: Some(32.0), ..in_font(&font) }));
    assert!(rows(&enlarged).concat().contains('?'), "the edges are smooth");
}

#[test]
fn a_pixelated_font_has_no_soft_edge_at_any_scale() {
    let font = dejavu().pixelated(12);
    assert_eq!(
        TextStyle { size: Some(27.0), ..in_font(&font) }.measure("Crisp"),
        in_font(&font).measure("Crisp") * 2.0
    );
    let pixels = picture((120, 48), |canvas| {
        canvas.scaled(2.3, |canvas| drop(canvas.text("Crisp", (1.3, 1.6)).font(&font)));
    });
    assert!(inked(&pixels).size().x > 50 && !rows(&pixels).concat().contains('?'));
}

#[test]
fn pairs_are_kerned_and_a_caret_can_enter_a_ligature() {
    let style = in_font(&dejavu());
    assert!(style.measure("AV").x < style.measure("A").x + style.measure("V").x - 0.5);
    assert_eq!(record((64, 32), |canvas| drop(canvas.text("fi", (0.0, 0.0)).style(&style))).quads().len(), 1);
    let layout = style.layout("fi");
    assert_eq!(layout.caret(1).x, layout.size().x / 2.0);
    assert_eq!(layout.index_at(layout.caret(1)), 1);
}

#[test]
fn arabic_letters_join() {
    let style = in_font(&dejavu());
    // The same word in Unicode's ready-made forms: initial, a final ligature, and isolated.
    assert_eq!(written("سلام", &style), written("\u{feb3}\u{fefc}\u{fee1}", &style));
    assert_ne!(written("سلام", &style), written("س\u{200c}ل\u{200c}ام", &style));
}

#[test]
fn hebrew_runs_from_the_right_inside_english_and_digits_do_not() {
    let text = "a אב 12 ג b";
    let layout = in_font(&dejavu()).layout(text);
    let mut letters: Vec<_> = text.char_indices().filter(|letter| letter.1 != ' ').collect();
    letters.sort_by(|a, b| layout.caret(a.0).x.total_cmp(&layout.caret(b.0).x));
    assert_eq!(letters.iter().map(|letter| letter.1).collect::<String>(), "aג12באb");
    assert_eq!(wrapped("אב גד", &dejavu(), 25.0), ["אב ", "גד"]);
}

#[test]
fn a_pixel_fonts_brackets_enclose_a_hebrew_word() {
    let style = in_font(&Font::default().with_fallback(&dejavu()));
    assert_eq!(written("(אב)", &style), written("\u{200e}(אב)", &style));
}

#[test]
fn lines_break_by_unicodes_rules() {
    let font = ahem();
    assert_eq!(wrapped("ab cd !", &font, 90.0), ["ab ", "cd !"]);
    assert_eq!(wrapped("abc/defg", &font, 100.0), ["abc/", "defg"]);
}

#[test]
fn each_character_comes_from_the_first_font_that_has_it() {
    let (ahem, dejavu) = (ahem(), dejavu());
    let width = |font: &Font, text| in_font(font).measure(text).x;
    assert!(!ahem.covers('Ж') && ahem.with_fallback(&dejavu).covers('Ж'));
    assert_eq!(width(&ahem.with_fallback(&dejavu), "XЖ"), 16.0 + width(&dejavu, "Ж"));
    assert_eq!(width(&ahem, "♥"), 2.0 * width(&Font::default(), "♥"));
    assert_eq!(width(&Font::default().with_fallback(&dejavu), "HЖ"), 6.0 + width(&dejavu, "Ж") * 10.0 / 16.0);
}

#[test]
fn glyphs_are_kept_between_pictures_but_an_endless_zoom_does_not_fill_memory() {
    let font = ahem();
    let textures = |size| {
        let list = record((1600, 400), |canvas| drop(canvas.text("ABCD", (0.0, 0.0)).font(&font).size(size)));
        list.textures().iter().map(Arc::downgrade).collect::<Vec<_>>()
    };
    assert!(textures(20.0)[0].ptr_eq(&textures(20.0)[0]));
    let made: Vec<_> = (300..360).flat_map(|size| textures(size as f32)).collect();
    let kept = made.iter().filter_map(|texture| Some(texture.upgrade()?.size().element_product() * 4));
    assert_eq!(made.len(), 240, "which is 100 MB of glyphs");
    assert!(kept.sum::<u32>() <= 32 << 20);
}

#[test]
fn a_broken_file_gives_its_cause() {
    let cause = |bytes: &[u8]| OutlineFont::from_bytes(bytes).unwrap_err().to_string();
    assert_eq!(cause(b""), "this is not a TTF, OTF or WOFF2 font");
    assert_eq!(cause(b"<html>Not found</html>"), cause(b""));
    assert!(cause(&AHEM[..3000]).starts_with("the font is cut short: it has 3000 bytes"));
    assert_eq!(cause(&as_woff2(AHEM)[..3000]), "the WOFF2 font is damaged or cut short");
    assert!(cause(b"wOFF....").contains("use the WOFF2, TTF or OTF file"));
    assert!(cause(font_test_data::NAMES_ONLY).starts_with("the font's `head` table cannot be read"));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_damaged_file_is_refused_or_draws(kind in 0..4_usize, damage: [(prop::sample::Index, u8); 12]) {
        let fonts = [AHEM, font_test_data::CANTARELL_VF_TRIMMED, font_test_data::NOTO_SERIF_DISPLAY_TRIMMED];
        let mut bytes = fonts.get(kind).map_or_else(|| as_woff2(AHEM), |font| font.to_vec());
        damage.iter().for_each(|(at, byte)| *at.get_mut(&mut bytes) = *byte);
        match OutlineFont::from_bytes(bytes) {
            Ok(font) => keeps_its_promises(&record((64, 64), |canvas| {
                canvas.text("ijkl fiX", (4.0, 4.0)).font(&font).wrap(40.0).outline(Color::RED, 1.0);
            })),
            Err(error) => prop_assert!(error.to_string().len() > 10),
        }
    }
}
