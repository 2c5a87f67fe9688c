use std::io::Cursor;

use hound::{SampleFormat, WavReader};

use super::{Decoder, Stream, broken};
use crate::Bytes;

/// Samples in a block: whole frames, in mono and in stereo.
const BLOCK: usize = 2048;

pub(super) fn open(bytes: Bytes) -> Result<Stream, String> {
    let reader = WavReader::new(Cursor::new(bytes)).map_err(|error| broken(explain(error)))?;
    Ok(Stream::new(reader.spec().sample_rate, reader.spec().channels.into(), reader))
}

impl Decoder for WavReader<Cursor<Bytes>> {
    fn read(&mut self, block: &mut Vec<f32>) -> Result<(), Box<dyn std::error::Error>> {
        let spec = self.spec();
        let scale = libm::ldexpf(1.0, 1 - i32::from(spec.bits_per_sample));
        match spec.sample_format {
            SampleFormat::Float => {
                self.samples::<f32>().take(BLOCK).try_for_each(|read| read.map(|sample| block.push(sample)))
            }
            SampleFormat::Int => (self.samples::<i32>().take(BLOCK))
                .try_for_each(|read| read.map(|sample| block.push(sample as f32 * scale))),
        }
        .map_err(|error| explain(error).into())
    }
}

fn explain(error: hound::Error) -> String {
    match error {
        hound::Error::IoError(_) => "the WAV file is cut short".into(),
        hound::Error::Unsupported => "the WAV file is compressed; export it as PCM".into(),
        other => other.to_string(),
    }
}
