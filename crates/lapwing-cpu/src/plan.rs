//! What is worked out once for a picture, and read by all its bands.

use std::ops::Range;

use lapwing_draw::{DrawList, IRect, Quad, Shapes, TileDraw};

use crate::tiles::{Rulers, Upright};

/// A band of about this many pixels stays in a core's second-level cache.
const BAND_PIXELS: u32 = 60 << 10;
/// A picture that costs less than blending this many pixels is done before a thread could help.
const HEAVY: f32 = 2e6;
/// Setting up a quad costs about as much as blending this many pixels.
const QUAD_COST: f32 = 200.0;
/// The quads of a layer with more cells than this in view are not stored.
const MOST_STORED_CELLS: f32 = 32_768.0;

#[derive(Default)]
pub struct Plan {
    area: IRect,
    band_height: u32,
    cost: f32,
    /// The bands that each of the list's quads may touch.
    pub reach: Vec<Reach>,
    /// How to draw each of the list's tile layers.
    pub layers: Vec<Way>,
    pub tile_quads: Vec<Quad>,
    pub tile_reach: Vec<Reach>,
    pub rulers: Rulers,
}

/// The numbers of a first and a last band.
pub type Reach = [u8; 2];

/// How a tile layer is drawn.
#[derive(Clone)]
pub enum Way {
    /// From its cells, which line up with the target's rows and columns.
    Upright(Upright),
    /// From its cells, at an angle.
    Turned,
    /// As these of [`Plan::tile_quads`], so that a tall tile is not found again for every band.
    Stored(Range<usize>),
    /// As quads that each band finds for itself.
    Streamed,
}

impl Plan {
    /// Plans to draw `area` of a list. Nothing in it depends on the machine.
    pub fn make(&mut self, list: &DrawList, area: IRect) {
        let size = area.size();
        self.area = area;
        self.band_height = (BAND_PIXELS / size.x).clamp(16, 64).max(size.y.div_ceil(256));
        self.cost = size.element_product() as f32 / 2.0;
        self.tile_quads.clear();
        self.rulers.clear();
        self.layers.clear();
        self.layers.resize(list.tiles().len(), Way::Streamed);
        for command in list.commands() {
            if let Shapes::Tiles(index) = command.shapes {
                self.layers[index] = self.way(&list.tiles()[index], command.clip.intersection(area));
            }
        }
        self.cost += measure(list.quads(), area, self.band_height, &mut self.reach);
        self.cost += measure(&self.tile_quads, area, self.band_height, &mut self.tile_reach);
    }

    pub fn band_height(&self) -> usize {
        self.band_height as usize
    }

    pub fn pixels(&self) -> usize {
        self.area.size().element_product() as usize
    }

    /// Whether it is worth waking other threads for.
    pub fn is_heavy(&self) -> bool {
        self.cost > HEAVY && self.area.size().y > self.band_height
    }

    fn way(&mut self, tiles: &TileDraw, clip: IRect) -> Way {
        let cells = tiles.cells(clip).size().as_vec2().element_product();
        let (pixels, matrix) = (clip.size().element_product() as f32, tiles.transform.matrix2);
        if !tiles.layer.is_plain() && cells <= MOST_STORED_CELLS {
            let first = self.tile_quads.len();
            tiles.quads(clip, |quad| self.tile_quads.push(quad));
            return Way::Stored(first..self.tile_quads.len());
        }
        self.cost += pixels + cells * 20.0;
        if !tiles.layer.is_plain() {
            Way::Streamed
        } else if matrix.x_axis.y == 0.0 && matrix.y_axis.x == 0.0 {
            Way::Upright(self.rulers.measure(tiles, clip))
        } else {
            self.cost += pixels * 4.0;
            Way::Turned
        }
    }
}

/// Notes the bands that each quad may touch, and returns what they all cost.
fn measure(quads: &[Quad], area: IRect, band_height: u32, reach: &mut Vec<Reach>) -> f32 {
    let (top, per_row) = (area.min.y as f32, 1.0 / band_height as f32);
    reach.clear();
    reach.extend(quads.iter().map(|quad| {
        let (a, b) = (quad.x_axis.y, quad.y_axis.y);
        let (middle, half) = (quad.origin.y + (a + b) / 2.0 - top, (a.abs() + b.abs()) / 2.0);
        // A row is sampled near its middle, so a quad that only just enters a band misses it. The
        // factor allows for the rounding of far-off corners.
        let half = half * (1.0 + 1e-6) - 0.25;
        [((middle - half) * per_row) as u8, ((middle + half) * per_row) as u8]
    }));
    let set_up = quads.len() as f32 * QUAD_COST;
    if set_up > HEAVY {
        return set_up;
    }
    let size = area.size().as_vec2();
    let weight = |quad: &Quad| match (quad.texture(), quad.x_axis.y == 0.0) {
        (Some(_), false) => 4.0,
        _ => 1.0,
    };
    set_up
        + quads
            .iter()
            .map(|quad| quad.bounds().size().min(size).element_product() * weight(quad))
            .sum::<f32>()
}
