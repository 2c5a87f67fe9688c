//! Shapes with hard pixel edges. Boxes are `[x, y, width, height]`; ovals are `[x, y, rx, ry]` about a centre.

use super::{CLEAR, Color, Picture, tone};

/// How much light reaches the point `(u, v)` of a unit ball, from 0 to 1.
pub fn lit(u: f32, v: f32) -> f32 {
    let toward_viewer = (1.0 - u * u - v * v).max(0.0).sqrt();
    (0.3 + 0.7 * (-0.45 * u - 0.68 * v + 0.58 * toward_viewer)).max(0.0)
}

impl Picture {
    pub fn rect(&mut self, area: [i32; 4], color: Color) {
        self.fill(area, |_, _| color);
    }

    /// A raised box. `tones` are its shaded edges, its face and its lit edges.
    pub fn slab(&mut self, area: [i32; 4], tones: &[Color]) {
        self.fill(area, |x, y| match (x, y) {
            _ if x == area[2] - 1 || y == area[3] - 1 => tones[0],
            (0, _) | (_, 0) => tones[2],
            _ => tones[1],
        });
    }

    /// An oval whose colour depends on the place in it, each coordinate running from -1 to 1.
    pub fn oval_with(&mut self, [cx, cy, rx, ry]: [f32; 4], mut color: impl FnMut(f32, f32) -> Color) {
        let (left, top) = ((cx - rx).floor() as i32, (cy - ry).floor() as i32);
        self.fill([left, top, (rx * 2.0) as i32 + 2, (ry * 2.0) as i32 + 2], |x, y| {
            let (u, v) = (((left + x) as f32 + 0.5 - cx) / rx, ((top + y) as f32 + 0.5 - cy) / ry);
            if u * u + v * v <= 1.0 { color(u, v) } else { CLEAR }
        });
    }

    pub fn oval(&mut self, oval: [f32; 4], color: Color) {
        self.oval_with(oval, |_, _| color);
    }

    /// An oval shaded as a solid.
    pub fn ball(&mut self, oval: [f32; 4], tones: &[Color]) {
        self.oval_with(oval, |u, v| tone(tones, lit(u, v) * (tones.len() as f32 - 0.6) - 0.3));
    }

    pub fn line(&mut self, (x0, y0): (i32, i32), (x1, y1): (i32, i32), color: Color) {
        let steps = (x1 - x0).abs().max((y1 - y0).abs()).max(1);
        for step in 0..=steps {
            let along = |from: i32, to: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
            self.dot(along(x0, x1), along(y0, y1), color);
        }
    }
}

/// An ordered pattern in `-0.5..0.5`. Added to a ramp step, it stipples the border between two tones.
pub fn dither(x: i32, y: i32) -> f32 {
    let rank = |x: i32, y: i32| ((x ^ y) & 1) * 2 + (y & 1);
    (rank(x, y) * 4 + rank(x >> 1, y >> 1)) as f32 / 16.0 - 0.47
}
