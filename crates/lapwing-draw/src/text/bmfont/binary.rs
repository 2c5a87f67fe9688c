//! The binary form, version 3: blocks of little-endian records.

use glam::IVec2;

use super::{BmFont, FontError, Letter};
use crate::IRect;

/// Reads what follows the letters `BMF`.
pub(super) fn read(bytes: &[u8]) -> Result<BmFont, FontError> {
    let Some((3, mut rest)) = bytes.split_first() else {
        return Err(FontError::new("only version 3 of binary BMFont can be read: export it again"));
    };
    let mut font = BmFont::default();
    while let Some((&kind, after)) = rest.split_first() {
        let at = bytes.len() - rest.len() + 3;
        rest = read_block(&mut font, kind, after)
            .ok_or_else(|| FontError(format!("byte {at}: block {kind} is cut short")))?;
    }
    Ok(font)
}

/// Returns what follows the block.
fn read_block<'a>(font: &mut BmFont, kind: u8, bytes: &'a [u8]) -> Option<&'a [u8]> {
    let (length, bytes) = bytes.split_first_chunk()?;
    let (block, rest) = bytes.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    match kind {
        1 => font.size = signed(block.get(..2)?, 0),
        2 => {
            let common = block.get(..11)?;
            (font.line, font.base) = (unsigned(common, 0), unsigned(common, 2));
            // The format numbers its bits from the top, and tools differ on what that means.
            font.packed = common[10] & 0x81 != 0;
        }
        3 => font.pages = String::from_utf8_lossy(block).split_terminator('\0').map(String::from).collect(),
        4 => font.letters.extend(records::<20>(block)?.iter().map(|record| Letter {
            code: code(record, 0),
            area: IRect::new(
                unsigned(record, 4),
                unsigned(record, 6),
                unsigned(record, 8),
                unsigned(record, 10),
            ),
            offset: IVec2::new(signed(record, 12), signed(record, 14)),
            advance: signed(record, 16),
            page: record[18].into(),
        })),
        5 => {
            let pairs = records::<10>(block)?.iter();
            font.kerning.extend(pairs.map(|record| (code(record, 0), code(record, 4), signed(record, 8))));
        }
        _ => {}
    }
    Some(rest)
}

fn records<const N: usize>(block: &[u8]) -> Option<&[[u8; N]]> {
    let (records, rest) = block.as_chunks();
    rest.is_empty().then_some(records)
}

fn unsigned(record: &[u8], at: usize) -> i32 {
    u16::from_le_bytes([record[at], record[at + 1]]).into()
}

fn signed(record: &[u8], at: usize) -> i32 {
    (unsigned(record, at) as i16).into()
}

fn code(record: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([record[at], record[at + 1], record[at + 2], record[at + 3]])
}
