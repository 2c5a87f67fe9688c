//! Drawing images.

use glam::Vec2;

use super::look::{Look, setters};
use super::snap::{snap, whole};
use super::{Batch, Canvas};
use crate::{Blend, Color, IRect, Image, Quad, Rect};

/// A sprite that [`Canvas::sprite`] is about to draw. It is drawn at the end of the statement.
#[derive(Debug)]
pub struct SpriteDraw<'a> {
    canvas: &'a mut Canvas,
    image: &'a Image,
    at: Vec2,
    /// `None` until something is set, which leaves the commonest call very little to do.
    look: Option<Look>,
}

impl Canvas {
    /// Draws an image with its top left corner at `at`. Chain calls to change how:
    ///
    /// ```
    /// # use lapwing_draw::*;
    /// # let (mut canvas, bird) = (Canvas::new((64, 64)), Image::new(Pixels::filled((8, 8), Color::RED)));
    /// canvas.sprite(&bird, (10.0, 20.0));
    /// canvas.sprite(&bird, (40.0, 20.0)).centered().rotation(0.3).flip_x(true).opacity(0.5);
    /// ```
    #[inline]
    pub fn sprite<'a>(&'a mut self, image: &'a Image, at: impl Into<Vec2>) -> SpriteDraw<'a> {
        SpriteDraw { canvas: self, image, at: at.into(), look: None }
    }

    /// Draws one image at many places, as [`Canvas::sprite`] would, a little faster.
    pub fn sprites(&mut self, image: &Image, places: impl IntoIterator<Item = Vec2>) {
        let (matrix, offset, cull) = (self.pen.matrix, self.pen.offset, self.pen.cull);
        let plain = self.plain_quad(image).filter(|_| !self.sorter.active);
        let Some(quad) = plain else {
            return places.into_iter().for_each(|at| self.plain_sprite(image, at));
        };
        let scale = Vec2::new(matrix.x_axis.x, matrix.y_axis.y);
        let shown = Rect { min: cull.min - (quad.x_axis + quad.y_axis), max: cull.max };
        let origins = places.into_iter().map(|at| snap(at * scale) + offset);
        let origins = origins.filter(|origin| (origin.cmpgt(shown.min) & origin.cmplt(shown.max)).all());
        origins.for_each(|origin| self.list.quads.push(Quad { origin, ..quad }));
    }

    /// Draws an image stretched over `area` and multiplied by `tint`. Areas that share an edge join
    /// exactly.
    pub fn stretched(&mut self, image: &Image, area: Rect, tint: Color) {
        if image.size().min_element() > 0.0 {
            let paint = Quad::paint(self.slots.of_image(image, &mut self.list.textures), image.fill);
            let quad = Quad { source: image.source, color: self.pen.color(tint), paint, ..self.cover(area) };
            self.push(quad, area.max);
        }
    }

    /// Draws an image stretched over the whole screen.
    pub fn background(&mut self, image: &Image) {
        self.stretched(image, self.bounds(), Color::WHITE);
    }

    /// The image's quad at the origin, if the scope neither turns nor mirrors it.
    #[inline(always)]
    fn plain_quad(&mut self, image: &Image) -> Option<Quad> {
        let [a, b, c, d] = self.pen.matrix.to_cols_array();
        let size = whole(image.size() * Vec2::new(a, d));
        let fits = size.cmpgt(Vec2::ZERO) & size.cmplt(Vec2::splat(Quad::LIMIT / 4.0));
        (fits.all() & (b == 0.0) & (c == 0.0)).then(|| Quad {
            origin: Vec2::ZERO,
            x_axis: Vec2::new(size.x, 0.0),
            y_axis: Vec2::new(0.0, size.y),
            source: image.source,
            color: self.pen.white,
            paint: Quad::paint(self.slots.of_image(image, &mut self.list.textures), image.fill),
        })
    }

    #[inline]
    fn plain_sprite(&mut self, image: &Image, at: Vec2) {
        let Some(quad) = self.plain_quad(image) else {
            return self.styled_sprite(image, at, &Look::of(image));
        };
        let [a, _, _, d] = self.pen.matrix.to_cols_array();
        let origin = snap(at * Vec2::new(a, d)) + self.pen.offset;
        if Rect::at(origin, (quad.x_axis.x, quad.y_axis.y)).overlaps(self.pen.cull) {
            self.push_shown(Quad { origin, ..quad }, Vec2::new(at.x, at.y + image.size().y));
        }
    }

    pub(super) fn styled_sprite(&mut self, image: &Image, at: Vec2, look: &Look) {
        let (size, corner) = (look.size(), look.corner());
        if size.min_element() == 0.0 {
            return;
        }
        let [origin, x_axis, y_axis] = look.place(self.pen.matrix, self.anchor(at), true);
        let color = look.tint.faded(self.pen.opacity * look.opacity.clamp(0.0, 1.0)).premultiplied();
        let paint = Quad::paint(self.slots.of_image(image, &mut self.list.textures), image.fill);
        let quad = Quad { origin, x_axis, y_axis, source: look.source, color, paint };
        let foot = at + Vec2::Y * (corner.y * look.scale.y).max((corner.y + size.y) * look.scale.y);
        match look.blend {
            None => self.push(quad, foot),
            Some(blend) => {
                let outer = self.pen.batch;
                self.set_batch(Batch { blend, ..outer });
                self.push(quad, foot);
                self.set_batch(outer);
            }
        }
    }

    /// The whole pixel that a thing placed at `at` is drawn from.
    #[inline]
    pub(super) fn anchor(&self, at: Vec2) -> Vec2 {
        snap(self.pen.matrix * at) + self.pen.offset
    }
}

impl SpriteDraw<'_> {
    #[inline]
    fn with(mut self, change: impl FnOnce(&mut Look)) -> Self {
        change(self.look.get_or_insert(Look::of(self.image)));
        self
    }

    setters!();
}

impl Drop for SpriteDraw<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        match &self.look {
            None => self.canvas.plain_sprite(self.image, self.at),
            Some(look) => self.canvas.styled_sprite(self.image, self.at, look),
        }
    }
}
