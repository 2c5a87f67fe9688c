//! Drawing text in the built-in font.

use lapwing_draw::*;

use crate::support::*;

fn plain(text: &str) -> Pixels {
    written(text, &TextStyle::default())
}

#[test]
fn text_is_white_and_starts_at_its_top_left_corner() {
    let pixels = picture((9, 12), |canvas| {
        canvas.text("Hi", (1.0, 0.0));
    });
    let expected = [
        ".........",
        ".........",
        ".........",
        ".#...#.#.",
        ".#...#...",
        ".#...#.#.",
        ".#####.#.",
        ".#...#.#.",
        ".#...#.#.",
        ".#...#.#.",
        ".........",
        ".........",
    ];
    assert_eq!(rows(&pixels), expected);
}

#[test]
fn each_text_is_reported_once_as_it_was_given() {
    let list = record((128, 64), |canvas| {
        canvas.text(format!("<b>{}</b> &amp;", 3), (0.0, 0.0)).outline(Color::RED, 1.0).shadow(Color::BLUE);
        canvas.text("one two\nthree", (0.0, 20.0)).wrap(10.0).reveal(2);
    });
    assert_eq!(list.texts().collect::<Vec<_>>(), ["<b>3</b> &amp;", "one two\nthree"]);
    assert_eq!(list.quads().len(), 3 * "<b>3</b>&amp;".len() + 2);
}

#[test]
fn every_latin_letter_and_sign_has_a_drawing_of_its_own() {
    let mut seen = vec![('漢', plain("漢"))];
    let signs = "‘’“”„–—…€←↑→↓•♥▸Șț".chars();
    for letter in ('!'..='~').chain('¡'..='¬').chain('®'..='ſ').chain(signs) {
        let pixels = plain(&letter.to_string());
        let ink = inked(&pixels);
        assert!(Font::default().covers(letter) && !ink.is_empty(), "{letter}");
        assert!(ink.min.y >= 4 && ink.max.y <= 16, "{letter} leaves its line");
        if let Some((twin, _)) = seen.iter().find(|other| other.1 == pixels) {
            assert_eq!((*twin, letter), ('Ð', 'Đ'));
        }
        seen.push((letter, pixels));
    }
}

#[test]
fn a_letter_and_a_combining_accent_are_the_accented_letter() {
    assert_eq!(plain("Cafe\u{301} i\u{302}le c\u{327}a d\u{30c}"), plain("Café île ça ď"));
    assert_eq!(plain("q\u{301}!"), plain("q!"));
}

#[test]
fn a_missing_character_is_a_box_and_a_control_is_nothing() {
    assert!(!Font::default().covers('漢'));
    assert_eq!(find(&plain("漢"), |color| color.a > 0).len(), 20);
    assert_eq!(plain("a\u{0}\u{200b}\u{ad}b\r\n♥\u{fe0f}"), plain("ab\n♥"));
    assert_eq!(plain("a\tb\u{a0}c"), plain("a    b c"));
}

#[test]
fn a_pixel_font_grows_by_whole_multiples() {
    let sized = |size| written("Hg", &TextStyle { size: Some(size), ..TextStyle::default() });
    assert_eq!(sized(3.0), plain("Hg"));
    assert_eq!(sized(14.0), plain("Hg"));
    let doubled = picture((120, 48), |canvas| {
        canvas.scaled(2.0, |canvas| drop(canvas.text("Hg", (2.0, 2.0))));
    });
    assert_eq!(sized(16.0), doubled);
}

#[test]
fn moving_text_keeps_its_shape_and_stays_with_its_sprite() {
    let marker = block((1, 1), Color::RED);
    for scale in [1.0, 2.0, 2.4] {
        let shape = |step: i32| {
            let at = vec2(30.0, 8.0) + step as f32 * vec2(0.13, 0.07);
            let pixels = picture((160, 48), |canvas| {
                canvas.scaled(scale, |canvas| {
                    canvas.text("Wobbly", at).centered();
                    canvas.sprite(&marker, at);
                });
            });
            assert!(!rows(&pixels).concat().contains('?'), "blurred at {scale}");
            let origin = around(&pixels, |color| color == Color::RED).min;
            find(&pixels, |color| color == Color::WHITE).iter().map(|at| at - origin).collect::<Vec<_>>()
        };
        assert!(shape(0).len() > 50);
        (1..20).for_each(|step| assert_eq!(shape(step), shape(0), "step {step} at {scale}"));
    }
}

#[test]
fn the_anchor_is_a_share_of_the_block() {
    let size = TextStyle::default().measure("Anchor");
    let anchored = picture((120, 48), |canvas| {
        canvas.text("Anchor", size + 4.0).anchor((1.0, 1.0));
    });
    assert_eq!(anchored, plain("Anchor"));
}

#[test]
fn an_outline_goes_around_the_letters_and_a_shadow_behind_both() {
    let pixels = picture((7, 5), |canvas| {
        canvas.text("..", (1.0, -8.0)).outline(Color::RED, 1.0).shadow(Color::BLUE);
    });
    assert_eq!(rows(&pixels), ["rrrrr..", "r#r#rb.", "rrrrrb.", ".bbbbb.", "......."]);
}

#[test]
fn spans_colour_bytes_and_the_last_one_wins() {
    let pixels = picture((10, 1), |canvas| {
        let spans = [(2..8, Color::RED), (4..6, Color::BLUE), (90..99, Color::BLACK)];
        canvas.text("·····", (0.0, -6.0)).color(Color::GREEN).spans(&spans);
    });
    assert_eq!(rows(&pixels), ["g.r.b.r.g."]);
}

#[test]
fn typed_out_text_starts_each_word_on_its_final_line() {
    let style = TextStyle { wrap: Some(40.0), ..TextStyle::default() };
    assert_eq!(written("Él wandered", &TextStyle { reveal: Some(5), ..style.clone() }), plain("Él\nwa"));
    assert_eq!(written("Él", &TextStyle { reveal: Some(99), ..style }), plain("Él"));
}

#[test]
fn text_fades_and_sorts_as_one_thing() {
    let pixels = picture((4, 12), |canvas| {
        canvas.y_sorted(|canvas| {
            canvas.faded(0.5, |canvas| drop(canvas.text("!", (0.0, 0.0))));
            canvas.rect(Rect::new(0.0, 0.0, 4.0, 11.0), Color::BLACK);
        });
    });
    assert_eq!(pixels.get(0, 3), Color::GRAY);
}

#[test]
fn only_the_lines_in_view_become_quads() {
    let story = "a line\n".repeat(5000);
    let list = record((64, 24), |canvas| drop(canvas.text(&story, (0.0, -1200.0))));
    assert_eq!(list.quads().len(), 10);
}
