//! From a glyph's outline to pixels.

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use glam::Vec2;
use harfrust::font::glyph::outline::{DrawMemory, DrawOptions, PathElement};
use harfrust::{Font, GlyphId};

use crate::text::face::Picture;
use crate::{Color, Image, Pixels, Rect};

/// Larger glyphs come only from damaged fonts, and are left out.
const MAX_AREA: f32 = 4_000_000.0;

/// The glyph in white, with `scale` pixels to each of the font's units.
pub(super) fn picture(font: &Font, glyph: u32, scale: f32, shift: f32, pixelated: bool) -> Option<Picture> {
    let mut path = Vec::new();
    font.outline_glyphs()
        .get(GlyphId::new(glyph))?
        .draw(&DrawOptions::new(), DrawMemory::Scratch, &mut path)
        .ok()?;
    let place = |(x, y): (f32, f32)| Vec2::new(x * scale + shift, -y * scale);
    let bounds = Rect::around(path.iter().filter_map(points).flatten().map(place));
    // A clear margin, so that the picture has a soft edge when it is turned or stretched.
    let corner = bounds.min.floor() - 1.0;
    let size = bounds.max.ceil() + 1.0 - corner;
    if !(bounds.size().min_element() > 0.0 && size.element_product() < MAX_AREA) {
        return None;
    }
    let mut pixels = Pixels::filled(size.as_uvec2(), Color::CLEAR);
    let mut rasterizer = Rasterizer::new(size.x as usize, size.y as usize);
    let (mut first, mut pen) = (Point::default(), Point::default());
    for element in path.iter().chain([&PathElement::Close]) {
        let local = |at| point(place(at).x - corner.x, place(at).y - corner.y);
        let [a, b, end] = points(element).map_or([first; 3], |points| points.map(local));
        match element {
            PathElement::MoveTo { .. } => {
                rasterizer.draw_line(pen, first);
                first = end;
            }
            PathElement::LineTo { .. } | PathElement::Close => rasterizer.draw_line(pen, end),
            PathElement::QuadTo { .. } => rasterizer.draw_quad(pen, a, end),
            PathElement::CurveTo { .. } => rasterizer.draw_cubic(pen, a, b, end),
        }
        pen = end;
    }
    rasterizer.for_each_pixel_2d(|x, y, cover| {
        pixels.set(x, y, Color::WHITE.faded(if pixelated { cover.round() } else { cover }));
    });
    Some(Picture { image: Image::new(pixels), corner })
}

/// Two control points and the end of a piece of path.
fn points(element: &PathElement) -> Option<[(f32, f32); 3]> {
    match *element {
        PathElement::MoveTo { x, y } | PathElement::LineTo { x, y } => Some([(x, y); 3]),
        PathElement::QuadTo { cx0, cy0, x, y } => Some([(cx0, cy0), (cx0, cy0), (x, y)]),
        PathElement::CurveTo { cx0, cy0, cx1, cy1, x, y } => Some([(cx0, cy0), (cx1, cy1), (x, y)]),
        PathElement::Close => None,
    }
}
