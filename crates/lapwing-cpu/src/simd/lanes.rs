//! Arithmetic on eight pixels at once.

use fearless_simd::{i32x8, mask32x8, prelude::*, u8x32, u16x16, u32x8};

/// The pixels in a vector.
pub const LANES: usize = 8;

/// Eight premultiplied `0xAARRGGBB` pixels.
pub type Eight<S> = u32x8<S>;
/// Two channels of each of eight pixels, with room for a product.
pub type Pairs<S> = u16x16<S>;

/// The numbers from 0 to 7.
#[inline(always)]
pub fn counting<S: Simd>(simd: S) -> i32x8<S> {
    i32x8::load_array(simd, [0, 1, 2, 3, 4, 5, 6, 7])
}

/// True in the first `count` lanes.
#[inline(always)]
pub fn first<S: Simd>(simd: S, count: usize) -> mask32x8<S> {
    counting(simd).simd_lt(count as i32)
}

/// The pixels where the mask is true, and clear ones elsewhere.
#[inline(always)]
pub fn only<S: Simd>(pixels: Eight<S>, mask: mask32x8<S>) -> Eight<S> {
    pixels & mask.to_vector().bitcast::<Eight<S>>()
}

/// The first eight pixels, with clear ones for those that are missing.
#[inline(always)]
pub fn load<S: Simd>(simd: S, pixels: &[u32]) -> Eight<S> {
    #[cold]
    fn padded(pixels: &[u32]) -> [u32; LANES] {
        std::array::from_fn(|i| pixels.get(i).copied().unwrap_or(0))
    }
    match pixels.first_chunk() {
        Some(eight) => Eight::load_array_ref(simd, eight),
        None => Eight::load_array(simd, padded(pixels)),
    }
}

/// Stores as many pixels as there is room for.
#[inline(always)]
pub fn store<S: Simd>(eight: Eight<S>, pixels: &mut [u32]) {
    #[cold]
    fn cut(eight: [u32; LANES], pixels: &mut [u32]) {
        pixels.copy_from_slice(&eight[..pixels.len()]);
    }
    match pixels.first_chunk_mut() {
        Some(room) => eight.store_array(room),
        None => cut(eight.to_array(), pixels),
    }
}

/// The pixels at these indices.
#[inline(always)]
pub fn gather<S: Simd>(simd: S, data: &[u32], indices: i32x8<S>) -> Eight<S> {
    let [a, b, c, d, e, f, g, h] = indices.bitcast::<Eight<S>>().to_array();
    let at = |index: u32| data[index as usize];
    Eight::load_array(simd, [at(a), at(b), at(c), at(d), at(e), at(f), at(g), at(h)])
}

/// Blue with red, and green with alpha.
#[inline(always)]
pub fn split<S: Simd>(pixels: Eight<S>) -> (Pairs<S>, Pairs<S>) {
    let pairs: Pairs<S> = pixels.bitcast();
    (pairs & 0xff, pairs >> 8)
}

/// The reverse of [`split`], from the high byte of each channel.
#[inline(always)]
fn join_high<S: Simd>(even: Pairs<S>, odd: Pairs<S>) -> Eight<S> {
    ((even >> 8) | (odd & 0xff00)).bitcast()
}

/// The reverse of [`split`] for products of two channels: each is divided by 255 and rounded.
#[inline(always)]
pub fn join_products<S: Simd>(even: Pairs<S>, odd: Pairs<S>) -> Eight<S> {
    (by_255(even) | (by_255(odd) << 8)).bitcast()
}

#[inline(always)]
fn by_255<S: Simd>(products: Pairs<S>) -> Pairs<S> {
    let products = products + 128;
    if !cfg!(target_feature = "sse2") {
        return (products + (products >> 8)) >> 8;
    }
    // The same numbers, written so that the compiler finds the one instruction that x86 has for it.
    let mut lanes = products.to_array();
    for lane in &mut lanes {
        *lane = ((u32::from(*lane) * 257) >> 16) as u16;
    }
    Pairs::load_array(products.simd, lanes)
}

/// Each pixel's alpha, for both channels of its pair.
#[inline(always)]
pub fn alpha<S: Simd>(pixels: Eight<S>) -> Pairs<S> {
    twice(pixels >> 24)
}

/// A number for each pixel, for both channels of its pair.
#[inline(always)]
pub fn twice<S: Simd>(numbers: Eight<S>) -> Pairs<S> {
    (numbers | (numbers << 16)).bitcast()
}

/// Every channel of a pixel times one factor, where 255 stands for one.
#[inline(always)]
pub fn scale<S: Simd>(pixels: Eight<S>, factor: Pairs<S>) -> Eight<S> {
    let (even, odd) = split(pixels);
    join_products(even * factor, odd * factor)
}

/// Each channel times its like.
#[inline(always)]
pub fn multiply<S: Simd>(a: Eight<S>, b: Eight<S>) -> Eight<S> {
    let (a, b) = (split(a), split(b));
    join_products(a.0 * b.0, a.1 * b.1)
}

/// Each channel plus its like, up to 255.
#[inline(always)]
pub fn add<S: Simd>(a: Eight<S>, b: Eight<S>) -> Eight<S> {
    a.bitcast::<u8x32<S>>().saturating_add(b.bitcast::<u8x32<S>>()).bitcast()
}

/// `share` 256ths of the way from `a` to `b`.
#[inline(always)]
pub fn between<S: Simd>(a: Eight<S>, b: Eight<S>, share: Pairs<S>) -> Eight<S> {
    let (a, b, rest) = (split(a), split(b), (share ^ 0xff) + 1);
    join_high(a.0 * rest + b.0 * share + 128, a.1 * rest + b.1 * share + 128)
}
