//! Drawing tile layers and single tiles.

use glam::{Affine2, DAffine2, DVec2, Vec2};

use super::Canvas;
use crate::{Color, Fill, Image, Quad, Shapes, Tile, TileDraw, TileLayer, TileSet, TileStyle};

impl Canvas {
    /// Draws a tile layer. The cost follows what is in view, not the size of the layer.
    ///
    /// Within [`Canvas::y_sorted`], each tile is sorted by the bottom edge of its cell.
    pub fn tiles(&mut self, layer: &TileLayer, style: TileStyle) {
        let (color, fill) = self.tile_paint(style);
        let transform = self.precise(Affine2::from_translation(style.offset));
        let area = transform.matrix2.determinant().abs();
        if color == 0 || self.pen.batch.clip.is_empty() || !transform.is_finite() || area < 1e-9 {
            return;
        }
        let draw = TileDraw { layer: layer.clone(), transform, color, fill, time_ms: style.time_ms };
        if self.sorter.active {
            draw.visit(self.pen.batch.clip, |quad, foot| {
                self.push_tile(layer.tileset(), quad, foot + style.offset)
            });
        } else {
            self.close_batch();
            self.command(self.pen.batch, Shapes::Tiles(self.list.tiles.len()));
            self.list.tiles.push(draw);
        }
    }

    /// Draws one tile outside any grid. `place` puts the square from 0,0 to 1,1 where its picture
    /// goes: see [`TileArt::place`](crate::TileArt::place). It is sorted by `foot`.
    pub fn tile(&mut self, tileset: &TileSet, tile: Tile, place: Affine2, foot: Vec2, style: TileStyle) {
        if let Some(source) = tileset.source(tileset.frame(tile.id(), style.time_ms)) {
            let quad = self.tile_quad(place, source.source, source.texture, style);
            self.push_tile(tileset, quad, foot + style.offset);
        }
    }

    /// Draws an image as Tiled draws an image layer: with its top left corner at the style's offset,
    /// tinted as tiles are, and joining its neighbours exactly at any zoom.
    pub fn backdrop(&mut self, image: &Image, style: TileStyle) {
        if image.size().min_element() > 0.0 {
            let slot = self.slots.of_image(image, &mut self.list.textures);
            let quad = self.tile_quad(Affine2::from_scale(image.size()), image.source, slot, style);
            self.push(quad, style.offset + image.size());
        }
    }

    fn tile_quad(&self, place: Affine2, source: [u16; 4], texture: u32, style: TileStyle) -> Quad {
        let (color, fill) = self.tile_paint(style);
        let mut place = self.precise(Affine2::from_translation(style.offset) * place);
        // Tiled samples at the very centre of a pixel. A picture that is placed or scaled freely makes up
        // for the way from there to the sample point, all but enough to settle ties.
        let whole = |axis: DVec2, texels: u16| axis.abs().max_element() % f64::from(texels) == 0.0;
        if !(crate::tiles::is_exact(place)
            && whole(place.x_axis, source[2])
            && whole(place.y_axis, source[3]))
        {
            place.translation -= f64::from(0.5 - crate::SAMPLE_POINT) * 0.875;
        }
        crate::tiles::seamless(place, source, color, Quad::paint(texture, fill))
    }

    /// Adds a quad whose texture is counted among the tileset's.
    fn push_tile(&mut self, tileset: &TileSet, quad: Quad, foot: Vec2) {
        let texture = &tileset.textures()[(quad.paint >> 8) as usize];
        let slot = self.slots.of_texture(texture, &mut self.list.textures);
        self.push(Quad { paint: Quad::paint(slot, quad.fill()), ..quad }, foot);
    }

    fn tile_paint(&self, style: TileStyle) -> (u32, Fill) {
        let fill = if style.tint == Color::WHITE { Fill::Nearest } else { Fill::TiledTint };
        (style.tint.faded(self.pen.opacity * style.opacity.clamp(0.0, 1.0)).premultiplied(), fill)
    }

    /// Far from the origin, single precision cannot place the edges of tiles to a pixel.
    fn precise(&self, place: Affine2) -> DAffine2 {
        self.pen.transform().as_daffine2() * place.as_daffine2()
    }
}
