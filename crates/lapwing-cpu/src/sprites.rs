//! Quads that show a texture.

use glam::DMat2;
use lapwing_draw::{DVec2, Fill, IRect, IVec2, Quad, SAMPLE_POINT, Texture};

use crate::band::Band;
use crate::round::{pieces, points_around, whole};
use crate::simd::{BLOCK, LANES, Paint, Plane, SIDE, Texels};

impl<'a> Band<'a> {
    #[inline]
    pub fn sprite(&mut self, quad: &Quad, texture: &'a Texture) {
        let texels = Texels::new(self.scene.offscreen.pixels(texture), texture.size().x, quad.source);
        let paint = Paint::new(self.blend, quad.fill(), quad.color);
        let size = texels.size.as_vec2();
        let natural = (quad.x_axis.abs() == size.with_y(0.0)) & (quad.y_axis == size.with_x(0.0));
        if let Some(corner) = whole(quad.origin).filter(|_| natural) {
            let (corner, texels) = match quad.x_axis.x < 0.0 {
                false => (corner, texels),
                true => (corner - texels.size.with_y(0), texels.flipped(true, false)),
            };
            let area = IRect { min: corner, max: corner + texels.size }.intersection(self.clip);
            if area.is_empty() || self.lay_natural(area, &texels, area.min - corner, paint) {
                return;
            }
        }
        self.placed_sprite(quad, texels, paint);
    }

    #[inline(never)]
    fn placed_sprite(&mut self, quad: &Quad, texels: Texels, paint: Paint) {
        // From here on, a pixel is the whole point that names it.
        let origin = quad.origin.as_dvec2() - f64::from(SAMPLE_POINT);
        let (a, b) = (quad.x_axis.as_dvec2(), quad.y_axis.as_dvec2());
        let area = points_around(origin, a, b).intersection(self.clip);
        let smooth = quad.fill() == Fill::Smooth;
        if area.is_empty() || a.perp_dot(b) == 0.0 {
        } else if a.y == 0.0 && b.x == 0.0 {
            self.upright(area, origin, a + b, &texels, paint, smooth);
        } else if a.x == 0.0 && b.y == 0.0 {
            self.upright(area, origin, a + b, &texels.transposed(), paint, smooth);
        } else {
            let size = texels.size.as_dvec2();
            let back = DMat2::from_cols(a / size.x, b / size.y).inverse();
            pieces(area, BLOCK, |piece| {
                let (plane, base) = Plane::new(back * (piece.min.as_dvec2() - origin), back);
                let within = IRect { min: IVec2::ZERO, max: piece.max - piece.min };
                if self.scene.kernels.turn(self.block, within, &plane, -base.as_vec2(), &texels, smooth) {
                    self.lay_block(piece, paint);
                }
            });
        }
    }

    /// Draws texels whose axes are the target's, reaching `extent` pixels from `origin`.
    fn upright(
        &mut self,
        area: IRect,
        origin: DVec2,
        extent: DVec2,
        texels: &Texels,
        paint: Paint,
        smooth: bool,
    ) {
        let step = texels.size.as_dvec2() / extent;
        let (mut columns, mut rows) = ([0; SIDE + LANES], [0; SIDE]);
        pieces(area, BLOCK, |piece| {
            let size = piece.size();
            let (width, rows) = (size.x as usize, &mut rows[..size.y as usize]);
            let (mut first, mut step, mut last) =
                ((piece.min.as_dvec2() - origin) * step, step, texels.size - 1);
            if smooth {
                // From the pixel's centre and between texels' centres, in 256ths of a texel.
                first = (first + step * (0.5 - f64::from(SAMPLE_POINT)) - 0.5) * 256.0 + 0.5;
                (step, last) = (step * 256.0, last * 256);
            }
            count_off(&mut columns[..width], first.x, step.x, last.x);
            count_off(rows, first.y, step.y, last.y);
            if smooth {
                self.scene.kernels.stretch_smooth(self.block, &columns, width, rows, texels);
                self.lay_block(piece, paint);
            } else {
                self.lay_stretched(piece, &columns, rows, texels, paint);
            }
        });
    }
}

/// Fills `places` with the whole parts of `first`, `first + step` and so on, from 0 to `last`.
#[inline]
fn count_off(places: &mut [i32], first: f64, step: f64, last: i32) {
    const ONE: f64 = (1u64 << 32) as f64;
    // A little more than the steps can lose, so that a whole number does not fall just short.
    const NUDGE: i64 = 2 * SIDE as i64;
    let (mut at, step) = (((first * ONE) as i64).saturating_add(NUDGE), (step * ONE) as i64);
    for place in places {
        *place = ((at >> 32) as i32).max(0).min(last);
        at = at.wrapping_add(step);
    }
}
