use glam::{Affine2, DVec2, IVec2, Mat2, Vec2, dvec2, ivec2, vec2};

use crate::{IRect, Rect, TileLayer};

/// How cells lie in a map, and all the maths between cells and pixels. The rules are Tiled's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    /// The width and the height of a cell, in pixels.
    pub tile_size: IVec2,
    /// The cells' shape and arrangement.
    pub layout: Layout,
    /// The order in which an orthogonal or oblique grid is drawn. The others are drawn from the top
    /// of the screen down.
    pub order: RenderOrder,
}

/// The shape and arrangement of a [`Grid`]'s cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Layout {
    /// Rectangles.
    #[default]
    Orthogonal,
    /// Diamonds, with x running down to the right and y down to the left.
    Isometric {
        /// The map's height in cells, which decides where cell 0,0 is.
        rows: i32,
    },
    /// Diamonds in zigzag rows or columns.
    Staggered(Stagger),
    /// Hexagons whose two straight sides are this many pixels long.
    Hexagonal(Stagger, i32),
    /// Parallelograms. Each row is moved right by x pixels, and each column down by y.
    Oblique(IVec2),
}

/// Which rows or columns are moved by half a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stagger {
    /// [`Axis::Y`] moves every other row to the right; [`Axis::X`] every other column down.
    pub axis: Axis,
    /// Whether the even ones are moved, and not the odd ones.
    pub even: bool,
}

/// Across or down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    /// Across.
    X,
    /// Down.
    Y,
}

/// The way along each row, and from row to row, in which cells are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RenderOrder {
    /// Starting at the top left.
    #[default]
    RightDown,
    /// Starting at the bottom left.
    RightUp,
    /// Starting at the top right.
    LeftDown,
    /// Starting at the bottom right.
    LeftUp,
}

/// A staggered or hexagonal grid, seen with its axes swapped if need be so that rows are moved.
struct Zigzag {
    stagger: Stagger,
    /// Half a cell's width, and the distance between rows.
    step: IVec2,
    /// The height of the pointed part at each end of a cell.
    tip: i32,
}

impl Zigzag {
    fn swap<T: Into<[N; 2]> + From<[N; 2]>, N>(&self, pair: T) -> T {
        let [x, y] = pair.into();
        if self.stagger.axis == Axis::Y { [x, y].into() } else { [y, x].into() }
    }

    fn is_moved(&self, row: i32) -> bool {
        (row & 1 == 0) == self.stagger.even
    }
}

impl Grid {
    /// A grid of rectangles.
    pub fn orthogonal(tile_size: impl Into<IVec2>) -> Self {
        Self { tile_size: tile_size.into(), layout: Layout::Orthogonal, order: RenderOrder::RightDown }
    }

    /// Whether tiles turn in sixths rather than flip diagonally.
    #[inline]
    pub fn is_hexagonal(&self) -> bool {
        matches!(self.layout, Layout::Hexagonal(..))
    }

    /// The size of the box that a cell's tile stands in.
    pub fn cell_size(&self) -> Vec2 {
        match self.zigzag() {
            Some(z) => z.swap(ivec2(z.step.x * 2, z.step.y + z.tip)).as_vec2(),
            None => self.size().as_vec2(),
        }
    }

    /// The bottom left corner of the box that a cell's tile stands in.
    pub fn foot(&self, cell: IVec2) -> Vec2 {
        self.precise_foot(cell).as_vec2()
    }

    /// The middle of a cell.
    pub fn center(&self, cell: impl Into<IVec2>) -> Vec2 {
        let cell = cell.into();
        match self.lattice() {
            Some(lattice) => lattice.transform_point2(cell.as_vec2() + 0.5),
            None => self.foot(cell) + self.cell_size() * vec2(0.5, -0.5),
        }
    }

    /// The cell that holds a point.
    pub fn cell_at(&self, point: impl Into<Vec2>) -> IVec2 {
        let point = point.into();
        let Some(z) = self.zigzag() else { return floor(self.to_lattice(point)) };
        let at = z.swap(point);
        let row = floor(at / z.step.as_vec2()).y;
        let in_row = |row: i32| {
            let x = at.x - if z.is_moved(row) { z.step.x as f32 } else { 0.0 };
            z.swap(ivec2(floor(Vec2::splat(x / (z.step.x * 2) as f32)).x, row))
        };
        // Within the height of the tips, a point above the slanting edge belongs to the row before.
        let across = z.swap(point - self.center(in_row(row))).x.abs() / z.step.x as f32;
        in_row(if at.y - row as f32 * (z.step.y as f32) < z.tip as f32 * across { row - 1 } else { row })
    }

    /// The corners of a cell, clockwise.
    pub fn outline(&self, cell: IVec2) -> impl Iterator<Item = Vec2> + use<> {
        let mut corners = [Vec2::ZERO; 6];
        let mut count = 4;
        if let Some(z) = self.zigzag() {
            let (x, side) = (z.step.x as f32, (z.step.y - z.tip) as f32 / 2.0);
            let y = side + z.tip as f32;
            corners = [(x, side), (0.0, y), (-x, side), (-x, -side), (0.0, -y), (x, -side)].map(Vec2::from);
            if side == 0.0 {
                corners[3] = corners[4];
            } else {
                count = 6;
            }
            corners = corners.map(|corner| self.center(cell) + z.swap(corner));
            if z.stagger.axis == Axis::X {
                corners[..count].reverse();
            }
        } else if let Some(lattice) = self.lattice() {
            let square = Rect::at(cell.as_vec2(), Vec2::ONE).corners();
            corners[..4].copy_from_slice(&square.map(|corner| lattice.transform_point2(corner)));
        }
        corners.into_iter().take(count)
    }

    /// The cells that share an edge with a cell: six on a hexagonal grid, and otherwise four.
    pub fn neighbors(&self, cell: IVec2) -> impl Iterator<Item = IVec2> + use<> {
        let (steps, count) = match self.zigzag() {
            Some(z) => {
                let x = i32::from(z.is_moved(z.swap(cell).y));
                let steps = [(x, -1), (x, 1), (x - 1, 1), (x - 1, -1), (1, 0), (-1, 0)];
                (steps.map(|step| z.swap(IVec2::from(step))), if z.step.y > z.tip { 6 } else { 4 })
            }
            None => ([(1, 0), (0, 1), (-1, 0), (0, -1), (0, 0), (0, 0)].map(IVec2::from), 4),
        };
        steps.into_iter().take(count).map(move |step| cell.saturating_add(step))
    }

    /// A rectangle of cells that holds every cell whose outline or box overlaps an area.
    pub fn cells_in(&self, area: Rect) -> IRect {
        if self.layout == Layout::Orthogonal {
            let size = self.size().as_vec2();
            return IRect { min: floor(area.min / size), max: floor(area.max / size) + 1 };
        }
        let cells = area.grown(self.cell_size().max_element()).corners().map(|corner| self.cell_at(corner));
        let (min, max) =
            cells.iter().fold((IVec2::MAX, IVec2::MIN), |(a, b), &cell| (a.min(cell), b.max(cell)));
        IRect { min: min - 1, max: max + 2 }
    }

    /// The pixels that a rectangle of cells takes up.
    pub fn bounds(&self, cells: IRect) -> Rect {
        let (first, count) = (cells.min.as_vec2(), cells.size().as_vec2());
        if let Some(z) = self.zigzag() {
            let (first, count, cell) = (z.swap(first), z.swap(count), (z.step * ivec2(2, 1)).as_vec2());
            let extra = vec2(if count.y > 1.0 { z.step.x as f32 } else { 0.0 }, z.tip as f32);
            return Rect::at(z.swap(first * cell), z.swap(count * cell + extra));
        }
        let bounds = Rect::from(cells).transformed(self.lattice().unwrap_or_default());
        Rect::at(bounds.min.trunc(), bounds.size().trunc())
    }

    /// From the coordinates in which Tiled stores objects to pixels.
    pub fn object_transform(&self) -> Affine2 {
        let size = self.size().as_vec2();
        match (self.layout, self.lattice()) {
            (Layout::Isometric { .. }, Some(lattice)) => {
                lattice * Affine2::from_scale(Vec2::splat(1.0 / size.y))
            }
            (Layout::Oblique(skew), _) => Affine2::from_cols(
                vec2(1.0, skew.y as f32 / size.x),
                vec2(skew.x as f32 / size.y, 1.0),
                Vec2::ZERO,
            ),
            _ => Affine2::IDENTITY,
        }
    }

    #[inline]
    pub(crate) fn precise_foot(&self, cell: IVec2) -> DVec2 {
        let (at, size) = (cell.as_dvec2(), self.size().as_dvec2());
        match (self.layout, self.zigzag()) {
            (_, Some(z)) => {
                let moved = if z.is_moved(z.swap(cell).y) { 1.0 } else { 0.0 };
                let corner = (z.swap(at) * dvec2(2.0, 1.0) + dvec2(moved, 0.0)) * z.step.as_dvec2();
                z.swap(corner) + DVec2::Y * f64::from(self.cell_size().y)
            }
            (Layout::Isometric { rows }, _) => {
                let top = dvec2(at.x - at.y, at.x + at.y) * size / 2.0;
                // As in Tiled, half of an odd width is rounded down.
                top + dvec2(f64::from(self.iso_origin(rows)) - f64::from(self.size().x / 2), size.y)
            }
            (Layout::Oblique(skew), _) => (at + DVec2::Y) * size + dvec2(at.y + 1.0, at.x) * skew.as_dvec2(),
            _ => (at + DVec2::Y) * size,
        }
    }

    /// Walks a rectangle of cells in the order of drawing, as runs: a first cell, a step and a count.
    #[inline]
    pub(crate) fn for_each_run(&self, cells: IRect, mut run: impl FnMut(IVec2, IVec2, i32)) {
        if cells.is_empty() {
            return;
        }
        let (first, last, size) = (cells.min, cells.max - 1, cells.max - cells.min);
        match (self.layout, self.zigzag()) {
            (Layout::Isometric { .. }, _) => {
                for sum in first.x + first.y..=last.x + last.y {
                    let (from, to) = (first.x.max(sum - last.y), last.x.min(sum - first.y));
                    run(ivec2(from, sum - from), ivec2(1, -1), to - from + 1);
                }
            }
            (_, Some(z)) if z.stagger.axis == Axis::X => {
                let high = i32::from(z.is_moved(first.x));
                for (y, skip) in (first.y..=last.y).flat_map(|y| [(y, high), (y, 1 - high)]) {
                    run(ivec2(first.x + skip, y), ivec2(2, 0), (size.x - skip + 1) / 2);
                }
            }
            _ => {
                let (left, up) = self.runs_left_and_up();
                let (x, step) = if left { (last.x, -IVec2::X) } else { (first.x, IVec2::X) };
                (0..size.y).for_each(|row| {
                    run(ivec2(x, if up { last.y - row } else { first.y + row }), step, size.x)
                });
            }
        }
    }

    /// A key that sorts cells as [`Grid::for_each_run`] walks them.
    pub(crate) fn rank(&self, cell: IVec2) -> [i32; 3] {
        let (left, up) = self.runs_left_and_up();
        match (self.layout, self.zigzag()) {
            (Layout::Isometric { .. }, _) => [cell.x + cell.y, 0, cell.x],
            (_, Some(z)) if z.stagger.axis == Axis::X => [cell.y, z.is_moved(cell.x).into(), cell.x],
            _ => [if up { -cell.y } else { cell.y }, 0, if left { -cell.x } else { cell.x }],
        }
    }

    #[inline]
    fn runs_left_and_up(&self) -> (bool, bool) {
        let order = if self.zigzag().is_some() { RenderOrder::RightDown } else { self.order };
        let left = matches!(order, RenderOrder::LeftDown | RenderOrder::LeftUp);
        (left, matches!(order, RenderOrder::RightUp | RenderOrder::LeftUp))
    }

    #[inline]
    fn size(&self) -> IVec2 {
        self.tile_size.clamp(IVec2::ONE, IVec2::splat(1 << 20))
    }

    fn iso_origin(&self, rows: i32) -> f32 {
        (i64::from(rows) * i64::from(self.size().x) / 2) as f32
    }

    #[inline]
    fn zigzag(&self) -> Option<Zigzag> {
        let (stagger, side) = match self.layout {
            Layout::Staggered(stagger) => (stagger, 0),
            Layout::Hexagonal(stagger, side) => (stagger, side.clamp(0, 1 << 20)),
            _ => return None,
        };
        let size = if stagger.axis == Axis::Y { self.size() } else { ivec2(self.size().y, self.size().x) };
        let tip = (size.y - side) / 2;
        Some(Zigzag { stagger, step: ivec2(size.x / 2, tip + side).max(IVec2::ONE), tip })
    }

    /// From cells to pixels, for the layouts in which that is one transform.
    fn lattice(&self) -> Option<Affine2> {
        let size = self.size().as_vec2();
        let (matrix, origin) = match self.layout {
            Layout::Orthogonal => (Mat2::from_diagonal(size), 0.0),
            Layout::Isometric { rows } => {
                (Mat2::from_cols(size, vec2(-size.x, size.y)) / 2.0, self.iso_origin(rows))
            }
            Layout::Oblique(skew) => {
                (Mat2::from_cols(size.with_y(skew.y as f32), size.with_x(skew.x as f32)), 0.0)
            }
            Layout::Staggered(_) | Layout::Hexagonal(..) => return None,
        };
        Some(Affine2::from_mat2_translation(matrix, Vec2::X * origin))
    }

    /// Divides last, so that a point on an edge gives a whole number exactly.
    fn to_lattice(self, point: Vec2) -> Vec2 {
        let lattice = self.lattice().unwrap_or_default().as_daffine2();
        let (at, matrix) = (point.as_dvec2() - lattice.translation, lattice.matrix2);
        (dvec2(at.perp_dot(matrix.y_axis), matrix.x_axis.perp_dot(at)) / matrix.determinant())
            .floor()
            .as_vec2()
    }
}

/// Rounds down to a cell, keeping far enough from the ends of `i32` for sums of cells to be safe.
#[inline]
fn floor(cells: Vec2) -> IVec2 {
    let limit = IVec2::splat(TileLayer::MAX_CELL * 2);
    let towards_zero = cells.as_ivec2().clamp(-limit, limit);
    towards_zero - IVec2::from(cells.cmplt(towards_zero.as_vec2()))
}
