//! One sort for the whole crate. The standard library's adds several kilobytes to a web build for each
//! type and comparison that it is used with.

use std::cmp::Ordering;

/// A stable sort.
#[doc(hidden)]
pub fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    if items.is_sorted_by(|a, b| compare(a, b).is_le()) {
        return;
    }
    let mut sources = order(items.len(), &|a, b| compare(&items[a], &items[b]));
    // Each cycle of the permutation is followed once, and marked as done by pointing at itself.
    for start in 0..items.len() {
        let mut place = start;
        while sources[place] != start {
            let source = std::mem::replace(&mut sources[place], place);
            if source == place {
                break;
            }
            items.swap(place, source);
            place = source;
        }
        sources[place] = place;
    }
}

#[inline(never)]
fn order(length: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indexes: Vec<usize> = (0..length).collect();
    indexes.sort_unstable_by(|&a, &b| compare(a, b).then(a.cmp(&b)));
    indexes
}

#[test]
fn sorts_as_the_standard_library_does() {
    for length in 0..200u32 {
        let mut items: Vec<_> =
            (0..length).map(|i| (((i + length).wrapping_mul(2_654_435_761) >> 9) % 17, i)).collect();
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0);
        sort_by(&mut items, |a, b| a.0.cmp(&b.0));
        assert_eq!(items, expected);
    }
}
