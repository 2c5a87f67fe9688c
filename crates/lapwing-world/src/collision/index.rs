use lapwing_draw::{IRect, IVec2, Rect};
use rustc_hash::FxHashMap;

/// Finds which of many fixed rectangles are near an area.
#[derive(Clone, Debug, Default)]
pub(crate) struct Index {
    areas: Vec<Rect>,
    buckets: FxHashMap<IVec2, Vec<u32>>,
    /// Those that would fill too many buckets, and so are always looked at.
    large: Vec<u32>,
}

impl Index {
    const BUCKET_SIDE: f32 = 128.0;
    const MOST_BUCKETS: u64 = 64;

    pub fn new(areas: Vec<Rect>) -> Self {
        let mut index = Self::default();
        for (item, &area) in (0..).zip(&areas) {
            match Self::buckets(area) {
                Some(buckets) => {
                    buckets.points().for_each(|at| index.buckets.entry(at).or_default().push(item))
                }
                None => index.large.push(item),
            }
        }
        Self { areas, ..index }
    }

    /// Calls `each` once with the place of every rectangle that overlaps or touches the area.
    pub fn near(&self, area: Rect, mut each: impl FnMut(usize)) {
        let touches =
            |item: usize| (self.areas[item].min.cmple(area.max) & area.min.cmple(self.areas[item].max)).all();
        let Some(buckets) = Self::buckets(area) else {
            return (0..self.areas.len()).filter(|&item| touches(item)).for_each(each);
        };
        self.large.iter().map(|&item| item as usize).filter(|&item| touches(item)).for_each(&mut each);
        for (at, items) in buckets.points().filter_map(|at| Some((at, self.buckets.get(&at)?))) {
            // A rectangle that is in several of the buckets counts in the first of them only.
            let first_here = |item: usize| Self::bucket(self.areas[item].min).max(buckets.min) == at;
            items
                .iter()
                .map(|&item| item as usize)
                .filter(|&item| touches(item) && first_here(item))
                .for_each(&mut each);
        }
    }

    fn bucket(point: lapwing_draw::Vec2) -> IVec2 {
        (point / Self::BUCKET_SIDE).as_ivec2()
    }

    fn buckets(area: Rect) -> Option<IRect> {
        let buckets =
            IRect { min: Self::bucket(area.min), max: Self::bucket(area.max).saturating_add(IVec2::ONE) };
        let count = u64::from(buckets.size().x) * u64::from(buckets.size().y);
        (1..=Self::MOST_BUCKETS).contains(&count).then_some(buckets)
    }
}
