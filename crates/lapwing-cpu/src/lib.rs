//! Lapwing's software renderer: a draw list to pixels, with SIMD.
