//! The rules of the draw list, one pixel at a time.

use std::sync::Arc;

use lapwing_draw::*;

/// A sample point closer than this to the edge of a shape or a texel, in pixels, may fall either way.
const HAIR: f64 = 1.0 / 400.0;

/// What a list must look like.
pub struct Expected {
    pub pixels: Pixels,
    /// The pixels that the rules leave to rounding.
    pub unsure: Vec<bool>,
}

impl Expected {
    pub fn of(list: &DrawList) -> Self {
        let mut pixels = Pixels::filled(list.size(), Color::CLEAR);
        pixels.data_mut().fill(list.background());
        let mut picture = Self { unsure: vec![false; pixels.data().len()], pixels };
        let pixels_of = |textures: &[Arc<Texture>]| -> Vec<Pixels> {
            let pixels = |texture: &Arc<Texture>| match texture.content() {
                Content::Pixels(pixels) => pixels.clone(),
                Content::Drawn(list) => Self::of(list).pixels,
            };
            textures.iter().map(pixels).collect()
        };
        let textures = pixels_of(list.textures());
        for command in list.commands() {
            match &command.shapes {
                Shapes::Quads(range) => {
                    list.quads()[range.clone()]
                        .iter()
                        .for_each(|quad| picture.draw(command, quad, &textures));
                }
                Shapes::Tiles(index) => {
                    let tiles = &list.tiles()[*index];
                    let textures = pixels_of(tiles.layer.tileset().textures());
                    tiles.quads(command.clip, |quad| picture.draw(command, &quad, &textures));
                }
            }
        }
        picture
    }

    fn draw(&mut self, command: &Command, quad: &Quad, textures: &[Pixels]) {
        let (texture, bounds) = (quad.texture().map(|index| &textures[index]), quad.bounds().grown(1.0));
        let area = IRect { min: bounds.min.as_ivec2(), max: bounds.max.as_ivec2() };
        for at in area.intersection(command.clip).points() {
            let index = at.y as usize * self.pixels.size().x as usize + at.x as usize;
            let color = shade(quad, texture, at.as_dvec2(), DVec2::ZERO);
            let hairs = [(-HAIR, -HAIR), (-HAIR, HAIR), (HAIR, -HAIR), (HAIR, HAIR)];
            self.unsure[index] |=
                hairs.iter().any(|&hair| shade(quad, texture, at.as_dvec2(), hair.into()) != color);
            let pixel = &mut self.pixels.data_mut()[index];
            *pixel = color.map_or(*pixel, |color| blend(command.blend, color, *pixel));
        }
    }

    /// Panics unless every channel of every sure pixel is within `tolerance`, and most are sure.
    #[track_caller]
    pub fn check(&self, actual: &Pixels, tolerance: u8, case: impl std::fmt::Debug) {
        assert_eq!(actual.size(), self.pixels.size());
        for (index, (&actual, &expected)) in actual.data().iter().zip(self.pixels.data()).enumerate() {
            let (x, y) = (index % self.pixels.size().x as usize, index / self.pixels.size().x as usize);
            let near = actual
                .to_le_bytes()
                .iter()
                .zip(expected.to_le_bytes())
                .all(|(a, b)| a.abs_diff(b) <= tolerance);
            assert!(near || self.unsure[index], "{case:?}: {actual:08x} at {x},{y} should be {expected:08x}");
        }
        let unsure = self.unsure.iter().filter(|&&unsure| unsure).count();
        assert!(unsure * 3 <= self.unsure.len(), "{case:?}: {unsure} pixels went unchecked");
    }
}

/// The colour that a quad gives a pixel, if it covers it, with the sample point moved by `hair`.
fn shade(quad: &Quad, texture: Option<&Pixels>, pixel: DVec2, hair: DVec2) -> Option<u32> {
    let (origin, x_axis, y_axis) = (quad.origin.as_dvec2(), quad.x_axis.as_dvec2(), quad.y_axis.as_dvec2());
    let area = x_axis.perp_dot(y_axis);
    if area == 0.0 {
        return None;
    }
    if quad.fill() == Fill::Triangle {
        let (b, c) = if area > 0.0 { (x_axis, y_axis) } else { (y_axis, x_axis) };
        let inside = [(DVec2::ZERO, b), (b, c), (c, DVec2::ZERO)].into_iter().all(|(from, to)| {
            let (edge, side) = (to - from, (to - from).perp_dot(pixel + 0.5 - origin - from));
            side > 0.0 || (side == 0.0 && (edge.y < 0.0 || (edge.y == 0.0 && edge.x > 0.0)))
        });
        return inside.then_some(quad.color);
    }
    let place =
        |point: DVec2| DVec2::new((point - origin).perp_dot(y_axis), x_axis.perp_dot(point - origin)) / area;
    let uv = place(pixel + hair + f64::from(SAMPLE_POINT));
    if uv.min_element() < 0.0 || uv.max_element() >= 1.0 {
        return None;
    }
    let [left, top, width, height] = quad.source.map(f64::from);
    let size = DVec2::new(width, height);
    let texel = |at: DVec2| {
        let at = at.clamp(DVec2::ZERO, size - 1.0) + DVec2::new(left, top);
        let texture = texture.expect("a textured quad has a texture");
        texture.data()[at.y as usize * texture.size().x as usize + at.x as usize].to_le_bytes().map(u32::from)
    };
    let color = quad.color.to_le_bytes().map(u32::from);
    match quad.fill() {
        Fill::Solid | Fill::Triangle => Some(quad.color),
        Fill::Ellipse => {
            let radius = (uv * 2.0 - 1.0).length();
            (left / 65535.0..1.0).contains(&radius).then_some(quad.color)
        }
        Fill::Nearest => Some(pack(|i| times(texel(uv * size)[i], color[i]))),
        Fill::TiledTint => {
            let t = texel(uv * size);
            Some(pack(|i| times(times((t[i] + 255 - t[3]).min(255), color[i]), t[3])))
        }
        Fill::Smooth => {
            let at = place(pixel + 0.5) * size - 0.5;
            let (corner, share) = (at.floor(), at - at.floor());
            let [a, b, c, d] = [DVec2::ZERO, DVec2::X, DVec2::Y, DVec2::ONE].map(|step| texel(corner + step));
            let row = |a: u32, b: u32| f64::from(a) * (1.0 - share.x) + f64::from(b) * share.x;
            let mixed = |i: usize| row(a[i], b[i]) * (1.0 - share.y) + row(c[i], d[i]) * share.y;
            Some(pack(|i| times((mixed(i) + 0.5) as u32, color[i])))
        }
    }
}

fn times(a: u32, b: u32) -> u32 {
    (a * b + 127) / 255
}

fn pack(channel: impl Fn(usize) -> u32) -> u32 {
    u32::from_le_bytes([0, 1, 2, 3].map(|i| channel(i).min(255) as u8))
}

/// The W3C's rule for a colour over a backdrop.
fn blend(mode: Blend, source: u32, backdrop: u32) -> u32 {
    let (s, d) = (source.to_le_bytes().map(u32::from), backdrop.to_le_bytes().map(u32::from));
    match mode {
        Blend::Normal => return pack(|i| s[i] + times(d[i], 255 - s[3])),
        Blend::Add => return pack(|i| s[i] + d[i]),
        _ => {}
    }
    let (s, d) = (s.map(|c| f64::from(c) / 255.0), d.map(|c| f64::from(c) / 255.0));
    pack(|i| {
        let both = s[3] * d[3];
        let mixed = if i == 3 || both == 0.0 { 1.0 } else { mix(mode, s[i] / s[3], d[i] / d[3]) };
        ((s[i] * (1.0 - d[3]) + d[i] * (1.0 - s[3]) + both * mixed) * 255.0 + 0.5) as u32
    })
}

fn mix(mode: Blend, s: f64, d: f64) -> f64 {
    match mode {
        Blend::Normal | Blend::Add => s,
        Blend::Multiply => s * d,
        Blend::Screen => s + d - s * d,
        Blend::Overlay => mix(Blend::HardLight, d, s),
        Blend::Darken => s.min(d),
        Blend::Lighten => s.max(d),
        Blend::ColorDodge if d == 0.0 => 0.0,
        Blend::ColorDodge => (d / (1.0 - s)).min(1.0),
        Blend::ColorBurn if d == 1.0 => 1.0,
        Blend::ColorBurn => 1.0 - ((1.0 - d) / s).min(1.0),
        Blend::HardLight if s <= 0.5 => 2.0 * s * d,
        Blend::HardLight => mix(Blend::Screen, 2.0 * s - 1.0, d),
        Blend::SoftLight if s <= 0.5 => d - (1.0 - 2.0 * s) * d * (1.0 - d),
        Blend::SoftLight if d <= 0.25 => d + (2.0 * s - 1.0) * (((16.0 * d - 12.0) * d + 4.0) * d - d),
        Blend::SoftLight => d + (2.0 * s - 1.0) * (d.sqrt() - d),
        Blend::Difference => (s - d).abs(),
        Blend::Exclusion => s + d - 2.0 * s * d,
    }
}
