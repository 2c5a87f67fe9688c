//! Work that the core hands to the platform.

use std::any::TypeId;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Weak};

use lapwing_draw::{Image, Pixels};

use super::load::{Shared, Want};
use super::loader::Claim;
use super::{Bytes, Interrupted, Listing, Load, LoadError, ReadError, Source};

/// A file to read and decode. A platform runs it wherever it likes, and gives the result to
/// [`Loader::finish_job`](crate::Loader::finish_job).
pub struct Job {
    pub(super) id: u64,
    pub(super) want: Want,
    pub(super) claim: Weak<Claim>,
    /// The load so far, if it was waiting for other files.
    pub(super) resumed: Option<Load>,
}

/// What a [`Job`] must be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    /// The contents of the file at its path.
    File,
    /// The names in the folder at its path.
    Listing,
    /// Nothing: it goes on with what it has.
    Nothing,
}

/// The answer to a [`Need`].
#[derive(Clone, Debug)]
pub enum Reply {
    /// A file's contents.
    File(Bytes),
    /// A folder's names, as [`Source::list`] gives them.
    Listing(Arc<[String]>),
    /// In place of the contents of an [image file](Job::is_image), the platform's own decoding of it.
    Image(Pixels),
    /// The cause for which the platform could not decode the file.
    Undecodable(String),
    /// In place of the contents of a [sound file](Job::is_sound), the platform's own decoding of it.
    Sound(Arc<crate::Recording>),
    /// Nothing.
    Nothing,
}

/// What came of a [`Job`].
pub struct Finished {
    pub(super) id: u64,
    pub(super) outcome: Outcome,
}

pub(super) enum Outcome {
    Loaded(Shared),
    Waiting(Load),
    Failed(LoadError),
}

impl Job {
    /// A number that no other job of this engine has.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The path of its file or folder.
    pub fn path(&self) -> &str {
        &self.want.key.path
    }

    /// What it must be given.
    pub fn need(&self) -> Need {
        match self.resumed {
            Some(_) => Need::Nothing,
            None if self.want.key.kind == TypeId::of::<Listing>() => Need::Listing,
            None => Need::File,
        }
    }

    /// Whether its file is a sound, which a platform may decode itself and give as [`Reply::Sound`].
    pub fn is_sound(&self) -> bool {
        crate::audio::is_sound(self.want.key.kind)
    }

    /// Whether anything still waits for it. If not, it may be dropped.
    pub fn is_wanted(&self) -> bool {
        self.claim.strong_count() > 0
    }

    /// Whether it makes an [`Image`].
    pub fn is_image(&self) -> bool {
        self.want.key.kind == TypeId::of::<Image>()
    }

    /// Reads what it needs from a source, and decodes it.
    pub fn run(self, source: &dyn Source) -> Finished {
        let reply = catch_unwind(AssertUnwindSafe(|| self.read(source)))
            .unwrap_or_else(|_| Err(ReadError::Unreadable("its source panicked".into())));
        self.answer(reply)
    }

    /// Reads what it needs from a source.
    ///
    /// # Errors
    /// The source's.
    pub fn read(&self, source: &dyn Source) -> Result<Reply, ReadError> {
        match self.need() {
            Need::File => source.read(self.path()).map(Reply::File),
            Need::Listing => source.list(self.path()).map(Reply::Listing),
            Need::Nothing => Ok(Reply::Nothing),
        }
    }

    /// Decodes what the platform has fetched for it.
    pub fn answer(self, reply: Result<Reply, ReadError>) -> Finished {
        let path = self.want.key.path;
        let broken = |cause: String| Outcome::Failed(LoadError::new(&*path, cause));
        let mut load = self.resumed.unwrap_or_else(|| Load::new(path.clone()));
        match reply {
            Ok(Reply::File(bytes)) => load.bytes = bytes,
            Ok(Reply::Image(pixels)) => load.keep(pixels),
            Ok(Reply::Undecodable(cause)) => return Finished { id: self.id, outcome: broken(cause) },
            Ok(Reply::Listing(names)) => load.keep(Listing(names)),
            Ok(Reply::Sound(recording)) => load.keep(recording),
            Ok(Reply::Nothing) => {}
            Err(error) => {
                let mut failed = LoadError::new(&*path, &error);
                failed.failures[0].unread = Some(error);
                return Finished { id: self.id, outcome: Outcome::Failed(failed) };
            }
        }
        // Every load must end, even one whose decoder panics on a strange file.
        let outcome = match catch_unwind(AssertUnwindSafe(|| (self.want.loader)(&mut load))) {
            Ok(Ok(asset)) => Outcome::Loaded(asset),
            Ok(Err(Interrupted::Waiting)) if !load.wanted.is_empty() => Outcome::Waiting(load),
            Ok(Err(Interrupted::Waiting)) => broken("its loader waits, but asked for no file".into()),
            Ok(Err(Interrupted::Broken(cause))) => broken(cause),
            Ok(Err(Interrupted::Failed(error))) => Outcome::Failed(error.needed_by(&path)),
            Err(_) => broken("its loader panicked".into()),
        };
        Finished { id: self.id, outcome }
    }
}
