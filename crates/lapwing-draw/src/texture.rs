use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use glam::UVec2;

use crate::{DrawList, Pixels};

/// A number that nothing else in this process has. Never zero.
pub(crate) fn unique_id() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// One revision of an [`Image`](crate::Image), as a renderer sees it.
///
/// It never changes, so a renderer keeps whatever it derives under [`Texture::id`], and frees
/// that when a `Weak` to the texture is dead. All of it can be made again after a lost context.
#[derive(Debug)]
pub struct Texture {
    id: u64,
    content: Content,
}

/// What a [`Texture`] shows.
#[derive(Debug)]
pub enum Content {
    /// Pixels in memory.
    Pixels(Pixels),
    /// An off-screen layer: a list that the renderer draws when the texture is first used.
    Drawn(Box<DrawList>),
}

impl Texture {
    pub(crate) fn new(content: Content) -> Arc<Self> {
        Arc::new(Self { id: unique_id(), content })
    }

    /// Differs from that of every other texture and revision.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// What it shows.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The width and the height.
    pub fn size(&self) -> UVec2 {
        match &self.content {
            Content::Pixels(pixels) => pixels.size(),
            Content::Drawn(list) => list.size(),
        }
    }
}
