//! Quads of one colour, as runs of pixels.

use glam::DMat2;
use lapwing_draw::{DVec2, Fill, IRect, IVec2, Quad, SAMPLE_POINT};

use crate::band::Band;
use crate::round::{ceil, pieces, points_around};
use crate::simd::{BLOCK, Paint, Span};

/// How many rows go to the kernel at once.
const ROWS: usize = 16;

impl Band<'_> {
    pub fn shape(&mut self, quad: &Quad) {
        let sample = if quad.fill() == Fill::Triangle { 0.5 } else { f64::from(SAMPLE_POINT) };
        // From here on, a pixel is the whole point that names it.
        let (origin, a, b) =
            (quad.origin.as_dvec2() - sample, quad.x_axis.as_dvec2(), quad.y_axis.as_dvec2());
        let (a, b) = match a.perp_dot(b) {
            0.0 => return,
            0.0.. => (a, b),
            _ => (b, a),
        };
        let area = points_around(origin, a, b).intersection(self.clip);
        match quad.fill() {
            _ if area.is_empty() => {}
            Fill::Ellipse => self.ellipse(area, quad, origin + (a + b) / 2.0, DMat2::from_cols(a, b) / 2.0),
            Fill::Triangle => self.convex(area, quad.color, origin, [DVec2::ZERO, a, b]),
            _ if a.x * a.y == 0.0 && b.x * b.y == 0.0 => self.rectangle(area, quad.color),
            _ => self.convex(area, quad.color, origin, [DVec2::ZERO, a, a + b, b]),
        }
    }

    fn rectangle(&mut self, area: IRect, color: u32) {
        let paint = Paint::new(self.blend, Fill::Solid, u32::MAX);
        pieces(area, IVec2::splat(BLOCK.element_product()), |piece| {
            let target = &mut self.surface.part(piece);
            self.scene.kernels.lay(target, &self.block.filled(target.width, color), paint);
        });
    }

    /// Fills clockwise corners by the top-left rule.
    fn convex<const N: usize>(&mut self, mut area: IRect, color: u32, origin: DVec2, corners: [DVec2; N]) {
        let heights = corners.map(|corner| ceil(origin.y + corner.y));
        area.min.y = area.min.y.max(heights.into_iter().fold(i32::MAX, i32::min));
        area.max.y = area.max.y.min(heights.into_iter().fold(i32::MIN, i32::max));
        // Two edges on the left and two on the right, each crossing a row at `(a + b * y) / c`. The
        // division comes last, so that a crossing on a whole point is exactly that.
        let (mut a, mut b, mut c, mut counts) =
            ([f64::MIN, f64::MIN, f64::MAX, f64::MAX], [0.0; 4], [1.0; 4], [0; 2]);
        for i in 0..N {
            let (from, edge) = (origin + corners[i], corners[(i + 1) % N] - corners[i]);
            if edge.y != 0.0 {
                let side = usize::from(edge.y > 0.0);
                let slot = 2 * side + counts[side] % 2;
                (a[slot], b[slot], c[slot]) = (from.perp_dot(edge), edge.x, edge.y);
                counts[side] += 1;
            }
        }
        self.runs(area, color, |y| {
            let x: [f64; 4] = std::array::from_fn(|i| (a[i] + b[i] * y) / c[i]);
            [(ceil(if x[0] > x[1] { x[0] } else { x[1] }), ceil(if x[2] < x[3] { x[2] } else { x[3] }))]
        });
    }

    fn ellipse(&mut self, area: IRect, quad: &Quad, center: DVec2, radii: DMat2) {
        // In the space where the ellipse is the unit circle, each row is a straight line.
        let DMat2 { x_axis: across, y_axis: down } = radii.inverse();
        let scale = across.length_recip();
        let (slant, distance) = (across.dot(down) * scale * scale, across.perp_dot(down) * scale);
        let chord = |y: f64, radius: f64| {
            let (middle, distance) = (center.x - (y - center.y) * slant, (y - center.y) * distance);
            let half = (radius * radius - distance * distance).max(0.0).sqrt() * scale;
            (ceil(middle - half), ceil(middle + half))
        };
        match quad.source[0] {
            0 => self.runs(area, quad.color, |y| [chord(y, 1.0)]),
            hole => self.runs(area, quad.color, |y| {
                let (outer, inner) = (chord(y, 1.0), chord(y, f64::from(hole) / 65535.0));
                [(outer.0, inner.0), (inner.1, outer.1)]
            }),
        }
    }

    /// Fills, within `area`, from each start to each end that `row` gives.
    fn runs<const N: usize>(&mut self, area: IRect, color: u32, row: impl Fn(f64) -> [(i32, i32); N]) {
        let mut top = area.min.y;
        while top < area.max.y {
            let mut spans = [[Span::default(); N]; ROWS];
            let count = ROWS.min((area.max.y - top) as usize);
            for (spans, y) in spans[..count].iter_mut().zip(top..) {
                for (span, (start, end)) in spans.iter_mut().zip(row(y.into())) {
                    let start = start.max(area.min.x).min(area.max.x);
                    let len = end.min(area.max.x).saturating_sub(start).max(0);
                    *span = Span { start: self.surface.index(IVec2::new(start, y)), len: len as usize };
                }
            }
            self.scene.kernels.fill(self.surface.pixels, spans[..count].as_flattened(), color, self.blend);
            top += count as i32;
        }
    }
}
