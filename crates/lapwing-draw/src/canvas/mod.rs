//! Recording a picture.

mod hit;
mod look;
mod press;
mod scopes;
mod shapes;
mod slots;
mod snap;
mod sort;
mod sprite;
mod tiles;

use std::ops::{Add, Mul, Sub};

use glam::{Affine2, Mat2, UVec2, Vec2};

use crate::{Blend, Color, Command, DrawList, IRect, Image, Moment, Quad, Rect, Shapes, Smooth, Viewport};
pub use hit::Sprite;
pub(crate) use press::Press;
use slots::Slots;
pub use snap::rotation;
use sort::Sorter;
pub use sprite::SpriteDraw;

/// What a frame draws on. The origin is at the top left, y runs down, and angles are clockwise in
/// radians. Later drawing covers earlier drawing, within a [layer](Canvas::layer).
///
/// Whatever has a coordinate that is not finite is left out.
#[derive(Debug)]
pub struct Canvas {
    list: DrawList,
    viewport: Viewport,
    moment: Moment,
    pen: Pen,
    /// The first quad that no command holds yet.
    open: usize,
    slots: Slots,
    sorter: Sorter,
    cutter: shapes::Cutter,
}

/// All that a scope changes and puts back.
#[derive(Clone, Copy, Debug)]
struct Pen {
    /// From the scope's units to pixels.
    matrix: Mat2,
    /// Always whole pixels: see [`snap`].
    offset: Vec2,
    opacity: f32,
    /// Opaque white at that opacity, premultiplied.
    white: u32,
    batch: Batch,
    /// `batch.clip` again, in the form that culling needs.
    cull: Rect,
    /// From the scope's units to the y that quads are sorted by, as `x * a + y * b + c`.
    foot: [f32; 3],
    /// Whether this is within a group that lies above layer 0.
    raised: bool,
}

/// What the quads of one command have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Batch {
    clip: IRect,
    blend: Blend,
    layer: i32,
}

impl Pen {
    fn new(viewport: &Viewport) -> Self {
        let clip = IRect::sized(viewport.target);
        Self {
            matrix: Mat2::from_diagonal(Vec2::splat(viewport.scale)),
            offset: Vec2::ZERO,
            opacity: 1.0,
            white: u32::MAX,
            batch: Batch { clip, blend: Blend::Normal, layer: 0 },
            cull: cull(clip),
            foot: [0.0, 1.0, 0.0],
            raised: false,
        }
    }

    fn transform(&self) -> Affine2 {
        Affine2::from_mat2_translation(self.matrix, self.offset)
    }

    #[inline]
    fn color(&self, color: Color) -> u32 {
        color.faded(self.opacity).premultiplied()
    }
}

/// A rectangle that overlaps whatever could show in `clip`, and nothing at all if that is empty.
fn cull(clip: IRect) -> Rect {
    if clip.is_empty() { Rect { min: Vec2::INFINITY, max: Vec2::NEG_INFINITY } } else { clip.into() }
}

impl Canvas {
    /// A clear canvas of this many pixels, with one pixel to the unit.
    pub fn new(size: impl Into<UVec2>) -> Self {
        let viewport = Viewport::exact(size);
        Self {
            list: DrawList { size: viewport.target, ..DrawList::default() },
            viewport,
            moment: Moment::default(),
            pen: Pen::new(&viewport),
            open: 0,
            slots: Slots::default(),
            sorter: Sorter::default(),
            cutter: shapes::Cutter::default(),
        }
    }

    /// Forgets what was drawn and starts a clear picture, keeping the memory of the last one.
    /// The engine calls this; a frame does not.
    pub fn begin(&mut self, viewport: Viewport, moment: Moment) {
        self.list.clear();
        self.slots.clear();
        self.sorter.clear();
        (self.list.size, self.list.background) = (viewport.target, 0);
        (self.viewport, self.moment, self.pen, self.open) = (viewport, moment, Pen::new(&viewport), 0);
    }

    /// Ends the picture and returns it. The engine calls this; a frame does not.
    pub fn finish(&mut self) -> &DrawList {
        self.close_batch();
        self.order_layers(0);
        &self.list
    }

    pub(crate) fn record(size: UVec2, moment: Moment, draw: impl FnOnce(&mut Self)) -> DrawList {
        let mut canvas = Self::new(size);
        canvas.moment = moment;
        draw(&mut canvas);
        canvas.finish();
        canvas.list
    }

    /// An off-screen layer drawn at this canvas's moment: see [`Image::drawn`]. Use it to fade or
    /// blend several things as one.
    pub fn offscreen(&self, size: impl Into<UVec2>, draw: impl FnOnce(&mut Self)) -> Image {
        Self::record(size.into(), self.moment, draw).into()
    }

    /// An off-screen layer as large as the screen, drawn at the screen's resolution and in its units.
    /// Draw it with [`Canvas::background`].
    pub fn capture(&self, draw: impl FnOnce(&mut Self)) -> Image {
        self.offscreen(self.viewport.target, |canvas| {
            canvas.begin(self.viewport, self.moment);
            draw(canvas);
        })
    }

    /// The size of the screen, in the game's units.
    pub fn size(&self) -> Vec2 {
        self.viewport.screen
    }

    /// The whole screen, in the game's units.
    pub fn bounds(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.size())
    }

    /// The upright rectangle around all that can be seen, in the present scope's units.
    pub fn visible(&self) -> Rect {
        Rect::from(self.pen.batch.clip).transformed(self.pen.transform().inverse())
    }

    /// How many pixels one of the present scope's units is long.
    pub fn pixels_per_unit(&self) -> f32 {
        self.pen.matrix.determinant().abs().sqrt()
    }

    /// How far between two ticks this picture is drawn.
    pub fn moment(&self) -> Moment {
        self.moment
    }

    /// Where a [`Smooth`] value is at this picture's moment.
    pub fn smooth<T>(&self, value: &Smooth<T>) -> T
    where
        T: Copy + Add<Output = T> + Sub<Output = T> + Mul<f32, Output = T>,
    {
        value.at(self.moment)
    }

    /// Covers all that can be seen with a colour. As the first thing drawn, that is the background,
    /// which lies below every layer.
    pub fn fill(&mut self, color: Color) {
        let Batch { clip, blend, layer } = self.pen.batch;
        let first = self.list.quads.is_empty() && self.list.tiles.is_empty() && !self.sorter.active;
        let color = self.pen.color(color);
        // Below every layer there is only the background, which costs a renderer less than a quad.
        let covers = clip == IRect::sized(self.list.size) && blend == Blend::Normal;
        let low = layer <= 0 && !self.pen.raised;
        if first && covers && low && (self.list.background == 0 || color >> 24 == 255) {
            self.list.background = color;
        } else {
            self.solid(Rect::from(clip), color, Vec2::ZERO);
        }
    }

    /// Records a string as being on screen, for reports and tests.
    pub(crate) fn note_text(&mut self, text: &str) {
        let start = self.list.text.len();
        self.list.text.push_str(text);
        self.list.text_ranges.push(start..self.list.text.len());
    }

    /// Adds a quad if it shows. `foot` is the point, in the scope's units, that it is sorted by.
    #[inline]
    fn push(&mut self, quad: Quad, foot: Vec2) {
        if quad.shows_in(self.pen.cull) {
            self.push_shown(quad, foot);
        }
    }

    #[inline]
    fn push_shown(&mut self, quad: Quad, foot: Vec2) {
        self.list.quads.push(quad);
        if self.sorter.active {
            let [a, b, c] = self.pen.foot;
            self.sorter.note(foot.x * a + foot.y * b + c);
        }
    }

    fn set_batch(&mut self, batch: Batch) {
        if batch != self.pen.batch {
            self.close_batch();
            (self.pen.batch, self.pen.cull) = (batch, cull(batch.clip));
        }
    }

    /// Puts the quads drawn since the last call into a command, or notes their batch for the sort.
    fn close_batch(&mut self) {
        let quads = self.open..self.list.quads.len();
        self.open = quads.end;
        if quads.is_empty() {
        } else if self.sorter.active {
            self.sorter.batches.push((quads.end, self.pen.batch));
        } else {
            self.command(self.pen.batch, Shapes::Quads(quads));
        }
    }

    fn command(&mut self, Batch { clip, blend, layer }: Batch, shapes: Shapes) {
        self.list.commands.push(Command { clip, blend, shapes, layer });
    }

    /// Puts the commands from `first` on in the order of their layers, joining those that match.
    fn order_layers(&mut self, first: usize) {
        let commands = &mut self.list.commands[first..];
        if !commands.is_sorted_by_key(|command| command.layer) {
            commands.sort_by_key(|command| command.layer);
        }
        if first == 0 {
            self.list.commands.dedup_by(|next, last| match (&mut last.shapes, &next.shapes) {
                (Shapes::Quads(a), Shapes::Quads(b))
                    if a.end == b.start && (last.clip, last.blend) == (next.clip, next.blend) =>
                {
                    a.end = b.end;
                    true
                }
                _ => false,
            });
        }
    }
}
