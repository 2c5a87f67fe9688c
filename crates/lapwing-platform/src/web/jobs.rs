//! The loader's jobs: fetched by the page, and decoded a few milliseconds at a time.

use std::collections::VecDeque;
use std::sync::Arc;

use lapwing_core::{Bytes, Files, Job, Loader, Memory, ReadError, Reply, Source, decode_image};
use lapwing_draw::{Color, Pixels};
use rustc_hash::FxHashMap;
use wasm_bindgen::prelude::*;

use super::host;
use super::running::Running;

/// The milliseconds after which no further job starts before the browser has had its turn.
const BUDGET: f64 = 4.0;

pub struct Jobs {
    /// For a site, its files with no contents, so that names are checked and listed as everywhere.
    source: Arc<dyn Source>,
    is_site: bool,
    /// The jobs that the page has, each with as much of its image as has come back.
    fetching: FxHashMap<u32, (Job, Pixels)>,
    ready: VecDeque<(Job, Result<Reply, ReadError>)>,
}

impl Jobs {
    /// `paths` are those of the site's assets, with a NUL between them.
    pub fn new(files: &Files, paths: &str) -> Self {
        let (source, is_site): (Arc<dyn Source>, _) = match files {
            Files::Source(source) => (source.clone(), false),
            Files::Folder { .. } => {
                let paths = paths.split_terminator('\0');
                (
                    Arc::new(paths.fold(Memory::default(), |site, path| site.with(path, Bytes::default()))),
                    true,
                )
            }
        };
        Self { source, is_site, fetching: FxHashMap::default(), ready: VecDeque::new() }
    }

    /// Cancels the downloads that nothing waits for, and starts the new ones.
    pub fn start(&mut self, loader: &mut Loader) {
        self.fetching.extract_if(|_, (job, _)| !job.is_wanted()).for_each(|(id, _)| host::cancel(id));
        while let Some(job) = loader.next_job() {
            let kind = if job.is_image() {
                "image"
            } else if job.is_sound() {
                "sound"
            } else {
                ""
            };
            let bytes = match job.read(&*self.source) {
                Ok(Reply::File(_)) | Err(ReadError::Missing(_)) if self.is_site => None,
                Ok(Reply::File(bytes)) if !kind.is_empty() => Some(bytes.to_vec()),
                reply => {
                    self.ready.push_back((job, reply));
                    continue;
                }
            };
            host::fetch(job.id() as u32, job.path(), kind, bytes);
            self.fetching.insert(job.id() as u32, (job, Pixels::default()));
        }
    }

    pub fn is_idle(&self) -> bool {
        self.fetching.is_empty() && self.ready.is_empty()
    }

    pub fn reply(&mut self, job: u32, reply: impl FnOnce(Pixels) -> Result<Reply, ReadError>) {
        self.ready.extend(self.fetching.remove(&job).map(|(job, pixels)| (job, reply(pixels))));
    }
}

#[wasm_bindgen]
impl Running {
    /// Runs loaders for a moment, and says whether more are ready.
    pub fn work(&mut self) -> bool {
        let (start, loader) = (host::now(), self.game.loader());
        while let Some((job, reply)) = self.jobs.ready.pop_front_if(|_| host::now() - start < BUDGET) {
            if job.is_wanted() {
                loader.finish_job(job.answer(reply));
            }
            self.jobs.start(loader);
        }
        !self.jobs.ready.is_empty()
    }

    pub fn progress(&mut self, job: u32, share: f32) {
        self.game.loader().job_progress(job.into(), Some(share));
    }

    pub fn arrived(&mut self, job: u32, bytes: Vec<u8>) {
        self.jobs.reply(job, |_| Ok(Reply::File(bytes.into())));
    }

    /// `text` is the address of a missing file, or else the cause.
    pub fn failed(&mut self, job: u32, missing: bool, text: String) {
        self.jobs.reply(job, |_| {
            Err(if missing { ReadError::Missing(text) } else { ReadError::Unreadable(text) })
        });
    }

    /// Takes the next part of an image that [`decode`] has made in a worker.
    pub fn rows(&mut self, job: u32, width: u32, height: u32, start: usize, part: &[u32]) {
        let Some((_, pixels)) = self.jobs.fetching.get_mut(&job) else { return };
        if start == 0 {
            *pixels = Pixels::filled((width, height), Color::CLEAR);
        }
        pixels.data_mut()[start..][..part.len()].copy_from_slice(part);
        if start + part.len() == pixels.data().len() {
            self.jobs.reply(job, |pixels| Ok(Reply::Image(pixels)));
        }
    }

    pub fn undecodable(&mut self, job: u32, cause: String) {
        self.jobs.reply(job, |_| Ok(Reply::Undecodable(cause)));
    }
}

/// An image's pixels, followed by its width and height.
#[wasm_bindgen(js_name = decodeImage)]
pub fn decode(bytes: &[u8]) -> Result<Vec<u32>, String> {
    decode_image(bytes).map(with_size)
}

/// As [`decode`], for what the browser has unpacked.
#[wasm_bindgen(js_name = fromRgba)]
pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Vec<u32>, String> {
    Pixels::from_rgba((width, height), rgba).map(with_size).map_err(|error| error.to_string())
}

fn with_size(pixels: Pixels) -> Vec<u32> {
    [pixels.data(), &pixels.size().to_array()].concat()
}
