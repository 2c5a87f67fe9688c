//! Layers that are turned or sheared.

use lapwing_draw::{DAffine2, DVec2, IRect, IVec2, SAMPLE_POINT, Tile, TileDraw};

use super::{Art, Cursor};
use crate::band::Band;
use crate::round::{floor, pieces, points_around};
use crate::simd::{BLOCK, Paint, Plane, SIDE};

/// The cells in a patch of this size share one [`Plane`], so that they agree on every pixel.
const PATCH: IVec2 = IVec2::new(256, 64);
/// With fewer pixels than this for each cell to visit, it is quicker to start from the pixels.
const PIXELS_PER_CELL: f32 = 12.0;

impl<'a> Band<'a> {
    pub fn turned_tiles(&mut self, tiles: &'a TileDraw) {
        let (mut art, paint) =
            (Art::new(tiles, self.scene.offscreen), Paint::new(self.blend, tiles.fill, tiles.color));
        // From here on, a pixel is the whole point that names it.
        let place = DAffine2::from_translation(DVec2::splat(-f64::from(SAMPLE_POINT))) * tiles.transform;
        let (back, size) = (place.matrix2.inverse(), art.size.as_dvec2());
        let sides = (place.matrix2.x_axis * size.x, place.matrix2.y_axis * size.y);
        pieces(self.clip, PATCH, |patch| {
            let (corner, span) = (back * (patch.min.as_dvec2() - place.translation), patch.size().as_dvec2());
            let mut cells =
                points_around(corner / size, back.x_axis * span.x / size, back.y_axis * span.y / size);
            (cells.min, cells.max) = (cells.min - 1, cells.max + 1);
            let cells = cells.intersection(tiles.layer.extent());
            if cells.size().as_vec2().element_product() * PIXELS_PER_CELL > PATCH.x as f32 * span.y as f32 {
                let steps = (back.x_axis / size, back.y_axis / size);
                return pieces(patch, BLOCK, |piece| {
                    let corner = back * (piece.min.as_dvec2() - place.translation) / size;
                    self.pixel_by_pixel(piece, corner, steps, tiles, &mut art, paint);
                });
            }
            let (plane, base) = Plane::new(corner, back);
            tiles.layer.for_each(cells, |cell, tile| {
                let first = cell.as_dvec2() * size;
                // Wider than the plane's error, which alone decides what the cell covers.
                let mut area = points_around(place.transform_point2(first) - 1.0 / 16.0, sides.0, sides.1);
                area.max += 1;
                let area = area.intersection(patch);
                let Some(texels) = art.texels(tile).filter(|_| !area.is_empty()) else { return };
                pieces(area, BLOCK, |piece| {
                    let within = IRect { min: piece.min - patch.min, max: piece.max - patch.min };
                    if self.scene.kernels.turn(
                        self.block,
                        within,
                        &plane,
                        (first - base).as_vec2(),
                        &texels,
                        false,
                    ) {
                        self.lay_block(piece, paint);
                    }
                });
            });
        });
    }

    /// Looks up the cell of each pixel. `corner` and `steps` are measured in cells.
    #[inline(never)]
    fn pixel_by_pixel(
        &mut self,
        area: IRect,
        corner: DVec2,
        steps: (DVec2, DVec2),
        tiles: &TileDraw,
        art: &mut Art,
        paint: Paint,
    ) {
        // With 32 bits of fraction.
        let fixed = |cells: DVec2| cells.to_array().map(|cells| (cells * (1u64 << 32) as f64) as i64);
        let (pixels, stride) = self.block.cleared(area.size());
        let (mut cursor, mut found) = (Cursor::new(&tiles.layer), [(Tile::EMPTY, 0u8); SIDE]);
        let step = fixed(steps.0);
        for (row, y) in pixels.chunks_exact_mut(stride).zip(0..) {
            let start = corner + steps.1 * f64::from(y);
            let base = IVec2::new(floor(start.x), floor(start.y));
            let start = fixed(start - base.as_dvec2());
            let place =
                |x: u8| [0, 1].map(|axis| start[axis].wrapping_add(step[axis].wrapping_mul(x.into())));
            let mut count = 0;
            for x in 0..area.size().x as u8 {
                let tile = Tile(cursor.get(base.wrapping_add(place(x).map(|at| (at >> 32) as i32).into())));
                found[count % SIDE] = (tile, x);
                count += usize::from(tile != Tile::EMPTY);
            }
            for &(tile, x) in &found[..count] {
                let Some(texels) = art.texels(tile) else { continue };
                let within = [0, 1].map(|axis| {
                    ((i64::from(place(x)[axis] as u32) * i64::from(art.size[axis])) >> 32) as i32
                });
                row[usize::from(x)] = texels.get(within.into());
            }
        }
        self.lay_block(area, paint);
    }
}
