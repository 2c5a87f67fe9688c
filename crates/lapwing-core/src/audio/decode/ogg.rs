use std::io::Cursor;

use lewton::header::HeaderReadError;
use lewton::inside_ogg::OggStreamReader;
use lewton::samples::InterleavedSamples;
use lewton::{OggReadError, VorbisError};

use super::{Decoder, Stream, broken};
use crate::Bytes;

pub(super) fn open(bytes: Bytes) -> Result<Stream, String> {
    let reader = OggStreamReader::new(Cursor::new(bytes)).map_err(|error| broken(explain(error)))?;
    Ok(Stream::new(reader.ident_hdr.audio_sample_rate, reader.ident_hdr.audio_channels.into(), reader))
}

impl Decoder for OggStreamReader<Cursor<Bytes>> {
    fn read(&mut self, block: &mut Vec<f32>) -> Result<(), Box<dyn std::error::Error>> {
        let serial = self.stream_serial();
        while block.is_empty()
            && let Some(packet) =
                self.read_dec_packet_generic::<InterleavedSamples<f32>>().map_err(explain)?
        {
            *block = packet.samples;
        }
        if self.stream_serial() != serial {
            return Err("the Ogg file is several files joined end to end; export it as one".into());
        }
        Ok(())
    }

    /// The reader leaves the padding on a sound that fits in one page.
    fn stated_frames(&self) -> Option<u64> {
        self.get_last_absgp()
    }
}

fn explain(error: VorbisError) -> String {
    match error {
        VorbisError::BadHeader(HeaderReadError::NotVorbisHeader) => {
            "the Ogg file holds something else, such as Opus; export it as Ogg Vorbis".into()
        }
        VorbisError::OggError(OggReadError::ReadError(_)) => "the Ogg file is cut short".into(),
        VorbisError::OggError(cause) => format!("the Ogg file is damaged ({cause})"),
        other => format!("the Ogg file is damaged ({other})"),
    }
}
