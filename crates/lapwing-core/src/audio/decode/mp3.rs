use std::io::Cursor;

use nanomp3::{MAX_SAMPLES_PER_FRAME, Options, Reader};

use super::{Decoder, Stream, broken};
use crate::Bytes;

struct Mp3 {
    reader: Reader<Cursor<Bytes>, f32>,
    /// Samples that the file's header promises and that have not come yet.
    owed: u64,
}

/// The reader drops the encoder's delay and padding if the file states them, as LAME's do.
pub(super) fn open(bytes: Bytes) -> Result<Stream, String> {
    let options = Options::default().skip_scan(true);
    let reader = Reader::<_, f32>::with_options(Cursor::new(bytes), options).map_err(broken)?;
    let channels = reader.channels().ok_or_else(|| broken("the MP3 file has no sound in it"))?;
    let owed =
        reader.total_samples().filter(|_| reader.has_vbr_tag()).unwrap_or(0) * u64::from(channels.num());
    Ok(Stream::new(reader.sample_rate(), channels.num().into(), Mp3 { reader, owed }))
}

impl Decoder for Mp3 {
    fn read(&mut self, block: &mut Vec<f32>) -> Result<(), Box<dyn std::error::Error>> {
        block.resize(MAX_SAMPLES_PER_FRAME, 0.0);
        let count = self.reader.read(block)?;
        block.truncate(count);
        self.owed = self.owed.saturating_sub(count as u64);
        // Encoders differ by a frame or so in what they count.
        if count == 0 && self.owed > 2 * MAX_SAMPLES_PER_FRAME as u64 {
            return Err("the MP3 file is cut short".into());
        }
        Ok(())
    }
}
