//! Thickening a glyph, for the outline around text.

use glam::{IVec2, UVec2};

use super::face::Picture;
use crate::{Color, IRect, Image, Pixels};

/// A white picture that covers the glyph and all within `radius` pixels of it.
pub(super) fn thickened(picture: &Picture, radius: f32, pixelated: bool) -> Picture {
    let size = picture.image.size().as_uvec2();
    let margin = radius.ceil() as i32;
    let inside = IRect::sized(size);
    let alphas: Vec<u8> = inside.points().map(|at| picture.image.pixel(at).a).collect();
    let alpha =
        |at: IVec2| if inside.contains(at) { alphas[(at.y * inside.max.x + at.x) as usize] } else { 0 };

    let disc = IRect { min: IVec2::splat(-margin), max: IVec2::splat(margin + 1) };
    let disc: Vec<(IVec2, f32)> = disc.points().map(|step| (step, step.as_vec2().length())).collect();
    let grown = size + UVec2::splat(2 * margin as u32);
    let mut cover = vec![0_u8; grown.x as usize * grown.y as usize];
    let mut raise = |at: IVec2, to: u8| {
        let pixel = &mut cover[(at.y + margin) as usize * grown.x as usize + (at.x + margin) as usize];
        *pixel = to.max(*pixel);
    };
    for at in inside.points().filter(|&at| alpha(at) > 0) {
        let own = alpha(at);
        raise(at, own);
        // Only the rim reaches further than its neighbours do.
        if [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y].iter().any(|&step| alpha(at + step) < own) {
            for &(step, distance) in &disc {
                let reach = match pixelated {
                    true => own * u8::from(distance <= radius + 0.5),
                    false => ((radius - distance) * 255.0 + f32::from(own)) as u8,
                };
                raise(at + step, reach);
            }
        }
    }
    let white = |x, y| Color::rgba(255, 255, 255, cover[y as usize * grown.x as usize + x as usize]);
    Picture { image: Image::new(Pixels::from_fn(grown, white)), corner: picture.corner - margin as f32 }
}
