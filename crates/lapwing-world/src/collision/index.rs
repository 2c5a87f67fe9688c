use lapwing_draw::{IVec2, Rect, Vec2};

/// Finds which of many fixed rectangles are near an area. It is quick enough to build on every tick.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    areas: Vec<Rect>,
    /// Buckets for each pixel.
    scale: f32,
    /// Where each slot's entries start, and then where the last one's end. Buckets share slots.
    starts: Vec<u32>,
    /// A rectangle's place, and one bucket that it is in.
    entries: Vec<(u32, IVec2)>,
    /// Those that would fill too many buckets, and so are always looked at.
    large: Vec<u32>,
}

impl Index {
    const MOST_BUCKETS: i64 = 256;

    pub fn new(areas: Vec<Rect>) -> Self {
        // Buckets are a few times as wide as a typical rectangle, which a few huge ones do not change.
        let magnitude = |area: &Rect| u64::from((area.size().max_element() as u32).clamp(8, 1 << 16).ilog2());
        let typical = areas.iter().map(magnitude).sum::<u64>() / areas.len().max(1) as u64;
        let starts = vec![0; (areas.len() * 2).next_power_of_two() + 1];
        let mut index = Self { scale: 1.0 / (8 << typical) as f32, starts, ..Self::default() };
        let mut entries = Vec::with_capacity(areas.len() * 2);
        for (item, &area) in (0..).zip(&areas) {
            if !index.buckets(area, |at| entries.push((item, at))) {
                index.large.push(item);
            }
        }
        for &(_, at) in &entries {
            let slot = index.slot(at);
            index.starts[slot] += 1;
        }
        (1..index.starts.len()).for_each(|slot| index.starts[slot] += index.starts[slot - 1]);
        index.entries = vec![(0, IVec2::ZERO); entries.len()];
        for &entry in entries.iter().rev() {
            let slot = index.slot(entry.1);
            index.starts[slot] -= 1;
            index.entries[index.starts[slot] as usize] = entry;
        }
        Self { areas, ..index }
    }

    /// The rectangle in a place.
    pub fn area(&self, item: usize) -> Rect {
        self.areas[item]
    }

    /// Calls `each` once with the place of every rectangle that overlaps or touches the area.
    pub fn near(&self, area: Rect, mut each: impl FnMut(usize)) {
        if self.areas.is_empty() {
            return;
        }
        let touches = |&item: &usize| {
            (self.areas[item].min.cmple(area.max) & area.min.cmple(self.areas[item].max)).all()
        };
        let few = self.buckets(area, |at| {
            let slot = self.slot(at);
            for &(item, bucket) in &self.entries[self.starts[slot] as usize..self.starts[slot + 1] as usize] {
                let item = item as usize;
                // A rectangle that is in several of the buckets counts in the first of them only.
                if bucket == at && touches(&item) && self.bucket(self.areas[item].min.max(area.min)) == at {
                    each(item);
                }
            }
        });
        if few {
            self.large.iter().map(|&item| item as usize).filter(touches).for_each(each);
        } else {
            (0..self.areas.len()).filter(touches).for_each(each);
        }
    }

    fn bucket(&self, point: Vec2) -> IVec2 {
        (point * self.scale).as_ivec2()
    }

    fn slot(&self, bucket: IVec2) -> usize {
        (bucket.x as u32).wrapping_add((bucket.y as u32).wrapping_mul(0x9e37_79b1)) as usize
            & (self.starts.len() - 2)
    }

    /// Visits the buckets of an area, unless they are too many.
    #[inline]
    fn buckets(&self, area: Rect, mut each: impl FnMut(IVec2)) -> bool {
        let (min, max) = (self.bucket(area.min), self.bucket(area.max));
        let side = |min: i32, max: i32| (i64::from(max) - i64::from(min) + 1).clamp(0, i32::MAX.into());
        let (columns, rows) = (side(min.x, max.x), side(min.y, max.y));
        let few = (1..=Self::MOST_BUCKETS).contains(&(columns * rows));
        for row in 0..if few { rows as i32 } else { 0 } {
            (0..columns as i32).for_each(|column| each(min + IVec2::new(column, row)));
        }
        few
    }
}
