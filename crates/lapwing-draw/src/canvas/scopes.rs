//! Changes that last for the length of a closure.

use glam::{Affine2, Mat2, Vec2};

use super::snap::{is_upright, rotation, snap};
use super::{Batch, Canvas, Pen};
use crate::{Blend, Camera, Color, IRect, Rect, Viewport};

impl Canvas {
    /// Draws moved by `offset`.
    pub fn translated(&mut self, offset: impl Into<Vec2>, draw: impl FnOnce(&mut Self)) {
        self.transformed(Affine2::from_translation(offset.into()), draw);
    }

    /// Draws enlarged about the origin.
    pub fn scaled(&mut self, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.transformed(Affine2::from_scale(Vec2::splat(scale)), draw);
    }

    /// Draws turned clockwise about the origin.
    pub fn rotated(&mut self, radians: f32, draw: impl FnOnce(&mut Self)) {
        self.transformed(Affine2::from_mat2(rotation(radians)), draw);
    }

    /// Draws through any transform.
    pub fn transformed(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        self.scope(self.pen.then(transform.matrix2, transform.translation), draw);
    }

    /// Draws in world units, as the camera sees them.
    pub fn camera(&mut self, camera: &Camera, draw: impl FnOnce(&mut Self)) {
        let (matrix, center) = camera.view(self.size(), self.moment);
        let mut pen = self.pen.then(matrix, self.size() / 2.0);
        pen.offset -= snap(pen.matrix * center);
        pen.foot[2] -= center.dot(Vec2::new(pen.foot[0], pen.foot[1]));
        self.scope(pen, draw);
    }

    /// Draws in screen units, whatever camera or transform is in force, and above every numbered
    /// layer. For a HUD.
    pub fn hud(&mut self, draw: impl FnOnce(&mut Self)) {
        let Pen { matrix, offset, .. } = Pen::new(&self.viewport);
        let batch = Batch { layer: i32::MAX, ..self.pen.batch };
        self.scope(Pen { matrix, offset, batch, ..self.pen }, draw);
    }

    /// Draws above all that is on lower layers and below all that is on higher ones, whenever
    /// those are drawn. Drawing starts on layer 0.
    pub fn layer(&mut self, layer: i32, draw: impl FnOnce(&mut Self)) {
        self.in_batch(Batch { layer, ..self.pen.batch }, draw);
    }

    /// Draws something whose layers are its own: they are ordered among themselves, and the whole
    /// stays on the present layer.
    pub fn group(&mut self, draw: impl FnOnce(&mut Self)) {
        self.close_batch();
        let (first, first_run) = (self.list.commands.len(), self.sorter.batches.len());
        let raised = self.pen.raised || self.pen.batch.layer > 0;
        self.scope(Pen { batch: Batch { layer: 0, ..self.pen.batch }, raised, ..self.pen }, draw);
        self.close_batch();
        if self.sorter.active {
            return self.sorter.flatten(first_run, self.pen.batch.layer, &mut self.list.quads);
        }
        self.order_layers(first);
        for command in &mut self.list.commands[first..] {
            command.layer = self.pen.batch.layer;
        }
    }

    /// Draws with a blend mode.
    pub fn blended(&mut self, blend: Blend, draw: impl FnOnce(&mut Self)) {
        self.in_batch(Batch { blend, ..self.pen.batch }, draw);
    }

    /// Draws each thing with its opacity multiplied by `opacity`. To fade overlapping things as one,
    /// draw them [off screen](Canvas::offscreen).
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let opacity = self.pen.opacity * opacity.clamp(0.0, 1.0);
        self.scope(Pen { opacity, white: Color::WHITE.faded(opacity).premultiplied(), ..self.pen }, draw);
    }

    /// Draws only inside `area`. Under a rotation, the drawing goes through an off-screen layer,
    /// and so is a [group](Canvas::group).
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        if !is_upright(self.pen.matrix) {
            return self.clipped_turned(area, draw);
        }
        let pixels = area.intersection(area).transformed(self.pen.transform());
        let clip = IRect { min: snap(pixels.min).as_ivec2(), max: snap(pixels.max).as_ivec2() };
        self.in_batch(Batch { clip: clip.intersection(self.pen.batch.clip), ..self.pen.batch }, draw);
    }

    fn clipped_turned(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let area = area.intersection(self.visible());
        let size = (area.size() * self.pixels_per_unit()).ceil();
        if !(size.is_finite() && size.min_element() > 0.0) {
            return self.in_batch(Batch { clip: IRect::default(), ..self.pen.batch }, draw);
        }
        let size = size.min(Vec2::splat(Viewport::MAX_SIDE as f32));
        let inside = Affine2::from_scale(size / area.size()) * Affine2::from_translation(-area.min);
        let screen = self.size();
        let list = Self::record(size.as_uvec2(), self.moment, |canvas| {
            canvas.viewport.screen = screen;
            canvas.transformed(inside, draw);
        });
        list.texts().for_each(|text| self.note_text(text));
        self.stretched(&list.into(), area, Color::WHITE);
    }

    fn in_batch(&mut self, batch: Batch, draw: impl FnOnce(&mut Self)) {
        self.scope(Pen { batch, ..self.pen }, draw);
    }

    pub(super) fn scope(&mut self, pen: Pen, draw: impl FnOnce(&mut Self)) {
        let outer = self.swap_pen(pen);
        draw(self);
        self.swap_pen(outer);
    }

    fn swap_pen(&mut self, pen: Pen) -> Pen {
        let outer = self.pen;
        self.set_batch(pen.batch);
        self.pen = Pen { cull: self.pen.cull, ..pen };
        outer
    }
}

impl Pen {
    fn then(&self, matrix: Mat2, translation: Vec2) -> Self {
        let [a, b, c] = self.foot;
        let down = Vec2::new(a, b);
        Self {
            matrix: self.matrix * matrix,
            offset: self.offset + snap(self.matrix * translation),
            foot: [down.dot(matrix.x_axis), down.dot(matrix.y_axis), down.dot(translation) + c],
            ..*self
        }
    }
}
