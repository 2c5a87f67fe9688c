use lapwing_cpu::CpuRenderer;
use lapwing_draw::*;

use crate::dice::Dice;
use crate::{record, render};

fn number(dice: &mut Dice) -> f32 {
    let wild = [
        0.0,
        1e-38,
        1e-12,
        1e-5,
        0.003,
        0.484375,
        4096.0,
        65536.0,
        4e6,
        1.6e7,
        3e9,
        1e20,
        f32::MAX,
        f32::INFINITY,
        f32::NAN,
    ];
    let size = if dice.one_in(3) { dice.pick(&wild) } else { dice.float(0.0..40.0) };
    if dice.one_in(4) { -size } else { size }
}

fn point(dice: &mut Dice) -> Vec2 {
    vec2(number(dice), number(dice))
}

fn thing(dice: &mut Dice, canvas: &mut Canvas, image: &Image, layers: &[TileLayer]) {
    let (a, b, c, n, color) = (point(dice), point(dice), point(dice), number(dice), dice.color());
    let image = &if dice.one_in(2) { image.smoothed() } else { image.clone() };
    match dice.int(0..14) {
        0 => drop(canvas.sprite(image, a).scale_xy(b).origin(c)),
        1 => drop(canvas.sprite(image, a).scale_xy(b).rotation(n).centered().blend(Blend::SoftLight)),
        2 => canvas.stretched(image, Rect::at(a, b), color),
        3 => canvas.line(a, b, n, color),
        4 => canvas.circle_outline(a, b.x, n, color),
        5 => canvas.ellipse(Rect::at(a, b), color),
        6 => canvas.polygon(&[a, b, c], color),
        7 | 8 => canvas
            .tiles(&dice.pick(layers), TileStyle { offset: a, opacity: n.abs(), ..TileStyle::default() }),
        9 | 10 => {
            canvas.transformed(Affine2::from_cols(a, b, c), |canvas| thing(dice, canvas, image, layers))
        }
        11 | 12 => canvas.transformed(Affine2::from_scale(a), |canvas| thing(dice, canvas, image, layers)),
        _ => {
            let mut camera = Camera::new(a);
            (camera.zoom, camera.rotation) = (n, dice.pick(&[0.0, b.x]));
            canvas.camera(&camera, |canvas| thing(dice, canvas, image, layers));
        }
    }
}

#[test]
fn wild_numbers_draw_the_same_everywhere_and_only_inside_the_clip() {
    let mut dice = Dice::new(5);
    let (image, tileset) = (Image::new(dice.pixels(ivec2(13, 9))), dice.tileset(ivec2(8, 8)));
    let layers = [(8, 8), (5, 5), (0, 0)]
        .map(|size| dice.layer(Grid::orthogonal(size), tileset.clone(), IRect::new(-9, -9, 18, 18), 7 << 29));
    let (clip, mut shown) = (IRect::new(3, 2, 35, 70), 0);
    for case in 0..4000 {
        let list = record((41, 75), |canvas| {
            canvas.clipped(clip.into(), |canvas| thing(&mut dice, canvas, &image, &layers))
        });
        let picture = render(&list);
        let mut changed = IRect::sized(list.size())
            .points()
            .zip(picture.data())
            .filter(|(_, pixel)| **pixel != 0)
            .peekable();
        shown += usize::from(changed.peek().is_some());
        assert!(changed.all(|(at, _)| clip.contains(at)), "case {case}");
    }
    assert!(shown > 500, "only {shown} cases drew anything");
}

#[test]
fn a_plain_layer_that_spans_all_space_costs_only_the_pixels_in_view() {
    let mut layer = TileLayer::new(Grid::orthogonal((8, 8)), Dice::new(6).tileset(ivec2(8, 8)));
    layer.set(IVec2::splat(-TileLayer::MAX_CELL), Tile(1));
    layer.set(IVec2::splat(TileLayer::MAX_CELL - 1), Tile(1));
    for (scale, turn) in
        [((1e-4, 1e-4), 0.0), ((1e-4, 1e-4), 0.5), ((1e-8, 500.0), 0.0), ((1e-8, 500.0), 0.5)]
    {
        let view = Affine2::from_scale_angle_translation(scale.into(), turn, Vec2::ZERO);
        let list = record((200, 200), |canvas| {
            canvas.transformed(view, |canvas| canvas.tiles(&layer, TileStyle::default()))
        });
        assert_eq!(list.tiles().len(), 1);
        assert!(CpuRenderer::new().render(&list) == Pixels::filled((200, 200), Color::CLEAR));
    }
}
