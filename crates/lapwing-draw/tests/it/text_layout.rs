//! Measuring, wrapping and carets.

use lapwing_draw::*;
use proptest::prelude::*;

use crate::support::*;

fn width(text: &str) -> f32 {
    TextStyle::default().measure(text).x
}

#[test]
fn a_block_is_as_wide_as_its_longest_line() {
    let style = TextStyle::default();
    assert_eq!(style.measure("Hi"), vec2(8.0, 12.0));
    assert_eq!(style.measure(""), vec2(0.0, 12.0));
    assert_eq!(style.measure("i\nHi\n"), vec2(8.0, 36.0));
    assert_eq!(TextStyle { line_height: 1.5, ..style.clone() }.measure("i\ni"), vec2(2.0, 30.0));
    assert_eq!(TextStyle { size: Some(-1.0), ..style }.measure("Hi"), Vec2::ZERO);
}

#[test]
fn lines_break_after_spaces_and_hyphens() {
    let font = Font::default();
    assert_eq!(wrapped("one two   three", &font, width("one two")), ["one two   ", "three"]);
    assert_eq!(wrapped("one two three", &font, width("one two") - 1.0), ["one ", "two ", "three"]);
    assert_eq!(wrapped("a well-known bird", &font, width("a well-kno")), ["a well-", "known ", "bird"]);
    assert_eq!(wrapped("at -5\u{a0}km", &font, width("at -5 k")), ["at ", "-5\u{a0}km"]);
}

#[test]
fn a_word_wider_than_the_line_is_cut_between_letters() {
    let font = Font::default();
    assert_eq!(wrapped("a oooooo", &font, 20.0), ["a ", "oooo", "oo"]);
    assert_eq!(wrapped("e\u{301}x", &font, 0.0), ["e\u{301}", "x"]);
}

#[test]
fn alignment_ignores_the_space_that_a_line_broke_at() {
    let lefts = |align| {
        let layout = TextStyle { align, wrap: Some(20.0), ..TextStyle::default() }.layout("oo oooo");
        layout.lines().map(|(_, area)| area.min.x).collect::<Vec<_>>()
    };
    assert_eq!(lefts(Align::Left), [0.0, 0.0]);
    assert_eq!(lefts(Align::Center), [5.0, 0.0]);
    assert_eq!(lefts(Align::Right), [10.0, 0.0]);
}

#[test]
fn a_caret_stands_before_its_character() {
    let layout = TextStyle::default().layout("Hé \n\no");
    let carets = [0, 1, 2, 3, 4, 5, 6, 7, 99].map(|index| layout.caret(index).as_ivec2().to_array());
    assert_eq!(carets, [[0, 0], [6, 0], [6, 0], [11, 0], [14, 0], [0, 12], [0, 24], [5, 24], [5, 24]]);
}

#[test]
fn a_click_finds_the_nearest_gap_on_its_own_line() {
    let layout = TextStyle { wrap: Some(22.0), ..TextStyle::default() }.layout("oe\u{301} oooo");
    let clicks = [(-9.0, -9.0), (2.0, 3.0), (3.0, 3.0), (9.0, 3.0), (99.0, 3.0), (0.0, 13.0), (1e30, 1e30)];
    assert_eq!(clicks.map(|point| layout.index_at(point)), [0, 0, 1, 4, 4, 5, 9]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_text_wraps_within_its_width_and_loses_nothing(
        text in "[a-fiéשלוםسلام漢1 \\-\n\t\u{301}\u{200d}\u{202e}]{0,40}",
        wrap in 30.0..120.0_f32,
        point in (-20.0..140.0_f32, -20.0..90.0_f32),
    ) {
        for font in fonts() {
            let layout = TextStyle { wrap: Some(wrap), ..in_font(&font) }.layout(&text);
            prop_assert_eq!(wrapped(&text, &font, wrap).concat(), text.replace('\n', ""));
            prop_assert!(layout.size().x <= wrap + 0.01);
            let index = layout.index_at(point);
            prop_assert!(text.is_char_boundary(index));
            prop_assert!(Rect::at(Vec2::ZERO, layout.size()).grown(0.01).contains(layout.caret(index)));
        }
    }
}
