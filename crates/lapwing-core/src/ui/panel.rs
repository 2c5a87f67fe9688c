use lapwing_draw::{Canvas, Color, IRect, IVec2, Image, Pixels, Rect, Vec2};

/// A nine-slice picture, which fits any area: its corners keep their size, and its edges and middle stretch.
#[derive(Clone, Debug)]
pub struct Panel {
    /// Row by row.
    slices: [Image; 9],
}

impl Panel {
    /// From an image whose border is this many pixels wide on every side.
    pub fn new(image: &Image, border: u16) -> Self {
        Self::with_borders(image, [border; 4])
    }

    /// From an image with borders of different widths: left, top, right and bottom. They are narrowed
    /// if they leave no pixel between them.
    pub fn with_borders(image: &Image, borders: [u16; 4]) -> Self {
        let ([left, top, right, bottom], size) = (borders.map(i32::from), image.size().as_ivec2());
        let near = IVec2::new(left, top).min(size - 1).max(IVec2::ZERO);
        let cuts = [IVec2::ZERO, near, (size - IVec2::new(right, bottom)).max(near + 1), size];
        let slice = |index: usize| {
            let corner = |step: usize| IVec2::new(cuts[index % 3 + step].x, cuts[index / 3 + step].y);
            image.region(IRect { min: corner(0), max: corner(1) })
        };
        Self { slices: std::array::from_fn(slice) }
    }

    /// A plate with round corners and a line around it, lit from above.
    pub fn raised(fill: Color, edge: Color) -> Self {
        Self::rounded(fill, edge, lit(fill, 0.25), fill.mix(edge, 0.3))
    }

    /// A hollow with round corners and a line around it.
    pub fn sunken(fill: Color, edge: Color) -> Self {
        Self::rounded(fill, edge, fill.mix(edge, 0.3), fill)
    }

    fn rounded(fill: Color, edge: Color, top: Color, bottom: Color) -> Self {
        const ROWS: [&[u8; 7]; 7] =
            [b"..eee..", b".ettte.", b"etfffte", b"efffffe", b"ebfffbe", b".ebbbe.", b"..eee.."];
        let color = |x: u32, y: u32| match ROWS[y as usize][x as usize] {
            b'e' => edge,
            b't' => top,
            b'f' => fill,
            b'b' => bottom,
            _ => Color::CLEAR,
        };
        Self::new(&Image::new(Pixels::from_fn((7, 7), color)), 3)
    }

    /// Draws it over an area. In one too small for its corners, they shrink.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (near, far) = (self.slices[0].size(), self.slices[8].size());
        let fit = (area.size() / (near + far).max(Vec2::ONE)).min(Vec2::ONE).max(Vec2::ZERO);
        let cuts = [area.min, area.min + near * fit, area.max - far * fit, area.max];
        for (index, slice) in self.slices.iter().enumerate() {
            let corner = |step: usize| Vec2::new(cuts[index % 3 + step].x, cuts[index / 3 + step].y);
            canvas.stretched(slice, Rect { min: corner(0), max: corner(1) }, Color::WHITE);
        }
    }
}

fn lit(color: Color, share: f32) -> Color {
    color.mix(Color { a: color.a, ..Color::WHITE }, share)
}
