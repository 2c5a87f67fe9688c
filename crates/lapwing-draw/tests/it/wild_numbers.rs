//! No number in any call panics, hangs or breaks what a draw list promises.

use std::sync::Arc;

use lapwing_draw::*;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

const FLOATS: &[f32] = &[
    f32::NAN,
    f32::INFINITY,
    f32::NEG_INFINITY,
    f32::MAX,
    f32::MIN,
    1e20,
    2e7,
    -7e4,
    1e-4,
    1e-40,
    0.0,
    -0.0,
    1.0,
];
const INTEGERS: &[i32] = &[i32::MIN, i32::MAX, 1 << 24, -16_000_000, 16_000_000, 65_536, 0];

/// The arguments of one call, which takes what it needs.
#[derive(Clone, Debug)]
struct Call {
    kind: u8,
    floats: [f32; 8],
    integers: [i32; 6],
}

fn call() -> impl Strategy<Value = Call> {
    let float = prop_oneof![2 => select(FLOATS), 3 => -4.0..40.0_f32];
    let integer = prop_oneof![select(INTEGERS), -4..40];
    (any::<u8>(), prop::array::uniform8(float), prop::array::uniform6(integer))
        .prop_map(|(kind, floats, integers)| Call { kind, floats, integers })
}

impl Call {
    fn point(&self, index: usize) -> Vec2 {
        Vec2::from_slice(&self.floats[index * 2..])
    }

    fn rect(&self) -> Rect {
        Rect { min: self.point(0), max: self.point(1) }
    }

    fn cell(&self, index: usize) -> IVec2 {
        IVec2::from_slice(&self.integers[index * 2..])
    }

    fn cells(&self) -> IRect {
        IRect { min: self.cell(0), max: self.cell(1) }
    }

    fn grid(&self) -> Grid {
        let [.., a, b] = self.integers;
        let stagger = Stagger { axis: if b & 1 == 0 { Axis::X } else { Axis::Y }, even: b & 2 == 0 };
        let layouts = [
            Layout::Orthogonal,
            Layout::Isometric { rows: a },
            Layout::Staggered(stagger),
            Layout::Hexagonal(stagger, a),
            Layout::Oblique(self.cell(2)),
        ];
        Grid { layout: layouts[usize::from(self.kind) % 5], ..Grid::orthogonal(self.cell(1)) }
    }

    fn camera(&self) -> Camera {
        let mut camera = Camera::new(self.point(1));
        [camera.zoom, camera.rotation, camera.lag, ..] = self.floats;
        camera.bounds = (self.integers[0] > 9).then(|| self.rect());
        camera.follow(self.point(3), 0);
        camera
    }

    fn layer(&self, image: &Image) -> TileLayer {
        let mut set = TileSet::new([image]);
        set.insert(2, image, TileArt { size: self.point(1), picture: self.point(2), offset: self.point(3) });
        set.animate(3, [(2, self.integers[0] as u32), (self.integers[1] as u32, 9)]);
        let mut layer = TileLayer::new(self.grid(), Arc::new(set));
        for (id, cell) in (1..).zip([IVec2::ZERO, self.cell(0), self.cell(2)]) {
            layer.set(cell, Tile(id | (self.integers[3] as u32) << 28));
        }
        layer
    }

    fn style(&self, font: &Font) -> TextStyle {
        let [_, _, size, wrap, line_height, width, ..] = self.floats;
        let [from, to, reveal, ..] = self.integers.map(|integer| integer as usize);
        TextStyle {
            size: Some(size),
            align: Align::Center,
            anchor: self.point(3) / 40.0,
            wrap: Some(wrap),
            outline: Some((Color::RED, width)),
            shadow: Some(Color::BLUE),
            spans: vec![(from..to, Color::GREEN)],
            line_height,
            reveal: Some(reveal),
            ..in_font(font)
        }
    }
}

/// Makes the calls in turn. One that opens a scope makes the rest inside it.
fn play(canvas: &mut Canvas, calls: &[Call], fonts: &[Font]) {
    let Some((call, rest)) = calls.split_first() else { return };
    let inside = |canvas: &mut Canvas| play(canvas, rest, fonts);
    let (at, [.., a, b, c, d]) = (call.point(0), call.floats);
    let (image, color) = (block((8, 8), Color::RED), Color::GREEN.mix(Color::BLUE, a).faded(b));
    let corners = [0, 1, 2, 3].map(|index| call.point(index));
    let place = Affine2::from_cols(corners[0], corners[1], corners[2]);
    let style = TileStyle { offset: at, tint: color, opacity: c, time_ms: call.integers[0] as u64 };
    match call.kind % 28 {
        0 => return canvas.translated(at, inside),
        1 => return canvas.scaled(a, inside),
        2 => return canvas.rotated(a, inside),
        3 => return canvas.transformed(place, inside),
        4 => return canvas.camera(&call.camera(), inside),
        5 => return canvas.hud(inside),
        6 => return canvas.layer(call.integers[0], inside),
        7 => return canvas.group(inside),
        8 => return canvas.faded(a, |canvas| canvas.blended(Blend::Add, inside)),
        9 => return canvas.clipped(call.rect(), inside),
        10 => return canvas.y_sorted(inside),
        11 => return canvas.standing_at(a, inside),
        12 => canvas.fill(color),
        13 => canvas.rect(call.rect(), color),
        14 => canvas.rect_outline(call.rect(), c, color),
        15 => canvas.circle_outline(at, c, d, color),
        16 => canvas.ellipse(call.rect(), color),
        17 => canvas.polygon(&corners, color),
        18 => canvas.polygon_outline(&corners, c, color),
        19 => canvas.sprites(&image.region(call.cells()), corners),
        20 => drop(canvas.sprite(&image, at).source(call.cells()).origin(corners[1]).opacity(a)),
        21 => drop(canvas.sprite(&image, at).scale_xy(corners[1]).rotation(a).anchor((c, d)).flip_x(true)),
        22 => canvas.stretched(&image.smoothed(), call.rect(), color),
        23 => canvas.tiles(&call.layer(&image), TileStyle { opacity: 1.0, tint: Color::WHITE, ..style }),
        24 => canvas.tile(&TileSet::new([&image]), Tile(1), place, corners[3], style),
        25 => canvas.backdrop(&image, style),
        kind => drop(canvas.text("é i\n.", at).style(&call.style(&fonts[usize::from(kind) % fonts.len()]))),
    }
    inside(canvas);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn in_drawing(calls in prop::collection::vec(call(), 1..8), fraction in select(FLOATS)) {
        let mut canvas = Canvas::new((0, 0));
        canvas.begin(Viewport::exact((32, 24)), Moment { tick: 0, fraction });
        play(&mut canvas, &calls, &fonts());
        keeps_its_promises(canvas.finish());
    }

    #[test]
    fn in_questions(call in call()) {
        let (grid, cell, point) = (call.grid(), call.cell(0), call.point(0));
        prop_assert!(grid.center(cell).is_finite() && grid.foot(cell).is_finite());
        prop_assert!(grid.outline(cell).all(Vec2::is_finite) && grid.neighbors(cell).count() >= 4);
        prop_assert!(grid.bounds(call.cells()).max.is_finite() && grid.object_transform().is_finite());
        prop_assert!(grid.cell_at(point).abs().max_element() < 1 << 26);

        let image = block((8, 8), Color::RED);
        let layer = call.layer(&image);
        let mut count = 0;
        layer.for_each(layer.cells_seen_in(call.rect()).union(call.cells()), |_, _| count += 1);
        prop_assert!(count <= 3);
        prop_assert_eq!(image.pixel(cell) == Color::RED, IRect::new(0, 0, 8, 8).contains(cell));

        prop_assert!(call.camera().position().is_finite());
        for font in fonts() {
            let layout = call.style(&font).layout("é i\n.");
            prop_assert!(layout.size().is_finite() && layout.caret(cell.x as usize).is_finite());
            prop_assert!("é i\n.".is_char_boundary(layout.index_at(point)));
        }
    }
}
