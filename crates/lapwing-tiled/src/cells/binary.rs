//! Base64 tile data, plain or compressed. No more is decompressed than the layer has room for.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use sirocco::Format;

use super::{Damage, Gids};
use crate::problem::quote;

/// Streams of up to this many bytes are inflated in one piece.
const SMALL: usize = 1 << 14;

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &base64::alphabet::STANDARD,
    GeneralPurposeConfig::new()
        .with_decode_padding_mode(DecodePaddingMode::Indifferent)
        .with_decode_allow_trailing_bits(true),
);

/// Decodes base64, which some writers break into lines.
pub(crate) fn decode_base64(text: &str) -> Result<Vec<u8>, String> {
    let decoded = BASE64.decode(text.trim_ascii());
    let decoded =
        decoded.or_else(|_| BASE64.decode(text.split_ascii_whitespace().collect::<String>().as_str()));
    decoded.map_err(|error| format!("bad base64 ({error})"))
}

type Consumer<'a> = &'a mut dyn FnMut(&mut dyn Gids) -> Result<usize, Damage>;

pub(super) fn read(text: &str, compression: &str, consume: Consumer) -> Result<usize, Damage> {
    let bytes = decode_base64(text)?;
    let mut bytes = &bytes[..];
    match compression {
        "" => consume(&mut Stream(&mut bytes)),
        "zlib" | "gzip" if !cfg!(feature = "deflate") => {
            Err("it is compressed, which needs the `deflate` cargo feature".to_owned().into())
        }
        "zlib" | "gzip" => {
            // Tiled goes by the header, whichever of the two names the file gives.
            let format = if bytes.starts_with(&[0x1f, 0x8b]) { Format::Gzip } else { Format::Zlib };
            // An infinite map has thousands of small streams, and a streaming buffer for each would cost
            // more than the inflating does.
            match (bytes.len() <= SMALL).then(|| sirocco::decompress(format, bytes, SMALL)) {
                Some(Ok(whole)) => consume(&mut Stream(&mut &whole[..])),
                _ => consume(&mut Stream(&mut sirocco::inflate::Reader::new(format, bytes))),
            }
        }
        #[cfg(feature = "zstd")]
        "zstd" => {
            let decoder = ruzstd::decoding::StreamingDecoder::new_with_max_window_size(bytes, 1 << 27);
            consume(&mut Stream(
                &mut decoder.map_err(|_| "it does not start as Zstandard data does".to_owned())?,
            ))
        }
        other => Err(format!("the compression {} is not zlib, gzip or zstd", quote(other)).into()),
    }
}

/// Little-endian gids from a stream of bytes.
struct Stream<'a>(&'a mut dyn Read);

impl Gids for Stream<'_> {
    fn read(&mut self, out: &mut [u32]) -> Result<usize, Damage> {
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(out);
        let mut filled = 0;
        while filled < bytes.len() {
            match self
                .0
                .read(&mut bytes[filled..])
                .map_err(|error| format!("it does not decompress ({error})"))?
            {
                0 if filled % 4 != 0 => return Err("it ends in the middle of a cell".to_owned().into()),
                0 => break,
                count => filled += count,
            }
        }
        out[..filled / 4].iter_mut().for_each(|gid| *gid = u32::from_le(*gid));
        Ok(filled / 4)
    }
}
