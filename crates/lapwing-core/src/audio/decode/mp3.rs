use std::io::Cursor;

use nanomp3::{Options, Reader};

use super::{Decoder, Stream, broken};
use crate::Bytes;

/// The reader drops the encoder's delay and padding if the file states them, as LAME's do.
pub(super) fn open(bytes: Bytes) -> Result<Stream, String> {
    let options = Options::default().skip_scan(true);
    let reader = Reader::<_, f32>::with_options(Cursor::new(bytes), options).map_err(broken)?;
    let channels = reader.channels().ok_or_else(|| broken("the MP3 file has no sound in it"))?;
    Ok(Stream::new(reader.sample_rate(), channels.num().into(), reader))
}

impl Decoder for Reader<Cursor<Bytes>, f32> {
    fn read(&mut self, block: &mut Vec<f32>) -> Result<(), Box<dyn std::error::Error>> {
        block.resize(nanomp3::MAX_SAMPLES_PER_FRAME, 0.0);
        let count = Reader::read(self, block)?;
        block.truncate(count);
        Ok(())
    }
}
