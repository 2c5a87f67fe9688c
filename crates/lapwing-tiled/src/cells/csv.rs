//! Scans gids that are separated by commas: CSV, and the inside of a JSON array.
//!
//! Well-formed text is taken 64 bytes at a time, with no branch that depends on a number's length,
//! on the best SIMD that the machine has. Whatever that path declines is read one field at a time.

use fearless_simd::{Level, dispatch, prelude::*, u8x64};

use super::{Damage, Gids};
use crate::problem::quote;

const BLOCK: usize = 64;
/// The bytes before a comma that are converted as one word. Longer numbers are mended afterwards.
const WORD: usize = 4;
/// The most numbers in a block, at a digit and a comma each.
const MOST: usize = BLOCK / 2;

pub(super) struct Csv<'a> {
    text: &'a [u8],
    /// Always the start of a field.
    at: usize,
}

impl<'a> Csv<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0 }
    }

    /// Reads blocks for as long as they are usual and `out` has room, and counts their gids.
    #[inline(always)]
    fn blocks<S: Simd>(&mut self, simd: S, out: &mut [u32]) -> usize {
        let mut count = 0;
        while let Some(room) = out[count..].first_chunk_mut()
            && let Some(taken) = self.block(simd, room)
        {
            count += taken;
        }
        count
    }

    /// Reads every field that ends in the next block. `None` if the block holds anything unusual.
    #[inline(always)]
    fn block<S: Simd>(&mut self, simd: S, out: &mut [u32; MOST]) -> Option<usize> {
        let window: &[u8; WORD + BLOCK] = self.text.get(self.at.checked_sub(WORD)?..)?.first_chunk()?;
        let block: &[u8; BLOCK] = window.last_chunk()?;
        let (digits, commas) = classify(simd, block)?;
        // Each comma must follow a digit, and each number must be followed by a comma.
        if (digits << 1) & !digits != commas || commas == 0 {
            return None;
        }
        let count = commas.count_ones() as usize;
        let mut rest = commas;
        for group in out.as_chunks_mut::<8>().0.iter_mut().take(count.div_ceil(8)) {
            for word in group.iter_mut() {
                // Past the last comma this reads the block's end, into slots that do not count.
                let end = rest.trailing_zeros() as usize;
                *word = u32::from_le_bytes([window[end], window[end + 1], window[end + 2], window[end + 3]]);
                rest &= rest.wrapping_sub(1);
            }
        }
        out.iter_mut().for_each(|word| *word = last_digits(*word));
        let mut long = (1..=WORD + 1).fold(commas, |ends, back| ends & (digits << back));
        while long != 0 {
            let end = long.trailing_zeros() as usize;
            let length = (digits << (BLOCK - end)).leading_ones() as usize;
            if length > 10 {
                return None;
            }
            let number =
                block[end - length..end].iter().fold(0, |sum, digit| sum * 10 + u64::from(digit & 0xf));
            out[(commas << (BLOCK - end)).count_ones() as usize] = number.try_into().ok()?;
            long &= long - 1;
        }
        self.at += BLOCK - commas.leading_zeros() as usize;
        Some(count)
    }

    fn field(&mut self) -> Result<Option<u32>, Damage> {
        let rest = self.text[self.at..].trim_ascii_start();
        if rest.is_empty() {
            return Ok(None);
        }
        let start = self.text.len() - rest.len();
        let length = rest.iter().position(|&byte| byte == b',').unwrap_or(rest.len());
        self.at = self.text.len().min(start + length + 1);
        let field = rest[..length].trim_ascii_end();
        let digit = |sum: u32, byte: &u8| sum.checked_mul(10)?.checked_add(char::from(*byte).to_digit(10)?);
        field.iter().try_fold(0, digit).or_else(|| unusual_gid(field)).map(Some).ok_or_else(|| {
            let field = String::from_utf8_lossy(field);
            let hint = if field.contains([' ', '\n']) { "; is a comma missing?" } else { "" };
            Damage { at: Some(start), cause: format!("{} is not a tile id{hint}", quote(&field)) }
        })
    }
}

impl Gids for Csv<'_> {
    fn read(&mut self, out: &mut [u32]) -> Result<usize, Damage> {
        let mut count = 0;
        while count < out.len() {
            if out.len() - count >= MOST {
                count += dispatch!(Level::new(), simd => self.blocks(simd, &mut out[count..]));
            }
            let Some(slot) = out.get_mut(count) else { break };
            let Some(gid) = self.field()? else { break };
            *slot = gid;
            count += 1;
        }
        Ok(count)
    }
}

/// One bit for each digit and one for each comma. `None` if any other byte is not white space.
#[inline(always)]
fn classify<S: Simd>(simd: S, block: &[u8; BLOCK]) -> Option<(u64, u64)> {
    let bytes = u8x64::from_slice(simd, block);
    let digits = (bytes - b'0').simd_lt(10).to_bitmask();
    let commas = bytes.simd_eq(b',').to_bitmask();
    let spaces = bytes.simd_eq(b' ') | bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r') | bytes.simd_eq(b'\t');
    (digits | commas | spaces.to_bitmask() == u64::MAX).then_some((digits, commas))
}

/// The number that four bytes end in. Of digits, commas and white space, only digits have bit 4 set.
#[inline(always)]
fn last_digits(word: u32) -> u32 {
    let mut outside = !word & 0x1010_1010;
    outside |= outside >> 8;
    outside |= outside >> 16;
    let digits = word & 0x0f0f_0f0f & !(outside - (outside >> 4));
    let pairs = (digits * 10 + (digits >> 8)) & 0x00ff_00ff;
    (pairs & 0xff) * 100 + (pairs >> 16)
}

/// A gid as other tools write it: signed when it is flipped, or with a decimal point.
fn unusual_gid(field: &[u8]) -> Option<u32> {
    let number: f64 = std::str::from_utf8(field).ok()?.parse().ok()?;
    // -1 is no flipped tile, but another tool's way to write "empty".
    let gid = if number == -1.0 { 0 } else { number as i64 as u32 };
    (number.fract() == 0.0 && (f64::from(i32::MIN)..=f64::from(u32::MAX)).contains(&number)).then_some(gid)
}
