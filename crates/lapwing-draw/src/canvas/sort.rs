//! Y-sorting.

use std::mem;

use super::{Batch, Canvas, Pen};
use crate::{Quad, Shapes};

/// What a y-sorted scope has drawn so far, and memory for putting it in order.
#[derive(Debug, Default)]
pub(super) struct Sorter {
    pub active: bool,
    /// Where each run of quads with one batch ends.
    pub batches: Vec<(usize, Batch)>,
    /// For each quad: its foot in the high half, in a form that sorts as an integer, and its index.
    keys: Vec<u64>,
    spare_keys: Vec<u64>,
    /// While a scope is active, the list's own quads wait here.
    spare_quads: Vec<Quad>,
}

impl Sorter {
    pub fn clear(&mut self) {
        self.active = false;
        self.batches.clear();
        self.keys.clear();
        self.spare_quads.clear();
    }

    #[inline]
    pub fn note(&mut self, foot: f32) {
        // Adding zero makes -0 tie with 0.
        let bits = (foot + 0.0).to_bits();
        let ordered = bits ^ ((bits as i32 >> 31) as u32 | 1 << 31);
        self.keys.push(u64::from(ordered) << 32 | self.keys.len() as u64);
    }

    /// Puts the runs from `first` on in the order of their layers, which then settles their ties,
    /// and moves them all to one layer.
    pub fn flatten(&mut self, first: usize, layer: i32, quads: &mut [Quad]) {
        if !self.batches[first..].is_sorted_by_key(|run| run.1.layer) {
            let start = self.batches[..first].last().map_or(0, |run| run.0);
            let mut from = start;
            let ranges = |(end, batch)| (mem::replace(&mut from, end) - start..end - start, batch);
            let mut runs: Vec<_> = self.batches.drain(first..).map(ranges).collect();
            runs.sort_by_key(|run| run.1.layer);
            let (old_quads, old_keys) = (quads[start..].to_vec(), self.keys.split_off(start));
            for (run, batch) in runs {
                for old in run {
                    quads[self.keys.len()] = old_quads[old];
                    self.keys.push(old_keys[old] >> 32 << 32 | self.keys.len() as u64);
                }
                self.batches.push((self.keys.len(), batch));
            }
        }
        self.batches[first..].iter_mut().for_each(|run| run.1.layer = layer);
    }

    fn sort(&mut self) {
        const BITS: u32 = 11;
        let digit = |key: u64, pass: u32| (key >> (32 + BITS * pass)) as usize & ((1 << BITS) - 1);
        if self.keys.len() < 1024 {
            return self.keys.sort_unstable();
        }
        let mut counts = [[0u32; 1 << BITS]; 3];
        for &key in &self.keys {
            (0..3).for_each(|pass| counts[pass as usize][digit(key, pass)] += 1);
        }
        self.spare_keys.resize(self.keys.len(), 0);
        for (pass, places) in (0..).zip(&mut counts) {
            if places[digit(self.keys[0], pass)] as usize == self.keys.len() {
                continue;
            }
            places.iter_mut().fold(0, |start, place| start + mem::replace(place, start));
            for &key in &self.keys {
                let place = &mut places[digit(key, pass)];
                self.spare_keys[*place as usize] = key;
                *place += 1;
            }
            mem::swap(&mut self.keys, &mut self.spare_keys);
        }
    }
}

impl Canvas {
    /// Draws things in the order of their feet, so that what stands lower is in front. The foot of
    /// a sprite, shape or tile is its bottom edge. Ties keep the order in which they were drawn.
    pub fn y_sorted(&mut self, draw: impl FnOnce(&mut Self)) {
        if self.sorter.active {
            return draw(self);
        }
        self.close_batch();
        mem::swap(&mut self.list.quads, &mut self.sorter.spare_quads);
        (self.sorter.active, self.open) = (true, 0);
        self.scope(Pen { foot: [0.0, 1.0, 0.0], ..self.pen }, draw);
        self.close_batch();
        mem::swap(&mut self.list.quads, &mut self.sorter.spare_quads);
        self.append_sorted();
    }

    /// Within [`Canvas::y_sorted`], draws several things as one whose foot is at `y`: a person with
    /// a shadow and a sword, or a bird above the ground.
    pub fn standing_at(&mut self, y: f32, draw: impl FnOnce(&mut Self)) {
        let [_, b, c] = self.pen.foot;
        self.scope(Pen { foot: [0.0, 0.0, y * b + c], ..self.pen }, draw);
    }

    fn append_sorted(&mut self) {
        let mut sorter = mem::take(&mut self.sorter);
        sorter.sort();
        let index = |key: &u64| *key as u32 as usize;
        let mut start = self.list.quads.len();
        self.list.quads.extend(sorter.keys.iter().map(|key| sorter.spare_quads[index(key)]));
        self.open = self.list.quads.len();
        if let [(_, batch)] = sorter.batches[..] {
            self.command(batch, Shapes::Quads(start..self.open));
        } else {
            let batches = &sorter.batches;
            let batch = |key: &u64| batches[batches.partition_point(|&(end, _)| end <= index(key))].1;
            for run in sorter.keys.chunk_by(|a, b| batch(a) == batch(b)) {
                self.command(batch(&run[0]), Shapes::Quads(start..start + run.len()));
                start += run.len();
            }
        }
        sorter.clear();
        self.sorter = sorter;
    }
}
