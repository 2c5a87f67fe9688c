//! A recording's frames in the order of play. The seam of a loop does not show here, so resampling
//! runs across it as across any two samples.

use std::ops::Range;
use std::sync::Arc;

use kira::Frame;
use lapwing_core::{Contents, Recording, Stream};

pub(crate) struct Source {
    recording: Arc<Recording>,
    frames: Range<u64>,
    looped: bool,
    next: u64,
    /// The decoder of a streamed recording.
    stream: Option<Stream>,
}

impl Source {
    /// `None` for a recording that only another platform can play.
    pub fn new(recording: Arc<Recording>, frames: Range<u64>, looped: bool) -> Option<Self> {
        let mut source = Self { recording, frames, looped, next: 0, stream: None };
        source.rewind()?;
        Some(source)
    }

    pub fn rate(&self) -> u32 {
        self.recording.rate()
    }

    /// Adds frames until `window` has at least `wanted`, or there are no more.
    pub fn fill(&mut self, window: &mut Vec<Frame>, wanted: usize) {
        while window.len() < wanted && self.read(window, wanted - window.len()).is_some() {}
    }

    fn read(&mut self, window: &mut Vec<Frame>, wanted: usize) -> Option<()> {
        if self.looped && self.next == self.frames.end {
            self.rewind()?;
        }
        let (channels, before) = (self.recording.channels(), window.len());
        let left = self.frames.end.saturating_sub(self.next) as usize;
        let samples = match (self.recording.contents(), &mut self.stream) {
            (Contents::Samples(all), _) => {
                all.get(self.next as usize * channels..)?.get(..wanted.min(left) * channels)?
            }
            (_, stream) => stream.as_mut()?.next_block().ok()?,
        };
        let frames = samples.chunks_exact(channels).take(left);
        window.extend(frames.map(|frame| Frame::new(frame[0], frame[channels - 1])));
        self.next += (window.len() - before) as u64;
        (window.len() > before).then_some(())
    }

    fn rewind(&mut self) -> Option<()> {
        self.stream = match self.recording.contents() {
            Contents::Samples(_) => None,
            // The file is in memory and has been decoded once, so this neither waits nor fails.
            Contents::Streamed(file) => Some(file.open().ok()?),
            Contents::Platform(_) => return None,
        };
        self.next = self.frames.start;
        Some(())
    }
}
