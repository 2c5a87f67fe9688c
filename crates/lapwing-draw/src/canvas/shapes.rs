//! Drawing shapes of one colour. Their edges are crisp.

use glam::Vec2;

use super::Canvas;
use super::snap::is_upright;
use crate::{Color, Fill, Quad, Rect};

impl Canvas {
    /// Fills a rectangle.
    pub fn rect(&mut self, area: Rect, color: Color) {
        let color = self.pen.color(color);
        // Cut down first, so that no rectangle is too large to draw.
        let seen = area.intersection(self.visible().grown(1.0));
        if area.min.is_nan() || area.max.is_nan() {
        } else if is_upright(self.pen.matrix) {
            self.solid(seen.transformed(self.pen.transform()), color, area.max);
        } else {
            self.push(Quad { color, ..self.cover(seen) }, area.max);
        }
    }

    /// Draws a border of this width just inside a rectangle.
    pub fn rect_outline(&mut self, area: Rect, width: f32, color: Color) {
        let (outer, inner) = (area, area.grown(-width));
        if inner.size().min_element() <= 0.0 {
            return self.rect(area, color);
        }
        self.standing_at(area.max.y, |canvas| {
            let mut side = |min, max| canvas.rect(Rect { min, max }, color);
            side(outer.min, outer.max.with_y(inner.min.y));
            side(outer.min.with_y(inner.max.y), outer.max);
            side(outer.min.with_y(inner.min.y), inner.max.with_x(inner.min.x));
            side(inner.min.with_x(inner.max.x), inner.max.with_x(outer.max.x));
        });
    }

    /// Draws a straight line with square-cut ends.
    pub fn line(&mut self, from: impl Into<Vec2>, to: impl Into<Vec2>, width: f32, color: Color) {
        let (from, to) = (from.into(), to.into());
        let across = (to - from).perp().normalize_or_zero() * width.max(0.0);
        let quad = Quad {
            origin: self.pen.transform().transform_point2(from - across / 2.0),
            x_axis: self.pen.matrix * (to - from),
            y_axis: self.pen.matrix * across,
            source: [0; 4],
            color: self.pen.color(color),
            paint: Quad::paint(0, Fill::Solid),
        };
        self.push(quad, from.max(to));
    }

    /// Fills a circle.
    pub fn circle(&mut self, center: impl Into<Vec2>, radius: f32, color: Color) {
        self.ring(center.into(), Vec2::splat(radius), 0.0, color);
    }

    /// Draws a border of this width just inside a circle.
    pub fn circle_outline(&mut self, center: impl Into<Vec2>, radius: f32, width: f32, color: Color) {
        if width > 0.0 {
            self.ring(center.into(), Vec2::splat(radius), 1.0 - width / radius, color);
        }
    }

    /// Fills the ellipse that fits in a rectangle.
    pub fn ellipse(&mut self, area: Rect, color: Color) {
        let quad =
            Quad { color: self.pen.color(color), paint: Quad::paint(0, Fill::Ellipse), ..self.cover(area) };
        self.push(quad, area.max);
    }

    /// Fills a polygon, convex or not, whose edges do not cross.
    pub fn polygon(&mut self, corners: &[Vec2], color: Color) {
        let transform = self.pen.transform();
        let place = |corner: Vec2| (transform.transform_point2(corner) * 16.0).round() / 16.0;
        if !corners.iter().all(|&corner| place(corner).abs().cmplt(Vec2::splat(Quad::LIMIT)).all()) {
            return;
        }
        let (color, paint) = (self.pen.color(color), Quad::paint(0, Fill::Triangle));
        let foot = Rect::around(corners.iter().copied()).max;
        let mut cutter = std::mem::take(&mut self.cutter);
        let points = corners.iter().map(|corner| corner.as_dvec2().to_array());
        cutter.earcut.earcut(points, &[], &mut cutter.triangles);
        for triangle in cutter.triangles.as_chunks::<3>().0 {
            let [a, b, c] = triangle.map(|index| place(corners[index as usize]));
            self.push(Quad { origin: a, x_axis: b - a, y_axis: c - a, source: [0; 4], color, paint }, foot);
        }
        self.cutter = cutter;
    }

    /// Draws the edges of a polygon.
    pub fn polygon_outline(&mut self, corners: &[Vec2], width: f32, color: Color) {
        self.standing_at(Rect::around(corners.iter().copied()).max.y, |canvas| {
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                canvas.line(from, to, width, color);
            }
        });
    }

    fn ring(&mut self, center: Vec2, radius: Vec2, hole: f32, color: Color) {
        if radius.min_element() > 0.0 {
            let (x_axis, y_axis) = (self.pen.matrix.x_axis * radius.x, self.pen.matrix.y_axis * radius.y);
            let quad = Quad {
                origin: self.anchor(center) - x_axis - y_axis,
                x_axis: x_axis * 2.0,
                y_axis: y_axis * 2.0,
                source: [(hole * 65535.0).round() as u16, 0, 0, 0],
                color: self.pen.color(color),
                paint: Quad::paint(0, Fill::Ellipse),
            };
            self.push(quad, center + radius);
        }
    }

    /// Fills a rectangle that is given in pixels.
    pub(super) fn solid(&mut self, pixels: Rect, color: u32, foot: Vec2) {
        let (origin, end) = (super::snap::snap(pixels.min), super::snap::snap(pixels.max));
        if origin.cmplt(end).all() {
            let (x_axis, y_axis) = ((end - origin).with_y(0.0), (end - origin).with_x(0.0));
            self.push(
                Quad { origin, x_axis, y_axis, source: [0; 4], color, paint: Quad::paint(0, Fill::Solid) },
                foot,
            );
        }
    }

    /// A solid quad over `area`, with its edges on whole pixels if it is upright.
    pub(super) fn cover(&self, area: Rect) -> Quad {
        let upright = is_upright(self.pen.matrix);
        let place = |at| if upright { self.anchor(at) } else { self.pen.transform().transform_point2(at) };
        let [origin, right, _, down] = area.intersection(area).corners().map(place);
        let paint = Quad::paint(0, Fill::Solid);
        Quad { origin, x_axis: right - origin, y_axis: down - origin, source: [0; 4], color: 0, paint }
    }
}

/// Memory for cutting polygons into triangles.
#[derive(Default)]
pub(super) struct Cutter {
    earcut: earcut::Earcut<f64>,
    triangles: Vec<u32>,
}

impl std::fmt::Debug for Cutter {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Cutter")
    }
}
