//! Tiled's shapes as convex parts.

use std::f32::consts::PI;

use lapwing_draw::{Affine2, Rect, Vec2};
use lapwing_tiled::{Object, Shape};

use super::Convex;

/// The parts of an object's shape in pixels. `projection` is from the object's coordinates to pixels;
/// as in Tiled, the object is turned after that.
pub(crate) fn convex_parts(object: &Object, projection: Affine2) -> Vec<Convex> {
    let size = Vec2::new(object.width, object.height);
    let parts = match &object.shape {
        Shape::Point => vec![Convex::new([Vec2::ZERO])],
        Shape::Rectangle | Shape::Text(_) => vec![Convex::new(Rect::at(Vec2::ZERO, size).corners())],
        Shape::Ellipse => vec![rounded(size, size / 2.0)],
        Shape::Capsule => vec![rounded(size, Vec2::splat(size.min_element() / 2.0))],
        Shape::Polyline(points) => points.windows(2).map(|ends| convex(ends.iter().copied())).collect(),
        Shape::Polygon(points) => polygon(points),
    };
    let place = placement(object, projection);
    parts.iter().map(|part| part.transformed(place)).collect()
}

/// From the points of an object's shape to pixels.
pub(crate) fn placement(object: &Object, projection: Affine2) -> Affine2 {
    let turn = Affine2::from_mat2(lapwing_draw::rotation(object.rotation.to_radians()) * projection.matrix2);
    Affine2::from_translation(projection.transform_point2(Vec2::new(object.x, object.y))) * turn
}

fn convex(points: impl IntoIterator<Item = [f32; 2]>) -> Convex {
    Convex::new(points.into_iter().map(Vec2::from))
}

/// Two half ellipses, at the two ends of a box.
fn rounded(size: Vec2, radius: Vec2) -> Convex {
    let (steps, straight) = (Convex::MAX_CORNERS / 2 - 1, size / 2.0 - radius);
    let start = if straight.x > straight.y { -PI / 2.0 } else { 0.0 };
    let arc = move |step| Vec2::from_angle(start + PI * step as f32 / steps as f32) * radius + straight;
    Convex::new(
        [1.0, -1.0].into_iter().flat_map(|end| (0..=steps).map(move |step| size / 2.0 + arc(step) * end)),
    )
}

pub(super) fn polygon(points: &[[f32; 2]]) -> Vec<Convex> {
    let corner = |index: usize| Vec2::from(points[index % points.len()]);
    let bend = |index| (corner(index + 1) - corner(index)).perp_dot(corner(index + 2) - corner(index + 1));
    let all = |sign: f32| (0..points.len()).all(|index| bend(index) * sign >= 0.0);
    if (1..=Convex::MAX_CORNERS).contains(&points.len()) && (all(1.0) || all(-1.0)) {
        return vec![convex(points.iter().copied())];
    }
    let mut triangles: Vec<u32> = Vec::new();
    earcut::Earcut::new().earcut(points.iter().map(|point| point.map(f64::from)), &[], &mut triangles);
    triangles.chunks(3).map(|corners| convex(corners.iter().map(|&index| points[index as usize]))).collect()
}
