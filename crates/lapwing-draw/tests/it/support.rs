use std::sync::{Arc, LazyLock};

use lapwing_cpu::CpuRenderer;
use lapwing_draw::*;
use proptest::test_runner::{Config, RngSeed};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn record(size: (u32, u32), draw: impl FnOnce(&mut Canvas)) -> DrawList {
    let mut canvas = Canvas::new(size);
    draw(&mut canvas);
    canvas.finish().clone()
}

pub fn picture(size: (u32, u32), draw: impl FnOnce(&mut Canvas)) -> Pixels {
    CpuRenderer::new().render(&record(size, draw))
}

pub fn block(size: (u32, u32), color: Color) -> Image {
    Image::new(Pixels::filled(size, color))
}

/// The pixels whose colour passes a test.
pub fn find(pixels: &Pixels, test: impl Fn(Color) -> bool) -> Vec<IVec2> {
    IRect::sized(pixels.size()).points().filter(|at| test(pixels.get(at.x as u32, at.y as u32))).collect()
}

/// The rectangle around the pixels whose colour passes a test.
pub fn around(pixels: &Pixels, test: impl Fn(Color) -> bool) -> IRect {
    find(pixels, test).iter().fold(IRect::default(), |all, at| all.union(IRect::new(at.x, at.y, 1, 1)))
}

/// The rectangle around all that is drawn.
pub fn inked(pixels: &Pixels) -> IRect {
    around(pixels, |color| color.a > 0)
}

/// The picture as rows of letters: `#` is white, `.` is clear, and `?` is none of the known colours.
pub fn rows(pixels: &Pixels) -> Vec<String> {
    let letter = |x, y| match pixels.get(x, y) {
        Color::CLEAR => '.',
        Color::WHITE => '#',
        Color::BLACK => 'k',
        Color::RED => 'r',
        Color::GREEN => 'g',
        Color::BLUE => 'b',
        _ => '?',
    };
    (0..pixels.size().y).map(|y| (0..pixels.size().x).map(|x| letter(x, y)).collect()).collect()
}

/// The built-in font, and an outline font if the build reads them.
pub fn fonts() -> Vec<Font> {
    static OUTLINE: LazyLock<Option<OutlineFont>> =
        LazyLock::new(|| OutlineFont::from_bytes(dejavu::sans::regular()).ok());
    [Font::default()].into_iter().chain(OUTLINE.clone().map(Font::from)).collect()
}

pub fn in_font(font: &Font) -> TextStyle {
    TextStyle { font: font.clone(), ..TextStyle::default() }
}

/// A text, drawn near the corner of a clear picture.
pub fn written(text: &str, style: &TextStyle) -> Pixels {
    picture((120, 48), |canvas| {
        canvas.text(text, (4.0, 4.0)).style(style);
    })
}

/// The lines of a text that is wrapped at `width`.
pub fn wrapped<'a>(text: &'a str, font: &Font, width: f32) -> Vec<&'a str> {
    let layout = TextStyle { wrap: Some(width), ..in_font(font) }.layout(text);
    layout.lines().map(|(bytes, _)| &text[bytes]).collect()
}

/// Checks all that the documentation of a draw list tells renderers to rely on.
pub fn keeps_its_promises(list: &DrawList) {
    assert!(Pixels::area(list.size()).is_ok());
    assert!(is_premultiplied(list.background()));
    for command in list.commands() {
        assert!(!command.clip.is_empty());
        assert_eq!(command.clip.intersection(IRect::sized(list.size())), command.clip);
        match &command.shapes {
            Shapes::Quads(range) => {
                list.quads()[range.clone()].iter().for_each(|quad| check_quad(quad, list.textures()));
            }
            Shapes::Tiles(index) => {
                let draw = &list.tiles()[*index];
                assert!(draw.transform.is_finite() && draw.transform.inverse().is_finite(), "{draw:?}");
                draw.quads(command.clip, |quad| check_quad(&quad, draw.layer.tileset().textures()));
            }
        }
    }
    for texture in list.textures() {
        if let Content::Drawn(inner) = texture.content() {
            keeps_its_promises(inner);
        }
    }
}

fn check_quad(quad: &Quad, textures: &[Arc<Texture>]) {
    let numbers = [quad.origin, quad.x_axis, quad.y_axis].map(|pair| pair.to_array());
    assert!(numbers.as_flattened().iter().all(|number| number.abs() <= Quad::LIMIT), "{quad:?}");
    assert!(is_premultiplied(quad.color), "{quad:?}");
    if let Some(texture) = quad.texture() {
        let [x, y, width, height] = quad.source.map(u32::from);
        assert!(width > 0 && height > 0, "{quad:?}");
        assert!(uvec2(x + width, y + height).cmple(textures[texture].size()).all(), "{quad:?}");
    }
    if quad.fill() == Fill::Triangle {
        assert!(numbers.as_flattened().iter().all(|number| (number * 16.0).fract() == 0.0), "{quad:?}");
    }
}

fn is_premultiplied(color: u32) -> bool {
    color.to_be_bytes().iter().all(|&channel| u32::from(channel) <= color >> 24)
}
