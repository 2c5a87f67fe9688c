//! Measuring and shaping with an outline font.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use glam::Vec2;
use harfrust::unicode::{compose, script};
use harfrust::{Buffer, Direction, Font, Script, ShapeOptions, ShapePlan, ShaperFont};

use super::unicode::Unicode;
use super::{Cut, raster};
use crate::text::face::{Face, Glyph, Metrics, Picture};
use crate::text::rules::Rules;

const NATURAL_SIZE: u8 = 16;

pub(super) struct OutlineFace {
    font: Font,
    metrics: Metrics,
    /// The length of one of the font's own units, at the natural size.
    unit: f32,
    /// One for each script and direction met so far. A plan costs far more than shaping a line.
    plans: Mutex<Vec<ShapePlan>>,
}

impl OutlineFace {
    pub fn new(font: &Font, cut: Cut) -> Self {
        let weight = cut.weight.map(|weight| ("wght", f32::from(weight)));
        let font = font.instance_builder().variations(weight).build();
        let size = f32::from(cut.pixel_size.unwrap_or(NATURAL_SIZE));
        let unit = size / f32::from(font.units_per_em());
        let line = font.metrics().h_line().map(|line| [line.ascender, -line.descender, line.line_gap]);
        let line = line.map(|line| line.map(|length| (length.to_f32() * unit).max(0.0)));
        let [above, below, gap] = line.filter(|line| line[0] > 0.0).unwrap_or([size, size / 4.0, 0.0]);
        let mut metrics =
            Metrics::new(size, above + gap / 2.0, above + below + gap, cut.pixel_size.is_some());
        (metrics.ascent, metrics.line) = (metrics.align(metrics.ascent), metrics.align(metrics.line));
        Self { font, metrics, unit, plans: Mutex::default() }
    }

    fn has(&self, code: u32) -> bool {
        self.font.charmap().map_unicode(code).is_some_and(|glyph| glyph.to_u32() != 0)
    }

    /// Shapes a run that is all in one script.
    fn shape_script(
        &self,
        text: &str,
        run: Range<usize>,
        way: Direction,
        script: Script,
        out: &mut Vec<Glyph>,
    ) {
        let mut plans = self.plans.lock().unwrap_or_else(PoisonError::into_inner);
        let known = plans.iter().position(|plan| (plan.direction(), plan.script()) == (way, Some(script)));
        let index = known.unwrap_or_else(|| {
            plans.push(ShapePlan::new(&self.font, way, Some(script), None, &[]));
            plans.len() - 1
        });
        let mut buffer = Buffer::new();
        buffer.push_str(&text[run.clone()]);
        buffer.set_pre_context(&text[..run.start]);
        buffer.set_post_context(&text[run.end..]);
        buffer.set_direction(way);
        buffer.set_script(Some(script));
        let options = ShapeOptions::new().plan(Some(&plans[index]));
        // Only a font whose rules never end fails, and then the run is left out.
        if harfrust::shape(&ShaperFont::new(&self.font), &mut buffer, options).is_err() {
            return;
        }
        if way == Direction::RightToLeft {
            buffer.reverse();
        }
        let length = |units: i32| self.metrics.align(units as f32 * self.unit);
        out.extend(buffer.glyph_infos().iter().zip(buffer.glyph_positions()).map(|(info, place)| Glyph {
            id: info.glyph_id,
            start: run.start as u32 + info.cluster,
            advance: length(place.x_advance),
            offset: Vec2::new(length(place.x_offset), -length(place.y_offset)),
            ..Glyph::default()
        }));
    }
}

impl Face for OutlineFace {
    fn metrics(&self) -> &Metrics {
        &self.metrics
    }

    fn covers(&self, letter: char, marks: &str) -> bool {
        let letter = if letter.is_whitespace() { ' ' } else { letter }.into();
        let marks = || marks.chars().map(u32::from);
        marks().try_fold(letter, compose).is_some_and(|composed| self.has(composed))
            || (self.has(letter) && marks().all(|mark| self.has(mark)))
    }

    fn shape(&self, text: &str, run: Range<usize>, right_to_left: bool, glyphs: &mut Vec<Glyph>) {
        let way = if right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        // Digits, spaces and marks go with the script around them.
        let (mut start, mut present) = (run.start, Script::COMMON);
        for (index, letter) in text[run.clone()].char_indices() {
            let own = script(letter.into());
            if own != present && ![Script::COMMON, Script::INHERITED, Script::UNKNOWN].contains(&own) {
                if present != Script::COMMON {
                    self.shape_script(text, start..run.start + index, way, present, glyphs);
                    start = run.start + index;
                }
                present = own;
            }
        }
        // Fonts often kern digits only under Latin.
        let last = if present == Script::COMMON { Script::LATIN } else { present };
        self.shape_script(text, start..run.end, way, last, glyphs);
    }

    fn rasterise(&self, glyph: u32, zoom: f32, shift: f32) -> Option<Picture> {
        raster::picture(&self.font, glyph, self.unit * zoom, shift, self.metrics.pixelated)
    }

    fn rules(&self) -> Option<&'static dyn Rules> {
        Some(&Unicode)
    }
}
